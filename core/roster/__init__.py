"""Tables of text, the roster that they merge into, and what their cells mean."""
