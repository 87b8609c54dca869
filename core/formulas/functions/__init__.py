"""The functions of formulas. Each module lists its own as `FUNCTIONS`, and is found by itself."""
