"""Writes the teams of a placing by choice, and the seats that they share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.base.names import fold
from core.base.problems import RulePath
from core.rules import editing
from core.rules.model import StandingRules
from core.rules.parse import read_toml
from core.rules.parse_teams import MERIT_KEYS, QUOTA_KEYS, WISHES_KEYS
from core.ways.choices.way import ChoiceRules, PlacingWay

_CAPS = ("choices", "caps")


@dataclass(frozen=True)
class Terms:
    """What the job sets of one team. By merit, only `size` counts."""

    size: int
    minimum: int = 0
    slot: str = ""
    subject: str = ""


@dataclass(frozen=True)
class SharedSeats:
    """One of the `caps`."""

    teams: tuple[str, ...]
    size: int
    position: int | None = None
    """Where the rules have it, unless it is new."""


def terms_in(rules: StandingRules) -> dict[str, Terms]:
    """Without the teams whose seats come from a column, which a placing cannot have."""
    teams = (team for team in rules.teams if not team.size_from)
    return {team.name: Terms(team.size, team.minimum, team.slot, team.subject) for team in teams}


def shared_seats_in(rules: StandingRules, choices: ChoiceRules) -> tuple[SharedSeats, ...]:
    shared = []
    for position, cap in enumerate(choices.caps):
        names = tuple(rules.teams[team].name for team in cap.teams)
        shared.append(SharedSeats(names, cap.size, position))
    return tuple(shared)


def _team_keys(terms: Terms, by: PlacingWay) -> dict[str, object]:
    """None stands for a key that is left out."""
    if by == "merit":
        return {"size": terms.size}
    keys = {"minimum": terms.minimum, "slot": terms.slot, "subject": terms.subject}
    return {"size": terms.size} | {key: value or None for key, value in keys.items()}


def with_teams(
    source: str, before: Mapping[str, Terms], teams: Mapping[str, Terms], by: PlacingWay
) -> str:
    """A team that was there keeps its place, and the terms that such a placing can have."""
    wanted = {fold(name): terms for name, terms in teams.items()}
    old_keys = {fold(name): _team_keys(terms, by) for name, terms in before.items()}
    unwanted = [*QUOTA_KEYS, *(WISHES_KEYS if by == "merit" else MERIT_KEYS)]
    tables = read_toml(source, "").get("team", [])
    changes: dict[RulePath, object] = {}
    for position, table in reversed(list(enumerate(tables))):
        name = fold(table["name"])
        if name not in wanted:
            changes["team", position] = None
            continue
        for key, value in _team_keys(wanted[name], by).items():
            if value not in (table.get(key), old_keys.get(name, table).get(key)):
                changes["team", position, key] = value
        changes |= {("team", position, key): None for key in unwanted if key in table}
    known = {fold(table["name"]) for table in tables}
    new_tables = [_new_table(name, teams[name], by) for name in teams if fold(name) not in known]
    return editing.with_items(editing.with_values(source, changes), ("team",), new_tables)


def _new_table(name: str, terms: Terms, by: PlacingWay) -> dict[str, object]:
    keys = _team_keys(terms, by)
    return {"name": name} | {key: value for key, value in keys.items() if value is not None}


def with_shared_seats(
    source: str, before: Sequence[SharedSeats], shared: Sequence[SharedSeats]
) -> str:
    """Only what differs is written, so that the others' comments stay."""
    kept = {seats.position: seats for seats in shared}
    changes: dict[RulePath, object] = {}
    for position, old in reversed(list(enumerate(before))):
        if position not in kept:
            changes[*_CAPS, position] = None
            continue
        if kept[position].teams != old.teams:
            changes[*_CAPS, position, "teams"] = list(kept[position].teams)
        if kept[position].size != old.size:
            changes[*_CAPS, position, "size"] = kept[position].size
    added = [seats for seats in shared if seats.position is None]
    new_tables = [{"teams": list(seats.teams), "size": seats.size} for seats in added]
    return editing.with_items(editing.with_values(source, changes), _CAPS, new_tables)
