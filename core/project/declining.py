"""Adds and removes declines. Their order matters, and so does where each decision stands in it."""

from collections.abc import Callable, Container
from dataclasses import replace

from core.base.messages import msg
from core.base.problems import fault
from core.frames.frame import Frame
from core.project.log import add_to_log, now, subject
from core.project.model import Decision, Decline, LogEntry, Project


def log_entry(action: str, frame: Frame, index: int | None, reason: str = "") -> LogEntry:
    """`index` is None for an entrant who is no longer in the standing."""
    if index is None:
        return LogEntry(action)
    entrant_id = frame.ids[index]
    candidate = entrant_id if isinstance(entrant_id, int) else None
    return LogEntry(action, subject(frame, index), reason=reason, candidate=candidate)


def add_decline(
    project: Project, frame: Frame, index: int, reason: str, members: tuple[int, ...] = ()
) -> Project:
    reason = reason.strip()
    if not reason:
        raise fault(msg("A decline needs a reason."))
    decline = Decline(frame.ref(index), reason, now(), members)
    declined = replace(project, declines=(*project.declines, decline))
    return add_to_log(declined, log_entry("decline", frame, index, reason))


def without_declines(project: Project, is_dropped: Callable[[Decline], bool]) -> Project:
    """Each decision stays after those of the remaining declines that it was made after."""

    def renumbered(decision: Decision) -> Decision:
        earlier = project.declines_in(decision.standing)[: decision.after_declines]
        remaining = [decline for decline in earlier if not is_dropped(decline)]
        return replace(decision, after_declines=len(remaining))

    declines = tuple(decline for decline in project.declines if not is_dropped(decline))
    if len(declines) == len(project.declines):
        return project
    return replace(project, declines=declines, decisions=tuple(map(renumbered, project.decisions)))


def without_declines_of(project: Project, row_ids: Container[object]) -> Project:
    """For rows that have left the project."""
    return without_declines(project, lambda decline: decline.entrant.id in row_ids)
