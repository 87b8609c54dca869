"""Spreadsheet files, with one module for each kind."""
