"""A folder for each tab, with its model and dialogs."""
