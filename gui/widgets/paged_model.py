"""A table model whose cells are made a page at a time, when first shown."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex
DataRole = Qt.ItemDataRole
ROOT = QModelIndex()
PAGE = 64
"""Rows. A larger page means fewer calls of Polars, and more cells made that are never seen."""
_MOST_PAGES = 2_000
"""Beyond this many, all are forgotten, so that a long scroll does not fill the memory."""


class PagedModel(QAbstractTableModel):
    """Keeps the pages that were made until it is reset."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.height = 0
        self.width = 0
        self._pages: dict[Hashable, list[Any]] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.height

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.width

    def resize(self, height: int, width: int) -> None:
        """Call between `beginResetModel` and `endResetModel`."""
        self.height = height
        self.width = width
        self._pages = {}

    def padding(self, row: int, section: int) -> str:
        """Unseen figures after a number, which line its point up with the others'."""
        return ""

    def paged(self, what: Hashable, row: int, make: Callable[[int], list[Any]]) -> Any:
        """One row's item of `what`, such as a column's texts.

        If that page is not kept yet, `make` is called with its first row, to give its items.
        """
        key = (what, row // PAGE)
        if key not in self._pages:
            if len(self._pages) > _MOST_PAGES:
                self._pages.clear()
            self._pages[key] = make(row - row % PAGE)
        return self._pages[key][row % PAGE]
