"""Qt models that present a result."""
