"""Says when a cell only follows from another, which the engine cannot read as a spreadsheet does.

A spreadsheet takes an emptied total for 0 in a sum, and a word for more than any number. To the
engine both are blank, so it cannot say what the cells that read them should hold.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from core.auditing.cells import Sheet
from core.auditing.figures import fits
from core.auditing.uses import compared_whole, read_in_own_row, read_whole, text_uses
from core.formulas.value import is_blank
from core.readers.sheet_formulas.tree import Address, ErrorValue, Stored

if TYPE_CHECKING:
    from core.auditing.tracing import Trace


class Excuses:
    """Those of one column on one sheet. The columns before it have been traced."""

    def __init__(self, trace: "Trace", sheet: Sheet, name: str) -> None:
        self._trace = trace
        self._sheet = sheet
        formula = sheet.formulas[name]
        self._tree = formula.tree
        self._range = trace.ranges.get((sheet.survey.name, formula.column))
        self._own = read_in_own_row(formula.tree, sheet)
        self._exact = trace.working.exact[name]
        self._has_figure = (~is_blank(self._exact)).to_list()
        self._is_blank = is_blank(trace.figures[name]).to_list()
        uses = set(text_uses(formula.tree, sheet))
        self._misread = {
            name
            for name, use in uses
            if use == "other" or (use == "counted" and (name, "passed over") in uses)
        }
        """The columns where leaving a text out does not give what the spreadsheet does."""

    def _unreadable(self, name: str) -> Iterator[tuple[Stored, Sequence[Address]]]:
        """A column's cells that hold no figure through a fault, each with the cells to blame."""
        for cell in self._trace.texts.get(name, {}).values():
            if cell.sheet == self._sheet.survey.name:
                yield "", [cell]
        if column := self._trace.columns.get(name):
            for index in self._sheet.indices.values():
                if index in column.departures and not fits(column.stored[index], column.exact):
                    yield column.stored[index], column.departures[index]

    @cached_property
    def _for_everyone(self) -> Sequence[Address]:
        if self._range:
            return [self._range]
        for name in compared_whole(self._tree, self._sheet):
            for _, causes in self._unreadable(name):
                return causes
        return ()

    @cached_property
    def _for_errors(self) -> Sequence[Address]:
        """One error in a column spoils its mean for everyone."""
        for name in read_whole(self._tree, self._sheet):
            for stored, causes in self._unreadable(name):
                if isinstance(stored, ErrorValue):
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

    def _earlier_in_row(self, index: int) -> list[Address]:
        columns = self._trace.columns.values()
        causes = [cell for column in columns for cell in column.departures.get(index, ())]
        return causes or [texts[index] for texts in self._trace.texts.values() if index in texts]

    def of(self, row: int, stored: Stored) -> Sequence[Address]:
        """The cells from which this row's value follows, if there are any."""
        index = self._sheet.indices[row]
        is_error = isinstance(stored, ErrorValue)
        causes = self._for_everyone or [
            cell for name in self._own for cell in self._in_cell(row, name, is_error)
        ]
        has_lost_figure = self._is_blank[index] and self._has_figure[index]
        if not causes and has_lost_figure and not fits(stored, self._exact):  # as by a typed 0
            causes = self._earlier_in_row(index)
        return causes or (self._for_errors if is_error else ())
