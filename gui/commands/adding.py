"""Adds files to the open roster, one after the other: as more candidates, or merged by key."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.intake import combining, drafts
from core.intake.drafts import Draft
from core.project import edits
from core.project.model import Project
from core.readers.document import Reading
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.rules.model import Rules
from gui.commands.preview import PreviewDialog
from gui.state.session import Session
from gui.widgets.notices import Notices


class Adding:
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
                self._window,
                "add",
                lambda: drafts.draft(Source.of(name), ReadOptions(), rules),
                self._preview,
            )

    def _ways(self, found: Draft) -> list[tuple[str, str]]:
        """The likeliest way to combine comes first."""
        append, key = (tr("Add as more candidates"), ""), self._project.rules.key
        shared = drafts.shared_columns(self._project, found)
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

    def _preview(self, found: Draft) -> None:
        if found.is_counted:
            self._confirmed(found, {}, None)
        else:
            PreviewDialog(
                self._window, self._session.worker, found, self._confirmed, self._ways
            ).open()

    def _confirmed(self, found: Draft, chosen: dict[str, int], key: str | None) -> None:
        work = partial(drafts.addition, found, chosen)
        self._session.worker.submit(self._window, "add", work, partial(self._add, key))

    def _add(self, key: str | None, read: tuple[Rules, Reading]) -> None:
        rules, reading = read
        title = tr("Add {file}", file=PurePath(reading.table.name).name)
        before = set(edits.roster_of(self._project).columns)
        if self._session.apply(
            title, lambda p: combining.add_file(edits.set_rules(p, rules), reading, key)
        ):
            if new := [
                name for name in edits.roster_of(self._project).columns if name not in before
            ]:
                text = tr(
                    "New columns: {names}. They count once the rules use them.", names=new[:12]
                )
                self._notices.tell("added", text)
            self.next()
