"""What declines do to a standing that ranks some of an earlier one again, as a final round does.

Everyone who would be in it without the declines stays in it, so that its figures stay as they are.
Those of them who no longer meet `where` are *leavers*, and give up their seats as if they had
declined here. Those who meet it only now are *newcomers*. They are ranked on their merits, but
count towards no figure of a group.
"""

from dataclasses import dataclass

import polars as pl

from core.allocation.decliner import Decliner
from core.base import arrays
from core.exact.ratio import Ratio
from core.ordering.groups import Groups
from core.standings.standing import Standing


@dataclass(frozen=True, eq=False)
class Entry:
    """Who is in the later standing."""

    rows: pl.Series
    """Their indices in the source."""
    newcomers: pl.Series
    leavers: tuple[Decliner, ...]


def _causes(source: Standing) -> dict[int, Decliner]:
    """For each whose seat has changed, by index: their own decline, or the first to move them."""
    assert source.allocation
    causes = {}
    for decliner in reversed(source.allocation.decliners):
        for index, _ in decliner.moves:
            causes[index] = Decliner(decliner.decline, index, has_moved_up=True)
    return causes | source.allocation.declines_in_force


def entry_after_declines(source: Standing, met_before: pl.Series, meets_now: pl.Series) -> Entry:
    """The masks say who meets `where`, without the source's declines and with them."""
    has_declined = source.have_declined(arrays.indices(len(source.frame)))
    is_in = met_before | (meets_now & ~has_declined)
    is_new = ~met_before
    if source.newcomers is not None:
        is_new = is_new | source.newcomers
    rows = is_in.arg_true()
    left_source = {leaver.index for leaver in source.leavers}
    leavers = []
    for index, cause in sorted(_causes(source).items()):
        if is_in[index] and (index in left_source or not meets_now[index]):
            own_index = rows.index_of(index)
            leavers.append(Decliner(cause.decline, own_index, has_moved_up=cause.has_moved_up))
    return Entry(rows, is_new.gather(rows), tuple(leavers))


def without_newcomers(values: Ratio, newcomers: pl.Series, groups: Groups) -> Ratio:
    """The values for a group's figure. Newcomers count only where nobody else has a value."""
    group = groups.every()
    with_figure = group.filter(~newcomers & ~values.is_blank())
    return values.only(~(newcomers & group.is_in(with_figure.implode())))
