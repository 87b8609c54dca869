"""What a rule file says, as immutable values.

Each part knows its path in the TOML, and lists its own formulas and the columns that it names.
"""

from collections.abc import Callable, Iterator
from dataclasses import field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from core.base.frozen import Frozen, FrozenValue
from core.base.messages import Message
from core.base.names import fold
from core.base.problems import Place, Problem, RulePath
from core.formulas.syntax import MAX_DECIMALS, Node
from core.rules.locate import line_of
from core.rules.template import Field, Template
from core.rules.way import Way
from core.values.kinds import Alphabet, Kind

if TYPE_CHECKING:
    from core.rules.answer_key import AnswerKey
    from core.rules.band_settings import ByGroup, Figure

FORMAT = 1
DEFAULT_DECIMALS = 6
DEFAULT_STANDING = "Ranking"
SIDE = "side"
"""The column that names the entrants of a standing of matches."""
BY_ORDER = "order"
"""The value of `rank_by` that stands for the standing's own order."""
IT = "it"
"""What stands for each column in a score with `for_each`."""

RankStyle = Literal["1224", "1223", "1334", "2.5"]
Rounding = Literal["half_up", "half_even", "down", "up", "none"]
"""Up is away from zero, and down is toward it."""
BlankPolicy = Literal["error", "zero", "skip", "unranked"]
TiePolicy = Literal["ask", "all", "none"]
BandTies = Literal["all", "none"]
Missing = Literal["error", "blank"]
MemberOrder = Literal["rank", "row"]
Noun = Literal[
    "candidates", "pupils", "students", "applicants", "contestants", "players", "athletes",
    "readers", "judges", "teachers", "classes", "groups", "schools", "clubs",
    "teams", "countries", "regions", "boats", "matches", "rows", "entries",
]  # fmt: skip
Mention = tuple[str, RulePath]
"""A name that stands alone in the rules, and where."""


class Formula(Frozen):
    """A formula as written and as parsed."""

    source: str
    root: Node
    path: RulePath
    gives: Kind | None
    """What it must give; None for a sort key, which may be anything."""
    is_name: bool = False
    """It is a name that stands alone, as in `per`, and says nothing of what its column holds."""
    corrections: tuple[str, ...] = ()
    """The columns that `corrected` has put around it, the outermost first."""

    def uncorrected(self, root: Node) -> Node:
        """The part of its tree, bound or not, that the rules' author wrote."""
        for _ in self.corrections:
            root = root.children[1]
        return root


class SortKey(FrozenValue):
    """An entry of `order` or `list_ties_by`."""

    source: str
    formula: Formula
    descending: bool


class Column(FrozenValue):
    """A `[[column]]`: what the rules say about a column of the roster."""

    name: str
    type: str | None = None
    """A name in `VALUE_TYPES`."""
    min: Fraction | None = None
    max: Fraction | None = None
    aliases: tuple[str, ...] = ()
    blank: BlankPolicy | None = None
    date_format: str | None = None
    file: str | int | None = None
    """The stem, the sheet or the number of the one table that it is taken from."""
    path: RulePath = ()
    series: str = ""
    """For numbered columns: the name that they share, such as `race` for `race1`."""
    maxima: tuple[Fraction, ...] = ()
    """For numbered columns: the `max` of the first, of the second, and so on."""
    is_percent_points: bool = False
    """A cell of 85% is read as 85, and not as 0.85."""
    worked_from: tuple[str, ...] = ()
    """The columns that the sheet's own formula for this one reads. The roster may lack them."""
    is_worked_from_everyone: bool = False
    """That formula reads other candidates' rows too."""
    is_only_worked_from: bool = False
    """Its entry says nothing else, and so does not change what a range from it takes in."""
    is_correction: bool = False
    """A score names it as its `corrected_by` or its `overridden_by`."""


class Part(FrozenValue):
    """An entry of a score's `weights`."""

    of: Formula
    out_of: Fraction
    weight: Fraction
    has_out_of: bool = True
    """If not, `out_of` is 100 until a plan settles it."""
    is_percent: bool = False
    """Its values are percentages. Like them, its `out_of` is then a fraction of 1."""


