"""The groups of inputs in the Publish dialog. A new one is a `Panel`, named in `options.py`."""
