"""A look-up table's cells, for editing."""

from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from core.base.messages import tr
from core.readers.table import Table
from core.standings.result import Result
from core.values.cells import Cells
from gui.widgets.basic import tip
from gui.widgets.cell_text import LEFT, RIGHT
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import PAGE, DataRole, Index, PagedModel

_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_NUMBER = r"^[-−]?\d+([.,]\d+)?%?$"


def _faulty_cells(result: Result, table: Table) -> dict[tuple[int, Cells], str]:
    """What is wrong with each, by its row and its column."""
    notes = {}
    for faulty in result.faulty_cells:
        gained = result.roster.gained.get(faulty.column)
        if not gained or gained.table is not table or faulty.standing != result.roster.name:
            continue
        is_in_table = faulty.mask & gained.rows.is_not_null()
        for index in result.roster.rows_to_report(faulty.column, is_in_table)[:PAGE]:
            notes[gained.rows[index], gained.cells] = faulty.describe(index).local()
    return notes


class LookupModel(PagedModel):
    """The first column has each row's line in the file."""

    cell_edited = Signal(object, str, str)
    """The ids of a row and of a column, and the new text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self._faults: dict[tuple[int, Cells], str] = {}
        self._are_numbers: list[bool] = []

    def show(self, result: Result, table: Table) -> None:
        self.beginResetModel()
        self.table = table
        self._faults = _faulty_cells(result, table)
        starts = (cells.text().head(PAGE).drop_nulls() for cells in table.columns)
        self._are_numbers = [True, *(start.str.contains(_NUMBER).all() for start in starts)]
        self.resize(len(table), 1 + len(table.columns))
        self.endResetModel()

    def _text(self, row: int, section: int) -> str:
        assert self.table is not None
        value = (self.table.columns[section - 1].values if section else self.table.lines)[row]
        return "" if value is None else str(value)

    def _look(self, row: int, section: int) -> Look:
        assert self.table is not None
        if not section:
            return Look("soft")
        note = self._faults.get((row, self.table.columns[section - 1]), "")
        return Look(is_faulty=bool(note), note=note)

    def _alignment(self, section: int) -> Qt.AlignmentFlag:
        return RIGHT if self._are_numbers[section] else LEFT

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (DataRole.DisplayRole, DataRole.EditRole):
            return self._text(index.row(), index.column())
        if role == DataRole.TextAlignmentRole:
            return self._alignment(index.column())
        if role == DataRole.ToolTipRole:
            return tip(self._look(index.row(), index.column()).note)
        return self._look(index.row(), index.column()) if role == LOOK else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.width:
            return None
        assert self.table is not None
        if role == DataRole.TextAlignmentRole:
            return self._alignment(section)
        return [tr("Line"), *self.table.headers][section] if role == DataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _FLAGS | Qt.ItemFlag.ItemIsEditable if index.column() else _FLAGS

    def setData(self, index: Index, value: Any, role: int = DataRole.EditRole) -> bool:
        if role != DataRole.EditRole or not index.column():
            return False
        assert self.table is not None
        column = self.table.columns[index.column() - 1]
        self.cell_edited.emit(self.table.ids[index.row()], column.id, str(value))
        return True
