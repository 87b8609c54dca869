"""A folder for each way of filling teams. `core.rules.way` says what one must do."""
