"""Answers one question for a team with quotas: can these candidates join the members so far?

Counting settles most cases. A known valid team, the *witness*, settles most others. The
solver is loaded only for what is left.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from core.rules.model import Quota

if TYPE_CHECKING:
    from core.ways.top.solver import Solver

Signature = tuple[int | None, ...]
"""For each quota, the value under which a candidate counts, or None if they do not."""


class WholePoolNeeded(Exception):
    """The top of the pool was not enough to tell."""


class _Limits:
    """The quotas spelled out: one limit for each value of a `per` column."""

    def __init__(self, quotas: Sequence[Quota], size: int) -> None:
        self.quotas, self._size = quotas, size
        self._numbers: dict[tuple[int, int], int] = {}
        self.quota: list[int] = []
        self.least: list[int] = []
        self.most: list[int] = []

    def number(self, at: int, value: int) -> int:
        if (at, value) not in self._numbers:
            quota = self.quotas[at]
            self._numbers[at, value] = len(self.quota)
            self.quota.append(at)
            self.least.append(quota.count if quota.is_minimum else 0)
            self.most.append(max(self._size, quota.count) if quota.is_minimum else quota.count)
        return self._numbers[at, value]


class _Tally:
    """A set of candidates, counted against the limits."""

    def __init__(self, limits: _Limits, kinds: Sequence[Sequence[int]]) -> None:
        self._limits, self._kinds = limits, kinds
        self.counts: Counter[int] = Counter()
        self.size = 0
        self._used = [0] * len(limits.quota)
        self._excess = 0
        self._lacking = [0] * len(limits.quotas)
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
        for kinds, step in ((self.counts - wanted, -1), (wanted - self.counts, 1)):
            for kind in kinds.elements():
                self.move(kind, step)

    def may_take(self, kind: int, size: int) -> bool:
        """What `may_reach` would say with one more of this kind."""
        limits, lacking = self._limits, self._lacking.copy()
        for limit in self._kinds[kind]:
            if self._used[limit] >= limits.most[limit]:
                return False
            if self._used[limit] < limits.least[limit]:
                lacking[limits.quota[limit]] -= 1
        return not self._excess and max(lacking) < size - self.size

    def exceeded(self, kind: int) -> set[int]:
        """The limits of this kind that the set is over."""
        return {n for n in self._kinds[kind] if self._used[n] > self._limits.most[n]}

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
    ) -> None:
        """`signatures` is the pool, best first. `required` has each minimum's quota and value."""
        self._limits = limits = _Limits(quotas, size)
        for at, value in required:
            limits.number(at, value)
        numbers: dict[Signature, int] = {}
        self.kind_of = [numbers.setdefault(signature, len(numbers)) for signature in signatures]
        self._kinds = [
            [limits.number(at, value) for at, value in enumerate(signature) if value is not None]
            for signature in numbers
        ]
        self._is_whole_pool, self._counting_is_exact = is_whole_pool, len(quotas) == 1
        self._solver: Solver | None = None
        self._out: set[int] = set()
        self._members = _Tally(limits, self._kinds)
        self.size = min(size, len(signatures)) if is_whole_pool else size
        self._witness = self._greedy()
        self.is_possible = True
        if self._witness.size < self.size or not self._witness.may_reach(self.size):
            self._need_whole_pool()
            if not (self._counting_is_exact and not quotas[0].is_minimum):
                team = self._solve().largest() if signatures else None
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
            from core.ways.top.solver import Solver

            supply = list(Counter(self.kind_of).values())
            limits = self._limits
            self._solver = Solver(self._kinds, supply, limits.least, limits.most, self.size)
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
        over = witness.exceeded(kind)
        for other in sorted((k for k in spare if over.issubset(self._kinds[k])), reverse=True):
            witness.move(other, -1)
            if witness.may_reach(self.size):
                return True
            witness.move(other, 1)
        witness.move(kind, -1)
        return False

    def can_join(self, kinds: Sequence[int]) -> bool:
        """Whether some valid team holds the members and one candidate of each of these kinds."""
        if len(kinds) > self.left or not self._out.isdisjoint(kinds):
            return False
        members, proof = self._members, None
        if len(kinds) == 1 and not members.may_take(kinds[0], self.size):
            return False
        for kind in kinds:
            members.move(kind, 1)
        fits = members.may_reach(self.size)
        if fits and not self._counting_is_exact and not self._witnessed(kinds):
            team, proof = self._solve().complete(members.counts)
            fits = team is not None
            if team is not None:
                self._witness.become(team)
        for kind in kinds:
            members.move(kind, -1)
        # Members are only ever added, so a kind that cannot join now never can.
        if not fits and len(kinds) == 1:
            self._out.update(kinds)
        if proof is not None:
            self._out.update(self._solve().ruled_out(proof, members.counts))
        return fits

    def _witnessed(self, kinds: Sequence[int]) -> bool:
        wanted, have = self._members.counts, self._witness
        return all(
            have.counts[kind] >= wanted[kind] or self._swap_in(kind) for kind in kinds
        ) and all(have.counts[kind] >= wanted[kind] for kind in kinds)

    def seat(self, kinds: Iterable[int]) -> None:
        """Add candidates for whom `can_join` was the last to say yes."""
        for kind in kinds:
            self._members.move(kind, 1)
