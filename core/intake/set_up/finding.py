"""Reads a set-up from a file, and finds the recent one that fits a table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from core.base.names import fold
from core.base.problems import CutlineError
from core.intake.set_up.model import SetUp, set_up_of
from core.project import storage
from core.project.model import Project
from core.project.recognising import is_project
from core.readers.source import Source
from core.rules.gallery import load_rules
from core.rules.needs import ColumnFinder, needs_of

_MOST_BYTES = 4 * 2**20
"""A larger project is not read unasked. A higher limit finds more, but holds up the window."""


def read_set_up(path: str) -> SetUp:
    """From a project or a rule file."""
    source = Source.of(path)
    name = Path(path).name
    if is_project(source):
        return set_up_of(name, storage.read(source))
    return SetUp(name, load_rules(Path(path)))


def _is_half(count: int, total: int) -> bool:
    return count > 0 and 2 * count >= total


def _recent_set_up(path: Path) -> SetUp | None:
    """None for a file that is gone or large, and for a project whose rules nobody chose."""
    if not path.is_file() or path.stat().st_size > _MOST_BYTES:
        return None
    source = Source.of(path)
    if not is_project(source):
        return SetUp(path.name, load_rules(path))
    project = storage.read(source)
    return None if project.are_rules_guessed else set_up_of(path.name, project)


def _recent_set_ups(paths: Sequence[str]) -> Iterator[SetUp]:
    """A file that cannot be read is passed over, as the user has not asked for it."""
    for path in paths:
        with suppress(CutlineError, OSError):
            if set_up := _recent_set_up(Path(path)):
                yield set_up


def _count_lacking(set_up: SetUp, finder: ColumnFinder, headers: set[str]) -> int | None:
    """How many of the rules' columns the table lacks, or None if it is another kind of table."""
    from_file = [
        column for column in set_up.columns if column.file_header and not column.is_looked_up
    ]
    shared = {fold(column.name) for column in from_file if fold(column.file_header) in headers}
    looked_up = {fold(column.name) for column in set_up.columns if column.is_looked_up}
    needs = [need for need in needs_of(set_up.rules) if not need.spellings & looked_up]
    present = sum(bool(finder.find(need) or need.spellings & shared) for need in needs)
    if from_file and not _is_half(len(shared), len(from_file)):
        return None
    return len(needs) - present if _is_half(present, len(needs)) else None


def fitting_set_up(project: Project, last_open: SetUp | None, paths: Sequence[str]) -> SetUp | None:
    """The set-up that lacks the fewest columns, of those that have at least half of theirs.

    Any project comes before a rule file, which does not know what was hidden. Of equals it is the
    latest: `last_open`, and then the `paths`, which are newest first.
    """
    columns = [cells for table in project.tables for cells in table.columns]
    names = list(dict.fromkeys((cells.header, *cells.aliases) for cells in columns))
    finder = ColumnFinder(names)
    headers = {fold(name) for spellings in names for name in spellings}
    fitting: dict[tuple[bool, int], SetUp] = {}
    for set_up in chain(filter(None, [last_open]), _recent_set_ups(paths)):
        lacking = _count_lacking(set_up, finder, headers)
        if lacking == 0 and not set_up.is_rule_file:
            return set_up
        if lacking is not None:
            fitting.setdefault((set_up.is_rule_file, lacking), set_up)
    return fitting[min(fitting)] if fitting else None
