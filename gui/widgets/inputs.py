"""Inputs that dialogs and the rules form share."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy, QSpinBox

from core.base.messages import excerpt
from gui.widgets.basic import literal, tip

_MOST_OPTIONS = 200


def typed_number(text: str) -> Decimal | None:
    text = text.strip()
    if not re.fullmatch(r"-?[0-9]{1,30}([.,][0-9]{1,30})?", text):
        return None
    return Decimal(text.replace(",", "."))


def team_names(text: str | None) -> int | list[str] | None:
    """How many teams there are, or their names, split by commas."""
    names = [name.strip() for name in (text or "").split(",") if name.strip()]
    if len(names) == 1 and names[0].isdecimal():
        return int(names[0])
    return names or None


def text_edit(name: str, text: str = "") -> QLineEdit:
    edit = QLineEdit(text)
    edit.setAccessibleName(name)
    return edit


class NumberEdit(QLineEdit):
    """An exact number, with a point or a comma."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(text, alignment=Qt.AlignmentFlag.AlignRight)
        self.setAccessibleName(name)
        self.setFixedWidth(80)

    def value(self) -> Decimal | None:
        return typed_number(self.text().removesuffix("%"))


class CountBox(QSpinBox):
    """A whole number. What is typed after one click takes the place of what it showed."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would drop a digit that is typed into a word such as “none”."""
        if event.text().isdecimal() and self.text() == self.specialValueText():
            self.selectAll()
        super().keyPressEvent(event)


class NamesButton(QPushButton):
    """Some of a list of names, ticked in a menu. They stay in the order of ticking."""

    changed = Signal(list)

    def __init__(
        self, name: str, options: Sequence[str], chosen: Sequence[str], nothing: str
    ) -> None:
        super().__init__(autoDefault=False)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._nothing = nothing
        self.options = QMenu(self)
        self.setMenu(self.options)
        self.offer(options, chosen)

    def offer(self, options: Sequence[str], chosen: Sequence[str]) -> None:
        """List and tick these names in place of any others, without a signal."""
        self.names = list(chosen)
        self.options.clear()
        for option in dict.fromkeys([*options[:_MOST_OPTIONS], *chosen]):
            action = self.options.addAction(literal(excerpt(option, 40)))
            action.setCheckable(True)
            action.setChecked(option in chosen)
            action.toggled.connect(partial(self._toggle, option))
        self._show()

    def put_in_order(self, names: Sequence[str]) -> None:
        """The same names in another order, without a signal."""
        self.names = list(names)
        self._show()

    def _toggle(self, name: str, is_on: bool) -> None:
        if is_on:
            self.names = [*self.names, name]
        else:
            self.names = [ticked for ticked in self.names if ticked != name]
        self._show()
        self.changed.emit(self.names)

    def _show(self) -> None:
        self.setText(literal(excerpt(", ".join(self.names), 44) or self._nothing))
        self.setToolTip(tip(", ".join(self.names)))
