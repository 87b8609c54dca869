"""The bands of a jury: a row for each, by a share, a count or a mark."""

from PySide6.QtWidgets import QGridLayout, QWidget

from core.base.messages import excerpt, some_things, tr
from core.base.names import fold, unused_name
from core.explain.wording import WordedQuoting
from core.jobs import lines as job
from core.jobs.context import JobContext
from core.jobs.lines import Prize, Prizes
from core.jobs.prize_checks import overtaken, uncounted_marks
from core.jobs.prize_presets import presets, share
from core.project.model import Project
from gui.commands.jobs.base import JobDialog
from gui.commands.jobs.prize_row import PrizeRow
from gui.state.session import Session
from gui.widgets.basic import button, choice, column, holding, label, row, scrolled

_MOST_NAMED = 6


def _ranked_by(context: JobContext) -> str:
    """The first sort key in words, with a total's own formula."""
    if not context.rules.order:
        return tr("The rules have no order yet, so there is nothing to draw lines on.")
    formula = context.rules.order[0].formula
    key = formula.source
    if standing := context.standing:
        quoting = WordedQuoting(standing)
        name = context.name_in(formula)
        scores = (score for score in standing.rules.scores if score.name == name)
        behind = next((score.formula for score in scores), None)
        if behind:
            key = tr("{who}: {what}", who=key, what=quoting.formula(behind))
    return tr("The lines are drawn on {key}.", key=excerpt(key, 200))


class LinesDialog(JobDialog):
    """Rules with no bands start from a preset. Others show the bands that they have."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Draw the lines"), tr("Add"))
        self._before = job.read(context)
        self._presets = presets(context)
        self.rows: list[PrizeRow] = []
        self.name_button(is_new=not self._before.bands)
        self.which = choice(tr("Prizes"), [(title.local(), None) for title, _ in self._presets])
        groupings = [(), *((name,) for name in context.groups), self._before.apart]
        self._groupings = list(dict.fromkeys(groupings))
        titles = [", ".join(names) or tr("(everyone together)") for names in self._groupings]
        self.apart = choice(tr("Separately for each"), [(title, title) for title in titles])
        self.apart.setCurrentIndex(self._groupings.index(self._before.apart))
        self._grid = QGridLayout()
        self._lay_out()
        self._fill(self._before.bands or self._presets[0][1])
        self.which.currentIndexChanged.connect(self._take_preset)

    def _lay_out(self) -> None:
        titles = (tr("Band name"), tr("Given by"), "", tr("Minimum mark"))
        for position, title in enumerate(titles):
            self._grid.addWidget(label(title, "soft"), 0, position)
        self._grid.setColumnStretch(0, 1)
        preset_title = label(self.which.accessibleName())
        if self._before.bands:
            preset_title.hide()
            self.which.hide()
        top = row(preset_title, self.which, label(self.apart.accessibleName()), self.apart, None)
        add = button(tr("Add a band"), self._add_new, picture="plus")
        table = scrolled(holding(column(self._grid, row(add, None), None)))
        hint = tr(
            "Shares and counts go from the top, and include the bands above. Afterwards you can "
            "drag each line on the chart."
        )
        basis = label(_ranked_by(self.context), wraps=True)
        uncounted = [excerpt(name, 20) for name in uncounted_marks(self.context)]
        names = some_things(uncounted[:_MOST_NAMED], len(uncounted))
        self.uncounted = label(
            tr("These marks do not count: {names}.", names=names), "warning", wraps=True
        )
        self.lay_out(620, 380, basis, self.uncounted, top, table, label(hint, "soft", wraps=True))
        self.uncounted.setVisible(bool(uncounted))

    def _fill(self, prizes: tuple[Prize, ...]) -> None:
        for old in list(self.rows):
            self._remove(old)
        for prize in prizes:
            self._add(prize)

    def _take_preset(self, position: int) -> None:
        self._fill(self._presets[position][1])

    def _add(self, prize: Prize) -> None:
        prize_row = PrizeRow(prize, self._check, self._remove)
        prize_row.add_to(self._grid)
        self.rows.append(prize_row)
        self._check()

    def _add_new(self) -> None:
        taken = {fold(prize_row.name.text()) for prize_row in self.rows}
        self._add(Prize(unused_name(tr("Band"), taken), share(100)))
        self.rows[-1].name.setFocus()
        self.rows[-1].name.selectAll()

    def _remove(self, prize_row: PrizeRow) -> None:
        self.rows.remove(prize_row)
        prize_row.take_from(self._grid)
        self._check()

    def _check(self) -> None:
        faults = [prize_row.fault() for prize_row in self.rows]
        fault = next(filter(None, faults), "") or overtaken(self._prizes(), self.context)
        self.refusal.setText(fault)
        self.refusal.setVisible(bool(fault))
        self.ok.setEnabled(not any(faults) and bool(self.context.rules.order))

    def _prizes(self) -> tuple[Prize, ...]:
        return tuple(prize_row.prize() for prize_row in self.rows)

    def edit(self, context: JobContext) -> Project:
        return job.write(
            context, Prizes(self._prizes(), self._groupings[self.apart.currentIndex()])
        )
