"""The one way to open, add and reload files."""
