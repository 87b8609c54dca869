"""One band's inputs in the dialog that draws the lines."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from core.base.messages import excerpt, tr
from core.jobs.group_tables import Limits, can_set_apart, named_groups, with_limits
from core.jobs.lines import Prize
from core.jobs.prize_counts import PrizeCount
from core.rules.band_settings import ByGroup, Figure
from core.standings.bands import in_group
from core.standings.group_names import group_heading
from core.standings.standing import Standing
from gui.commands.jobs.limit_inputs import LimitInputs
from gui.widgets.basic import label, tool
from gui.widgets.inputs import text_edit

_INDENT = 16


def _limits_for_all(prize: Prize) -> Limits:
    if prize.is_by_group:
        return Limits()
    top = prize.top.for_all if prize.top else None
    return Limits(top, prize.line.for_all if prize.line else None)


def _limits_by_group(prize: Prize, standing: Standing | None) -> dict[int, Limits]:
    if not (prize.is_by_group and standing and can_set_apart(standing)):
        return {}
    return {
        group: Limits(in_group(standing, prize.top, group), in_group(standing, prize.line, group))
        for group in named_groups(standing)
    }


class PrizeRow:
    """A band's name and limits. One with a line for each group has a row for each under it."""

    def __init__(
        self,
        prize: Prize,
        standing: Standing | None,
        changed: Callable[[], None],
        remove: Callable[["PrizeRow"], None],
    ) -> None:
        self._prize = prize
        self._standing = standing
        self._before = _limits_by_group(prize, standing)
        self.name = text_edit(tr("Band name"), prize.name)
        otherwise = tr("a line for each group") if prize.is_by_group else tr("its condition")
        self.for_all = LimitInputs(_limits_for_all(prize), otherwise, changed, bool(self._before))
        self.groups: dict[int, LimitInputs] = {}
        self._group_rows: list[list[QWidget]] = []
        for group, limits in self._before.items():
            self._add_group(group, limits, changed)
        self._remover = tool("close", tr("Remove"), partial(remove, self))
        self._condition = label(tone="soft", wraps=True)
        if prize.band and prize.band.when:
            condition = excerpt(prize.band.when.source, 300)
            self._condition.setText(tr("Only where {condition}.", condition=condition))
        self.why_empty = label(tone="warning", wraps=True)
        self.name.textChanged.connect(lambda: changed())
        self.for_all.kind.currentIndexChanged.connect(self._show_groups)
        self.for_all.minimum.textChanged.connect(self._hand_minimum_down)

    def _add_group(self, group: int, limits: Limits, changed: Callable[[], None]) -> None:
        assert self._standing
        has_condition = self._prize.band and self._prize.band.when
        inputs = LimitInputs(
            limits, tr("its condition") if has_condition else tr("(none)"), changed
        )
        heading = label(excerpt(group_heading(self._standing, group), 30))
        heading.setIndent(_INDENT)
        for widget in inputs.widgets():
            widget.setAccessibleDescription(heading.text())
        self.groups[group] = inputs
        self._group_rows.append([heading, *inputs.widgets()])

    def _show_groups(self) -> None:
        for widgets in self._group_rows:
            for widget in widgets:
                widget.setVisible(self.for_all.is_elsewhere)

    def _hand_minimum_down(self, text: str) -> None:
        for inputs in self.groups.values():
            inputs.minimum.setText(text)

    def _rows(self) -> list[list[QWidget]]:
        return [[self.name, *self.for_all.widgets(), self._remover], *self._group_rows]

    def add_to(self, grid: QGridLayout) -> None:
        for widgets in self._rows():
            line = grid.rowCount()
            for position, widget in enumerate(widgets):
                grid.addWidget(widget, line, position)
        for note in (self._condition, self.why_empty):
            grid.addWidget(note, grid.rowCount(), 0, 1, -1)
            note.setVisible(bool(note.text()))

    def take_from(self, grid: QGridLayout) -> None:
        notes: list[QWidget] = [self._condition, self.why_empty]
        for widgets in [*self._rows(), notes]:
            for widget in widgets:
                grid.removeWidget(widget)
                widget.hide()
                widget.deleteLater()

    def show_count(self, count: PrizeCount | None) -> None:
        """None while it cannot be told."""
        self.for_all.count.setText(str(count.by_group.total()) if count else "")
        for group, inputs in self.groups.items():
            inputs.count.setText(str(count.by_group[group]) if count else "")
        self.why_empty.setText(count.why_empty if count else "")
        self.why_empty.setVisible(bool(self.why_empty.text()))

    def inputs_in_use(self) -> list[LimitInputs]:
        if self.for_all.is_elsewhere:
            return [self.for_all, *self.groups.values()]
        return [self.for_all]

    def fault(self) -> str:
        """What must be mended before the row can be written, or ''."""
        name = excerpt(self.name.text().strip())
        if not name:
            return tr("Give each band a name.")
        return next(filter(None, (inputs.fault(name) for inputs in self.inputs_in_use())), "")

    def _with_minimum(self, limits: Limits, minimum: Figure | None) -> Limits:
        """A group's mark gives way to a minimum for all groups that is harder to reach."""
        assert self._standing
        if limits.top or minimum is None:
            return limits
        harder = max if self._standing.rules.order[0].descending else min
        marks = [limits.line or minimum, minimum]
        return Limits(line=harder(marks, key=lambda mark: mark.value))

    def _by_group(self, prize: Prize) -> Prize:
        minimum = self.for_all.limits().line
        changes = {}
        for group, inputs in self.groups.items():
            limits = self._with_minimum(inputs.limits(), minimum)
            if limits != self._before[group]:
                changes[group] = limits
        if not changes:
            return prize
        assert self._standing
        top, line = with_limits(self._standing, prize.top, prize.line, changes)
        return replace(prize, top=top, line=line)

    def prize(self) -> Prize:
        """Ask only while there is no `fault`."""
        prize = replace(self._prize, name=self.name.text().strip())
        if self.for_all.is_elsewhere:
            return self._by_group(prize)
        limits = self.for_all.limits()
        top = ByGroup(limits.top) if limits.top else None
        return replace(prize, top=top, line=ByGroup(limits.line) if limits.line else None)
