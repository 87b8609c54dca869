"""What entrants are called: by initials, beside namesakes, in addresses and in files."""
