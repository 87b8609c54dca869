"""Places each group by itself, and keeps what the project has stored where it still stands."""

import hashlib
import json

import numpy as np
import polars as pl

from core.allocation.effort import current_effort
from core.allocation.model import Contest
from core.allocation.solving import Numbers, digest
from core.base import limits
from core.base.messages import msg
from core.base.names import fold
from core.base.progress import checkpoint
from core.frames.lottery import places_in_draw
from core.project.model import Placement
from core.project.seeds import stored_seed
from core.ways.choices.merit import Market
from core.ways.choices.reading import NOBODY, lists_of_teams
from core.ways.choices.record import Offer
from core.ways.choices.timetable.record import TimetableAllocation
from core.ways.choices.timetable.search import best_placement
from core.ways.choices.timetable.seating import Seating
from core.ways.choices.timetable.terms import BARRED, UNCHOSEN, Terms
from core.ways.choices.way import choices_of


def place_in_timetable(
    contest: Contest, chosen: Numbers, offers: tuple[Offer, ...], market: Market
) -> TimetableAllocation | None:
    checkpoint(msg("Placing by wishes"))
    if len(chosen) * len(offers) > limits.TIMETABLE_CELLS:
        _refuse_size(contest)
        return None
    terms = Terms.of(contest.rules)
    choice_turns = _choice_turns(contest, chosen)
    turns = _turns(contest, chosen, choice_turns, offers, terms.fills)
    placer = _Placer(contest, terms, turns)
    seating = Seating(terms, turns, placer.holds())
    first_turns = seating.first_turns(chosen.shape[1])
    return TimetableAllocation(
        ranking=contest.ranking,
        undecided=(),
        decided=(),
        lapsed=contest.decisions,
        offers=offers,
        chosen=chosen,
        market=market,
        best=first_turns,
        worst=first_turns,
        seating=seating,
        choice_turns=choice_turns,
        placement=placer.to_store(seating.holds),
        **seating.seat_fields(contest, {}),
    )


def _refuse_size(contest: Contest) -> None:
    text = msg(
        "with take, leftover, caps, a minimum or a slot, the candidates times the teams may be at "
        "most {limit}, but here they are {count}. Place a part of the candidates at a time.",
        limit=f"{limits.TIMETABLE_CELLS:,}",
        count=f"{len(contest.frame) * len(contest.rules.teams):,}",
    )
    problem = contest.all_rules.problem((*contest.rules.path, "choices"), text)
    contest.findings.faults.append(problem)


def _choice_turns(contest: Contest, chosen: Numbers) -> Numbers:
    """For each choice in `chosen`, how many of those that it is numbered with come before it."""
    lists = np.append(lists_of_teams(contest.rules), NOBODY)[chosen]
    turns = np.zeros_like(chosen)
    for place in range(1, chosen.shape[1]):
        turns[:, place] = (lists[:, :place] == lists[:, place, None]).sum(axis=1)
    return turns


def _turns(
    contest: Contest, chosen: Numbers, choice_turns: Numbers, offers: tuple[Offer, ...], fills: bool
) -> Numbers:
    turns = np.full((len(chosen), len(offers)), UNCHOSEN if fills else BARRED, np.int32)
    rows, numbers = np.nonzero(chosen != NOBODY)
    turns[rows, chosen[rows, numbers]] = choice_turns[rows, numbers]
    turns[~contest.ranking.ranked.to_numpy()] = BARRED
    for team, offer in enumerate(offers):
        if offer.eligible is not None:
            turns[~offer.eligible, team] = BARRED
    return turns


