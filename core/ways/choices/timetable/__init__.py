"""Placing by wishes with several seats each, slots, minimums, shared caps or unchosen seats.

`terms` says what the rules ask, `search` finds the best placement of one group, and `placing`
puts the groups together. A `Seating` is who holds what, and who would rather have what.
"""
