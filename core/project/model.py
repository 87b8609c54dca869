"""A piece of work: tables, rules and decisions. It is immutable; an edit makes a new one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from typing import TYPE_CHECKING, Self

from core.base import arrays
from core.base.entrants import EntrantRef
from core.base.frozen import Frozen, FrozenValue
from core.base.sizes import check_candidates
from core.project.publishing import Publishing
from core.readers.table import Provenance, Table
from core.rules.model import Rules

if TYPE_CHECKING:
    from core.project.decline import Decline


class Decision(FrozenValue):
    """A jury's order of the contenders for a team's last seats."""

    team: str
    order: tuple[EntrantRef, ...]
    """First choice first."""
    reason: str
    seed: str | None = None
    """What a draw was made from; None if the order was chosen by hand."""
    time: str = ""
    after_declines: int = 0
    """How many of its standing's declines it was made after. It settles no tie before those."""

    @property
    def standing(self) -> str:
        return self.order[0].standing


class Placement(Frozen):
    """The teams that a search found, so that an edit need move nobody."""

    basis: str
    """What they were made under. Under other rules they are made anew."""
    teams: Mapping[int, str]
    """By the candidate's id."""
    needs_mending: bool = False
    """Some may be moved, so that a split's firm rules hold again."""
    further_teams: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The others, for those in `teams` who have several."""

    @classmethod
    def of_seats(
        cls, basis: str, seats: Iterable[tuple[int, str]], needs_mending: bool = False
    ) -> Self:
        """Each seat is a candidate's id and a team."""
        teams: dict[int, str] = {}
        further: dict[int, tuple[str, ...]] = {}
        for candidate, team in seats:
            if candidate in teams:
                further[candidate] = (*further.get(candidate, ()), team)
            else:
                teams[candidate] = team
        return cls(basis, teams, needs_mending, further)

    def teams_of(self, candidate: int) -> tuple[str, ...]:
        if candidate not in self.teams:
            return ()
        return self.teams[candidate], *self.further_teams.get(candidate, ())


class LogEntry(FrozenValue):
    """One change, in words that need no other part of the project."""

    action: str
    subject: str = ""
    column: str = ""
    old: str = ""
    new: str = ""
    reason: str = ""
    """Given for an appeal, which a protocol lists."""
    candidate: int | None = None
    """The id of a row of the candidate whom it is about."""
    column_id: str = ""
    """One of `Roster.column_ids`, if `old` and `new` are cells."""
    time: str = ""


class Project(Frozen):
    """All that the user has opened, edited and decided."""

    rules: Rules
    tables: tuple[Table, ...] = ()
    withdrawn: frozenset[int] = frozenset()
    """Ids of rows. A candidate is withdrawn if any of their rows is."""
    decisions: tuple[Decision, ...] = ()
    declines: tuple["Decline", ...] = ()
    """In the order in which they were made, as each frees a seat for those who are left."""
    log: tuple[LogEntry, ...] = ()
    next_id: int = 0
    """Ids are never given twice, so that a decision cannot pass to someone else."""
    draft: str | None = None
    """The text of rules that are being edited and have a fault. `rules` are the last valid ones."""
    placement: Placement | None = None
    publishing: Publishing = field(default_factory=Publishing)
    accepted: frozenset[str] = frozenset()
    """A token for each accepted subject of a doubt; and, until it is saved, whole kinds."""
    are_rules_guessed: bool = False
    """The window proposed them, and the user has neither accepted nor changed them."""
    lookup_tables: tuple[Table, ...] = ()
    """They hold no candidates, and each numbers its rows for itself."""

    @property
    def origins(self) -> list[Provenance]:
        """Those of the tables, of either kind, that came from files."""
        return [table.origin for table in (*self.tables, *self.lookup_tables) if table.origin.path]

    @property
    def sources(self) -> list[str]:
        """The paths of the files that the tables came from."""
        return [origin.path for origin in self.origins]

    def declines_in(self, standing: str) -> list["Decline"]:
        return [decline for decline in self.declines if decline.standing == standing]

    def with_tables(self, tables: Sequence[Table]) -> "Project":
        """This project with more tables, whose rows get new ids."""
        added = []
        next_id = self.next_id
        for table in tables:
            if next_id:  # a table that was just read has ids from 0
                table = replace(table, ids=arrays.indices(len(table)) + next_id)
            added.append(table)
            next_id += len(table)
        rows = [len(table) for table in (*self.tables, *added)]
        fewest_candidates = max(rows, default=0) if self.rules.key else sum(rows)
        check_candidates(fewest_candidates, added[-1].name)
        return replace(self, tables=(*self.tables, *added), next_id=next_id)
