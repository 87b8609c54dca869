"""The usual jobs: each reads its form from the rules, and writes it back in place."""
