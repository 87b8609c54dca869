"""What reading gives: a table with its file's flaws. Counted text becomes one here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.frozen import FrozenValue
from core.base.messages import msg
from core.base.problems import ProblemLog, fault
from core.base.sizes import check_candidates
from core.readers.counted import Counted
from core.readers.grid import make_columns
from core.readers.opened_file import OpenedFile
from core.readers.table import Provenance, ReadOptions, Table, as_read
from core.rules.model import Rules
from core.values.cells import Cells

if TYPE_CHECKING:
    from core.readers.sheet_reading import SheetReading


class Reading(FrozenValue):
    """A table, and what was wrong with its file."""

    table: Table
    flaws: ProblemLog
    """Lines that could not be read, and are not in the table."""
    sheet: "SheetReading | None" = None
    """None for counted text."""


def first_log(file: OpenedFile, options: ReadOptions) -> ProblemLog:
    """The log of a file's first table, which begins by saying if the encoding was a guess."""
    if file.text and not options.encoding:
        return ProblemLog(warnings=file.text.notes())
    return ProblemLog()


def make_table(
    file: OpenedFile,
    columns: Sequence[Cells],
    lines: pl.Series,
    options: ReadOptions,
    log: ProblemLog,
) -> Table:
    """`options` are kept with the table, to read it again by."""
    check_candidates(len(lines), file.name)
    path = str(file.source.path.absolute()) if file.source.path else ""
    origin = Provenance(path, file.stamp, options, tuple(file.sheet_names))
    ids = arrays.indices(len(lines))
    return Table(file.name, as_read(columns), ids, lines, origin=origin, notes=tuple(log.warnings))


def _field_names(counted: Counted, rules: Rules | None) -> list[str]:
    """Counted text has no header, so only the rules can name its fields."""
    if rules and rules.columns:
        return [column.name for column in rules.columns]
    if not counted.width:
        text = msg("the count is {count}, but no candidates follow.", count=counted.count)
        raise fault(text, counted.file.name, counted.line)
    if rules:
        text = msg("counted text has no header, so the rules must list its fields as [[column]].")
    else:
        text = msg(
            "the number of fields in a line is {width}. The built-in rules take 4 (a name and "
            "three marks) or 6 (a grade and five rounds). For others, name a rule file "
            "(--rules).",
            width=counted.width,
        )
    raise fault(text, counted.file.name, counted.line + 1)


def read_counted(
    file: OpenedFile, counted: Counted, options: ReadOptions, rules: Rules | None
) -> Reading:
    names = _field_names(counted, rules)
    log = first_log(file, options)
    body = counted.body(names, log)
    for skipped in options.skip:
        if skipped.applies_to(file.name, None):
            body = body.filter(~body.lines.is_between(skipped.first, skipped.last))
    columns = make_columns([[name] for name in names], body, number_of=int)
    table = make_table(file, columns, body.lines, options, log)
    return Reading(replace(table, separator=counted.separator), log)
