"""The `.cutline` file: its records, writing and reading them, and older formats."""
