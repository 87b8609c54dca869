"""Matches the tables' headers to the columns that the rules need, and reports those missing."""

from collections.abc import Sequence
from difflib import get_close_matches

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unused_name
from core.base.problems import Problem, suggestion
from core.frames.findings import FindingsLog
from core.frames.linking import PartsByName
from core.readers.table import Table
from core.rules.model import Rules
from core.rules.needs import ColumnFinder, Need
from core.values.cells import Cells

Parts = dict[str, list[Cells | None]]
"""For each roster column, its cells in each table. None where a table lacks the column."""

_MISSPELT_LIKENESS = 0.8
"""From this `difflib` ratio up, a header is a misspelling. Lower takes other subjects for one."""


def match_headers(
    tables: Sequence[Table], needs: Sequence[Need], findings: FindingsLog
) -> tuple[Parts, dict[str, str]]:
    """The roster's columns, and the column that each folded name or alias stands for."""
    parts: Parts = {}
    spellings: dict[str, str] = {}
    declared = {fold(need.name) for need in needs if need.is_declared}
    for position, table in enumerate(tables):
        needs_by_column = _needs_by_column(table, position, needs, findings)
        taken = set(declared)
        numbers: dict[str, int] = {}
        for cells in table.columns:
            needs_met = needs_by_column.get(cells, [])
            for name in _roster_names(cells, needs_met, spellings, taken, numbers):
                taken.add(fold(name))
                name = spellings.setdefault(fold(name), name)
                parts.setdefault(name, [None] * len(tables))[position] = cells
            for need in needs_met:
                spellings.setdefault(fold(need.name), name)
    for need in needs:
        if fold(need.name) in spellings:
            for alias in need.spellings:
                spellings.setdefault(alias, spellings[fold(need.name)])
    return parts, spellings


def _needs_by_column(
    table: Table, position: int, needs: Sequence[Need], findings: FindingsLog
) -> dict[Cells, list[Need]]:
    """The needs that each of a table's columns meets. Two columns for one need are a fault."""
    finder = ColumnFinder([(cells.header, *cells.aliases) for cells in table.columns])
    holder = table.as_holder(position)
    needs_by_column: dict[Cells, list[Need]] = {}
    for need in filter(finder.has, needs):
        if not need.applies_to(holder):
            continue
        matches = [table.columns[number] for number in finder.find(need)]
        if len(matches) > 1:
            twice = msg(
                "two columns match this name: “{first}” and “{second}”. Rename or remove one.",
                first=excerpt(matches[0].header),
                second=excerpt(matches[1].header),
            )
            findings.faults.append(Problem(twice, table.place(table.header_line, need.name)))
        if matches:
            needs_by_column.setdefault(matches[0], []).append(need)
    return needs_by_column


def _roster_names(
    cells: Cells,
    needs_met: Sequence[Need],
    spellings: dict[str, str],
    taken: set[str],
    numbers: dict[str, int],
) -> list[str]:
    """What the roster calls a table's column. It has several names if it is declared twice."""
    if declared_names := [need.name for need in needs_met if need.is_declared]:
        return declared_names
    for need in needs_met:
        if fold(need.name) in spellings:  # an earlier table has the column
            return [spellings[fold(need.name)]]
    return [unused_name(cells.header, taken, numbers)]


def check_present(
    tables: Sequence[Table],
    rules: Rules,
    needs: Sequence[Need],
    parts: PartsByName,
    findings: FindingsLog,
) -> None:
    """Log a fault for each needed column that is not in the tables that must have it."""
    for need in needs:
        if len(findings.faults) > limits.LISTED:
            return
        if not need.is_optional:
            findings.faults += _faults_of_need(tables, rules, need, parts)


def _faults_of_need(
    tables: Sequence[Table], rules: Rules, need: Need, parts: PartsByName
) -> list[Problem]:
    holders = [
        position
        for position, table in enumerate(tables)
        if need.file is None or need.applies_to(table.as_holder(position))
    ]
    file_path = (*need.path[:2], "file")
    if not holders:
        return [rules.problem(file_path, _no_such_file(tables, need))]

    # Tables that are appended need every column. Those that are merged all need only the key.
    is_needed_in_all = not rules.key or fold(rules.key) in need.spellings
    if is_needed_in_all and len(holders) < len(tables):
        text = msg("to take a column from one file, merge the files by another column as “key”.")
        return [rules.problem(file_path, text)]

    cells_by_table = parts.get(fold(need.name), [None] * len(tables))
    lacking = [tables[position] for position in holders if cells_by_table[position] is None]
    if len(lacking) == len(holders):
        return [_no_such_column(lacking[0], rules, need, could_merge=False)]
    if is_needed_in_all:
        return [_no_such_column(table, rules, need, could_merge=not rules.key) for table in lacking]
    return []


def _no_such_file(tables: Sequence[Table], need: Need) -> Message:
    if isinstance(need.file, int):
        return msg(
            "“{name}” comes from file {number}. Add that file.", name=need.name, number=need.file
        )
    hint = suggestion(str(need.file), [table.sheet or table.stem for table in tables])
    return msg("no file is called “{name}”. {hint}", name=excerpt(need.file), hint=hint)


def _no_such_column(table: Table, rules: Rules, need: Need, *, could_merge: bool) -> Problem:
    """`could_merge` says that another table has the column, and that there is no key yet."""
    scores = [score.name for score in rules.top.scores if not score.for_each]
    if could_merge and not _is_misspelt(need.name, table):
        hint = msg("To merge the files instead, name their shared column as “key”.")
    elif fold(need.name) in map(fold, scores):
        hint = msg("A score can use only the scores above it.")
    elif need.is_declared:
        hint = suggestion(need.name, table.headers)
    else:
        hint = suggestion(need.name, table.headers + scores)
    text = msg(
        "{file} has no column “{name}”. {hint}",
        file=table.title,
        name=excerpt(need.name),
        hint=hint,
    )
    return rules.problem(need.path, text)


def _is_misspelt(name: str, table: Table) -> bool:
    """Math is Maths misspelt, but Round 2 is not Round 1."""
    if any(map(str.isdigit, name)):
        return False
    headers = [fold(header) for header in table.headers]
    return bool(get_close_matches(fold(name), headers, 1, cutoff=_MISSPELT_LIKENESS))
