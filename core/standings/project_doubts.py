"""The doubts that come from how a project was read and edited, and not from its formulas."""

from collections.abc import Iterator
from functools import partial

from core.base.doubts import Suspicion
from core.frames.roster import Roster
from core.project.model import Project


def project_suspicions(project: Project, roster: Roster) -> Iterator[Suspicion]:
    """A clean file has none, so what finds them is loaded only when it is needed."""
    for position, table in enumerate(project.tables):
        if table.unsettled:
            from core.readers.layout_doubts import layout_suspicions
            from core.readers.row_doubts import row_suspicions

            yield from layout_suspicions(project.tables, position)
            yield from row_suspicions(project.tables, position, project.withdrawn)
    if project.are_rules_guessed:
        from core.standings.guess_doubts import ask_about_guessed_rules

        describe = partial(ask_about_guessed_rules, project.rules, roster)
        yield Suspicion(None, ["guessed rules"], describe)
    if project.log:
        from core.standings.far_marks import far_mark_suspicions

        yield from far_mark_suspicions(project, roster)
