"""Gives some groups a band's setting of their own, and leaves the others what they have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from core.base.names import fold
from core.exact.digits import as_decimal
from core.rules.band_settings import ByGroup, Figure
from core.rules.parse_band import ANY, written_line
from core.standings.bands import GroupNames
from core.standings.standing import Standing

T = TypeVar("T")
_MOST_GROUPS = 300
"""A table of more would make the rules slow to read and to change."""


@dataclass(frozen=True)
class Limits:
    """What a band asks in one group."""

    top: Figure | None = None
    line: Figure | None = None


def _written(figure: Figure | None) -> object:
    if figure is None:
        return ANY
    if written_line(figure.text) == figure:
        return figure.text
    return int(figure.value) if figure.value.denominator == 1 else as_decimal(figure.value)


def as_written(setting: ByGroup[Figure] | None) -> object:
    """What the rules' text holds for a `top` or a `line`. None removes the key."""
    if setting is None:
        return None
    if setting.named:
        return {name: _written(figure) for name, figure in setting.named}
    return _written(setting.for_all)


def named_groups(standing: Standing) -> dict[int, str]:
    """Without those who are in no group, as they are not ranked."""
    names = {group: standing.ranking.group_name(group) for group in range(len(standing.groups))}
    return {group: name for group, name in names.items() if name}


def can_set_apart(standing: Standing) -> bool:
    """Whether one group can be given a setting that the others do not share."""
    if len(standing.groups) == 1:
        return True
    if len(standing.rules.group_by) != 1 or len(standing.groups) > _MOST_GROUPS:
        return False
    names = named_groups(standing)
    return len(set(map(fold, names.values()))) == len(names)


def with_groups(
    standing: Standing, setting: ByGroup[T], changes: Mapping[int, T | None]
) -> ByGroup[T]:
    """A setting with new values for some groups. Groups that are absent today keep theirs."""
    if len(standing.groups) == 1 and not setting.named:
        return ByGroup(changes[0])
    before = dict(setting.named)
    matcher = GroupNames(standing, list(before))
    absent = dict(before)
    table: dict[str, T | None] = {}
    for group, name in named_groups(standing).items():
        old_name = matcher.name_for(group)
        if old_name is not None:
            table[name] = before[old_name]
            absent.pop(old_name, None)
        elif not setting.named:
            table[name] = setting.for_all
        if group in changes:
            table[name] = changes[group]
    return ByGroup(named=tuple((table | absent).items()))


def _changed(
    standing: Standing,
    setting: ByGroup[Figure] | None,
    other: ByGroup[Figure] | None,
    changes: Mapping[int, Figure | None],
) -> ByGroup[Figure] | None:
    """None if no group is left with a figure. `other` is the band's other setting."""
    if setting is None:
        names = [name for name, _ in other.named] if other else []
        setting = ByGroup(named=tuple((name, None) for name in names))
    changed = with_groups(standing, setting, changes)
    return changed if changed.values() else None


def with_limits(
    standing: Standing,
    top: ByGroup[Figure] | None,
    line: ByGroup[Figure] | None,
    changes: Mapping[int, Limits],
) -> tuple[ByGroup[Figure] | None, ByGroup[Figure] | None]:
    """A band's `top` and `line`, with new limits for some groups."""
    tops = {group: limits.top for group, limits in changes.items()}
    lines = {group: limits.line for group, limits in changes.items()}
    return _changed(standing, top, line, tops), _changed(standing, line, top, lines)
