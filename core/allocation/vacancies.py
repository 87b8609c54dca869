"""What a way of filling teams does with the seats that declines free."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.allocation.decliner import Move
from core.allocation.model import Allocation, Contest, Tie, filled_teams
from core.allocation.solving import Numbers
from core.base import arrays

NO_SEAT = 2**16
"""It is above the number of every team, so that it counts as the last of them."""


class Vacancies:
    """The teams while the declines are applied, one after the other.

    As it is, whoever declines leaves their seat and nobody else moves. A way that has a queue for
    its seats names a subclass as its `vacancies`, and writes `offer` and `result`. If its queues
    can tie, it also writes `open_ties` and `settle`. Nobody may lose a seat, except for a better
    one.
    """

    def __init__(self, contest: Contest, first: Allocation) -> None:
        """`first` has the teams as they were filled before any decline."""
        self.contest = contest
        self.first = first
        self.seats: Numbers = first.seat.cast(pl.Int32).fill_null(NO_SEAT).to_numpy().copy()
        """By index: the number of the entrant's team, or `NO_SEAT`."""
        self.has_declined: Numbers = np.zeros(len(self.seats), bool)
        self.moved: list[Move] = []
        """The seats that were given, in turn."""

    def release(self, index: int) -> int | None:
        """Take someone out of every pool. Returns the team that they leave, if any."""
        team = int(self.seats[index])
        self.seats[index] = NO_SEAT
        self.has_declined[index] = True
        return None if team == NO_SEAT else team

    def seat(self, indices: Iterable[int], team: int) -> None:
        for index in indices:
            self.seats[index] = team
            self.moved.append((int(index), team))

    def offer(self, decliner: int) -> None:
        """Give away the seats that this decline frees, through `seat`. Stop at any tie."""

    def open_ties(self) -> Sequence[Tie]:
        """Those that a decision may settle."""
        return ()

    def settle(self, tie: Tie, order: Sequence[int]) -> None:
        """Offer an open tie's seats to its contenders in this order, and go on from there."""
        raise NotImplementedError

    def seat_column(self) -> pl.Series:
        """`seats`, as an `Allocation` holds them."""
        seats = pl.Series(self.seats)
        return arrays.null_unless(seats, seats != NO_SEAT).cast(pl.UInt16)

    def result(self) -> Allocation:
        """The teams as they stand now. The caller fills in the decisions and the decliners."""
        seat = self.seat_column()
        open_groups = dict(enumerate(team.open_groups for team in self.first.teams))
        return replace(self.first, seat=seat, teams=filled_teams(self.contest, seat, open_groups))


def cut_queue(queue: Numbers, levels: Numbers, seats: int) -> tuple[Numbers, Numbers]:
    """Those of a queue who are sure of one of these seats, and those who tie for the rest.

    `levels` has a number for each in the queue. They ascend, and those who are tied share one.
    """
    if len(queue) <= seats:
        return queue, queue[:0]
    first_out = levels[seats]
    sure = queue[levels < first_out]
    if len(sure) == seats:
        return sure, queue[:0]
    return sure, queue[levels == first_out]
