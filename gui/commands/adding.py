"""Adds files to the open roster, one after the other: as more candidates, or merged by key."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QWidget

from core.base.messages import msg, tr
from core.base.problems import fault
from core.intake.drafts import Draft
from core.intake.merging import shared_columns
from core.intake.opening import Intake, begin, finish
from core.project import edits
from core.project.model import Project
from core.readers.source import Source
from gui.commands.preview import PreviewDialog
from gui.state.session import Session
from gui.widgets.notices import Notices


class Adding:
    """Takes the user through adding some files."""

    def __init__(
        self, window: QWidget, session: Session, notices: Notices, names: Sequence[str]
    ) -> None:
        self._notices = notices
        self._window, self._session, self._names = window, session, list(names)

    @property
    def _project(self) -> Project:
        assert self._session.project
        return self._session.project

    def next(self) -> None:
        if self._names:
            name, rules = self._names.pop(0), self._project.rules
            self._session.worker.submit(
                self._window, "add", lambda: begin([Source.of(name)], rules), self._preview
            )

    def _ways(self, found: Draft) -> list[tuple[str, str]]:
        """The likeliest way to combine comes first."""
        append, key = (tr("Add as more candidates"), ""), self._project.rules.key
        shared = shared_columns(self._project, found)
        if key:
            return [(tr("Merge by {column}", column=key), key)]
        merges = [
            (
                tr(
                    "Merge by {column} ({known} of {seen} are known)",
                    column=s.name,
                    known=s.known,
                    seen=s.seen,
                ),
                s.name,
            )
            for s in shared
        ]
        is_same_people = bool(shared) and 2 * shared[0].known > shared[0].seen
        return [*merges, append] if is_same_people else [append, *merges]

    def _preview(self, intake: Intake) -> None:
        if intake.saved_as:
            text = msg("only one project can be opened at a time.")
            self._notices.refuse(fault(text, intake.saved_as.name))
        elif (draft := intake.drafts[0]).is_counted:
            self._add(draft)
        else:
            PreviewDialog(self._window, self._session.worker, draft, self._add, self._ways).open()

    def _add(self, draft: Draft) -> None:
        self._session.apply_slowly(
            tr("Add {file}", file=PurePath(draft.source.name).name),
            lambda project: finish(Intake(project.rules, (draft,), project)),
            partial(self._announce, set(edits.roster_of(self._project).columns)),
        )

    def _announce(self, before: set[str]) -> None:
        if new := [name for name in edits.roster_of(self._project).columns if name not in before]:
            text = tr("New columns: {names}. They count once the rules use them.", names=new[:12])
            self._notices.tell("added", text)
        self.next()
