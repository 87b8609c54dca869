"""Says whose ranks each faulty cell changed: those that change when it alone is put right.

Most faults change one candidate's figures only. All such faults in different rows are put right at
once, and each then moves those whom its candidate passes. A fault that reaches others' figures, as
through a class mean, needs a run of its own.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import overload

import numpy as np
import polars as pl

from core.auditing.figures import flags_at
from core.auditing.model import Move
from core.auditing.moves import KeyValues, Order
from core.auditing.tracing import Trace
from core.base.progress import checkpoint
from core.exact.ratio import Ratio
from core.formulas.value import Value, as_number, choose
from core.readers.sheet_formulas.tree import Address

_MOST_RUNS = 40
"""For the faults that need one each. More would hold up the audit of a large sheet."""

Blame = Mapping[Address, Sequence[Move] | None]
"""None for a cell that may have changed ranks, but was not followed up."""


@dataclass(eq=False)
class _Fault:
    """A cell that changes the figures behind the ranks."""

    cell: Address
    indices: set[int] = field(default_factory=set)
    scores: set[str] = field(default_factory=set)
    """Those that it changes directly."""
    reaches_others: bool = False


class _Passed(Sequence[Move]):
    """A candidate's own move, and then a stretch of a list that thousands of findings may share."""

    def __init__(
        self, own: Sequence[Move], moves: Sequence[Move], stretch: range, skip: int
    ) -> None:
        """`skip` is where the candidate is in that list, if they are."""
        self._own = own
        self._moves = moves
        self._stretch = stretch
        self._skip = skip if skip in stretch else None

    def __len__(self) -> int:
        return len(self._own) + len(self._stretch) - (self._skip is not None)

    @overload
    def __getitem__(self, position: int) -> Move: ...

    @overload
    def __getitem__(self, position: slice) -> list[Move]: ...

    def __getitem__(self, position: int | slice) -> Move | list[Move]:
        if isinstance(position, slice):
            return [self[each] for each in range(len(self))[position]]
        position = range(len(self))[position]
        if position < len(self._own):
            return self._own[position]
        place = self._stretch[position - len(self._own)]
        return self._moves[place + (self._skip is not None and place >= self._skip)]


