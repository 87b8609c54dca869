"""A distribution as a picture."""
