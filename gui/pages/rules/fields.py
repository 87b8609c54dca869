"""The inputs of the rules form. Each shows one value of the TOML and writes it back."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QSizePolicy, QSpinBox

from core.base.names import fold
from gui.widgets.basic import offer
from gui.widgets.inputs import typed_number

Write = Callable[[Any], None]
"""Takes the new value, or None to remove the key."""
_WORD = re.compile(r"\[[^\]]*$|[^\W\d]\w*$")
_BOUNDS = ("<=", ">=")
_FINISHING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)


class TextField(QLineEdit):
    """A line of text."""

    def __init__(
        self, name: str, value: object, write: Write, hint: str = "", width: int = 0
    ) -> None:
        super().__init__("" if value is None else str(value), placeholderText=hint)
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.setMinimumWidth(width or 110)
        if width:
            self.setMaximumWidth(width)
        self.textEdited.connect(lambda text: write(text.strip() or None))


class FormulaField(TextField):
    """Completes the name under the cursor."""

    def __init__(
        self, name: str, value: object, write: Write, words: Callable[[], list[str]], hint: str = ""
    ) -> None:
        super().__init__(name, value, write, hint)
        self._words = words
        self._offered = QStringListModel(self)
        self.suggestions = QCompleter(self._offered, self)
        self.suggestions.setWidget(self)
        self.suggestions.activated.connect(self._complete)
        self.textEdited.connect(self._suggest)

    def _typed(self) -> str:
        before = self.text()[: self.cursorPosition()]
        found = None if before.count("'") % 2 else _WORD.search(before)
        return found[0] if found else ""

    def _suggest(self) -> None:
        typed, popup = fold(self._typed().lstrip("[")), self.suggestions.popup()
        words = [
            word
            for word in self._words()
            if self._typed() and fold(word.lstrip("[")).startswith(typed)
        ]
        self._offered.setStringList(words[:50])
        if words and words != [self._typed()] and self.hasFocus():
            self.suggestions.complete()
            if popup:  # after =, a word is more often a value than the start of a name
                before = self.text()[: self.cursorPosition() - len(self._typed())].rstrip()
                first = -1 if before.endswith(("=", "<>")) and before[-2:] not in _BOUNDS else 0
                popup.setCurrentIndex(self.suggestions.completionModel().index(first, 0))
        elif popup:
            popup.hide()

    def _complete(self, word: str) -> None:
        self.cursorBackward(True, len(self._typed()))
        self.insert(word)

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Tab takes the name that is marked, if one is."""
        popup = self.suggestions.popup()
        if popup and popup.isVisible() and popup.currentIndex().isValid():
            return False
        if popup:
            popup.hide()
        return super().focusNextPrevChild(is_forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.suggestions.popup()
        if popup and popup.isVisible() and event.key() in _FINISHING:
            event.ignore()  # the completer's to handle
        else:
            super().keyPressEvent(event)


class ChoiceField(QComboBox):
    """One of a few values."""

    def __init__(
        self, name: str, value: object, write: Write, options: Sequence[tuple[str, object]]
    ) -> None:
        """The first option is the default; if its value is '', choosing it removes the key."""
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        known = next(
            (v for _, v in options if value is not None and fold(str(v)) == fold(str(value))), None
        )
        if known is None and value is not None:
            options, known = [*options, (str(value), str(value))], str(value)
        offer(self, options, known)
        self.currentIndexChanged.connect(lambda: write(self.currentData() or None))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form must not change a rule


class CountField(QSpinBox):
    """A whole number."""

    def __init__(
        self, name: str, value: object, write: Write, least: int, most: int = 999_999
    ) -> None:
        super().__init__(minimum=least, maximum=max(most, value if type(value) is int else 0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.setValue(value if type(value) is int else least)
        self.valueChanged.connect(write)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def as_number(text: str | None) -> object:
    """A typed number as TOML should hold it. Anything else stays text, and is faulted there."""
    number = typed_number(text or "")
    return text if number is None else number


def as_list(text: str | None) -> list[str] | None:
    return [item.strip() for item in (text or "").split(",") if item.strip()] or None


def without_equals(text: str | None) -> str | None:
    """A formula without the = that spreadsheets teach people to begin with."""
    return text and text.removeprefix("=").strip()
