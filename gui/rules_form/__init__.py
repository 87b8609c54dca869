"""The rules as a form that reads like sentences."""