class Score(FrozenValue):
    """A `[[score]]`. It has a formula, weights, `rank_by` or `answers`, or is its source's."""

    name: str
    formula: Formula | None
    decimals: int | None
    path: RulePath
    weights: tuple[Part, ...] = ()
    rank_by: tuple[SortKey, ...] = ()
    rank_style: RankStyle = "1224"
    within: tuple[Formula, ...] | None = None
    among: Formula | None = None
    is_time: bool = False
    is_percent: bool = False
    """People read its 0.85 as 85%. Files of data have the number."""
    for_each: tuple[Formula, ...] = ()
    """Names and ranges. A plan has a score for each of their columns in place of this one."""
    follows_order: bool = False
    """It is a rank by the standing's own order, which only a plan puts into `rank_by`."""
    answer_key: "AnswerKey | None" = None
    shown_decimals: int | None = None
    """Tables and sentences round it to these. Whatever is worked out from it takes all it has."""
    rounding: Rounding = "half_up"
    """With "none" it has no `decimals`: those in the rule file are its `shown_decimals`."""
    corrected_by: str | None = None
    overridden_by: str | None = None
    """Columns that a roster may lack. A cell of one is added, and one of the other replaces it."""

    @property
    def is_exact(self) -> bool:
        """Whether it is never rounded, but for being shown."""
        return self.rounding == "none"

    @property
    def places(self) -> int:
        """The decimals that it is rounded to. An exact score is written out to the most."""
        if self.is_exact:
            return MAX_DECIMALS
        return DEFAULT_DECIMALS if self.decimals is None else self.decimals

    @property
    def as_shown(self) -> "Score":
        """For making the text that people read, and not for working anything out."""
        if self.shown_decimals is None and not self.is_exact:
            return self
        return replace(self, decimals=self.shown_decimals, rounding="half_up")

    @property
    def is_carried(self) -> bool:
        """Whether it is taken over from the source standing, with nothing to work out."""
        is_rank = self.rank_by or self.follows_order
        return not (self.formula or self.weights or is_rank or self.answer_key)

    def formulas(self) -> Iterator[Formula]:
        yield from filter(None, [self.formula, self.among])
        yield from (part.of for part in self.weights)
        yield from (key.formula for key in self.rank_by)
        yield from self.within or ()
        if self.answer_key:
            yield from self.answer_key.formulas()

    def name_for(self, column: str) -> str:
        """What it is called for one of the columns of its `for_each`."""
        return self.name.replace("{it}", column) if self.for_each else self.name

    def with_formulas(self, change: Callable[[Formula], Formula]) -> "Score":
        return replace(
            self,
            formula=change(self.formula) if self.formula else None,
            among=change(self.among) if self.among else None,
            weights=tuple(replace(part, of=change(part.of)) for part in self.weights),
            rank_by=tuple(replace(key, formula=change(key.formula)) for key in self.rank_by),
            within=None if self.within is None else tuple(map(change, self.within)),
        )


class Band(FrozenValue):
    """A `[[band]]`. It has one or more of `top`, `line` and `when`, and all of them must hold."""

    name: str
    when: Formula | None
    path: RulePath
    ties: "ByGroup[BandTies]"
    """Who of a tie across the last place of `top` gets the band. Where nothing is said, all do."""
    top: "ByGroup[Figure] | None" = None
    """A count of places from the head of the group, or a share of those who are ranked in it."""
    line: "ByGroup[Figure] | None" = None
    """What the first sort key must reach."""


class Quota(FrozenValue):
    """An entry of a team's `at_most` or `at_least`."""

    is_minimum: bool
    count: int
    per: str | None
    where: Formula | None
    path: RulePath


class Reserve(FrozenValue):
    """An entry of a team's `reserved`."""

    count: int
    where: Formula


