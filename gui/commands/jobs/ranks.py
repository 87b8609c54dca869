"""Further ranks, as a table of ticks: by what, and among whom."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from core.base.messages import excerpt, tr
from core.jobs import ranks as job
from core.jobs.context import JobContext
from core.jobs.job_columns import class_column
from core.jobs.ranks import EVERYONE, OVERALL, Rank
from core.project.model import Project
from gui.commands.jobs.base import JobDialog, TickForAll
from gui.state.session import Session
from gui.widgets.basic import column, heading, holding, label, scrolled

_MOST_GROUPS = 4
"""More would not fit side by side. A column's own menu offers the others."""
_CENTRE = Qt.AlignmentFlag.AlignHCenter


def _group_title(within: str) -> str:
    if within == EVERYONE:
        return tr("Among everyone")
    return tr("Within {group}", group=excerpt(within, 20))


def _suggested(context: JobContext) -> list[Rank]:
    """What a school report usually has."""
    ranks = []
    if within := class_column(context.frame):
        ranks.append(Rank(OVERALL, within))
    if len(context.subjects) > 1:
        ranks += [Rank(subject, EVERYONE) for subject in context.subjects]
    return ranks


class RanksDialog(JobDialog):
    """Each tick is one column of ranks."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Rank by class or subject"), tr("Add"))
        self._before = job.read(context)
        self.name_button(is_new=not self._before)
        self._ticked_at_first = self._before or _suggested(context)
        groups = [EVERYONE, *context.groups[:_MOST_GROUPS]]
        self._groups = list(dict.fromkeys([*groups, *(rank.within for rank in self._before)]))
        self.ticks: dict[Rank, QCheckBox] = {}
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._grid.setHorizontalSpacing(18)
        self._fill()
        hint = tr("Each tick is a column of ranks. The overall ones follow the ranking.")
        table = scrolled(holding(column(self._grid, None)))
        self.lay_out(280 + 130 * len(self._groups), 440, label(hint, "soft", wraps=True), table)

    def _fill(self) -> None:
        for position, within in enumerate(self._groups, 1):
            self._grid.addWidget(label(_group_title(within), "soft"), 0, position, _CENTRE)
        if self.context.rules.order:
            self._add_row(OVERALL, tr("Overall"))
        subjects = self.context.subjects
        line_for_all = self._grid.rowCount()
        if len(subjects) > 1:
            self._grid.addWidget(heading(tr("Every subject"), 1), line_for_all, 0)
        others = [*self.context.marks, *(rank.subject for rank in self._before if rank.subject)]
        for name in dict.fromkeys([*subjects, *others]):
            self._add_row(name, excerpt(name, 40))
        if len(subjects) > 1:
            for position, within in enumerate(self._groups, 1):
                for_all = TickForAll("", [self.ticks[Rank(name, within)] for name in subjects])
                for_all.setAccessibleName(self._tick_name(tr("Every subject"), within))
                self._grid.addWidget(for_all, line_for_all, position, _CENTRE)

    def _tick_name(self, title: str, within: str) -> str:
        return tr("{who}: {what}", who=title, what=_group_title(within))

    def _add_row(self, subject: str, title: str) -> None:
        line = self._grid.rowCount()
        self._grid.addWidget(label(title), line, 0)
        for position, within in enumerate(self._groups, 1):
            rank = Rank(subject, within)
            tick = QCheckBox()
            tick.setAccessibleName(self._tick_name(title, within))
            self._grid.addWidget(tick, line, position, _CENTRE)
            if job.is_main_rank(self.context, rank) and rank not in self._before:
                tick.setChecked(True)
                tick.setEnabled(False)
            else:
                tick.setChecked(rank in self._ticked_at_first)
                self.ticks[rank] = tick

    def edit(self, context: JobContext) -> Project:
        return job.write(context, [rank for rank, tick in self.ticks.items() if tick.isChecked()])
