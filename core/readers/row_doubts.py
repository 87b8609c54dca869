"""Asks about the rows that reading could not settle."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.base.answers import Accept, SettleRows, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, quoted
from core.base.messages import msg, msgn
from core.readers.table import Table, Unsettled


def row_suspicions(table: Table, position: int, withdrawn: frozenset[int]) -> Iterator[Suspicion]:
    """One for each cause. A row that is withdrawn or removed changes no result."""
    by_line = {one.line: one for one in table.unsettled if one.kind is DoubtKind.ROW}
    rows = table.lines.is_in(list(by_line)).arg_true()
    by_cause: dict[str, dict[int, Unsettled]] = {}
    for row_id, line in zip(table.ids.gather(rows), table.lines.gather(rows), strict=True):
        if row_id not in withdrawn:
            by_cause.setdefault(by_line[line].cause, {})[row_id] = by_line[line]
    for by_id in by_cause.values():
        describe = partial(_doubt, table, position, list(by_id.values()))
        yield Suspicion(DoubtKind.ROW, list(map(str, by_id)), describe)


def _doubt(table: Table, position: int, rows: list[Unsettled], open_ones: Sequence[int]) -> Doubt:
    rows = [rows[at] for at in open_ones]
    lines = tuple(row.line for row in rows)
    labels = quoted((row.words[0].partition("\t")[0] for row in rows), len(rows))
    question = msgn(
        "Is {labels} a candidate?", "Are {labels} candidates?", len(rows), labels=labels
    )
    return Doubt(
        question,
        table.place(lines[0]),
        advice=msg("Use --skip {line} or --keep {line}.", line=lines[0]),
        answers=(
            answer(msg("Leave out"), SettleRows(position, lines, are_candidates=False)),
            answer(msg("Rank"), SettleRows(position, lines, are_candidates=True), Accept()),
        ),
    )
