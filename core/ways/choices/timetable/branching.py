"""Solves a `Programme` by branch and bound, one aim after the other.

A first answer comes from a blend of all the aims. It is mostly the best already, but nothing rests
on that. Each aim is then made least by itself, and held there by a new row. So no weight has to
outweigh another, and as an aim's costs are small whole numbers, a bound is safe from rounding.

HiGHS solves the linear programmes, each from the answer to the last. Its own search for whole
answers would start afresh for each aim, which takes about ten times as long.
"""

from typing import NamedTuple

import highspy
import numpy as np

from core.allocation.effort import Effort
from core.allocation.solving import Numbers, rerun_within_limit
from core.ways.choices.timetable.programme import Programme

_NEARLY_WHOLE = 1e-6
_MARGIN = 0.05
"""A branch is dropped only if its bound is so far past the next better whole number."""
_BITS_BETWEEN_AIMS = 5
_MOST_BITS = 25
"""For the weights of the blend."""
_COLUMNS_READ_IN_A_STEP = 200
_DUAL_SIMPLEX = 1
_PRIMAL_SIMPLEX = 4
_DEVEX_PRICING = 1
_Status = highspy.HighsModelStatus


class _Branch(NamedTuple):
    ranges: dict[int, tuple[int, int]]
    """The least and the most for each column that has been narrowed."""
    bound: float
    """Nothing in it costs less."""


def best_answer(programme: Programme, effort: Effort) -> Numbers | None:
    """A value for each column; None if the rows cannot be met. It may raise `TooHard`."""
    search = _Search(programme, effort)
    aims = list(map(programme.costs, programme.aims))
    answer = search.cheapest(_blend(aims), None)
    if answer is None:
        return None
    reached = []
    for costs in aims:
        better = search.cheapest(costs, int(costs @ answer))
        answer = answer if better is None else better
        reached.append(int(costs @ answer))
        search.hold(costs, reached[-1])
    if not programme.is_met_by(answer) or [costs @ answer for costs in aims] != reached:
        raise ArithmeticError("the solver gave no usable answer")
    return answer


def _blend(aims: list[Numbers]) -> Numbers:
    blend = np.zeros_like(aims[0])
    for number, costs in enumerate(reversed(aims)):
        blend += costs << min(number * _BITS_BETWEEN_AIMS, (number + 1) * _MOST_BITS // len(aims))
    return blend


class _Search:
    def __init__(self, programme: Programme, effort: Effort) -> None:
        self._programme = programme
        self._effort = effort
        self._columns = np.arange(len(programme.tops))
        self._narrowed: dict[int, tuple[int, int]] = {}
        self._solver = highspy.Highs()
        self._solver.setOptionValue("output_flag", False)
        self._solver.setOptionValue("presolve", "off")
        self._solver.setOptionValue("simplex_dual_edge_weight_strategy", _DEVEX_PRICING)
        self._solver.passModel(programme.relaxed())

    def hold(self, costs: Numbers, most: int) -> None:
        columns = np.flatnonzero(costs)
        self._solver.addRow(-np.inf, most, len(columns), columns, costs[columns])

    def cheapest(self, costs: Numbers, to_beat: int | None) -> Numbers | None:
        """The cheapest answer that costs less than `to_beat`; without that, the first found."""
        self._solver.changeColsCost(len(costs), self._columns, costs)
        if to_beat is not None:  # only the costs are new, which suits the primal simplex
            self._solver.setOptionValue("simplex_strategy", _PRIMAL_SIMPLEX)
        cut_off = np.inf if to_beat is None else to_beat - 1 + _MARGIN
        best = None
        branches = [_Branch({}, 0)]
        while branches:
            branch = branches.pop()
            if branch.bound > cut_off:
                continue
            self._narrow(branch.ranges)
            values = self._relaxed_answer(cut_off)
            if values is None:
                continue
            column = self._column_to_settle(values)
            if column is not None:
                branches += self._halves(branch, column, values[column], float(costs @ values))
                continue
            best = values.round().astype(int)
            if to_beat is None:
                break
            cut_off = int(costs @ best) - 1 + _MARGIN
        return best

    def _narrow(self, ranges: dict[int, tuple[int, int]]) -> None:
        for column in self._narrowed.keys() - ranges.keys():
            self._solver.changeColBounds(column, 0, self._programme.tops[column])
        for column, (least, most) in ranges.items():
            self._solver.changeColBounds(column, least, most)
        self._narrowed = ranges

    def _relaxed_answer(self, cut_off: float) -> Numbers | None:
        """The cheapest with fractions; None if there is none within the cut-off.

        Links make the bound much closer. Each is a row, so only those that are broken are added.
        """
        solver = self._solver
        lower, upper = self._programme.links
        solver.setOptionValue("objective_bound", cut_off)
        while True:
            self._effort.spend(len(self._columns) // _COLUMNS_READ_IN_A_STEP)
            rerun_within_limit(solver, self._effort)
            solver.setOptionValue("simplex_strategy", _DUAL_SIMPLEX)
            status = solver.getModelStatus()
            if status in (_Status.kInfeasible, _Status.kObjectiveBound):
                return None
            if status != _Status.kOptimal:
                raise ArithmeticError(f"the solver gave no usable answer: {status}")
            if solver.getObjectiveValue() > cut_off:
                return None
            values = np.array(solver.getSolution().col_value)
            is_broken = values[lower] > values[upper] + _MARGIN
            if not is_broken.any():
                return values
            self._add_links(lower[is_broken], upper[is_broken])

    def _add_links(self, lower: Numbers, upper: Numbers) -> None:
        count = len(lower)
        least, most = np.full(count, -np.inf), np.zeros(count)
        starts = 2 * np.arange(count)
        columns = np.column_stack([lower, upper]).ravel()
        amounts = np.tile([1.0, -1.0], count)
        self._solver.addRows(count, least, most, len(columns), starts, columns, amounts)

    def _column_to_settle(self, values: Numbers) -> int | None:
        """The one that is furthest from whole, in the first block that has a fraction."""
        distances = np.abs(values - values.round())
        for block in (*self._programme.settled_first, self._columns):
            if distances[block].max(initial=0) > _NEARLY_WHOLE:
                return int(block[distances[block].argmax()])
        return None

    def _halves(self, branch: _Branch, column: int, value: float, bound: float) -> list[_Branch]:
        """The one that is nearer to the value comes last, and so is tried first."""
        least, most = branch.ranges.get(column, (0, self._programme.tops[column]))
        below = _Branch(branch.ranges | {column: (least, int(value))}, bound)
        above = _Branch(branch.ranges | {column: (int(value) + 1, most)}, bound)
        return [below, above] if value % 1 >= 0.5 else [above, below]
