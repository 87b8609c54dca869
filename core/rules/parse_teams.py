"""Reads the three ways of making teams: from the top, by choice, and by a split."""

from dataclasses import replace
from typing import get_args

from core.base import limits
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.formulas.syntax import Stage
from core.rules.model import (
    ChoiceRules,
    Formula,
    PlacingWay,
    Quota,
    Reserve,
    Split,
    Team,
    TiePolicy,
)
from core.rules.parse_formulas import name_formula, read_columns, read_formula, read_sort_keys
from core.rules.toml_table import TomlTable
from core.values.kinds import Kind

_QUOTA_KEYS = ("ties", "at_most", "at_least")
_MERIT_KEYS = ("order", "reserved")


def _quota(table: TomlTable, is_minimum: bool) -> Quota:
    table.allow(required=["count"], optional=["per", "where"])
    if "per" not in table.data and "where" not in table.data:
        table.fault("count", msg("a quota needs “per” a column, “where” a condition, or both."))
    count = table.whole("count", 0, limits.CANDIDATES) or 0
    per, where = table.column_name("per"), read_formula(table, "where", Stage.BANDS)
    return Quota(is_minimum, count, per, where, table.path)


def _reserve(table: TomlTable) -> Reserve | None:
    table.allow(required=["count", "where"])
    count, where = (
        table.whole("count", 0, limits.CANDIDATES),
        read_formula(table, "where", Stage.BANDS),
    )
    return Reserve(count or 0, where) if where else None


def _check_keys(table: TomlTable, way: PlacingWay | None) -> None:
    table.allow(required=["name", "size"], optional=["eligible", *_QUOTA_KEYS, *_MERIT_KEYS])
    for key in table.data:
        if key in _MERIT_KEYS and way != "merit":
            table.fault(
                key, msg("a team has “{key}” only where [choices] places by merit.", key=key)
            )
        elif key in _QUOTA_KEYS and way:
            text = msg(
                "a team has no “{key}” under [choices]. Set ties there, and use reserved seats in "
                "place of quotas.",
                key=key,
            )
            table.fault(key, text)


def _team(table: TomlTable, way: PlacingWay | None, has_order: bool) -> Team:
    _check_keys(table, way)
    if not (has_order or way == "wishes" or table.data.get("order")):
        table.fault("name", msg("a team is filled from the top of a ranking. Add an “order”."))
    quotas = [_quota(item, False) for item in table.tables("at_most")]
    quotas += [_quota(item, True) for item in table.tables("at_least")]
    ties: TiePolicy = table.choice("ties", get_args(TiePolicy)) or "ask"
    if quotas and ties != "ask":
        table.fault("ties", msg('a team with quotas must have ties = "ask".'))
    size = table.whole("size", 0 if way else 1, limits.CANDIDATES) or 0
    reserved = tuple(filter(None, map(_reserve, table.tables("reserved"))))
    if sum(block.count for block in reserved) > size:
        table.fault("reserved", msg("more seats are reserved than the team has."))
    name, eligible = table.name("name") or "", read_formula(table, "eligible", Stage.BANDS)
    order = read_sort_keys(table, "order", Stage.BANDS)
    return Team(name, size, eligible, ties, tuple(quotas), table.path, order, reserved)


def _seed(table: TomlTable) -> str:
    is_number = type(table.data.get("seed")) is int
    return str(table.data["seed"]) if is_number else table.name("seed") or ""


def _choosing(standing: TomlTable) -> ChoiceRules:
    table = standing.table("choices")
    table.allow(optional=["columns", "grid", "by", "ties", "seed"])
    columns, is_grid = read_columns(table, "columns"), table.flag("grid")
    if bool(columns) == is_grid:
        table.fault("columns", msg("give either the “columns” of choices, or grid = true."))
    if not standing.data.get("team"):
        standing.fault("choices", msg("there is no team to choose. Add each as a [[team]]."))
    by: PlacingWay = table.choice("by", get_args(PlacingWay)) or "merit"
    ties: TiePolicy = table.choice("ties", get_args(TiePolicy)) or "ask"
    return ChoiceRules(columns, is_grid, by, ties, _seed(table))


def _names_of_split(table: TomlTable) -> list[str]:
    if type(table.data.get("into")) is int:
        return [str(n + 1) for n in range(table.whole("into", 1, limits.SPLIT_TEAMS) or 0)]
    names = [name.strip() for name in table.texts("into")]
    if "into" in table.data and not (all(names) and 0 < len(names) <= limits.SPLIT_TEAMS):
        text = msg("give the teams' names, or a number up to {limit}.", limit=limits.SPLIT_TEAMS)
        table.fault("into", text)
    folded = list(map(fold, names))
    if len(set(folded)) < len(folded):
        twice = next(name for at, name in enumerate(names) if folded[at] in folded[:at])
        table.fault(
            "into", msg("the name “{name}” is used twice. Rename one.", name=excerpt(twice))
        )
    return names


def _split(standing: TomlTable) -> tuple[tuple[Team, ...], Split]:
    table = standing.table("split")
    keys = ["balance", "spread", "apart", "together", "pin", "friends", "seed"]
    table.allow(required=["into"], optional=[*keys, "apart_from", "together_with"])
    if standing.data.get("team") or "choices" in standing.data:
        standing.fault("split", msg("a split makes its own teams. Remove [[team]] and [choices]."))

    def column(key: str) -> Formula | None:
        name = table.column_name(key)
        return name_formula(name, (*table.path, key)) if name else None

    teams = (
        Team(name, 0, None, "ask", (), (*table.path, "into")) for name in _names_of_split(table)
    )
    return tuple(teams), Split(
        balance=tuple(replace(one, gives=Kind.NUMBER) for one in read_columns(table, "balance")),
        spread=read_columns(table, "spread"),
        friends=read_columns(table, "friends"),
        apart=column("apart"),
        together=column("together"),
        pin=column("pin"),
        seed=_seed(table),
        apart_from=read_columns(table, "apart_from"),
        together_with=read_columns(table, "together_with"),
    )


def read_teams(standing: TomlTable) -> tuple[tuple[Team, ...], ChoiceRules | None, Split | None]:
    if "split" in standing.data:
        teams, split = _split(standing)
        return teams, None, split
    choices = _choosing(standing) if "choices" in standing.data else None
    way, has_order = choices.by if choices else None, "order" in standing.data
    teams = tuple(_team(table, way, has_order) for table in standing.named_tables("team"))
    if choices and choices.is_grid:
        columns = tuple(name_formula(team.name, (*team.path, "name")) for team in teams)
        choices = replace(choices, columns=columns)
    return teams, choices, None
