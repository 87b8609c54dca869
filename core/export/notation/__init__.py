"""Numbers and dates as people read them on a page."""
