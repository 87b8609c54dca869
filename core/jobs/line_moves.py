"""Writes a moved line, or a decision on a tie, into the rules. Other groups keep their results.

A mark stays a mark. A count or a share becomes a count in the group whose line was moved. A setting
that held for all groups becomes a table, in which the other groups have what they had.
"""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TypeVar

from core.base import limits
from core.base.messages import Message, msg
from core.base.names import fold
from core.exact.digits import as_decimal
from core.explain.lines import Line, Lines
from core.explain.notation import Notation
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Band, BandTies, ByGroup, Figure
from core.rules.parse_band import written_line
from core.standings.bands import GroupNames, in_groups
from core.standings.standing import Standing

T = TypeVar("T")
_MOST_GROUPS = 300
"""A table of more would make the rules slow to read and to change."""
_DECIMALS = limits.DIGITS // 2
"""Of a value such as a third, which has no end."""


def as_written(figure: Figure) -> object:
    """What the rules' text holds for a count, a share or a line."""
    if written_line(figure.text) == figure:
        return figure.text
    return int(figure.value) if figure.value.denominator == 1 else as_decimal(figure.value)


def _group_names(standing: Standing) -> dict[int, str]:
    """Without those who are in no group, as they are not ranked."""
    names = {group: standing.ranking.group_name(group) for group in range(len(standing.groups))}
    return {group: name for group, name in names.items() if name}


def can_set_apart(standing: Standing) -> bool:
    """Whether one group can be given a setting that the others do not share."""
    if len(standing.groups) == 1:
        return True
    if len(standing.rules.group_by) != 1 or len(standing.groups) > _MOST_GROUPS:
        return False
    names = _group_names(standing)
    return len(set(map(fold, names.values()))) == len(names)


def why_fixed(lines: Lines) -> Message | None:
    """Why no line of this standing can be moved on its chart, if that is so."""
    if not can_set_apart(lines.standing):
        return msg("These groups share their lines, so a line cannot be moved in one of them.")
    if all(line.is_formula for line in lines.lines):
        return msg("These lines come from formulas, which the Rules tab can change.")
    return None


def _with_group(
    standing: Standing,
    setting: ByGroup[T],
    changes: Mapping[int, T],
    write: Callable[[T], object],
) -> object:
    """A setting as it is written, with new values for some groups. Absent groups keep theirs."""
    if len(standing.groups) == 1 and not setting.named:
        return write(changes[0])
    names = _group_names(standing)
    before = dict(zip(names, in_groups(standing, setting, list(names)), strict=True))
    values = {**before, **changes}
    table = {names[group]: value for group, value in values.items() if value is not None}
    matcher = GroupNames(standing, [name for name, _ in setting.named])
    in_use = {matcher.name_for(group) for group in names}
    table |= {name: value for name, value in setting.named if name not in in_use}
    return {name: write(value) for name, value in table.items()}


def _band_now(project: Project, standing: Standing, number: int) -> Band | None:
    """The rules may have changed since the standing was ranked, as by the move before this one."""
    rules = project.rules.standing(standing.name)
    if rules is None or rules.group_by != standing.rules.group_by or number >= len(rules.bands):
        return None
    band = rules.bands[number]
    return band if band.name == standing.rules.bands[number].name else None


def _with_keys(project: Project, band: Band, values: Mapping[str, object]) -> Project:
    changes = {(*band.path, key): value for key, value in values.items()}
    return edits.change_rules(project, editing.with_values(project.rules.source, changes))


def mark_at(value: Fraction, is_descending: bool, notation: Notation) -> Figure:
    """A line that this value just reaches."""
    scale = 10**_DECIMALS
    rounded = math.floor(value * scale) if is_descending else math.ceil(value * scale)
    mark = Fraction(rounded, scale)
    return Figure(mark, notation.text(mark, _DECIMALS))


def _mark_of(lines: Lines, line: Line) -> Figure:
    is_descending = lines.table.is_descending
    value = lines.weakest(line)
    if line.reach == 0:
        unit = Fraction(1, 100) if lines.notation is Notation.PERCENT else 1
        value += unit if is_descending else -unit
    return mark_at(value, is_descending, lines.notation)


def move_line(lines: Lines, number: int, project: Project) -> Project:
    """`lines` has the band's line where it is wanted."""
    line = lines.line(number)
    band = _band_now(project, lines.standing, number)
    if band is None:
        return project
    values: dict[str, object] = {}
    if not (band.top or band.line):
        band = line.band
        values["when"] = None
    if band.top:
        count = {lines.group: Figure(Fraction(line.reach), str(line.reach))}
        values["top"] = _with_group(lines.standing, band.top, count, as_written)
    elif band.line:
        mark = {lines.group: _mark_of(lines, line)}
        values["line"] = _with_group(lines.standing, band.line, mark, as_written)
    return _with_keys(project, band, values)


def settle_tie(
    standing: Standing, number: int, group: int, ties: BandTies, project: Project
) -> Project:
    """For this group alone, or for all if it cannot be set apart."""
    band = _band_now(project, standing, number)
    if band is None or band.top is None:
        return project
    written: object = ties
    if can_set_apart(standing):
        written = _with_group(standing, band.ties, {group: ties}, str)
    if isinstance(written, dict):
        written = {name: value for name, value in written.items() if value != "all"} or None
    return _with_keys(project, band, {"ties": None if written == "all" else written})


def give_lines(
    standing: Standing, number: int, key: str, figures: Mapping[int, Figure], project: Project
) -> Project:
    """For groups that the table under `key`, which is `top` or `line`, left out."""
    band = _band_now(project, standing, number)
    if band is None:
        return project
    setting = band.top if key == "top" else band.line
    if setting is None:
        return project
    return _with_keys(project, band, {key: _with_group(standing, setting, figures, as_written)})
