"""Saves the project and the rules, exports the text, and asks before work is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.base.doubts import UNANSWERED
from core.base.messages import tr
from core.base.problems import CutlineError, fault
from core.export.formats import FORMATS
from gui.platform import settings
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.dialog import ask
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.project.publishing import NamedPublication
    from core.standings.result import Result
    from core.tables.views import Narrowing, ShownRows

Then = Callable[[], object]


def _unused_file_name(name: str) -> str:
    """Next term's file may be called like last term's, whose project must not be proposed."""
    path = first = settings.folder() / name
    number = 1
    while path.exists():
        number += 1
        path = first.with_stem(f"{first.stem} ({number})")
    return path.name


class Saving(QObject):
    """The commands that write files."""

    def __init__(self, window: QWidget, session: Session, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._notices = notices

    def before_losing_work(self, then: Then) -> None:
        self._session.finish_typing.emit()
        if not self._session.is_unsaved:
            then()
            return
        ask(
            self._window,
            tr("Save your work on {name}?", name=self._session.work_name),
            tr("It is saved as a Cutline project. Spreadsheets and text files are never changed."),
            [(tr("Save"), partial(self.save, then)), (tr("Don't save"), then)],
        )

    def save(self, then: Then | None = None) -> None:
        path = self._session.path
        if path is None:
            self.save_as(then)
        elif not self._session.is_changed_on_disk:
            self._write(then, path)
        else:
            ask(
                self._window,
                tr("{name} has been changed by another program.", name=path.name),
                tr("Overwriting it loses those changes."),
                [
                    (tr("Save as…"), partial(self.save_as, then)),
                    (tr("Overwrite"), partial(self._write, then, path)),
                ],
            )

    def save_as(self, then: Then | None = None) -> None:
        name = self._session.suggest_name("", "cutline")
        if self._session.path is None:
            name = _unused_file_name(name)
        filters = [tr("Projects") + " (*.cutline)"]
        file_dialogs.ask_target(
            self._window, tr("Save project"), name, filters, partial(self._write, then)
        )

    def _write(self, then: Then | None, path: Path) -> None:
        def go_on() -> None:
            if then and shiboken6.isValid(self):  # a change of language replaces the window
                self.before_losing_work(then)

        self._session.finish_typing.emit()
        self._session.save(path, go_on)

    def save_rules(self) -> None:
        name = self._session.suggest_name("rules", "toml")
        file_dialogs.ask_target(
            self._window, tr("Save rules"), name, [tr("Rules") + " (*.toml)"], self._write_rules
        )

    def _write_rules(self, path: Path) -> None:
        self._session.finish_typing.emit()
        project = self._session.project
        assert project

        def fill(stream: BinaryIO) -> None:
            from core.project.edits import refuse_draft

            refuse_draft(project)
            stream.write(project.rules.source.encode())
            settings.add_set_up(path)

        self._session.write_file(path, fill, is_rules=True)

    def _obstacle_to_text(self) -> CutlineError | None:
        """None too while the result is still to come, as writing checks it again."""
        from core.export import exporting

        result = self._session.result
        if result is None or not self._session.is_fresh:
            return None
        if result.error:
            return result.error
        if result.doubts:
            return fault(UNANSWERED)
        standing = self._session.standing
        return exporting.undecided_error(standing) if standing else None

    def export_text(self) -> None:
        self._session.finish_typing.emit()
        if error := self._obstacle_to_text():
            self._notices.refuse(error, tr("The text cannot be exported yet."))
            return
        name = self._session.suggest_name("result", "txt")
        filters = [tr("All files") + " (*)", tr("Text") + " (*.txt)"]
        file_dialogs.ask_target(self._window, tr("Export text"), name, filters, self.write_text)

    def write_text(self, path: Path) -> None:
        from core.export import exporting

        result = self._session.current()
        name = self._session.standing_name
        self._session.write_file(
            path, lambda stream: exporting.write(result(), FORMATS["text"], stream, standing=name)
        )

    def publish(self, narrowing: "Narrowing | None", *, to_printer: bool = False) -> None:
        """`narrowing` is the search or the filter that a table in the window has, if any."""
        from core.export.exporting import publishable
        from gui.publish.dialog import PublishDialog

        self._session.finish_typing.emit()
        current = self._session.current()

        def work() -> tuple["Result", "ShownRows | None"]:
            result = current()
            return publishable(result), narrowing.shown(result) if narrowing else None

        def show(outcome: tuple["Result", "ShownRows | None"]) -> None:
            result, shown = outcome
            if self._may_publish(result):
                dialog = PublishDialog(self._window, self._session, result, shown, to_printer)
                dialog.all_wanted.connect(self._publish_again_with)
                dialog.open()

        self._session.worker.submit(self, "publish", work, show)

    def publish_again(self) -> None:
        """Offer to make every saved publication again."""
        self._publish_again_with([])

    def _publish_again_with(self, changed: "Sequence[NamedPublication]") -> None:
        from core.export.exporting import publishable
        from gui.publish.again import PublishAgainDialog, saved_publications

        def show(result: "Result") -> None:
            if not saved_publications(result.project.publishing):
                text = tr("There is nothing to make again until you save a file in Publish.")
                self._notices.tell("error", text)
            elif self._may_publish(result):
                PublishAgainDialog(self._window, self._session, result, changed).open()

        self._session.finish_typing.emit()
        current = self._session.current()
        self._session.worker.submit(self, "publish", lambda: publishable(current()), show)

    def _may_publish(self, result: "Result") -> bool:
        """If not, a notice says why."""
        if result.error:
            self._notices.refuse(result.error, tr("Mend the faults before publishing."))
        elif result.doubts:
            self._notices.refuse(fault(UNANSWERED))
        return not (result.error or result.doubts)
