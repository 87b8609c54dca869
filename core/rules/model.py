"""What a rule file says, as immutable values."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from core.base.messages import Message
from core.base.problems import Place, Problem, RulePath
from core.formulas.syntax import Node
from core.rules.locate import line_of
from core.rules.template import Template

FORMAT = 1
DEFAULT_DECIMALS = 6
MAX_DECIMALS = 12
RANK_STYLES = ("1224", "1223", "1334", "2.5")
BLANK_POLICIES = ("error", "zero", "skip", "unranked")
COLUMN_TYPES = ("integer", "number", "text", "date")
TIE_POLICIES = ("ask", "all", "none")


@dataclass(frozen=True, eq=False)
class Formula:
    source: str
    root: Node
    path: RulePath


@dataclass(frozen=True)
class SortKey:
    source: str
    formula: Formula
    descending: bool


@dataclass(frozen=True)
class Column:
    name: str
    type: str | None = None
    min: Fraction | None = None
    max: Fraction | None = None
    aliases: tuple[str, ...] = ()
    blank: str | None = None
    date_format: str | None = None
    file: str | None = None


@dataclass(frozen=True)
class Score:
    name: str
    formula: Formula
    decimals: int | None

    @property
    def places(self) -> int:
        return DEFAULT_DECIMALS if self.decimals is None else self.decimals


@dataclass(frozen=True)
class Band:
    name: str
    when: Formula


@dataclass(frozen=True)
class Quota:
    is_minimum: bool
    count: int
    per: str | None
    where: Formula | None
    path: RulePath


@dataclass(frozen=True)
class Team:
    name: str
    size: int
    eligible: Formula | None
    ties: str
    quotas: tuple[Quota, ...]


@dataclass(frozen=True)
class TextForm:
    """Either `candidate` or `team` is set."""

    candidate: Template | None
    team: Template | None
    member: Template
    separator: str
    member_order: str


@dataclass(frozen=True)
class Rules:
    source: str
    """The TOML text, comments and all. Everything else is read from it."""
    origin: str = field(compare=False)
    """The file's path, or the name of the built-in rule."""
    is_builtin: bool = field(compare=False)
    title: str
    description: str
    order: tuple[SortKey, ...]
    list_ties_by: tuple[SortKey, ...]
    rank_style: str
    alphabet: str
    group_by: tuple[str, ...]
    ranked: Formula | None
    key: str | None
    label: str | None
    decimal_mark: str | None
    blank_marks: tuple[str, ...]
    blank_means: str
    words: tuple[tuple[str, Formula], ...]
    columns: tuple[Column, ...]
    scores: tuple[Score, ...]
    bands: tuple[Band, ...]
    teams: tuple[Team, ...]
    text: TextForm | None

    def conditions(self) -> Iterator[Formula]:
        """The conditions that are tested once the ranking is known."""
        yield from (band.when for band in self.bands)
        for team in self.teams:
            if team.eligible:
                yield team.eligible
            yield from (quota.where for quota in team.quotas if quota.where)

    def problem(self, path: RulePath, message: Message) -> Problem:
        return rule_problem(self.source, self.origin, path, message)


def rule_problem(source: str, origin: str, path: RulePath, message: Message) -> Problem:
    keys = ".".join(part for part in path if isinstance(part, str))
    return Problem(message, Place(origin, line_of(source, path), keys), rule=path)
