"""Writes a moved line, or a decision on a tie, into the rules. Other groups keep their meaning.

A moved line is kept as the mark that it shows, in place of that group's count or share. A setting
that held for all groups becomes a table, in which the other groups have what they had.
"""

from collections.abc import Mapping
from fractions import Fraction

from core.base.messages import Message, excerpt, msg
from core.explain.lines import Line, Lines, mark_at
from core.jobs.group_tables import Limits, as_written, can_set_apart, with_groups, with_limits
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.band_settings import Figure
from core.rules.model import Band, BandTies
from core.standings.standing import Standing


def why_fixed(lines: Lines) -> Message | None:
    """Why some or all of these lines cannot be moved on the chart, if that is so."""
    if not can_set_apart(lines.standing):
        return msg("These groups share their lines, so a line cannot be moved in one of them.")
    for line in lines.lines:
        if line.is_strict and not line.can_move:
            when = lines.standing.rules.bands[line.number].when
            assert when
            return msg(
                "“{band}” cannot be moved, as no mark would keep {condition} for the other groups. "
                "The Rules tab can change it.",
                band=excerpt(line.band.name, 24),
                condition=excerpt(when.source, 40),
            )
    if not any(line.can_move for line in lines.lines):
        return msg("These lines come from formulas, which the Rules tab can change.")
    return None


def movable(lines: Lines) -> list[int]:
    """The numbers of the bands whose lines can be moved."""
    if not can_set_apart(lines.standing):
        return []
    return [line.number for line in lines.lines if line.can_move]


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


def _limits_of(lines: Lines, line: Line) -> Limits:
    if line.mark is None:  # no time is better than 0:00
        return Limits(top=Figure(Fraction(0), "0"))
    return Limits(line=mark_at(line.mark, lines.table.is_descending, lines.notation))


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
    changes = {lines.group: _limits_of(lines, line)}
    top, marks = with_limits(lines.standing, band.top, band.line, changes)
    values["top"] = as_written(top)
    values["line"] = as_written(marks)
    if top is None:
        values["ties"] = None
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
        setting = with_groups(standing, band.ties, {group: ties})
        left_out = {name: value for name, value in setting.named if value == "none"}
        written = setting.for_all or left_out or None
    return _with_keys(project, band, {"ties": None if written == "all" else written})


def give_lines(
    standing: Standing,
    number: int,
    key: str,
    figures: Mapping[int, Figure | None],
    project: Project,
) -> Project:
    """For groups that the table under `key`, which is `top` or `line`, left out. None frees one."""
    band = _band_now(project, standing, number)
    if band is None:
        return project
    setting = band.top if key == "top" else band.line
    if setting is None:
        return project
    return _with_keys(project, band, {key: as_written(with_groups(standing, setting, figures))})
