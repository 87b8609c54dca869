"""The close calls in words, as the rows that the command, the window and the printed list show."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple

from core.base.messages import Message, excerpt, msg, msgn, some
from core.base.progress import checkpoint
from core.exact.digits import fraction_text
from core.explain.steps import cell_text
from core.frames.roster import Roster
from core.margins.marks import MarkColumn
from core.margins.model import Calls, Change, Margins
from core.margins.outcomes import Aspect, Numbers, as_rows
from core.standings.group_names import group_in_a_sentence

_MOST_NAMED = 6
"""Of those who come into one band or team, or go out of it. The rest are counted."""
_PAGE = 1_000
"""Rows that are made together. More are quicker in all, and Cancel waits longer."""


class MarkRow(NamedTuple):
    """One move of one mark."""

    rank: str
    candidate: str
    column: str
    today: str
    tried: str
    steps: str
    coming: str
    going: str


class WeightRow(NamedTuple):
    """One move of one weight. Only `tried` is filled if no move that way changes anything."""

    score: str
    part: str
    today: str
    tried: str
    coming: str
    going: str


MARK_TITLES = (
    msg("Rank"),
    msg("Candidate"),
    msg("Mark"),
    msg("Now"),
    msg("If it were"),
    msg("Steps"),
    msg("Would come in"),
    msg("Would go out"),
)
MARK_FIGURES = frozenset({0, 3, 4, 5})
"""The positions of the columns that hold numbers."""
WEIGHT_TITLES = (
    msg("Score"),
    msg("Part"),
    msg("Weight"),
    msg("If it were"),
    msg("Would come in"),
    msg("Would go out"),
)
WEIGHT_FIGURES = frozenset({2, 3})
_NOT_SHOWN = "—"


def summary(margins: Margins) -> Message:
    marks, holders = margins.counts
    within = msgn("Within {n} step", "Within {n} steps", margins.within)
    if not marks:
        return msg("{within}, no single mark changes a band or a seat.", within=within)
    return msgn(
        "{within}, {n} mark would change a band or a seat. Scripts to look at: {holders}.",
        "{within}, {n} marks would change a band or a seat. Scripts to look at: {holders}.",
        marks,
        within=within,
        holders=holders,
    )


class Listing:
    """Makes rows when they are asked for. `render` turns a message into text in some language."""

    def __init__(
        self, margins: Margins, render: Callable[[Message], str], hidden: Collection[str] = ()
    ) -> None:
        """No row shows a cell of the roster's columns that are `hidden`."""
        self._hidden = set(hidden)
        self.margins = margins
        self._render = render
        self._standing = margins.standing
        assert isinstance(margins.standing.frame, Roster)
        self._roster = margins.standing.frame
        self._name = cache(self._name_of)
        self._tried: dict[object, str] = {}
        """Many candidates have the same mark, so each of its moves is written only once."""
        self._title = cache(self._title_of)
        self._column_title = cache(excerpt)
        self._group_name = cache(lambda group: excerpt(group_in_a_sentence(self._standing, group)))

    def __len__(self) -> int:
        return len(self.margins.marks)

    def _name_of(self, index: int) -> str:
        if self._hidden.intersection(self._roster.label_columns):
            return self._render(msg("No. {row}", row=index + 1))
        return self._render(self._roster.label(index))

    def _title_of(self, aspect: Aspect, number: int) -> str:
        rules = self._standing.rules
        if aspect is Aspect.BAND:
            return excerpt(rules.bands[number].name)
        team = excerpt(rules.teams[number].name)
        return team if aspect is Aspect.SEAT else self._render(msg("Tie for {team}", team=team))

    def _named(self, change: Change, indices: Numbers) -> str:
        names = some([self._name(index) for index in indices[:_MOST_NAMED].tolist()], len(indices))
        title = self._title(change.aspect, change.number)
        return self._render(msg("{title}: {names}", title=title, names=names))

    def _in_and_out(self, calls: Calls, call: int) -> tuple[str, str]:
        changes = self.margins.changes_of(calls, call)
        coming = [self._named(change, change.coming) for change in changes if len(change.coming)]
        going = [self._named(change, change.going) for change in changes if len(change.going)]
        return "; ".join(coming), "; ".join(going)

    def _candidate(self, index: int) -> str:
        standing = self._standing
        if self._hidden.intersection(self._roster.label_columns):
            who = self._name(index)
        else:
            who = self._render(self._roster.label_with_row(index))
        dividing = (
            name for ref in standing.plan.dividers for name in standing.plan.columns_behind(ref)
        )
        if not standing.groups.dividers or self._hidden.intersection(dividing):
            return who
        return f"{who} · {self._group_name(standing.groups.of(index))}"

    def _values(self, index: int, column: MarkColumn, steps: int) -> tuple[str, str]:
        """The cell as it is, and as it would be."""
        if column.name in self._hidden:
            return _NOT_SHOWN, _NOT_SHOWN
        today = self._roster.cell(index, column.name)
        move = (column, today, column.typed.value.num[index], steps)
        if move not in self._tried:
            value = column.value(index, steps)
            self._tried[move] = cell_text(self._roster, index, column.name, value)
        return today, self._tried[move]

    def cell(self, row: int) -> tuple[int, str]:
        """The candidate's index and the column's name."""
        index, column, _ = self.margins.mark(self.margins.closest_first[row])
        return index, column.name

    def mark_rows(self, start: int, count: int) -> list[MarkRow]:
        """Some of the list, in which each candidate's marks are together, closest first."""
        margins = self.margins
        calls = margins.closest_first[start : start + count]
        ranks = self._standing.rank_text(as_rows(margins.marks.trials.indices[calls]))
        candidate = cache(self._candidate)
        words: dict[object, tuple[str, str]] = {}
        rows = []
        for call, rank in zip(calls.tolist(), ranks.fill_null(""), strict=True):
            index, column, steps = margins.mark(call)
            effect = margins.effect_key(call)
            if effect not in words:
                words[effect] = self._in_and_out(margins.marks, call)
            today, tried = self._values(index, column, steps)
            mark = (self._column_title(column.name), today, tried, f"{steps:+}".replace("-", "−"))
            rows.append(MarkRow(rank, candidate(index), *mark, *words[effect]))
        return rows

    def all_mark_rows(self) -> Iterator[MarkRow]:
        for start in range(0, len(self), _PAGE):
            checkpoint(None, start / len(self))
            yield from self.mark_rows(start, _PAGE)

    def weight_rows(self) -> list[WeightRow]:
        """Two for each weight: down, and then up."""
        rows = []
        for number, weight in enumerate(self.margins.weights):
            today = fraction_text(weight.part.weight)
            about = (excerpt(weight.score.name), excerpt(weight.part.of.source), today)
            for direction, steady in ((-1, msg("lower: no change")), (1, msg("higher: no change"))):
                nearest = self.margins.weight_call(number, direction)
                if nearest is None:
                    rows.append(WeightRow(*about, self._render(steady), "", ""))
                else:
                    call, value = nearest
                    words = self._in_and_out(self.margins.weight_calls, call)
                    rows.append(WeightRow(*about, fraction_text(value), *words))
        return rows
