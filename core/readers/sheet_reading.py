"""Reads one grid below its header, leaving out the rows that are not candidates."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.doubt_kinds import DoubtKind
from core.base.messages import excerpt, msg
from core.base.problems import Place, Problem, ProblemLog
from core.base.sizes import check_columns
from core.readers.grid import Body, make_columns
from core.readers.row_finding import RowFinder
from core.readers.shape.columns import Column
from core.readers.shape.header import HeaderGuess, is_figure
from core.readers.shape.judging import Judge
from core.readers.shape.key_labels import labelled_rows
from core.readers.shape.rows import Cause, Fate, Verdict
from core.readers.shape.signs import Signs
from core.readers.table import Lines, ReadOptions, Unsettled, as_read
from core.rules.model import Rules
from core.values.cells import Cells

if TYPE_CHECKING:
    from core.readers.shape.key_rows import KeyRows

_LAST_LINE = 2**31 - 1
"""A user may name a line that is too large for a column of line numbers."""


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


def _rows_named(named: Lines, lines: pl.Series) -> range:
    first = lines.search_sorted(min(named.first, _LAST_LINE), side="left")
    end = lines.search_sorted(min(named.last, _LAST_LINE), side="right")
    return range(first, end)


class _Corrections:
    """The rows that the user skipped or kept: by their lines at first, and later by their words."""

    def __init__(
        self, options: ReadOptions, place: Place, sheet: str | None, signs: Signs, lines: pl.Series
    ) -> None:
        self._options = options
        self._place = place
        self._lines = lines
        self.finder = RowFinder(signs, lines)
        skip = [named for named in options.skip if named.applies_to(place.file, sheet)]
        self._keep = [named for named in options.keep if named.applies_to(place.file, sheet)]
        self._recognised = self.finder.find([named for named in skip + self._keep if named.text])
        self.skipped = {row for named in skip for row in self._rows(named)}

    def _rows(self, named: Lines) -> Sequence[int]:
        if not named.text:
            return _rows_named(named, self._lines)
        return [self._recognised[named]] if named in self._recognised else []

    def kept(self, judged: Collection[int]) -> set[int]:
        """The rows that the user kept. Of a range of lines, only the `judged` are remembered."""
        rows: set[int] = set()
        for named in self._keep:
            within = self._rows(named)
            if named.text or named.first == named.last:
                rows.update(within)
            else:
                rows.update(row for row in judged if row in within)
        return rows - self.skipped

    def options_to_store(self, kept: Collection[int]) -> ReadOptions:
        texts = self.finder.texts({*self.skipped, *kept})

        def stored(row: int) -> Lines:
            return Lines(self._lines[row], self._lines[row], self._place.sheet, texts[row])

        skip = tuple(map(stored, sorted(self.skipped)))
        keep = tuple(map(stored, sorted(kept)))
        return replace(self._options, skip=skip, keep=keep)


def _label(signs: Signs, keys: "KeyRows | None", row: int) -> str:
    if keys and row in keys.verdicts:
        return keys.label(row)
    return signs.label(row) or ", ".join(signs.filled(row))


def _warn_of_skipped(
    verdicts: dict[int, Verdict],
    label_of: Callable[[int], str],
    lines: pl.Series,
    place: Place,
    log: ProblemLog,
) -> None:
    def about(row: int) -> Problem:
        text = msg(
            "the row “{label}” is skipped, as {reason}.",
            label=excerpt(label_of(row)),
            reason=verdicts[row].reason,
        )
        return Problem(text, replace(place, line=lines[row]))

    rows = [row for row, verdict in verdicts.items() if verdict.fate is Fate.SKIPPED]
    log.warn_each(sorted(rows), about)


def _causes(verdicts: dict[int, Verdict], like_keys: Sequence[int]) -> dict[int, Cause]:
    causes = {row: Cause.LIKE_KEY for row in like_keys if row not in verdicts}
    return causes | {row: verdict.cause for row, verdict in verdicts.items() if verdict.cause}


def _rows_in_doubt(
    causes: Mapping[int, Cause], finder: RowFinder, lines: pl.Series, name_ids: Sequence[str]
) -> list[Unsettled]:
    """The columns of names are noted, so that the question can name a row as it is by then."""
    texts = finder.texts(causes)
    return [
        Unsettled(DoubtKind.ROW, causes[row].value, lines[row], (texts[row], *name_ids))
        for row in sorted(causes)
    ]


def _name_ids(signs: Signs, columns: Sequence[Cells]) -> list[str]:
    """The ids that the columns of names will have. Of two with one header, the first counts."""
    ids = {cells.header: cells.id for cells in reversed(as_read(columns))}
    return [ids[column.cells.header] for column in signs.names if column.cells.header in ids]


def _merged_down(header: HeaderGuess, body: Body, columns: Sequence[Cells]) -> list[Unsettled]:
    """Only cells with a digit are noted, as only a number can be in doubt for being merged."""
    if not body.merged:
        return []
    ids = {cells.header: cells.id for cells in as_read(columns)}
    row_of = {line: row for row, line in enumerate(body.lines)}
    unsettled = []
    for column, lines in body.merged:
        rows = [row_of[line] for line in lines if line in row_of]
        column_id = ids.get(header.names[column][0])
        if not column_id or len(rows) < 2:
            continue
        text = str(body.columns[column][rows[0]])
        if any(map(str.isdigit, text)):
            words = (column_id, str(lines[-1]))
            unsettled.append(Unsettled(DoubtKind.MERGED, "down", lines[0], words))
    return unsettled


def _figure(column: Column, row: int | None) -> str:
    if row is None or not is_figure(column.text(row)):
        return ""
    return column.text(row)


def _with_notes(cells: Cells, signs: Signs, maxima: int | None, weights: int | None) -> Cells:
    """The column with what the rows of maxima and of weights say of it."""
    for column in signs.marks:
        if column.cells.header == cells.header:
            return replace(cells, out_of=_figure(column, maxima), weight=_figure(column, weights))
    return cells


def _judge(header: HeaderGuess, signs: Signs, lines: pl.Series, skipped: set[int]) -> Judge:
    """What the user kept plays no part, so that one answer never changes another row's fate."""
    grid = header.grid
    hidden = set(lines.is_in(grid.hidden_lines).arg_true()) if grid.hidden_lines else set()
    titles = [row for row in grid.head if row.line < header.row.line]
    judge = Judge(signs, lines, header.rows, titles, unseen=hidden | skipped)
    judge.run()
    judge.doubt_hidden(hidden)
    return judge


