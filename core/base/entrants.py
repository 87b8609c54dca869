"""Names one entrant for as long as the project lasts, however its rows move."""

from core.base.frozen import FrozenValue

EntrantId = int | str
"""A roster row's id or, in a standing derived from another, the folded values that make the row."""
BETWEEN_VALUES = "\x1f"
"""What parts the values in the id of a roll-up's entrant."""


class EntrantRef(FrozenValue):
    """An entrant of a standing. Decisions, problems and the selection hold these."""

    standing: str
    id: EntrantId
