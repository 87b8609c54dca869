"""Look-up tables in the window. None of it loads until a file is added, or the work has one."""
