"""Makes every saved publication again, each in the file that it was last saved to."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import shiboken6
from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.messages import excerpt, msg, tr
from core.base.problems import CutlineError, fault
from core.export.exporting import undecided_error
from core.export.hiding import up_to_date
from core.project.publishing import NamedPublication, Publishing
from core.standings.result import Result
from gui.publish import pdf  # noqa: F401  # a worker must not be the first to load Qt's types
from gui.publish.draft import Draft
from gui.publish.shelf import is_offered, title_of
from gui.state.session import Session
from gui.widgets.basic import column, holding, label, literal, scrolled
from gui.widgets.dialog import Dialog

_BELOW_TICK = 24
"""The indent that lines a file's path up with its publication's name."""


def saved_publications(publishing: Publishing) -> list[NamedPublication]:
    return [saved for saved in publishing.publications if saved.saved_to and is_offered(saved)]


def _check(draft: Draft) -> None:
    """The project may come from someone else, so only a plain file of this kind is replaced."""
    path = Path(os.path.realpath(draft.publication.saved_to))
    is_special = os.path.exists(path) and not os.path.isfile(path)
    if path.suffix.lower() != f".{draft.suffix}" or is_special:
        text = msg("This is no .{suffix} file. Save it anew in Publish.", suffix=draft.suffix)
        raise fault(text)


def _write(draft: Draft, stream: BinaryIO) -> None:
    """Nobody is looking at a preview, so nothing is written in place of what was chosen."""
    name = draft.publication.standing
    if draft.form.holds_all_standings and draft.is_for_everyone:
        any_standing = draft.result.standing().name
        draft = replace(draft, publication=replace(draft.publication, standing=any_standing))
    elif name not in draft.result.standings:
        text = msg("The standing “{name}” is gone. Choose another in Publish.", name=excerpt(name))
        raise fault(text)
    if obstacle := draft.obstacle():
        raise fault(msg("{text}", text=obstacle))
    draft.write(stream)


def _reason(error: CutlineError, draft: Draft) -> str:
    """It names a file only if that is another one, such as a template."""
    problem = error.problems[0]
    is_about_target = problem.place.file == draft.publication.saved_to
    return problem.message.local() if is_about_target else problem.local()


def _breakable(path: str) -> str:
    """With a zero-width space after each folder, so that a long path wraps and is seen whole."""
    return path.replace(os.sep, f"{os.sep}\u200b")


class _Line(QWidget):
    """A publication, its file, and how writing it went."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.is_waiting = False
        self.tick = QCheckBox(literal(title_of(draft.publication)))
        self.tick.setChecked(True)
        self.place = label(_breakable(draft.publication.saved_to), "soft", wraps=True)
        self.state = label(wraps=True)
        self.failure = label(tone="fault", wraps=True)
        details = column(self.place, self.state, self.failure, spacing=2)
        details.setContentsMargins(_BELOW_TICK, 0, 0, 0)
        self.setLayout(column(self.tick, details, spacing=2))
        self.tell()

    def tell(self, state: str = "", failure: str = "") -> None:
        for widget, text in ((self.state, state), (self.failure, failure)):
            widget.setText(text)
            widget.setVisible(bool(text))


class PublishAgainDialog(Dialog):
    """Lists the files before it replaces them, and then says how each one went."""

    def __init__(self, parent: QWidget, session: Session, result: Result) -> None:
        super().__init__(parent, tr("Publish all again"), tr("Replace these files"))
        self._session = session
        self._failed: list[str] = []
        self._was_stopped = False
        self._way_out = next(button for button in self.buttons.buttons() if button is not self.ok)
        publishing = up_to_date(session.publishing_now(), result)
        self.lines = [
            _Line(Draft(result, saved, saved, publishing.out_of_view))
            for saved in saved_publications(publishing)
        ]
        for line in self.lines:
            line.tick.toggled.connect(self._follow_ticks)
        lead = tr("Each file is made again from the present result, with its own choices.")
        self.summary = label(lead, wraps=True)
        caution = tr("A seat is undecided, so what shows it will be marked as provisional.")
        self.warning = label(caution, "warning", wraps=True)
        listing = scrolled(holding(column(*self.lines, None, spacing=10)))
        self.lay_out(620, 420, self.summary, listing, self.warning)
        self.warning.setVisible(undecided_error(*result.standings.values()) is not None)
        session.worker.cancelled.connect(self._note_stop)
        session.worker.crashed.connect(self._stop)

    @property
    def _is_writing(self) -> bool:
        return any(line.is_waiting for line in self.lines)

    def _follow_ticks(self) -> None:
        self.ok.setEnabled(any(line.tick.isChecked() for line in self.lines))

    def accept(self) -> None:
        self.ok.setEnabled(False)
        for line in self.lines:
            line.tick.setEnabled(False)
            if line.tick.isChecked():
                self._start(line)

    def _start(self, line: _Line) -> None:
        line.is_waiting = True
        line.tell(tr("Being written…"))
        self._session.write_file(
            Path(line.draft.publication.saved_to),
            partial(_write, line.draft),
            check=partial(_check, line.draft),
            then=partial(self._note_end, line, None),
            failed=partial(self._note_end, line),
        )

    def _note_end(self, line: _Line, error: CutlineError | None) -> None:
        if not shiboken6.isValid(self):  # it was cancelled and closed just as the file was finished
            return
        line.is_waiting = False
        if error is None:
            line.tell("✓ " + tr("Written"))
        else:
            line.tell(failure="✗ " + _reason(error, line.draft))
            self._failed.append(title_of(line.draft.publication))
        if not self._is_writing:
            self._sum_up()

    def _sum_up(self) -> None:
        if self._failed:
            text = tr("Not written: {names}. The old files are as they were.", names=self._failed)
        elif self._was_stopped:
            text = tr("Cancelled. The files that were not written are as they were.")
        else:
            text = tr("The files are written.")
        self.summary.setText(text)
        self.ok.hide()
        self._way_out.setText(tr("Close"))
        self._way_out.setFocus()

    def _stop(self) -> None:
        self._session.worker.cancel()

    def _note_stop(self) -> None:
        if not self._is_writing:
            return
        self._was_stopped = True
        for line in self.lines:
            if line.is_waiting:
                line.is_waiting = False
                line.tell(tr("Cancelled."))
        self._sum_up()

    def reject(self) -> None:
        """While files are being written, Cancel stops that and leaves the list to be read."""
        if self._is_writing:
            self._stop()
        else:
            super().reject()
