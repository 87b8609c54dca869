"""The Ranking tab."""
