"""Teams that are filled from the candidates' choices."""
