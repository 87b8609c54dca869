"""Completes a team under quotas by trying candidates one by one, or shows that none does.

Quotas that leave almost no choice make an exact cover problem, such as three-dimensional matching.
Its linear relaxation says little, and this search is many times quicker than branch and bound for
as long as the seats are few. It always branches where the choice is smallest, as Knuth's
Algorithm X does. A set of candidates is an integer with a bit for each, the best lowest.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.allocation.effort import Effort

_MOST_NODES = 40_000
"""Then it gives up, and branch and bound takes over. That is about what one run of that costs."""
_MOST_CANDIDATES = 2_000
_MOST_SEATS = 200
_LIMITS_A_STEP = 400
"""Looking at so many limits counts as one of the solver's steps."""
_NODES_BETWEEN_CHECKS = 1_000


class GaveUp(Exception):
    """The question is too large for this search."""


@dataclass(frozen=True)
class Bounds:
    """A team's limits. A candidate counts under at most one limit of each quota."""

    quota: Sequence[int]
    least: Sequence[int]
    most: Sequence[int]
    """By limit: the number of its quota, and its two bounds."""


@dataclass
class _Quota:
    """Its limits, each with the candidates who count under it."""

    limits: list[tuple[int, int]] = field(default_factory=list)
    counted: int = 0


class Backtracking:
    """One question: which candidates take the seats that are left?"""

    def __init__(
        self,
        kinds: Sequence[Sequence[int]],
        supply: Mapping[int, int],
        bounds: Bounds,
        effort: Effort,
    ) -> None:
        """`kinds` has each kind's limits. `supply` and `bounds` are what the members leave."""
        if sum(supply.values()) > _MOST_CANDIDATES:
            raise GaveUp
        self._kinds = kinds
        self._effort = effort
        self._needed = list(bounds.least)
        self._room = list(bounds.most)
        self._kind_at: list[int] = []
        self._of_kind: dict[int, int] = {}
        self._under = [0] * len(bounds.quota)
        for kind, count in supply.items():
            self._of_kind[kind] = (2**count - 1) << len(self._kind_at)
            self._kind_at += [kind] * count
            for limit in kinds[kind]:
                self._under[limit] |= self._of_kind[kind]
        quotas: dict[int, _Quota] = {}
        for limit, number in enumerate(bounds.quota):
            if self._under[limit] or self._needed[limit] > 0:
                quota = quotas.setdefault(number, _Quota())
                quota.limits.append((limit, self._under[limit]))
                quota.counted |= self._under[limit]
        self._minimums = [quota for quota in quotas.values() if self._lacking(quota)]
        self._caps = [quota for quota in quotas.values() if not self._lacking(quota)]
        self._width = sum(len(quota.limits) for quota in quotas.values())
        self._nodes = 0
        self._taken: list[int] = []

    def fill(self, seats: int) -> Counter[int] | None:
        """How many of each kind join; None if there is no way."""
        if seats > _MOST_SEATS:
            raise GaveUp
        is_filled = self._search(2 ** len(self._kind_at) - 1, seats)
        self._spend(self._nodes % _NODES_BETWEEN_CHECKS)
        return Counter(self._taken) if is_filled else None

    def _spend(self, nodes: int) -> None:
        self._effort.spend(1 + nodes * self._width // _LIMITS_A_STEP)

    def _lacking(self, quota: _Quota) -> int:
        return sum(max(self._needed[limit], 0) for limit, _ in quota.limits)

    def _search(self, free: int, seats: int) -> bool:
        """Tries each of the narrowest choice, and then goes on without any of them."""
        if not seats:
            return not any(map(self._lacking, self._minimums))
        while choice := self._narrowest(free, seats):
            self._nodes += 1
            if self._nodes % _NODES_BETWEEN_CHECKS == 0:
                self._spend(_NODES_BETWEEN_CHECKS)
                if self._nodes >= _MOST_NODES:
                    raise GaveUp
            candidates, is_forced = choice
            while candidates & free:
                best = candidates & free & -(candidates & free)
                kind = self._kind_at[best.bit_length() - 1]
                if self._search_with(kind, free ^ best, seats - 1):
                    return True
                free &= ~self._of_kind[kind]
            if is_forced:
                break
        return False

    def _search_with(self, kind: int, free: int, seats: int) -> bool:
        for limit in self._kinds[kind]:
            self._needed[limit] -= 1
            self._room[limit] -= 1
            if not self._room[limit]:
                free &= ~self._under[limit]
        self._taken.append(kind)
        if self._search(free, seats):
            return True
        self._taken.pop()
        for limit in self._kinds[kind]:
            self._needed[limit] += 1
            self._room[limit] += 1
        return False

    def _narrowest(self, free: int, seats: int) -> tuple[int, bool] | None:
        """A few candidates, and whether one of them must join. None if counting shows no way."""
        choices = [(free.bit_count() - seats, free, True)]
        choices += [self._under_cap(quota, free, seats) for quota in self._caps]
        for quota in self._minimums:
            if self._lacking(quota) > seats:
                return None
            for limit, under in quota.limits:
                if self._needed[limit] > 0:
                    choices.append(((free & under).bit_count() - self._needed[limit], under, True))
        spare, candidates, is_forced = min(choices)
        return None if spare < 0 else (candidates, is_forced)

    def _under_cap(self, quota: _Quota, free: int, seats: int) -> tuple[int, int, bool]:
        """How many can be spared, below 0 if too few fit; and the quota's narrowest choice."""
        rooms = self._room
        fitting = (free & ~quota.counted).bit_count()
        least_spare = _MOST_CANDIDATES
        narrowest = free
        for limit, under in quota.limits:
            if count := (free & under).bit_count():
                spare = count - rooms[limit]
                fitting += rooms[limit] if spare > 0 else count
                if spare < least_spare:
                    least_spare = spare
                    narrowest = under
        slack = fitting - seats
        if slack < 0:
            return slack, 0, True
        return max(least_spare, 0) + slack, narrowest, slack == 0
