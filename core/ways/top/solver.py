"""Asks HiGHS whether quotas that interact can still be met.

Candidates whom every quota treats alike form a *kind*, and the unknowns are how many of
each kind are on the team. Every team that the solver gives is rounded to integers and checked
exactly. Its word is taken only that no team exists.

The linear relaxation is solved first. If it has no solution, its dual ray is a Farkas certificate,
called a *proof* here, which also rules out other kinds. If it has one, a diving heuristic rounds
it. Only if that fails is there a search: by `backtracking`, or else by branch and bound.

A search is the quicker the more seats are taken. So it first supposes that the next best
candidates join too, as many as can. One team that holds them all answers their questions as well.

Few kinds are solved far sooner than many, so the programme holds a *shortlist*. It starts with
the best kinds, and takes in another only when an answer shows that it would help. That is column
generation. The constants change only how long an answer takes, and never the answer.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain

import highspy
import numpy as np
from numpy.typing import NDArray

from core.allocation.effort import current_effort
from core.allocation.solving import Numbers, digest, rerun_within_limit, run_within_limit
from core.ways.top.backtracking import Backtracking, Bounds, GaveUp

Counts = dict[int, int]
Integers = NDArray[np.int64]
_Status = highspy.HighsModelStatus

_MOST_DIVES = 30
"""How many kinds are rounded before branch and bound, which is far slower, takes over."""
_MOST_AHEAD = 200
"""How many of the next best are supposed to join."""
_ENTRIES_A_STEP = 5_000
"""Going through so many of the kinds' limits counts as one of the solver's steps."""
_SHORTLISTED = 3_000
"""How many kinds are taken in at a time. More need fewer rounds, each of which takes longer."""
_LEAST_GAIN = 1e-6
"""A kind that would gain less is not taken in, as that may be only the solver's rounding."""
_RAY_SCALE = 720_720
"""A dual ray is made whole by this. It divides by 1 to 16, so the usual fractions stay exact."""


