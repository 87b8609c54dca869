"""The gallery of built-in rules."""

from collections.abc import Callable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from core.base.messages import tr
from core.rules.describe import in_words
from core.rules.gallery import builtin_rules
from core.rules.needs import needs_of
from gui.commands.using_rules import use_rules
from gui.state.session import Session
from gui.widgets.basic import button, column, heading, label, row
from gui.widgets.dialog import Dialog
from gui.widgets.gallery_list import NAME, gallery_list


class GalleryDialog(Dialog):
    """Lists the built-in rules, each in words."""

    def __init__(
        self, parent: QWidget, session: Session, open_sample: Callable[[str], None]
    ) -> None:
        super().__init__(parent, tr("Built-in rules"), tr("Use on my roster"))
        self._parent = parent
        self._session = session
        self._open_sample = open_sample
        self.list = gallery_list()
        self.list.setSpacing(3)
        self.list.setAccessibleName(tr("Built-in rules"))

        self.list.setFixedWidth(self.list.sizeHintForColumn(0) + 36)
        self._title = heading("")
        self._about = label(wraps=True)
        self._words = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._words.setAccessibleName(tr("Rules"))
        caution = label(
            tr("Check the rules against this year's regulations before you rely on them."),
            "soft",
            wraps=True,
        )
        self.buttons.addButton(
            button(tr("Open its made-up sample"), self._sample), self.buttons.ButtonRole.ActionRole
        )
        self.ok.setEnabled(session.project is not None)
        self.lay_out(
            860,
            500,
            row(self.list, column(self._title, self._about, self._words, caution), spacing=14),
        )
        self.list.currentRowChanged.connect(self._describe)
        self.list.setCurrentRow(1)

    @property
    def _name(self) -> str:
        return str(self.list.currentItem().data(NAME))

    def _describe(self) -> None:
        rules = builtin_rules(self._name)
        self._title.setText(tr(rules.title))
        self._about.setText(tr(rules.description))
        columns = tr("Columns: {names}.", names=[need.name for need in needs_of(rules)])
        lines = [columns]
        for standing in rules.standings:
            lines.append("")
            if len(rules.standings) > 1:
                lines.append(standing.name)
            lines += [sentence.local() for sentence in in_words(rules, standing)]
        self._words.setPlainText("\n".join(lines))

    def _sample(self) -> None:
        self.reject()
        self._open_sample(self._name)

    def accept(self) -> None:
        super().accept()
        use_rules(self._parent, self._session, builtin_rules(self._name))
