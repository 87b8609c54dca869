"""A folder for each way of filling teams, named as in `core.ways`.

Its `card.py` has `add_card(form, subject)`, which lays out its keys in the Rules tab. Its `view.py`
has `View`, a `TeamsView`, for the Teams tab. Each is loaded when it is first shown.
"""
