"""Labels, buttons and layouts as Cutline uses them. Users' text in them stays text."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gui.widgets.theme import icon

Item = QWidget | QLayout | None
"""None is stretch."""


def label(text: str = "", tone: str = "", *, wraps: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    made.setProperty("tone", tone)
    return made


def heading(text: str, scale: float = 1.1) -> QLabel:
    made = label(text)
    font = made.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setWeight(QFont.Weight.DemiBold)
    made.setFont(font)
    return made


def fixed_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(QFont().pointSizeF())
    return font


def tip(text: str) -> str:
    """A tooltip that shows the text as typed; Qt would take it for HTML."""
    return f'<p style="white-space:pre-wrap">{escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """For a menu or a button, where & marks a shortcut."""
    return text.replace("&", "&&")


def button(
    text: str, pressed: Callable[[], object], tone: str = "", picture: str = ""
) -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.setProperty("tone", tone)
    if picture:
        made.setIcon(icon(picture, "on_accent" if tone == "main" else "text"))
    made.clicked.connect(lambda: pressed())
    return made


def tool(picture: str, name: str, pressed: Callable[[], object]) -> QToolButton:
    made = QToolButton(autoRaise=True)
    made.setIcon(icon(picture))
    made.setAccessibleName(name)
    made.setToolTip(tip(name))
    made.clicked.connect(lambda: pressed())
    return made


def choice(
    name: str, options: Iterable[tuple[str, object]] = (), chosen: object = None
) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    offer(made, options, chosen)
    return made


def offer(box: QComboBox, options: Iterable[tuple[str, object]], chosen: object = None) -> None:
    """Replace a box's options without a signal, keeping the choice if it is still there."""
    chosen = box.currentData() if chosen is None else chosen
    box.blockSignals(True)
    box.clear()
    for text, value in options:
        box.addItem(text if len(text) < 50 else text[:48] + "…", value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.blockSignals(False)


def _filled(layout: QBoxLayout, items: Iterable[Item], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)


def row(*items: Item, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    _filled(layout := QHBoxLayout(), items, margin, spacing)
    return layout


def column(*items: Item, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    _filled(layout := QVBoxLayout(), items, margin, spacing)
    return layout


def holding(layout: QLayout) -> QWidget:
    """A filled layout needs its widget at once: PySide can crash on freeing one that has none."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(widget: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def move_current(items: QListWidget, step: int) -> None:
    """Move the current item up or down, unless it is at that end already."""
    at = items.currentRow()
    if 0 <= at + step < items.count():
        items.insertItem(at + step, items.takeItem(at))
        items.setCurrentRow(at + step)
