"""One module for each output format. A writer only presents a result."""
