"""What a column's cells hold, as the sheet sees them and as the rules will."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from core.adopting.survey import SheetSurvey, Survey
from core.base.names import fold
from core.readers.sheet_formulas.tree import Address, ErrorValue, Stored
from core.values.cells import Cells
from core.values.kinds import Kind
from core.values.model import State
from core.values.number import lenient_numbers

Cell = tuple[Address, str]
"""A cell, and its text."""


@dataclass
class Contents:
    """One column of the roster, on all the sheets."""

    name: str
    numbers: int = 0
    text_numbers: int = 0
    """Numbers that are stored as text. The rules count them."""
    has_zero: bool = False
    truths: int = 0
    empties: int = 0
    nothings: int = 0
    """Cells with a formula's ""."""
    places: int = 0
    texts: dict[str, Address] = field(default_factory=dict)
    """Each text that is no number, and its first cell."""
    spaces: Cell | None = None
    """The first cell with only spaces, which the rules take for empty."""
    moment: Cell | None = None
    """The first time or date. A sheet counts these in days."""
    error: Cell | None = None

    @property
    def kind(self) -> Kind:
        if self.numbers or self.text_numbers or self.moment:
            return Kind.NUMBER
        if self.texts:
            return Kind.TEXT
        return Kind.TRUTH if self.truths else Kind.NUMBER

    @property
    def words(self) -> list[str]:
        return list({fold(text): text.strip() for text in self.texts}.values())

    @property
    def blanks(self) -> int:
        return self.empties + self.nothings + bool(self.spaces)

    @property
    def has_gaps(self) -> bool:
        return bool(self.blanks or self.texts)

    def add(self, cell: Address, held: Stored, state: int, shown: str) -> None:
        """`state` is what the rules make of the cell's text, if they take it for a number."""
        if held is None:
            self.empties += 1
        elif isinstance(held, ErrorValue):
            self.error = self.error or (cell, held.text)
        elif isinstance(held, bool):
            self.truths += 1
        elif isinstance(held, Decimal):
            self.moment = self.moment or (cell, shown)
        elif not held:
            self.nothings += 1
        elif not held.strip():
            self.spaces = self.spaces or (cell, held)
        elif state in (State.NUMBER, State.AMBIGUOUS):
            self.text_numbers += 1
        else:
            self.texts.setdefault(held, cell)


def column_of(sheet: SheetSurvey, name: str) -> int | None:
    return next((column for column, known in sheet.names.items() if known == name), None)


def stored_values(survey: Survey, name: str) -> Iterator[tuple[SheetSurvey, int, list[Stored]]]:
    """For each sheet that has the column: where it is, and what the candidates' cells hold."""
    for sheet in survey.sheets:
        column = column_of(sheet, name)
        if column is not None:
            yield sheet, column, survey.book.stored_column(sheet.name, column, sheet.rows)


def _cells_of(sheet: SheetSurvey, name: str) -> Cells | None:
    return next((cells for cells in sheet.table.columns if fold(cells.header) == fold(name)), None)


def read_contents(survey: Survey, name: str) -> Contents:
    contents = Contents(name)
    for sheet, column, values in stored_values(survey, name):
        states: Sequence[int] = [State.NUMBER] * len(values)
        cells = _cells_of(sheet, name)
        contents.has_zero = contents.has_zero or 0 in values
        if cells:
            read = lenient_numbers(cells)
            states = read.states().to_list()
            finest = None if read.places is None else read.places.max()
            contents.places = max(contents.places, finest if isinstance(finest, int) else 0)
        for index, (held, state) in enumerate(zip(values, states, strict=True)):
            if state == 0 and type(held) is Decimal:  # by far the commonest
                contents.numbers += 1
                continue
            shown = str(cells.values[index]) if cells and type(held) is Decimal else ""
            contents.add(Address(sheet.name, sheet.rows[index], column), held, state, shown)
    return contents