class Solver:
    """The quotas of one team as a linear programme."""

    def __init__(
        self, kinds: Sequence[Sequence[int]], supply: Sequence[int], bounds: Bounds, size: int
    ) -> None:
        """`kinds` lists, best first, the limits under which each kind counts."""
        self._kinds = kinds
        self._quota = bounds.quota
        self._total = len(bounds.quota)  # the last row counts the whole team
        rows_by_kind = ((*limits, self._total) for limits in kinds)
        self._rows = np.fromiter(chain.from_iterable(rows_by_kind), np.int32)
        self._widths = np.fromiter(map(len, kinds), np.int32) + 1
        self._starts = np.cumsum(self._widths) - self._widths
        self._supply = np.array(supply, np.int64)
        self._seated = np.zeros(len(kinds), np.int64)
        self._lower = self._seated
        """By kind: how many the team must have, and how many the relaxation now asks for."""
        self._least = np.array([*bounds.least, size], np.int64)
        self._most = np.array([*bounds.most, size], np.int64)
        self._out: Collection[int] = ()
        self._too_many_seats = size + 1
        """Backtracking gave up with so many seats to fill."""
        self._has_met_a_dead_end = False
        self._effort = current_effort()
        self._digest = digest(self._rows, self._widths, self._supply, self._least, self._most)
        # These costs decide nothing. They are steep, as a seat goes to the best who can have it,
        # so that a team that is found is likely to answer the next questions too.
        self._costs = -100_000 / (1 + np.arange(len(kinds)))
        self._relaxed = self._empty_programme()
        self._relaxed.setOptionValue("presolve", "off")
        self._shortlist = np.zeros(0, np.int64)
        self._column = np.full(len(kinds), -1)
        """Each kind's place in the shortlist; -1 if it has none."""
        self._take_in(np.arange(min(len(kinds), _SHORTLISTED)))

    def _empty_programme(self) -> highspy.Highs:
        model = highspy.HighsLp()
        model.num_row_ = len(self._least)
        model.row_lower_ = self._least.astype(float)
        model.row_upper_ = self._most.astype(float)
        solver = highspy.Highs()
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("mip_rel_gap", 0.0)
        solver.setOptionValue("simplex_scale_strategy", 0)  # every coefficient is 1 already
        solver.passModel(model)
        return solver

    def _rows_of(self, kinds: Numbers) -> tuple[Numbers, Numbers]:
        """The limits of these kinds end to end, and where each kind's begin."""
        widths = self._widths[kinds]
        starts = np.cumsum(widths) - widths
        places = np.arange(widths.sum()) + np.repeat(self._starts[kinds] - starts, widths)
        return self._rows[places], starts.astype(np.int32)

    def _add(
        self, solver: highspy.Highs, kinds: Numbers, costs: Numbers, lower: Numbers, upper: Numbers
    ) -> None:
        rows, starts = self._rows_of(kinds)
        bounds = lower[kinds].astype(float), upper[kinds].astype(float)
        solver.addCols(len(kinds), costs, *bounds, len(rows), starts, rows, np.ones(len(rows)))

    def _take_in(self, kinds: Numbers) -> None:
        self._add(self._relaxed, kinds, self._costs[kinds], self._lower, self._supply)
        self._column[kinds] = len(self._shortlist) + np.arange(len(kinds))
        self._shortlist = np.concatenate([self._shortlist, kinds])

    def _team(self, kinds: Numbers, values: Numbers) -> Counts | None:
        """The solver's answer for these kinds, if in whole numbers it meets every limit."""
        counts = np.zeros_like(self._seated)
        counts[kinds] = np.rint(values)
        if (counts < self._seated).any() or (counts > self._supply).any():
            return None
        used = self._used(counts)
        if (used < self._least).any() or (used > self._most).any():
            return None
        taken = np.flatnonzero(counts)
        return dict(zip(taken.tolist(), counts[taken].tolist(), strict=True))

    def _usage(self, weights: Numbers) -> Numbers:
        """Any weighted sum of the limits is itself a limit. This is how much each kind uses."""
        return np.add.reduceat(weights[self._rows], self._starts)

    def _free(self, weights: Integers, lower: Integers, upper: Integers) -> int:
        """The most of that limit that can be left free. Below 0, there is no team."""
        usage = self._usage(weights)
        limit = weights @ np.where(weights > 0, self._most, self._least)
        return int(limit - usage @ np.where(usage > 0, lower, upper))

    def _proof(self) -> Integers | None:
        """Weights that show, exactly, that the shortlist holds no team."""
        _, has_ray, ray = self._relaxed.getDualRay()
        if not has_ray or not np.any(ray):
            return None
        whole_ray: Integers = np.rint(ray / np.abs(ray).max() * _RAY_SCALE).astype(np.int64)
        listed_supply = np.where(self._column < 0, 0, self._supply)
        for weights in (-whole_ray, whole_ray):
            if self._free(weights, self._lower, listed_supply) < 0:
                return weights
        return None

    def _helpers(self, status: highspy.HighsModelStatus) -> Numbers:
        """Kinds off the shortlist that could better the last answer, or mend its failure."""
        is_off = self._column < 0
        if status == _Status.kOptimal:
            gains = self._usage(np.asarray(self._relaxed.getSolution().row_dual)) - self._costs
            helpers = np.flatnonzero(is_off & (gains > _LEAST_GAIN))
            return helpers[np.argsort(-gains[helpers])[:_SHORTLISTED]]
        proof = self._proof() if status == _Status.kInfeasible else None
        if proof is not None:
            return np.flatnonzero(is_off & (self._usage(proof) < 0))[:_SHORTLISTED]
        return np.flatnonzero(is_off)

    def _relax(self, lower: Integers) -> highspy.HighsModelStatus:
        self._take_in(np.flatnonzero((lower > 0) & (self._column < 0)))
        for kind in np.flatnonzero(lower != self._lower):
            self._relaxed.changeColBounds(self._column[kind], lower[kind], self._supply[kind])
        self._lower = lower
        while True:
            rerun_within_limit(self._relaxed, self._effort)
            status = self._relaxed.getModelStatus()
            helpers = self._helpers(status)
            if not len(helpers):
                return status
            self._take_in(helpers)

    def _dive(self, status: highspy.HighsModelStatus) -> Counts | None:
        """Round the relaxed answer up, a kind at a time. It is far quicker than `_whole`."""
        for _ in range(_MOST_DIVES):
            if status != _Status.kOptimal:
                break
            values = np.asarray(self._relaxed.getSolution().col_value)
            if (team := self._team(self._shortlist, values)) is not None:
                return team
            column = np.argmax(np.abs(values - np.rint(values)))
            lower = self._lower.copy()
            lower[self._shortlist[column]] = np.ceil(values[column])
            status = self._relax(lower)
        return None

    def _used(self, counts: Integers) -> Integers:
        """By limit: how many of these count under it."""
        taken = np.flatnonzero(counts)
        rows, _ = self._rows_of(np.repeat(taken, counts[taken]))
        return np.bincount(rows, minlength=len(self._least))

    def _on_offer(self, members: Integers) -> Integers:
        """By kind: how many more could join these members, going by each cap alone."""
        self._effort.spend(len(self._rows) // _ENTRIES_A_STEP)
        room = (self._most - self._used(members)).clip(0)
        room_by_kind = np.minimum.reduceat(room[self._rows], self._starts)
        offer: Integers = np.minimum(self._supply - members, room_by_kind)
        offer[list(self._out)] = 0
        return offer

    def _looking_ahead(self) -> Iterator[Integers]:
        """The members and the next best whom the caps allow: all, then one fewer, and so on."""
        members = self._seated.copy()
        ahead: list[int] = []
        while len(ahead) < _MOST_AHEAD and (offer := self._on_offer(members)).any():
            ahead.append(int(np.argmax(offer > 0)))
            members[ahead[-1]] += 1
        for kind in reversed(ahead):
            yield members.copy()
            members[kind] -= 1

    def _search(self) -> Counts | None:
        for members in self._looking_ahead():
            try:
                team = self._backtrack(members)
            except GaveUp:
                if self._has_met_a_dead_end:  # from then on, the next best seldom join
                    break
                is_possible = self._relax(members) != _Status.kInfeasible
                team = self._whole(members) if is_possible else None
            if team is not None:
                return team
        with suppress(GaveUp):
            return self._backtrack(self._seated)
        team = self._whole(self._seated)
        self._has_met_a_dead_end |= team is None
        return team

    def _backtrack(self, members: Integers) -> Counts | None:
        used = self._used(members)
        seats = int(self._most[-1] - used[-1])
        if seats >= self._too_many_seats:
            raise GaveUp
        offer = self._on_offer(members)
        supply = {kind: int(offer[kind]) for kind in np.flatnonzero(offer).tolist()}
        bounds = Bounds(self._quota, (self._least - used).tolist(), (self._most - used).tolist())
        try:
            joining = Backtracking(self._kinds, supply, bounds, self._effort).fill(seats)
        except GaveUp:
            self._too_many_seats = seats
            raise
        if joining is None:
            return None
        return self._checked(members + self._by_kind(joining))

    def _checked(self, counts: Numbers) -> Counts:
        team = self._team(np.arange(len(counts)), counts)
        if team is None:
            raise ArithmeticError("the search gave a team that breaks a quota")
        return team

    def _whole(self, members: Integers, cost: float = 0.0) -> Counts | None:
        """Branch and bound among all the kinds that can join. Each member adds `cost`."""
        solver = self._empty_programme()
        upper = members + self._on_offer(members)
        kinds = np.union1d(np.flatnonzero(upper), 0)  # HiGHS solves no empty programme
        count = len(kinds)
        self._add(solver, kinds, np.full(count, cost), members, upper)
        integers = np.full(count, highspy.HighsVarType.kInteger)
        solver.changeColsIntegrality(count, np.arange(count, dtype=np.int32), integers)
        run_within_limit(solver, self._effort)
        if solver.getModelStatus() == _Status.kInfeasible:
            return None
        team = None
        if solver.getModelStatus() == _Status.kOptimal:
            team = self._team(kinds, np.asarray(solver.getSolution().col_value))
        if team is None:
            raise ArithmeticError(f"the solver gave no usable answer: {solver.getModelStatus()}")
        return team

    def _by_kind(self, seated: Mapping[int, int]) -> Integers:
        counts = np.zeros_like(self._seated)
        counts[list(seated)] = list(seated.values())
        return counts

    def largest(self) -> Counts | None:
        """A team as large as the quotas allow. From now on, teams must be of that size."""
        team, _ = self.complete({}, ())
        if team is None:
            self._least[-1] = 0
            team = self._effort.answer(self._digest, lambda: self._whole(self._seated, -1.0))
            size = sum(team.values()) if team else 0
            self._least[-1] = self._most[-1] = size
            self._relaxed.changeRowBounds(self._total, size, size)
        return team

    def complete(
        self, seated: Mapping[int, int], out: Collection[int]
    ) -> tuple[Counts | None, Integers | None]:
        """A team with at least these members; or None, with the proof if there is a short one.

        `out` has the kinds of which it is known that no more can join.
        """
        self._out = out
        self._seated = self._by_kind(seated)
        asked = digest(np.array(sorted(seated.items())), self._least[-1:])
        return self._effort.answer(self._digest + asked, self._complete)

    def _complete(self) -> tuple[Counts | None, Integers | None]:
        status = self._relax(self._seated)
        if status == _Status.kInfeasible:
            return None, self._proof()
        team = self._dive(status)
        if team is None:
            team = self._search()
        return team, None

    def ruled_out(self, proof: Integers, seated: Mapping[int, int]) -> list[int]:
        """The kinds of which one more would use more of the proof's limit than is left free."""
        free = self._free(proof, self._by_kind(seated), self._supply)
        kinds: list[int] = np.flatnonzero(self._usage(proof) > max(free, 0)).tolist()
        return kinds
