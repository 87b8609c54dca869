"""What the ways of filling teams share. The ways themselves are in `core.ways`."""
