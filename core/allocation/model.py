"""What every way of filling teams is given, and what it gives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol, Self

import polars as pl

from core.allocation.effort import Refusal, TooHard, one_effort, refusal
from core.base.cache import Cache
from core.base.frozen import Frozen
from core.base.messages import excerpt, msg
from core.base.sorting import Key, sort_rows
from core.exact.ratio import Ratio
from core.formulas.functions.facts import seed_of_lot
from core.formulas.value import Value
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.lottery import places_in_draw
from core.ordering.groups import Divider
from core.ordering.ranking import Ranking
from core.project.model import Decision, Placement
from core.project.seeds import holding_seed, stored_seed
from core.rules.model import Formula, Rules, SortKey, StandingRules
from core.rules.way import DEFAULT_WAY, WayColumn

if TYPE_CHECKING:
    from core.allocation.decliner import Decliner


class Outcome(StrEnum):
    """Why an entrant is on a team, or is not. The values are those of `explain`'s JSON."""

    SELECTED = "selected"
    DECLINED = "declined"
    UNRANKED = "unranked"
    ON_EARLIER_TEAM = "on_earlier_team"
    INELIGIBLE = "ineligible"
    NOT_CHOSEN = "not_chosen"
    GOT_BETTER = "got_better"
    UNDECIDED = "undecided"
    OPEN = "open"
    QUOTA = "quota"
    BELOW_CUT = "below_cut"


class Calculator(Protocol):
    """Works out the rules' formulas for those who are `active`, and logs faults under a title."""

    @property
    def entered(self) -> pl.Series:
        """By index: those who would be ranked, if no blank took them out."""

    def number(self, formula: Formula, active: pl.Series, title: str = "") -> Ratio: ...

    def test(self, condition: Formula, active: pl.Series, title: str = "") -> pl.Series: ...

    def key_values(self, key: SortKey, active: pl.Series, title: str = "") -> list[Value]: ...

    def sort_keys(self, key: SortKey, values: Sequence[Value]) -> list[Key]: ...

    def divider(self, formula: Formula) -> Divider: ...


class Contest(Frozen):
    """A ranked frame whose teams are to be filled."""

    frame: Frame
    ranking: Ranking
    rules: StandingRules
    all_rules: Rules
    decisions: tuple[Decision, ...]
    placement: Placement | None
    calculator: Calculator
    findings: FindingsLog
    cache: Cache
    decliners: tuple["Decliner", ...] = ()
    """An allocator fills the teams as if there were none, unless it goes by `pool`."""

    @cached_property
    def pool(self) -> pl.Series:
        """By index: ranked, and has not declined.

        It is for a way whose stored teams stay as they are when someone leaves.
        """
        declined = pl.Series([decliner.index for decliner in self.decliners], dtype=pl.UInt32)
        return self.ranking.ranked.clone().scatter(declined.drop_nulls(), False)

    def test(self, condition: Formula, active: pl.Series, title: str) -> pl.Series:
        return self.calculator.test(condition, active, title)

    def seed(self, in_rules: str) -> str:
        """For a way that draws. A project keeps the one that it was placed with."""
        return in_rules or stored_seed(self.placement) or self.frame.default_seed

    def drawn(self, seed: str) -> pl.Series:
        """Everyone's index, in the order of a draw."""
        return places_in_draw(self.frame.tickets_or_names(), seed).arg_sort()

    def placement_of_lots(self) -> Placement | None:
        """Teams by merit need no storing, but the seed of a `lot()` that is given none does."""
        if any(seed_of_lot(key.formula.root) == "" for key in self.rules.sort_keys()):
            return holding_seed(self.frame.default_seed)
        return None


class Tie(Frozen):
    """Candidates of one rank who could not all join a team."""

    team: int
    group: int
    contenders: pl.Series
    """Their indices, in listing order."""
    seats: int
    """How many seats were still free."""
    decision: Decision | None = None
    follows_decline: bool = False
    """It is for seats that had been settled, and that a decline has freed."""


class FilledTeam(Frozen):
    """One team, in all the groups."""

    name: str
    members: pl.Series
    """Places in the listing, ascending."""
    open_groups: frozenset[int]
    """The groups in which it is not final."""


