"""What is on a report card. `making` gives a `Slip` for each entrant."""
