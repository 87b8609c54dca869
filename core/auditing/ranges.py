"""Reports the ranges that slide, or that leave candidates or a part of a table out."""

from collections.abc import Iterator, Sequence

from core.adopting.model import WidenedRange
from core.auditing.cells import Cells
from core.auditing.model import Finding
from core.base.messages import Message, excerpt, msg


def _message(widened: WidenedRange, name: str) -> Message:
    words = {
        "column": excerpt(name),
        "written": excerpt(widened.written),
        "taken": excerpt(widened.taken),
    }
    if widened.slides and widened.is_table:
        return msg(
            "“{column}” looks values up in {written}, but that range slides down from row to row, "
            "and off the table. The rule takes the whole table, {taken}. Fix the range with $ "
            "signs, and fill the formula down again.",
            **words,
        )
    if widened.slides:
        return msg(
            "“{column}” runs over {written}, but that range slides down from row to row, so each "
            "row leaves out those above it. The rule takes everyone, {taken}. Fix the range with "
            "$ signs, and fill the formula down again.",
            **words,
        )
    if widened.is_table:
        return msg(
            "“{column}” looks values up in {written}, which is only a part of the table. The rule "
            "takes the whole table, {taken}. Widen the range in every row.",
            **words,
        )
    return msg(
        "“{column}” runs over {written}, which leaves some candidates out. The rule takes "
        "everyone, {taken}. Widen the range in every row.",
        **words,
    )


def range_findings(cells: Cells, ranges: Sequence[WidenedRange]) -> Iterator[Finding]:
    names = {sheet.survey.name: sheet.survey.names for sheet in cells.sheets}
    for widened in ranges:
        name = names[widened.cell.sheet][widened.cell.column]
        yield Finding(widened.cell, "range", name, _message(widened, name))
