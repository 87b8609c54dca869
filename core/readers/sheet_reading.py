"""Reads one grid below its header, leaving out the rows that are not candidates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.doubt_kinds import DoubtKind
from core.base.messages import excerpt, msg
from core.base.problems import Place, Problem, ProblemLog
from core.base.sizes import check_columns
from core.readers.grid import Body, make_columns
from core.readers.shape.header import HeaderGuess, is_figure, wording
from core.readers.shape.rows import Fate, Shape, Verdict, find_shape
from core.readers.shape.signs import Signs
from core.readers.table import Lines, ReadOptions, Unsettled, as_read, fingerprint
from core.values.cells import Cells


@dataclass(frozen=True, eq=False)
class SheetReading:
    """A grid's candidates, and what was decided about all of its rows."""

    columns: list[Cells]
    lines: pl.Series
    body: Body
    """Every row below the header."""
    verdicts: dict[int, Verdict]
    """By row of the body."""
    options: ReadOptions
    """The user's corrections, each with the words that will find its row again."""
    unsettled: tuple[Unsettled, ...]


def _fingerprint(signs: Signs, row: int) -> str:
    return fingerprint(wording(signs.cells(row)))


def _find_rows(named: Lines, signs: Signs, lines: pl.Series) -> list[int]:
    if not named.text:
        return lines.is_between(named.first, named.last).arg_true().to_list()
    word = named.text.partition("\t")[0]
    holders = {row for c in signs.columns for row in (c.cells.text() == word).arg_true()[:10_000]}
    rows = [row for row in holders if _fingerprint(signs, row) == named.text]
    return sorted(rows, key=lambda row: (abs(lines[row] - named.first), row))[:1]


def _corrections(
    named: Sequence[Lines], signs: Signs, lines: pl.Series, place: Place
) -> dict[int, Lines]:
    found = {}
    for one in named:
        for row in _find_rows(one, signs, lines):
            found[row] = Lines(lines[row], lines[row], place.sheet, _fingerprint(signs, row))
    return found


def _warn(shape: Shape, lines: pl.Series, place: Place, by_user: set[int], log: ProblemLog) -> None:
    def about(row: int) -> Problem:
        verdict, label = (
            shape.verdicts[row],
            shape.signs.label(row) or wording(shape.signs.cells(row)),
        )
        text = msg(
            "the row “{label}” is skipped, as {reason}. If it is a candidate, say so in the "
            "preview (--keep).",
            label=excerpt(label),
            reason=verdict.reason,
        )
        return Problem(text, replace(place, line=lines[row]))

    rows = [row for row, verdict in shape.verdicts.items() if verdict.fate is Fate.SKIPPED]
    log.warn_each(sorted(set(rows) - by_user), about)


def _rows_in_doubt(shape: Shape, lines: pl.Series) -> list[Unsettled]:
    rows = sorted(row for row, verdict in shape.verdicts.items() if verdict.fate is Fate.IN_DOUBT)
    return [
        Unsettled(DoubtKind.ROW, "signs", lines[row], (_fingerprint(shape.signs, row),))
        for row in rows
    ]


def _merged_down(header: HeaderGuess, body: Body, columns: Sequence[Cells]) -> list[Unsettled]:
    """Only cells with a digit are noted, as only a number can be in doubt for being merged."""
    if not body.merged:
        return []
    ids = {cells.header: cells.id for cells in as_read(columns)}
    row_of = {line: row for row, line in enumerate(body.lines)}
    found = []
    for at, lines in body.merged:
        rows = [row_of[line] for line in lines if line in row_of]
        column_id = ids.get(header.names[at][0])
        if column_id and len(rows) > 1 and any(map(str.isdigit, str(body.columns[at][rows[0]]))):
            words = (column_id, str(lines[-1]))
            found.append(Unsettled(DoubtKind.MERGED, "down", lines[0], words))
    return found


def _with_notes(cells: Cells, shape: Shape) -> Cells:
    """The column with what the rows of maxima and of weights say of it."""
    column = next((c for c in shape.signs.marks if c.cells.header == cells.header), None)
    texts = [
        "" if row is None or not column else column.text(row)
        for row in (shape.maxima, shape.weights)
    ]
    out_of, weight = (text if is_figure(text) else "" for text in texts)
    return replace(cells, out_of=out_of, weight=weight)


def read_sheet(
    header: HeaderGuess, place: Place, options: ReadOptions, log: ProblemLog
) -> SheetReading:
    grid = header.grid
    check_columns(len(header.row.filled), place.title, header.row.line)
    body = grid.body(header.row, log)
    hidden = grid.hidden_columns(header.row)
    columns_of = partial(make_columns, header.names, number_of=grid.column_number, hidden=hidden)
    check_columns(len(columns := columns_of(body)), place.title, header.row.line)
    signs = Signs(columns, len(body.lines))
    skip, keep = (
        _corrections(
            [one for one in named if one.applies_to(place.file, grid.sheet)],
            signs,
            body.lines,
            place,
        )
        for named in (options.skip, options.keep)
    )
    fixed = dict.fromkeys(keep, Verdict(Fate.KEPT, msg("you said so")))
    fixed |= dict.fromkeys(skip, Verdict(Fate.SKIPPED, msg("you said so")))
    titles = [row for row in grid.head if row.line < header.row.line]
    shape = find_shape(signs, body.lines, header.rows, titles, fixed)
    if grid.hidden_lines:
        for row in body.lines.is_in(grid.hidden_lines).arg_true():
            shape.verdicts.setdefault(row, Verdict(Fate.IN_DOUBT, msg("it is hidden in the sheet")))
    _warn(shape, body.lines, place, {*skip, *keep}, log)
    kept = body
    if out := [row for row, verdict in shape.verdicts.items() if verdict.is_out]:
        kept = body.filter(arrays.flags(True, len(body.lines)).scatter(out, False)).compacted()
        columns = [_with_notes(cells, shape) for cells in columns_of(kept)]
    corrected = replace(options, skip=tuple(skip.values()), keep=tuple(keep.values()))
    unsettled = (*_rows_in_doubt(shape, body.lines), *_merged_down(header, body, columns))
    return SheetReading(columns, kept.lines, body, shape.verdicts, corrected, unsettled)
