"""What a column's header offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from core.base.messages import excerpt, tr
from core.base.purposes import MEANINGS, Purpose
from core.base.roles import Role
from core.explain.distribution import measures
from core.frames.frame import Frame
from core.jobs import job_columns, jobs
from core.jobs.guessed_rules import set_purpose
from core.project import column_edits, removing
from core.standings.standing import Standing
from core.tables.listing import ListedColumn
from gui.commands.jobs.average import AverageDialog
from gui.commands.jobs.grades import GradesDialog
from gui.commands.jobs.summary import SummaryDialog, show_last_standing
from gui.state.session import Edit, Session
from gui.widgets.basic import literal
from gui.widgets.dialog import ask_text

_TOP_COUNTS = (1, 2, 3, 5, 10)


def _offer(menu: QMenu, text: str, act: Callable[[], object]) -> None:
    menu.addAction(literal(text)).triggered.connect(lambda: act())


class ColumnMenu(QMenu):
    """The menu of one listed column."""

    def __init__(
        self, parent: QWidget, session: Session, frame: Frame, column: ListedColumn
    ) -> None:
        super().__init__(parent)
        assert session.result
        self._parent, self._session, self._frame, self._name = parent, session, frame, column.name
        self._standing: Standing | None = session.result.standings.get(frame.name)
        self._subjects = job_columns.mark_columns(frame)
        self._is_subject = column.role is Role.CELL and column.name in self._subjects
        self.aboutToHide.connect(self.deleteLater)
        is_roster = frame.name == session.result.roster.name
        if column.role in (Role.CELL, Role.SCORE):
            self._offer_ranks(column.is_number or self._is_subject)
            if self._is_subject and is_roster:
                _offer(self, tr("Weighted average…"), lambda: AverageDialog(parent, session).open())
                _offer(self, tr("Highest possible mark…"), self._ask_maximum)
            if column.is_number or self._is_subject:
                _offer(self, tr("Grade by a scale…"), self._ask_grades)
            _offer(self, tr("Summarise by this…"), self._ask_summary)
        if column.role is Role.CELL and is_roster:
            self.addSeparator()
            self._offer_purposes(self.addMenu(tr("This column holds")))
            _offer(self, tr("Rename…"), self._ask_name)
            _offer(self, tr("Remove column"), self._remove)

    def _change_rules(self, edit: Edit) -> bool:
        return self._session.apply(tr("Change the rules"), edit)

    def _offer_purposes(self, menu: QMenu) -> None:
        guess = self._frame.guesses[self._name]
        for purpose, meaning in MEANINGS.items():
            action = menu.addAction(meaning.local())
            action.setCheckable(True)
            action.setChecked(purpose is guess.purpose)
            action.setEnabled(self._frame.can_have(self._name, purpose))
            action.triggered.connect(lambda _=False, purpose=purpose: self._set_purpose(purpose))
        if not all(action.isEnabled() for action in menu.actions()):
            menu.addAction(tr("The rules use it in a way that excludes the rest.")).setEnabled(
                False
            )
        if guess.is_corrected:
            menu.addSeparator()
            _offer(menu, tr("Let Cutline guess"), partial(self._set_purpose, None))

    def _set_purpose(self, purpose: Purpose | None) -> None:
        edit = partial(set_purpose, name=self._name, purpose=purpose)
        self._session.apply(tr("Say what {column} holds", column=self._name), edit)

    def _offer_ranks(self, is_number: bool) -> None:
        standing, name = self._frame.name, self._name
        by_this = self.addMenu(tr("Rank by this"))
        for text, way in ((tr("highest first"), "desc"), (tr("lowest first"), "asc")):
            edit = partial(jobs.rank_by, standing=standing, name=name, direction=way)
            _offer(by_this, text, partial(self._change_rules, edit))
        if is_number or name in self._frame.typed:
            self._offer_within(self.addMenu(tr("Rank within…")), [name])
        if self._is_subject and len(self._subjects) > 1:
            self._offer_within(self.addMenu(tr("Rank every subject within…")), self._subjects)
        if not self._is_subject and self._standing and self._standing.rules.order:
            edit = partial(jobs.add_group_rank, standing=standing, within=name)
            _offer(self, tr("Rank within each of these"), partial(self._change_rules, edit))
            tops = self.addMenu(tr("List the top of each"))
            for count in _TOP_COUNTS:
                _offer(tops, str(count), partial(self._list_top, count))

    def _direction(self) -> str:
        """As the order has it; else times go lowest first, and marks highest."""
        known = measures(self._standing) if self._standing else []
        typed = self._frame.typed.get(self._name)
        is_time = bool(typed and typed.type.spell)
        return (
            "desc"
            if next((m.descending for m in known if m.name == self._name), not is_time)
            else "asc"
        )

    def _offer_within(self, menu: QMenu, names: list[str]) -> None:
        texts = self._standing.text_scores if self._standing else ()
        for within in [None, *job_columns.group_columns(self._frame)[:20], *texts]:
            edit = partial(
                jobs.add_rank,
                standing=self._frame.name,
                names=names,
                direction=self._direction(),
                within=within,
            )
            _offer(
                menu,
                excerpt(within, 40) if within else tr("everyone"),
                partial(self._change_rules, edit),
            )

    def _list_top(self, count: int) -> None:
        if self._change_rules(
            partial(jobs.add_top_of_each, source=self._frame.name, within=self._name, count=count)
        ):
            show_last_standing(self._session)

    def _ask_maximum(self) -> None:
        from gui.commands.maximum import MaximumDialog

        MaximumDialog(self._parent, self._session, self._frame, self._name, self._subjects).open()

    def _ask_grades(self) -> None:
        subjects = self._subjects if self._is_subject else []
        GradesDialog(self._parent, self._session, self._frame, self._name, subjects).open()

    def _ask_summary(self) -> None:
        scores = [one.name for one in measures(self._standing)] if self._standing else []
        names = [name for name in dict.fromkeys([*scores, *self._subjects]) if name != self._name]
        SummaryDialog(
            self._parent, self._session, self._frame, self._name, names, self._subjects
        ).open()

    def _ask_name(self) -> None:
        session, name = self._session, self._name

        def rename(new: str) -> None:
            edit = partial(column_edits.rename_column, name=name, new=new)
            session.apply(tr("Rename column"), edit)

        ask_text(self._parent, tr("Rename column"), tr("The column's name:"), name, rename)

    def _remove(self) -> None:
        edit = partial(removing.remove_column, name=self._name)
        self._session.apply(tr("Remove column"), edit)
