"""Finds the best placement of one group, by writing it as an integer programme."""

import numpy as np

from core.allocation.effort import Effort
from core.allocation.solving import Numbers
from core.ways.choices.timetable.branching import best_answer
from core.ways.choices.timetable.pools import Pool, deal, pools_of
from core.ways.choices.timetable.programme import Block, Programme, Sum
from core.ways.choices.timetable.terms import BARRED, UNCHOSEN, Terms

_ON_THEIR_OWN = -1
"""The kind of the teams that share their slot with none."""


def best_placement(terms: Terms, turns: Numbers, earlier: Numbers, effort: Effort) -> Numbers:
    """Who holds which team. Of equal placements, it takes one that keeps most `earlier` seats.

    With a pool for each slot, and no team in it that shares its subject, the unchosen seats can
    always be dealt out. It is quicker to pool every team, and all those together that are alone in
    their slots, though that may promise someone one team or subject twice. No placement beats what
    is promised then, so if it can be dealt out, it is the best.
    """
    if (turns == BARRED).all():
        return np.zeros_like(earlier)
    is_alone = np.bincount(terms.slots)[terms.slots] == 1
    kinds = np.where(is_alone, _ON_THEIR_OWN, terms.slots)
    holds = _Model(terms, turns, earlier, kinds, np.zeros_like(is_alone)).solve(effort)
    if holds is None:
        holds = _Model(terms, turns, earlier, terms.slots, terms.has_twin).solve(effort)
    assert holds is not None
    return holds


