"""The close calls in words, as the rows that the command, the window and the printed list show."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from core.base.doubts import quoted
from core.base.messages import Message, excerpt, msg, msgn, some
from core.base.progress import checkpoint
from core.base.roles import BAND, RANK, TEAM
from core.exact.digits import fraction_text
from core.explain.steps import cell_text
from core.frames.roster import Roster
from core.margins.marks import MarkColumn
from core.margins.model import Calls, Change, Margins, Prize
from core.margins.naming import Naming, Showing
from core.margins.outcomes import Aspect, as_rows

_MOST_NAMED = 6
"""Of those to whom the same would happen. The rest are counted."""
_PAGE = 1_000
"""Rows that are made together. More are quicker in all, and Cancel waits longer."""


class MarkRow(NamedTuple):
    """Some marks of one candidate, any one of which would change the same by the same move."""

    rank: str
    candidate: str
    marks: str
    move: str
    changes: str


class WeightRow(NamedTuple):
    """One move of one weight. `changes` is empty if no move that way changes anything."""

    score: str
    part: str
    today: str
    tried: str
    changes: str


MARK_TITLES = (
    msg("Rank"),
    msg("Candidate"),
    msg("If any one of these marks"),
    msg("Went"),
    msg("What would change"),
)
MARK_FIGURES = frozenset({0})
"""The positions of the columns that hold numbers."""
MARKS_SECTION = MarkRow._fields.index("marks")
WEIGHT_TITLES = (
    msg("Score"),
    msg("Part"),
    msg("Weight"),
    msg("If it were"),
    msg("What would change"),
)
WEIGHT_FIGURES = frozenset({2, 3})


def summary(margins: Margins) -> Message:
    untried = margins.untried
    if not untried:
        return _count(margins)
    worked = list(dict.fromkeys(margins.standing.of_unknown_effect[name] for name in untried))
    return msg(
        "Not tried: {marks}. Only the sheet knows their effect on {columns}. {others}",
        marks=quoted(untried, len(untried)),
        columns=quoted(worked, len(worked)),
        others=_count(margins) if margins.columns else "",
    )


def _count(margins: Margins) -> Message:
    marks, holders = margins.counts
    within = msgn("Within {n} step", "Within {n} steps", margins.within)
    if not marks and margins.untried:
        return msg("{within}, no other mark changes a band or a seat.", within=within)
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
        self, margins: Margins, render: Callable[[Message], str], showing: Showing
    ) -> None:
        self.margins = margins
        self._render = render
        self._showing = showing
        self._standing = margins.standing
        assert isinstance(margins.standing.frame, Roster)
        self._roster = margins.standing.frame
        self._naming = Naming(self._standing, showing, render)
        self._moves: dict[object, str] = {}
        """Many candidates have the same move, so each is written only once."""
        self._title = cache(self._title_of)
        self._column_title = cache(excerpt)

    def __len__(self) -> int:
        return len(self.margins.entries)

    def _title_of(self, prizes: Sequence[Prize]) -> str:
        titles = []
        rules = self._standing.rules
        for aspect, number in prizes:
            name = excerpt((rules.bands if aspect is Aspect.BAND else rules.teams)[number].name)
            is_tie = aspect is Aspect.TIE
            titles.append(self._render(msg("the tie for {team}", team=name)) if is_tie else name)
        return " + ".join(titles)

    def _named(self, indices: Sequence[int]) -> list[object]:
        return some([self._naming.briefly(index) for index in indices[:_MOST_NAMED]], len(indices))

    def _sentence(self, change: Change) -> Message:
        names = self._named(change.indices)
        old = self._title(change.lost)
        new = self._title(change.gained)
        if old and new:
            return msg("From {old} to {new}: {names}", old=old, new=new, names=names)
        if old:
            return msg("Out of {old}: {names}", old=old, names=names)
        return msg("Into {new}: {names}", new=new, names=names)

    def _untold(self, changes: Sequence[Change], is_of_bands: bool) -> Message:
        """Where bands or teams are hidden, it names only those who are concerned."""
        names = self._named(sorted({index for change in changes for index in change.indices}))
        if is_of_bands:
            return msg("Band changes: {names}", names=names)
        return msg("Seat changes: {names}", names=names)

    def _changes(self, calls: Calls, call: int) -> str:
        every_change = self.margins.changes_of(calls, call)
        sentences = []
        for is_of_bands, key in ((True, BAND), (False, TEAM)):
            changes = [change for change in every_change if change.is_of_bands == is_of_bands]
            if changes and key in self._showing.hidden:
                sentences.append(self._untold(changes, is_of_bands))
            else:
                sentences += map(self._sentence, changes)
        return "; ".join(map(self._render, sentences))

    def _mark(self, index: int, column: MarkColumn) -> str:
        title = self._column_title(column.name)
        if self._showing.hides_cells(column.name):
            return title
        return f"{title} ({self._roster.cell(index, column.name)})"

    def _move_of(self, index: int, column: MarkColumn, steps: int, has_value: bool) -> Message:
        amount = cell_text(self._roster, index, column.name, abs(steps) * column.step)
        if steps < 0:
            move = msg("down by {amount}", amount=amount)
        else:
            move = msg("up by {amount}", amount=amount)
        if not has_value:
            return move
        value = cell_text(self._roster, index, column.name, column.value(index, steps))
        return msg("{move}, to {value}", move=move, value=value)

    def _move(self, entry: Sequence[int]) -> str:
        """For a single mark, it also gives the new value."""
        index, column, steps = self.margins.mark(entry[0])
        has_value = len(entry) == 1 and not self._showing.hides_cells(column.name)
        today = None
        if has_value:
            today = (self._roster.cell(index, column.name), column.typed.value.num[index])
        key = (column, steps, today)
        if key not in self._moves:
            self._moves[key] = self._render(self._move_of(index, column, steps, has_value))
        return self._moves[key]

    def holder(self, row: int) -> int:
        """The index of the candidate whose marks these are."""
        return self.margins.mark(self.margins.entries[row][0])[0]

    def marks(self, row: int) -> list[tuple[str, str]]:
        """For each of a row's marks, the name of its column and its text."""
        cells = map(self.margins.mark, self.margins.entries[row])
        return [(column.name, self._mark(index, column)) for index, column, _ in cells]

    def _ranks(self, entries: Sequence[Sequence[int]]) -> list[str]:
        if RANK in self._showing.hidden:
            return [""] * len(entries)
        indices = self.margins.marks.trials.indices[[entry[0] for entry in entries]]
        return self._standing.rank_text(as_rows(indices)).fill_null("").to_list()

    def mark_rows(self, start: int, count: int) -> list[MarkRow]:
        """Some of the list, in which each candidate's rows are together, closest first."""
        entries = self.margins.entries[start : start + count]
        rows = []
        for row, (entry, rank) in enumerate(zip(entries, self._ranks(entries), strict=True), start):
            candidate = self._naming.with_group(self.holder(row))
            marks = ", ".join(text for _, text in self.marks(row))
            changes = self._changes(self.margins.marks, entry[0])
            rows.append(MarkRow(rank, candidate, marks, self._move(entry), changes))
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
                    rows.append(WeightRow(*about, self._render(steady), ""))
                else:
                    call, value = nearest
                    changes = self._changes(self.margins.weight_calls, call)
                    rows.append(WeightRow(*about, fraction_text(value), changes))
        return rows
