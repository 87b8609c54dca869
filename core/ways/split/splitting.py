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
from core.ways.split.puzzle import FREE, Puzzle, make_puzzle
from core.ways.split.reading import read_terms
from core.ways.split.record import SplitAllocation
from core.ways.split.shortfalls import Shortfall, broken_rules, missed_aims
from core.ways.split.terms import Seats, Terms, within


def split_into_teams(contest: Contest) -> SplitAllocation | None:
    """The `Allocator` of `[split]`."""
    count = int(contest.pool.sum())
    if count > limits.SPLIT_CANDIDATES:
        _refuse_as_too_large(contest)
        return None
    terms = read_terms(contest)
    if count * (_shared_values(terms) + len(contest.rules.teams)) > limits.SPLIT_CELLS:
        _refuse_as_too_large(contest)
    if contest.findings.faults:
        return None
    checkpoint(msg("Splitting"))
    return _Splitter(contest, terms).run()


def _shared_values(terms: Terms) -> int:
    """How many of the values to spread several people have."""
    count = 0
    for values in terms.spread.values():
        count += sum(len(people) > 1 for people in values.values())
    return count


def _refuse_as_too_large(contest: Contest) -> None:
    text = msg(
        "a split takes at most {most} candidates, and {cells} for their number times that of "
        "the teams and the values to spread.",
        most=f"{limits.SPLIT_CANDIDATES:,}",
        cells=f"{limits.SPLIT_CELLS:,}",
    )
    contest.findings.faults.append(contest.all_rules.problem(("split", "into"), text))


def _by_person(puzzle: Puzzle, unit_seats: Numbers) -> dict[int, int]:
    seats = {}
    for people, team in zip(puzzle.units, unit_seats.tolist(), strict=True):
        seats.update(dict.fromkeys(people, team))
    return seats


def _digest(puzzle: Puzzle, seed: str) -> str:
    """All that a search depends on, as the key under which its result is cached."""
    lists = repr((seed, puzzle.teams, puzzle.units, puzzle.pins, puzzle.apart, puzzle.wishes))
    tables = puzzle.spread.tobytes() + puzzle.balance.tobytes() + puzzle.marked.tobytes()
    return hashlib.sha256(lists.encode() + tables).hexdigest()


