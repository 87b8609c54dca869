"""The Publish dialog's inputs: what a publication shows, and how."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from core.base.messages import tr
from core.base.purposes import Purpose
from core.base.roles import Role
from core.export.cards import figure_titles
from core.export.formats import Format, Preview
from core.export.publishing import offered_columns
from core.intake import job_columns
from core.project.choices import Choices, Letterhead
from core.standings.result import Result
from gui.publish.pictures import png_bytes
from gui.widgets import file_dialogs
from gui.widgets.basic import button, choice, column, holding, label, row, tool
from gui.widgets.inputs import text_edit

_LOGO_PIXELS = 480
_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def _is_letter_country() -> bool:
    here = QLocale.system()
    countries = (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return here.territory() in countries and here.language() != QLocale.Language.C


class Options(QTabWidget):
    """Shows one format's choices, and gives them back as the user changes them."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, result: Result, standing: str) -> None:
        super().__init__()
        self._result, self._standing = result, result.standing(standing)
        self.offered = offered_columns([self._standing, *result.standings.values()])
        self._logo = b""
        self.addTab(self._contents(), tr("What it shows"))
        self.addTab(self._letterhead(), tr("Letterhead"))
        for box in (self.names, self.separator, self.paper, self.per_page, self.class_column):
            box.currentIndexChanged.connect(self.changed)
        for tick in self.findChildren(QCheckBox):
            tick.toggled.connect(self.changed)
        for edit in (self.heading, self.title, self.place, self.date, self.signers):
            edit.textChanged.connect(self.changed)
        self.columns.itemChanged.connect(self._column_ticked)

    def _contents(self) -> QWidget:
        names = [
            (tr("Show names"), "names"),
            (tr("Ids in place of names"), "ids"),
            (tr("Mask names (K**)"), "masked"),
        ]
        self.names = choice(tr("Names"), names)
        separators = [(tr("Comma"), ","), (tr("Semicolon"), ";"), (tr("Tab"), "\t")]
        self.separator = choice(tr("Separator"), separators)
        self.paper = choice(tr("Paper"), [("A4", "A4"), ("Letter", "Letter")])
        self.per_page = choice(tr("To a page"), [(str(count), count) for count in (1, 2, 4)])
        classes = [(name, name) for name in job_columns.group_columns(self._standing.frame)]
        self.class_column = choice(tr("Means by"), [(tr("(none)"), ""), *classes])
        self.figures = {name: QCheckBox(title) for name, title in figure_titles().items()}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for at, tick in enumerate(self.figures.values()):
            grid.addWidget(tick, *divmod(at, 2))
        self._figure_ticks = holding(grid)
        self.working = QCheckBox(tr("Show the working, with formulas"))
        self.page_each = QCheckBox(tr("A new page for each group and standing"))
        self.reasons = QCheckBox(tr("Give the reasons for appeals and decisions"))
        self._rows = QFormLayout()
        for box in (self.names, self.separator, self.paper, self.per_page, self.class_column):
            self._rows.addRow(box.accessibleName(), box)
        for widget in (self._figure_ticks, self.working, self.page_each, self.reasons):
            self._rows.addRow(widget)
        self.columns = QListWidget()
        self.columns.setAccessibleName(tr("Columns"))
        self.columns.addItems(list(self.offered))
        return holding(column(self._rows, label(tr("Columns")), self.columns, margin=6))

    def _letterhead(self) -> QWidget:
        self.heading, self.place = text_edit(tr("School or event")), text_edit(tr("Town or venue"))
        self.title, self.date = text_edit(tr("Title")), text_edit(tr("Date"))
        self.title.setPlaceholderText(self._result.rules.title)
        self.date.setPlaceholderText(date.today().isoformat())
        self.signers = QPlainTextEdit(tabChangesFocus=True)
        self.signers.setAccessibleName(tr("Signed by, one on each line"))
        self.signers.setMaximumHeight(110)
        self._no_logo = tool("close", tr("Remove"), lambda: self._set_logo(b""))
        edits = (self.heading, self.title, self.place, self.date, self.signers)
        fields = [part for edit in edits for part in (label(edit.accessibleName()), edit)]
        logo = row(button(tr("Logo…"), self._ask_logo), self._no_logo, None)
        return holding(column(*fields, logo, None, margin=6, spacing=5))

    def _ask_logo(self) -> None:
        filters = [tr("Pictures") + " (*.png *.jpg *.jpeg *.svg *.bmp)"]
        file_dialogs.ask_sources(self, tr("Logo…"), filters, self._read_logo)

    def _read_logo(self, paths: list[str]) -> None:
        image = QImage(paths[0])
        if image.isNull():
            self.refused.emit(tr("“{name}” cannot be read as a picture.", name=Path(paths[0]).name))
            return
        side = min(_LOGO_PIXELS, max(image.width(), image.height()))
        ways = (Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        self._set_logo(png_bytes(image.scaled(side, side, *ways)))

    def _set_logo(self, png: bytes) -> None:
        self._logo = png
        self._no_logo.setVisible(bool(png))
        self.changed.emit()

    def _column_ticked(self, item: QListWidgetItem) -> None:
        """A reason may tell of what was just left out, so it has to be asked for again."""
        if item.checkState() == _UNCHECKED and not self.signalsBlocked():
            self.reasons.setChecked(False)
        self.changed.emit()

    def starting_choices(self) -> Choices:
        """For a format that was never published. It hides all that the others hide."""
        roster = self._result.roster
        free = {(Role.CELL, name) for name in roster.columns_for(Purpose.COMMENT)}
        earlier = [*self._result.project.publications.values()] or [Choices()]
        left_out = self._standing.private_columns().union(free, *(one.left_out for one in earlier))
        return Choices(
            left_out,
            paper="Letter" if _is_letter_country() else "A4",
            ticked=frozenset().union(*self.offered.values()) - left_out,
            letterhead=replace(earlier[-1].letterhead, signers=()),
            has_reasons=not self._standing.private_columns(),
            class_column=job_columns.class_column(self._standing.frame),
        )

    def show_choices(self, form: Format, choices: Choices) -> None:
        self.blockSignals(True)
        for at, keys in enumerate(self.offered.values()):
            is_new = any(role is Role.CELL for role, _ in keys - choices.ticked)
            is_out = is_new or not keys.isdisjoint(choices.left_out)
            self.columns.item(at).setCheckState(_UNCHECKED if is_out else _CHECKED)
        for name in ("names", "separator", "paper", "per_page", "class_column"):
            box = getattr(self, name)
            box.setCurrentIndex(max(0, box.findData(getattr(choices, name))))
        for figure, tick in self.figures.items():
            tick.setChecked(figure in choices.figures)
        self.working.setChecked(choices.has_working)
        self.page_each.setChecked(choices.has_page_each)
        self.reasons.setChecked(bool(choices.has_reasons))
        head = choices.letterhead
        self.heading.setText(head.heading)
        self.title.setText(head.title)
        self.place.setText(head.place)
        self.date.setText(head.date)
        self.signers.setPlainText("\n".join(head.signers))
        self._set_logo(head.logo)
        self.blockSignals(False)
        self._offer_for(form)

    def _offer_for(self, form: Format) -> None:
        project, is_card = self._result.project, form.preview is Preview.SLIP
        has_reasons = bool(project.decisions) or any(entry.reason for entry in project.log)
        for widget, is_offered in (
            (self.separator, form.has_separator),
            (self.paper, form.is_on_paper),
            (self.per_page, is_card and form.is_on_paper),
            (self.class_column, is_card and self.class_column.count() > 1),
            (self._figure_ticks, is_card),
            (self.working, is_card),
            (self.page_each, form.is_on_paper and not is_card),
            (self.reasons, has_reasons and form.holds_all_standings),
        ):
            self._rows.setRowVisible(widget, is_offered)
        self.setTabVisible(1, form.preview in (Preview.REPORT, Preview.SLIP))

    def choices(self) -> Choices:
        states = [self.columns.item(at).checkState() for at in range(self.columns.count())]
        pairs = zip(self.offered.values(), states, strict=True)
        ticked = frozenset(key for keys, state in pairs if state == _CHECKED for key in keys)
        signers = filter(None, map(str.strip, self.signers.toPlainText().splitlines()))
        return Choices(
            left_out=frozenset().union(*self.offered.values()) - ticked,
            names=self.names.currentData(),
            separator=self.separator.currentData(),
            paper=self.paper.currentData(),
            ticked=ticked,
            letterhead=Letterhead(
                self.heading.text().strip(),
                self._logo,
                self.place.text().strip(),
                self.date.text().strip(),
                tuple(signers),
                self.title.text().strip(),
            ),
            has_reasons=self.reasons.isChecked(),
            has_page_each=self.page_each.isChecked(),
            per_page=self.per_page.currentData(),
            figures=frozenset(name for name, tick in self.figures.items() if tick.isChecked()),
            class_column=self.class_column.currentData(),
            has_working=self.working.isChecked(),
        )
