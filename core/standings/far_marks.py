"""Asks about a mark that was typed in the window, and lies far outside its column."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

import polars as pl

from core.base.answers import Accept, SetCells, Show, answer
from core.base.doubts import NAMED, Doubt, Suspicion, token
from core.base.messages import excerpt, msg, msgn, some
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


def _is_far_above(value: Fraction, other: Fraction) -> bool:
    if 0 < other <= 1 and other.denominator > 1:  # percentages
        return value >= 10 * other
    return other > 0 and value > 2 * other and value - other > _LEAST_GAP


def _usual_top(typed: list[Fraction], file_top: Fraction | None, count: int) -> Fraction | None:
    """The highest usual mark, if some typed ones stand far above it.

    `file_top` is the highest of the file's marks and the accepted ones. `count` is of all marks.
    """
    above = [value for value in typed if file_top is None or value > file_top]
    ladder = sorted(above, reverse=True) + ([] if file_top is None else [file_top])
    most_far = min(count - _FEWEST_OTHERS, len(ladder) - 1)
    if count - len(typed) < _FEWEST_OTHERS:
        most_far = min(most_far, count // _FAR_SHARE)
    for far in range(most_far, 0, -1):
        if _is_far_above(ladder[far - 1], ladder[far]):
            return ladder[far]
    return None


def _far_ones(roster: Roster, name: str, indices: list[int]) -> list[int]:
    """Of the typed cells, those above the sheet's maximum, far above the rest, or alone below 0."""
    column = roster.typed[name]
    rows = pl.Series(indices, dtype=pl.UInt32)
    values = zip(indices, column.value.gather(rows).fractions(), strict=True)
    typed = {index: value for index, value in values if value is not None}
    is_filled = ~column.value.is_blank()
    count = int(is_filled.sum())
    others = column.value.gather(is_filled.scatter(rows, False).arg_true())
    least, most = (Fraction(end, others.unit or 1) for end in others.num.extremes)
    top = roster.maximum(name)
    if top is None:
        top = _usual_top(list(typed.values()), most if len(others) else None, count)
    negatives = sum(value < 0 for value in typed.values())
    is_minus_odd = least >= 0 and count > _FEWEST_OTHERS and negatives * _FAR_SHARE <= count
    far = []
    for index, value in typed.items():
        is_high = top is not None and value > top and column.spec.max is None
        is_low = is_minus_odd and value < 0 and column.spec.min is None
        if is_high or is_low:
            far.append(index)
    return far


def _is_accepted(project: Project, entry: LogEntry) -> bool:
    return token(None, typing_subject(entry)) in project.accepted


def far_mark_suspicions(project: Project, roster: Roster) -> Iterator[Suspicion]:
    """Only in the columns that the rules read, as no other can change the result."""
    is_withdrawn = roster.ids.is_in(list(project.withdrawn))
    for name, entries in typed_numbers(project.log, roster).items():
        if roster.kind(name) is not Kind.NUMBER:
            continue
        rows = pl.Series(list(entries), dtype=pl.UInt32)
        texts = zip(entries, roster.text(name, rows), strict=True)
        in_force = [index for index, text in texts if text == entries[index].new]
        unasked = [index for index in in_force if not _is_accepted(project, entries[index])]
        far = [index for index in _far_ones(roster, name, unasked) if not is_withdrawn[index]]
        subjects = [typing_subject(entries[index]) for index in far]
        yield Suspicion(None, subjects, partial(_doubt, roster, name, entries, far))


def _doubt(
    roster: Roster,
    name: str,
    entries: Mapping[int, LogEntry],
    far: Sequence[int],
    open_ones: Sequence[int],
) -> Doubt:
    indices = [far[at] for at in open_ones]
    marks = [
        msg("{mark} for {who}", mark=excerpt(entries[index].new), who=roster.label(index))
        for index in indices[:NAMED]
    ]
    question = msgn(
        "A mark typed in “{column}” is far outside the others: {marks}. Is it right?",
        "{n} marks typed in “{column}” are far outside the others: {marks}. Are they right?",
        len(indices),
        column=excerpt(name),
        marks=some(marks, len(indices)),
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
