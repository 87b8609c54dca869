"""Which Word template a publication fills, and whether into one document or one for each."""

import os
from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox

from core.base.messages import tr
from core.export.formats import STARTERS, Preview, template_file
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, Tab, form_rows, show_choice
from gui.widgets import file_dialogs
from gui.widgets.basic import button, choice, label, offer, tip


class TemplatePanel(Panel):
    """One of Cutline's templates to start from, or a file of the user's."""

    tab = Tab.CONTENTS
    copy_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._last_files: dict[str, str] = {}
        self.template = choice(tr("Template"))
        self.paper = choice(tr("Paper"), [("A4", "A4"), ("Letter", "Letter")])
        self.file_each = QCheckBox(tr("A file for each, in a ZIP"))
        self._copy = button(tr("Save a copy to edit in Word…"), self.copy_wanted.emit)
        self._open = button(tr("Open it in Word"), self._open_file)
        browse = button(tr("Use my own Word file…"), self._ask_file)
        lead = tr("It shows the columns that it names. The Fields tab lists them all.")
        self._about_columns = label(lead, "soft", wraps=True)
        self.template.currentIndexChanged.connect(self._choose)
        self.paper.currentIndexChanged.connect(
            lambda: self.change_layout(paper=self.paper.currentData())
        )
        self.file_each.toggled.connect(lambda is_on: self.change_layout(has_file_each=is_on))
        buttons = (self._copy, self._open, browse)
        self._rows = form_rows(
            self.template, self._about_columns, *buttons, self.paper, self.file_each
        )
        self.setLayout(self._rows)

    def suits(self, draft: Draft) -> bool:
        return draft.form.preview is Preview.TEMPLATE

    def fill(self, draft: Draft) -> None:
        """A file stays in the list while one of Cutline's is tried, so that one can go back."""
        layout = draft.publication.layout
        path = draft.template_file
        templates = [(title.local(), name) for name, title in STARTERS.items()]
        if path:
            self._last_files[draft.publication.id] = path
        known = self._last_files.get(draft.publication.id)
        if known := known or template_file(draft.before.layout.template):
            templates.append((Path(known).name, known))
        offer(self.template, templates, layout.template)
        self.template.setToolTip(tip(path) if path else "")
        show_choice(self.paper, layout.paper)
        self.file_each.setChecked(layout.has_file_each)
        for widget in (self._copy, self.paper):
            self._rows.setRowVisible(widget, not path)
        self._rows.setRowVisible(self._about_columns, bool(path))
        self._rows.setRowVisible(self._open, _is_safe_to_open(path))

    def _choose(self) -> None:
        self.change_layout(template=self.template.currentData())

    def _ask_file(self) -> None:
        filters = [tr("Word documents") + " (*.docx *.dotx)"]
        file_dialogs.ask_sources(self, tr("Template"), filters, self._take_files)

    def _take_files(self, paths: list[str]) -> None:
        self.change_layout(template=os.path.abspath(paths[0]))

    def _open_file(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self.draft.template_file or "")):
            self.refused.emit(tr("No program on this computer opens Word documents."))


def _is_safe_to_open(path: str | None) -> bool:
    """A project may come from someone else, and name a program as its template."""
    return path is not None and Path(path).suffix.lower() == ".docx"
