"""A standing as columns of text, and searching and sorting them."""
