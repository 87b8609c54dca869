"""What a way of filling teams must do, and the registry of the ways."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar, Self

from core.base.frozen import FrozenValue
from core.base.messages import Message, msg
from core.base.problems import RulePath
from core.base.roles import ColumnKey, Role

if TYPE_CHECKING:
    from core.rules.describe import Quoting
    from core.rules.model import Formula, StandingRules, Team
    from core.rules.toml_table import TomlTable

WAY_KEYS = ["split", "choices"]
"""The tables that ask for a way in a rule file. Each names a folder of `core/ways` and one of
`gui/ways`, which are loaded only for rules that have that table."""
DEFAULT_WAY = "top"
"""The folder of the way for rules that have none of those tables."""

ListRanges = Callable[[Sequence["Formula"]], tuple["Formula", ...]]
"""It replaces each range among some names, such as `a:c`, with the names of its columns."""


class WayColumn(FrozenValue):
    """A column that a way adds after Team, in every listing and export."""

    name: str
    """Projects remember by this that the column is hidden, so it must never change."""
    json_key: str
    title: Message
    is_number: bool = True
    """Its values are whole numbers. Otherwise they are texts."""

    @property
    def key(self) -> ColumnKey:
        return Role.WAY, self.name


class Way(FrozenValue, ABC, kw_only=True):
    """How a standing's teams are filled: what its rules say about that, as an immutable value.

    A way is a subclass in `core/ways/<key>/way.py`, which also names it `WAY`. It must set `key`
    and `allocator`, and write `read` and `in_words`. Everything else has a default. That module is
    loaded with the rules, so it imports nothing heavy, and gives the heavy parts by name.
    """

    key: ClassVar[str]
    """The name of its folders, and of its table in a rule file."""
    allocator: ClassVar[str]
    """`module:function` of the `Allocator` that fills the teams."""
    explainer: ClassVar[str] = "core.explain.teams:TeamExplainer"
    """`module:class` of the `TeamExplainer` that says why someone is on a team."""
    vacancies: ClassVar[str] = "core.allocation.vacancies:Vacancies"
    """`module:class` of the `Vacancies` that offer the seats which declines free."""
    added_columns: ClassVar[tuple[WayColumn, ...]] = ()
    """Its own columns, whose values come from `Allocation.column_values`."""
    is_selection: ClassVar[bool] = False
    """The teams are cut from the ranking one after another. Their members are called selected and
    not placed, cuts are drawn, and the jury can decide a tie."""
    makes_classes: ClassVar[bool] = False
    """Everyone gets a team, whatever their marks. A published list then goes by name, and leaves
    the marks out unless they are asked for."""
    queue: ClassVar[str] = ""
    """`module:function` that gives a team's `Queue`, if candidates name the teams they want."""

    seed: str = ""
    """The seed that the rules give, if they give one."""

    @classmethod
    @abstractmethod
    def read(cls, standing: "TomlTable") -> tuple[Self, tuple["Team", ...]]:
        """Read its keys and its teams from a standing's table, and report their faults there.

        `core.rules.parse_teams` reads the usual kinds of team.
        """

    @abstractmethod
    def in_words(
        self, teams: Sequence["Team"], quoting: "Quoting", group_by: Sequence[str]
    ) -> list[Message]:
        """Its sentences of the rules in words. Columns and formulas go through `quoting`.

        `group_by` has the columns of the groups, each of which has its own teams.
        """

    @classmethod
    def of(cls, rules: "StandingRules") -> Self | None:
        """The standing's way, if it is this one."""
        return rules.way if isinstance(rules.way, cls) else None

    @property
    def goes_by_choice(self) -> bool:
        return bool(self.queue)

    @property
    def is_drawn(self) -> bool:
        """Whether a search with a seed gives the seats, so that no mark can win or lose one."""
        return False

    def is_timetable(self, teams: Sequence["Team"]) -> bool:
        """Whether the teams are options: several for each entrant, in slots, or with minimums."""
        return False

    def formulas(self) -> Sequence["Formula"]:
        """All the columns and formulas that its own keys name. They are checked and bound."""
        return ()

    def with_ranges_listed(self, list_ranges: ListRanges) -> Self:
        """Itself, with `list_ranges` applied to each key that may hold a range of columns."""
        return self

    def private(self) -> Sequence["Formula"]:
        """Its columns that name other candidates, or link them. No export has them unasked."""
        return ()

    def categories(self) -> Sequence["Formula"]:
        """Its columns whose values sort candidates into kinds, such as gender.

        Their spellings are compared for slips, and pages treat them as private.
        """
        return ()

    def may_be_blank(self) -> Sequence["Formula"]:
        """Its formulas for which a blank cell is no fault."""
        return ()

    def basis(self, rules: "StandingRules", seed: str) -> str:
        """For a way whose stored teams stand until certain rules change: those rules, as a text.

        `seed` is the one to use if the rules give none. See `core.project.seeds.stored_seed`.
        """
        return ""

    def what_to_loosen(self) -> Message:
        """The advice for when its search reaches the solver's limit."""
        return msg("Lower any minimums, or remove the teams that you would not run.")

    def tie_policy_path(self, team: "Team") -> RulePath:
        """The key that says what happens to a tie for a team's last seat."""
        return (*team.path, "ties")


def way_key(keys: Container[str]) -> str:
    """Which way is asked for by a standing's table that has these keys."""
    return next((key for key in WAY_KEYS if key in keys), DEFAULT_WAY)


def rival_tables(key: str) -> list[RulePath]:
    """Those of the other ways, which a job removes when it sets this one up."""
    return [(rival,) for rival in WAY_KEYS if rival != key]


def way_class(key: str) -> type[Way]:
    way: type[Way] = resolve_name(f"core.ways.{key}.way:WAY")
    return way
