"""From a project to its result: scores, order, ranks and bands."""
