"""Adds and removes declines. Their order matters, and so does where each decision stands in it."""

from collections.abc import Callable, Collection, Container
from dataclasses import replace

from core.base import arrays
from core.base.entrants import BETWEEN_VALUES
from core.base.messages import msg
from core.base.problems import fault
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.project.decline import Decline
from core.project.log import add_to_log, now, subject
from core.project.model import Decision, LogEntry, Project
from core.project.publishing import COLUMN_TAG
from core.values.text import folded


def log_entry(action: str, frame: Frame, index: int | None) -> LogEntry:
    """`index` is None for an entrant who is no longer in the standing.

    The reason is not logged, so that it leaves the project whenever its decline does.
    """
    if index is None:
        return LogEntry(action)
    entrant_id = frame.ids[index]
    candidate = entrant_id if isinstance(entrant_id, int) else None
    return LogEntry(action, subject(frame, index), candidate=candidate)


def add_decline(
    project: Project,
    frame: Frame,
    index: int,
    reason: str,
    members: tuple[int, ...] = (),
    named_by: tuple[str, ...] = (),
) -> Project:
    reason = reason.strip()
    if not reason:
        raise fault(msg("A decline needs a reason."))
    decline = Decline(frame.ref(index), reason, now(), members, named_by)
    declined = replace(project, declines=(*project.declines, decline))
    return add_to_log(declined, log_entry("decline", frame, index))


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


def _rows_behind(decline: Decline, roster: Roster) -> set[int]:
    """The indices of those who made up a roll-up's entrant, and of those who have joined since."""
    members = set(roster.indices_of_rows(decline.members).values())
    has_its_values = arrays.flags(True, len(roster))
    values = str(decline.entrant.id).split(BETWEEN_VALUES)
    for tag, value in zip(decline.named_by, values, strict=False):
        name = roster.names_by_column_id.get(tag.removeprefix(COLUMN_TAG))
        if name is None:
            return members
        has_its_values = has_its_values & folded(roster.text(name)).eq_missing(value)
    return members.union(has_its_values.arg_true())


def without_emptied_roll_ups(project: Project, roster: Roster, removed: Collection[int]) -> Project:
    """A roll-up's decline leaves with the last of its rows. `removed` has indices in `roster`."""

    def is_emptied(decline: Decline) -> bool:
        rows = _rows_behind(decline, roster) if decline.named_by else set()
        return bool(rows) and rows.issubset(removed)

    return without_declines(project, is_emptied)


def take_back_all_in(project: Project, standing: str) -> Project:
    """For a standing that the rules no longer have."""
    entries = [LogEntry("undecline") for _ in project.declines_in(standing)]
    smaller = without_declines(project, lambda decline: decline.standing == standing)
    return add_to_log(smaller, *entries)
