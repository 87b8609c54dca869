"""Groups, sorting and ranks."""
