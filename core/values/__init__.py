"""The types of cell, and how their text is read."""
