"""The inputs of the rules form. Each shows one value of the TOML and writes it back."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRect, QStringListModel, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QCompleter,
    QLineEdit,
    QSizePolicy,
)

from core.base.messages import tr
from core.base.names import fold
from core.formulas.cursor import open_call
from core.formulas.function import functions
from gui.pages.rules.function_browser import FunctionBrowser
from gui.pages.rules.function_help import HelpCard
from gui.widgets.basic import offer
from gui.widgets.inputs import CountBox, typed_number
from gui.widgets.theme import icon

Write = Callable[[Any], None]
"""Takes the new value, or None to remove the key."""
_WORD = re.compile(r"\[[^\]]*$|[^\W\d]\w*$")
_MOST_OFFERED = 50
_POPUP_WIDTH = 180
_SHIFTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Hide)
"""What may happen to the completions, or to a widget that holds a field, to misplace its help."""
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
    """Completes the name under the cursor, and helps with functions while it has the focus."""

    def __init__(
        self, name: str, value: object, write: Write, words: Callable[[], list[str]], hint: str = ""
    ) -> None:
        """`words` gives the names to complete. A function's ends in its bracket, as `sum(` does."""
        super().__init__(name, value, write, hint)
        self._words = words
        self._offered = QStringListModel(self)
        self.suggestions = QCompleter(self._offered, self)
        self.suggestions.setWidget(self)
        self.suggestions.activated.connect(self._complete)
        self.suggestions.highlighted.connect(self._show_help)
        self.textEdited.connect(self._suggest)
        self.cursorPositionChanged.connect(self._show_help)
        self.card: HelpCard | None = None
        self.browse: QAction | None = None
        """Like the card, it is made on first use, as a form may have hundreds of fields."""

    def _popup(self) -> QAbstractItemView:
        popup = self.suggestions.popup()
        assert popup
        return popup

    def _before_cursor(self) -> str:
        """Qt counts in UTF-16 units, of which an emoji has two."""
        units = self.text().encode("utf-16-le", "surrogatepass")
        return units[: 2 * self.cursorPosition()].decode("utf-16-le", "surrogatepass")

    def _typed(self) -> str:
        """The beginning of the name that the cursor is at the end of. '' inside quotes."""
        before = self._before_cursor()
        if before.count("'") % 2:
            return ""
        word = _WORD.search(before)
        return word[0] if word else ""

    def _suggest(self) -> None:
        typed = self._typed()
        words = []
        if typed:
            start = fold(typed.lstrip("["))
            words = [word for word in self._words() if fold(word.lstrip("[")).startswith(start)]
        self._offered.setStringList(words[:_MOST_OFFERED])
        if words and words != [typed] and self.hasFocus():
            self._open_popup(typed)
        else:
            self._popup().hide()
        self._show_help()

    def _open_popup(self, typed: str) -> None:
        """After =, nothing is marked, as a word there is more often a value than a name."""
        popup = self._popup()
        popup.installEventFilter(self)
        width = max(_POPUP_WIDTH, popup.sizeHintForColumn(0) + 30)
        self.suggestions.complete(QRect(0, 0, width, self.height()))
        before = self._before_cursor().removesuffix(typed).rstrip()
        follows_equals = before.endswith(("=", "<>")) and not before.endswith(_BOUNDS)
        marked = -1 if follows_equals else 0
        popup.setCurrentIndex(self.suggestions.completionModel().index(marked, 0))

    def _complete(self, word: str) -> None:
        self.cursorBackward(True, len(self._typed()))
        self.insert(word)

    def _marked_function(self) -> str | None:
        """The name of the function that is marked among the completions, if one is."""
        if not self._offered.rowCount() or not self._popup().isVisible():
            return None
        word: str = self._popup().currentIndex().data() or ""
        name, bracket, _ = word.partition("(")
        return name if bracket and name in functions() else None

    def _show_help(self) -> None:
        """For the marked completion, or else for the call that the cursor is in."""
        if not self.hasFocus() or self.visibleRegion().isEmpty():
            self._hide_help()
            return
        if marked := self._marked_function():
            self._filled_card(marked, None).show_beside(self._popup(), self)
        elif call := open_call(self._before_cursor()):
            self._filled_card(call.name, call.argument).show_above(self)
        else:
            self._hide_help()

    def _filled_card(self, function: str, argument: int | None) -> HelpCard:
        entry = functions()[function].help
        assert entry
        if self.card is None:
            self.card = HelpCard(self.window())
            self.destroyed.connect(self.card.deleteLater)
            self._follow_scrolling()
        self.card.fill(entry, argument)
        self.setAccessibleDescription(f"{entry.call.local()}: {entry.text.local()}")
        return self.card

    def _follow_scrolling(self) -> None:
        """The field is not told when a widget that holds it moves, so it watches them."""
        holder = self.parentWidget()
        while holder:
            holder.installEventFilter(self)
            holder = holder.parentWidget()

    def _hide_help(self) -> None:
        if self.card:
            self.card.hide()
            self.setAccessibleDescription("")

    def _browse(self) -> None:
        call = open_call(self._before_cursor())
        browser = FunctionBrowser(self.window(), call.name if call else "")
        browser.picked.connect(self._insert_call)
        browser.open()

    def _insert_call(self, function: str) -> None:
        """What is selected becomes the first argument, and the cursor waits before the bracket."""
        if functions()[function].takes:
            self.insert(f"{function}({self.selectedText()})")
            self.cursorBackward(False)
        else:
            self.insert(f"{function}()")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHIFTS and self.card and self.card.isVisible():
            self._show_help()
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.browse is None:
            self.browse = QAction(icon("function"), tr("Insert a function…"), self)
            self.browse.triggered.connect(self._browse)
            self.addAction(self.browse, QLineEdit.ActionPosition.TrailingPosition)
        self.browse.setVisible(True)
        self._show_help()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._hide_help()
        if self.browse and event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.browse.setVisible(False)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        menu.addAction(icon("function"), tr("Insert a function…"), self._browse)
        menu.popup(event.globalPos())

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Tab takes the name that is marked, if one is."""
        popup = self._popup()
        if popup.isVisible() and popup.currentIndex().isValid():
            return False
        popup.hide()
        return super().focusNextPrevChild(is_forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._popup().isVisible() and event.key() in _FINISHING:
            event.ignore()  # the completer's to handle
        elif event.key() == Qt.Key.Key_Escape and self.card and self.card.isVisible():
            self._hide_help()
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
        chosen = None
        if value is not None:
            same = (option for _, option in options if fold(str(option)) == fold(str(value)))
            chosen = next(same, None)
            if chosen is None:
                chosen = str(value)
                options = [*options, (chosen, chosen)]
        offer(self, options, chosen)
        self.currentIndexChanged.connect(lambda: write(self.currentData() or None))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form must not change a rule


class CountField(CountBox):
    """A whole number."""

    def __init__(
        self, name: str, value: object, write: Write, least: int, most: int = 999_999
    ) -> None:
        count = value if type(value) is int else least
        super().__init__(minimum=least, maximum=max(most, count))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.setValue(count)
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
    if text is None:
        return None
    return text.removeprefix("=").strip()
