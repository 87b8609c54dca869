"""A table model for rows of plain text."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt

from core.base.messages import Message
from gui.widgets.basic import tip
from gui.widgets.cell_text import LEFT, RIGHT
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import PAGE, DataRole, Index, PagedModel

Fetch = Callable[[int, int], Sequence[Sequence[str]]]
"""Gives the rows from a start, up to a count."""


class TextModel(PagedModel):
    """Rows of text that are made a page at a time."""

    def __init__(
        self, parent: QObject, titles: Sequence[Message], figures: Collection[int]
    ) -> None:
        """`figures` has the positions of the columns that are set to the right."""
        super().__init__(parent)
        self.titles = [title.local() for title in titles]
        self._figures = figures
        self.fetch: Fetch = lambda start, count: []

    def show(self, height: int, fetch: Fetch) -> None:
        self.beginResetModel()
        self.fetch = fetch
        self.resize(height, len(self.titles) if height else 0)
        self.endResetModel()

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        """For rows that are all made already."""
        self.show(len(rows), lambda start, count: rows[start : start + count])

    def clear(self) -> None:
        self.show_rows([])

    def texts(self, row: int) -> Sequence[str]:
        texts: Sequence[str] = self.paged("rows", row, lambda first: [*self.fetch(first, PAGE)])
        return texts

    def look(self, row: int, section: int) -> Look:
        return Look()

    def has_tip(self, section: int) -> bool:
        """Whether its texts may be cut short, and so are given in full in a tooltip."""
        return section not in self._figures

    def _alignment(self, section: int) -> Qt.AlignmentFlag:
        return RIGHT if section in self._figures else LEFT

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == DataRole.DisplayRole:
            return self.texts(index.row())[index.column()]
        if role == DataRole.ToolTipRole and self.has_tip(index.column()):
            return tip(self.texts(index.row())[index.column()])
        if role == DataRole.TextAlignmentRole:
            return self._alignment(index.column())
        return self.look(index.row(), index.column()) if role == LOOK else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == DataRole.TextAlignmentRole:
            return self._alignment(section)
        return self.titles[section] if role == DataRole.DisplayRole else None
