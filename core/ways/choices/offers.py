"""Works out each team's terms, and from those and the choices the `Market` to be cleared."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import numpy as np
import polars as pl

from core.allocation.model import Contest
from core.allocation.solving import Numbers
from core.base.messages import excerpt, msg
from core.base.progress import checkpoint
from core.ordering.ranking import Ranking
from core.rules.model import Team
from core.ways.choices.merit import Blocks, Market
from core.ways.choices.reading import NOBODY
from core.ways.choices.record import Offer, TeamOrder
from core.ways.choices.way import choices_of

T = TypeVar("T")


def _condition_of(team: Team) -> str:
    return team.eligible.source if team.eligible else ""


def _order_of(team: Team) -> tuple[str, ...]:
    return tuple(key.source for key in team.order)


class Offering:
    """Teams with the same condition, or the same order, share the work on it."""

    def __init__(self, contest: Contest, chosen: Numbers) -> None:
        self._contest = contest
        self._teams = contest.rules.teams
        self._chosen = chosen
        self._fills = choices_of(contest.rules).leftover == "fill"
        eligible = self._for_each_team(_condition_of, self._eligible)
        orders = self._for_each_team(_order_of, self._order)
        self.offers = tuple(map(Offer, self._teams, eligible, orders))

    def _alike(self, terms_of: Callable[[Team], Hashable]) -> dict[Hashable, list[int]]:
        """The teams' numbers, by their terms."""
        alike = defaultdict(list)
        for number, team in enumerate(self._teams):
            alike[terms_of(team)].append(number)
        return alike

    def _for_each_team(
        self, terms_of: Callable[[Team], Hashable], work: Callable[[Team, pl.Series], T]
    ) -> list[T]:
        """A team's formula is worked out only for those who may get it, so no other cell faults."""
        results = {}
        for terms, numbers in self._alike(terms_of).items():
            checkpoint()
            is_for_all = self._fills or not terms
            active = self._contest.ranking.ranked if is_for_all else self._applicants(numbers)
            results[terms] = work(self._teams[numbers[0]], active)
        return [results[terms_of(team)] for team in self._teams]

    def _is_among(self, numbers: Sequence[int]) -> Numbers:
        """Which of everyone's choices are one of these teams."""
        is_wanted = np.zeros(len(self._teams) + 1, bool)  # the last is for NOBODY
        is_wanted[list(numbers)] = True
        is_among: Numbers = is_wanted[self._chosen]
        return is_among

    def _applicants(self, numbers: Sequence[int]) -> pl.Series:
        return pl.Series(np.asarray(self._is_among(numbers).any(axis=1)))

    def _eligible(self, team: Team, active: pl.Series) -> Numbers | None:
        if team.eligible is None:
            return None
        return self._contest.test(team.eligible, active, team.name).to_numpy()

    def _order(self, team: Team, active: pl.Series) -> TeamOrder:
        calculator = self._contest.calculator
        ranking = self._contest.ranking
        values = [calculator.key_values(key, active, team.name) for key in team.order]
        if team.order:
            entries = list(map(calculator.sort_keys, team.order, values))
            ranking = Ranking(ranking.groups, ranking.ranked, entries, [], "1224")
        levels = ranking.runs.gather(ranking.position).to_numpy().astype(np.int32)
        return TeamOrder(team.order or self._contest.rules.order, values, levels)

    def market(self, groups: Numbers) -> Market:
        """`groups` has each candidate's group."""
        units = self._units(groups)
        sizes = np.tile([team.size for team in self._teams], len(self._contest.ranking.groups))
        reserved: dict[int, Blocks] = {}
        for number, team in enumerate(self._teams):
            if team.reserved:
                teams_units = range(number, len(sizes), len(self._teams))
                reserved.update(dict.fromkeys(teams_units, self._blocks(number, units)))
        return Market(units, self._levels(), sizes, reserved)

    def _units(self, groups: Numbers) -> Numbers:
        chosen = self._chosen
        units = np.where(chosen == NOBODY, NOBODY, chosen + groups[:, None] * len(self._teams))
        for numbers in self._alike(_condition_of).values():
            eligible = self.offers[numbers[0]].eligible
            if eligible is not None:
                units[self._is_among(numbers) & ~eligible[:, None]] = NOBODY
        return units

    def _levels(self) -> Numbers:
        """Usually all teams have the first one's order, and then no table is made."""
        levels = np.broadcast_to(self.offers[0].order.levels[:, None], self._chosen.shape)
        for numbers in list(self._alike(_order_of).values())[1:]:
            their_levels = self.offers[numbers[0]].order.levels[:, None]
            levels = np.where(self._is_among(numbers), their_levels, levels)
        return levels

    def _blocks(self, number: int, units: Numbers) -> Blocks:
        team = self._teams[number]
        applies = (self._is_among([number]) & (units != NOBODY)).any(axis=1)
        self._refuse_ties(self.offers[number], np.flatnonzero(applies))
        blocks = []
        for block in team.reserved:
            qualifies = self._contest.test(block.where, pl.Series(applies), team.name)
            blocks.append((block.count, qualifies.to_numpy()))
        return blocks

    def _refuse_ties(self, offer: Offer, applicants: Numbers) -> None:
        contest = self._contest
        applicants = applicants[np.argsort(offer.order.levels[applicants], kind="stable")]
        level_with_next = np.flatnonzero(np.diff(offer.order.levels[applicants]) == 0)
        if not len(level_with_next):
            return
        first = level_with_next[0]
        text = msg(
            "“{team}” has reserved seats, so its order must tell all who chose it apart, but "
            "these are level: {who}. End the order with a tie-break such as lot() asc.",
            team=excerpt(offer.team.name),
            who=list(map(contest.frame.label_with_row, applicants[first : first + 2].tolist())),
        )
        problem = contest.all_rules.problem((*offer.team.path, "reserved"), text)
        contest.findings.faults.append(problem)
