"""How report cards are laid out."""

from PySide6.QtWidgets import QCheckBox, QGridLayout

from core.base.messages import tr
from core.export.cards.subjects import figure_titles
from core.export.formats import Preview
from core.jobs import job_columns
from gui.publish.draft import Draft
from gui.publish.panels.panel import CardAwarePanel, Tab, form_rows, show_choice
from gui.widgets.basic import choice, holding, offer


def _classes(draft: Draft) -> list[tuple[str, str]]:
    """The columns that a card's means can go by, each with its id."""
    roster = draft.result.roster
    names = job_columns.group_columns(draft.standing.frame)
    return [(name, roster.column_ids(name)[0]) for name in names if name in roster.columns]


class CardsPanel(CardAwarePanel):
    """How many go on a page, and what stands beside each mark."""

    def __init__(self) -> None:
        super().__init__()
        self.file_each = QCheckBox(tr("A file for each card, in a ZIP"))
        self.per_page = choice(tr("To a page"), [(str(count), count) for count in (1, 2, 4)])
        self.class_column = choice(tr("Means by"))
        self.figures = {name: QCheckBox(title) for name, title in figure_titles().items()}
        self.working = QCheckBox(tr("Show the working, with formulas"))
        self.file_each.toggled.connect(lambda is_on: self.change_layout(has_file_each=is_on))
        self.per_page.currentIndexChanged.connect(
            lambda: self.change_layout(per_page=self.per_page.currentData())
        )
        self.class_column.currentIndexChanged.connect(
            lambda: self.change_layout(class_column=self.class_column.currentData())
        )
        self.working.toggled.connect(lambda is_on: self.change_layout(has_working=is_on))
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for number, tick in enumerate(self.figures.values()):
            grid.addWidget(tick, *divmod(number, 2))
            tick.toggled.connect(self._choose_figures)
        self._rows = form_rows(
            self.file_each, self.per_page, self.class_column, holding(grid), self.working
        )
        self.setLayout(self._rows)

    def suits(self, draft: Draft) -> bool:
        return draft.form.preview is Preview.SLIP

    def fill(self, draft: Draft) -> None:
        layout = draft.publication.layout
        self.file_each.setChecked(layout.has_file_each)
        show_choice(self.per_page, layout.per_page)
        offer(self.class_column, [(tr("(none)"), ""), *_classes(draft)], layout.class_column)
        for figure, tick in self.figures.items():
            tick.setChecked(figure in layout.figures)
        self.working.setChecked(layout.has_working)
        self._rows.setRowVisible(self.file_each, draft.form.is_on_paper)
        self._rows.setRowVisible(self.per_page, draft.form.is_on_paper and not layout.has_file_each)
        self._rows.setRowVisible(self.working, draft.form.preview is Preview.SLIP)
        self._rows.setRowVisible(self.class_column, self.class_column.count() > 1)

    def _choose_figures(self) -> None:
        ticked = [figure for figure, tick in self.figures.items() if tick.isChecked()]
        self.change_layout(figures=frozenset(ticked))


class WordCardsPanel(CardsPanel):
    """What stands beside each mark of a card in Word. A Layout tab would crowd Fields out."""

    tab = Tab.CONTENTS

    def suits(self, draft: Draft) -> bool:
        return draft.form.preview is Preview.TEMPLATE and self.has_cards(draft)
