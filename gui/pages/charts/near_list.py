"""Lists each cut with how many it takes in, and who stands just on either side of it."""

import polars as pl
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.base.messages import tr
from core.explain.distribution import Cut, Distribution
from core.explain.nouns import part_of
from core.explain.score_table import share_text
from core.export.charts.svg import cut_label
from core.standings.standing import Standing
from gui.widgets.basic import tip

_INDEX = Qt.ItemDataRole.UserRole


class NearList(QListWidget):
    """A click on a name picks that entrant."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._titles: dict[int | None, QListWidgetItem] = {}
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.setAccessibleName(tr("Close to each cut"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def fill(self, standing: Standing, histogram: Distribution) -> None:
        position = self.verticalScrollBar().value()
        self.clear()
        self._titles = {}
        for cut in histogram.cuts:
            self._add_title(standing, cut, histogram)
            self._add_entrants(standing, cut, histogram)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)

    def bring_up(self, band: int) -> None:
        """Scroll to a band's line."""
        self.scrollToItem(self._titles[band], QListWidget.ScrollHint.PositionAtTop)

    def _add_title(self, standing: Standing, cut: Cut, histogram: Distribution) -> None:
        text = cut_label(cut, histogram)
        if cut.band is not None:
            entrants = len(histogram.listed)
            share = share_text(cut.count, entrants)
            part = part_of(standing.noun, cut.count, entrants).local()
            text = f"{text}\n{part} ({share})"
        title = QListWidgetItem(text, self)
        font = title.font()
        font.setBold(True)
        title.setFont(font)
        title.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self._titles[cut.band] = title

    def _add_entrants(self, standing: Standing, cut: Cut, histogram: Distribution) -> None:
        rows = pl.Series(cut.inside + cut.outside, dtype=pl.UInt32)
        if not len(rows):
            return
        values = histogram.texts(histogram.measure.values(standing).gather(rows))
        for index, value, rank in zip(rows, values, standing.rank_text(rows), strict=True):
            mark = "✓" if index in cut.inside else "✗"
            who = tr("{who} (rank {rank})", who=standing.frame.label(index), rank=rank)
            item = QListWidgetItem(f"  {mark}  {value or tr('blank')}  {who}", self)
            item.setToolTip(tip(who))
            item.setData(_INDEX, index)

    def _choose(self, item: QListWidgetItem) -> None:
        index = item.data(_INDEX)
        if index is not None:  # else it is the title of a cut
            self.chosen.emit(index)
