"""Keeps a table's selection and the session's in step.

A table selects cells by position, and the session selects entrants by id. So whenever rows move,
or another tab selects someone, the cells are looked up again from the entrants.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

import polars as pl
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QObject

from core.base.entrants import EntrantRef
from core.base.roles import Role
from gui.pages.listed.model import CandidatesModel
from gui.state.session import Session
from gui.widgets.table import TableView

_MOST_FOLLOWED = 200
"""The session hears of this many selected rows. More would slow every change of the table."""
_Select = QItemSelectionModel.SelectionFlag


class _Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @property
    def sections(self) -> range:
        return range(self.left, self.right + 1)


@dataclass(frozen=True)
class Selected:
    """What was selected before the model changed."""

    rows: pl.Series
    """All of the model's."""
    areas: list[_Area]
    current_row: int
    current_section: int
    sections: dict[EntrantRef, list[range]]
    """The selected columns of each entrant that is followed."""


class SharedSelection(QObject):
    """The selection of one table."""

    def __init__(self, table: TableView, model: CandidatesModel, session: Session) -> None:
        super().__init__(table)
        self._table = table
        self._model = model
        self._session = session
        self._is_quiet = False
        self.wanted_column: str | None = None
        """The column to go to once the table has the selected entrant, or '' for the first."""
        table.selectionModel().selectionChanged.connect(self._announce)

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """What happens to the selection in this block is not the user's doing, so is not shared."""
        self._is_quiet = True
        try:
            yield
        finally:
            self._is_quiet = False

    def _announce(self) -> None:
        if not self._is_quiet:
            self._session.select(self._entrants())

    def _followed_rows(self) -> list[int]:
        spans, _ = self._table.selected_spans()
        return list(islice(chain.from_iterable(spans), _MOST_FOLLOWED))

    def _entrants(self) -> list[EntrantRef]:
        return list(dict.fromkeys(map(self._model.ref_at, self._followed_rows())))

    def note(self) -> Selected:
        areas = [
            _Area(area.top(), area.left(), area.bottom(), area.right())
            for area in self._table.selected_areas()
        ]
        sections = {}
        for row in self._followed_rows():
            in_row = [area for area in areas if area.top <= row <= area.bottom]
            sections[self._model.ref_at(row)] = [area.sections for area in in_row]
        current = self._table.currentIndex()
        return Selected(self._model.rows, areas, current.row(), current.column(), sections)

    def restore(self, before: Selected, has_same_columns: bool) -> None:
        """Select again what was selected, wherever it is now."""
        if not has_same_columns:
            self._select_entrants(before.current_section, {}, scroll=False)
        elif self._is_undisturbed(before):
            current = self._model.index(before.current_row, before.current_section)
            self._select(before.areas, current, scroll=False)
        else:
            self._select_entrants(before.current_section, before.sections, scroll=False)

    def _is_undisturbed(self, before: Selected) -> bool:
        """Whether the same entrants are wanted, and still stand in the same areas."""
        entrants = list(before.sections)
        if entrants != self._session.selection or self.wanted_column is not None:
            return False
        rows = self._model.rows
        if len(rows) != len(before.rows) or not before.areas:
            return False
        for area in before.areas:
            span = slice(area.top, area.bottom + 1)
            if not rows[span].equals(before.rows[span]):
                return False
        return self._model.ref_at(min(before.areas).top) == entrants[0]

    def catch_up(self) -> None:
        """Show what was selected in another tab meanwhile."""
        if self._entrants() != self._session.selection:
            self.scroll_to_entrants(self._table.currentIndex().column())

    def scroll_to_entrants(self, section: int) -> None:
        self._select_entrants(section, {}, scroll=True)

    def _section_of(self, name: str) -> int:
        """Where a roster column is shown. If it is not, the first that is stands in for it."""
        sections = {}
        for section, column in enumerate(self._model.columns):
            if column.role is Role.CELL:
                sections[column.name] = section
        return sections.get(name, min(sections.values(), default=0))

    def _select_entrants(
        self, section: int, sections: Mapping[EntrantRef, list[range]], *, scroll: bool
    ) -> None:
        """Select the session's entrants: in their own `sections`, or else in `section`.

        It is never widened to whole rows, as the next Del would then clear them.
        """
        model = self._model
        rows = model.rows_of(self._session.selection)
        if rows and self.wanted_column is not None:
            section = self._section_of(self.wanted_column)
            sections = {}
            scroll = True
            self.wanted_column = None
        section = max(0, min(section, model.width - 1))
        areas = []
        for row in rows:
            for span in sections.get(model.ref_at(row)) or [range(section, section + 1)]:
                areas.append(_Area(row, span.start, row, span.stop - 1))
        current = model.index(rows[0], section) if rows else QModelIndex()
        self._select(areas, current, scroll=scroll)

    def _select(self, areas: list[_Area], current: QModelIndex, *, scroll: bool) -> None:
        selection = QItemSelection()
        for top, left, bottom, right in areas:
            selection.select(self._model.index(top, left), self._model.index(bottom, right))
        with self.quietly():
            self._table.setAutoScroll(scroll)
            if current.isValid():
                self._table.selectionModel().setCurrentIndex(current, _Select.NoUpdate)
            self._table.selectionModel().select(selection, _Select.ClearAndSelect)
            self._table.setAutoScroll(True)
