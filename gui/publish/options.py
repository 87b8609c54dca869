"""The Publish dialog's inputs: what a publication shows, and how."""

from PySide6.QtCore import QLocale, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QTabWidget, QWidget

from core.base.messages import tr
from core.export.exporting import written_standings
from core.export.formats import Format, Preview
from core.export.hiding import up_to_date
from core.export.subjects import figure_titles
from core.export.ticks import Item, Ticks
from core.jobs import job_columns
from core.project.publish_options import Layout, Paper, PublishOptions
from core.project.publishing import Publishing
from core.standings.result import Result
from gui.publish.letterhead_form import LetterheadForm
from gui.publish.tick_list import TickList
from gui.widgets.basic import choice, column, holding, label

_MOST_STANDINGS_IN_SIGHT = 4


def usual_paper() -> Paper:
    """The size that is used in this computer's country."""
    here = QLocale.system()
    countries = (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    is_letter = here.territory() in countries and here.language() != QLocale.Language.C
    return "Letter" if is_letter else "A4"


class Options(QTabWidget):
    """Shows one format's options. The project hears of changes only if something is published."""

    changed = Signal()

    def __init__(self, result: Result, standing: str, form: Format) -> None:
        super().__init__()
        self._result = result
        self._standing = standing
        self._form = form
        self._is_narrowed = False
        self._at_start = self._publishing = up_to_date(result.project.publishing, result)
        self.head = LetterheadForm(result.rules.title)
        self.addTab(self._contents(), tr("What it shows"))
        self.addTab(self.head, tr("Letterhead"))
        self._show_layout(self._remembered_layout() or self._starting_layout())
        self._layout_at_start = self._layout()
        self._follow()
        for box in (self.separator, self.paper, self.per_page, self.class_column):
            box.currentIndexChanged.connect(self.changed)
        for tick in (*self.figures.values(), self.working, self.page_each):
            tick.toggled.connect(self.changed)
        self.head.changed.connect(self.changed)
        self.names.currentIndexChanged.connect(self._choose_names)
        self.reasons.toggled.connect(self._choose_reasons)
        self.decline_reasons.toggled.connect(self._choose_decline_reasons)
        self.columns.ticked.connect(self._tick)
        self.standings.ticked.connect(self._tick)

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
        self.class_column = choice(tr("Means by"), [(tr("(none)"), ""), *self._classes().items()])
        self.figures = {name: QCheckBox(title) for name, title in figure_titles().items()}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for number, tick in enumerate(self.figures.values()):
            grid.addWidget(tick, *divmod(number, 2))
        self._figure_ticks = holding(grid)
        self.working = QCheckBox(tr("Show the working, with formulas"))
        self.page_each = QCheckBox(tr("A new page for each group and standing"))
        self.reasons = QCheckBox(tr("Give the reasons for appeals and decisions"))
        self.decline_reasons = QCheckBox(tr("Give the reasons for declines"))
        self._rows = QFormLayout()
        for box in (self.names, self.separator, self.paper, self.per_page, self.class_column):
            self._rows.addRow(box.accessibleName(), box)
        for widget in (self._figure_ticks, self.working, self.page_each, self.reasons):
            self._rows.addRow(widget)
        self._rows.addRow(self.decline_reasons)
        self.columns = TickList(tr("Columns"))
        self.standings = TickList(tr("Standings"))
        self._standings_title = label(tr("Standings"))
        lists = (self._standings_title, self.standings, label(tr("Columns")), self.columns)
        return holding(column(self._rows, *lists, margin=6, spacing=5))

    def _classes(self) -> dict[str, str]:
        """The columns that a card's means can go by, each with its id."""
        roster = self._result.roster
        names = job_columns.group_columns(self._result.standing(self._standing).frame)
        return {name: roster.column_ids(name)[0] for name in names if name in roster.columns}

    def _remembered_layout(self) -> Layout | None:
        remembered = self._publishing.formats.get(self._form.name)
        return remembered.layout if remembered else None

    def _starting_layout(self) -> Layout:
        """For a format that was never published. It takes the letterhead of another."""
        layouts = [form.layout for form in self._publishing.formats.values() if form.layout]
        latest = layouts[-1] if layouts else Layout()
        name = job_columns.class_column(self._result.standing(self._standing).frame)
        return Layout(
            paper=usual_paper(),
            letterhead=latest.letterhead,
            class_column=self._classes().get(name, ""),
        )

    def _show_layout(self, layout: Layout) -> None:
        for box, value in (
            (self.separator, layout.separator),
            (self.paper, layout.paper),
            (self.per_page, layout.per_page),
            (self.class_column, layout.class_column),
        ):
            box.setCurrentIndex(max(0, box.findData(value)))
        for figure, tick in self.figures.items():
            tick.setChecked(figure in layout.figures)
        self.working.setChecked(layout.has_working)
        self.page_each.setChecked(layout.has_page_each)
        self.head.show_letterhead(layout.letterhead)

    def _layout(self) -> Layout:
        return Layout(
            separator=self.separator.currentData(),
            paper=self.paper.currentData(),
            letterhead=self.head.letterhead(),
            has_page_each=self.page_each.isChecked(),
            per_page=self.per_page.currentData(),
            figures=frozenset(name for name, tick in self.figures.items() if tick.isChecked()),
            class_column=self.class_column.currentData(),
            has_working=self.working.isChecked(),
        )

    def show_format(self, form: Format, standing: str, is_narrowed: bool) -> None:
        """A format that was never published keeps the layout that is chosen now."""
        is_another_format = form is not self._form
        self._form = form
        self._standing = standing
        self._is_narrowed = is_narrowed
        layout = self._remembered_layout()
        if is_another_format and layout:
            with QSignalBlocker(self):
                self._show_layout(layout)
        self._follow()

    def _ticks(self) -> Ticks:
        written = written_standings(self._result, self._form, self._standing)
        if self._is_narrowed:
            written = [self._result.standing(self._standing)]
        return Ticks(self._result, written, self._form, self._publishing)

    def _follow(self) -> None:
        """Bring the inputs in line with the format, and with what is ticked and hidden."""
        ticks = self.ticks = self._ticks()
        self.columns.show_items(ticks.columns, ticks)
        self.standings.show_items(ticks.standings, ticks)
        lines = min(len(ticks.standings), _MOST_STANDINGS_IN_SIGHT)
        self.standings.setFixedHeight(lines * max(0, self.standings.sizeHintForRow(0)) + 8)
        for widget in (self._standings_title, self.standings):
            widget.setVisible(bool(ticks.standings))
        with QSignalBlocker(self.names), QSignalBlocker(self.reasons):
            self.names.setCurrentIndex(self.names.findData(ticks.names))
            self.reasons.setChecked(ticks.has_reasons)
        with QSignalBlocker(self.decline_reasons):
            self.decline_reasons.setChecked(ticks.has_decline_reasons)
        for tick in (self.reasons, self.decline_reasons):
            tick.setEnabled(ticks.names == "names")
        self._offer_for(self._form)

    def _change(self, publishing: Publishing) -> None:
        self._publishing = publishing
        self._follow()
        self.changed.emit()

    def _tick(self, item: Item, is_ticked: bool) -> None:
        if is_ticked:
            self._change(self.ticks.with_tick(item, self._at_start))
        else:
            self._change(self.ticks.without_tick(item))

    def _choose_names(self) -> None:
        names = self.names.currentData()
        if names == "names":
            self._change(self.ticks.with_names_shown(self._at_start))
        else:
            self._change(self.ticks.with_names_hidden(names))

    def _choose_reasons(self, is_ticked: bool) -> None:
        self._change(self.ticks.with_reasons(is_ticked))

    def _choose_decline_reasons(self, is_ticked: bool) -> None:
        self._change(self.ticks.with_decline_reasons(is_ticked))

    def _offer_for(self, form: Format) -> None:
        project = self._result.project
        is_card = form.preview is Preview.SLIP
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
            (self.decline_reasons, bool(project.declines) and form.holds_all_standings),
        ):
            self._rows.setRowVisible(widget, is_offered)
        self.setTabVisible(1, form.preview in (Preview.REPORT, Preview.SLIP))

    def chosen(self) -> PublishOptions:
        return self.ticks.options(self._layout())

    def to_remember(self) -> Publishing | None:
        """None if the user changed nothing."""
        layout = self._layout()
        is_same_layout = layout == (self._remembered_layout() or self._layout_at_start)
        if is_same_layout and self._publishing == self._at_start:
            return None
        return self.ticks.with_layout(layout)
