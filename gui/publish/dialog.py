"""Publishes the result in any format, with a preview and a choice of what it shows."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QLabel,
    QPlainTextEdit,
    QScrollArea,
    QStackedWidget,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export import exporting
from core.export.formats import Format
from core.export.publishing import make_publication
from core.project import edits
from core.project.choices import Choices
from core.standings.result import Result
from core.standings.standing import Standing
from gui.publish import pdf
from gui.publish.formats import publication_formats
from gui.publish.options import Options
from gui.publish.paged import PagedDocument
from gui.publish.preview import Sample, make_sample
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, choice, column, fixed_font, holding, label, row
from gui.widgets.dialog import Dialog

_PAGE_WIDTH = 590


class PublishDialog(Dialog):
    """Chooses a format and what it shows, and saves or prints it."""

    def __init__(self, parent: QWidget, session: Session, result: Result, to_printer: bool) -> None:
        super().__init__(parent, tr("Publish"), tr("Save…"))
        self._window, self._session, self._result = parent, session, result
        self._formats, self._standing = publication_formats(), session.standing_name
        forms = [(form.title.local(), name) for name, form in self._formats.items() if form.title]
        self.form = choice(tr("Format"), forms)
        self.options = Options(result, self._standing)
        assert session.project
        self._remembered, self._start = (
            session.project.publications,
            self.options.starting_choices(),
        )
        self.options.show_choices(
            self._format, self._remembered.get(self._format.name, self._start)
        )
        self.form.currentIndexChanged.connect(self._change_format)
        self.options.changed.connect(self._update)
        self.warning = label(tone="warning", wraps=True)
        self.print_button = button(tr("Print…"), self._print)
        self.buttons.addButton(self.print_button, self.buttons.ButtonRole.ActionRole)
        self.options.refused.connect(self.warning.setText)
        top = row(label(tr("Format")), self.form)
        top.setStretch(1, 1)
        side = holding(column(top, self.options, self.warning))
        side.setFixedWidth(max(330, self.options.minimumSizeHint().width()))
        self.lay_out(
            1030,
            640,
            row(
                side,
                column(label(tr("Preview of the beginning"), "soft"), self._previews()),
                spacing=14,
            ),
        )
        self._update()
        (self.print_button if to_printer else self.form).setFocus()

    def _previews(self) -> QWidget:
        self._page = QLabel(alignment=Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._paper_view = QScrollArea(widgetResizable=True)
        self._paper_view.setWidget(self._page)
        self.text = QPlainTextEdit(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(fixed_font())
        self.cells = QTableWidget()
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        self._views = QStackedWidget()
        for view in (self._paper_view, self.text, self.cells):
            view.setAccessibleName(tr("Preview"))
            self._views.addWidget(view)
        return self._views

    @property
    def _format(self) -> Format:
        return self._formats[self.form.currentData()]

    def _chosen(self) -> tuple[Format, Choices]:
        return self._format, self.options.choices()

    def _change_format(self) -> None:
        """A format that was never published keeps what is chosen now."""
        form, choices = self._chosen()
        self.options.show_choices(form, self._remembered.get(form.name, choices))
        self._update()

    def _remember(self) -> None:
        form, choices = self._chosen()
        if choices != self._remembered.get(form.name, self._start):
            edit = partial(edits.remember_publication, form=form.name, choices=choices)
            self._session.apply(tr("Publish"), edit)

    def _written(self) -> list[Standing]:
        return exporting.written_standings(self._result, self._chosen()[0], self._standing)

    def _update(self) -> None:
        form, choices = self._chosen()
        self.options.reasons.setEnabled(choices.names == "names")
        self.print_button.setVisible(form.is_on_paper)
        self._allow(False)
        if all(keys <= choices.left_out for keys in self.options.offered.values()):
            self._session.worker.drop(self, "preview")
            self.warning.setText(tr("Choose at least one column."))
            return
        work = partial(
            make_sample,
            self._result,
            form,
            choices,
            self._standing,
            round(_PAGE_WIDTH * self.devicePixelRatioF()),
        )
        self._session.worker.submit(self, "preview", work, self._show, self._fail)

    def _allow(self, is_allowed: bool) -> None:
        self.ok.setEnabled(is_allowed)
        self.print_button.setEnabled(is_allowed)

    def _fail(self, error: CutlineError) -> None:
        self.warning.setText(error.problems[0].local())

    def _show(self, made: Sample) -> None:
        self._allow(True)
        notes = (
            [tr("A seat is undecided, so this will be marked as provisional.")]
            if exporting.undecided_error(*self._written())
            else []
        )
        if self.options.names.currentData() != "names":
            names = list(self._result.roster.label_columns) or ["—"]
            notes.append(
                tr(
                    "Taken for names: {columns}. Untick any other column that tells who someone "
                    "is.",
                    columns=names,
                )
            )
        if any(self._chosen()[1].left_out.intersection(one.groups.keys) for one in self._written()):
            notes.append(tr("The groups lose their names, but still show who is in the same one."))
        if made.unprintable:
            codes = [f"U+{ord(letter):04X}" for letter in made.unprintable[:3]]
            notes.append(
                tr(
                    "No installed font has some of the letters ({codes}), so they would print as "
                    "boxes. Install a font for them, such as Noto or Nanum.",
                    codes=codes,
                )
            )
        self.warning.setText("\n".join(notes))
        if made.page is not None:
            made.page.setDevicePixelRatio(self.devicePixelRatioF())
            self._page.setPixmap(QPixmap.fromImage(made.page))
        self.text.setPlainText(made.text)
        titles, *rows = made.cells or [()]
        self.cells.setColumnCount(min(len(titles), 50))
        self.cells.setRowCount(len(rows))
        self.cells.setHorizontalHeaderLabels(list(titles))
        for number, cells in enumerate(rows):
            for at, text in enumerate(cells[:50]):
                self.cells.setItem(number, at, QTableWidgetItem(text))
        self.cells.resizeColumnsToContents()
        self._views.setCurrentIndex(0 if made.page is not None else 2 if made.cells else 1)

    def accept(self) -> None:
        form, _ = self._chosen()
        name = self._session.suggest_name(form.purpose, form.suffix)
        filters = [f"{form.suffix.upper()} (*.{form.suffix})"]
        file_dialogs.ask_target(self, tr("Publish"), name, filters, self._write)

    def _write(self, path: Path) -> None:
        form, choices = self._chosen()
        self._session.write_file(
            path,
            partial(exporting.write, self._result, form, choices=choices, standing=self._standing),
        )
        self._remember()
        super().accept()

    def _print(self) -> None:
        (form, choices), standings = self._chosen(), self._written()

        def work() -> PagedDocument:
            return pdf.lay_out(make_publication(standings, choices, self._result.project.log), form)

        self._session.worker.submit(self, "print", work, self._ask_printer, self._fail)

    def _ask_printer(self, made: PagedDocument) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(made.title)
        printer.setFullPage(True)
        printer.setPageLayout(made.layout)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(made.pages))

        if dialog.exec():
            last = min(printer.toPage() or len(made.pages), len(made.pages))
            numbers = range(max(printer.fromPage(), 1) - 1, last)
            self._session.worker.submit(
                self._session, None, partial(made.print_on, printer, numbers), lambda _: None
            )
            self._remember()
            super().accept()