def _key_rows(signs: Signs, rules: Rules | None) -> "KeyRows | None":
    """Few tables have a row that is named like a key, so its judge loads only for those."""
    labelled = labelled_rows(signs, rules)
    if not labelled:
        return None
    from core.readers.shape.key_rows import KeyRows

    return KeyRows(signs, labelled, rules)


def read_sheet(
    header: HeaderGuess, place: Place, options: ReadOptions, log: ProblemLog, rules: Rules | None
) -> SheetReading:
    grid = header.grid
    check_columns(len(header.row.filled), place.title, header.row.line)
    body = grid.body(header.row, log)
    hidden = grid.hidden_columns(header.row)
    columns_of = partial(make_columns, header.names, number_of=grid.column_number, hidden=hidden)
    columns = columns_of(body)
    check_columns(len(columns), place.title, header.row.line)

    signs = Signs(columns, len(body.lines))
    corrections = _Corrections(options, place, grid.sheet, signs, body.lines)
    keys = _key_rows(signs, rules)
    on_keys = keys.verdicts if keys else {}
    like_keys = keys.like_keys if keys else []
    judge = _judge(header, signs, body.lines, corrections.skipped | on_keys.keys())
    judged = judge.verdicts | on_keys
    kept = corrections.kept({*judged, *like_keys})
    by_user = dict.fromkeys(kept, Verdict(Fate.KEPT, msg("you said so")))
    by_user |= dict.fromkeys(corrections.skipped, Verdict(Fate.SKIPPED, msg("you said so")))
    by_signs = {row: verdict for row, verdict in judged.items() if row not in by_user}
    _warn_of_skipped(by_signs, partial(_label, signs, keys), body.lines, place, log)
    verdicts = by_signs | by_user

    candidates = body
    left_out = {row for row, verdict in verdicts.items() if verdict.is_out}
    if left_out:
        is_candidate = arrays.flags(True, len(body.lines)).scatter(sorted(left_out), False)
        candidates = body.filter(is_candidate).compacted()
        maxima, weights = judge.maxima_and_weights(left_out)
        columns = [_with_notes(cells, signs, maxima, weights) for cells in columns_of(candidates)]
        if keys:
            columns = keys.with_answers(columns, left_out)

    causes = _causes(verdicts, like_keys)
    name_ids = _name_ids(signs, columns) if causes else []
    in_doubt = _rows_in_doubt(causes, corrections.finder, body.lines, name_ids)
    unsettled = (*in_doubt, *_merged_down(header, body, columns))
    stored = corrections.options_to_store(kept)
    return SheetReading(columns, candidates.lines, body, verdicts, stored, unsettled)
