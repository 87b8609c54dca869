"""From bytes to tables of text whose rows know their lines."""