class Team(FrozenValue):
    """A `[[team]]`, or one that its way names."""

    name: str
    size: int
    eligible: Formula | None
    ties: TiePolicy
    quotas: tuple[Quota, ...]
    path: RulePath
    order: tuple[SortKey, ...] = ()
    reserved: tuple[Reserve, ...] = ()
    size_from: Formula | None = None
    """The column or the score that has each group's number of seats. `size` is then 0."""
    minimum: int = 0
    """Placed by wishes, it runs with at least so many members, or not at all."""
    slot: str = ""
    """Placed by wishes, nobody gets two teams of one slot. Slots match as text does."""
    subject: str = ""
    """Nor does anybody get two teams of one subject, such as an option that two slots offer."""

    def conditions(self) -> Iterator[Formula]:
        yield from filter(None, [self.eligible, *(quota.where for quota in self.quotas)])

    def formulas(self) -> Iterator[Formula]:
        yield from filter(None, [self.size_from])
        yield from self.conditions()
        yield from (key.formula for key in self.order)
        yield from (block.where for block in self.reserved)

    def columns(self) -> Iterator[Mention]:
        yield from ((quota.per, (*quota.path, "per")) for quota in self.quotas if quota.per)


class TextForm(FrozenValue):
    """The `[text]` table. Either `candidate` or `team` is set."""

    candidate: Template | None
    team: Template | None
    member: Template
    separator: str
    member_order: MemberOrder
    path: RulePath

    def fields(self) -> Iterator[Mention]:
        """The columns and scores that it shows."""
        templates = {"candidate": self.candidate, "team": self.team, "member": self.member}
        for key, template in templates.items():
            if template is None:
                continue
            for piece in template:
                if not isinstance(piece, Field) or piece.is_function:
                    continue
                if key != "team" or piece.name.casefold() != "members":
                    yield piece.name, (*self.path, key)


class Derivation(FrozenValue):
    """How a `[[standing]]` is derived from an earlier one. Its formulas use that one's names."""

    source: str
    where: Formula | None
    per: tuple[Formula, ...]
    keep: tuple[Formula, ...]
    sides: tuple[Formula, ...]
    scored: tuple[Formula, ...]
    byes: tuple[str, ...] = ()
    """The sides that are no entrant."""
    results: tuple[tuple[str, str], ...] = ()
    """Other spellings of a result, each with what it stands for."""
    reader: Formula | None = None
    """If set, the members are a panel's readings, and this column says who read."""

    @property
    def is_roll_up(self) -> bool:
        """Whether it gathers members into new entrants. If not, it ranks the members themselves."""
        return bool(self.per or self.sides)

    def formulas(self) -> Iterator[Formula]:
        yield from filter(None, [self.where, *self.per, *self.keep, *self.sides, *self.scored])
        if self.reader:
            yield self.reader


class StandingRules(FrozenValue):
    """How one set of entrants is scored, ranked and put into teams."""

    name: str
    path: RulePath
    order: tuple[SortKey, ...]
    list_ties_by: tuple[SortKey, ...]
    rank_style: RankStyle
    group_by: tuple[str, ...]
    ranked: Formula | None
    label: tuple[str, ...]
    scores: tuple[Score, ...]
    bands: tuple[Band, ...]
    way: Way
    """How the teams are filled."""
    teams: tuple[Team, ...]
    text: TextForm | None
    derivation: Derivation | None = None
    """None for the roster's own standing."""
    entrants: Noun | None = None
    """What they are called, if that is not left to a guess."""

    @property
    def reader(self) -> Formula | None:
        """The column of readers, if its entrants are a panel's applicants."""
        return self.derivation.reader if self.derivation else None

    def basis_of_teams(self, default_seed: str = "") -> str:
        """Stored teams stand for as long as this is the same."""
        return self.way.basis(self, default_seed)

    def sort_keys(self) -> Iterator[SortKey]:
        yield from self.order + self.list_ties_by
        yield from (key for score in self.scores for key in score.rank_by)
        yield from (key for team in self.teams for key in team.order)

    def later_formulas(self) -> Iterator[Formula]:
        """The formulas that are worked out after the scores, and so may use any of them."""
        yield from (key.formula for key in self.order + self.list_ties_by)
        yield from filter(None, [self.ranked])
        yield from (band.when for band in self.bands if band.when)
        for team in self.teams:
            yield from team.formulas()
        yield from self.way.formulas()

    def formulas(self) -> Iterator[Formula]:
        """Every formula that it has, with the names that its scores are repeated for."""
        if self.derivation:
            yield from self.derivation.formulas()
        for score in self.scores:
            yield from score.for_each
            yield from score.formulas()
        yield from self.later_formulas()

    def columns(self) -> Iterator[Mention]:
        """The names that stand outside any formula."""
        for index, name in enumerate(self.group_by):
            yield name, (*self.path, "group_by", index)
        for index, name in enumerate(self.label):
            yield name, (*self.path, "label", index)
        for team in self.teams:
            yield from team.columns()


