"""Compares what each column is out of, and its weight, with what they were."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.intake.set_up.model import SetUp
from core.jobs.job_columns import weight_in_sheet
from core.jobs.uses import parts_of
from core.rules.model import Rules
from core.standings.maxima import sheet_maxima
from core.values.percentages import are_percentages

FigureKey = Literal["out_of", "weight"]
_PERCENT = Fraction(100)


@dataclass(frozen=True)
class ChangedFigure:
    """A column's maximum or weight that may no longer hold."""

    column: str
    """By its new name."""
    key: FigureKey
    before: Fraction
    in_sheets: tuple[Fraction, ...]
    """Empty if the sheets do not say, and several if they disagree."""
    highest_mark: Fraction | None = None
    """Where the sheets give no maximum, the user's cannot be lower than this."""
    is_now_percent: bool = False
    """The column held marks, and now holds percentages."""

    @property
    def is_exceeded(self) -> bool:
        return self.is_too_low(self.before)

    def is_too_low(self, maximum: Fraction) -> bool:
        return self.highest_mark is not None and maximum < self.highest_mark

    @property
    def proposed(self) -> Fraction:
        if len(self.in_sheets) == 1:
            return self.in_sheets[0]
        return _PERCENT if self.is_now_percent else self.before


def _earlier_maximum(set_up: SetUp, name: str) -> Fraction | None:
    """The rules' word comes before the earlier sheet's."""
    stated = [part.out_of for part in parts_of(set_up.rules, name) if part.has_out_of]
    stated += [column.max for column in set_up.rules.columns if column.name == name and column.max]
    if stated:
        return stated[0]
    earlier = set_up.column(name)
    return earlier.out_of if earlier else None


def _highest_mark(roster: Roster, name: str) -> Fraction | None:
    marks = roster.lenient_numbers(name).value
    row = marks.sortable().arg_max()
    return None if row is None else marks[row]


def _takes_percent(rules: Rules) -> bool:
    nodes = (node for formula in rules.formulas() for node in fx.walk(formula.root))
    return any(isinstance(node, fx.Call) and node.function == "percent" for node in nodes)


def _suits_percentages(set_up: SetUp, name: str, maximum: Fraction) -> bool:
    """A rule file has no cells to tell by.

    Over percentages an `out_of` of 100 is 100%, but `percent` needs a maximum of the column's.
    """
    if earlier := set_up.column(name):
        return earlier.has_percentages
    for column in set_up.rules.columns:
        if column.name == name and column.max:
            return column.max <= 1 or (column.is_percent_points and column.max == _PERCENT)
    return maximum <= 1 or (maximum == _PERCENT and not _takes_percent(set_up.rules))


def _changed_to_percentages(roster: Roster, name: str, before: Fraction) -> ChangedFigure:
    """Its figures are in points, so that 85% is 85."""
    in_sheets = tuple(_PERCENT * most for most in sheet_maxima(roster, name, True) if most <= 1)
    highest = None if in_sheets else _highest_mark(roster, name)
    in_points = _PERCENT * highest if highest else None
    return ChangedFigure(name, "out_of", before, in_sheets, in_points, is_now_percent=True)


def changed_maximum(set_up: SetUp, roster: Roster, old: str, new: str) -> ChangedFigure | None:
    before = _earlier_maximum(set_up, old)
    if before is None:
        return None
    if are_percentages(roster.columns[new]):
        if _suits_percentages(set_up, old, before):
            return None
        return _changed_to_percentages(roster, new, before)
    if in_sheets := tuple(sheet_maxima(roster, new, False)):
        return None if in_sheets == (before,) else ChangedFigure(new, "out_of", before, in_sheets)
    figure = ChangedFigure(new, "out_of", before, (), _highest_mark(roster, new))
    earlier = set_up.column(old)
    did_sheet_tell = earlier is not None and bool(earlier.out_of or earlier.has_percentages)
    return figure if figure.is_exceeded or did_sheet_tell else None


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
