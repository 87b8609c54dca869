"""Places candidates by their choices: it gathers the teams' terms, and records the result."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np
import polars as pl

from core.allocation.model import Contest, Tie, filled_teams
from core.allocation.solving import Numbers
from core.base import arrays
from core.base.messages import excerpt, msg
from core.base.progress import checkpoint
from core.ordering.ranking import Ranking
from core.project.model import Placement
from core.project.seeds import stored_seed
from core.rules.model import Team
from core.ways.choices.merit import Blocks, Market, accept_deferred
from core.ways.choices.reading import NOBODY, read_choices
from core.ways.choices.record import ChoiceAllocation, Offer, TeamOrder
from core.ways.choices.way import choices_of
from core.ways.choices.wishes import grant_wishes

T = TypeVar("T")


class _Placer:
    def __init__(self, contest: Contest) -> None:
        self._contest, self._rules, self._teams = (
            contest,
            choices_of(contest.rules),
            contest.rules.teams,
        )
        self._chosen = read_choices(contest)
        self._groups = contest.ranking.groups.every().to_numpy().astype(np.int32)
        self._sizes = np.tile([team.size for team in self._teams], len(contest.ranking.groups))
        eligible = self._for_each_team(lambda t: t.eligible and t.eligible.source, self._eligible)
        orders = self._for_each_team(lambda t: tuple(k.source for k in t.order), self._order)
        self._offers = tuple(map(Offer, self._teams, eligible, orders))

    def _for_each_team(
        self, terms: Callable[[Team], object], work: Callable[[Team, pl.Series], T]
    ) -> list[T]:
        """Worked out once for the teams with the same terms. Only their applicants can fault."""
        alike = defaultdict(list)
        for number, team in enumerate(self._teams):
            alike[terms(team)].append(number)
        found = {}
        for key, numbers in alike.items():
            checkpoint()
            active = self._applicants(numbers) if key else self._contest.ranking.ranked
            found[key] = work(self._teams[numbers[0]], active)
        return [found[terms(team)] for team in self._teams]

    def _among(self, numbers: Sequence[int]) -> Numbers:
        """Which of everyone's choices are one of these teams."""
        is_one = np.zeros(len(self._teams) + 1, bool)
        is_one[list(numbers)] = True
        found: Numbers = is_one[self._chosen]
        return found

    def _applicants(self, numbers: Sequence[int]) -> pl.Series:
        return pl.Series(np.asarray(self._among(numbers).any(axis=1)))

    def _eligible(self, team: Team, active: pl.Series) -> Numbers | None:
        return (
            self._contest.test(team.eligible, active, team.name).to_numpy()
            if team.eligible
            else None
        )

    def _order(self, team: Team, active: pl.Series) -> TeamOrder:
        contest, calculator = self._contest, self._contest.calculator
        ranking, keys = contest.ranking, team.order or contest.rules.order
        values = [calculator.key_values(key, active, team.name) for key in team.order]
        if team.order:
            entries = list(map(calculator.sort_keys, keys, values))
            ranking = Ranking(ranking.groups, ranking.ranked, entries, [], "1224")
        levels = ranking.runs.gather(ranking.position).to_numpy().astype(np.int32)
        return TeamOrder(keys, values, levels)

    def _market(self) -> Market:
        chosen, count = self._chosen, len(self._teams)
        slots = np.where(chosen == NOBODY, NOBODY, chosen + self._groups[:, None] * count)
        levels = np.broadcast_to(self._offers[0].order.levels[:, None], chosen.shape)
        by_condition, by_order = defaultdict(list), defaultdict(list)
        for number, offer in enumerate(self._offers):
            by_condition[id(offer.eligible)].append(number)
            by_order[id(offer.order)].append(number)
        for numbers in by_condition.values():
            if (eligible := self._offers[numbers[0]].eligible) is not None:
                slots[self._among(numbers) & ~eligible[:, None]] = NOBODY
        for numbers in list(by_order.values())[1:]:
            own = self._offers[numbers[0]].order.levels[:, None]
            levels = np.where(self._among(numbers), own, levels)
        return Market(slots, levels, self._sizes, dict(self._reserves(slots)))

    def _reserves(self, slots: Numbers) -> Iterator[tuple[int, Blocks]]:
        for number, team in enumerate(self._teams):
            if team.reserved:
                applies = (self._among([number]) & (slots != NOBODY)).any(axis=1)
                self._refuse_ties(number, np.flatnonzero(applies))
                tests = (
                    self._contest.test(b.where, pl.Series(applies), team.name)
                    for b in team.reserved
                )
                blocks = [
                    (b.count, t.to_numpy()) for b, t in zip(team.reserved, tests, strict=True)
                ]
                yield from (
                    (slot, blocks) for slot in range(number, len(self._sizes), len(self._teams))
                )

    def _refuse_ties(self, number: int, applicants: Numbers) -> None:
        contest, offer = self._contest, self._offers[number]
        applicants = applicants[np.argsort(offer.order.levels[applicants], kind="stable")]
        for at in np.flatnonzero(np.diff(offer.order.levels[applicants]) == 0)[:1]:
            text = msg(
                "“{team}” has reserved seats, so its order must tell all who chose it apart, but "
                "these are level: {who}. End the order with a tie-break such as lot() asc.",
                team=excerpt(offer.team.name),
                who=[contest.frame.label_with_row(int(one)) for one in applicants[at : at + 2]],
            )
            contest.findings.faults.append(
                contest.all_rules.problem((*offer.team.path, "reserved"), text)
            )

    def _at(self, table: Numbers, turns: Numbers) -> Numbers:
        """Each candidate's entry for one of their choices, or `NOBODY`."""
        return np.where(turns == NOBODY, NOBODY, table[np.arange(len(turns)), turns])

    def _ties(self, market: Market, turns: Numbers) -> Iterator[Tie]:
        held, levels = self._at(market.slots, turns), self._at(market.levels, turns)
        counts = np.bincount(held[held != NOBODY], minlength=len(market.sizes))
        members = np.flatnonzero(np.append(counts > market.sizes, False)[held])
        members = members[np.lexsort((levels[members], held[members]))]
        for own in (
            np.split(members, np.flatnonzero(np.diff(held[members])) + 1) if len(members) else ()
        ):
            slot, level = int(held[own[0]]), own[levels[own] == levels[own[-1]]]
            group, team = divmod(slot, len(self._teams))
            seats = int(market.sizes[slot]) - (len(own) - len(level))
            yield Tie(team, group, pl.Series(level, dtype=pl.UInt32), seats)

    def _stored_slots(self, drawn: Numbers, seed: str) -> Numbers | None:
        """Where the project has each of the drawn, if it was placed with this seed."""
        stored = self._contest.placement
        if not stored or not stored.teams or stored_seed(stored) != seed:
            return None
        numbers = {team.name: number for number, team in enumerate(self._teams)}
        ids = self._contest.frame.ids.gather(drawn)
        teams = np.array([numbers.get(stored.teams.get(one, ""), NOBODY) for one in ids], int)
        return np.where(teams == NOBODY, NOBODY, teams + self._groups[drawn] * len(self._teams))

    def _by_wishes(self, market: Market) -> tuple[Numbers, Placement]:
        contest, names = self._contest, [team.name for team in self._teams]
        checkpoint(msg("Placing by wishes"))
        seed = contest.seed(self._rules.seed)
        drawn = contest.drawn(seed).to_numpy()
        slots, ids = market.slots[drawn], contest.frame.ids.to_numpy()[drawn]
        digest = hashlib.sha256(
            b"".join(p.astype("<i8").tobytes() for p in (slots, self._sizes, ids))
        )
        basis = f"{digest.hexdigest()} {seed}"
        stored = contest.placement
        earlier = self._stored_slots(drawn, seed)
        is_unchanged = stored and stored.basis == basis and set(stored.teams.values()) <= set(names)
        if earlier is not None and is_unchanged:
            found = np.where(earlier == NOBODY, NOBODY, (slots == earlier[:, None]).argmax(axis=1))
        else:
            key = f"{basis} {None if earlier is None else hash(earlier.tobytes())}"
            found = contest.cache.remember(key, lambda: grant_wishes(slots, self._sizes, earlier))
        turns = np.empty_like(found)
        turns[drawn] = found
        seats = zip(contest.frame.ids, self._at(self._chosen, turns).tolist(), strict=True)
        return turns, Placement(basis, {one: names[team] for one, team in seats if team != NOBODY})

    def place(self) -> ChoiceAllocation | None:
        contest, market = self._contest, self._market()
        if contest.findings.faults:
            return None
        ties, placement = tuple[Tie, ...](), contest.placement_of_lots()
        if self._rules.by == "wishes":
            best, placement = self._by_wishes(market)
        else:
            best = accept_deferred(market, takes_ties=self._rules.ties != "none")
            ties = tuple(self._ties(market, best)) if self._rules.ties == "ask" else ()
        worst = accept_deferred(market, takes_ties=False) if ties else best
        seats = pl.Series(self._at(self._chosen, np.where(best == worst, best, NOBODY)))
        seat = arrays.null_unless(seats, seats != NOBODY).cast(pl.UInt16)
        width = self._chosen.shape[1]
        best, worst = (np.where(turns == NOBODY, width, turns) for turns in (best, worst))
        turns, unsure = np.arange(width), np.flatnonzero(best != worst)
        is_open = (turns >= best[unsure, None]) & (turns <= worst[unsure, None])
        open_groups = defaultdict(list)
        for slot in np.setdiff1d(market.slots[unsure][is_open], [NOBODY]).tolist():
            open_groups[slot % len(self._teams)].append(slot // len(self._teams))
        teams, lapsed = filled_teams(contest, seat, open_groups), contest.lapse(contest.decisions)
        return ChoiceAllocation(
            contest.ranking,
            teams,
            seat,
            ties,
            (),
            lapsed,
            self._offers,
            self._chosen,
            market.slots != NOBODY,
            best,
            worst,
            placement=placement,
        )


def place_by_choice(contest: Contest) -> ChoiceAllocation | None:
    """The `Allocator` of `[choices]`."""
    return _Placer(contest).place()
