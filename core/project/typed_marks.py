"""The cells that the user typed, as the log has them."""

from collections.abc import Iterable

from core.frames.roster import Roster
from core.project.model import LogEntry


def typing_subject(entry: LogEntry) -> str:
    """What accepting a typed mark covers: this text in this cell."""
    return f"typed {entry.candidate} {entry.column_id} {entry.new}"


def typed_numbers(log: Iterable[LogEntry], roster: Roster) -> dict[str, dict[int, LogEntry]]:
    """The last edit of each cell of a number column, by column and index. It may not hold now."""
    entries = [entry for entry in log if entry.action == "cell" and entry.candidate is not None]
    if not entries:
        return {}
    indices = roster.indices_of_rows({entry.candidate or 0 for entry in entries})
    typed: dict[str, dict[int, LogEntry]] = {}
    for entry in entries:
        name = roster.names_by_column_id.get(entry.column_id)
        if name and name in roster.typed and entry.candidate in indices:
            typed.setdefault(name, {})[indices[entry.candidate]] = entry
    return typed
