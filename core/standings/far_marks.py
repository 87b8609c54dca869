"""Asks about a mark that was typed in the window, and lies far outside its column."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

import polars as pl

from core.base.answers import Accept, SetCells, Show, answer
from core.base.doubts import NAMED, Doubt, Suspicion, token
from core.base.messages import excerpt, msg, msgn, some_things
from core.frames.roster import Roster
from core.project.model import LogEntry, Project
from core.project.typed_marks import typed_numbers, typing_subject
from core.values.kinds import Kind

_FEWEST_OTHERS = 4
"""Fewer marks say too little of what is usual."""
_LEAST_GAP = 5
"""A 7 beside marks of up to 3 is twice as high, and yet no slip."""
_FAR_SHARE = 3
"""Where nearly all marks were typed, and one in this many is far, that is how the column is."""


def _is_far_above(value: Fraction, below: Fraction) -> bool:
    if 0 < below <= 1 and below.denominator > 1:  # percentages
        return value >= 10 * below
    return below > 0 and value > 2 * below and value - below > _LEAST_GAP


def _usual_top(typed: list[Fraction], file_top: Fraction | None, count: int) -> Fraction | None:
    """The highest usual mark, if some typed ones stand far above it.

    `file_top` is the highest of the file's marks and the accepted ones. `count` is of all marks.
    It looks for the lowest wide gap in the ladder of marks that has few enough marks above it.
    """
    above = [value for value in typed if file_top is None or value > file_top]
    ladder = sorted(above, reverse=True)
    if file_top is not None:
        ladder.append(file_top)
    most_far = min(count - _FEWEST_OTHERS, len(ladder) - 1)
    if count - len(typed) < _FEWEST_OTHERS:
        most_far = min(most_far, count // _FAR_SHARE)
    for far_count in range(most_far, 0, -1):
        if _is_far_above(ladder[far_count - 1], ladder[far_count]):
            return ladder[far_count]
    return None


def _far_cells(roster: Roster, name: str, indices: list[int]) -> list[int]:
    """Of the typed cells, those above the sheet's maximum, far above the rest, or alone below 0.

    A `min` or a `max` in the rules makes a fault of such a mark, so it is not asked about.
    """
    column = roster.typed[name]
    rows = pl.Series(indices, dtype=pl.UInt32)
    values = zip(indices, column.value.gather(rows).fractions(), strict=True)
    typed = {index: value for index, value in values if value is not None}
    is_filled = ~column.value.is_blank()
    count = int(is_filled.sum())
    untyped = column.value.gather(is_filled.scatter(rows, False).arg_true())
    least, most = (Fraction(end, untyped.unit or 1) for end in untyped.num.extremes)
    far: set[int] = set()
    if column.spec.max is None:
        top = roster.maximum(name)
        if top is None:
            top = _usual_top(list(typed.values()), most if len(untyped) else None, count)
        far.update(_above(typed, top))
    if column.spec.min is None and least >= 0:
        far.update(_rare_negatives(typed, count))
    return [index for index in typed if index in far]


def _above(typed: Mapping[int, Fraction], top: Fraction | None) -> list[int]:
    if top is None:
        return []
    return [index for index, value in typed.items() if value > top]


def _rare_negatives(typed: Mapping[int, Fraction], count: int) -> list[int]:
    """The marks below 0, unless they are common among the column's `count` marks."""
    negatives = [index for index, value in typed.items() if value < 0]
    if count > _FEWEST_OTHERS and len(negatives) * _FAR_SHARE <= count:
        return negatives
    return []


def _is_accepted(project: Project, entry: LogEntry) -> bool:
    return token(None, typing_subject(entry)) in project.accepted


def far_mark_suspicions(project: Project, roster: Roster) -> Iterator[Suspicion]:
    """Only in the columns that the rules read, as no other can change the result."""
    is_withdrawn = roster.ids.is_in(list(project.withdrawn))
    for name, entries in typed_numbers(project.log, roster).items():
        if roster.kind(name) is not Kind.NUMBER or roster.typed[name].spec.is_correction:
            continue
        rows = pl.Series(list(entries), dtype=pl.UInt32)
        texts = zip(entries, roster.text(name, rows), strict=True)
        in_force = [index for index, text in texts if text == entries[index].new]
        unasked = [index for index in in_force if not _is_accepted(project, entries[index])]
        far = [index for index in _far_cells(roster, name, unasked) if not is_withdrawn[index]]
        subjects = [typing_subject(entries[index]) for index in far]
        yield Suspicion(None, subjects, partial(_doubt, roster, name, entries, far))


def _doubt(
    roster: Roster,
    name: str,
    entries: Mapping[int, LogEntry],
    far: Sequence[int],
    open_ones: Sequence[int],
) -> Doubt:
    indices = [far[position] for position in open_ones]
    marks = [
        msg("{mark} for {who}", mark=excerpt(entries[index].new), who=roster.label(index))
        for index in indices[:NAMED]
    ]
    question = msgn(
        "A mark typed in “{column}” is far outside the others: {marks}. Is it right?",
        "{n} marks typed in “{column}” are far outside the others: {marks}. Are they right?",
        len(indices),
        column=excerpt(name),
        marks=some_things(marks, len(indices)),
    )
    before = {(roster.ids[index], name): entries[index].old for index in indices}
    first = roster.ref(indices[0])
    return Doubt(
        question,
        roster.place(indices[0], name),
        first,
        answers=(
            answer(msg("Correct it"), Show(first, name)),
            answer(msg("Take it back"), SetCells(before)),
            answer(msg("Yes, keep it"), Accept()),
        ),
    )