class _Model:
    """A seat has a column of its own if it was chosen or held earlier, or its team is unpooled."""

    def __init__(
        self, terms: Terms, turns: Numbers, earlier: Numbers, kinds: Numbers, is_unpooled: Numbers
    ) -> None:
        self._terms = terms
        self._turns = turns
        self._programme = Programme()
        was_held = earlier & (turns != BARRED)
        has_column = (turns < UNCHOSEN) | was_held | (is_unpooled & (turns != BARRED))
        self._people, self._teams = np.nonzero(has_column)
        self._seats = self._programme.add_columns(len(self._people))
        self._add_pools(pools_of(np.where(is_unpooled, BARRED, turns), kinds), kinds)
        self._add_teams()
        self._add_people()
        self._add_wishes()
        if was_held.any():
            kept = self._seats[was_held[self._people, self._teams]]
            self._add_moves(kept)

    def _add_pools(self, pools: list[Pool], kinds: Numbers) -> None:
        """A *draw* is what one person takes from a pool, and a *gift* what one team gives to it."""
        programme = self._programme
        draws = [np.empty((3, 0), int)]
        gifts = [np.empty((2, 0), int)]
        for people, teams in pools:
            kind = kinds[teams[0]]
            most = min(self._terms.take, len(teams)) if kind == _ON_THEIR_OWN else 1
            drawn = programme.add_columns(len(people), most)
            given = programme.add_columns(len(teams), self._terms.sizes[teams])
            programme.add_rows(1, [(drawn, 0, 1), (given, 0, -1)], 0, 0)
            draws.append(np.stack([drawn, people, np.full(len(people), kind)]))
            gifts.append(np.stack([given, teams]))
        self._draws, self._drawers, self._kinds_drawn = np.hstack(draws)
        self._gifts, self._givers = np.hstack(gifts)

    def _add_teams(self) -> None:
        """Sizes, minimums and caps."""
        programme = self._programme
        terms = self._terms
        count = len(terms.sizes)
        teams = np.arange(count)
        # Times a size of millions, a fraction that passes for 0 would let a closed team seat some.
        sizes = np.minimum(terms.sizes, (self._turns != BARRED).sum(axis=0))
        self._filled = filled = programme.add_columns(count, sizes)
        members: list[Sum] = [(self._seats, self._teams, 1), (self._gifts, self._givers, 1)]
        programme.add_rows(count, [*members, (filled, teams, -1)], 0, 0)
        for cap in terms.caps:
            programme.add_rows(1, [(filled[list(cap.teams)], 0, 1)], most=cap.size)
        at_risk = np.flatnonzero(terms.minimums > 1)
        rows = np.arange(len(at_risk))
        runs = programme.add_columns(len(rows))
        members = [(filled[at_risk], rows, 1)]
        programme.add_rows(len(rows), [*members, (runs, rows, -sizes[at_risk])], most=0)
        programme.add_rows(len(rows), [*members, (runs, rows, -terms.minimums[at_risk])], least=0)
        is_linked = np.isin(self._teams, at_risk)
        their_runs = runs[np.searchsorted(at_risk, self._teams[is_linked])]
        programme.links = self._seats[is_linked], their_runs
        tallies = self._add_tallies(runs, terms.slots[at_risk])
        # With no unchosen seats to make up its minimum, the emptiest team is likely to close.
        closing = Block(runs, drops_least=not terms.fills)
        programme.settled_first = [*tallies, closing, Block(filled)]

    def _add_tallies(self, runs: Numbers, slots: Numbers) -> list[Block]:
        """How many teams run, in all and in each slot. Settling that early saves much search."""
        programme = self._programme
        total = programme.add_columns(1, len(runs))
        programme.add_rows(1, [(runs, 0, 1), (total, 0, -1)], 0, 0)
        _, rows, counts = np.unique(slots, return_inverse=True, return_counts=True)
        by_slot = programme.add_columns(len(counts), counts)
        programme.add_rows(
            len(counts), [(runs, rows, 1), (by_slot, np.arange(len(counts)), -1)], 0, 0
        )
        return [Block(total), Block(by_slot)]

    def _add_people(self) -> None:
        """Slots, subjects, and the first aims: few lack a first seat, a second, and so on."""
        programme = self._programme
        take = self._terms.take
        count, team_count = self._turns.shape
        seats: list[Sum] = [(self._seats, self._people, 1), (self._draws, self._drawers, 1)]
        for _ in range(take):
            lacks = programme.add_columns(count)
            seats.append((lacks, np.arange(count), 1))
            programme.aims.append((lacks, 1))
        programme.add_rows(count, seats, take, take)
        if take > 1:
            is_in_slot = self._kinds_drawn != _ON_THEIR_OWN
            columns = np.append(self._seats, self._draws[is_in_slot])
            people = np.append(self._people, self._drawers[is_in_slot])
            slots = np.append(self._terms.slots[self._teams], self._kinds_drawn[is_in_slot])
            programme.add_shared_rows(columns, people * team_count + slots, 1)
            subjects = self._terms.subjects[self._teams]
            programme.add_shared_rows(self._seats, self._people * team_count + subjects, 1)

    def _add_wishes(self) -> None:
        """The next aims: few with none of their choices, few unchosen seats, and early choices."""
        programme = self._programme
        count = len(self._turns)
        turns = self._turns[self._people, self._teams]
        is_chosen = turns < UNCHOSEN
        chosen = self._seats[is_chosen]
        if self._terms.fills and self._terms.take > 1:
            has_none = programme.add_columns(count)
            sums: list[Sum] = [
                (chosen, self._people[is_chosen], 1),
                (has_none, np.arange(count), 1),
            ]
            programme.add_rows(count, sums, least=1)
            programme.aims.append((has_none, 1))
        if self._terms.fills:
            programme.aims.append((np.append(self._seats[~is_chosen], self._gifts), 1))
        programme.aims.append((chosen, turns[is_chosen] + 1))

    def _add_moves(self, kept: Numbers) -> None:
        """The last aim: as few seats as possible are new to whoever holds them."""
        self._programme.aims.append((np.append(np.setdiff1d(self._seats, kept), self._gifts), 1))

    def solve(self, effort: Effort) -> Numbers | None:
        """None if the unchosen seats cannot be dealt out."""
        answer = best_answer(self._programme, effort)
        assert answer is not None  # placing nobody is always possible
        holds = np.zeros(self._turns.shape, bool)
        holds[self._people, self._teams] = answer[self._seats]
        drawn = np.bincount(self._drawers, answer[self._draws], len(holds)).astype(int)
        if not drawn.any():
            return holds
        runs = answer[self._filled] > 0
        return deal(self._terms, self._turns, holds, drawn, runs, effort)
