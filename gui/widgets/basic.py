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
"""A part of a layout. None is a gap that stretches."""
_LONGEST_OPTION = 49


def label(text: str = "", tone: str = "", *, wraps: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    widget.setProperty("tone", tone)
    return widget


def heading(text: str, scale: float = 1.1) -> QLabel:
    widget = label(text)
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setWeight(QFont.Weight.DemiBold)
    widget.setFont(font)
    return widget


def set_tone(widget: QWidget, tone: str) -> None:
    """Qt applies the style of a changed property only when the widget is polished again."""
    widget.setProperty("tone", tone)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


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
    widget = QPushButton(text, autoDefault=False)
    widget.setProperty("tone", tone)
    if picture:
        widget.setIcon(icon(picture, "on_accent" if tone == "main" else "text"))
    widget.clicked.connect(lambda: pressed())
    return widget


def tool(picture: str, name: str, pressed: Callable[[], object]) -> QToolButton:
    widget = QToolButton(autoRaise=True)
    widget.setIcon(icon(picture))
    widget.setAccessibleName(name)
    widget.setToolTip(tip(name))
    widget.clicked.connect(lambda: pressed())
    return widget


def choice(
    name: str, options: Iterable[tuple[str, object]] = (), chosen: object = None
) -> QComboBox:
    widget = QComboBox()
    widget.setAccessibleName(name)
    offer(widget, options, chosen)
    return widget


def offer(box: QComboBox, options: Iterable[tuple[str, object]], chosen: object = None) -> None:
    """Replace a box's options without a signal, keeping the choice if it is still there."""
    if chosen is None:
        chosen = box.currentData()
    box.blockSignals(True)
    box.clear()
    for text, value in options:
        is_too_long = len(text) > _LONGEST_OPTION
        box.addItem(text[: _LONGEST_OPTION - 1] + "…" if is_too_long else text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.blockSignals(False)


def _fill(layout: QBoxLayout, items: Iterable[Item], margin: int, spacing: int) -> None:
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
    layout = QHBoxLayout()
    _fill(layout, items, margin, spacing)
    return layout


def column(*items: Item, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, margin, spacing)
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
    """Empty a layout. Its widgets are deleted later, as one of them may be the caller."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def move_current(items: QListWidget, step: int) -> None:
    """Move the current item up or down, unless it is at that end already."""
    position = items.currentRow()
    if 0 <= position + step < items.count():
        items.insertItem(position + step, items.takeItem(position))
        items.setCurrentRow(position + step)
