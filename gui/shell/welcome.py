"""The page shown while nothing is open."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QListWidget, QListWidgetItem, QScrollArea

from core.base.messages import tr
from gui.commands.opening import WORKBOOK_SAMPLE, Opening
from gui.platform import settings
from gui.widgets.basic import button, column, heading, holding, label, row, tip
from gui.widgets.gallery_list import NAME, gallery_list
from gui.widgets.theme import app_icon

_SHOWN_SAMPLES = 12
_WORKBOOK_ROW = 2
"""Under the first heading and its simplest sample."""
_PATH = Qt.ItemDataRole.UserRole


def _card(title: str, items: QListWidget, note: str) -> QFrame:
    items.setAccessibleName(title)
    items.setFrameShape(QFrame.Shape.NoFrame)
    items.setSpacing(3)
    items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    items.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
    footer = label(note, "soft", wraps=True)
    card = QFrame()
    card.setProperty("tone", "card")
    card.setLayout(column(heading(title), items, footer, margin=14))
    card.setFixedWidth(370)
    return card


def _recent_list() -> QListWidget:
    recent = QListWidget()
    for name in settings.recent_files():
        path = Path(name)
        item = QListWidgetItem(f"{path.name}  —  {path.parent.name}", recent)
        item.setData(_PATH, name)
        item.setToolTip(tip(name))
    return recent


def _sample_list() -> QListWidget:
    """A sample for each built-in rule, and a workbook that brings its own."""
    samples = gallery_list()
    workbook = QListWidgetItem(tr("A workbook with its own formulas"))
    workbook.setData(NAME, WORKBOOK_SAMPLE)
    workbook.setToolTip(tip(tr("Take over a gradebook's formulas, and see what they get wrong.")))
    samples.insertItem(_WORKBOOK_ROW, workbook)
    return samples


def _open_sample(opening: Opening, name: str | None) -> None:
    """Qt tells of a click on a heading too, which has no name."""
    if name == WORKBOOK_SAMPLE:
        opening.open_workbook_sample()
    elif name:
        opening.open_sample(name)


def _brand() -> QLayout:
    logo = QLabel()
    logo.setPixmap(app_icon().pixmap(64, 64))
    motto = label(tr("Ranks candidates and selects teams, exactly."), "soft")
    words = column(heading("Cutline", 2.2), motto, spacing=0)
    return row(logo, words, None, spacing=16)


class Welcome(QScrollArea):
    """Recent files, samples, and the ways to start."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.samples = _sample_list()
        self.recent = _recent_list()
        for signal in (self.samples.itemClicked, self.samples.itemActivated):
            signal.connect(lambda item: _open_sample(opening, item.data(NAME)))
        for signal in (self.recent.itemClicked, self.recent.itemActivated):
            signal.connect(lambda item: opening.open_files([item.data(_PATH)]))
        starts = [
            button(tr("Open a file…"), opening.ask_open, "main", "open"),
            button(tr("Paste cells"), opening.paste_roster, picture="paste"),
            button(tr("Start an empty roster"), opening.open_empty, picture="plus"),
        ]
        for start in starts:
            start.setMinimumHeight(36)
        hint = label(
            tr("Or drop a file here: text, CSV, XLSX, XLS, ODS or a Cutline project."), "soft"
        )
        page = column(None, _brand(), row(*starts, None), hint, self._cards(), None, spacing=16)
        self.setWidget(holding(row(None, page, None, margin=16)))
        self.setFocusProxy(starts[0])

    def _cards(self) -> QLayout:
        no_recent = "" if self.recent.count() else tr("The files you open will be listed here.")
        recent = _card(tr("Recent files"), self.recent, no_recent)
        samples = _card(tr("Try a sample"), self.samples, tr("All names and marks are made up."))
        row_height = self.samples.sizeHintForRow(0) + 2 * self.samples.spacing()
        self.samples.setMinimumHeight(_SHOWN_SAMPLES * row_height + 8)
        return row(recent, samples, spacing=16)
