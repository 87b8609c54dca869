"""Evens out teams of friends by passing small groups round a cycle of teams.

When everyone has a friend, nearly every swap parts two. What can move is a *bundle*: some units
with all who would be stranded without them. It must go where it has a friend, and that team seldom
has a bundle to send straight back. So the second team passes one to a third, and so on, until one
comes back to the first. That is cyclic exchange (Thompson and Orlin, "The Theory of Cyclic
Transfers", 1989). Each round of `rounds` has these steps:

1. `penalties` raises the price of whatever is still wrong.
2. `bundles` lists what could leave each team, and where it could go.
3. `replacements` prices each way in which a bundle could take another's place.
4. `cycles` finds cycles of replacements that lower the whole price, and these are made.

All is in integers, every sort is stable, and `choosing` breaks ties and draws lots, so that any
machine finds the same teams. A change to any constant changes the teams that a seed gives.
"""
