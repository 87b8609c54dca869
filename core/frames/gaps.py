"""Makes times of the gaps behind a winner, such as +1:08.2."""

import operator
from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.frames.roster import Roster
from core.rules.model import Rules
from core.values.model import State, Values
from core.values.text import folded_few


class _Races:
    """One file's times, if some columns tell its races apart. With none, it is one race."""

    def __init__(self, plain: Ratio, gaps: pl.Series, columns: Sequence[pl.Series]) -> None:
        codes = arrays.repeat(0, len(gaps), pl.UInt32)
        if columns:
            cells = arrays.side_by_side(folded_few(text).fill_null("") for text in columns)
            codes = cells.to_struct().rank("dense").cast(pl.UInt32) - 1
        times = Grouped(plain, codes, arrays.extremes(codes)[1] + 1)
        self.winners = times.extreme(highest=False).gather(codes)
        """For each row, the least plain time of its race."""
        slowest = times.extreme(highest=True).gather(codes)
        self.have_one_winner = self.winners.compare(operator.eq, slowest).filter(gaps).all()
        """Each race with gaps has just one plain time."""


def _dividing_names(roster: Roster, rules: Rules) -> list[list[str]]:
    """The sets of columns within which the rules rank."""
    written = [list(rules.top.group_by)]
    written += [[name.source for name in score.within or ()] for score in rules.top.scores]
    dividing = [list(filter(None, map(roster.find, names))) for names in written]
    return [names for names in dividing if names]


def _winners(
    roster: Roster, rules: Rules, name: str, rows: pl.Series, plain: Ratio, gaps: pl.Series
) -> Ratio:
    """The time that each row's gap is behind. It is blank where it could be either of two."""

    def races(names: Sequence[str]) -> _Races:
        return _Races(plain, gaps, [roster.text(column, rows) for column in names])

    whole_file = races([])
    if whole_file.have_one_winner:
        return whole_file.winners
    rivals = [races(names) for names in _dividing_names(roster, rules)]
    for rival in rivals:
        if rival.have_one_winner:
            return rival.winners
    unused = (races([column]) for column in roster.columns if column != name)
    rivals += [rival for rival in unused if rival.have_one_winner]
    winners = whole_file.winners
    for rival in rivals:
        winners = winners.only(~rival.winners.compare(operator.ne, whole_file.winners))
    return winners


def with_gaps_added(roster: Roster, rules: Rules, name: str, table: int, read: Values) -> Values:
    """One table's column, with each gap replaced by the winner's time plus that gap.

    Each file has its own winner, and so has each group with just one plain time.
    """
    gaps = read.gaps
    assert gaps is not None
    rows = arrays.indices(len(gaps)) + roster.offsets[table]
    if roster.owner is not None:
        rows = roster.owner.gather(rows)
    winners = _winners(roster, rules, name, rows, read.value.only(~gaps), gaps)
    value = (winners + read.value).where(gaps, read.value)
    lost = arrays.true_rows(gaps & winners.is_blank())
    state = read.states().clone().scatter(lost, int(State.NO_WINNER))
    return replace(read, value=value, state=state, gaps=None)
