"""Publishes the result in any format, with a preview and a choice of what it shows."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QLabel,
    QPlainTextEdit,
    QRadioButton,
    QScrollArea,
    QStackedWidget,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export import exporting
from core.export.care import id_column, name_keys
from core.export.columns import entrants_own_columns
from core.export.formats import Format
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.views import ShownRows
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
        self._session, self._result, self._shown = session, result, shown
        self._formats, self._picked = publication_formats(), session.standing_name
        forms = [(form.title.local(), name) for name, form in self._formats.items() if form.title]
        self.form = choice(tr("Format"), forms)
        self.only_shown, self.everyone = QRadioButton(), QRadioButton()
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

    @property
    def _standing(self) -> str:
        return self._shown.standing if self._shown and self.only_shown.isChecked() else self._picked

    def _whom(self) -> QWidget:
        """Neither answer is chosen at first."""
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
            self._page.clear()
            self._views.setCurrentWidget(self._paper_view)
            return
        width = round(_PAGE_WIDTH * self.devicePixelRatioF())
        work = partial(make_sample, self._result, form, options, self._standing, width)
        self._session.worker.submit(self, "preview", work, self._show, self._fail)

    def _allow(self, is_allowed: bool) -> None:
        self.ok.setEnabled(is_allowed)
        self.print_button.setEnabled(is_allowed)

    def _fail(self, error: CutlineError) -> None:
        self.warning.setText(error.problems[0].local())

    def _notes(self) -> list[str]:
        options, written, notes = self._chosen()[1], self._written(), []
        if exporting.undecided_error(*written):
            notes.append(tr("A seat is undecided, so this will be marked as provisional."))
        if options.names != "names":
            names = sorted({name for one in written for _, name in name_keys(one)}) or ["—"]
            text = tr(
                "Taken for names: {columns}. Untick any other column that tells who someone is.",
                columns=names,
            )
            notes.append(text)
        if options.names == "ids" and id_column(self._result.roster) is None:
            text = tr(
                "There is no column of ids, so row numbers are used. They change when rows are "
                "added, removed or reordered."
            )
            notes.append(text)
        if any(options.left_out.intersection(one.groups.keys) for one in written):
            notes.append(tr("The groups lose their names, but still show who is in the same one."))
        for one in written:
            for _, name in entrants_own_columns(one, written) & options.left_out:
                text = tr(
                    "“{standing}” still lists each {column}. Untick that standing to leave it out.",
                    standing=one.name,
                    column=name,
                )
                notes.append(text)
        return notes

    def _show(self, made: Sample) -> None:
        self._allow(True)
        notes = self._notes()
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
        form, options = self._chosen()
        self._session.write_file(
            path,
            partial(exporting.write, self._result, form, options=options, standing=self._standing),
        )
        self._remember()
        super().accept()

    def _print(self) -> None:
        (form, options), standings = self._chosen(), self._written()

        def work() -> PagedDocument:
            return pdf.lay_out(make_publication(standings, options, self._result.project.log), form)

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
