"""The log of edits, and the appeals that it records."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from core.base.messages import Message, msg
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.project.model import LogEntry, Project

ACTIONS: dict[str, Message] = {
    "cell": msg("Cell edited"),
    "add": msg("Candidate added"),
    "remove": msg("Candidate removed"),
    "withdraw": msg("Withdrawn"),
    "reinstate": msg("Reinstated"),
    "column": msg("Column added"),
    "rename": msg("Column renamed"),
    "drop": msg("Column removed"),
    "match": msg("Candidates matched"),
    "rules": msg("Rules changed"),
    "formulas": msg("Formulas taken over"),
    "decide": msg("Tie decided"),
    "undecide": msg("Decision removed"),
    "decline": msg("Declined"),
    "undecline": msg("Decline taken back"),
    "answer": msg("Question answered"),
    "file": msg("File added"),
    "reload": msg("File reloaded"),
    "overruled": msg("Edit replaced by the file's value"),
    "lookup cell": msg("Look-up cell edited"),
    "lookup add": msg("Look-up row added"),
    "lookup remove": msg("Look-up row removed"),
    "lookup drop": msg("Look-up table removed"),
}
"""What the log's `action` codes mean."""


@dataclass(frozen=True)
class Appeal:
    """A correction with a reason, and the cell that it is about."""

    entry: LogEntry
    index: int
    column: str


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def add_to_log(project: Project, *entries: LogEntry) -> Project:
    """The entries get the time of this call."""
    time = now()
    return replace(project, log=(*project.log, *(replace(entry, time=time) for entry in entries)))


def subject(frame: Frame, index: int) -> str:
    """What the log calls an entrant: their row, and their name if they have one."""
    if frame.name_columns != frame.label_columns:
        return str(index + 1)
    return f"{index + 1} {frame.label_cell(index)}".strip()


def appeals_in_force(log: Iterable[LogEntry], roster: Roster) -> Iterator[Appeal]:
    """The appeals that nothing has replaced: no later edit of their cell, and no reload."""
    edits = [entry for entry in log if entry.action in ("cell", "overruled")]
    if not any(entry.reason for entry in edits):
        return
    indices = roster.indices_of_rows(
        {entry.candidate for entry in edits if entry.candidate is not None}
    )
    latest: dict[tuple[int, str], LogEntry] = {}
    for entry in edits:
        name = roster.names_by_column_id.get(entry.column_id)
        if name and entry.candidate in indices:
            cell = (indices[entry.candidate], name)
            latest.pop(cell, None)  # so that the appeals come in the order of their last edits
            latest[cell] = entry
    for (index, name), entry in latest.items():
        if entry.reason and roster.cell(index, name) == entry.new:
            yield Appeal(entry, index, name)
