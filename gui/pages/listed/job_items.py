"""The usual jobs, as the items of one column's menu. A tick shows what is set up already."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from core.base.messages import excerpt, tr
from core.base.roles import Role
from core.frames.frame import Frame
from core.jobs import average, order, ranks, scale, top
from core.jobs.context import JobContext, context_of
from core.jobs.naming import with_part_replaced
from core.jobs.ranks import EVERYONE, OVERALL, Rank
from core.project.model import Project
from core.tables.listing import ListedColumn
from gui.commands.jobs.average import AverageDialog
from gui.commands.jobs.registry import JOBS
from gui.commands.maximum import MaximumDialog
from gui.state.session import Session
from gui.widgets.menus import add_item, add_tick

_TOP_COUNTS = (1, 2, 3, 5, 10)
_MOST_GROUPS = 20


class JobItems:
    """Which jobs a column can start depends on what it holds."""

    def __init__(
        self, parent: QWidget, session: Session, frame: Frame, column: ListedColumn
    ) -> None:
        assert session.result
        self._parent = parent
        self._session = session
        self._name = column.name
        self._context = context_of(session.to_store(), session.result, frame.name)
        self._is_roster = frame.name == session.result.roster.name
        self._is_mark = column.role is Role.CELL and column.name in self._context.marks
        self._is_number = column.is_number or self._is_mark

    def add_to(self, menu: QMenu) -> None:
        self._add_order(menu)
        self._add_ranks(menu)
        if not self._is_mark:
            self._add_groupings(menu)
        if self._is_roster:
            self._add_averages(menu)
        if self._is_number or scale.scale_of(self._context, self._name):
            add_item(menu, JOBS["scale"].title.local(), partial(self._open, "scale"))
        add_item(menu, tr("Summarise by this…"), partial(self._open, "summary"))

    def _open(self, job: str) -> None:
        JOBS[job].open(self._parent, self._session, self._context, self._name)

    def _change(self, edit: Callable[[JobContext], Project]) -> bool:
        return self._session.apply(
            tr("Change the rules"), lambda project: edit(replace(self._context, project=project))
        )

    def _add_order(self, menu: QMenu) -> None:
        if not order.can_rank_by(self._context, self._name):
            return
        by_this = menu.addMenu(tr("Rank by this"))
        for text, is_descending in ((tr("highest first"), True), (tr("lowest first"), False)):
            edit = partial(order.rank_by, name=self._name, is_descending=is_descending)
            add_item(by_this, text, partial(self._change, edit))

    def _add_ranks(self, menu: QMenu) -> None:
        if self._is_number or self._name in self._context.frame.typed:
            self._add_groups(menu.addMenu(tr("Rank within…")), [self._name])
        subjects = self._context.subjects
        if self._name in subjects and len(subjects) > 1:
            self._add_groups(menu.addMenu(tr("Rank every subject within…")), subjects)

    def _add_groups(self, menu: QMenu, subjects: Sequence[str]) -> None:
        standing = self._context.standing
        text_scores = standing.text_scores if standing else ()
        for within in [EVERYONE, *self._context.groups[:_MOST_GROUPS], *text_scores]:
            title = excerpt(within, 40) if within else tr("everyone")
            self._add_rank_tick(menu, title, [Rank(subject, within) for subject in subjects])

    def _add_rank_tick(self, menu: QMenu, title: str, wanted: Sequence[Rank]) -> None:
        is_on = set(wanted) <= set(ranks.read(self._context))
        edit = partial(ranks.switch, ranks=wanted, is_on=not is_on)
        add_tick(menu, title, is_on, partial(self._change, edit))

    def _add_groupings(self, menu: QMenu) -> None:
        if not (self._context.rules.order and order.can_rank_by(self._context, self._name)):
            return
        is_apart = self._name in order.listed_by(self._context)
        edit = partial(order.list_apart, column=self._name, is_apart=not is_apart)
        add_tick(menu, tr("A separate list for each"), is_apart, partial(self._change, edit))
        self._add_rank_tick(menu, tr("Rank within each of these"), [Rank(OVERALL, self._name)])
        tops = menu.addMenu(tr("List the top of each"))
        before = self._top()
        for count in _TOP_COUNTS:
            is_listed = before is not None and before.count == count
            add_tick(tops, str(count), is_listed, partial(self._list_top, count))

    def _top(self) -> top.Top | None:
        """The one that goes by this column and by the ranking."""
        for known in top.read(self._context):
            if known.within == self._name and not known.own_rank:
                return known
        return None

    def _list_top(self, count: int) -> None:
        before = self._top()
        if before and before.count == count:
            self._change(partial(top.remove, top=before))
            return
        start = before or top.new(self._name)
        name = with_part_replaced(start.name, str(start.count), str(count))
        wanted = replace(start, name=name, count=count)
        names = [standing.name for standing in self._context.project.rules.standings]
        if self._change(partial(top.write, before=before, top=wanted)):
            self._session.pick_standing(names.index(before.name) if before else len(names))

    def _add_averages(self, menu: QMenu) -> None:
        averages = average.read(self._context)
        if self._is_mark or any(known.name == self._name for known in averages):
            add_item(menu, JOBS["average"].title.local(), partial(self._open, "average"))
        if not self._is_mark:
            return
        for known in averages:
            is_counted = any(part.name == self._name for part in known.parts)
            title = self._counting_title(known, is_counted)
            action = add_tick(menu, title, is_counted, partial(self._count, known, not is_counted))
            action.setDisabled(is_counted and len(known.parts) == 1)
        add_item(menu, tr("Highest possible mark…"), self._ask_maximum)

    def _counting_title(self, known: average.Average, is_counted: bool) -> str:
        """It names the weight that one click would give."""
        name = excerpt(known.name)
        counting = None if is_counted else average.counting(self._context, known, self._name)
        if counting is None:
            return tr("Count in “{name}”", name=name)
        weight = f"{counting.parts[-1].weight:f}"
        return tr("Count in “{name}”, with weight {weight}", name=name, weight=weight)

    def _count(self, before: average.Average, is_counted: bool) -> None:
        """The dialog opens only if the column's maximum or weight would be a guess."""
        wanted: average.Average | None = average.without_part(before, self._name)
        if is_counted:
            wanted = average.counting(self._context, before, self._name)
        if wanted:
            self._change(partial(average.write, before=before, average=wanted))
            return
        dialog = AverageDialog(self._parent, self._session, self._context, before.name)
        dialog.open()
        dialog.count(self._name)

    def _ask_maximum(self) -> None:
        context = self._context
        MaximumDialog(self._parent, self._session, context.frame, self._name, context.marks).open()
