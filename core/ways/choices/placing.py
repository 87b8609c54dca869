"""Places candidates by their choices, by merit or by wishes, and records the result.

A *turn* is the number of one of a candidate's choices, from 0. `merit` explains units and levels.
"""

import hashlib

import numpy as np
import polars as pl

from core.allocation.model import Contest, Tie, filled_teams
from core.allocation.solving import Numbers
from core.base import arrays
from core.base.messages import msg
from core.base.progress import checkpoint
from core.project.model import Placement
from core.project.seeds import stored_seed
from core.ways.choices.merit import accept_deferred
from core.ways.choices.offers import Offering
from core.ways.choices.reading import NOBODY, read_choices
from core.ways.choices.record import ChoiceAllocation
from core.ways.choices.ties import at_turns, open_groups, ties_in
from core.ways.choices.way import choices_of
from core.ways.choices.wishes import grant_wishes


def place_by_choice(contest: Contest) -> ChoiceAllocation | None:
    """The `Allocator` of `[choices]`."""
    placer = _Placer(contest)
    if contest.findings.faults:
        return None
    way = choices_of(contest.rules)
    if way.is_timetable(contest.rules.teams):
        return placer.in_timetable()
    if way.by == "wishes":
        return placer.by_wishes()
    return placer.by_merit()


class _Placer:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._rules = choices_of(contest.rules)
        self._names = [team.name for team in contest.rules.teams]
        self._chosen = read_choices(contest)
        self._groups = contest.ranking.groups.every().to_numpy().astype(np.int32)
        self._offering = Offering(contest, self._chosen)
        self._market = self._offering.market(self._groups)

    def by_merit(self) -> ChoiceAllocation:
        """While a tie is open, a seat is sure only if taking all and taking none both give it."""
        best = accept_deferred(self._market, takes_ties=self._rules.ties != "none")
        ties: tuple[Tie, ...] = ()
        if self._rules.ties == "ask":
            ties = tuple(ties_in(self._market, best, len(self._names)))
        worst = accept_deferred(self._market, takes_ties=False) if ties else best
        return self._record(best, worst, ties, self._contest.placement_of_lots())

    def in_timetable(self) -> ChoiceAllocation | None:
        from core.ways.choices.timetable.placing import place_in_timetable

        return place_in_timetable(self._contest, self._chosen, self._offering.offers, self._market)

    def by_wishes(self) -> ChoiceAllocation:
        contest = self._contest
        checkpoint(msg("Placing by wishes"))
        seed = contest.seed(self._rules.seed)
        drawn = contest.drawn(seed).to_numpy()
        units = self._market.units[drawn]
        basis = f"{self._digest(units, drawn)} {seed}"
        turns_as_drawn = self._granted(units, self._stored_units(drawn, seed), basis)
        turns = np.empty_like(turns_as_drawn)
        turns[drawn] = turns_as_drawn
        seats = zip(contest.frame.ids, at_turns(self._chosen, turns).tolist(), strict=True)
        teams = {entrant: self._names[team] for entrant, team in seats if team != NOBODY}
        return self._record(turns, turns, (), Placement(basis, teams))

    def _digest(self, units: Numbers, drawn: Numbers) -> str:
        """Of all that a placement by wishes depends on."""
        ids = self._contest.frame.ids.to_numpy()[drawn]
        tables = (table.astype("<i8").tobytes() for table in (units, self._market.sizes, ids))
        return hashlib.sha256(b"".join(tables)).hexdigest()

    def _stored_units(self, drawn: Numbers, seed: str) -> Numbers | None:
        """Where the project has each of the drawn, if it was placed with this seed."""
        stored = self._contest.placement
        if not stored or not stored.teams or stored_seed(stored) != seed:
            return None
        numbers = {name: number for number, name in enumerate(self._names)}
        names = (stored.teams.get(entrant, "") for entrant in self._contest.frame.ids.gather(drawn))
        teams = np.array([numbers.get(name, NOBODY) for name in names], int)
        return np.where(teams == NOBODY, NOBODY, teams + self._groups[drawn] * len(self._names))

    def _granted(self, units: Numbers, earlier: Numbers | None, basis: str) -> Numbers:
        """The stored placement if it still stands, and otherwise a new one that is near to it."""
        if earlier is not None and self._is_stored(basis):
            return np.where(earlier == NOBODY, NOBODY, (units == earlier[:, None]).argmax(axis=1))
        start = None if earlier is None else hash(earlier.tobytes())
        return self._contest.cache.remember(
            f"{basis} {start}", lambda: grant_wishes(units, self._market.sizes, earlier)
        )

    def _is_stored(self, basis: str) -> bool:
        stored = self._contest.placement
        if stored is None or stored.basis != basis:
            return False
        return set(stored.teams.values()) <= set(self._names)

    def _record(
        self, best: Numbers, worst: Numbers, ties: tuple[Tie, ...], placement: Placement | None
    ) -> ChoiceAllocation:
        """`best` and `worst` are the turns that everyone can get, or `NOBODY`."""
        contest = self._contest
        teams = pl.Series(at_turns(self._chosen, np.where(best == worst, best, NOBODY)))
        seat = arrays.null_unless(teams, teams != NOBODY).cast(pl.UInt16)
        after_all_choices = self._chosen.shape[1]
        best = np.where(best == NOBODY, after_all_choices, best)
        worst = np.where(worst == NOBODY, after_all_choices, worst)
        still_open = open_groups(self._market, best, worst, len(self._names))
        return ChoiceAllocation(
            ranking=contest.ranking,
            teams=filled_teams(contest, seat, still_open),
            seat=seat,
            undecided=ties,
            decided=(),
            lapsed=contest.decisions,
            offers=self._offering.offers,
            chosen=self._chosen,
            market=self._market,
            best=best,
            worst=worst,
            placement=placement,
        )
