"""Splits each group into teams, or keeps the split that the project stores."""

import hashlib
from collections.abc import Sequence
from functools import partial

import numpy as np
import polars as pl

from core.allocation.model import Contest
from core.allocation.solving import Numbers
from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem
from core.base.progress import checkpoint
from core.project.model import Placement
from core.ways.split import search
from core.ways.split.broken import ask_about_broken_rules
from core.ways.split.conflicts import hidden_conflict, plain_conflicts
from core.ways.split.firm import firm_start, place_greedily
from core.ways.split.puzzle import FREE, Puzzle, make_puzzle, within
from core.ways.split.reading import read_terms
from core.ways.split.record import (
    Seats,
    Shortfall,
    SplitAllocation,
    broken_rules,
    missed_aims,
)
from core.ways.split.terms import Terms


def _by_person(puzzle: Puzzle, seats: Numbers) -> dict[int, int]:
    return {
        one: team for unit, team in zip(puzzle.units, seats.tolist(), strict=True) for one in unit
    }


def _digest(puzzle: Puzzle, seed: str) -> str:
    lists = repr((seed, puzzle.teams, puzzle.units, puzzle.pins, puzzle.apart, puzzle.wishes))
    return hashlib.sha256(
        lists.encode() + puzzle.spread.tobytes() + puzzle.balance.tobytes()
    ).hexdigest()


