"""The shape of a sheet: which rows are its header, and which are candidates."""
