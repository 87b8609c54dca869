"""What a publication is to hold: its defaults, its ticks, and whom it is for."""
