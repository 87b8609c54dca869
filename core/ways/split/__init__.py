"""Everyone divided into teams that are as alike as can be."""
