"""Who may take the free seats of a team with quotas, while its members all stay.

After a decline there may be nobody left who meets a minimum. The team then comes as near to its
minimums as it can, and is otherwise filled as usual. To find how near, the pool gains a *stand-in*
for each member that a minimum lacks. A stand-in counts for that minimum and takes no seat, and as
few of them are allowed as make a valid team possible.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

import polars as pl

from core.allocation.model import Contest
from core.base import arrays
from core.rules.model import Quota
from core.ways.top.pools import hopefuls, minimums
from core.ways.top.quotas import Seats, Signature
from core.ways.top.record import TeamRecord


def _signatures(record: TeamRecord, indices: pl.Series) -> list[Signature]:
    return arrays.side_by_side(values.gather(indices) for values in record.counted).rows()


def lacking(
    record: TeamRecord, required: Iterable[tuple[int, int]], members: pl.Series
) -> Iterator[tuple[int, int]]:
    """A minimum's quota and value, once for each member whom it lacks. `members` are indices."""
    counts: Counter[tuple[int, int | None]] = Counter()
    for signature in _signatures(record, members):
        counts.update(enumerate(signature))
    for quota, value in required:
        for _ in range(counts[quota, value], record.team.quotas[quota].count):
            yield quota, value


class FreedSeats:
    """One team's free seats in one group. Entrants are given by index."""

    def __init__(
        self, contest: Contest, record: TeamRecord, group: int, members: pl.Series, pool: pl.Series
    ) -> None:
        """`pool` is in listing order."""
        ranking = contest.ranking
        team = record.team
        self._quotas = team.quotas
        self._free: int = record.sizes[group] - len(members)
        self._held = _signatures(record, members)
        everyone = ranking.position.gather(arrays.join([members, pool]))
        self._required = list(minimums(contest, team, everyone))
        self._lacking = list(lacking(record, self._required, members))
        places = ranking.position.gather(pool)
        table = hopefuls(ranking, replace(team, size=self._free), record.counted, places)
        self._pool = table.drop("place", "run").rows()
        indices = ranking.order.gather(table["place"]).to_list()
        self._runs = list(zip(table["run"], indices, strict=True))
        self._stand_ins = 0
        self._seats = Seats(team.quotas, self._free, self._pool, self._required, True, self._held)
        if not self._seats.is_possible:
            self._allow_stand_ins()
        self._kind_of = dict(zip(indices, self._seats.kind_of, strict=False))

    def _allow_stand_ins(self) -> None:
        """With all of them a team is always possible, so a bisection finds the fewest."""
        self._stand_ins = bisect_left(
            range(len(self._lacking)), True, lo=1, key=lambda count: self._with(count).is_possible
        )
        self._seats = self._with(self._stand_ins)

    def _with(self, stand_ins: int) -> Seats:
        """Two more quotas cap the entrants at the free seats, and the stand-ins at this number."""
        caps = [Quota(False, count, None, None, ()) for count in (self._free, stand_ins)]
        pool: list[Signature] = [(*signature, 0, None) for signature in self._pool]
        for quota, value in self._lacking:
            signature: list[int | None] = [None] * len(self._quotas)
            signature[quota] = value
            pool.append((*signature, None, 0))
        size = self._free + stand_ins
        return Seats([*self._quotas, *caps], size, pool, self._required, True, self._held)

    @property
    def left(self) -> int:
        """How many more can join."""
        return self._seats.left - self._stand_ins

    def contenders_by_rank(self) -> Iterator[list[int]]:
        """For each rank in turn, those who could each join the members so far."""
        for _, rows in groupby(self._runs, itemgetter(0)):
            if not self.left:
                return
            yield [index for _, index in rows if self._seats.try_joining([self._kind_of[index]])]

    def admit(self, indices: Sequence[int]) -> bool:
        """Seat all of these, if they fit together."""
        kinds = [self._kind_of[index] for index in indices]
        if not self._seats.try_joining(kinds):
            return False
        self._seats.seat(kinds)
        return True
