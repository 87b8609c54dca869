"""Adds files to the open roster, one after the other: appended, merged or as look-ups."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.base.messages import msg, tr
from core.base.problems import fault
from core.base.purposes import Purpose
from core.frames.partners import Unmatched, leftovers, list_unmatched
from core.frames.roster import Roster
from core.intake.counting import source_with_total
from core.intake.drafts import Draft
from core.intake.opening import Intake, begin, finish
from core.project import edits
from core.project.model import Project
from core.readers.source import Source
from core.rules.needs import needs_of
from gui.commands.partner_matching import PartnersDialog
from gui.commands.preview import PreviewDialog
from gui.state.session import Session
from gui.widgets.notices import Banner, Notices

_MOST_NAMED = 12


class _Lapse(QObject):
    """Dismisses a notice once it is no longer true of the roster. It goes with its banner."""

    def __init__(
        self,
        banner: Banner,
        session: Session,
        holds: Callable[[Roster], bool],
        dismiss: Callable[[], object],
    ) -> None:
        super().__init__(banner)
        self._banner = banner
        self._session = session
        self._holds = holds
        self._dismiss = dismiss
        session.changed.connect(self._check)

    def _check(self) -> None:
        result = self._session.result
        if result and not self._banner.isHidden() and not self._holds(result.roster):
            self._dismiss()


def _has_unmatched(roster: Roster) -> bool:
    return any(len(left.earlier) and len(left.added) for left in leftovers(roster))


def _are_uncounted(names: Sequence[str], roster: Roster) -> bool:
    """Whether all these columns are still there, and no formula reads any of them."""
    found = [roster.find(name) for name in names]
    return all(found) and roster.in_formulas.isdisjoint(found)


def _with_file(draft: Draft, project: Project) -> Project:
    if not draft.lookup_on:
        return finish(Intake(project.rules, (draft,), project))
    from core.intake.lookup_proposal import add_as_lookup

    return add_as_lookup(project, draft)


class Adding:
    """Takes the user through adding some files."""

    def __init__(
        self, window: QWidget, session: Session, notices: Notices, names: Sequence[str]
    ) -> None:
        self._window = window
        self._session = session
        self._notices = notices
        self._names = list(names)
        self._columns_before = set(edits.roster_of(self._project).columns)
        """Before the first of the files, so that the last notice names the columns of all."""

    @property
    def _project(self) -> Project:
        assert self._session.project
        return self._session.project

    def add_next(self) -> None:
        if not self._names:
            return
        name = self._names.pop(0)
        project = self._project

        def start() -> Intake:
            return begin([Source.of(name)], project.rules, added_to=project)

        self._session.worker.submit(self._window, "add", start, self._preview)

    def _preview(self, intake: Intake) -> None:
        if intake.saved_as:
            text = msg("only one project can be opened at a time.")
            self._notices.refuse(fault(text, intake.saved_as.name))
            return
        draft = intake.drafts[0]
        if draft.is_counted:
            self._add(draft)
        else:
            worker = self._session.worker
            PreviewDialog(self._window, worker, draft, self._add, self._project).open()

    def _add(self, draft: Draft) -> None:
        title = tr("Add {file}", file=PurePath(draft.source.name).name)
        self._session.apply_slowly(title, partial(_with_file, draft), self._announce)

    def _announce(self) -> None:
        roster = edits.roster_of(self._project)
        self._tell_of_new_columns(roster)
        if _has_unmatched(roster):
            text = tr("Some candidates are in only one file. Their names may be spelt otherwise.")
            match = partial(ask_partners, self._window, self._session, self._notices)
            offers = [(tr("Match candidates…"), match)]
            banner = self._notices.tell("partners", text, "warning", offers)
            dismiss = partial(self._notices.dismiss, "partners")
            _Lapse(banner, self._session, _has_unmatched, dismiss)
        self.add_next()

    def _tell_of_new_columns(self, roster: Roster) -> None:
        rules = self._project.rules
        used = {roster.find(need.name) for need in needs_of(rules) if not need.file}
        known = self._columns_before | used
        new = [name for name in roster.columns if name not in known]
        if not new:
            return
        marks = [name for name in new if roster.purpose(name) is Purpose.MARK]
        marks = [name for name in marks if not roster.is_looked_up(name)]
        offers = []
        if marks and roster.key and rules.top.order:
            offers.append((tr("Add them to the total"), partial(self._count_in, marks)))
        text = tr(
            "New columns: {names}. They count once the rules use them.", names=new[:_MOST_NAMED]
        )
        banner = self._notices.tell("columns", text, offers=offers)
        dismiss = partial(self._notices.dismiss, "columns")
        _Lapse(banner, self._session, partial(_are_uncounted, new), dismiss)

    def _count_in(self, names: Sequence[str]) -> None:
        self._session.apply(
            tr("Change the rules"),
            lambda project: edits.change_rules(project, source_with_total(project, names)),
        )


def ask_partners(window: QWidget, session: Session, notices: Notices) -> None:
    project = session.project
    assert project

    def show(left: list[Unmatched]) -> None:
        if session.project is not project:  # edited meanwhile
            ask_partners(window, session, notices)
        elif left:
            PartnersDialog(window, session, left).open()
        else:
            notices.tell("partners", tr("Nobody is left over who could be matched."))

    session.worker.submit(
        window, "partners", lambda: list_unmatched(edits.roster_of(project)), show
    )
