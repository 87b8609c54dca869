"""The built-in rules, and fitting any rules to the open roster."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from core.base.messages import tr
from core.intake.columns import match_columns
from core.intake.drafts import is_clear
from core.project import edits
from core.project.model import Project
from core.rules.describe import in_words
from core.rules.gallery import builtin_rules
from core.rules.model import Rules
from core.rules.needs import ColumnFinder, needs_of
from gui.commands.column_matching import Matches
from gui.state.session import Session
from gui.widgets.basic import button, column, heading, label, row
from gui.widgets.dialog import Dialog
from gui.widgets.gallery_list import NAME, gallery_list


def use_rules(parent: QWidget, session: Session, rules: Rules) -> None:
    """Apply the rules, first asking which column is which if the headers do not say."""
    assert session.project
    roster = edits.roster_of(replace(session.project, rules=rules))
    tables = session.project.tables
    needs = needs_of(rules)
    finder = ColumnFinder([(cells.header, *cells.aliases) for cells in tables[0].columns])
    is_doubled = len(tables) == 1 and not is_clear(needs, finder)
    if is_doubled or not all(roster.find(need.name) for need in needs):
        MatchDialog(parent, session, rules).open()
    else:
        session.apply(tr("Change the rules"), lambda project: edits.choose_rules(project, rules))


class MatchDialog(Dialog):
    """Fits rules to a roster whose headers differ."""

    def __init__(self, parent: QWidget, session: Session, rules: Rules) -> None:
        super().__init__(parent, tr("Which column is which?"), tr("Use these rules"))
        assert session.project
        self._session, self._rules = session, rules
        first, *others = session.project.tables
        extra = dict.fromkeys(
            h for table in others for h in table.headers if h not in first.headers
        )
        self._headers = [*first.headers, *extra]
        self.matches, self._complaint = (
            Matches(per_row=1, most_height=360),
            label(tone="warning", wraps=True),
        )
        self.matches.ask(needs_of(rules), [[header] for header in self._headers])
        self.matches.changed.connect(self._check)
        intro = label(tr("The rules use these names. Choose your column for each."), wraps=True)
        self.lay_out(560, self.matches.height() + 170, intro, self.matches, self._complaint, None)
        self._check()

    def _check(self) -> None:
        self._complaint.setText(self.matches.complaint())
        self.ok.setEnabled(self.matches.is_usable())

    def _fitted(self, project: Project) -> Project:
        rules, tables = self._rules, []
        for table in project.tables:
            wanted = self.matches.chosen().items()
            if table is project.tables[0]:
                chosen = {name: at for name, at in wanted if at < len(table.columns)}
            else:
                headers = table.headers
                chosen = {
                    n: headers.index(h) for n, at in wanted if (h := self._headers[at]) in headers
                }
            rules, fitted = match_columns(rules, table, chosen)
            tables.append(fitted)
        return edits.choose_rules(replace(project, tables=tuple(tables)), rules)

    def accept(self) -> None:
        self._session.apply(tr("Change the rules"), self._fitted)
        super().accept()


class GalleryDialog(Dialog):
    """Lists the built-in rules, each in words."""

    def __init__(
        self, parent: QWidget, session: Session, open_sample: Callable[[str], None]
    ) -> None:
        super().__init__(parent, tr("Built-in rules"), tr("Use on my roster"))
        self._parent, self._session, self._open_sample = parent, session, open_sample
        self.list = gallery_list()
        self.list.setSpacing(3)
        self.list.setAccessibleName(tr("Built-in rules"))

        self.list.setFixedWidth(self.list.sizeHintForColumn(0) + 36)
        self._title, self._about = heading(""), label(wraps=True)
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
        for one in rules.standings:
            lines += ["", one.name] if rules.standings[1:] else [""]
            lines += [sentence.local() for sentence in in_words(rules, one)]
        self._words.setPlainText("\n".join(lines))

    def _sample(self) -> None:
        self.reject()
        self._open_sample(self._name)

    def accept(self) -> None:
        super().accept()
        use_rules(self._parent, self._session, builtin_rules(self._name))
