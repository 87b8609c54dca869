"""What the tabs with a table of entrants share."""
