"""The bands of a jury: a row for each, by a share, a count or a mark."""

from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from core.base.cache import Cache
from core.base.messages import excerpt, some_things, tr
from core.base.names import fold, unused_name
from core.base.problems import CutlineError
from core.explain.wording import WordedQuoting
from core.jobs import lines as job
from core.jobs.context import JobContext
from core.jobs.lines import Prize, Prizes
from core.jobs.prize_checks import overtaken, range_of_times, time_meant, uncounted_marks
from core.jobs.prize_counts import PrizeCount, count_prizes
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
    if len(context.project.rules.standings) > 1:
        return tr(
            "The lines of “{standing}” are drawn on {key}.",
            standing=excerpt(context.rules.name),
            key=excerpt(key, 200),
        )
    return tr("The lines are drawn on {key}.", key=excerpt(key, 200))


class LinesDialog(JobDialog):
    """Rules with no bands start from a preset. Others show the bands that they have."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Draw the lines"), tr("Add"))
        self._before = job.read(context)
        self._presets = presets(context)
        self._times = range_of_times(context)
        self._cache = Cache()
        self._as_time = button("", self._take_time)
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
        self.apart.currentIndexChanged.connect(self._check)
        self.finished.connect(self._stop_counting)

    def _lay_out(self) -> None:
        titles = (tr("Band name"), tr("Given by"), "", tr("Minimum mark"), tr("How many"))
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
        foot = row(label(hint, "soft", wraps=True), self._as_time)
        foot.setStretch(0, 1)
        is_by_group = any(prize.is_by_group for prize in self._before.bands)
        self.lay_out(700, 520 if is_by_group else 380, basis, self.uncounted, top, table, foot)
        self.uncounted.setVisible(bool(uncounted))

    def _fill(self, prizes: tuple[Prize, ...]) -> None:
        for old in list(self.rows):
            self._remove(old)
        for prize in prizes:
            self._add(prize)

    def _take_preset(self, position: int) -> None:
        self._fill(self._presets[position][1])

    def _add(self, prize: Prize) -> None:
        prize_row = PrizeRow(prize, self.context.standing, self._check, self._remove)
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

    def _mistyped_time(self) -> tuple[QLineEdit, str] | None:
        """The first mark that reads as a few seconds, with the time that it must stand for."""
        if self._times is None:
            return None
        for prize_row in self.rows:
            for inputs in prize_row.inputs_in_use():
                edit = inputs.mark_edit()
                if edit and (time := time_meant(edit.text(), self._times)):
                    return edit, time
        return None

    def _take_time(self) -> None:
        if mistyped := self._mistyped_time():
            edit, time = mistyped
            edit.setText(time)

    def _check(self) -> None:
        fault = next(filter(None, (prize_row.fault() for prize_row in self.rows)), "")
        mistyped = self._mistyped_time()
        self._as_time.setVisible(mistyped is not None)
        if mistyped:
            edit, time = mistyped
            typed = edit.text().strip()
            fault = tr("{typed} would be seconds. Do you mean {time}?", typed=typed, time=time)
            self._as_time.setText(tr("Make it {time}", time=time))
        self.refusal.setText(fault or overtaken(self._prizes().bands, self.context))
        self.refusal.setVisible(bool(self.refusal.text()))
        self.ok.setEnabled(not fault and bool(self.context.rules.order))
        if self.ok.isEnabled():
            work = partial(count_prizes, self.context, self._prizes(), self._cache)
            self.session.worker.submit(self, "counts", work, self._show_counts, self._show_none)
        else:
            self._stop_counting()
            self._show_none()

    def _stop_counting(self) -> None:
        self.session.worker.drop(self, "counts")

    def _show_counts(self, counts: list[PrizeCount]) -> None:
        for prize_row, count in zip_longest(self.rows, counts):
            prize_row.show_count(count)

    def _show_none(self, error: CutlineError | None = None) -> None:
        """What the rules refuse is said when the dialog is accepted."""
        self._show_counts([])

    def _prizes(self) -> Prizes:
        bands = tuple(prize_row.prize() for prize_row in self.rows)
        return Prizes(bands, self._groupings[self.apart.currentIndex()])

    def edit(self, context: JobContext) -> Project:
        return job.write(context, self._prizes())