class _Blamer:
    """Works the ranks out again, with some faults put right."""

    def __init__(self, trace: Trace, order: Order, moves: Sequence[Move]) -> None:
        self._trace = trace
        self._order = order
        self._moves = {move.row - 1: move for move in moves}
        self._scores = order.scores_behind()
        self._rank_name = order.rank_column.name if order.rank_column else ""
        self._shared = self._scores_that_reach_others()

    def _scores_that_reach_others(self) -> set[str]:
        """Those in which one candidate's figure counts for another's keys."""
        working = self._trace.working
        plan = working.scope.plan
        wide = [score for score in self._scores if self._is_wide(score.name)]
        read = [name for score in wide for name in working.scores_read(score)]
        return {score.name for score in plan.scores_behind(read)}

    def _is_wide(self, name: str) -> bool:
        working = self._trace.working
        return name != self._rank_name and working.looks_at_others(working.scope.score_named(name))

    def _faults(self) -> list[_Fault]:
        faults: dict[Address, _Fault] = {}

        def note(cell: Address, index: int, name: str, reaches_others: bool) -> None:
            fault = faults.setdefault(cell, _Fault(cell))
            fault.indices.add(index)
            fault.scores.add(name)
            fault.reaches_others |= reaches_others or len(fault.indices) > 1

        for score in self._scores:
            is_shared = score.name in self._shared or not self._order.is_plain
            is_wide = is_shared or self._is_wide(score.name)
            for name in self._trace.passed_over(score):
                for index, cell in self._trace.texts[name].items():
                    note(cell, index, score.name, is_wide)
            column = self._trace.columns.get(score.name)
            for index, cells in column.departures.items() if column else ():
                for cell in cells:
                    note(cell, index, score.name, is_shared)
        return list(faults.values())

    def _with_departures(self, name: str, value: Value, mended: Collection[Address]) -> Value:
        """A typed value stays as it is. A wrong formula's stays as far from the right one."""
        column = self._trace.columns.get(name)
        if column is None or not column.departures:
            return value
        left = [
            index
            for index, cells in column.departures.items()
            if not any(cell in mended for cell in cells)
        ]
        in_sheet = self._trace.figures[name]
        if isinstance(value, Ratio):
            fixed = flags_at([*column.overwritten, *column.unexplained], len(value))
            shifted = as_number(in_sheet) + value - as_number(column.expected)
            in_sheet = choose(fixed | shifted.is_blank(), in_sheet, shifted)
        return choose(flags_at(left, len(value)), in_sheet, value)

    def _figures_without(self, faults: Sequence[_Fault]) -> dict[str, Value]:
        checkpoint()
        trace = self._trace
        mended = {fault.cell for fault in faults}
        changed = {name for fault in faults for name in fault.scores}
        figures = dict(trace.figures)
        for score in self._scores:
            if score.name in changed or changed & trace.working.scores_read(score):
                changed.add(score.name)
                value = trace.working.work_out(score, figures, trace.passed_over(score, mended))
                figures[score.name] = self._with_departures(score.name, value, mended)
        return figures

    def _alone(self, fault: _Fault, in_sheet: Sequence[str]) -> list[Move]:
        ranks = self._order.ranks(self._figures_without([fault]))
        moves = [move for index, move in self._moves.items() if ranks[index] != in_sheet[index]]
        if len(fault.indices) == 1:
            moves.sort(key=lambda move: move.row - 1 not in fault.indices)
        return moves

    def _keys(self, figures: Mapping[str, Value], mended: Collection[Address]) -> KeyValues:
        column = self._order.rank_column
        passed_over: Mapping[str, pl.Series] = {}
        if column:
            passed_over = self._trace.passed_over(column, mended)
        return self._order.key_values(figures, passed_over)

    def _together(self, faults: Sequence[_Fault]) -> Iterator[tuple[Address, Sequence[Move]]]:
        """No two of them are in one row."""
        mended_keys = self._keys(self._figures_without(faults), {fault.cell for fault in faults})
        before, after = self._order.levels(self._keys(self._trace.figures, ()), mended_keys)
        ranks = self._trace.columns.get(self._rank_name)
        fixed = ranks.overwritten | ranks.unexplained.keys() if ranks else set()
        movers = sorted(self._moves.keys() - fixed, key=lambda index: (before[index], index))
        moves = [self._moves[index] for index in movers]
        places = {index: place for place, index in enumerate(movers)}
        movers_levels = before[movers]
        all_levels = np.sort(before)
        # A rank such as 2.5 changes when someone draws level, and not only when they pass.
        counts_level = int(self._order.style == "2.5")
        for fault in faults:
            [index] = fault.indices
            best, worst = sorted((int(before[index]), int(after[index])))
            if best == worst:
                is_own_rank = self._rank_name in fault.scores and index in self._moves
                yield fault.cell, [self._moves[index]] if is_own_rank else []
                continue
            start, stop = movers_levels.searchsorted([best + 1 - counts_level, worst + 1]).tolist()
            first, last = all_levels.searchsorted([best, worst + counts_level]).tolist()
            others = last - first - (before[index] < worst + counts_level)
            has_moved = index in places and (others or self._rank_name in fault.scores)
            own = [self._moves[index]] if has_moved else []
            yield fault.cell, _Passed(own, moves, range(start, stop), places.get(index, -1))

    def blame(self) -> Blame:
        faults = self._faults()
        wide = [fault for fault in faults if fault.reaches_others]
        wide.sort(key=lambda fault: (-len(fault.indices), fault.cell))
        blame: dict[Address, Sequence[Move] | None] = {fault.cell: None for fault in wide}
        in_sheet = self._order.ranks(self._trace.figures) if wide else []
        for fault in wide[:_MOST_RUNS]:
            blame[fault.cell] = self._alone(fault, in_sheet)
        by_row = defaultdict(list)
        for fault in faults:
            if not fault.reaches_others:
                by_row[min(fault.indices)].append(fault)
        for one_of_each_row in zip_longest(*by_row.values()):
            blame.update(self._together([fault for fault in one_of_each_row if fault]))
        return blame


def blame_moves(trace: Trace, order: Order, moves: Sequence[Move]) -> Blame:
    return _Blamer(trace, order, moves).blame() if moves else {}
