"""The fixes for faults in bands: a group with no line, and a rank that is compared with a share."""

from collections.abc import Callable, Iterator
from functools import partial

from core.base.messages import Message, excerpt, msg
from core.formulas import syntax as fx
from core.formulas.checking import share_beside_rank
from core.jobs.group_tables import can_set_apart
from core.jobs.line_moves import give_lines
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Band, StandingRules
from core.standings.bands import groups_lacking, no_line_text
from core.standings.result import Result
from core.standings.standing import Standing

_MOST_OFFERED = 3
_Fixes = list[tuple[Message, Callable[[Project], Project]]]


def _missing_lines(standing: Standing) -> Iterator[tuple[Message, _Fixes]]:
    """Each fault, with fixes that give its groups one of the lines that other groups have."""
    if not (standing.rules.bands and can_set_apart(standing)):
        return
    for number, band in enumerate(standing.rules.bands):
        for key, setting in (("top", band.top), ("line", band.line)):
            groups = groups_lacking(standing, band, setting)
            if not (setting and groups):
                continue
            fixes: _Fixes = []
            for figure in list(dict.fromkeys(setting.values()))[:_MOST_OFFERED]:
                title = msg("Draw it at {line}", line=figure.text)
                if key == "top":
                    title = msg("Take the top {count}", count=figure.text)
                figures = dict.fromkeys(groups, figure)
                fixes.append((title, partial(give_lines, standing, number, key, figures)))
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
