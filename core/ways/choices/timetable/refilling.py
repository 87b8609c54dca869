"""Applies declines to a timetable."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.allocation.model import Allocation, Contest, Tie
from core.allocation.solving import Numbers
from core.allocation.vacancies import Vacancies
from core.base.progress import checkpoint
from core.ways.choices.timetable.moving import Mover
from core.ways.choices.timetable.record import TimetableAllocation, timetable_record
from core.ways.choices.timetable.seating import Seating
from core.ways.choices.timetable.terms import BARRED, UNCHOSEN


class TimetableRefilling(Vacancies):
    """A freed seat goes down the team's waiting list, and then to those who are short of seats.

    It passes over anyone whom a cap keeps out, or whose own team cannot spare them. A team that
    has members keeps them however few they are, and one that did not run is not opened.
    """

    def __init__(self, contest: Contest, first: Allocation) -> None:
        super().__init__(contest, first)
        self._record = timetable_record(first)
        self._terms = self._record.seating.terms
        self._turns = self._record.seating.turns.copy()
        self._holds = self._record.seating.holds.copy()
        self._filled = self._record.filled.copy()
        self._groups = contest.ranking.groups.every().to_numpy()
        self._latest_freed: dict[int, list[int]] = {}
        """By group: all the teams, with those in front that someone has left most lately. A cap's
        freed seat is thus offered first in the team that had it."""
        self._ties: dict[int, list[Tie]] = {}
        """By group."""

    def release(self, index: int) -> int | None:
        left = np.flatnonzero(self._holds[index])
        left = left[np.argsort(self._turns[index, left], kind="stable")]
        self._filled[self._groups[index], left] -= 1
        self._holds[index] = False
        self._turns[index] = BARRED
        self.has_declined[index] = True
        self._note_freed(index, left)
        return int(left[0]) if len(left) else None

    def _note_freed(self, index: int, teams: Numbers) -> None:
        group = int(self._groups[index])
        order = self._latest_freed.get(group, range(len(self._terms.sizes)))
        self._latest_freed[group] = list(dict.fromkeys([*teams.tolist(), *order]))

    def offer(self, decliner: int) -> None:
        self._offer_in(int(self._groups[decliner]))

    def open_ties(self) -> Sequence[Tie]:
        return [tie for _, ties in sorted(self._ties.items()) for tie in ties]

    def settle(self, tie: Tie, order: Sequence[int]) -> None:
        self._admit(order, tie.team)
        self._offer_in(tie.group)

    def _offer_in(self, group: int) -> None:
        """Every move is a gain for whoever makes it, so this ends."""
        rows = np.flatnonzero(self._groups == group)
        while self._move_some(group, rows):
            checkpoint()

    def _move_some(self, group: int, rows: Numbers) -> bool:
        """Fill seats of one team, or else note all the ties. Returns whether anyone moved."""
        wants = Seating(self._terms, self._turns[rows], self._holds[rows]).wants
        ties = self._ties[group] = []
        for team in self._latest_freed[group]:
            if self._filled[group, team] >= self._terms.sizes[team] or self._waits_for(ties, team):
                continue
            next_in_line = self._next_in_line(rows[wants[:, team]], team)
            seats = self._how_many_fit(next_in_line, team, group)
            if seats < len(next_in_line):
                contenders = pl.Series(next_in_line, dtype=pl.UInt32)
                ties.append(Tie(team, group, contenders, seats, follows_decline=True))
            elif seats:
                self._admit(next_in_line, team)
                return True
        return False

    def _waits_for(self, ties: Sequence[Tie], team: int) -> bool:
        """Whether the team shares a cap whose last seats are kept for one of these ties."""
        for cap in self._terms.caps:
            sharing = [tie for tie in ties if team in cap.teams and tie.team in cap.teams]
            kept = sum(tie.seats for tie in sharing)
            if kept and self._filled[sharing[0].group, list(cap.teams)].sum() + kept >= cap.size:
                return True
        return False

    def _mover(self, index: int) -> Mover:
        filled = self._filled[self._groups[index]]
        return Mover(self._terms, self._turns[index], self._holds[index], filled)

    def _next_in_line(self, wanting: Numbers, team: int) -> list[int]:
        """The first of them who can move, and all those who can and are level with them."""
        in_order: list[int] = self._record.in_team_order(team, wanting).tolist()
        able = [index for index in in_order if self._mover(index).step_to(team).is_possible]
        able = [index for index in able if self._turns[index, team] < UNCHOSEN] or able
        levels = self._record.offers[team].order.levels
        return [index for index in able if levels[index] == levels[able[0]]]

    def _how_many_fit(self, indices: Sequence[int], team: int, group: int) -> int:
        """It is tried on copies."""
        filled = self._filled[group].copy()
        return sum(
            Mover(self._terms, self._turns[index], self._holds[index].copy(), filled).join(team)
            for index in indices
        )

    def _admit(self, indices: Sequence[int], team: int) -> None:
        for index in indices:
            before = self._holds[index].copy()
            if self._mover(index).join(team):
                self.moved.append((index, team))
                self._note_freed(index, np.flatnonzero(before & ~self._holds[index]))

    def _open_groups(self, seating: Seating) -> dict[int, list[int]]:
        """By team. A tie may free the seats that its contenders hold, and so on from there."""
        open_groups: dict[int, list[int]] = {}
        for group, ties in self._ties.items():
            rows = self._groups == group
            wants, holds = seating.wants[rows], seating.holds[rows]
            is_open = np.isin(np.arange(holds.shape[1]), [tie.team for tie in ties])
            if ties:  # whoever moves may become free to take the other team of a subject
                is_open |= self._terms.has_twin
            known = 0
            while known < is_open.sum():
                known = is_open.sum()
                is_open |= holds[wants[:, is_open].any(axis=1)].any(axis=0)
                for cap in self._terms.caps:
                    is_open[list(cap.teams)] |= is_open[list(cap.teams)].any()
            for team in np.flatnonzero(is_open).tolist():
                open_groups.setdefault(team, []).append(group)
        return open_groups

    def result(self) -> TimetableAllocation:
        seating = Seating(self._terms, self._turns.copy(), self._holds.copy())
        first_turns = seating.first_turns(self._record.chosen.shape[1])
        return replace(
            self._record,
            seating=seating,
            undecided=tuple(self.open_ties()),
            best=first_turns,
            worst=first_turns,
            **seating.seat_fields(self.contest, self._open_groups(seating)),
        )
