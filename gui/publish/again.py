"""Makes every saved publication again, each in the file that it was last saved to.

A file gets only what was last saved to it, from the present result, or less. Anything else needs
a tick on a line that says what differs.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import shiboken6
from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.messages import msg, tr
from core.base.problems import CutlineError, fault
from core.export.choosing.hiding import up_to_date
from core.export.choosing.presets import is_offered
from core.export.choosing.saved_choices import saved_standing
from core.export.exporting import undecided_error
from core.project.publishing import NamedPublication, Publishing
from core.standings.result import Result
from gui.platform.language import language_code
from gui.publish import pdf  # noqa: F401  # a worker must not be the first to load Qt's types
from gui.publish.differences import Writing, differences
from gui.publish.draft import Draft
from gui.publish.shelf import title_of, with_latest_letterhead
from gui.state.session import Session
from gui.widgets.basic import column, holding, label, literal, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.file_dialogs import ends_as

_BELOW_TICK = 24
"""The indent that lines a file's path up with its publication's name."""


def saved_publications(publishing: Publishing) -> list[NamedPublication]:
    return [saved for saved in publishing.publications if saved.saved_to and is_offered(saved)]


def _check(draft: Draft) -> None:
    """The project may come from someone else, so only a plain file of this kind is replaced."""
    path = Path(os.path.realpath(draft.publication.saved_to))
    is_special = os.path.exists(path) and not os.path.isfile(path)
    if not ends_as(path, draft.suffix) or is_special:
        text = msg("This is no .{suffix} file. Save it anew in Publish.", suffix=draft.suffix)
        raise fault(text)


def _writable(draft: Draft) -> Draft:
    """Nobody is looking at a preview, so nothing is written in place of what was chosen."""
    standing = saved_standing(draft.publication, draft.form, draft.result)
    draft = replace(draft, publication=replace(draft.publication, standing=standing.name))
    if obstacle := draft.obstacle():
        raise fault(msg("{text}", text=obstacle))
    return draft


def _compare(drafts: Sequence[Draft], language: str) -> list[list[str]]:
    """One that cannot be written differs in nothing. Writing it will say what is wrong."""
    told: list[list[str]] = []
    for draft in drafts:
        try:
            told.append(differences(_writable(draft), language))
        except CutlineError:
            told.append([])
    return told


def _write(writing: Writing, agreed: Sequence[str], stream: BinaryIO) -> None:
    """It compares again, as a template may have been edited since the list was shown."""
    writing.draft = _writable(writing.draft)
    sentences = differences(writing.draft, writing.language)
    if unseen := [sentence for sentence in sentences if sentence not in agreed]:
        raise fault(msg("{text}", text=" ".join(unseen)))
    writing.fill(stream)


def _keep(session: Session, writing: Writing) -> None:
    """The choices that the file now has are the publication's from now on."""
    assert session.project
    written = writing.draft.publication
    publishing = session.publishing_now().with_publication(written)
    publishing = with_latest_letterhead(publishing, written, writing.draft.before)
    publishing = publishing.with_file(written.id, written.saved_to, writing.contents)
    if publishing != session.project.publishing:
        session.keep_publishing(publishing)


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
        self.differences: list[str] = []
        self.caution = label(tone="warning", wraps=True)
        self.caution.hide()
        self.place = label(_breakable(draft.publication.saved_to), "soft", wraps=True)
        self.state = label(wraps=True)
        self.failure = label(tone="fault", wraps=True)
        details = column(self.place, self.caution, self.state, self.failure, spacing=2)
        details.setContentsMargins(_BELOW_TICK, 0, 0, 0)
        self.setLayout(column(self.tick, details, spacing=2))
        self.tell()

    def show_differences(self, sentences: list[str]) -> None:
        self.differences = sentences
        self.caution.setText("\n".join(sentences))
        self.caution.setVisible(bool(sentences))
        self.tick.setEnabled(True)
        self.tick.setChecked(not sentences)

    def tell(self, state: str = "", failure: str = "") -> None:
        for widget, text in ((self.state, state), (self.failure, failure)):
            widget.setText(text)
            widget.setVisible(bool(text))


class PublishAgainDialog(Dialog):
    """Lists the files before it replaces them, and then says how each one went."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        result: Result,
        changed: Sequence[NamedPublication] = (),
    ) -> None:
        """`changed` has choices from the Publish dialog. Each is kept only if it is written."""
        super().__init__(parent, tr("Publish all again"), tr("Replace these files"))
        self._session = session
        self._failed: list[str] = []
        self._was_stopped = False
        self._way_out = next(button for button in self.buttons.buttons() if button is not self.ok)
        publishing = up_to_date(session.publishing_now(), result)
        wanted = {publication.id: publication for publication in changed}
        drafts = [
            Draft(result, wanted.get(saved.id, saved), saved, publishing.out_of_view)
            for saved in saved_publications(publishing)
        ]
        self.lines = list(map(_Line, drafts))
        for line in self.lines:
            line.tick.setEnabled(False)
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
        self._follow_ticks()
        compare = partial(_compare, drafts, language_code())
        session.worker.submit(self, "compare", compare, self._show_differences)

    def _show_differences(self, told: list[list[str]]) -> None:
        for line, sentences in zip(self.lines, told, strict=True):
            line.show_differences(sentences)
        if any(told):
            self.summary.setText(
                tr("Some files would differ from what you saved. Tick those that should.")
            )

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
        writing = Writing(line.draft, language_code())
        self._session.write_file(
            Path(line.draft.publication.saved_to),
            partial(_write, writing, line.differences),
            check=partial(_check, line.draft),
            then=partial(self._note_written, line, writing),
            failed=partial(self._note_end, line),
        )

    def _note_written(self, line: _Line, writing: Writing) -> None:
        _keep(self._session, writing)
        self._note_end(line, None)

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
        elif not all(line.tick.isChecked() for line in self.lines):
            text = tr("The ticked files are written. The others are as they were.")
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
