"""The one guesser of what columns are for, from their headers and their cells."""
