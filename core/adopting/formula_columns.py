"""Finds the formula that most of a column's candidates hold."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from core.adopting.survey import FormulaColumn
from core.base.messages import msg
from core.base.progress import checkpoint
from core.readers.sheet_formulas.moving import OWN_ROW, Moving, placed, with_leaves
from core.readers.sheet_formulas.patterns import ColumnPatterns, Pattern
from core.readers.sheet_formulas.tree import Address, Node, Reference, Unreadable, references, walk
from core.readers.sheet_formulas.workbook import Workbook

_SEVERAL_ROWS = range(0)
"""In a likeness, this stands for the rows of any range that has more than one."""
_RIVALS = 3
"""How many of the commonest formulas are held against all the other cells."""

Holders = dict[Pattern, list[int]]
"""The rows that hold each pattern, from the top."""


def _likeness(tree: Node, row: int | None = None) -> Node:
    """What is equal in the cells that hold the same formula. `row` is that of a placed tree."""

    def blurred(leaf: Node) -> Node:
        if isinstance(leaf, Unreadable):
            return replace(leaf, text=re.sub(r"\d+", "", leaf.text))
        if not isinstance(leaf, Reference):
            return leaf
        rows = leaf.rows
        if isinstance(leaf, Moving):
            rows = None if leaf.top == leaf.bottom else _SEVERAL_ROWS
        elif rows and len(rows) > 1:
            rows = _SEVERAL_ROWS
        elif rows and rows.start == row:
            rows = None
        return Reference(leaf.sheet, leaf.left, leaf.right, rows)

    return with_leaves(tree, blurred)


def _follows_another_row(tree: Node) -> bool:
    """Such as the row above. Each copy of that formula is then a different one."""
    moving = (node for node in walk(tree) if isinstance(node, Moving))
    return any(node.top == node.bottom != OWN_ROW for node in moving)


def _by_likeness(holders: Holders) -> dict[Node, Holders]:
    alike: dict[Node, Holders] = defaultdict(lambda: defaultdict(list))
    for pattern, rows in holders.items():
        if len(rows) > 1 and not _follows_another_row(pattern.tree):
            alike[_likeness(pattern.tree)][pattern] += rows
            continue
        for row in rows:
            alike[_likeness(placed(pattern.tree, row), row)][pattern].append(row)
    return alike


def _count(holders: Holders) -> int:
    return sum(map(len, holders.values()))


def _without_rows(tree: Node) -> Node:
    return with_leaves(
        tree, lambda leaf: replace(leaf, rows=None) if isinstance(leaf, Reference) else leaf
    )


def _also_holding(likeness: Node, other: Node, holders: Holders) -> Iterator[tuple[Pattern, int]]:
    """Where a fixed row is the cell's own, as in F5/$F$5, one formula has two likenesses."""
    if _without_rows(likeness) != _without_rows(other):
        return
    pairs = zip(references(likeness), references(other), strict=True)
    differing = [{one.rows, two.rows} for one, two in pairs if one.rows != two.rows]
    for pattern, rows in holders.items():
        for row in rows:
            if all(pair == {None, range(row, row + 1)} for pair in differing):
                yield pattern, row


def _commonest(holders: Holders) -> tuple[Node, Holders]:
    alike = _by_likeness(holders)
    rivals = []
    for likeness in sorted(alike, key=lambda tree: -_count(alike[tree]))[:_RIVALS]:
        checkpoint()
        same: Holders = defaultdict(list)
        for other, others in alike.items():
            for pattern, row in _also_holding(likeness, other, others):
                same[pattern].append(row)
        rivals.append((likeness, same))
    return max(rivals, key=lambda rival: _count(rival[1]))


def _is_running(spans: Sequence[tuple[int, range]]) -> bool:
    """Whether the range runs from one top down to each cell's row, or to the row above it."""
    growing = [rows for row, rows in spans if row - 1 <= rows[-1] <= row]
    return len(growing) > 1 and 2 * len(growing) > len(spans) and growing[0][0] == growing[-1][0]


def _fixed_but_short(spans: Sequence[tuple[int, range]]) -> range | None:
    """The range that most cells share, if the others only run on to candidates who came later."""
    [(usual, count)] = Counter(rows for _, rows in spans).most_common(1)
    last = spans[-1][0]
    run_on = all(
        rows.start == usual.start and usual.stop <= rows.stop <= last + 1 for _, rows in spans
    )
    return usual if run_on and len(usual) > 1 and 2 * count > len(spans) else None


