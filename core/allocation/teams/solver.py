"""Asks HiGHS whether quotas that interact can still be met.

Candidates whom every quota treats alike form a *kind*, and the unknowns are how many of
each kind are on the team. Every team that the solver gives is rounded to integers and checked
exactly. Its word is taken only that no team exists.
"""

from collections.abc import Mapping, Sequence

import highspy
import numpy as np
from numpy.typing import NDArray

from core.allocation.solving import run_cancellably
from core.base.progress import checkpoint

Counts = dict[int, int]
_Status = highspy.HighsModelStatus

_MOST_DIVES = 30
_SHORTLISTED = 3_000
_RAY_SCALE = 720_720  # divisible by 1 to 16, so that the usual fractions stay exact


class Solver:
    """The quotas of one team as a linear programme."""

    def __init__(
        self,
        kinds: Sequence[Sequence[int]],
        supply: Sequence[int],
        least: Sequence[int],
        most: Sequence[int],
        size: int,
    ) -> None:
        """`kinds` lists, best first, the limits under which each kind counts."""
        self._kinds = kinds
        self._shortlist: tuple[dict[int, int], Solver] | None = None
        """Each shortlisted kind's number in a smaller programme, and that programme."""
        self._total = len(least)  # the last row counts the whole team
        self._rows = np.array([row for kind in kinds for row in (*kind, self._total)], np.int32)
        widths = [len(kind) + 1 for kind in kinds]
        self._columns = np.repeat(np.arange(len(kinds)), widths)
        self._starts = np.concatenate([[0], np.cumsum(widths)]).astype(np.int32)
        self._supply = np.array(supply, np.int64)
        self._seated = self._lower = np.zeros(len(kinds), np.int64)
        self._least = np.array([*least, size], np.int64)
        self._most = np.array([*most, size], np.int64)
        # These costs decide nothing. They only make the teams found likely to be the best one.
        self._relaxed = self._model(np.log1p(np.arange(len(kinds))), whole=False)

    def _model(self, costs: NDArray[np.float64], *, whole: bool) -> highspy.Highs:
        model = highspy.HighsLp()
        model.num_col_, model.num_row_ = len(self._supply), len(self._least)
        model.col_cost_ = costs
        model.col_lower_, model.col_upper_ = self._seated.astype(float), self._supply.astype(float)
        model.row_lower_, model.row_upper_ = self._least.astype(float), self._most.astype(float)
        model.a_matrix_.start_, model.a_matrix_.index_ = self._starts, self._rows
        model.a_matrix_.value_ = np.ones(len(self._rows))
        if whole:
            model.integrality_ = [highspy.HighsVarType.kInteger] * len(self._supply)
        solver = highspy.Highs()
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("mip_rel_gap", 0.0)
        solver.setOptionValue("presolve", "on" if whole else "off")
        solver.setOptionValue("simplex_scale_strategy", 0)  # every coefficient is 1 already
        solver.passModel(model)
        return solver

    def _team(self, values: NDArray[np.float64]) -> Counts | None:
        """The solver's answer, if in whole numbers it meets every limit."""
        counts = np.rint(values).astype(np.int64)
        used = np.bincount(
            np.repeat(self._rows, counts[self._columns].clip(0)), minlength=len(self._least)
        )
        is_valid = (self._least <= used).all() and (used <= self._most).all()
        if is_valid and (self._seated <= counts).all() and (counts <= self._supply).all():
            kinds = np.flatnonzero(counts)
            return dict(zip(kinds.tolist(), counts[kinds].tolist(), strict=True))
        return None

    def _relax(self, lower: NDArray[np.int64]) -> highspy.HighsModelStatus:
        for kind in np.flatnonzero(lower != self._lower):
            self._relaxed.changeColBounds(int(kind), lower[kind], self._supply[kind])
        self._lower = lower
        checkpoint()
        self._relaxed.run()  # it starts from the last answer, so it is soon done
        return self._relaxed.getModelStatus()

    def _dive(self, status: highspy.HighsModelStatus) -> Counts | None:
        """Round the relaxed answer up, a kind at a time. It is far quicker than `_whole`."""
        for _ in range(_MOST_DIVES):
            if status != _Status.kOptimal:
                break
            values = np.asarray(self._relaxed.getSolution().col_value)
            if (team := self._team(values)) is not None:
                return team
            kind = np.argmax(np.abs(values - np.rint(values)))
            lower = self._lower.copy()
            lower[kind] = np.ceil(values[kind])
            status = self._relax(lower)
        return None

    def _whole(self, cost: float) -> Counts | None:
        solver = self._model(np.full(len(self._supply), cost), whole=True)
        run_cancellably(solver)
        if solver.getModelStatus() == _Status.kInfeasible:
            return None
        is_solved = solver.getModelStatus() == _Status.kOptimal
        team = self._team(np.asarray(solver.getSolution().col_value)) if is_solved else None
        if team is None:
            raise ArithmeticError(f"the solver gave no usable answer: {solver.getModelStatus()}")
        return team

    def _seat(self, seated: Mapping[int, int]) -> highspy.HighsModelStatus:
        self._seated = np.zeros_like(self._seated)
        self._seated[list(seated)] = list(seated.values())
        return self._relax(self._seated)

    def _make_shortlist(self) -> None:
        """The kinds that the last answer took or nearly took. Few kinds are solved far sooner."""
        answer = self._relaxed.getSolution()
        is_kept = np.asarray(answer.col_value) > 0
        is_kept[np.argsort(answer.col_dual)[:_SHORTLISTED]] = True
        kept = np.flatnonzero(is_kept).tolist()
        small = Solver(
            [self._kinds[kind] for kind in kept],
            self._supply[kept].tolist(),
            self._least[:-1].tolist(),
            self._most[:-1].tolist(),
            int(self._most[-1]),
        )
        self._shortlist = ({kind: at for at, kind in enumerate(kept)}, small)

    def _from_shortlist(self, seated: Mapping[int, int]) -> Counts | None:
        """A team found here is a valid one. Finding none proves nothing."""
        if self._shortlist is None or not seated.keys() <= self._shortlist[0].keys():
            return None
        numbers, small = self._shortlist
        team = small._dive(small._seat({numbers[kind]: count for kind, count in seated.items()}))
        kinds = list(numbers)
        return team and {kinds[at]: count for at, count in team.items()}

    def largest(self) -> Counts | None:
        """A team as large as the quotas allow. From now on, teams must be of that size."""
        team, _ = self.complete({})
        if team is None:
            self._least[-1] = 0
            team = self._whole(-1.0)
            size = self._least[-1] = self._most[-1] = sum((team or {}).values())
            self._shortlist = None
            self._relaxed.changeRowBounds(self._total, size, size)
        return team

    def complete(self, seated: Mapping[int, int]) -> tuple[Counts | None, NDArray[np.int64] | None]:
        """A team with at least these members; or None, with the proof if there is a short one."""
        if (team := self._from_shortlist(seated)) is not None:
            return team, None
        if (status := self._seat(seated)) == _Status.kInfeasible:
            _, has_ray, ray = self._relaxed.getDualRay()
            if has_ray and (longest := np.abs(ray).max()) > 0:
                return None, np.rint(np.asarray(ray) / longest * _RAY_SCALE).astype(np.int64)
            return None, None
        if status == _Status.kOptimal and len(self._kinds) > 2 * _SHORTLISTED:
            self._make_shortlist()
        team = self._dive(status)
        return (self._whole(0.0) if team is None else team), None

    def ruled_out(self, proof: NDArray[np.int64], seated: Mapping[int, int]) -> list[int]:
        """The kinds of which the proof shows that no more can join these members.

        Any weighted sum of the limits is itself a limit. A kind is out if one more of it
        would use more of that limit than the members leave free.
        """
        lower = np.zeros_like(self._seated)
        lower[list(seated)] = list(seated.values())
        found: list[int] = []
        for weights in (proof, -proof):
            usage = np.zeros_like(lower)
            np.add.at(usage, self._columns, weights[self._rows])
            limit = weights @ np.where(weights > 0, self._most, self._least)
            free = limit - usage @ np.where(usage > 0, lower, self._supply)
            found += np.flatnonzero(usage > max(int(free), 0)).tolist()
        return found