class _Placer:
    """The basis that it stores is a JSON list: the seed, the teams' names, the groups' digests."""

    def __init__(self, contest: Contest, terms: Terms, turns: Numbers) -> None:
        self._contest = contest
        self._terms = terms
        self._turns = turns
        self._names = [team.name for team in contest.rules.teams]
        self._ids = contest.frame.ids.to_numpy()
        self._seed = contest.seed(choices_of(contest.rules).seed)
        self._stored = contest.placement if stored_seed(contest.placement) == self._seed else None
        self._groups = {self._digest(rows): rows for rows in self._drawn_by_group()}
        # Without a draw of the teams, the same one would always win a tie for running.
        places = places_in_draw(pl.Series(self._names), self._seed)
        self._teams_as_drawn = places.arg_sort().to_numpy()

    def _drawn_by_group(self) -> list[Numbers]:
        """The indices of those who can be given any team, in the order of the draw."""
        drawn = self._contest.drawn(self._seed).to_numpy()
        drawn = drawn[(self._turns[drawn] != BARRED).any(axis=1)]
        groups = self._contest.ranking.groups.every().to_numpy()[drawn]
        order = np.argsort(groups, kind="stable")
        return np.split(drawn[order], np.flatnonzero(np.diff(groups[order])) + 1)

    def _digest(self, rows: Numbers) -> str:
        """Of all that one group's placement depends on."""
        tables = (table[rows].astype("<i8").tobytes() for table in (self._turns, self._ids))
        return hashlib.sha256(b"".join([self._terms.as_text().encode(), *tables])).hexdigest()[:32]

    def _stored_basis(self) -> tuple[list[str], list[str]]:
        """The names and the digests. There are none if it was placed in another way."""
        try:
            _, names, digests = json.loads(self._stored.basis if self._stored else "")
            return list(map(str, names)), list(map(str, digests))
        except (ValueError, TypeError):
            return [], []

    def _team_numbers(self) -> dict[str, int]:
        """By folded name. A team with a new name takes over one whose name is gone."""
        numbers = {fold(name): number for number, name in enumerate(self._names)}
        stored_names = list(map(fold, self._stored_basis()[0]))
        names_gone = [name for name in stored_names if name not in numbers]
        newly_named = [number for name, number in numbers.items() if name not in stored_names]
        numbers.update(zip(names_gone, newly_named, strict=False))
        return numbers

    def _still_standing(self) -> set[str]:
        """The stored digests. They go by the teams' numbers, so none counts if those changed."""
        names, digests = self._stored_basis()
        numbers = self._team_numbers()
        is_in_order = all(numbers.get(fold(name)) == number for number, name in enumerate(names))
        return set(digests) if is_in_order else set()

    def _earlier(self) -> Numbers:
        """The stored seats."""
        earlier = np.zeros(self._turns.shape, bool)
        if self._stored is None:
            return earlier
        numbers = self._team_numbers()
        for index, entrant in enumerate(self._ids.tolist()):
            names = map(fold, self._stored.teams_of(entrant))
            earlier[index, [numbers[name] for name in names if name in numbers]] = True
        return earlier

    def holds(self) -> Numbers:
        earlier = self._earlier()
        still_standing = self._still_standing()
        holds = np.zeros_like(earlier)
        for basis, rows in self._groups.items():
            checkpoint()
            if basis in still_standing:
                holds[rows] = earlier[rows]
            else:
                holds[rows] = self._search(basis, self._turns[rows], earlier[rows])
        return holds

    def _search(self, basis: str, turns: Numbers, earlier: Numbers) -> Numbers:
        order = self._teams_as_drawn
        terms = self._terms.reordered(order)
        effort = current_effort()
        bits = effort.answer(
            basis.encode() + digest(earlier, order),
            lambda: np.packbits(best_placement(terms, turns[:, order], earlier[:, order], effort)),
        )
        holds_as_drawn = np.unpackbits(bits, count=turns.size).reshape(turns.shape)
        return holds_as_drawn[:, np.argsort(order)]

    def to_store(self, holds: Numbers) -> Placement:
        rows, teams = np.nonzero(holds)
        names = (self._names[team] for team in teams.tolist())
        basis = json.dumps([self._seed, self._names, list(self._groups)])
        return Placement.of_seats(basis, zip(self._ids[rows].tolist(), names, strict=True))
