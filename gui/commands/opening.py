"""Brings files into the window. Whatever fails, the open work stays as it was.

Polars is imported only inside jobs, so that the window never waits for it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.base.messages import msg, tr
from core.base.problems import fault
from core.rules.gallery import builtin_rules, load_rules, sample_path
from core.rules.model import Rules
from gui.commands.saving import Saving
from gui.platform import settings
from gui.state.session import Opened, Session, prepare_work
from gui.widgets import file_dialogs
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from core.intake.drafts import Draft
    from core.readers.source import Source


def _read(source: "Source", rules: Rules | None, in_use: Rules | None) -> "Opened | Draft":
    from core.intake import drafts
    from core.project import edits, storage

    if storage.is_project(source):
        project = storage.read(source)
        if rules:
            return replace(
                prepare_work(edits.set_rules(project, rules), source.path), is_unsaved=True
            )
        return prepare_work(project, source.path)
    found = drafts.first_draft(source, rules, in_use)
    return found if found.doubts else prepare_work(drafts.opened(found, {}))


def _read_files(
    rosters: Sequence[str], rule_file: str | None, in_use: Rules | None
) -> "Opened | Draft":
    from core.intake.loading import load_project
    from core.intake.starter import empty_project
    from core.readers.source import Source
    from core.readers.table import ReadOptions

    rules = load_rules(Path(rule_file)) if rule_file else None
    if not rosters:
        return prepare_work(empty_project(rules))
    if rules and len(rosters) > 1:
        return prepare_work(load_project([*map(Source.of, rosters)], rules, ReadOptions()))
    return _read(Source.of(rosters[0]), rules, in_use)


def _read_sample(name: str) -> "Opened | Draft":
    from core.readers.source import Source

    path = sample_path(name)
    return _read(Source(path.name, None, path.read_bytes()), builtin_rules(name), None)


def _read_pasted(name: str, text: str) -> "Opened | Draft":
    from core.readers.source import Source

    found = _read(Source(name, None, text.encode("utf-8-sig", "replace")), None, None)
    return replace(found, is_unsaved=True) if isinstance(found, Opened) else found


class Opening(QObject):
    def __init__(self, window: QWidget, session: Session, notices: Notices, saving: Saving) -> None:
        super().__init__(window)
        self._window, self._session, self._notices, self._saving = window, session, notices, saving

    def _start(self, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        self._notices.dismiss("error")
        self._session.worker.submit(self, "open", work, done)

    def ask_open(self) -> None:
        file_dialogs.ask_sources(
            self._window, tr("Open"), file_dialogs.roster_filters(), self.open_files
        )

    def open_files(self, names: Sequence[str]) -> None:
        """Rosters or a project, and perhaps a rule file. Rules alone apply to the open roster."""
        rule_file = next((name for name in names if name.lower().endswith(".toml")), None)
        rosters = [name for name in names if name != rule_file]
        project = self._session.project
        if project and rule_file and not rosters:
            self._start(partial(load_rules, Path(rule_file)), self._use_rules)
            return
        work = partial(_read_files, rosters, rule_file, project.rules if project else None)
        self._start(work, partial(self._arrived, rosters[:1], [] if rule_file else rosters[1:]))

    def open_sample(self, name: str) -> None:
        self._start(partial(_read_sample, name), partial(self._arrived, [], []))

    def open_empty(self) -> None:
        self._start(partial(_read_files, [], None, None), partial(self._arrived, [], []))

    def paste_roster(self) -> None:
        if not (text := QGuiApplication.clipboard().text()).strip():
            self._notices.refuse(
                fault(msg("The clipboard has no cells. Copy them, header included, and try again."))
            )
            return
        self._start(partial(_read_pasted, tr("Pasted cells"), text), partial(self._arrived, [], []))

    def _arrived(self, recent: Sequence[str], more: Sequence[str], found: "Opened | Draft") -> None:
        if isinstance(found, Opened):
            self._saving.before_losing_work(partial(self._show, recent, more, found))
            return
        from core.intake import drafts
        from gui.commands.preview import PreviewDialog

        def confirmed(draft: "Draft", chosen: dict[str, int], _: str | None) -> None:
            self._start(
                lambda: prepare_work(drafts.opened(draft, chosen)),
                partial(self._arrived, recent, more),
            )

        PreviewDialog(self._window, self._session.worker, found, confirmed).open()

    def _show(self, recent: Sequence[str], more: Sequence[str], work: Opened) -> None:
        self._session.open(work)
        for name in recent:  # off this thread, as it waits for the disk
            self._session.worker.submit(
                self, None, partial(settings.add_recent, Path(name)), lambda _: None
            )
        self.add_files(more)

    def reimport(self) -> None:
        """Read the first file again, with the preview, to correct how it was read."""
        from core.intake import drafts
        from core.readers.source import Source

        assert self._session.project
        rules, origin = self._session.project.rules, self._session.project.tables[0].origin
        options = replace(origin.options, sheet=None)
        self._start(
            lambda: drafts.draft(Source.of(origin.path), options, rules),
            partial(self._arrived, [], []),
        )

    def ask_rules(self) -> None:
        filters = [tr("Rules") + " (*.toml)", tr("All files") + " (*)"]
        file_dialogs.ask_sources(self._window, tr("Open rules"), filters, self._open_rules)

    def _open_rules(self, names: Sequence[str]) -> None:
        if self._session.project:
            self._start(partial(load_rules, Path(names[0])), self._use_rules)
        else:
            self._start(partial(_read_files, [], names[0], None), partial(self._arrived, [], []))

    def _use_rules(self, rules: Rules) -> None:
        from gui.commands.gallery import use_rules

        use_rules(self._window, self._session, rules)

    def show_gallery(self) -> None:
        from gui.commands.gallery import GalleryDialog

        GalleryDialog(self._window, self._session, self.open_sample).open()

    def ask_add(self) -> None:
        file_dialogs.ask_sources(
            self._window, tr("Add files"), file_dialogs.roster_filters()[:2], self.add_files
        )

    def add_files(self, names: Sequence[str]) -> None:
        if names:
            from gui.commands.adding import Adding

            Adding(self._window, self._session, self._notices, names).next()
