"""Asks about the rows that reading could not settle."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath

from core.base.answers import Accept, SettleRows, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion
from core.base.messages import Message, excerpt, msg, msgn, some_things
from core.readers.shape.key_labels import is_label, is_label_among_remarks
from core.readers.shape.rows import KEY_CAUSES, Cause
from core.readers.shape.signs import has_letters
from core.readers.table import Table, Unsettled
from core.values.cells import Cells

_MOST_ADVISED = 100
"""How many runs of lines the command line is given at once."""


@dataclass(frozen=True)
class _Row:
    """A row in doubt, as it is in its table now."""

    position: int
    id: int
    unsettled: Unsettled

    def texts_in(self, columns: Sequence[Cells]) -> tuple[str, ...]:
        values = (cells.values[self.position] for cells in columns)
        return tuple("" if value is None else str(value) for value in values)

    def labels_in(self, columns: Sequence[Cells]) -> list[str]:
        labels = []
        for cells, text in zip(columns, self.texts_in(columns), strict=True):
            is_a_name = cells.id in self.unsettled.words[1:]
            if is_label_among_remarks(text) or (is_a_name and is_label(text)):
                labels.append(text)
        return labels

    def name_in(self, table: Table) -> str:
        if self.unsettled.cause in KEY_CAUSES and (labels := self.labels_in(table.columns)):
            return labels[0]
        columns = {cells.id: cells for cells in table.columns}
        for column_id in self.unsettled.words[1:]:
            name = columns[column_id].values[self.position] if column_id in columns else None
            if name:
                return str(name)
        return ""


def _open_rows(table: Table, withdrawn: frozenset[int]) -> Iterator[_Row]:
    """The rows that are still in doubt: not removed, withdrawn, or given a name since."""
    by_line = {
        unsettled.line: unsettled
        for unsettled in table.unsettled
        if unsettled.kind is DoubtKind.ROW
    }
    for position in table.lines.is_in(list(by_line)).arg_true():
        row = _Row(position, table.ids[position], by_line[table.lines[position]])
        was_named = row.unsettled.cause == Cause.NAMELESS and has_letters(row.name_in(table))
        if row.id not in withdrawn and not was_named:
            yield row


def _suspicions(tables: Sequence[Table], position: int, rows: list[_Row]) -> Iterator[Suspicion]:
    """One for each cause. Rows named Key go together only if alike, as one may be a pupil."""
    table = tables[position]
    together: dict[tuple[str, ...], list[_Row]] = {}
    for row in rows:
        cause = row.unsettled.cause
        texts = row.texts_in(table.columns) if cause in KEY_CAUSES else ()
        together.setdefault((cause, *texts), []).append(row)
    where = _where(table, tables) if len(tables) > 1 else ""
    for alike in together.values():
        describe = partial(_doubt, table, position, where, alike)
        yield Suspicion(DoubtKind.ROW, [str(row.id) for row in alike], describe)


def row_suspicions(
    tables: Sequence[Table], position: int, withdrawn: frozenset[int]
) -> Iterator[Suspicion]:
    """Those about the table at this position, whatever the rules."""
    rows = _open_rows(tables[position], withdrawn)
    asked = [row for row in rows if row.unsettled.cause != Cause.LIKE_KEY]
    return _suspicions(tables, position, asked)


def key_row_suspicions(
    tables: Sequence[Table], position: int, withdrawn: frozenset[int], questions: Collection[Cells]
) -> Iterator[Suspicion]:
    """Those that arise once the rules mark these columns by a key."""
    others = [cells for cells in tables[position].columns if cells not in questions]
    rows = _open_rows(tables[position], withdrawn)
    like_keys = [row for row in rows if row.unsettled.cause == Cause.LIKE_KEY]
    return _suspicions(tables, position, [row for row in like_keys if row.labels_in(others)])


def _where(table: Table, tables: Sequence[Table]) -> str:
    """The sheet or the file, as `--skip` takes it."""
    is_shared = [each.sheet for each in tables].count(table.sheet) > 1
    return table.sheet if table.sheet and not is_shared else PurePath(table.name).name


def _title(row: _Row, table: Table) -> Message:
    name = row.name_in(table)
    if not name and row.unsettled.cause != Cause.NAMELESS:
        name = row.unsettled.words[0].partition("\t")[0]
    if has_letters(name):
        return msg("“{name}” (line {line})", name=excerpt(name), line=row.unsettled.line)
    return msg("line {line}", line=row.unsettled.line)


def _statement(cause: str, count: int, rows: list[object]) -> Message:
    statements: dict[str, Message] = {
        Cause.HIDDEN: msgn(
            "A row is hidden in the sheet: {rows}.",
            "{n} rows are hidden in the sheet: {rows}.",
            count,
            rows=rows,
        ),
        Cause.NAMELESS: msgn(
            "A row has no name: {rows}.", "{n} rows have no name: {rows}.", count, rows=rows
        ),
        Cause.MAXIMA: msgn(
            "A row may just give the highest possible marks: {rows}.",
            "{n} rows may just give the highest possible marks: {rows}.",
            count,
            rows=rows,
        ),
        Cause.FIGURES: msgn(
            "A row looks like a summary of the others, such as their average: {rows}.",
            "{n} rows look like summaries of the others, such as their average: {rows}.",
            count,
            rows=rows,
        ),
        Cause.SUM: msgn(
            "A row looks like a total, as its marks are the sums of other rows: {rows}.",
            "{n} rows look like totals, as their marks are the sums of other rows: {rows}.",
            count,
            rows=rows,
        ),
        Cause.LABEL: msgn(
            "A row is named like a total or an average, but does not add up: {rows}.",
            "{n} rows are named like totals or averages, but do not add up: {rows}.",
            count,
            rows=rows,
        ),
        Cause.BARE: msgn(
            "A row has nothing but a name: {rows}.",
            "{n} rows have nothing but a name: {rows}.",
            count,
            rows=rows,
        ),
    }
    if cause in KEY_CAUSES:
        return msgn(
            "A row may be the answer key: {rows}.",
            "{n} rows may be answer keys: {rows}.",
            count,
            rows=rows,
        )
    apart = msgn(
        "A row stands apart from the candidates, as a note would: {rows}.",
        "{n} rows stand apart from the candidates, as notes would: {rows}.",
        count,
        rows=rows,
    )
    return statements.get(cause, apart)


def _runs(lines: Sequence[int]) -> list[str]:
    """The lines as runs: 4, 7, 8 and 9 become “4” and “7-9”."""
    runs: list[list[int]] = []
    for line in sorted(lines):
        if runs and runs[-1][1] == line - 1:
            runs[-1][1] = line
        else:
            runs.append([line, line])
    return [str(first) if first == last else f"{first}-{last}" for first, last in runs]


def _advice(lines: Sequence[int], where: str) -> Message:
    runs = [f"{where}:{run}" if where else run for run in _runs(lines)]
    named = ",".join(runs[:_MOST_ADVISED])
    if " " in named:
        named = f'"{named}"'
    if len(runs) > _MOST_ADVISED:
        return msg(
            "For the first of them, answer no with --skip {lines} or yes with --keep {lines}.",
            lines=named,
        )
    return msg("Answer no with --skip {lines} or yes with --keep {lines}.", lines=named)


def _doubt(
    table: Table, position: int, where: str, rows: list[_Row], unanswered: Sequence[int]
) -> Doubt:
    rows = [rows[index] for index in unanswered]
    lines = tuple(row.unsettled.line for row in rows)
    titles = some_things([_title(row, table) for row in rows[:NAMED]], len(rows))
    statement = _statement(rows[0].unsettled.cause, len(rows), titles)
    if where:
        statement = msg("In “{table}”: {text}", table=excerpt(where), text=statement)
    is_key = rows[0].unsettled.cause in KEY_CAUSES
    if len(rows) == 1:
        question = msg("{statement} Is it a candidate?", statement=statement)
        leave = msg("It is the answer key") if is_key else msg("Not a candidate")
        keep = msg("Keep as a candidate")
    else:
        question = msg("{statement} Are they candidates?", statement=statement)
        leave = msg("They are the answer key") if is_key else msg("Not candidates")
        keep = msg("Keep as candidates")
    return Doubt(
        question,
        table.place(lines[0]),
        advice=_advice(lines, where),
        answers=(
            answer(leave, SettleRows(position, lines, are_candidates=False)),
            answer(keep, SettleRows(position, lines, are_candidates=True), Accept()),
        ),
    )
