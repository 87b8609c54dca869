"""Asks about a column whose cells seem to be on two scales."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base import arrays
from core.base.answers import Accept, SetColumn, SetRule, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, quoted
from core.base.messages import excerpt, msg
from core.exact.digits import fraction_text
from core.exact.ratio import ZERO, Ratio
from core.frames.roster import Roster
from core.values.model import Values


@dataclass(frozen=True, eq=False)
class ReadColumn:
    """A number column as each file was read, and as one value for each candidate."""

    roster: Roster
    name: str
    parts: Sequence[Values]
    value: Ratio
    """Blank for those who are withdrawn."""

    def mask(self, rows_of_parts: Sequence[pl.Series | None]) -> pl.Series:
        """True for the candidates whose cells are at these rows of each file."""
        masks = []
        for part, rows in zip(self.parts, rows_of_parts, strict=True):
            mask = arrays.flags(False, len(part.value))
            masks.append(mask if rows is None else mask.scatter(rows, True))
        return arrays.take(arrays.join(masks), self.roster.pick_of(self.name)).fill_null(False)

    def first_of_each(self, mask: pl.Series) -> pl.Series:
        """The first candidate with each spelling."""
        rows = mask.arg_true()
        return rows.filter(self.roster.text(self.name, rows).is_first_distinct())

    def subjects(self, cause: str, rows: pl.Series) -> list[str]:
        column = self.roster.column_ids(self.name)[0]
        return [f"{cause}:{column}:{text}" for text in self.roster.text(self.name, rows)]


def mixed_percentages(column: ReadColumn) -> list[Suspicion]:
    """Suspect 85% beside 72. The subjects are the rarer kind; a zero is the same on both scales."""
    has_sign = column.mask([part.percent for part in column.parts])
    counts = column.value.compare(operator.ne, ZERO)
    percent = counts & has_sign
    plain = counts & ~has_sign
    if not (percent.any() and plain.any()):
        return []
    rows = column.first_of_each(percent if percent.sum() <= plain.sum() else plain)
    describe = partial(_mixed_doubt, column, percent, plain, rows)
    return [Suspicion(DoubtKind.SCALE, column.subjects("mixed", rows), describe)]


def _mixed_doubt(
    column: ReadColumn,
    percent: pl.Series,
    plain: pl.Series,
    rows: pl.Series,
    still_open: Sequence[int],
) -> Doubt:
    roster = column.roster
    name = column.name
    first = rows[still_open[0]]
    with_sign = first if percent[first] else percent.arg_true()[0]
    without = first if plain[first] else plain.arg_true()[0]
    fraction = column.value[with_sign]
    assert fraction is not None
    points = fraction_text(100 * fraction)
    question = msg(
        "“{column}” has percentages among plain numbers, such as {percent} and {plain}. "
        "Does {percent} count as {points} or as {fraction}?",
        column=excerpt(name),
        percent=excerpt(roster.cell(with_sign, name)),
        plain=excerpt(roster.cell(without, name)),
        points=points,
        fraction=fraction_text(fraction),
    )
    return Doubt(
        question,
        roster.place(first, name),
        roster.ref(first),
        advice=msg('To count 85% as 85, give the column percent = "points".'),
        answers=(
            answer(msg("As {number}", number=points), SetColumn(name, "percent", "points")),
            answer(msg("As {number}", number=fraction_text(fraction)), Accept()),
            answer(msg("Show the cell"), Show(roster.ref(first), name)),
        ),
    )


def thousands(column: ReadColumn) -> list[Suspicion]:
    """Suspect 1.250 beside 980: read as a decimal, it is far smaller than whole numbers near it."""
    is_marked = column.mask([part.maybe_thousands for part in column.parts])
    is_marked &= column.roster.present
    others = column.value.only(~is_marked)
    if not is_marked.any() or others.compare(operator.ne, others.floor()).any():
        return []
    largest = abs(column.value.only(is_marked)).num.extremes[1]
    is_large = abs(others).num.compare(operator.gt, Ratio.constant(10 * largest).num)
    if not is_large.any():
        return []
    rows = column.first_of_each(is_marked)
    describe = partial(_thousands_doubt, column, rows, is_large.arg_true()[0])
    return [Suspicion(DoubtKind.SCALE, column.subjects("thousands", rows), describe)]


def _thousands_doubt(
    column: ReadColumn, rows: pl.Series, large: int, still_open: Sequence[int]
) -> Doubt:
    roster = column.roster
    name = column.name
    rows = rows.gather(list(still_open))
    first = rows[0]
    question = msg(
        "“{column}” has {numbers} beside {large}. Are they thousands or decimals?",
        column=excerpt(name),
        numbers=quoted(roster.text(name, rows), len(rows)),
        large=excerpt(roster.cell(large, name)),
    )
    other_mark = "," if "." in roster.cell(first, name) else "."
    answers = [
        answer(msg("Decimals"), Accept()),
        answer(msg("Show the cell"), Show(roster.ref(first), name)),
    ]
    if not any(part.is_mark_needed for part in column.parts):
        answers.insert(0, answer(msg("Thousands"), SetRule(("decimal_mark",), other_mark)))
    return Doubt(
        question,
        roster.place(first, name),
        roster.ref(first),
        advice=msg('For thousands, set decimal_mark = "{mark}" in the rules.', mark=other_mark),
        answers=tuple(answers),
    )
