"""Reports the cells that hold their column's formula, but not the value that it gives."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal

from core.auditing.cells import Sheet
from core.auditing.figures import is_uncalculated, stored_text
from core.auditing.model import Finding
from core.auditing.tracing import Trace
from core.auditing.uses import ARITHMETIC
from core.base.messages import Message, excerpt, msg, msgn
from core.readers.sheet_formulas.tree import Call, ErrorValue, Node, Operation, walk

_MOST_ERRORS = 20
"""Of one column. The last that is listed counts the rest."""
_SMOOTH = frozenset(
    {"SUM", "AVERAGE", "MIN", "MAX", "MEDIAN", "COUNT", "SUMPRODUCT", "LARGE", "SMALL", "ABS"}
    | {"SQRT", "POWER", "STDEV.P", "IFERROR"}
)
"""In these, a tiny error stays tiny."""


def _has_steps(tree: Node) -> bool:
    return any(
        (isinstance(node, Call) and node.function not in _SMOOTH)
        or (isinstance(node, Operation) and node.operator not in ARITHMETIC)
        for node in walk(tree)
    )


class _Differences:
    """Those of one column."""

    def __init__(self, trace: Trace, name: str, is_rank: bool) -> None:
        self._cells = trace.cells
        self._name = name
        self._column = trace.columns[name]
        self._sharers = Counter(self._column.expected_texts if is_rank else ())
        self._has_steps = _has_steps(trace.cells.sheets[0].formulas[name].tree)

    def _is_split_tie(self, index: int) -> bool:
        """Whether they share a rank with someone for whom the sheet has it right, just ahead."""
        column = self._column
        stored = column.stored[index]
        expected = column.expected_texts[index]
        if not (isinstance(stored, Decimal) and expected):
            return False
        return abs(stored - Decimal(expected)) < self._sharers[expected]

    def _reason(self, index: int) -> Message:
        if isinstance(self._column.stored[index], ErrorValue):
            return msg("Check the cells that its formula reads, and recalculate the sheet.")
        if self._is_split_tie(index):
            return msg(
                "It is a true tie. A tiny error in the spreadsheet's decimals has split it, unless "
                "the sheet was not recalculated."
            )
        if self._has_steps:
            return msg(
                "A tiny error in the spreadsheet's decimals has tipped it over a line, or the "
                "sheet was not recalculated after a change."
            )
        return msg("The sheet was not recalculated after a change. Recalculate it, and save it.")

    def _finding(self, index: int) -> Finding:
        column = self._column
        stored = stored_text(column.stored[index])
        exact = column.exact_texts[index]
        fact = msg(
            "“{column}” for {who} is {stored} in the sheet, but the rule gives {exact}.",
            column=excerpt(self._name),
            who=self._cells.who(index),
            stored=excerpt(stored) or msg("blank"),
            exact=excerpt(exact) or msg("blank"),
        )
        return Finding(
            cell=column.unexplained[index],
            kind="differs",
            column=self._name,
            message=msg("{fact} {outcome}", fact=fact, outcome=self._reason(index)),
            row=index + 1,
            name=self._cells.names[index],
            stored=stored,
            exact=exact,
        )

    def findings(self) -> Iterator[Finding]:
        column = self._column
        errors = [index for index in column.unexplained if _is_error(column.stored[index])]
        unlisted = set(errors[_MOST_ERRORS:])
        for index in column.unexplained:
            if unlisted and index == errors[_MOST_ERRORS - 1]:
                yield _with_more_errors(self._finding(index), len(unlisted))
            elif index not in unlisted:
                yield self._finding(index)


def _is_error(stored: object) -> bool:
    return isinstance(stored, ErrorValue)


def _with_more_errors(finding: Finding, count: int) -> Finding:
    more = msgn(
        "{n} more cell of this column has an error.",
        "{n} more cells of this column have an error.",
        count,
    )
    return replace(finding, message=msg("{fact} {outcome}", fact=finding.message, outcome=more))


def _uncalculated(trace: Trace, sheet: Sheet) -> Iterator[Finding]:
    """One finding for all of a sheet's formulas that have no value."""
    cells = [
        (sheet.address(row, name), name)
        for name, column in trace.columns.items()
        for row, index in sheet.indices.items()
        if is_uncalculated(column.stored[index]) and index not in column.overwritten
    ]
    if not cells:
        return
    cell, name = min(cells)
    message = msgn(
        "{n} formula of this sheet has never been calculated, so it has no value to check. Open "
        "the workbook in a spreadsheet, and save it.",
        "{n} formulas of this sheet have never been calculated, so they have no values to check. "
        "Open the workbook in a spreadsheet, and save it.",
        len(cells),
    )
    yield Finding(cell, "differs", name, message)


def difference_findings(trace: Trace, ranks: Collection[str]) -> Iterator[Finding]:
    for name, column in trace.columns.items():
        if column.unexplained:
            yield from _Differences(trace, name, name in ranks).findings()
    for sheet in trace.cells.sheets:
        yield from _uncalculated(trace, sheet)
