"""Reloads the open work's files. Nothing changes until the user has seen what would."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.base.files import stamp
from core.base.messages import tr
from core.base.problems import CutlineError
from gui.state.session import Session
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from core.intake.drafts import Draft
    from core.intake.reload_preview import ReloadPreview
    from core.intake.reloading import FileNow
    from core.project.model import Project

Reader = Callable[["Project"], list["FileNow"]]


class Reloading(QObject):
    """The commands that read a file of the open work again."""

    def __init__(self, window: QWidget, session: Session, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._notices = notices

    def reload_all(self) -> None:
        """Reload the files that have changed or, if none has, all of them."""
        project = self._session.project
        assert project
        origins = project.origins
        changed = [
            origin.path for origin in origins if stamp(origin.path) not in (None, origin.stamp)
        ]
        self.reload(changed or project.sources)

    def reload(self, paths: Sequence[str]) -> None:
        from core.intake.reloading import reread

        self._notices.dismiss(*paths)
        name = ", ".join(dict.fromkeys(PurePath(path).name for path in paths))
        self._start(name, partial(reread, paths=paths))

    def reimport(self, position: int) -> None:
        """Read one of the open tables again, with the preview, to correct how it was read."""
        from core.intake import rereading
        from core.intake.file_now import draft_of
        from core.intake.reloading import corrected
        from gui.commands.preview import PreviewDialog

        session = self._session
        project = session.project
        assert project
        table = project.tables[position]
        before = table.origin.options

        def reload(draft: "Draft") -> None:
            after = draft.options
            if (
                after.has_no_header == before.has_no_header
                and after.is_sideways == before.is_sideways
            ):
                is_same_file = draft.document.stamp == table.origin.stamp
                reader = partial(corrected, position=position, draft=draft)
                self._start(table.title, reader, is_same_file)
            else:  # its rows and columns are others, so there is nothing to merge
                read = partial(rereading.with_options, position=position, options=after)
                session.apply_slowly(tr("Reload {name}", name=table.title), read)

        def show(draft: "Draft") -> None:
            PreviewDialog(self._window, session.worker, draft, reload, is_again=True).open()

        session.worker.submit(
            self, "reload", partial(draft_of, project, position), show, self._refuse
        )

    def _start(self, name: str, read: Reader, is_seen: bool = False) -> None:
        """`is_seen` is for a change that the user has just made in the preview."""
        from core.intake.reload_preview import preview_reload

        session = self._session
        self._notices.dismiss("error")
        session.finish_typing.emit()
        project = session.project
        opening = session.openings
        current = session.current()

        def work() -> "ReloadPreview":
            before = current()
            return preview_reload(before, read(before.project), {})

        def show(preview: "ReloadPreview") -> None:
            if session.project is project:
                self._show(name, preview, is_seen)
            elif session.openings == opening:  # edited meanwhile
                self._start(name, read, is_seen)

        session.worker.submit(self, "reload", work, show, self._refuse)

    def _show(self, name: str, preview: "ReloadPreview", is_seen: bool) -> None:
        from gui.commands.reload_dialog import ReloadDialog

        title = tr("Reload {name}", name=name)
        apply = partial(self._apply, title, self._session.project)
        if is_seen and not preview.reload.questions:
            apply(preview.reload.project)
        else:
            ReloadDialog(self._window, self._session.worker, title, preview, apply).open()

    def _apply(self, title: str, before: "Project | None", after: "Project") -> None:
        if self._session.project is before:
            self._session.apply(title, lambda _: after)
        else:
            text = tr("The work has changed meanwhile, so nothing was reloaded. Reload again.")
            self._notices.tell("error", text, "warning")

    def _refuse(self, error: CutlineError) -> None:
        self._notices.refuse(error, tr("Nothing was reloaded, and your work is as it was."))
