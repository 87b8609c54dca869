"""Teams that candidates apply to, filled together: by merit, or by their wishes alone."""
