"""The table of every score in a group, in which gaps can be seen."""

from functools import partial
from typing import Any

import polars as pl
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFont, QFontMetrics

from core.base.messages import tr
from core.explain.distribution import Distribution
from core.explain.score_table import ScoreTable, share_text
from gui.widgets.cell_text import LEFT, PAD, RIGHT
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import PAGE, DataRole, Index, PagedModel

_VALUE, _COUNT, _REACHING, _SHARE, _LINE = range(5)


class ScoreTableModel(PagedModel):
    """A row for each step of a `ScoreTable`. A rule is drawn under a row at which a band ends."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._shown: tuple[ScoreTable, Distribution] | None = None
        self._ends: dict[int, list[str]] = {}
        """The names of the bands that end at a row."""
        self._titles = [tr("Score"), tr("Have"), tr("Reach"), tr("Share"), tr("Band")]
        self._tips = {
            _COUNT: tr("How many have this score"),
            _REACHING: tr("How many have this score or a better one"),
            _SHARE: tr("Their share of those who are ranked"),
        }

    def show(self, table: ScoreTable, histogram: Distribution) -> None:
        self.beginResetModel()
        self._shown = (table, histogram)
        has_lines = histogram.lines and histogram.lines.lines
        self.resize(len(table), _LINE + 1 if has_lines else _LINE)
        self.endResetModel()

    def mark_lines(self, histogram: Distribution) -> None:
        self._ends = {}
        if lines := histogram.lines:
            for line in lines.lines:
                if line.reach:
                    row = lines.table.last_step_of(line.reach)
                    self._ends.setdefault(row, []).append(line.band.name)
        self.dataChanged.emit(self.index(0, 0), self.index(self.height - 1, self.width - 1))

    def _widest_texts(self, column: int) -> list[str]:
        """Of the scores, only the first page, the last and those at a line are looked at."""
        assert self._shown
        table, _ = self._shown
        if column == _VALUE:
            rows = range(self.height)
            looked_at = (*rows[:PAGE], *rows[-1:], *self._ends)
            return [self.data(self.index(row, column)) for row in looked_at]
        if column == _SHARE:
            return ["88.8%"]
        if column == _LINE:
            return [", ".join(names) for names in self._ends.values()]
        counts = table.counts if column == _COUNT else table.reaching
        return ["8" * len(str(counts.max()))]

    def needed_width(self, column: int, usual: QFont) -> int:
        """In bold, as a line's row is. It leaves no room for a menu, as there is none."""
        font = QFont(usual)
        font.setBold(True)
        texts = [self._titles[column], *self._widest_texts(column)]
        return max(map(QFontMetrics(font).horizontalAdvance, texts)) + 2 * PAD + 2

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if role == DataRole.TextAlignmentRole:
            return LEFT if section == _LINE else RIGHT
        if role == DataRole.ToolTipRole:
            return self._tips.get(section)
        is_title = role == DataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None

    def _page(self, column: int, first: int) -> list[str]:
        assert self._shown
        table, histogram = self._shown
        steps = pl.int_range(first, min(first + PAGE, self.height), dtype=pl.UInt32, eager=True)
        if column == _VALUE:
            return histogram.texts(table.values.gather(steps)).to_list()
        if column == _SHARE:
            return [share_text(count, table.entrants) for count in table.reaching.gather(steps)]
        counts = table.counts if column == _COUNT else table.reaching
        return list(map(str, counts.gather(steps)))

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        row = index.row()
        column = index.column()
        if role == LOOK:
            return Look(is_bold=row in self._ends, is_cut=row in self._ends)
        if role == DataRole.TextAlignmentRole:
            return LEFT if column == _LINE else RIGHT
        if role != DataRole.DisplayRole or not index.isValid():
            return None
        if column == _LINE:
            return ", ".join(self._ends.get(row, []))
        return self.paged(column, row, partial(self._page, column))
