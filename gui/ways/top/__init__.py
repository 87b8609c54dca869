"""Teams that are filled from the top of the ranking."""
