"""Answers one question for a team with quotas: can these candidates join the members so far?

Counting settles most cases. A known valid team, the *witness*, settles most others. The
solver is loaded only for what is left. Candidates whom every quota treats alike are of one *kind*,
and kinds are numbered in the order of their best candidates.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from core.rules.model import Quota

if TYPE_CHECKING:
    from core.ways.top.solver import Integers, Solver

Signature = tuple[int | None, ...]
"""For each quota, the value under which a candidate counts, or None if they do not."""


class WholePoolNeeded(Exception):
    """The top of the pool was not enough to tell."""


class _Limits:
    """The quotas spelled out: one limit for each value of a `per` column."""

    def __init__(self, quotas: Sequence[Quota], size: int) -> None:
        self.quotas = quotas
        self._size = size
        self._numbers: dict[tuple[int, int], int] = {}
        self.quota: list[int] = []
        self.least: list[int] = []
        self.most: list[int] = []
        """By limit: the number of its quota, and its two bounds."""

    def number(self, quota_number: int, value: int) -> int:
        """That of a quota's limit for one value, which is made when it is first asked for."""
        key = (quota_number, value)
        if key not in self._numbers:
            quota = self.quotas[quota_number]
            self._numbers[key] = len(self.quota)
            self.quota.append(quota_number)
            if quota.is_minimum:
                self.least.append(quota.count)
                self.most.append(max(self._size, quota.count))
            else:
                self.least.append(0)
                self.most.append(quota.count)
        return self._numbers[key]

    def counting(self, signature: Signature) -> list[int]:
        """The limits under which a candidate counts."""
        values = enumerate(signature)
        return [self.number(quota, value) for quota, value in values if value is not None]

    def use_up(self, signature: Signature) -> None:
        """Leave of the limits what remains beside a member who holds a seat already."""
        for limit in self.counting(signature):
            if self.quotas[self.quota[limit]].is_minimum:
                self.least[limit] = max(0, self.least[limit] - 1)
            else:
                self.most[limit] -= 1


class _Tally:
    """A set of candidates, counted against the limits."""

    def __init__(self, limits: _Limits, kinds: Sequence[Sequence[int]]) -> None:
        """`kinds` has the limits under which each kind counts."""
        self._limits = limits
        self._kinds = kinds
        self.counts: Counter[int] = Counter()
        self.size = 0
        self._used = [0] * len(limits.quota)
        self._excess = 0
        """How far the set is over its caps, in all."""
        self._lacking = [0] * len(limits.quotas)
        """By quota: how many more its minimums need."""
        for quota, least in zip(limits.quota, limits.least, strict=True):
            self._lacking[quota] += least

    def move(self, kind: int, step: int) -> None:
        """Add (1) or take away (-1) a candidate of this kind."""
        self.counts[kind] += step
        if not self.counts[kind]:
            del self.counts[kind]
        self.size += step
        for limit in self._kinds[kind]:
            higher = max(self._used[limit], self._used[limit] + step)
            self._used[limit] += step
            if higher > self._limits.most[limit]:
                self._excess += step
            elif higher <= self._limits.least[limit]:
                self._lacking[self._limits.quota[limit]] -= step

    def become(self, counts: dict[int, int]) -> None:
        wanted = Counter(counts)
        leaving = self.counts - wanted
        joining = wanted - self.counts
        for kind in leaving.elements():
            self.move(kind, -1)
        for kind in joining.elements():
            self.move(kind, 1)

    def may_take(self, kind: int, size: int) -> bool:
        """What `may_reach` would say with one more of this kind."""
        limits = self._limits
        lacking = self._lacking.copy()
        for limit in self._kinds[kind]:
            if self._used[limit] >= limits.most[limit]:
                return False
            if self._used[limit] < limits.least[limit]:
                lacking[limits.quota[limit]] -= 1
        return not self._excess and max(lacking) < size - self.size

    def exceeded(self, kind: int) -> set[int]:
        """The limits of this kind that the set is over."""
        most = self._limits.most
        return {limit for limit in self._kinds[kind] if self._used[limit] > most[limit]}

    def may_reach(self, size: int) -> bool:
        """False if counting alone shows that no valid team of that size holds this set."""
        return not self._excess and max(self._lacking) <= size - self.size


