"""Follows the sheet's own working, a column at a time, to find the cells where it goes wrong."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import polars as pl

from core.adopting.model import Adoption
from core.auditing.cells import Cells, Sheet
from core.auditing.figures import (
    NOISE,
    Flags,
    agreement,
    figure_texts,
    fits,
    flags_at,
    is_uncalculated,
    with_stored,
)
from core.auditing.text_numbers import TextNumbers
from core.auditing.uses import read_in_own_row, read_whole, text_uses
from core.auditing.working import Working
from core.formulas.value import Value, is_blank
from core.readers.sheet_formulas.tree import Address, ErrorValue, Stored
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
        column = TracedColumn(stored, exact, expected, agreement(stored, exact))
        is_expected = column.is_exact if expected is exact else agreement(stored, expected)
        departing = np.flatnonzero(~is_expected).tolist()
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
        is_expected = agreement(column.stored, column.expected, NOISE)
        for row in rows:
            index = sheet.indices[row]
            column.overwritten.add(index)
            if not (is_expected[index] or is_uncalculated(column.stored[index])):
                column.departures[index] = [sheet.address(row, name)]

    def _explain(
        self, name: str, column: TracedColumn, sheet: Sheet, departing: Sequence[int]
    ) -> None:
        excuses = _Excuses(self, sheet, name)
        rows = {index: row for row, index in sheet.indices.items()}
        for index in departing:
            is_followed = index in rows and index not in column.overwritten
            if not is_followed or is_uncalculated(column.stored[index]):
                continue
            causes = excuses.of(rows[index], column.stored[index])
            if not (causes or column.is_exact[index]):
                column.unexplained[index] = sheet.address(rows[index], name)
                causes = [column.unexplained[index]]
            column.departures[index] = causes


class _Excuses:
    """What a formula reads that the engine cannot read as a spreadsheet does."""

    def __init__(self, trace: Trace, sheet: Sheet, name: str) -> None:
        self._trace = trace
        self._sheet = sheet
        formula = sheet.formulas[name]
        self._range = trace.ranges.get((sheet.survey.name, formula.column))
        self._own = read_in_own_row(formula.tree, sheet)
        self._whole = read_whole(formula.tree, sheet)
        self._is_blank = is_blank(trace.figures[name]).to_list()
        uses = set(text_uses(formula.tree, sheet))
        self._misread = {name for name, use in uses if use == "other"}
        """Where leaving a text out does not give what the spreadsheet does."""
        self._misread.update(
            name for name, use in uses if use == "counted" and (name, "passed over") in uses
        )

    @cached_property
    def _spreading_error(self) -> Sequence[Address]:
        """One error in a column spoils its mean for everyone."""
        for column in filter(None, map(self._trace.columns.get, self._whole)):
            for index, causes in column.departures.items():
                if isinstance(column.stored[index], ErrorValue):
                    return causes
        return ()

    def _in_cell(self, row: int, name: str, is_error: bool) -> Sequence[Address]:
        trace = self._trace
        index = self._sheet.indices[row]
        if column := trace.columns.get(name):
            is_readable = fits(column.stored[index], column.exact)
            return () if is_readable else column.departures.get(index, ())
        is_text = index in trace.texts.get(name, ())
        if is_text and (name in self._misread or self._is_blank[index] or is_error):
            return [self._sheet.address(row, name)]
        if name in trace.unsettled_blanks and trace.unsettled_blanks[name][index]:
            return [self._sheet.address(row, name)]
        return ()

    def of(self, row: int, stored: Stored) -> Sequence[Address]:
        """The cells from which this row's figure follows, if there are any."""
        if self._range:
            return [self._range]
        is_error = isinstance(stored, ErrorValue)
        causes = [cell for name in self._own for cell in self._in_cell(row, name, is_error)]
        if is_error and not causes:
            return self._spreading_error
        return causes
