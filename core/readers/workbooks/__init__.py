"""Spreadsheet files, with one module for each kind. Empty rows and columns take no memory."""
