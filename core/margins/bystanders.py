"""What a candidate's move does to those whom it passes, joins or leaves.

Their own cells stay as they are, and their `rank()`, `tied()` and `entrants()` change by at most 1.
There are only nine such shifts. Each is worked out once for everyone, and a trial then needs only
to look up who in a stretch of the listing is sensitive to it.
"""

from dataclasses import dataclass

import numpy as np

from core.base.cache import Cache
from core.margins.outcomes import Aspect, ChangeLog, Flags, Numbers
from core.margins.spots import Shift, Spots, Stretch
from core.margins.supposing import Judge, Position, Supposed, Terms
from core.standings.bands import first_key
from core.standings.standing import Standing


class Sensitive:
    """Those for whom a shift changes something, in listing order."""

    def __init__(self, is_sensitive: Flags, spots: Spots) -> None:
        self._is_sensitive = is_sensitive
        self._spots = spots
        self._places = np.flatnonzero(is_sensitive[spots.listing])
        self.indices = spots.listing[self._places]

    def within(self, stretch: Stretch, movers: Numbers) -> tuple[Numbers, Numbers]:
        """Where those in each stretch start and end in `indices`.

        Both are 0 if there is nobody but the trial's own candidate.
        """
        starts = np.searchsorted(self._places, stretch.starts)
        ends = np.searchsorted(self._places, stretch.ends)
        places = self._spots.places[movers]
        has_mover = (
            self._is_sensitive[movers] & (stretch.starts <= places) & (places < stretch.ends)
        )
        has_others = ends - starts > has_mover
        return starts * has_others, ends * has_others


@dataclass(frozen=True, eq=False)
class Shifted:
    """What one shift would do to everyone."""

    in_band: Sensitive
    log_start: int
    """Where the new bands of `in_band` are in the log of changes."""
    with_fault: Sensitive
    in_conditions: Sensitive
    conditions: Numbers


class Bystanders:
    """Works each shift out when it is first needed."""

    def __init__(self, standing: Standing, spots: Spots, judge: Judge, changes: ChangeLog) -> None:
        self._spots = spots
        self._judge = judge
        self._changes = changes
        everyone = np.arange(len(standing.frame))
        self._entrants = Supposed(standing, everyone, Cache())
        self._position = spots.position(everyone, spots.today)
        self._first_key = first_key(standing, standing.compared)
        self._is_ranked = standing.ranked.to_numpy()
        self._shifted: dict[Shift, Shifted] = {}
        self.today = self._terms(Shift(0, 0))

    def _terms(self, shift: Shift) -> Terms:
        self._entrants.position = Position(
            self._position.ranks + shift.rank,
            self._position.tied + shift.tied,
            self._position.entrants + shift.entrants,
        )
        return self._judge.terms(self._entrants, self._first_key, self._is_ranked)

    def shifted(self, shift: Shift) -> Shifted:
        if shift not in self._shifted:
            terms = self._terms(shift)
            in_band = Sensitive(terms.bands != self.today.bands, self._spots)
            has_other_conditions = (terms.conditions != self.today.conditions).any(axis=1)
            new_bands = terms.bands[in_band.indices]
            self._shifted[shift] = Shifted(
                in_band=in_band,
                log_start=self._changes.add(in_band.indices, Aspect.BAND, new_bands),
                with_fault=Sensitive(terms.has_fault, self._spots),
                in_conditions=Sensitive(np.asarray(has_other_conditions), self._spots),
                conditions=terms.conditions,
            )
        return self._shifted[shift]
