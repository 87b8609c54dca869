"""Splits everyone who is ranked into teams that are alike.

`reading` gathers the `Terms` from the cells, and `puzzle` turns one group's terms into tables.
`firm` finds seats that keep the rules that must hold, or else `conflicts` says why none do.
`search` then improves the seats by swaps, starting from those of `leaning` if friends make it hard.
`splitting` runs these steps, and keeps a split that the project stores.
"""
