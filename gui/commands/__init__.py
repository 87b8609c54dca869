"""Opening, adding files, saving and exporting, with their dialogs."""
