"""Applies a standing's declines to its teams.

Filling the teams anew without those who declined could take a seat from someone who has been
promised it: quotas would fall differently, a decided tie would be another tie, and a search would
find other teams. So the teams are first filled as if nobody had declined. The declines are then
replayed in the order in which they were made, and each decision at the point where it was made.
Everyone keeps what they hold, and only the freed seats are offered, by the way's `Vacancies`.
"""

from collections import defaultdict
from dataclasses import replace
from pkgutil import resolve_name

import polars as pl

from core.allocation.decliner import Move
from core.allocation.model import Allocation, Allocator, Contest, Tie
from core.allocation.vacancies import Vacancies
from core.base.entrants import EntrantRef
from core.base.progress import checkpoint
from core.project.model import Decision


def allocate_with_declines(contest: Contest, allocator: Allocator) -> Allocation | None:
    earliest = tuple(decision for decision in contest.decisions if not decision.after_declines)
    first = allocator(replace(contest, decisions=earliest))
    if first is None:
        return None
    if contest.findings.faults:  # the teams are not whole, so there is nothing to offer
        vacancies = Vacancies(contest, first)
    else:
        vacancies = resolve_name(contest.rules.way.vacancies)(contest, first)
    return _Replay(contest, vacancies).run()


def _identity(tie: Tie) -> tuple[int, int, frozenset[int]]:
    return tie.team, tie.seats, frozenset(tie.contenders)


class _Replay:
    """A *step* is the position of a decline among the standing's, from 0."""

    def __init__(self, contest: Contest, vacancies: Vacancies) -> None:
        self._contest = contest
        self._vacancies = vacancies
        self._first = vacancies.first
        self._decided = list(vacancies.first.decided)
        self._moves: dict[int | None, list[Move]] = defaultdict(list)
        """By the step that led to them, or None if no decline did."""
        self._opened_by: dict[object, int | None] = dict.fromkeys(
            map(_identity, vacancies.open_ties())
        )
        """For each open tie, the step that led to it."""

    def run(self) -> Allocation:
        decliners = []
        for step, decliner in enumerate(self._contest.decliners):
            checkpoint()
            index = decliner.index
            if index is not None and not self._vacancies.has_declined[index]:
                decliner = replace(decliner, further_teams=self._further_teams(index))
                decliner = replace(decliner, team=self._vacancies.release(index))
                self._vacancies.offer(index)
                self._note_effects(step)
            decliners.append(decliner)
            while ruling := self._next_ruling(step):
                self._follow(*ruling)
        return replace(
            self._vacancies.result(),
            seats_before_declines=(self._seat_before_declines(), *self._first.further_seats),
            decided=tuple(self._decided),
            lapsed=tuple(self._unused()),
            decliners=tuple(
                replace(decliner, moves=tuple(self._moves[step]))
                for step, decliner in enumerate(decliners)
            ),
        )

    def _further_teams(self, index: int) -> tuple[int, ...]:
        """Those that someone holds by now, beside their first."""
        if not self._first.further_seats:
            return ()
        return tuple(self._vacancies.result().teams_of(index)[1:])

    def _seat_before_declines(self) -> pl.Series:
        """A tie that was open from the start counts as settled, however late that was done."""
        seat = self._first.seat.clone()
        for index, team in self._moves[None]:
            seat[index] = team
        return seat

    def _declines_made(self, step: int) -> int:
        """How many of the standing's own there are by this step. Leavers are not counted."""
        decliners = self._contest.decliners[: step + 1]
        return sum(each.decline.standing == self._contest.frame.name for each in decliners)

    def _note_effects(self, step: int | None) -> None:
        """Put the latest moves and ties down to this step."""
        self._moves[step] += self._vacancies.moved
        self._vacancies.moved.clear()
        still_open = map(_identity, self._vacancies.open_ties())
        self._opened_by = {tie: self._opened_by.get(tie, step) for tie in still_open}

    def _in_force(self) -> list[Decision]:
        return [tie.decision for tie in self._decided if tie.decision]

    def _unused(self) -> list[Decision]:
        in_force = self._in_force()
        return [decision for decision in self._contest.decisions if decision not in in_force]

    def _contenders(self, tie: Tie) -> dict[EntrantRef, int]:
        frame = self._contest.frame
        refs = (EntrantRef(frame.name, entrant) for entrant in frame.ids.gather(tie.contenders))
        return dict(zip(refs, tie.contenders, strict=True))

    def _next_ruling(self, step: int) -> tuple[Tie, Decision] | None:
        """An open tie, and the decision that settles it.

        A decision comes into force at a tie of exactly its contenders. From then on it also
        settles any tie of some of them. Where the teams share one order, it does so for a seat
        that is freed in another team too, unless that has a decision of its own.
        """
        if not self._contest.decisions:
            return None
        teams = self._contest.rules.teams
        ties = [(tie, set(self._contenders(tie))) for tie in self._vacancies.open_ties()]
        covered = [
            (tie, decision)
            for decision in self._in_force()
            for tie, contenders in ties
            if contenders.issubset(decision.order)
        ]
        declines_made = self._declines_made(step)
        matched = [
            (tie, decision)
            for decision in self._unused()
            for tie, contenders in ties
            if decision.after_declines <= declines_made and contenders == set(decision.order)
        ]
        for tie, decision in [*covered, *matched]:
            if decision.team == teams[tie.team].name:
                return tie, decision
        for tie, decision in covered:
            if tie.follows_decline and self._contest.rules.way.is_selection:
                return tie, decision
        return None

    def _follow(self, tie: Tie, decision: Decision) -> None:
        contenders = self._contenders(tie)
        order = [contenders[entrant] for entrant in decision.order if entrant in contenders]
        ruling = replace(tie, decision=decision)
        if decision not in self._in_force():
            self._decided.append(ruling)
        self._vacancies.settle(ruling, order)
        self._note_effects(self._opened_by[_identity(tie)])
