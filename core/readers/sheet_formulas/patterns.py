"""A formula that is filled down a column. It is parsed once, and its copies are known by sight."""

from collections.abc import Callable
from dataclasses import dataclass

import formualizer

from core.base.messages import msg
from core.readers.sheet_formulas.areas import corners, split_sheet
from core.readers.sheet_formulas.parsing import tokens_of
from core.readers.sheet_formulas.parts import SheetCells, Spill, Written
from core.readers.sheet_formulas.tree import Node, Unreadable

_REMEMBERED = 4
"""How many of a column's last patterns a cell is held against, before it is parsed."""


@dataclass(frozen=True, eq=False)
class Pattern:
    """One formula, in any row."""

    tree: Node
    form: str
    """Its text, with {} for each row number that moves."""
    steps: tuple[int, ...] = ()
    """What to add to a cell's row for each of those numbers."""

    def text_at(self, row: int) -> str:
        return self.form.format(*[row + step for step in self.steps])


def _literally(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _form(written: Written, column: int) -> tuple[str, tuple[int, ...]]:
    pieces = []
    steps = []
    for text, kind in tokens_of(written.text):
        prefix, rest = split_sheet(text)
        ends = corners(rest) if kind == formualizer.TokenSubType.Range else []
        if not ends:
            pieces.append(_literally(text))
            continue
        spelt = []
        for end in ends:
            number = ""
            if end.row and end.row.moves:
                number = "{}"
                steps.append(end.row.number + 1 - written.row)
            elif end.row:
                number = f"${end.row.number + 1}"
            spelt.append(end.letters_at(column - written.column) + number)
        pieces.append(_literally(text.removesuffix(rest) if prefix else "") + ":".join(spelt))
    return "".join(pieces) or _literally(written.text), tuple(steps)


def _of_spill(spill: Spill) -> Pattern:
    cause = msg("it is an array formula, which fills several cells at once")
    return Pattern(Unreadable(cause, spill.text), _literally(spill.text))


class ColumnPatterns:
    """The patterns of one column's cells."""

    def __init__(
        self, cells: SheetCells, column: int, parse: Callable[[Written, int], Node]
    ) -> None:
        """`parse` is given a formula and the row that holds it."""
        self._formulas = cells.formulas.get(column, {})
        self._spills = cells.spills.get(column, {})
        self._column = column
        self._parse = parse
        self._recent: list[Pattern] = []
        self._shared: dict[Written | Spill, Pattern] = {}

    def at(self, row: int) -> Pattern | None:
        formula = self._spills.get(row) or self._formulas.get(row)
        if formula is None:
            return None
        if isinstance(formula, str):
            return self._recognised(formula, row)
        if formula in self._shared:
            return self._shared[formula]
        pattern = _of_spill(formula) if isinstance(formula, Spill) else self._made(formula, row)
        self._shared[formula] = pattern
        return pattern

    def _recognised(self, text: str, row: int) -> Pattern:
        for pattern in self._recent:
            if pattern.text_at(row) == text:
                return pattern
        pattern = self._made(Written(text, row, self._column), row)
        self._recent = [pattern, *self._recent[: _REMEMBERED - 1]]
        return pattern

    def _made(self, written: Written, row: int) -> Pattern:
        return Pattern(self._parse(written, row), *_form(written, self._column))
