"""One module for each published format. A writer sees only a publication."""
