"""The ways of filling teams, with a folder for each."""
