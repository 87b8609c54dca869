"""Solves a `Programme` by branch and bound, one aim after the other.

A first answer comes from a blend of all the aims. It is mostly the best already, but nothing rests
on that. Each aim is then made least by itself, and held there by a new row. So no weight has to
outweigh another, and as an aim's costs are small whole numbers, a bound is safe from rounding.
Meanwhile the later aims add a *hint* to the costs, which is too slight to change the best answer.
It gives the next aim a good start, and spares the simplex many steps between equal answers.

HiGHS solves the linear programmes, each from the answer to the last. Its own search for whole
answers would start afresh for each aim, which takes about ten times as long.
"""

from collections.abc import Iterator
from typing import NamedTuple

import highspy
import numpy as np

from core.allocation.effort import Effort
from core.allocation.solving import Numbers, rerun_within_limit
from core.ways.choices.timetable.programme import Block, Programme

_NEARLY_WHOLE = 1e-6
_MARGIN = 0.05
"""A branch is dropped only if its bound is so far past the next better whole number."""
_MOST_HINT = 0.1
"""What a hint can add to an answer's cost. More guides better, but drops fewer branches."""
_BITS_BETWEEN_AIMS = 5
_MOST_BITS = 25
"""For the blend's weights. Wider apart they give a better first answer, but strain the floats."""
_COLUMNS_READ_IN_A_STEP = 200
"""Reading an answer counts against the solver's limit too."""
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
    answer = search.first_found(_blend(aims))
    if answer is None:
        return None
    reached = []
    for number, costs in enumerate(aims):
        answer = search.cheapest(costs, _hint(aims[number + 1 :], programme), answer)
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


def _hint(later_aims: list[Numbers], programme: Programme) -> Numbers:
    if not later_aims:
        return np.zeros(len(programme.tops))
    blend = _blend(later_aims).astype(float)
    hint: Numbers = blend * _MOST_HINT / max(blend @ programme.tops, 1)
    return hint


class _Search:
    def __init__(self, programme: Programme, effort: Effort) -> None:
        self._programme = programme
        self._effort = effort
        self._columns = np.arange(len(programme.tops))
        self._narrowed: dict[int, tuple[int, int]] = {}
        self._cut_off = np.inf
        """A branch whose bound is above this is dropped."""
        self._solver = highspy.Highs()
        self._solver.setOptionValue("output_flag", False)
        self._solver.setOptionValue("presolve", "off")
        self._solver.setOptionValue("simplex_dual_edge_weight_strategy", _DEVEX_PRICING)
        self._solver.passModel(programme.relaxed())

    def hold(self, costs: Numbers, most: int) -> None:
        columns = np.flatnonzero(costs)
        self._solver.addRow(-np.inf, most, len(columns), columns, costs[columns])

    def first_found(self, costs: Numbers) -> Numbers | None:
        return next(self._answers(costs), None)

    def cheapest(self, costs: Numbers, hint: Numbers, known: Numbers) -> Numbers:
        """It is the `known` answer, unless another costs less."""
        # Only the costs are new, which suits the primal simplex.
        self._solver.setOptionValue("simplex_strategy", _PRIMAL_SIMPLEX)
        slack = _MARGIN + hint @ self._programme.tops
        self._cut_off = costs @ known - 1 + slack
        best = known
        for best in self._answers(costs + hint):
            self._cut_off = costs @ best - 1 + slack
        return best

    def _answers(self, costs: Numbers) -> Iterator[Numbers]:
        """Whole answers within the cut-off, which may be lowered after each."""
        self._solver.changeColsCost(len(costs), self._columns, costs)
        branches = [_Branch({}, 0)]
        while branches:
            branch = branches.pop()
            if branch.bound > self._cut_off:
                continue
            self._narrow(branch.ranges)
            values = self._relaxed_answer()
            if values is None:
                continue
            if halves := self._halves(branch, values, float(costs @ values)):
                branches += reversed(halves)
            else:
                yield values.round().astype(int)

    def _narrow(self, ranges: dict[int, tuple[int, int]]) -> None:
        for column in self._narrowed.keys() - ranges.keys():
            self._solver.changeColBounds(column, 0, self._programme.tops[column])
        for column, (least, most) in ranges.items():
            self._solver.changeColBounds(column, least, most)
        self._narrowed = ranges

    def _relaxed_answer(self) -> Numbers | None:
        """The cheapest with fractions; None if there is none within the cut-off.

        Links make the bound much closer. Each is a row, so only those that are broken are added.
        """
        solver = self._solver
        lower, upper = self._programme.links
        solver.setOptionValue("objective_bound", float(self._cut_off))
        while True:
            self._effort.spend(len(self._columns) // _COLUMNS_READ_IN_A_STEP)
            rerun_within_limit(solver, self._effort)
            solver.setOptionValue("simplex_strategy", _DUAL_SIMPLEX)
            status = solver.getModelStatus()
            if status in (_Status.kInfeasible, _Status.kObjectiveBound):
                return None
            if status != _Status.kOptimal:
                raise ArithmeticError(f"the solver gave no usable answer: {status}")
            if solver.getObjectiveValue() > self._cut_off:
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

    def _halves(self, branch: _Branch, values: Numbers, bound: float) -> list[_Branch]:
        """Parted at a fraction, with the half to try first in front. Empty if all are whole."""
        distances = np.abs(values - values.round())
        for block in (*self._programme.settled_first, Block(self._columns)):
            columns = block.columns[distances[block.columns] > _NEARLY_WHOLE]
            if not len(columns):
                continue
            pick = values[columns].argmin() if block.drops_least else distances[columns].argmax()
            column = int(columns[pick])
            value = values[column]
            least, most = branch.ranges.get(column, (0, self._programme.tops[column]))
            below = _Branch(branch.ranges | {column: (least, int(value))}, bound)
            above = _Branch(branch.ranges | {column: (int(value) + 1, most)}, bound)
            return [below, above] if block.drops_least or value % 1 < 0.5 else [above, below]
        return []
