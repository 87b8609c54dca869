"""Candidates in rows: the base of the Candidates, Ranking and Teams tables."""

import re
from collections.abc import Sequence
from typing import Any

import polars as pl
from PySide6.QtCore import QObject, Qt, Signal

from core.base import arrays
from core.base.entrants import EntrantRef
from core.base.messages import tr
from core.base.purposes import TITLES
from core.base.roles import Role
from core.export.cells import clipboard_text
from core.frames.frame import Frame
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.listing import ListedColumn
from gui.widgets.basic import tip
from gui.widgets.look import CAPTION, LOOK, Look
from gui.widgets.paged_model import PAGE, DataRole, Index, PagedModel

_LONG_ROSTER = 1_000_000
_MEASURED_ROWS = 500
_NUMBER = r"[-−]?\d+([.,]\d+)?"
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class CandidatesModel(PagedModel):
    """Some listed columns of some entrants."""

    cell_edited = Signal(object, str, str)
    """A candidate's id, a roster column, and the new text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.result: Result | None = None
        self.frame: Frame | None = None
        self.columns: list[ListedColumn] = []
        self.rows = pl.Series(dtype=pl.UInt32)
        """The index in the roster of each row's candidate."""
        self.is_editable = True
        self.shows_purposes = False

    @property
    def standing(self) -> Standing | None:
        return (
            self.result.standings.get(self.frame.name)
            if self.result and self.frame is not None
            else None
        )

    def clear(self) -> None:
        self.show(None, None, [], arrays.indices(0))

    def show(
        self,
        result: Result | None,
        frame: Frame | None,
        columns: list[ListedColumn],
        rows: pl.Series,
    ) -> None:
        self.beginResetModel()
        self.result, self.frame, self.columns, self.rows = result, frame, columns, rows
        self.resize(len(rows), len(columns))
        self.endResetModel()

    def page(self, first: int) -> pl.Series:
        return self.rows.slice(first, PAGE)

    def id_at(self, row: int) -> int:
        """For a table of the roster's own candidates."""
        return int(self.ref_at(row).id)

    def ref_at(self, row: int) -> EntrantRef:
        assert self.frame is not None
        ids = self.frame.ids
        found = self.paged("id", row, lambda first: ids.gather(self.page(first)).to_list())
        return EntrantRef(self.frame.name, found)

    def rows_of(self, entrants: Sequence[EntrantRef]) -> list[int]:
        """The first row of each of these entrants that the table has."""
        frame = self.frame
        if frame is None or not (ids := [e.id for e in entrants if e.standing == frame.name]):
            return []
        if len(frame) > _LONG_ROSTER:  # each is a search through the whole of it
            found = (frame.index_of(one) for one in ids[:2])
            places = (self.rows.index_of(index) for index in found if index is not None)
            return [row for row in places if row is not None]
        indices = arrays.rows_with(frame.ids, ids)
        rows = arrays.rows_with(self.rows, indices.to_list())
        return rows.filter(self.rows.gather(rows).is_first_distinct()).to_list()

    def cells_text(self, spans: Sequence[range], numbers: Sequence[int]) -> str:
        rows = arrays.join(self.rows[span.start : span.stop] for span in spans)
        return clipboard_text([self.columns[at].text(rows) for at in numbers])

    def text(self, row: int, at: int) -> str:
        make = self.columns[at].text
        return self.paged(at, row, lambda first: make(self.page(first)).to_list()) or ""

    def padding(self, row: int, at: int) -> str:
        if not self.columns[at].is_number or self.columns[at].role is Role.ROW:
            return ""

        def longest(_: int) -> list[str]:
            text = self.columns[at].text(self.rows.head(_MEASURED_ROWS)).cast(pl.String)
            decimals = text.str.extract(f"^{_NUMBER}$").to_list()
            return [max(filter(None, decimals), key=len, default="")]

        most = self.paged(("decimals", at), 0, longest)
        found = re.fullmatch(_NUMBER, self.text(row, at)) if most else None
        return re.sub(r"\d", "0", most[len(found[1] or "") :]) if found else ""

    def look(self, row: int, at: int) -> Look:
        assert self.result
        column, look = self.columns[at], Look()
        look.tone = "soft" if column.role is Role.ROW else "text"
        ref = self.ref_at(row)
        if ref.id in self.result.withdrawn:
            look.tone, look.is_struck, look.note = "soft", True, tr("Withdrawn")
        for marks in self.result.faulty_cells:
            is_here = marks.column == column.name or (
                column.role is Role.ROW and marks.column not in self.result.roster.columns
            )
            if is_here and marks.standing == ref.standing and marks.mask[index := self.rows[row]]:
                look.is_faulty, look.note = True, marks.describe(index).local()
        return look

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, at = index.row(), index.column()
        if role in (DataRole.DisplayRole, DataRole.EditRole):
            return self.text(row, at)
        if role == DataRole.TextAlignmentRole:
            return _RIGHT if self.columns[at].is_number else _LEFT
        if role == LOOK:
            return self.look(row, at)
        if role == DataRole.ToolTipRole:
            text = self.text(row, at)
            return tip(self.look(row, at).note or (text if len(text) > 30 else "")) or None
        if role == DataRole.AccessibleDescriptionRole:
            return self.look(row, at).note
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.width:
            return None
        if role == DataRole.TextAlignmentRole:
            return _RIGHT if self.columns[section].is_number else _LEFT
        if role in (CAPTION, DataRole.AccessibleDescriptionRole):
            return self._purpose(self.columns[section])
        return self.columns[section].title.local() if role == DataRole.DisplayRole else None

    def _purpose(self, column: ListedColumn) -> str:
        """The columns of counted text are what its built-in rules say, and need no word."""
        if not self.shows_purposes or column.role is not Role.CELL:
            return ""
        assert self.result and self.frame is not None
        has_header = any(table.header_line for table in self.result.project.tables)
        if self.result.rules.is_builtin and not has_header:
            return ""
        return TITLES[self.frame.purpose(column.name)].local()

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        is_cell = self.is_editable and self.columns[index.column()].role is Role.CELL
        return _FLAGS | Qt.ItemFlag.ItemIsEditable if is_cell else _FLAGS

    def setData(self, index: Index, value: Any, role: int = DataRole.EditRole) -> bool:
        if role != DataRole.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        self.cell_edited.emit(
            self.id_at(index.row()), self.columns[index.column()].name, str(value)
        )
        return True
