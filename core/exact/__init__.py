"""Exact arithmetic on whole columns. No float takes part."""
