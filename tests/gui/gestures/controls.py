"""Finds the controls that a user could use now, and uses one. Each function says what it did."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTabBar,
    QTextBrowser,
    QToolBar,
    QWidget,
)

from gui.pages.charts.chart import ChartView
from tests.gui.gestures.menus import pick_from, right_click
from tests.gui.gestures.views import use_chart, use_header, use_view

_NUMBERS = ["0", "1", "2", "7", "60", "100", "55,5", "-1"]
_TEXTS = ["", "abs", "F", "7A", "Gold", "Maths", "<b>", "rank() <= 2", "a +", "김", '"[x]{0}\\']


def _press(button, rng):
    if menu := getattr(button, "menu", lambda: None)():
        return pick_from(menu, rng)
    button.click()
    return "press"


def _choose(box, rng):
    if box.isEditable() and rng.random() < 0.3:
        return _type(box.lineEdit(), rng)
    flags = [box.model().index(row, 0).flags() for row in range(box.count())]
    rows = [row for row, flag in enumerate(flags) if flag & Qt.ItemFlag.ItemIsEnabled]
    if not rows:
        return "nothing"
    box.setCurrentIndex(row := rng.choice(rows))
    box.activated.emit(row)
    return f"choose {row}"


def _turn_to(tabs, rng):
    tabs.setCurrentIndex(number := int(rng.random() * tabs.count()))
    return f"turn to {number}"


def _count(box, rng):
    box.setValue(number := rng.randint(0, 9))
    return f"count {number}"


def _type(line, rng):
    if rng.random() < 0.1:
        return right_click(line, line.rect().center(), rng)
    text = rng.choice(rng.choice([_NUMBERS, _TEXTS]))
    if not line.isReadOnly():
        line.selectAll()
        line.insert(text)
    if rng.random() < 0.2:
        QTest.keyClick(line, Qt.Key.Key_Return)
    return f"type {text!r}"


def _write(editor, rng):
    """In place of one word, as in the text of the rules."""
    cursor, text = editor.textCursor(), rng.choice(_NUMBERS + _TEXTS)
    cursor.setPosition(rng.randint(0, len(editor.toPlainText())))
    cursor.select(QTextCursor.SelectionType.WordUnderCursor)
    if not editor.isReadOnly():
        cursor.insertText(text)
    return f"write {text!r}"


def _follow_link(browser, rng):
    for _ in range(rng.randint(1, 5)):
        browser.focusNextPrevChild(True)
    if browser.hasFocus():
        QTest.keyClick(browser, Qt.Key.Key_Return)
    return "follow a link"


_USES = (
    (QAbstractButton, 1, _press),
    (QComboBox, 2, _choose),
    (QTabBar, 2, _turn_to),
    (QSpinBox, 1, _count),
    (QLineEdit, 1, _type),
    (QPlainTextEdit, 2, _write),
    (QTextBrowser, 1, _follow_link),
    (QHeaderView, 6, use_header),
    (QAbstractItemView, 8, use_view),
    (ChartView, 8, use_chart),
)
"""Each kind of control, its weight in the draw, and how it is used. The first that fits counts."""
_KINDS = tuple(kind for kind, _, _ in _USES)


def _use_of(widget):
    return next((weight, use) for kind, weight, use in _USES if isinstance(widget, kind))


def _name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} “{widget.accessibleName() or text}”"


def _can_be_used(widget):
    """A part of a box is used through the box, and the toolbar's actions through the menus.

    The buttons inside a line of text fade by the real clock, so they would differ from run to run.
    """
    if not (isinstance(widget, _KINDS) and widget.isVisible() and widget.isEnabled()):
        return False
    if isinstance(widget, QHeaderView) and not isinstance(widget.parentWidget(), QAbstractItemView):
        return False
    return not isinstance(widget.parentWidget(), QComboBox | QSpinBox | QLineEdit | QToolBar)


def controls_in(holder):
    """Each with its name, and its weight in the draw."""
    for widget in filter(_can_be_used, holder.findChildren(QWidget)):
        is_empty = isinstance(widget, QAbstractItemView) and not widget.model().rowCount()
        yield widget, _name_of(widget), 1 if is_empty else _use_of(widget)[0]


def take_focus(widget):
    if widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
        widget.setFocus(Qt.FocusReason.MouseFocusReason)


def use(widget, rng):
    return _use_of(widget)[1](widget, rng)
