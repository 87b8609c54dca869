"""The Why panel, beside the tabs."""