class Repeats(FrozenValue):
    """Which of one file's rows with the same key is kept: the first in this order."""

    column: str | None
    """None for `row()`."""
    descending: bool


class Lookup(FrozenValue):
    """A `[[lookup]]`: a table from whose matching row each candidate gains some columns."""

    file: str | int
    """The stem or the number of a file, or the name of a sheet."""
    on: tuple[str, ...]
    missing: Missing
    path: RulePath


class Rules(FrozenValue):
    """A whole rule file: how to read the roster, and then its standings."""

    source: str
    """The TOML text, comments and all. Everything else is read from it."""
    origin: str = field(compare=False)
    """The file's path, or the name of the built-in rule."""
    is_builtin: bool = field(compare=False)
    title: str
    description: str
    alphabet: Alphabet
    key: str | None
    decimal_mark: str | None
    blank_marks: tuple[str, ...]
    blank_means: BlankPolicy
    words: tuple[tuple[str, Formula], ...]
    columns: tuple[Column, ...]
    standings: tuple[StandingRules, ...]
    empty_means: BlankPolicy | None = None
    """What an empty cell means, if not the same as a mark for a blank."""
    mark_meanings: tuple[tuple[str, BlankPolicy], ...] = ()
    """Those of `blank_marks` that have a meaning of their own."""
    accept: frozenset[str] = frozenset()
    """The kinds of doubt that are never asked."""
    same: tuple[tuple[str, ...], ...] = ()
    """Spellings of one key or name. The first of each is shown."""
    unique: tuple[str, ...] = ()
    repeats: Repeats | None = None
    lookups: tuple[Lookup, ...] = ()
    replaced_columns: tuple[str, ...] = ()
    """Columns in which the file has its own figures for what the scores work out."""

    @property
    def top(self) -> StandingRules:
        """The roster's own standing, which the file's top level describes."""
        return self.standings[0]

    @property
    def default(self) -> StandingRules:
        """The standing that is shown and written unless another is named."""
        return next((standing for standing in self.standings if standing.order), self.top)

    def standing(self, name: str) -> StandingRules | None:
        for standing in self.standings:
            if fold(standing.name) == fold(name):
                return standing
        return None

    def formulas(self) -> Iterator[Formula]:
        """Those of all its standings."""
        for standing in self.standings:
            yield from standing.formulas()

    def answer_keys(self) -> "list[AnswerKey]":
        """Those of all its standings' scores."""
        scores = (score for standing in self.standings for score in standing.scores)
        return [score.answer_key for score in scores if score.answer_key]

    def looks_up_in(self, sheet: str | None) -> bool:
        """Whether a sheet of this name is a look-up table, and so holds no candidates."""
        names = (lookup.file for lookup in self.lookups if isinstance(lookup.file, str))
        return fold(sheet or "") in map(fold, names)

    def corrections(self) -> dict[str, str]:
        """From each column that would correct a score to that score's name."""
        return {
            name: score.name
            for score in self.top.scores
            for name in (score.corrected_by, score.overridden_by)
            if name
        }

    def source_of(self, standing: StandingRules) -> StandingRules | None:
        return self.standing(standing.derivation.source) if standing.derivation else None

    def problem(self, path: RulePath, message: Message) -> Problem:
        return rule_problem(self.source, self.origin, path, message)


def rule_problem(source: str, origin: str, path: RulePath, message: Message) -> Problem:
    keys = ".".join(part for part in path if isinstance(part, str))
    return Problem(message, Place(origin, line_of(source, path), keys), rule=path)