class _Splitter:
    def __init__(self, contest: Contest, terms: Terms) -> None:
        self._contest, self._terms = contest, terms
        self._seed = contest.seed(contest.rules.way.seed)
        self._names, self._label = [team.name for team in contest.rules.teams], contest.frame.label
        self._count, stored = len(self._names), contest.placement
        self._basis = contest.all_rules.top.basis_of_teams(self._seed)
        self._stored = stored if stored and stored.basis == self._basis else None

    def _problem(self, key: str, group: int, text: Message) -> Problem:
        if where := self._contest.ranking.group_name(group):
            text = msg("{who}: {what}", who=excerpt(where), what=text)
        return self._contest.all_rules.problem(("split", key), text)

    def _earlier(self) -> dict[int, int]:
        """The stored seats, by index. A team with a new name takes over one whose name is gone."""
        if not self._stored:
            return {}
        numbers = {fold(name): at for at, name in enumerate(self._names)}
        stored = dict.fromkeys(map(fold, self._stored.teams.values()))
        unused = (at for name, at in list(numbers.items()) if name not in stored)
        numbers |= dict(zip([name for name in stored if name not in numbers], unused, strict=False))
        teams = (fold(self._stored.teams.get(one, "")) for one in self._contest.frame.ids)
        return {index: numbers[team] for index, team in enumerate(teams) if team in numbers}

    def _kept(self, people: Sequence[int], earlier: Seats) -> Seats | None:
        """The stored seats and the pins, with any newcomers. None if these break a firm rule."""
        terms = self._terms
        known = {one: terms.pins.get(one, earlier.get(one, FREE)) for one in people}
        if FREE not in known.values() and all(one in earlier for one in people):
            return known
        for holders in within(terms.together, known).values():
            home = max(known[one] for one in holders)
            known |= {one: home for one in holders if known[one] == FREE}
        puzzle = make_puzzle(terms, people, self._count, joins_tags=False)
        seats = np.array(list(known.values()))
        fixed = seats != FREE
        place_greedily(puzzle, seats, np.flatnonzero(~fixed).tolist(), bends=True)
        found = _by_person(puzzle, search.improve(puzzle, seats, fixed, self._seed))
        before = {one: team for one, team in known.items() if one in earlier}
        broken = [
            len([*broken_rules(terms, one, self._count, self._label)]) for one in (before, found)
        ]
        return found if broken[1] <= broken[0] else None

    def _split(self, group: int, people: Sequence[int], earlier: Seats) -> Seats | None:
        is_stored = any(one in earlier for one in people)
        may_stay = is_stored and self._stored and not self._stored.needs_mending
        if may_stay and (kept := self._kept(people, earlier)) is not None:
            return kept
        puzzle_of = partial(make_puzzle, people=people, teams=self._count)
        puzzle, faults = puzzle_of(self._terms), self._contest.findings.faults
        if conflicts := list(plain_conflicts(puzzle, self._terms, self._names, self._label)):
            faults += [self._problem(key, group, text) for key, text in conflicts]
            return None
        before = (
            np.array([earlier.get(unit[0], FREE) for unit in puzzle.units]) if is_stored else None
        )
        if (start := firm_start(puzzle, before)) is None:
            text = hidden_conflict(self._terms, people, puzzle_of, self._label)
            faults.append(self._problem("into", group, text))
            return None
        if before is not None:
            return _by_person(puzzle, search.least_harmful(puzzle, start, before, self._seed))
        work = partial(search.find_split, puzzle, start, self._seed)
        return _by_person(puzzle, self._contest.cache.remember(_digest(puzzle, self._seed), work))

    def _warn(self, group: int, shortfalls: Sequence[Shortfall]) -> None:
        def describe(at: int) -> Problem:
            found = shortfalls[at]
            if found.aim == "friends":
                frame, index = self._contest.frame, found.people[0]
                return Problem(found.message, frame.place(index, ""), frame.ref(index))
            return self._problem(found.aim, group, found.message)

        for aim in dict.fromkeys(one.aim for one in shortfalls):
            own = [at for at, one in enumerate(shortfalls) if one.aim == aim]
            self._contest.findings.warn_each(own, describe)

    def _report(self, seats: Sequence[Seats]) -> list[list[Shortfall]]:
        """For each group, the rules that it breaks and the aims that it misses."""
        broken, shortfalls = [], []
        for group, own in enumerate(seats):
            rules = list(broken_rules(self._terms, own, self._count, self._label))
            aims = list(missed_aims(self._terms, own, self._count, self._label)) if own else []
            self._warn(group, aims)
            broken.append(rules)
            shortfalls.append(rules + aims)
        ask_about_broken_rules(self._contest, seats, broken)
        return shortfalls

    def run(self) -> SplitAllocation | None:
        contest, ranking, earlier = self._contest, self._contest.ranking, self._earlier()
        drawn = contest.drawn(self._seed)
        drawn = drawn.filter(ranking.ranked.gather(drawn))
        members: list[list[int]] = [[] for _ in range(len(ranking.groups))]
        for index, group in zip(drawn, ranking.groups.every(drawn), strict=True):
            members[group].append(index)
        found = [
            self._split(group, people, earlier) if people else {}
            for group, people in enumerate(members)
        ]
        seats = [one for one in found if one is not None]
        if len(seats) < len(found):
            return None
        shortfalls = self._report(seats)
        placed = {index: team for one in seats for index, team in one.items()}
        seat = pl.Series(
            [placed.get(index) for index in range(len(contest.frame))], dtype=pl.UInt16
        )
        ids, by_team = (
            contest.frame.ids.to_list(),
            sorted((earlier | placed).items(), key=lambda p: p[::-1]),
        )
        placement = Placement(self._basis, {ids[one]: self._names[team] for one, team in by_team})
        return SplitAllocation.of_seats(
            contest,
            seat,
            terms=self._terms,
            seats=seats,
            shortfalls=shortfalls,
            placement=placement,
        )


def split_into_teams(contest: Contest) -> SplitAllocation | None:
    """The `Allocator` of `[split]`."""
    count, log = int(contest.ranking.ranked.sum()), contest.findings
    terms = read_terms(contest) if count <= limits.SPLIT_CANDIDATES else None
    values = (
        sum(len(people) > 1 for tags in terms.spread.values() for people in tags.values())
        if terms
        else 0
    )
    if terms is None or count * (values + len(contest.rules.teams)) > limits.SPLIT_CELLS:
        text = msg(
            "a split takes at most {most} candidates, and {cells} for their number times that of "
            "the teams and the values to spread.",
            most=f"{limits.SPLIT_CANDIDATES:,}",
            cells=f"{limits.SPLIT_CELLS:,}",
        )
        log.faults.append(contest.all_rules.problem(("split", "into"), text))
    if terms is None or log.faults:
        return None
    checkpoint(msg("Splitting"))
    return _Splitter(contest, terms).run()
