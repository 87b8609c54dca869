"""Scoring, ranking, bands and teams, and explanations of them."""
