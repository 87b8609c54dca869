"""Edits of one `[[team]]` that the caps, which name teams, must follow."""

from core.base.names import fold
from core.base.problems import RulePath
from core.rules import editing
from core.rules.parse import read_toml


def with_team_name(source: str, path: RulePath, name: str | None) -> str:
    """The caps follow, unless the new name is empty or taken, which is a fault."""
    changes: dict[RulePath, object] = {(*path, "name"): name}
    if name and fold(name) not in _other_names(source, path):
        for cap, names, is_meant in _caps_naming(source, path):
            renamed = zip(names, is_meant, strict=True)
            changes[*cap, "teams"] = [name if is_it else other for other, is_it in renamed]
    return editing.with_values(source, changes)


def without_team(source: str, path: RulePath) -> str:
    """A cap that is left with no team goes too."""
    changes: dict[RulePath, object] = {}
    for cap, names, is_meant in reversed(_caps_naming(source, path)):
        if others := [other for other, is_it in zip(names, is_meant, strict=True) if not is_it]:
            changes[*cap, "teams"] = others
        else:
            changes[cap] = None
    return editing.with_values(source, changes | {path: None})


def _names(source: str) -> list[str]:
    return [fold(str(team.get("name", ""))) for team in read_toml(source, "")["team"]]


def _other_names(source: str, path: RulePath) -> list[str]:
    return [name for position, name in enumerate(_names(source)) if position != path[-1]]


def _caps_naming(source: str, path: RulePath) -> list[tuple[RulePath, list[str], list[bool]]]:
    """Each one's path and names, and which of those are this team's. The rules may have faults."""
    choices = read_toml(source, "").get("choices")
    caps = choices.get("caps") if isinstance(choices, dict) else None
    if not isinstance(caps, list):
        return []
    own_name = _names(source)[int(path[-1])]
    if own_name in _other_names(source, path):
        return []
    found: list[tuple[RulePath, list[str], list[bool]]] = []
    for position, cap in enumerate(caps):
        names = cap.get("teams") if isinstance(cap, dict) else None
        names = names if isinstance(names, list) else [names]
        is_meant = [isinstance(name, str) and fold(name) == own_name for name in names]
        if any(is_meant):
            found.append((("choices", "caps", position), names, is_meant))
    return found
