"""Compares what each column is out of, and its weight, with what they were."""

import operator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from core.exact.ratio import Ratio
from core.frames.roster import Roster
from core.intake.set_up.model import SetUp
from core.jobs.job_columns import weight_in_sheet
from core.jobs.uses import parts_of
from core.standings.maxima import sheet_maxima
from core.values.percentages import are_percentages

FigureKey = Literal["out_of", "weight"]


@dataclass(frozen=True)
class ChangedFigure:
    """A column's maximum or weight that may no longer hold."""

    column: str
    """By its new name."""
    key: FigureKey
    before: Fraction
    in_sheets: tuple[Fraction, ...]
    """Empty if the sheets do not say, and several if they disagree."""
    is_exceeded: bool = False
    """Some mark is above the earlier maximum."""

    @property
    def proposed(self) -> Fraction:
        return self.in_sheets[0] if len(self.in_sheets) == 1 else self.before


def _earlier_maximum(set_up: SetUp, name: str) -> Fraction | None:
    """The rules' word comes before the earlier sheet's."""
    stated = [part.out_of for part in parts_of(set_up.rules, name) if part.has_out_of]
    stated += [column.max for column in set_up.rules.columns if column.name == name and column.max]
    if stated:
        return stated[0]
    earlier = set_up.column(name)
    return earlier.out_of if earlier else None


def changed_maximum(set_up: SetUp, roster: Roster, old: str, new: str) -> ChangedFigure | None:
    """Percentages are left to the question that ranking asks, as 100 may mean 100% there."""
    before = _earlier_maximum(set_up, old)
    if before is None or are_percentages(roster.columns[new]):
        return None
    if in_sheets := tuple(sheet_maxima(roster, new, False)):
        return None if in_sheets == (before,) else ChangedFigure(new, "out_of", before, in_sheets)
    marks = roster.lenient_numbers(new).value
    is_exceeded = bool(marks.compare(operator.gt, Ratio.constant(before)).any())
    earlier = set_up.column(old)
    if is_exceeded or (earlier and earlier.out_of):
        return ChangedFigure(new, "out_of", before, (), is_exceeded)
    return None


def changed_weight(set_up: SetUp, roster: Roster, old: str, new: str) -> ChangedFigure | None:
    """A weight that the user set against the sheet's stands while the sheet's is the same."""
    parts = parts_of(set_up.rules, old)
    earlier = set_up.column(old)
    weight = weight_in_sheet(roster, new)
    if not parts or weight is None or weight == parts[0].weight:
        return None
    if earlier and earlier.weight == weight:
        return None
    return ChangedFigure(new, "weight", parts[0].weight, (weight,))