class Allocation(Frozen):
    """Seats, open ties, and a reason for each entrant. A way that knows more has a subclass."""

    ranking: Ranking
    teams: tuple[FilledTeam, ...]
    seat: pl.Series
    """By index: the number of the entrant's team, or null. Of several teams, it is the first."""
    undecided: tuple[Tie, ...]
    decided: tuple[Tie, ...]
    lapsed: tuple[Decision, ...]
    further_seats: tuple[pl.Series, ...] = field(default=(), kw_only=True)
    """Like `seat`: each entrant's second team, then their third, and so on. There are none where
    the rules give an entrant one team at most."""
    placement: Placement | None = field(default=None, kw_only=True)
    """What the project is to store, if a search found it."""
    decliners: tuple["Decliner", ...] = field(default=(), kw_only=True)
    """In the order in which they declined."""
    seats_before_declines: tuple[pl.Series, ...] = field(default=(), kw_only=True)
    """What `all_seats` would be without them. It is empty if there are none."""
    ties_on_the_way: tuple[Tie, ...] = field(default=(), kw_only=True)
    """For teams filled from the top, with declines: every tie that was met, even if it ended."""

    @classmethod
    def of_seats(cls, contest: Contest, seat: pl.Series, **other_fields: Any) -> Self:
        """For a way that leaves no tie open. `seat` has each entrant's team number, or null."""
        teams = filled_teams(contest, seat, {})
        return cls(contest.ranking, teams, seat, (), (), contest.decisions, **other_fields)

    @property
    def all_seats(self) -> tuple[pl.Series, ...]:
        """`seat`, and then the `further_seats`."""
        return self.seat, *self.further_seats

    def teams_of(self, index: int) -> list[int]:
        """The numbers of all of an entrant's teams, chosen ones first and in their order."""
        return [seat[index] for seat in self.all_seats if seat[index] is not None]

    def is_member(self, team: int) -> pl.Series:
        """By index: whether one of the entrant's seats is in this team."""
        is_member = self.seat.eq_missing(team)
        for seat in self.further_seats:
            is_member |= seat.eq_missing(team)
        return is_member

    @cached_property
    def declines_in_force(self) -> dict[int, "Decliner"]:
        """By index, in the order made. Of two rows that became one, the earlier decline counts."""
        by_index: dict[int, Decliner] = {}
        for decliner in self.decliners:
            if decliner.index is not None:
                by_index.setdefault(decliner.index, decliner)
        return by_index

    def decliner(self, index: int) -> "Decliner | None":
        return self.declines_in_force.get(index)

    def lasting_moves(self, decliner: "Decliner") -> list[tuple[int, int]]:
        """Where a decline took each who moved, without the seats that they only passed through."""
        last = dict(decliner.moves)
        if not self.further_seats:
            return list(last.items())
        return [
            (index, team)
            for index, team in dict.fromkeys(decliner.moves)
            if team == last[index] or team in self.teams_of(index)
        ]

    def warn(self, contest: Contest) -> None:
        """Log what is amiss with the teams as they end up, after any declines."""
        texts = []
        for decision in self.lapsed:
            texts.append(
                msg(
                    "the decision for “{team}” has lapsed, as the tie that it settled has changed "
                    "or gone.",
                    team=excerpt(decision.team),
                )
            )
        if any(decliner.index is None for decliner in self.decliners):
            texts.append(
                msg(
                    "a decline has lapsed, as whoever made it is no longer in “{name}”.",
                    name=excerpt(contest.rules.name),
                )
            )
        for text in texts:
            problem = contest.all_rules.problem((*contest.rules.path, "team"), text)
            contest.findings.warnings.append(problem)

    def members(self, team: int, group: int) -> pl.Series:
        """The indices of a team's members in one group, in listing order."""
        return self.ranking.within_group(self.teams[team].members, group)

    def outcome(self, index: int, team: int) -> Outcome:
        """Why an entrant is on a team, or is not."""
        if decliner := self.decliner(index):
            return Outcome.GOT_BETTER if decliner.has_moved_up else Outcome.DECLINED
        return self.outcome_of_filling(index, team)

    def outcome_of_filling(self, index: int, team: int) -> Outcome:
        """The same, for one who has not declined. A way that knows more writes this."""
        if self.seat[index] == team:
            return Outcome.SELECTED
        return Outcome.NOT_CHOSEN if self.ranking.ranked[index] else Outcome.UNRANKED

    def sizes_of(self, team: int) -> pl.Series:
        """By group: how many seats a team has. Only a way that `is_selection` is asked."""
        raise NotImplementedError

    def column_values(self, column: WayColumn, rows: pl.Series) -> pl.Series:
        """These entrants' values in one of the way's `added_columns`."""
        raise NotImplementedError

    def seat_values(self, column: WayColumn, rows: pl.Series, teams: pl.Series) -> pl.Series:
        """The same, for each one's seat in the team that stands beside them in `teams`.

        `column_values` tells of an entrant's first seat. Only a timetable is asked for others.
        """
        raise NotImplementedError

    def first_key_values(self, team: int) -> Sequence[Value]:
        """What the first sort key compared, for a team that has an order of its own."""
        return ()


Allocator = Callable[[Contest], Allocation | None]
"""It gives None if it has logged a fault that leaves no teams to show."""


def allocate(contest: Contest) -> Allocation | None:
    """Fill the teams in the way that the rules ask for, and apply the declines."""
    try:
        with one_effort(contest.cache):
            allocation = _with_declines(contest)
    except TooHard:
        way = contest.rules.way
        text = msg("{first} {second}", first=refusal(), second=way.what_to_loosen())
        path = (*contest.rules.path, "team" if way.key == DEFAULT_WAY else way.key)
        problem = contest.all_rules.problem(path, text)
        contest.findings.faults.append(Refusal(text, problem.place, rule=path))
        return None
    if allocation:
        allocation.warn(contest)
    return allocation


def _with_declines(contest: Contest) -> Allocation | None:
    allocator: Allocator = resolve_name(contest.rules.way.allocator)
    if not contest.decliners:
        return allocator(contest)
    replay = resolve_name("core.allocation.declining:allocate_with_declines")
    allocation: Allocation | None = replay(contest, allocator)
    return allocation


def filled_teams(
    contest: Contest, seat: pl.Series, open_groups: Mapping[int, Iterable[int]]
) -> tuple[FilledTeam, ...]:
    """The teams that these seats make. `open_groups` goes by the team's number."""
    teams = contest.rules.teams
    seat_at_place = seat.gather(contest.ranking.order)
    places = sort_rows([Key(seat_at_place)], len(seat_at_place))
    numbers = pl.int_range(len(teams) + 1, eager=True).cast(seat.dtype)
    starts = seat_at_place.gather(places).drop_nulls().search_sorted(numbers).to_list()
    filled = []
    for number, team in enumerate(teams):
        members = places[starts[number] : starts[number + 1]]
        filled.append(FilledTeam(team.name, members, frozenset(open_groups.get(number, ()))))
    return tuple(filled)
