"""Inputs that dialogs and the rules form share."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy

from core.base.messages import excerpt
from gui.widgets.basic import literal, tip


def typed_number(text: str) -> Decimal | None:
    found = re.fullmatch(r"(-?[0-9]{1,30}([.,][0-9]{1,30})?)", text.strip())
    return Decimal(found[1].replace(",", ".")) if found else None


def team_names(text: str | None) -> int | list[str] | None:
    """How many teams there are, or their names, split by commas."""
    names = [name.strip() for name in (text or "").split(",") if name.strip()]
    return int(names[0]) if len(names) == 1 and names[0].isdecimal() else names or None


def text_edit(name: str, text: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    return made


class NumberEdit(QLineEdit):
    """An exact number, with a point or a comma."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(text, alignment=Qt.AlignmentFlag.AlignRight)
        self.setAccessibleName(name)
        self.setFixedWidth(80)

    def value(self) -> Decimal | None:
        return typed_number(self.text().removesuffix("%"))


class NamesButton(QPushButton):
    """Some of a list of names, ticked in a menu. They stay in the order of ticking."""

    changed = Signal(list)

    def __init__(
        self, name: str, options: Sequence[str], chosen: Sequence[str], nothing: str
    ) -> None:
        super().__init__(autoDefault=False)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.names, self._nothing = list(chosen), nothing
        self.options = QMenu(self)
        for one in dict.fromkeys([*options[:200], *chosen]):
            action = self.options.addAction(literal(excerpt(one, 40)))
            action.setCheckable(True)
            action.setChecked(one in chosen)
            action.toggled.connect(partial(self._toggle, one))
        self.setMenu(self.options)
        self._show()

    def _toggle(self, name: str, is_on: bool) -> None:
        self.names = [*self.names, name] if is_on else [n for n in self.names if n != name]
        self._show()
        self.changed.emit(self.names)

    def _show(self) -> None:
        self.setText(literal(excerpt(", ".join(self.names), 44) or self._nothing))
        self.setToolTip(tip(", ".join(self.names)))
