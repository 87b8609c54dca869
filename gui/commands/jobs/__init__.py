"""A dialog for each of the usual jobs. None of them asks for a formula."""
