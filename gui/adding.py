"""Adds files to the open roster, one after the other: as more candidates, or merged by key."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QWidget

from core import combining, edits, importing
from core.importing import Draft
from core.messages import tr
from core.names import fold
from core.project import Project
from core.readers.document import Reading
from core.readers.source import Source
from core.roster.table import ReadOptions
from core.rules.model import Rules
from gui.dialogs.preview import PreviewDialog
from gui.session import Session

_ID_LIKE = {"id", "no", "no.", "code", "number", "학번", "수험번호", "번호", "номер", "код", "шифр"}


class Adding:
    def __init__(self, window: QWidget, session: Session, names: Sequence[str]) -> None:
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
                lambda: importing.draft(Source.of(name), ReadOptions(), rules),
                self._preview,
            )

    def _ways(self, headers: list[str]) -> list[tuple[str, str]]:
        """The likeliest way to combine comes first."""
        roster, key = edits.roster_of(self._project), self._project.rules.key
        append = (tr("Add as more candidates"), "")
        if not len(roster):
            return [append]
        shared = [name for header in headers if (name := roster.find(header))]
        names = [key] if key else sorted(shared, key=lambda name: fold(name) not in _ID_LIKE)
        merges = [(tr("Merge by {column}", column=name), name) for name in names]
        is_alike = len(shared) == len(headers) and not any(fold(n) in _ID_LIKE for n in shared)
        return merges if key else [append, *merges] if is_alike else [*merges, append]

    def _preview(self, found: Draft) -> None:
        if found.is_counted:
            self._confirmed(found, {}, None)
        else:
            PreviewDialog(
                self._window, self._session.worker, found, self._confirmed, self._ways
            ).open()

    def _confirmed(self, found: Draft, chosen: dict[str, int], key: str | None) -> None:
        work = partial(importing.addition, found, chosen)
        self._session.worker.submit(self._window, "add", work, partial(self._add, key))

    def _add(self, key: str | None, read: tuple[Rules, Reading]) -> None:
        rules, reading = read
        title = tr("Add {file}", file=PurePath(reading.table.name).name)
        if self._session.apply(
            title, lambda p: combining.add_file(edits.set_rules(p, rules), reading, key)
        ):
            self.next()