def _column_range(like: Reference, spans: Sequence[tuple[int, range]]) -> Node:
    """`spans` has a range's rows as the cells have it, each with that cell's row."""
    slides = len({rows for _, rows in spans}) > 1
    if slides and _is_running(spans):
        cause = msg("its range ends at each candidate's own row, so the order of the rows counts")
        return Unreadable(cause)
    if slides and (usual := _fixed_but_short(spans)):
        return replace(like, rows=usual, slides=False)
    first = next((rows for _, rows in spans if len(rows) > 1), spans[0][1])
    return replace(like, rows=first, slides=slides)


def _column_tree(likeness: Node, same: Holders) -> Node:
    """The likeness, with the rows of its ranges."""
    by_pattern = {pattern: references(pattern.tree) for pattern in same}
    cells = sorted(
        ((row, pattern) for pattern, rows in same.items() for row in rows), key=lambda cell: cell[0]
    )
    numbers = iter(range(len(references(likeness))))

    def rows_of(reference: Reference, row: int) -> range:
        return (reference.at(row) if isinstance(reference, Moving) else reference).rows or range(0)

    def with_rows(leaf: Node) -> Node:
        if not isinstance(leaf, Reference):
            return leaf
        number = next(numbers)
        if leaf.rows != _SEVERAL_ROWS:
            return leaf
        spans = [(row, rows_of(by_pattern[pattern][number], row)) for row, pattern in cells]
        return _column_range(leaf, spans)

    return with_leaves(likeness, with_rows)


def _is_chain(holders: Holders) -> bool:
    """Whether most cells read another row, such as the one above."""
    commonest = max(holders, key=lambda pattern: len(holders[pattern]))
    return 2 * len(holders[commonest]) > _count(holders) and _follows_another_row(commonest.tree)


def _none_in_common(holders: Holders) -> Unreadable:
    if _is_chain(holders):
        cause = msg(
            "each of its cells reads a different row that is not its own, as in a running total, "
            "or where a $ is missing"
        )
        return Unreadable(cause)
    return Unreadable(msg("no one formula is in more than half of its cells"))


def _formula_column(
    name: str, top: Address, patterns: ColumnPatterns, rows: Sequence[int]
) -> FormulaColumn | None:
    holders: Holders = defaultdict(list)
    typed = []
    for row in rows:
        if pattern := patterns.at(row):
            holders[pattern].append(row)
        else:
            typed.append(row)
    if 2 * len(typed) >= len(rows):
        return None
    likeness, same = _commonest(holders)
    if 2 * _count(same) > len(rows):
        tree = _column_tree(likeness, same)
    else:
        tree, same = _none_in_common(holders), holders
        if _is_chain(holders) and rows[0] in typed:  # a chain has to start somewhere
            typed, rows = typed[1:], rows[1:]
    holding = set(chain.from_iterable(same.values()))
    others = sorted(set(rows).difference(holding, typed))
    return FormulaColumn(name, top.column, tree, top._replace(row=min(holding)), typed, others)


def _numbers_the_rows(book: Workbook, sheet: str, column: int, rows: Sequence[int]) -> bool:
    """Whether it counts 1, 2, 3 from its own cells above, as =A4+1 does. That is no rule."""
    tree = book.formula(Address(sheet, rows[-1], column))
    if tree is None:
        return False
    own_row = range(rows[-1], rows[-1] + 1)
    if {cells.left for cells in references(tree) if cells.rows != own_row} != {column}:
        return False
    return book.stored_column(sheet, column, rows) == list(range(1, len(rows) + 1))


def formula_columns(
    book: Workbook, sheet: str, rows: Sequence[int], names: Mapping[int, str]
) -> list[FormulaColumn]:
    """Those among the named columns, for the candidates in these rows."""
    found = []
    for column, name in sorted(names.items()):
        checkpoint()
        patterns = book.patterns(sheet, column)
        found.append(_formula_column(name, Address(sheet, 0, column), patterns, rows))
    return [
        each for each in found if each and not _numbers_the_rows(book, sheet, each.column, rows)
    ]
