"""Sets text, tables and pictures on pages. Lengths are in points."""
