"""The formula language: its grammar, and binding, checking and calculating a formula."""
