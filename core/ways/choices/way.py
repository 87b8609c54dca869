"""The rules of `[choices]`: candidates name the teams that they want, best first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from core.base import limits
from core.base.messages import Message, excerpt, msg, msgn, quote
from core.base.names import fold
from core.base.problems import RulePath, suggestion
from core.base.roles import TEAM
from core.rules.describe import Quoting, team_sentences
from core.rules.model import Formula, StandingRules, Team, TiePolicy
from core.rules.parse_formulas import name_formula, read_columns
from core.rules.parse_teams import MERIT_KEYS, QUOTA_KEYS, WISHES_KEYS, read_seed, read_teams
from core.rules.toml_table import TomlTable
from core.rules.way import ListRanges, Way, WayColumn

PlacingWay = Literal["merit", "wishes"]
CHOICE = WayColumn(name="", json_key="choice", title=msg("Choice"))
"""Which of their choices a candidate got, from 1."""
Leftover = Literal["leave", "fill"]
_TIMETABLE_KEYS = ("take", "leftover", "caps", "per_slot")


@dataclass(frozen=True)
class Cap:
    """Seats that several teams share, as they do a room."""

    teams: tuple[int, ...]
    """The teams' numbers."""
    size: int


class ChoiceRules(Way):
    """The `[choices]` table."""

    key = "choices"
    allocator = "core.ways.choices.placing:place_by_choice"
    explainer = "core.ways.choices.why:Explainer"
    vacancies = "core.ways.choices.refilling:vacancies_of"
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
    per_slot: bool = False
    """Whether the choices are numbered within each slot, so that each slot has a first choice."""

    @classmethod
    def read(cls, standing: TomlTable) -> tuple[Self, tuple[Team, ...]]:
        table = standing.table("choices")
        table.allow(optional=["columns", "grid", "by", "ties", "seed", *_TIMETABLE_KEYS])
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
        rules = cls(columns, is_grid, by, ties, seed=seed)
        if by == "merit":
            for key in _TIMETABLE_KEYS:
                if key in table.data:
                    table.fault(key, _only_by_wishes(key))
            return rules, teams
        take = table.whole("take", 1, max(len(teams), 1)) or 1
        leftover: Leftover = table.choice("leftover", get_args(Leftover)) or "leave"
        caps = tuple(_read_cap(item, teams) for item in table.tables("caps"))
        per_slot = table.flag("per_slot")
        return replace(rules, take=take, leftover=leftover, caps=caps, per_slot=per_slot), teams

    def is_timetable(self, teams: Sequence[Team]) -> bool:
        """Whether the rules ask more of a placement by wishes than one chosen seat for each."""
        if self.take > 1 or self.leftover == "fill" or self.caps:
            return True
        return any(team.minimum or team.slot or team.subject for team in teams)

    def in_words(
        self, teams: Sequence[Team], quoting: Quoting, group_by: Sequence[str]
    ) -> list[Message]:
        sentences = self._about_placing(quoting.seed_of_teams(self.seed))
        sentences += self._about_seats()
        for team in teams:
            sentences += team_sentences(team, quoting, group_by)
            sentences += _about_option(team)
        if any(team.slot for team in teams):
            sentences.append(msg("Nobody gets two teams of one slot."))
            if self.per_slot:
                sentences.append(msg("The choices are numbered within each slot."))
        sentences += _about_subjects(teams)
        return sentences + [_about_cap(cap, teams) for cap in self.caps]

    def _about_seats(self) -> Iterator[Message]:
        if self.take > 1:
            yield msgn(
                "Each gets up to {n} team. As many as possible get one, then as many as possible "
                "two, and so on.",
                "Each gets up to {n} teams. As many as possible get one, then as many as possible "
                "two, and so on.",
                self.take,
            )
        if self.leftover == "fill":
            yield msg(
                "Whoever would be short of seats is given a team that they did not choose. As "
                "many as possible have a team that they chose, and as few seats as possible are "
                "unchosen."
            )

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


def _about_option(team: Team) -> Iterator[Message]:
    name = quote(team.name, TEAM)
    if team.minimum > 1:
        yield msgn(
            "“{team}” runs only with at least {n} member.",
            "“{team}” runs only with at least {n} members.",
            team.minimum,
            team=name,
        )
    if team.slot:
        yield msg("“{team}” is in the slot “{slot}”.", team=name, slot=quote(team.slot, TEAM))


def _about_subjects(teams: Sequence[Team]) -> Iterator[Message]:
    for numbers in teams_of_one_subject(teams):
        names = [msg("“{team}”", team=quote(teams[number].name, TEAM)) for number in numbers]
        yield msg("Nobody gets more than one of {teams}.", teams=names)


def teams_of_one_subject(teams: Sequence[Team]) -> list[list[int]]:
    """The teams' numbers, for each subject that has several."""
    by_subject: dict[str, list[int]] = {}
    for number, team in enumerate(teams):
        if team.subject:
            by_subject.setdefault(fold(team.subject), []).append(number)
    return [numbers for numbers in by_subject.values() if len(numbers) > 1]


def _about_cap(cap: Cap, teams: Sequence[Team]) -> Message:
    names = [msg("“{team}”", team=quote(teams[number].name, TEAM)) for number in cap.teams]
    return msgn(
        "At most {n} seat is given in {teams} together.",
        "At most {n} seats are given in {teams} together.",
        cap.size,
        teams=names,
    )


def _only_by_wishes(key: str) -> Message:
    return msg('“{key}” works only where [choices] has by = "wishes".', key=key)


def _read_cap(table: TomlTable, teams: Sequence[Team]) -> Cap:
    table.allow(required=["teams", "size"])
    if table.data.get("teams") == []:
        table.fault("teams", msg("name the teams that share these seats."))
    numbers = {fold(team.name): number for number, team in enumerate(teams)}
    sharing: list[int] = []
    for name in table.texts("teams"):
        number = numbers.get(fold(name))
        if number is None:
            hint = suggestion(name, [team.name for team in teams])
            text = msg("there is no team “{name}”. {hint}", name=excerpt(name), hint=hint)
            table.fault("teams", text)
        elif number in sharing:
            table.fault("teams", msg("“{name}” is named twice. Remove one.", name=excerpt(name)))
        else:
            sharing.append(number)
    return Cap(tuple(sharing), table.whole("size", 0, limits.CANDIDATES) or 0)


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
        refusals |= {key: _only_by_wishes(key) for key in WISHES_KEYS}
    else:
        keys += WISHES_KEYS
        for key in MERIT_KEYS:
            refusals[key] = msg("a team has “{key}” only where [choices] places by merit.", key=key)
    teams = read_teams(
        standing, keys=keys, refusals=refusals, least_size=0, needs_order=by == "merit"
    )
    for team in teams:
        if by == "wishes" and team.minimum > team.size:
            text = msg(
                "“{team}” could never run, as its minimum of {minimum} is above its size of "
                "{size}. Lower the minimum, or add seats.",
                team=excerpt(team.name),
                minimum=team.minimum,
                size=team.size,
            )
            standing.fault((*team.path[len(standing.path) :], "minimum"), text)
    return teams


def choices_of(rules: StandingRules) -> ChoiceRules:
    """For rules that are known to place by choice."""
    assert isinstance(rules.way, ChoiceRules)
    return rules.way


WAY = ChoiceRules
