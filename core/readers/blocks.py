"""Lists that stand side by side on one sheet, each with the same header and its own names."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product

from core.base.names import column_letter, fold
from core.base.problems import ProblemLog
from core.readers.grid import Body, Row
from core.readers.purposes.headers import says_id, says_name
from core.readers.shape.header import HeaderGuess, is_figure
from core.readers.shape.labels import Label, read_label


class _SharedBody:
    """The sheet is read once for all its blocks, and its flaws are reported once."""

    def __init__(self, whole: HeaderGuess) -> None:
        self._whole = whole
        self._body: Body | None = None

    def read(self, flaws: ProblemLog) -> Body:
        if self._body is None:
            self._body = self._whole.grid.body(self._whole.row, flaws)
        return self._body


def _cut(row: Row, columns: range) -> Row:
    spans = {
        column - columns.start: width for column, width in row.spans.items() if column in columns
    }
    return Row(row.line, [row.cell(column) for column in columns], row.last_line, spans)


class Block:
    """The `Grid` of one such list. It passes for a sheet that is named by its heading."""

    formula_rows = None

    def __init__(self, whole: HeaderGuess, columns: range, name: str, body: _SharedBody) -> None:
        grid = whole.grid
        self.sheet: str | None = name
        self.separator = grid.separator
        self.is_hidden = grid.is_hidden
        self.hidden_lines = grid.hidden_lines
        rows = (_cut(row, columns) for row in grid.head)
        self.head = [row for row in rows if row.filled]
        self._grid = grid
        self._columns = columns
        self._body = body

    def column_number(self, column: int) -> int:
        return self._grid.column_number(self._columns[column])

    def hidden_columns(self, header: Row) -> set[int]:
        hidden = self._grid.hidden_columns(header)
        return {column - self._columns.start for column in hidden if column in self._columns}

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        whole = self._body.read(flaws)
        start = self._columns.start
        stop = self._columns.stop
        merged = [
            (column - start, lines) for column, lines in whole.merged if column in self._columns
        ]
        body = Body(whole.columns[start:stop], whole.lines, whole.natives[start:stop], merged)
        return body.without_empty_rows()


def _repeating_ranges(rows: Sequence[Row], first: int, width: int) -> list[range]:
    """The columns of each copy, if from `first` on these rows are one header several times over."""
    names = [tuple(fold(row.cell(column)) for row in rows) for column in range(width)]
    named = [column for column in range(first, width) if any(names[column])]
    sequence = [names[column] for column in named]
    for size in range(2, len(named) // 2 + 1):
        if len(named) % size == 0 and sequence == sequence[:size] * (len(named) // size):
            starts = [first, *named[size::size]]
            return [range(start, stop) for start, stop in pairwise([*starts, width])]
    return []


def _names_in(whole: HeaderGuess, rows: Sequence[Row], columns: range) -> list[str]:
    """The cells of the block's column that says best who each row is."""
    best_merit = (False, False, 0)
    names: list[str] = []
    for column in columns:
        header = next((row.cell(column) for row in reversed(rows) if row.cell(column)), "")
        distinct = dict.fromkeys(fold(row.cell(column)) for row in whole.below)
        cells = [cell for cell in distinct if cell not in ("", fold(header))]
        is_text = 2 * sum(map(is_figure, cells)) < len(cells)
        merit = (says_name(header), is_text, len(cells))
        if (is_text or says_id(header)) and merit > best_merit:
            best_merit = merit
            names = cells
    return [name for name in names if read_label(name) is not Label.PLAIN]


def _without_footers(lists: list[list[str]]) -> list[list[str]]:
    """A few names that end every list alike are labels, in whatever language."""
    shortest = min(map(len, lists), default=0)
    count = 0
    while count < shortest and len({names[-1 - count] for names in lists}) == 1:
        count += 1
    if shortest - count < max(2, count):
        return lists
    return [names[: len(names) - count] for names in lists]


def _have_their_own_names(whole: HeaderGuess, rows: Sequence[Row], ranges: list[range]) -> bool:
    """Whether most of each block's names are in no other. Two rounds would list the same people."""
    lists = [_names_in(whole, rows, columns) for columns in ranges]
    lists = _without_footers([names for names in lists if names])
    counts = Counter(name for names in lists for name in names)
    for names in lists:
        shared = sum(counts[name] > 1 for name in names)
        if 2 * shared >= len(names):
            return False
    return bool(lists)


def _headings(whole: HeaderGuess, first_line: int, ranges: list[range]) -> list[str]:
    """What stands over each block, in the nearest row that tells them apart. Else its letters."""
    above = [row for row in whole.grid.head if row.line < first_line]
    widths = [range(ranges[0].stop), *ranges[1:]]  # the first may stand over the rows' numbers
    for row in reversed(above):
        headings = [" ".join(" ".join(_cut(row, columns).filled).split()) for columns in widths]
        if all(headings) and len(set(map(fold, headings))) == len(headings):
            return headings
    letters = []
    for columns in ranges:
        named = [column for column in columns if whole.names[column][0]]
        first = column_letter(whole.grid.column_number(named[0]))
        last = column_letter(whole.grid.column_number(named[-1]))
        letters.append(f"{first}-{last}")
    return letters


def _numbers_the_rows(whole: HeaderGuess, column: int) -> bool:
    cells = [row.cell(column).rstrip(".") for row in whole.below]
    numbers = list(filter(is_figure, cells))
    return bool(numbers) and numbers == [str(number + 1) for number in range(len(numbers))]


def _own_rows(whole: HeaderGuess) -> tuple[Sequence[Row], list[range]]:
    """The header's rows that each block repeats, and the columns of each block."""
    firsts = [0]
    if _numbers_the_rows(whole, whole.first_column):  # such a column may belong to no block
        firsts.append(whole.first_column + 1)
    for first, start in product(firsts, range(len(whole.rows))):
        rows = whole.rows[start:]
        if ranges := _repeating_ranges(rows, first, len(whole.names)):
            return rows, ranges
    return (), []


def find_blocks(whole: HeaderGuess, is_known: bool = False) -> list[HeaderGuess]:
    """The header of each block, or none. `is_known` is for a sheet that was read so before."""
    rows, ranges = _own_rows(whole)
    if not ranges or not (is_known or _have_their_own_names(whole, rows, ranges)):
        return []
    body = _SharedBody(whole)
    headings = _headings(whole, rows[0].line, ranges)
    blocks = []
    for number, (columns, heading) in enumerate(zip(ranges, headings, strict=True), 1):
        grid = Block(whole, columns, heading, body)
        own_rows = tuple(_cut(row, columns) for row in rows)
        blocks.append(HeaderGuess(grid, own_rows, whole.needs, number, whole))
    if blocks[0].matched < whole.matched and not is_known:  # the rules use a joined name
        return []
    return blocks


def tell_blocks_apart(headers: Sequence[HeaderGuess]) -> None:
    """A heading that several sheets have, such as Girls, gains its sheet's name."""
    counts = Counter(fold(header.grid.sheet or "") for header in headers)
    for header in headers:
        if header.block and counts[fold(header.grid.sheet or "")] > 1:
            header.grid.sheet = f"{header.sheet} {header.grid.sheet}"
