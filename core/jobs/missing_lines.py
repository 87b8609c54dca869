"""The fixes for a band whose table of lines leaves a group out."""

from collections.abc import Callable, Iterator
from functools import partial

from core.base.messages import Message, msg
from core.jobs.line_moves import can_set_apart, give_lines
from core.project.model import Project
from core.standings.bands import groups_lacking, no_line_text
from core.standings.standing import Standing

_MOST_OFFERED = 3
_Fixes = list[tuple[Message, Callable[[Project], Project]]]


def missing_lines(standing: Standing) -> Iterator[tuple[Message, _Fixes]]:
    """Each fault, with fixes that give its groups one of the lines that other groups have."""
    if not can_set_apart(standing):
        return
    for number, band in enumerate(standing.rules.bands):
        for key, setting in (("top", band.top), ("line", band.line)):
            groups = groups_lacking(standing, setting)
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
