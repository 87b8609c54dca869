"""A split into teams that are alike."""