class _Splitter:
    def __init__(self, contest: Contest, terms: Terms) -> None:
        self._contest = contest
        self._terms = terms
        self._seed = contest.seed(contest.rules.way.seed)
        self._names = [team.name for team in contest.rules.teams]
        self._count = len(self._names)
        self._label = contest.frame.label
        self._basis = contest.all_rules.top.basis_of_teams(self._seed)
        stored = contest.placement
        self._stored = stored if stored and stored.basis == self._basis else None

    def run(self) -> SplitAllocation | None:
        earlier = self._earlier_seats()
        attempts = [
            self._split(group, people, earlier) for group, people in enumerate(self._drawn_groups())
        ]
        seats_by_group = [seats for seats in attempts if seats is not None]
        if len(seats_by_group) < len(attempts):
            return None
        shortfalls = self._report(seats_by_group)
        placed: dict[int, int] = {}
        for seats in seats_by_group:
            placed.update(seats)
        by_index = [placed.get(index) for index in range(len(self._contest.frame))]
        return SplitAllocation.of_seats(
            self._contest,
            pl.Series(by_index, dtype=pl.UInt16),
            terms=self._terms,
            seats=seats_by_group,
            shortfalls=shortfalls,
            placement=self._placement(earlier | placed),  # those who left keep a way back
        )

    def _drawn_groups(self) -> list[list[int]]:
        """The pool of each group, in the order of the draw."""
        ranking = self._contest.ranking
        drawn = self._contest.drawn(self._seed)
        drawn = drawn.filter(self._contest.pool.gather(drawn))
        groups: list[list[int]] = [[] for _ in range(len(ranking.groups))]
        for index, group in zip(drawn, ranking.groups.every(drawn), strict=True):
            groups[group].append(index)
        return groups

    def _placement(self, seats: Seats) -> Placement:
        """It lists the teams in their order, which `_earlier_seats` needs when they are renamed."""
        ids = self._contest.frame.ids.to_list()
        by_team = sorted((team, index) for index, team in seats.items())
        return Placement(self._basis, {ids[index]: self._names[team] for team, index in by_team})

    def _earlier_seats(self) -> dict[int, int]:
        """The stored seats, by index. A team with a new name takes over one whose name is gone."""
        if not self._stored:
            return {}
        numbers = {fold(name): number for number, name in enumerate(self._names)}
        stored_names = dict.fromkeys(map(fold, self._stored.teams.values()))
        names_gone = [name for name in stored_names if name not in numbers]
        newly_named = [number for name, number in numbers.items() if name not in stored_names]
        numbers.update(zip(names_gone, newly_named, strict=False))
        seats = {}
        for index, entrant_id in enumerate(self._contest.frame.ids):
            name = fold(self._stored.teams.get(entrant_id, ""))
            if name in numbers:
                seats[index] = numbers[name]
        return seats

    def _split(self, group: int, people: Sequence[int], earlier: Seats) -> Seats | None:
        """None if the firm rules cannot hold, which is then logged."""
        if not people:
            return {}
        is_stored = any(person in earlier for person in people)
        if is_stored and self._stored and not self._stored.needs_mending:
            kept = self._kept(people, earlier)
            if kept is not None:
                return kept
        puzzle = make_puzzle(self._terms, people, self._count)
        before = None
        if is_stored:
            before = np.array([earlier.get(unit[0], FREE) for unit in puzzle.units])
        start = self._firm_start(group, people, puzzle, before)
        if start is None:
            return None
        if before is not None:
            return _by_person(puzzle, search.least_harmful(puzzle, start, before, self._seed))
        work = partial(search.find_split, puzzle, start, self._seed)
        return _by_person(puzzle, self._contest.cache.remember(_digest(puzzle, self._seed), work))

    def _firm_start(
        self, group: int, people: Sequence[int], puzzle: Puzzle, before: Numbers | None
    ) -> Numbers | None:
        faults = self._contest.findings.faults
        if conflicts := list(plain_conflicts(puzzle, self._terms, self._names, self._label)):
            faults += [self._problem(key, group, text) for key, text in conflicts]
            return None
        start = firm_start(puzzle, before)
        if start is None:
            text = hidden_conflict(self._terms, people, self._count, self._label)
            faults.append(self._problem("into", group, text))
        return start

    def _kept(self, people: Sequence[int], earlier: Seats) -> Seats | None:
        """The stored seats and the pins, with any newcomers. None if these break a firm rule."""
        pins = self._terms.pins
        seats = {person: pins.get(person, earlier.get(person, FREE)) for person in people}
        if all(person in earlier for person in people):
            return seats
        for holders in within(self._terms.together, seats).values():
            home = max(seats[person] for person in holders)
            seats |= {person: home for person in holders if seats[person] == FREE}
        with_newcomers = self._seat_the_free(seats)
        without_newcomers = {person: team for person, team in seats.items() if person in earlier}
        if len(self._broken(with_newcomers)) > len(self._broken(without_newcomers)):
            return None
        return with_newcomers

    def _seat_the_free(self, seats: Seats) -> Seats:
        """Those who have a seat stay in it."""
        puzzle = make_puzzle(self._terms, list(seats), self._count, joins_tags=False)
        unit_seats = np.array(list(seats.values()))
        is_fixed = unit_seats != FREE
        place_greedily(puzzle, unit_seats, np.flatnonzero(~is_fixed).tolist(), bends=True)
        return _by_person(puzzle, search.improve(puzzle, unit_seats, is_fixed, self._seed))

    def _broken(self, seats: Seats) -> list[Shortfall]:
        return list(broken_rules(self._terms, seats, self._count, self._label))

    def _report(self, seats_by_group: Sequence[Seats]) -> list[list[Shortfall]]:
        """For each group, the rules that it breaks and the aims that it misses."""
        broken_by_group = []
        shortfalls = []
        for group, seats in enumerate(seats_by_group):
            broken = self._broken(seats)
            missed = []
            if seats:
                missed = list(missed_aims(self._terms, seats, self._count, self._label))
            self._warn(group, missed)
            broken_by_group.append(broken)
            shortfalls.append(broken + missed)
        ask_about_broken_rules(self._contest, seats_by_group, broken_by_group)
        return shortfalls

    def _warn(self, group: int, missed: Sequence[Shortfall]) -> None:
        """Each aim is logged apart, so that many warnings of one do not crowd out another."""
        frame = self._contest.frame

        def describe(position: int) -> Problem:
            shortfall = missed[position]
            if shortfall.aim == "friends":
                index = shortfall.people[0]
                return Problem(shortfall.message, frame.place(index, ""), frame.ref(index))
            return self._problem(shortfall.aim, group, shortfall.message)

        positions_by_aim: dict[str, list[int]] = {}
        for position, shortfall in enumerate(missed):
            positions_by_aim.setdefault(shortfall.aim, []).append(position)
        for positions in positions_by_aim.values():
            self._contest.findings.warn_each(positions, describe)

    def _problem(self, key: str, group: int, text: Message) -> Problem:
        if group_name := self._contest.ranking.group_name(group):
            text = msg("{who}: {what}", who=excerpt(group_name), what=text)
        return self._contest.all_rules.problem(("split", key), text)
