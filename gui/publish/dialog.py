"""Publishes the result in any format, with a preview and a choice of what it shows."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QRadioButton,
    QWidget,
)

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export import exporting
from core.export.formats import Format
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.views import ShownRows
from gui.publish import pdf
from gui.publish.formats import publication_formats
from gui.publish.notes import notes
from gui.publish.options import Options
from gui.publish.paged import PagedDocument
from gui.publish.preview import Sample, make_sample
from gui.publish.preview_pane import PreviewPane
from gui.publish.printing import ask_and_print
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, choice, column, holding, label, row
from gui.widgets.dialog import Dialog


class PublishDialog(Dialog):
    """Chooses a format and what it shows, and saves or prints it."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        result: Result,
        shown: ShownRows | None,
        to_printer: bool,
    ) -> None:
        """`shown` is what a filter or a search in the window leaves, if there is one."""
        super().__init__(parent, tr("Publish"), tr("Save…"))
        self._session = session
        self._result = result
        self._shown = shown
        self._formats = publication_formats()
        self._picked = session.standing_name
        forms = [(form.title.local(), name) for name, form in self._formats.items() if form.title]
        self.form = choice(tr("Format"), forms)
        self.only_shown = QRadioButton()
        self.everyone = QRadioButton()
        self.options = Options(result, self._picked, self._format)
        self.form.currentIndexChanged.connect(self._change_format)
        self.options.changed.connect(self._update)
        self.warning = label(tone="warning", wraps=True)
        self.print_button = button(tr("Print…"), self._print)
        self.buttons.addButton(self.print_button, self.buttons.ButtonRole.ActionRole)
        self.options.head.refused.connect(self.warning.setText)
        top = row(label(tr("Format")), self.form)
        top.setStretch(1, 1)
        side = holding(column(top, self._whom(), self.options, self.warning))
        side.setFixedWidth(max(330, self.options.minimumSizeHint().width()))
        self.preview = PreviewPane(session.worker)
        self.lay_out(1030, 640, row(side, self.preview, spacing=14))
        self._update()
        if to_printer:
            self.print_button.setFocus()
        else:
            self.form.setFocus()

    @property
    def _format(self) -> Format:
        return self._formats[self.form.currentData()]

    @property
    def _standing(self) -> str:
        return self._shown.standing if self._shown and self.only_shown.isChecked() else self._picked

    def _whom(self) -> QWidget:
        """Asks whether to publish only the filtered rows. Neither answer is chosen at first."""
        question = label(tr("The table is filtered. Whom is this for?"), wraps=True)
        box = holding(column(question, self.only_shown, self.everyone, spacing=2))
        box.setVisible(self._shown is not None)
        if self._shown:
            count = len(self._result.standing(self._shown.standing).frame)
            self.only_shown.setText(tr("Only those shown: {count}", count=len(self._shown.rows)))
            self.only_shown.setEnabled(len(self._shown.rows) > 0)
            self.everyone.setText(tr("Everyone: {count}", count=count))
        for answer in (self.only_shown, self.everyone):
            answer.clicked.connect(self._change_format)
        return box

    def _chosen(self) -> tuple[Format, PublishOptions]:
        options = self.options.chosen()
        if self._shown and self.only_shown.isChecked():
            options = replace(options, only=self._shown.rows)
        return self._format, options

    def _change_format(self) -> None:
        self.options.show_format(self._format, self._standing, self.only_shown.isChecked())
        self.preview.go_to_start()
        self._update()

    def _remember(self) -> None:
        if publishing := self.options.to_remember():
            self._session.keep_publishing(publishing)

    def _written(self) -> list[Standing]:
        return exporting.published_standings(self._result, *self._chosen(), self._standing)

    def _obstacle(self) -> str:
        ticks = self.options.ticks
        if self._shown and not (self.only_shown.isChecked() or self.everyone.isChecked()):
            return tr("Say whom this is for.")
        if ticks.standings and not any(map(ticks.is_ticked, ticks.standings)):
            return tr("Choose at least one standing.")
        if not any(map(ticks.is_ticked, ticks.columns)):
            return tr("Choose at least one column.")
        return ""

    def _update(self) -> None:
        form, options = self._chosen()
        self.print_button.setVisible(form.is_on_paper)
        self._allow(False)
        if obstacle := self._obstacle():
            self._session.worker.drop(self, "preview")
            self.warning.setText(obstacle)
            self.preview.clear()
            return
        work = partial(make_sample, self._result, form, options, self._standing)
        self._session.worker.submit(self, "preview", work, self._show, self._fail)

    def _allow(self, is_allowed: bool) -> None:
        self.ok.setEnabled(is_allowed)
        self.print_button.setEnabled(is_allowed)

    def _fail(self, error: CutlineError) -> None:
        self.warning.setText(error.problems[0].local())
        self.preview.clear()

    def _show(self, sample: Sample) -> None:
        self._allow(True)
        _, options = self._chosen()
        texts = notes(self._result, self._written(), options, sample.unprintable)
        self.warning.setText("\n".join(texts))
        self.preview.show_sample(sample)

    def accept(self) -> None:
        form, _ = self._chosen()
        name = self._session.suggest_name(form.purpose, form.suffix)
        filters = [f"{form.suffix.upper()} (*.{form.suffix})"]
        file_dialogs.ask_target(self, tr("Publish"), name, filters, self._write)

    def _write(self, path: Path) -> None:
        form, options = self._chosen()
        self._session.write_file(
            path,
            partial(exporting.write, self._result, form, options=options, standing=self._standing),
        )
        self._remember()
        super().accept()

    def _print(self) -> None:
        form, options = self._chosen()
        standings = self._written()

        def work() -> PagedDocument:
            return pdf.lay_out(make_publication(standings, options, self._result.project.log), form)

        self._session.worker.submit(self, "print", work, self._ask_printer, self._fail)

    def _ask_printer(self, document: PagedDocument) -> None:
        if ask_and_print(self, self._session, document):
            self._remember()
            super().accept()
