"""A row that was left out for being hidden stays out only for as long as it is hidden.

Its table remembers why it is out by keeping it among what is unsettled. Nothing is asked about it,
as the table does not have the row.
"""

from collections.abc import Iterable
from dataclasses import replace

from core.base.doubt_kinds import DoubtKind
from core.readers.shape.rows import Cause
from core.readers.table import Lines, Table, Unsettled


def is_hidden_row(unsettled: Unsettled) -> bool:
    return unsettled.kind is DoubtKind.ROW and unsettled.cause == Cause.HIDDEN


def skipped_as_hidden(table: Table) -> tuple[Lines, ...]:
    lines = {row.line for row in table.unsettled if is_hidden_row(row)}
    return tuple(named for named in table.origin.options.skip if named.first in lines)


def noting_as_hidden(table: Table, lines: Iterable[int]) -> Table:
    """Note that those of these lines which the table skips are out for being hidden."""
    hidden = set(lines)
    noted = [
        Unsettled(DoubtKind.ROW, Cause.HIDDEN.value, named.first, (named.text,))
        for named in table.origin.options.skip
        if named.first in hidden
    ]
    return replace(table, unsettled=(*table.unsettled, *noted)) if noted else table
