"""The formats, and what a publication may show."""
