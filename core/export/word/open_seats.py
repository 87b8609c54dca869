"""Whether an undecided seat stands in the way of Word documents, which cannot say so."""

from collections.abc import Iterable

from core.base.messages import msg
from core.base.roles import ColumnKey, Role
from core.standings.standing import Standing

SEAT_IS_OPEN = msg(
    "A seat is still undecided, and these documents depend on it. Decide the tie in the Teams tab."
)


def depends_on_open_seat(standing: Standing, columns: Iterable[ColumnKey]) -> bool:
    """A tie in an earlier standing leaves all of this one open."""
    if any(source.undecided for source in standing.with_sources()[1:]):
        return True
    return bool(standing.undecided) and any(role in (Role.TEAM, Role.WAY) for role, _ in columns)
