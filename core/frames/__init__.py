"""Typed columns with keys: what a standing is worked out from."""
