"""The doubts that a project holds before any formula is worked out."""

from collections.abc import Iterator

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
            yield from row_suspicions(table, position, project.withdrawn)
