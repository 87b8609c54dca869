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
from core.base.roles import ColumnKey, Role
from core.export.cells import clipboard_text
from core.frames.frame import Frame
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.listing import ListedColumn
from gui.widgets.basic import tip
from gui.widgets.cell_text import LEFT, RIGHT
from gui.widgets.look import CAPTION, LOOK, Look
from gui.widgets.paged_model import PAGE, DataRole, Index, PagedModel

_LONG_ROSTER = 1_000_000
"""In a longer one only two entrants are looked up, as each is a search through all of it."""
_MEASURED_ROWS = 500
"""Decimal points line up by the longest number among this many rows."""
_LONGEST_WITHOUT_TOOLTIP = 30
_NUMBER = r"[-−]?\d+([.,]\d+)?"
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
        if self.result is None or self.frame is None:
            return None
        return self.result.standings.get(self.frame.name)

    @property
    def standing_name(self) -> str:
        return "" if self.frame is None else self.frame.name

    @property
    def keys(self) -> list[ColumnKey]:
        return [column.key for column in self.columns]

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
        self.result = result
        self.frame = frame
        self.columns = columns
        self.rows = rows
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
        entrant_id = self.paged("id", row, lambda first: ids.gather(self.page(first)).to_list())
        return EntrantRef(self.frame.name, entrant_id)

    def rows_of(self, entrants: Sequence[EntrantRef]) -> list[int]:
        """The first row of each of these entrants that the table has."""
        frame = self.frame
        ids = [entrant.id for entrant in entrants if entrant.standing == self.standing_name]
        if frame is None or not ids:
            return []
        if len(frame) > _LONG_ROSTER:
            first_two = map(frame.index_of, ids[:2])
            places = (self.rows.index_of(index) for index in first_two if index is not None)
            return [row for row in places if row is not None]
        indices = arrays.rows_with(frame.ids, list(filter(frame.could_have, ids)))
        rows = arrays.rows_with(self.rows, indices.to_list())
        return rows.filter(self.rows.gather(rows).is_first_distinct()).to_list()

    def cells_text(self, spans: Sequence[range], sections: Sequence[int]) -> str:
        rows = arrays.join(self.rows[span.start : span.stop] for span in spans)
        return clipboard_text([self.columns[section].text(rows) for section in sections])

    def text(self, row: int, section: int) -> str:
        make = self.columns[section].text
        return self.paged(section, row, lambda first: make(self.page(first)).to_list()) or ""

    def padding(self, row: int, section: int) -> str:
        """Zeros for the decimals that a number lacks: '00' for 1.5 in a column that has 2.315."""
        column = self.columns[section]
        if not column.is_number or column.role is Role.ROW:
            return ""
        longest = self._measured_decimals(section)
        if not longest:
            return ""
        number = re.fullmatch(_NUMBER, self.text(row, section))
        if number is None:
            return ""
        decimals = number[1] or ""
        missing = longest[len(decimals) :]
        return re.sub(r"\d", "0", missing)

    def _measured_decimals(self, section: int) -> str:
        """A column's `_longest_decimals`, which are measured once and kept until the next reset."""

        def page_of_one(_first_row: int) -> list[str]:
            return [self._longest_decimals(self.columns[section])]

        longest: str = self.paged(("decimals", section), 0, page_of_one)
        return longest

    def _longest_decimals(self, column: ListedColumn) -> str:
        """With their point, such as '.315'."""
        texts = column.text(self.rows.head(_MEASURED_ROWS)).cast(pl.String)
        decimals = texts.str.extract(f"^{_NUMBER}$").to_list()
        return max(filter(None, decimals), key=len, default="")

    def look(self, row: int, section: int) -> Look:
        assert self.result
        column = self.columns[section]
        entrant = self.ref_at(row)
        look = Look("soft" if column.role is Role.ROW or self.lookup_table(column) else "text")
        if entrant.id in self.result.withdrawn:
            look.tone = "soft"
            look.is_struck = True
            look.note = tr("Withdrawn")
        for faulty in self.result.faulty_cells:
            if faulty.standing != entrant.standing or not self._stands_for(column, faulty.column):
                continue
            index = self.rows[row]
            if faulty.mask[index]:
                look.is_faulty = True
                look.note = faulty.describe(index).local()
        return look

    def _stands_for(self, column: ListedColumn, name: str) -> bool:
        """A fault in what is no column of the roster, such as a score, also marks the No. cell."""
        assert self.result
        if column.name == name:
            return True
        return column.role is Role.ROW and name not in self.result.roster.columns

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = index.row()
        section = index.column()
        if role in (DataRole.DisplayRole, DataRole.EditRole):
            return self.text(row, section)
        if role == DataRole.TextAlignmentRole:
            return RIGHT if self.columns[section].is_number else LEFT
        if role == LOOK:
            return self.look(row, section)
        if role == DataRole.ToolTipRole:
            return self._tooltip(row, section)
        if role == DataRole.AccessibleDescriptionRole:
            return self.look(row, section).note
        return None

    def lookup_table(self, column: ListedColumn) -> str:
        """The title of the look-up table that a column comes from, or ''."""
        if self.result is None or column.role is not Role.CELL:
            return ""
        gained = self.result.roster.gained.get(column.name)
        return gained.table.title if gained else ""

    def _tooltip(self, row: int, section: int) -> str | None:
        if note := self.look(row, section).note:
            return tip(note)
        if table := self.lookup_table(self.columns[section]):
            return tip(tr("Looked up in {table}. Double-click to change it there.", table=table))
        text = self.text(row, section)
        return tip(text) if len(text) > _LONGEST_WITHOUT_TOOLTIP else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.width:
            return None
        if role == DataRole.TextAlignmentRole:
            return RIGHT if self.columns[section].is_number else LEFT
        if role in (CAPTION, DataRole.AccessibleDescriptionRole):
            return self._purpose(self.columns[section])
        return self.columns[section].title.local() if role == DataRole.DisplayRole else None

    def _purpose(self, column: ListedColumn) -> str:
        """The word under a column's title. Text with no header, under built-in rules, has none."""
        if not self.shows_purposes or column.role is not Role.CELL:
            return ""
        assert self.result and self.frame is not None
        if self.lookup_table(column):
            return tr("Looked up")
        has_header = any(table.header_line for table in self.result.project.tables)
        if self.result.rules.is_builtin and not has_header:
            return ""
        return TITLES[self.frame.purpose(column.name)].local()

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        column = self.columns[index.column()]
        is_cell = self.is_editable and column.role is Role.CELL and not self.lookup_table(column)
        return _FLAGS | Qt.ItemFlag.ItemIsEditable if is_cell else _FLAGS

    def setData(self, index: Index, value: Any, role: int = DataRole.EditRole) -> bool:
        if role != DataRole.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        name = self.columns[index.column()].name
        self.cell_edited.emit(self.id_at(index.row()), name, str(value))
        return True
