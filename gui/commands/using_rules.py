"""Fits any rules to the open roster, asking which column is which if the headers do not say."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.frames.roster import Roster
from core.intake.columns import match_columns
from core.intake.drafts import is_clear
from core.project import edits
from core.project.model import Project
from core.readers.table import Table
from core.rules.model import Rules
from core.rules.needs import ColumnFinder, Need, needs_of
from gui.commands.column_matching import Matches
from gui.state.session import Session
from gui.widgets.basic import label
from gui.widgets.dialog import Dialog


def _with_rules(
    project: Project, rules: Rules, tables: Sequence[Table], is_builtin: bool
) -> Project:
    """A rule file says how its files combine, while a built-in rule leaves them merged."""
    changed = edits.choose_rules(replace(project, tables=tuple(tables)), rules)
    if not is_builtin or len(tables) < 2:
        return changed
    from core.jobs.keeping_apart import merged_as_before

    return merged_as_before(project, changed)


def use_rules(parent: QWidget, session: Session, rules: Rules) -> None:
    """Apply the rules, first asking which column is which if the headers do not say."""
    project = session.project
    assert project
    if not rules.lookups:
        _use(parent, session, rules, project.lookup_tables)
        return
    from core.intake.set_up.lookups import tables_for

    opening = session.openings

    def found(lookup_tables: tuple[Table, ...]) -> None:
        if session.project is project:
            _use(parent, session, rules, lookup_tables)
        elif session.openings == opening:  # edited meanwhile
            use_rules(parent, session, rules)

    session.worker.submit(parent, "look-ups", partial(tables_for, project, rules), found)


def _needs_of_files(roster: Roster, rules: Rules) -> Sequence[Need]:
    if not rules.lookups:
        return needs_of(rules)
    from core.frames.lookups import needs_left

    return needs_left(roster, rules, needs_of(rules))


def _use(parent: QWidget, session: Session, rules: Rules, lookup_tables: tuple[Table, ...]) -> None:
    assert session.project
    roster = edits.roster_of(replace(session.project, rules=rules, lookup_tables=lookup_tables))
    tables = session.project.tables
    needs = _needs_of_files(roster, rules)
    finder = ColumnFinder([(cells.header, *cells.aliases) for cells in tables[0].columns])
    is_doubled = len(tables) == 1 and not is_clear(needs, finder)
    if is_doubled or not all(roster.find(need.name) for need in needs):
        MatchDialog(parent, session, rules, needs, lookup_tables).open()
        return

    def change(project: Project) -> Project:
        project = replace(project, lookup_tables=lookup_tables)
        return _with_rules(project, rules, project.tables, rules.is_builtin)

    session.apply(tr("Change the rules"), change)


def _all_headers(tables: Sequence[Table]) -> list[str]:
    """The first table's, and then those that only later ones have."""
    first = tables[0].headers
    later = dict.fromkeys(header for table in tables[1:] for header in table.headers)
    return [*first, *(header for header in later if header not in first)]


class MatchDialog(Dialog):
    """Fits rules to a roster whose headers differ."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        rules: Rules,
        needs: Sequence[Need],
        lookup_tables: tuple[Table, ...],
    ) -> None:
        super().__init__(parent, tr("Which column is which?"), tr("Use these rules"))
        assert session.project
        self._session = session
        self._rules = rules
        self._lookup_tables = lookup_tables
        self._headers = _all_headers(session.project.tables)
        self.matches = Matches(per_row=1, most_height=360)
        self._complaint = label(tone="warning", wraps=True)
        self.matches.ask(needs, [[header] for header in self._headers])
        self.matches.changed.connect(self._check)
        intro = label(tr("The rules use these names. Choose your column for each."), wraps=True)
        self.lay_out(560, self.matches.height() + 170, intro, self.matches, self._complaint, None)
        self._check()

    def _check(self) -> None:
        self._complaint.setText(self.matches.complaint())
        self.ok.setEnabled(self.matches.is_usable())

    def _positions_in(self, table: Table, is_first: bool) -> dict[str, int]:
        """The first table's columns go by position, as two of them may share a header."""
        positions = {}
        for name, position in self.matches.chosen().items():
            header = self._headers[position]
            if is_first and position < len(table.columns):
                positions[name] = position
            elif not is_first and header in table.headers:
                positions[name] = table.headers.index(header)
        return positions

    def _fitted(self, project: Project) -> Project:
        rules = self._rules
        tables = []
        for table in project.tables:
            positions = self._positions_in(table, is_first=table is project.tables[0])
            rules, fitted = match_columns(rules, table, positions)
            tables.append(fitted)
        project = replace(project, lookup_tables=self._lookup_tables)
        return _with_rules(project, rules, tables, self._rules.is_builtin)

    def accept(self) -> None:
        self._session.apply(tr("Change the rules"), self._fitted)
        super().accept()
