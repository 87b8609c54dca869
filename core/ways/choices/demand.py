"""Sums a placement up team by team, for the Teams tab."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.allocation.solving import Numbers
from core.explain.values import Person
from core.standings.standing import Standing
from core.ways.choices.reading import NOBODY, slot_numbers
from core.ways.choices.record import choice_record
from core.ways.choices.way import CHOICE, choices_of
from core.ways.choices.why import key_figure


@dataclass(frozen=True)
class Demand:
    """One team in one group."""

    team: int
    first_choices: int
    all_choices: int
    filled: int
    waiting: int
    cut_off: object
    """The last member's figure, if anyone was turned away; else ''."""
    slot: str
    minimum: int
    unchosen: tuple[int, ...]
    """The indices of the members who did not choose it, in its order."""
    is_in_timetable: bool

    @property
    def runs(self) -> bool:
        """An empty team fails to if it has a minimum, or was chosen in a timetable."""
        return self.filled > 0 or not (self.minimum or (self.is_in_timetable and self.all_choices))

    @property
    def is_under_minimum(self) -> bool:
        """It runs, but declines have left it too few."""
        return 0 < self.filled < self.minimum


def demands(standing: Standing, group: int) -> list[Demand]:
    allocation = choice_record(standing.allocation)
    count = len(allocation.teams)
    rows = np.flatnonzero(standing.groups.every().to_numpy() == group)
    chosen = allocation.chosen[rows]
    first_choices = _times_chosen(chosen[:, 0], count)
    all_choices = _times_chosen(chosen, count)
    waiting = allocation.times_waited_for(rows)
    teams = []
    for team, offer in enumerate(allocation.offers):
        members = allocation.seated(team, group)
        cut_off: object = ""
        if waiting[team] and len(members) and choices_of(standing.rules).by == "merit":
            cut_off = key_figure(Person(standing, int(members[-1])), offer.order, 0)
        demand = Demand(
            team=team,
            first_choices=first_choices[team],
            all_choices=all_choices[team],
            filled=len(members),
            waiting=waiting[team],
            cut_off=cut_off,
            slot=offer.team.slot,
            minimum=offer.team.minimum,
            unchosen=tuple(allocation.unchosen(team, group).tolist()),
            is_in_timetable=standing.is_timetable,
        )
        teams.append(demand)
    return teams


def _times_chosen(choices: Numbers, teams: int) -> list[int]:
    """By team. The choices are counted one higher, as `NOBODY` is -1."""
    counts: list[int] = np.bincount(choices.ravel() + 1, minlength=teams + 1)[1:].tolist()
    return counts


def short_of_seats(standing: Standing, group: int) -> list[int]:
    """The indices of those with fewer seats than the rules give each, in listing order."""
    rows = choice_record(standing.allocation).short_of_seats(choices_of(standing.rules).take)
    return rows.filter(standing.groups.every(rows) == group).to_list()


def choices_granted(standing: Standing, group: int) -> list[int]:
    """How many got their first choice, their second and so on; and last, how many got none.

    Of several seats the best counts. Those who declined are not counted.
    """
    rows = (standing.ranked & (standing.groups.every() == group)).arg_true()
    rows = rows.filter(~standing.have_declined(rows))
    numbers = choice_record(standing.allocation).choice_numbers(rows)
    counts = np.bincount(numbers.fill_null(0).to_numpy(), minlength=2).tolist()
    return [*counts[1:], counts[0]]


def seats_granted(standing: Standing, group: int) -> list[int]:
    """As `choices_granted`, but every chosen seat counts, and last come those that are missing."""
    allocation = choice_record(standing.allocation)
    rows = (standing.ranked & (standing.groups.every() == group)).arg_true()
    rows = rows.filter(~standing.have_declined(rows))
    seats = [teams.gather(rows) for teams in allocation.all_seats]
    numbers = pl.concat([allocation.seat_values(CHOICE, rows, teams) for teams in seats])
    counts = np.bincount(numbers.drop_nulls().to_numpy(), minlength=2).tolist()
    held = sum(teams.count() for teams in seats)
    return [*counts[1:], len(rows) * choices_of(standing.rules).take - held]


def firsts_in_slot(standing: Standing, group: int) -> list[int]:
    """By team: how many put it before all else of its slot. Those with no slot count as one."""
    teams = standing.rules.teams
    slot_of = np.append(slot_numbers(teams), NOBODY)
    chosen = choice_record(standing.allocation).chosen[standing.groups.every().to_numpy() == group]
    firsts = []
    for slot in set(slot_of[:-1].tolist()):
        is_in_slot = slot_of[chosen] == slot
        firsts.append(chosen[is_in_slot & (is_in_slot.cumsum(axis=1) == 1)])
    return _times_chosen(np.concatenate(firsts), len(teams))


def _listed(indices: Sequence[int], teams: Sequence[int | None], group: int) -> pl.DataFrame:
    """With the columns of `overview.seated_rows`. Those with a team are its members."""
    listed = pl.DataFrame(
        {"index": indices, "team": teams}, schema={"index": pl.UInt32, "team": pl.Int32}
    )
    return listed.with_columns(group=pl.lit(group), is_member=pl.col("team").is_not_null())


def unchosen_rows(standing: Standing, group: int) -> pl.DataFrame:
    """A row for each seat that its holder did not choose, team by team."""
    seats = [(index, team.team) for team in demands(standing, group) for index in team.unchosen]
    return _listed([index for index, _ in seats], [team for _, team in seats], group)


def short_rows(standing: Standing, group: int) -> pl.DataFrame:
    """A row, under no team, for each who is short of seats."""
    short = short_of_seats(standing, group)
    return _listed(short, [None] * len(short), group)


def team_and_queue(standing: Standing, team: int, group: int) -> pl.DataFrame:
    """A team's members, its waiting list and those who declined it, as `overview.seated_rows`."""
    allocation = choice_record(standing.allocation)
    members = allocation.seated(team, group)
    waiting = allocation.waiting(team, group)
    leavers = [
        index
        for index, decliner in allocation.declines_in_force.items()
        if team in decliner.teams and standing.groups.of(index) == group
    ]
    listed = np.concatenate([members, waiting, np.array(leavers, int)])
    indices = pl.Series("index", listed, dtype=pl.UInt32)
    is_member = pl.int_range(pl.len()) < len(members)
    return indices.to_frame().with_columns(
        group=pl.lit(group), team=pl.lit(team), is_member=is_member
    )
