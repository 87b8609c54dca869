"""The doubts that come from how a project was read and edited, and not from its formulas."""

from collections.abc import Iterator
from functools import partial

from core.base.doubts import Suspicion
from core.frames.roster import Roster
from core.project.model import Project
from core.standings.standing import Standing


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


def stale_suspicions(project: Project, top: Standing | None) -> Iterator[Suspicion]:
    """A file that is ranked as it is has no log, and nothing in it has gone stale here."""
    if top and project.log and any(column.worked_from for column in project.rules.columns):
        from core.standings.worked_doubts import worked_suspicions

        yield from worked_suspicions(project, top)
