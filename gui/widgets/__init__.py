"""Widgets that know nothing of ranking, and the theme."""
