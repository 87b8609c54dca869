"""The window. It presents results and never ranks."""
