"""Asks about the header and the sheets, where reading could not settle them."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.base.answers import Accept, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import excerpt, msg
from core.readers.table import Table, Unsettled


def layout_suspicions(tables: Sequence[Table], position: int) -> Iterator[Suspicion]:
    table = tables[position]
    for one in table.unsettled:
        if one.kind is DoubtKind.SHEET:
            subject = f"{position} {one.cause} {one.words[0]}"
            yield Suspicion(one.kind, [subject], partial(_hidden_sheet, table, one))


def _hidden_sheet(table: Table, one: Unsettled, open_ones: Sequence[int]) -> Doubt:
    question = msg(
        "Only the hidden sheet “{sheet}” has the needed columns. Is it the right one?",
        sheet=excerpt(one.words[0]),
    )
    return Doubt(
        question,
        table.place(),
        advice=msg("Name the sheet with --sheet."),
        answers=(answer(msg("Use it"), Accept()),),
    )
