"""Brings a changed file into the project: a three-way merge that keeps the user's work."""
