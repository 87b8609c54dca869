"""The Publish dialog's work on Word templates: their fields, copies, and changes on disk."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import shiboken6
from PySide6.QtCore import QObject, QTimer, Signal

from core.base.files import stamp
from core.base.messages import tr
from core.base.problems import CutlineError
from core.export.formats import Preview
from core.export.publication import Publication
from core.export.publishing import make_publication
from gui.publish.draft import Draft
from gui.publish.options import Options
from gui.publish.panels.fields import FieldsPanel
from gui.publish.panels.template import TemplatePanel
from gui.state.session import Session
from gui.widgets import file_dialogs

_INTERVAL_MS = 700
"""It polls, because Word saves by replacing the file, which ends a system watch."""


def _publication(draft: Draft) -> Publication:
    """Of everyone, so that there are fields and a copy before anybody is picked."""
    return make_publication([draft.standing], replace(draft.ticks.options(), pick=draft.pick))


def _examples(draft: Draft) -> list[tuple[str, str]]:
    from core.export.word.fields import field_examples

    return field_examples(draft.standing, _publication(draft))


def _has_card(draft: Draft) -> bool:
    """The preview tells of a template's faults."""
    try:
        return _publication(draft).word_form().has_card
    except CutlineError:
        return False


def _write_starter(draft: Draft, stream: BinaryIO) -> None:
    from core.export.word.starters import starter_bytes

    stream.write(starter_bytes(draft.standing, _publication(draft)))


class Templates(QObject):
    """Serves the panels of a Word publication, which have no worker of their own."""

    chosen = Signal(str, str)
    """A publication's id, and the path of the saved copy that it is to fill from now on."""
    changed_on_disk = Signal()

    def __init__(self, options: Options, session: Session) -> None:
        super().__init__(options)
        self._session = session
        self._options = options
        self._panel = options.panel(TemplatePanel)
        self._fields = options.panel(FieldsPanel)
        self._path: str | None = None
        self._stamp: tuple[int, int] | None = None
        self._panel.copy_wanted.connect(self._ask_for_copy)
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self._look_at_file)

    def follow(self, draft: Draft) -> None:
        """Call it before the template is checked, so that no later change is missed."""
        self._path = draft.template_file
        self._timer.stop()
        if self._path:
            self._stamp = stamp(self._path)
            self._timer.start()
            offer = partial(self._offer_columns, self._path)
            self._session.worker.submit(self, "card", partial(_has_card, draft), offer)
        if draft.form.preview is Preview.TEMPLATE:
            work = partial(_examples, draft)
            self._session.worker.submit(self, "fields", work, self._fields.show_fields)

    def _offer_columns(self, path: str, has_card: bool) -> None:
        """The ticks matter to a file of the user's only if it has a whole report card."""
        files = self._options.files_with_card
        if path == self._path and has_card != (path in files):
            files ^= {path}
            self._options.show_draft(self._panel.draft)

    def _look_at_file(self) -> None:
        if self._path and stamp(self._path) != self._stamp:
            self.changed_on_disk.emit()

    def _ask_for_copy(self) -> None:
        starter = self._panel.draft.publication.layout.template
        name = self._session.suggest_name(f"{starter}-template", "docx")
        filters = [tr("Word documents") + " (*.docx)"]
        file_dialogs.ask_target(self._panel, tr("Template"), name, filters, self._save_copy)

    def _save_copy(self, path: Path) -> None:
        draft = self._panel.draft
        use = partial(self._use_copy, draft.publication.id, path)
        self._session.write_file(path, partial(_write_starter, draft), then=use, failed=self._fail)

    def _use_copy(self, publication_id: str, path: Path) -> None:
        if shiboken6.isValid(self):  # the dialog may have been closed meanwhile
            self.chosen.emit(publication_id, os.path.abspath(path))

    def _fail(self, error: CutlineError) -> None:
        if shiboken6.isValid(self):
            self._panel.refused.emit(error.problems[0].local())
