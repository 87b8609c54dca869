"""Report cards on paper."""
