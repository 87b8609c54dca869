"""Follows the sheet's own working, a column at a time, to find the cells where it goes wrong."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import polars as pl

from core.adopting.model import Adoption
from core.auditing.cells import Cells, Sheet
from core.auditing.excuses import Excuses
from core.auditing.figures import (
    NOISE,
    Flags,
    agreement,
    figure_texts,
    flags_at,
    is_uncalculated,
    with_stored,
)
from core.auditing.text_numbers import TextNumbers
from core.auditing.uses import text_uses
from core.auditing.working import Working
from core.formulas.value import Value, is_blank
from core.readers.sheet_formulas.tree import Address, Stored
from core.rules.model import Score


@dataclass(frozen=True, eq=False)
class TracedColumn:
    """An adopted column, as the sheet has it and as it should be."""

    stored: Sequence[Stored]
    exact: Value
    """By the rule."""
    expected: Value
    """By its formula, from what the sheet has in the cells that it reads."""
    is_exact: Flags
    is_expected: Flags
    departures: dict[int, Sequence[Address]] = field(default_factory=dict)
    """The indices at which it is not as expected, each with the cells that are to blame."""
    overwritten: set[int] = field(default_factory=set)
    """Those whose cells do not hold the column's formula."""
    unexplained: dict[int, Address] = field(default_factory=dict)
    """The departures for which there is no other finding."""

    @cached_property
    def exact_texts(self) -> Sequence[str]:
        return figure_texts(self.exact)

    @cached_property
    def expected_texts(self) -> Sequence[str]:
        return self.exact_texts if self.expected is self.exact else figure_texts(self.expected)


def _owners(scores: Sequence[Score], adopted: Collection[str]) -> dict[str, str]:
    """For each score, its column. One that only works out a part comes just before its column's."""
    owners = {}
    owner = ""
    for score in reversed(scores):
        owner = score.name if score.name in adopted else owner
        owners[score.name] = owner
    return owners


class Trace:
    """The adopted columns, each worked out from what the sheet has before it."""

    def __init__(
        self, cells: Cells, working: Working, adoption: Adoption, texts: TextNumbers
    ) -> None:
        self.cells = cells
        self.working = working
        self.texts = texts
        self.columns: dict[str, TracedColumn] = {}
        self.figures: dict[str, Value] = {}
        """Every score as the sheet has it, without the noise of binary fractions."""
        self.ranges = {(each.cell.sheet, each.cell.column): each.cell for each in adoption.widened}
        self.unsettled_blanks = working.scope.blanks_that_mean("error")
        adopted = {column.name for column in adoption.columns}
        self._owners = _owners(working.scores, adopted)
        for score in working.scores:
            expected = working.work_out(score, self.figures, self.passed_over(score))
            self.figures[score.name] = expected
            if score.name in adopted:
                self._follow(score.name, expected)

    def passed_over(self, score: Score, mended: Collection[Address] = ()) -> dict[str, pl.Series]:
        """By column: the marks that the sheet leaves out of this score, as they are text."""
        owner = self._owners[score.name]
        names = {
            name
            for sheet in self.cells.sheets
            for name, use in text_uses(sheet.formulas[owner].tree, sheet)
            if use == "passed over" and name in self.texts
        }
        masks = {}
        for name in names & self.working.numbers_read(score):
            indices = [index for index, cell in self.texts[name].items() if cell not in mended]
            masks[name] = flags_at(indices, len(self.cells))
        return masks

    def _follow(self, name: str, expected: Value) -> None:
        stored = self.cells.stored(name)
        exact = self.working.exact[name]
        is_exact = agreement(stored, exact)
        is_expected = is_exact if expected is exact else agreement(stored, expected)
        column = TracedColumn(stored, exact, expected, is_exact, is_expected)
        has_lost_figure = is_blank(expected).to_numpy() & ~is_blank(exact).to_numpy()
        departing = np.flatnonzero(~is_expected | has_lost_figure).tolist()
        for sheet in self.cells.sheets:
            self._note_overwritten(name, column, sheet)
            if departing:
                self._explain(name, column, sheet, departing)
        self.columns[name] = column
        departed = {index: stored[index] for index in column.departures}
        self.figures[name] = with_stored(expected, departed)

    def _note_overwritten(self, name: str, column: TracedColumn, sheet: Sheet) -> None:
        """A typed 43.33333 is not 130/3, and later cells read it as it is."""
        formula = sheet.formulas[name]
        rows = [*formula.typed_rows, *formula.other_rows]
        if not rows:
            return
        is_same = agreement(column.stored, column.expected, NOISE)
        for row in rows:
            index = sheet.indices[row]
            column.overwritten.add(index)
            if not (is_same[index] or is_uncalculated(column.stored[index])):
                column.departures[index] = [sheet.address(row, name)]

    def _explain(
        self, name: str, column: TracedColumn, sheet: Sheet, departing: Sequence[int]
    ) -> None:
        excuses = Excuses(self, sheet, name)
        rows = {index: row for row, index in sheet.indices.items()}
        for index in departing:
            is_followed = index in rows and index not in column.overwritten
            if not is_followed or is_uncalculated(column.stored[index]):
                continue
            causes = excuses.of(rows[index], column.stored[index])
            if not (causes or column.is_exact[index] or column.is_expected[index]):
                column.unexplained[index] = sheet.address(rows[index], name)
                causes = [column.unexplained[index]]
            column.departures[index] = causes
