"""The exact text, line by line, however long it is."""

from typing import Any

import polars as pl
from PySide6.QtCore import QObject

from core.export.text import TextLines
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import PAGE, DataRole, Index, PagedModel


class LinesModel(PagedModel):
    """One row for each line of the text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: TextLines | None = None

    def show(self, lines: TextLines | None) -> None:
        self.beginResetModel()
        self.lines = lines
        self.resize(lines.count if lines else 0, 1)
        self.endResetModel()

    def _page(self, first: int) -> list[str]:
        assert self.lines
        numbers = pl.int_range(first, min(first + PAGE, self.height), dtype=pl.UInt32, eager=True)
        return self.lines.numbered(numbers).str.head(5_000).to_list()

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if role == DataRole.DisplayRole and index.isValid():
            return self.paged("text", index.row(), self._page)
        return Look(is_in_columns=True) if role == LOOK else None
