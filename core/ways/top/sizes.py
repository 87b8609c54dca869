"""How many seats a team has in each group."""

import operator

import polars as pl

from core.allocation.model import Contest
from core.base import arrays, limits
from core.base.messages import Message, excerpt, msg
from core.exact.ratio import ZERO, Ratio
from core.rules.model import Formula, Team


def sizes_of(contest: Contest, team: Team) -> pl.Series:
    """By group. One in which nobody is entered has no seats, if the size is a column's."""
    if team.size_from is None:
        return arrays.repeat(team.size, len(contest.ranking.groups), pl.Int64)
    return _SeatsColumn(contest, team, team.size_from).by_group()


class _SeatsColumn:
    """A column or a score that has the same whole number for all of a group. It logs its faults."""

    def __init__(self, contest: Contest, team: Team, name: Formula) -> None:
        self._contest = contest
        self._team = excerpt(team.name)
        self._entered = contest.calculator.entered
        self._cells = contest.calculator.divider(name)
        self._values = contest.calculator.number(name, self._entered, team.name)
        _, self._name = self._cells.key

    def _text(self, index: int) -> str:
        return excerpt(self._cells.text(pl.Series([index], dtype=pl.UInt32))[0] or "")

    def _blank(self, index: int) -> Message:
        return msg(
            "this is blank, but “{team}” takes its number of seats from it. Fill it in.",
            team=self._team,
        )

    def _unfit(self, index: int) -> Message:
        return msg(
            "“{team}” cannot have {value} seats. Give a whole number from 0 to {most}.",
            team=self._team,
            value=self._text(index),
            most=limits.CANDIDATES,
        )

    def _differing(self, index: int, other: int) -> Message:
        return msg(
            "“{team}” has {value} seats here, but {other} in the row of {who}. All who are ranked "
            "together need the same number.",
            team=self._team,
            value=self._text(index),
            other=self._text(other),
            who=self._contest.frame.label(other),
        )

    def _sound_seats(self) -> pl.Series:
        """By index. A blank is a fault even where the rules count blanks as 0."""
        findings = self._contest.findings
        frame = self._contest.frame
        values = self._values
        is_blank = self._cells.codes.is_null() | values.is_blank()
        is_sound = values.compare(operator.eq, values.floor()) & values.compare(operator.ge, ZERO)
        is_sound &= values.compare(operator.le, Ratio.constant(limits.CANDIDATES))
        findings.mark(frame, self._name, self._entered & is_blank, self._blank)
        findings.mark(frame, self._name, self._entered & ~is_blank & ~is_sound, self._unfit)
        sound = values.only(self._entered & ~is_blank & is_sound)
        return sound.floor().num.strings().cast(pl.Int64)

    def by_group(self) -> pl.Series:
        """Where a group has several numbers, the fault is of those who lack its commonest."""
        groups = self._contest.ranking.groups
        seats = self._sound_seats()
        rows = pl.DataFrame({"group": groups.every(), "seats": seats}).with_row_index()
        tally = rows.drop_nulls().group_by("group", "seats").agg(pl.min("index"), pl.len())
        usual = tally.sort("len", "index", descending=[True, False]).unique("group", keep="first")
        nobody = arrays.repeat(None, len(groups), pl.UInt32)
        examples = nobody.scatter(usual["group"], usual["index"].cast(pl.UInt32))
        sizes = seats.gather(examples)
        self._contest.findings.mark(
            self._contest.frame,
            self._name,
            (seats != sizes.gather(groups.every())).fill_null(False),
            lambda index: self._differing(index, examples[groups.of(index)]),
        )
        return sizes.fill_null(0)
