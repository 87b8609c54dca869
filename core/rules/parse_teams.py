"""Reads a standing's way of filling teams, and the kinds of team that the ways share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.formulas.syntax import Stage
from core.rules.model import Formula, Quota, Reserve, Team, TiePolicy
from core.rules.parse_formulas import name_formula, read_formula, read_sort_keys
from core.rules.toml_table import TomlTable
from core.rules.way import WAY_KEYS, Way, way_class, way_key
from core.values.kinds import Kind

QUOTA_KEYS = ("ties", "at_most", "at_least")
"""The keys of a `[[team]]` that is filled on its own."""
MERIT_KEYS = ("order", "reserved")
"""The keys of a `[[team]]` that ranks its applicants itself."""
WISHES_KEYS = ("minimum", "slot", "subject")
"""The keys of a `[[team]]` that is an option in a timetable."""


def read_way(standing: TomlTable) -> tuple[Way, tuple[Team, ...]]:
    key = way_key(standing.data)
    for rival in WAY_KEYS:
        if rival != key and rival in standing.data:
            text = msg(
                "[{first}] and [{second}] are two ways of filling teams. Remove one.",
                first=key,
                second=rival,
            )
            standing.fault(key, text)
    return way_class(key).read(standing)


def read_seed(table: TomlTable) -> str:
    """A number or a text, or '' if there is none."""
    if type(table.data.get("seed")) is int:
        return str(table.data["seed"])
    return table.name("seed") or ""


def read_teams(
    standing: TomlTable,
    *,
    keys: Sequence[str] = (),
    refusals: Mapping[str, Message] | None = None,
    least_size: int = 1,
    needs_order: bool = True,
    takes_size_column: bool = False,
) -> tuple[Team, ...]:
    """Each `[[team]]`. It has a name, a size, and those of the other `keys` that it wants.

    `refusals` has the fault for each key that a user may well try, but this way does not take.
    """
    refusals = refusals or {}
    teams = []
    for table in standing.named_tables("team"):
        table.allow(required=["name", "size"], optional=[*keys, *refusals])
        for key in table.data:
            if key in refusals:
                table.fault(key, refusals[key])
        has_order = "order" in standing.data or table.data.get("order")
        if needs_order and not has_order:
            table.fault("name", msg("a team is filled from the top of a ranking. Add an “order”."))
        if isinstance(table.data.get("size"), str) and not takes_size_column:
            text = msg(
                "must be a whole number. Only a team that is filled from the top can take its "
                "seats from a column."
            )
            table.fault("size", text)
        teams.append(_team(table, least_size))
    return tuple(teams)


def _size(table: TomlTable, least: int) -> tuple[int, Formula | None]:
    """A number, or else 0 and the name of a column."""
    if not isinstance(table.data.get("size"), str):
        return table.whole("size", least, limits.CANDIDATES) or 0, None
    name = name_formula(table.column_name("size") or "", (*table.path, "size"))
    return 0, replace(name, gives=Kind.NUMBER)


def _team(table: TomlTable, least_size: int) -> Team:
    quotas = [_quota(item, is_minimum=False) for item in table.tables("at_most")]
    quotas += [_quota(item, is_minimum=True) for item in table.tables("at_least")]
    ties: TiePolicy = table.choice("ties", get_args(TiePolicy)) or "ask"
    if quotas and ties != "ask":
        table.fault("ties", msg('a team with quotas must have ties = "ask".'))
    size, size_from = _size(table, least_size)
    reserved = tuple(filter(None, map(_reserve, table.tables("reserved"))))
    if size_from is None and sum(block.count for block in reserved) > size:
        table.fault("reserved", msg("more seats are reserved than the team has."))
    return Team(
        name=table.name("name") or "",
        size=size,
        eligible=read_formula(table, "eligible", Stage.BANDS),
        ties=ties,
        quotas=tuple(quotas),
        path=table.path,
        order=read_sort_keys(table, "order", Stage.BANDS),
        reserved=reserved,
        size_from=size_from,
        minimum=table.whole("minimum", 0, limits.CANDIDATES) or 0,
        slot=table.name("slot") or "",
        subject=table.name("subject") or "",
    )


def _quota(table: TomlTable, is_minimum: bool) -> Quota:
    table.allow(required=["count"], optional=["per", "where"])
    if "per" not in table.data and "where" not in table.data:
        table.fault("count", msg("a quota needs “per” a column, “where” a condition, or both."))
    count = table.whole("count", 0, limits.CANDIDATES) or 0
    per = table.column_name("per")
    where = read_formula(table, "where", Stage.BANDS)
    return Quota(is_minimum, count, per, where, table.path)


def _reserve(table: TomlTable) -> Reserve | None:
    table.allow(required=["count", "where"])
    count = table.whole("count", 0, limits.CANDIDATES) or 0
    where = read_formula(table, "where", Stage.BANDS)
    return Reserve(count, where) if where else None


def read_team_names(table: TomlTable, key: str) -> tuple[Team, ...]:
    """Teams that have nothing but a name. The key lists the names, or says how many there are."""
    path = (*table.path, key)
    return tuple(
        Team(name, size=0, eligible=None, ties="ask", quotas=(), path=path)
        for name in _names(table, key)
    )


def _names(table: TomlTable, key: str) -> list[str]:
    if type(table.data.get(key)) is int:
        count = table.whole(key, 1, limits.SPLIT_TEAMS) or 0
        return [str(number) for number in range(1, count + 1)]
    names = [name.strip() for name in table.texts(key)]
    if key in table.data and not (all(names) and 0 < len(names) <= limits.SPLIT_TEAMS):
        text = msg("give the teams' names, or a number up to {limit}.", limit=limits.SPLIT_TEAMS)
        table.fault(key, text)
    seen = set()
    for name in names:
        if fold(name) in seen:
            twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(name))
            table.fault(key, twice)
            break
        seen.add(fold(name))
    return names
