"""The rules of `[choices]`: candidates name the teams that they want, best first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from core.base.messages import Message, msg, quote
from core.base.problems import RulePath
from core.rules.describe import Quoting, team_sentences
from core.rules.model import Formula, StandingRules, Team, TiePolicy
from core.rules.parse_formulas import name_formula, read_columns
from core.rules.parse_teams import MERIT_KEYS, QUOTA_KEYS, read_seed, read_teams
from core.rules.toml_table import TomlTable
from core.rules.way import ListRanges, Way, WayColumn

PlacingWay = Literal["merit", "wishes"]
CHOICE = WayColumn(name="", json_key="choice", title=msg("Choice"))
"""Which of their choices a candidate got, from 1."""
Leftover = Literal["leave", "fill"]


@dataclass(frozen=True)
class Cap:
    """Seats that several teams share, as they do a room."""

    teams: tuple[int, ...]
    """The teams' numbers."""
    size: int


@dataclass(frozen=True)
class ChoiceRules(Way):
    """The `[choices]` table."""

    key = "choices"
    allocator = "core.ways.choices.placing:place_by_choice"
    explainer = "core.ways.choices.why:Explainer"
    vacancies = "core.ways.choices.refilling:Refilling"
    added_columns = (CHOICE,)
    queue = "core.ways.choices.queue:team_queue"

    columns: tuple[Formula, ...]
    """Best first; or, for a grid, one for each team."""
    is_grid: bool
    by: PlacingWay
    ties: TiePolicy
    take: int = 1
    """How many teams each candidate should get."""
    leftover: Leftover = "leave"
    """With "fill", those who are short of seats get teams that they did not choose."""
    caps: tuple[Cap, ...] = ()

    @classmethod
    def read(cls, standing: TomlTable) -> tuple[Self, tuple[Team, ...]]:
        table = standing.table("choices")
        table.allow(optional=["columns", "grid", "by", "ties", "seed"])
        columns = read_columns(table, "columns")
        is_grid = table.flag("grid")
        if bool(columns) == is_grid:
            table.fault("columns", msg("give either the “columns” of choices, or grid = true."))
        if not standing.data.get("team"):
            standing.fault("choices", msg("there is no team to choose. Add each as a [[team]]."))
        by: PlacingWay = table.choice("by", get_args(PlacingWay)) or "merit"
        ties: TiePolicy = table.choice("ties", get_args(TiePolicy)) or "ask"
        seed = read_seed(table)
        teams = _read_teams(standing, by)
        if is_grid:
            columns = tuple(name_formula(team.name, (*team.path, "name")) for team in teams)
        return cls(columns, is_grid, by, ties, seed=seed), teams

    def in_words(
        self, teams: Sequence[Team], quoting: Quoting, group_by: Sequence[str]
    ) -> list[Message]:
        sentences = self._about_placing(quoting.seed_of_teams(self.seed))
        for team in teams:
            sentences += team_sentences(team, quoting, group_by)
        return sentences

    def _about_placing(self, seed: str) -> list[Message]:
        if self.by == "wishes" and not seed:
            text = msg(
                "As many as possible are placed, with choices as early as possible. A draw "
                "decides between equal placements."
            )
            return [text]
        if self.by == "wishes":
            text = msg(
                "As many as possible are placed, with choices as early as possible. A draw with "
                "seed {seed} decides between equal placements.",
                seed=quote(seed),
            )
            return [text]
        sentences = [msg("Each gets their first choice whose cut-off they meet.")]
        if self.ties == "all":
            sentences.append(msg("All who tie for a team's last seat join it."))
        elif self.ties == "none":
            sentences.append(msg("None who tie for a team's last seat join it."))
        return sentences

    @property
    def is_drawn(self) -> bool:
        return self.by == "wishes"

    def formulas(self) -> Sequence[Formula]:
        return self.columns

    def with_ranges_listed(self, list_ranges: ListRanges) -> Self:
        return replace(self, columns=list_ranges(self.columns))

    def tie_policy_path(self, team: Team) -> RulePath:
        return ("choices", "ties")


def _read_teams(standing: TomlTable, by: PlacingWay) -> tuple[Team, ...]:
    keys = ["eligible"]
    refusals = {}
    for key in QUOTA_KEYS:
        refusals[key] = msg(
            "a team has no “{key}” under [choices]. Set ties there, and use reserved seats in "
            "place of quotas.",
            key=key,
        )
    if by == "merit":
        keys += MERIT_KEYS
    else:
        for key in MERIT_KEYS:
            refusals[key] = msg("a team has “{key}” only where [choices] places by merit.", key=key)
    return read_teams(
        standing, keys=keys, refusals=refusals, least_size=0, needs_order=by == "merit"
    )


def choices_of(rules: StandingRules) -> ChoiceRules:
    """For rules that are known to place by choice."""
    assert isinstance(rules.way, ChoiceRules)
    return rules.way


WAY = ChoiceRules
