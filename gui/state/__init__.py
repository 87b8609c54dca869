"""The open work, the worker that calculates it, autosave and file watching."""
