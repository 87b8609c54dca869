"""A dialog for each of the usual jobs. It opens as the rules have it, and asks for no formula."""
