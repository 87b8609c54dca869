"""The fixes for faults in bands: a group with no line, and a rank that is compared with a share."""

from collections.abc import Callable, Iterator
from functools import partial

from core.base.messages import Message, excerpt, msg
from core.formulas import syntax as fx
from core.formulas.checking import share_beside_rank
from core.jobs.group_tables import Limits, can_set_apart
from core.jobs.line_moves import give_lines
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Band, StandingRules
from core.standings.bands import groups_lacking, groups_without_a_line, no_line_text
from core.standings.result import Result
from core.standings.standing import Standing

_MOST_OFFERED = 3
_Fixes = list[tuple[Message, Callable[[Project], Project]]]


def _title(limits: Limits) -> Message:
    if limits.top and limits.line:
        return msg(
            "Take the top {count}, if they reach {line}",
            count=limits.top.text,
            line=limits.line.text,
        )
    if limits.top:
        return msg("Take the top {count}", count=limits.top.text)
    assert limits.line
    return msg("Draw it at {line}", line=limits.line.text)


def _limits_of_others(standing: Standing, band: Band) -> list[Limits]:
    """What the band's tables give to the groups that they name, as far as some group lacks it."""
    tops, lines = (
        dict(setting.named) if setting and groups_lacking(standing, band, setting) else {}
        for setting in (band.top, band.line)
    )
    given = dict.fromkeys(Limits(tops.get(name), lines.get(name)) for name in tops | lines)
    return [limits for limits in given if limits.top or limits.line]


def _give(standing: Standing, number: int, limits: Limits, project: Project) -> Project:
    band = standing.rules.bands[number]
    for key, setting, figure in (("top", band.top, limits.top), ("line", band.line, limits.line)):
        if groups := groups_lacking(standing, band, setting):
            project = give_lines(standing, number, key, dict.fromkeys(groups, figure), project)
    return project


def _missing_lines(standing: Standing) -> Iterator[tuple[Message, _Fixes]]:
    """Each fault, with fixes that give its groups what one of the other groups has."""
    if not (standing.rules.bands and can_set_apart(standing)):
        return
    for number, band in enumerate(standing.rules.bands):
        if groups := groups_without_a_line(standing, band):
            fixes: _Fixes = [
                (_title(limits), partial(_give, standing, number, limits))
                for limits in _limits_of_others(standing, band)[:_MOST_OFFERED]
            ]
            yield no_line_text(standing, band, groups), fixes


def _with_top(band: Band, share: str, project: Project) -> Project:
    values = {(*band.path, "top"): share, (*band.path, "when"): None}
    return edits.change_rules(project, editing.with_values(project.rules.source, values))


def _shares_of_ranks(rules: StandingRules) -> Iterator[tuple[Message, _Fixes]]:
    """For the bands whose whole condition is such as `rank() <= 8%`."""
    for band in rules.bands:
        if band.top or band.when is None:
            continue
        root = band.when.root
        if not (fx.is_comparison(root) and root.operators[0] in ("<=", "<")):
            continue
        share = share_beside_rank(root, band.when.source)
        if share and fx.is_call_of(root.args[0], "rank"):
            text = msg("“{band}” compares the rank with a share.", band=excerpt(band.name))
            title = msg("Take the top {count}", count=share)
            yield text, [(title, partial(_with_top, band, share))]


def band_fixes(result: Result) -> Iterator[tuple[Message, _Fixes]]:
    """Each such fault, with its fixes."""
    for rules in result.rules.standings:
        yield from _shares_of_ranks(rules)
    for standing in result.standings.values():
        yield from _missing_lines(standing)