class Seats:
    """One team's seats in one group, as its members are chosen."""

    def __init__(
        self,
        quotas: Sequence[Quota],
        size: int,
        signatures: Sequence[Signature],
        required: Iterable[tuple[int, int]],
        is_whole_pool: bool,
        held: Iterable[Signature] = (),
    ) -> None:
        """`signatures` is the pool, best first. `required` has each minimum's quota and value.

        `held` has the members whom the team has already, and `size` is then its free seats.
        """
        self._limits = _Limits(quotas, size)
        for quota, value in required:
            self._limits.number(quota, value)
        for signature in held:
            self._limits.use_up(signature)
        numbers: dict[Signature, int] = {}
        self.kind_of = [numbers.setdefault(signature, len(numbers)) for signature in signatures]
        self._kinds = [self._limits.counting(signature) for signature in numbers]
        self._is_whole_pool = is_whole_pool
        self._counting_is_exact = len(quotas) == 1
        self._solver: Solver | None = None
        self._out: set[int] = set()
        """The kinds of which no more can join."""
        self._members = _Tally(self._limits, self._kinds)
        self.size = min(size, len(signatures)) if is_whole_pool else size
        self._witness = self._greedy()
        self.is_possible = True
        if self._witness.size < self.size or not self._witness.may_reach(self.size):
            self._find_largest_team()

    def _find_largest_team(self) -> None:
        """For when the greedy witness falls short. Under a single cap, none is larger."""
        self._need_whole_pool()
        is_single_cap = self._counting_is_exact and not self._limits.quotas[0].is_minimum
        if not is_single_cap:
            team = self._solve().largest() if self.kind_of else None
            self.is_possible = team is not None
            self._witness.become(team or {})
        self.size = self._witness.size

    @property
    def left(self) -> int:
        return self.size - self._members.size

    def _need_whole_pool(self) -> None:
        if not self._is_whole_pool:
            raise WholePoolNeeded

    def _solve(self) -> "Solver":
        self._need_whole_pool()
        if self._solver is None:
            from core.ways.top.backtracking import Bounds
            from core.ways.top.solver import Solver

            supply = list(Counter(self.kind_of).values())
            limits = self._limits
            bounds = Bounds(limits.quota, limits.least, limits.most)
            self._solver = Solver(self._kinds, supply, bounds, self.size)
        return self._solver

    def _greedy(self) -> _Tally:
        tally = _Tally(self._limits, self._kinds)
        for kind in self.kind_of:
            if tally.size == self.size:
                break
            if tally.may_take(kind, self.size):
                tally.move(kind, 1)
        return tally

    def _swap_in(self, kind: int) -> bool:
        """Try to make room in the witness by dropping someone who is not yet a member."""
        witness = self._witness
        spare = witness.counts - self._members.counts
        witness.move(kind, 1)
        exceeded = witness.exceeded(kind)
        droppable = [rival for rival in spare if exceeded.issubset(self._kinds[rival])]
        for rival in sorted(droppable, reverse=True):
            witness.move(rival, -1)
            if witness.may_reach(self.size):
                return True
            witness.move(rival, 1)
        witness.move(kind, -1)
        return False

    def try_joining(self, kinds: Sequence[int]) -> bool:
        """Look for a valid team that holds the members and one candidate of each of these kinds.

        The members stay as they are, but what the search learns is kept. A team that it finds
        becomes the witness, which `seat` relies on. Kinds that can never join are remembered.
        """
        if self._is_plainly_barred(kinds):
            return False
        for kind in kinds:
            self._members.move(kind, 1)
        fits, proof = self._complete_team(kinds)
        for kind in kinds:
            self._members.move(kind, -1)
        # Members are only ever added, so a kind that cannot join now never can.
        if not fits and len(kinds) == 1:
            self._out.update(kinds)
        if proof is not None:
            self._out.update(self._solve().ruled_out(proof, self._members.counts))
        return fits

    def _is_plainly_barred(self, kinds: Sequence[int]) -> bool:
        """The quick tests, which change nothing."""
        if len(kinds) > self.left or not self._out.isdisjoint(kinds):
            return True
        return len(kinds) == 1 and not self._members.may_take(kinds[0], self.size)

    def _complete_team(self, newcomers: Sequence[int]) -> tuple[bool, "Integers | None"]:
        """Whether a valid team holds the members, newcomers included, and any proof that none does.

        It tries counting, then swaps in the witness, and then the solver.
        """
        if not self._members.may_reach(self.size):
            return False, None
        if self._counting_is_exact or self._swap_into_witness(newcomers):
            return True, None
        team, proof = self._solve().complete(self._members.counts, self._out)
        if team is not None:
            self._witness.become(team)
        return team is not None, proof

    def _swap_into_witness(self, kinds: Sequence[int]) -> bool:
        """Swap these into the witness, and say whether it then holds all the members."""
        wanted = self._members.counts
        held = self._witness.counts
        for kind in kinds:
            if held[kind] < wanted[kind] and not self._swap_in(kind):
                return False
        return all(held[kind] >= wanted[kind] for kind in kinds)

    def seat(self, kinds: Iterable[int]) -> None:
        """Add candidates for whom `try_joining` was the last to say yes."""
        for kind in kinds:
            self._members.move(kind, 1)
