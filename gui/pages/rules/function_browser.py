"""The dialog in which a function is looked up, and picked for a formula."""

from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from core.base.messages import tr
from core.base.names import fold
from core.formulas.function import help_by_topic
from core.formulas.help import Help
from gui.pages.rules.function_help import call_html, formula_html, rich_label, tables_html
from gui.widgets.basic import column, row
from gui.widgets.dialog import Dialog
from gui.widgets.theme import colour

_LIST_WIDTH = 240


class FunctionBrowser(Dialog):
    """Lists the functions under their topics, beside the help of the current one."""

    picked = Signal(str)

    def __init__(self, parent: QWidget, first: str = "") -> None:
        """It opens at the function called `first`, if there is one."""
        super().__init__(parent, tr("Insert a function"), tr("Insert"))
        self._entries: dict[str, Help] = {}
        """Those that are listed."""
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.setFixedWidth(_LIST_WIDTH)
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Functions"))
        self.names.setSpacing(1)
        self.names.setFixedWidth(_LIST_WIDTH)
        self.page = rich_label(wraps=True)
        self.page.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        card = QFrame()
        card.setProperty("tone", "card")
        card.setLayout(column(self.page, margin=16))
        self.lay_out(760, 480, row(column(self.search, self.names), card, spacing=12))

        self.search.textChanged.connect(self._search)
        self.names.currentTextChanged.connect(self._show_help)
        self.names.itemDoubleClicked.connect(self.accept)
        self._list_functions(first)

    def _search(self, text: str) -> None:
        self._list_functions(fold(text))

    def _list_functions(self, first: str) -> None:
        """Those whose name or help has the text that is searched for."""
        wanted = fold(self.search.text())
        self.names.clear()
        self._entries = {}
        for topic, entries in help_by_topic().items():
            matching = {name: entry for name, entry in entries.items() if _mentions(entry, wanted)}
            if matching:
                self._add_heading(topic.value.local())
                self.names.addItems(list(matching))
                self._entries |= matching
        if not self._entries:
            self._show_help("")
            return
        current = first if first in self._entries else next(iter(self._entries))
        self.names.setCurrentItem(self.names.findItems(current, Qt.MatchFlag.MatchExactly)[0])

    def _add_heading(self, title: str) -> None:
        item = QListWidgetItem(title, self.names)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        font = item.font()
        font.setBold(True)
        item.setFont(font)
        item.setForeground(colour("soft"))
        item.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
        item.setSizeHint(QSize(0, self.fontMetrics().height() + 10))

    def _show_help(self, name: str) -> None:
        entry = self._entries.get(name)
        self.ok.setEnabled(entry is not None)
        if entry is None:
            self.page.setText(escape(tr("No function matches.")))
            return
        self.page.setText(
            f"<p><big>{call_html(entry)}</big></p><p>{escape(entry.text.local())}</p>"
            f"<p>{formula_html(entry.example)}<br></p>{tables_html(entry.example)}"
        )

    def accept(self) -> None:
        name = self.names.currentItem().text()
        super().accept()
        self.picked.emit(name)


def _mentions(entry: Help, wanted: str) -> bool:
    """The English counts too, as it has the words that spreadsheets use, such as “average”."""
    texts = (entry.call.local(), entry.text.local(), str(entry.text))
    return any(wanted in fold(text) for text in texts)
