"""Seats that were not chosen, which the search counts in pools and deals out afterwards.

A column for every candidate and every team would make the search slow. But one unchosen seat is as
good as another. So it only settles how many each candidate draws from a pool of teams, and how
many each team gives to it.
"""

from typing import NamedTuple

import numpy as np

from core.allocation.effort import Effort
from core.allocation.solving import Numbers
from core.ways.choices.timetable.branching import best_answer
from core.ways.choices.timetable.programme import Programme
from core.ways.choices.timetable.terms import BARRED, UNCHOSEN, Terms


class Pool(NamedTuple):
    """Each of these people is eligible for all of these teams."""

    people: Numbers
    teams: Numbers


def pools_of(turns: Numbers, kinds: Numbers) -> list[Pool]:
    """`kinds` has a number for each team. A pool's teams are of one kind."""
    pools = []
    for kind in np.unique(kinds):
        teams = np.flatnonzero(kinds == kind)
        people = np.flatnonzero((turns[:, teams] == UNCHOSEN).any(axis=1))
        is_eligible = turns[np.ix_(people, teams)] != BARRED
        patterns, pattern_of = np.unique(is_eligible, axis=0, return_inverse=True)
        for number, pattern in enumerate(patterns):
            pools.append(Pool(people[pattern_of == number], teams[pattern]))
    return pools


def _is_taken(holds: Numbers, kinds: Numbers) -> Numbers:
    """By candidate and team: whether they hold a team of its kind, such as its slot."""
    is_taken = np.zeros_like(holds)
    holders, held = np.nonzero(holds)
    is_taken[holders, kinds[held]] = True
    return is_taken[:, kinds]


def deal(
    terms: Terms, turns: Numbers, holds: Numbers, drawn: Numbers, runs: Numbers, effort: Effort
) -> Numbers | None:
    """`holds`, with as many more seats as each has `drawn`; None if that cannot be done.

    `runs` has the teams that were given members. Those with no minimum may take seats too.
    """
    team_count = len(runs)
    may_take = runs | (terms.minimums <= 1)
    is_open = (turns == UNCHOSEN) & may_take
    is_open &= ~_is_taken(holds, terms.slots) & ~_is_taken(holds, terms.subjects)
    people, teams = np.nonzero(is_open & (drawn > 0)[:, None])
    if not len(people):
        return None
    filled = holds.sum(axis=0)
    programme = Programme()
    seats = programme.add_columns(len(people))
    programme.add_rows(len(drawn), [(seats, people, 1)], drawn, drawn)
    programme.add_shared_rows(seats, people * team_count + terms.slots[teams], 1)
    programme.add_shared_rows(seats, people * team_count + terms.subjects[teams], 1)
    lacking = terms.minimums * runs - filled
    programme.add_rows(team_count, [(seats, teams, 1)], lacking, terms.sizes - filled)
    for cap in terms.caps:
        room = cap.size - filled[list(cap.teams)].sum()
        programme.add_rows(1, [(seats[np.isin(teams, cap.teams)], 0, 1)], most=room)
    programme.aims.append((seats, 0))
    answer = best_answer(programme, effort)
    if answer is None:
        return None
    dealt = holds.copy()
    dealt[people, teams] = answer[seats]
    return dealt
