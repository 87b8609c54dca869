"""Where each candidate's cells are. An *index* is a candidate's position in the roster."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.adopting.survey import FormulaColumn, SheetSurvey, Survey
from core.base.messages import Message, excerpt, msg
from core.frames.roster import Roster
from core.readers.sheet_formulas.tree import Address, Stored
from core.values.text import joined_texts


@dataclass(frozen=True, eq=False)
class Sheet:
    """A sheet of candidates, tied to the roster."""

    survey: SheetSurvey
    indices: Mapping[int, int]
    """From each of its candidates' rows to their index."""

    @cached_property
    def columns(self) -> Mapping[str, int]:
        return {name: column for column, name in self.survey.names.items()}

    @cached_property
    def formulas(self) -> Mapping[str, FormulaColumn]:
        return {column.name: column for column in self.survey.formula_columns}

    def address(self, row: int, name: str) -> Address:
        return Address(self.survey.name, row, self.columns[name])


def names_of(roster: Roster) -> list[str]:
    """What each candidate is called; '' if nothing."""
    if not roster.label_columns:
        return [""] * len(roster)
    labels = joined_texts([roster.text(name) for name in roster.label_columns])
    return labels.fill_null("").to_list()


class Cells:
    """The workbook's cells, by the roster's columns and indices."""

    def __init__(self, survey: Survey, roster: Roster) -> None:
        self.book = survey.book
        self.roster = roster
        self.sheets = [*_tied_sheets(survey, roster)]
        self._stored: dict[str, list[Stored]] = {}

    def __len__(self) -> int:
        return len(self.roster)

    def having(self, name: str) -> list[Sheet]:
        return [sheet for sheet in self.sheets if name in sheet.columns]

    def stored(self, name: str) -> Sequence[Stored]:
        """A column by index. It is empty for those whose sheet lacks it."""
        if name not in self._stored:
            values: list[Stored] = [None] * len(self)
            for sheet in self.having(name):
                rows = sheet.survey.rows
                held = self.book.stored_column(sheet.survey.name, sheet.columns[name], rows)
                for index, value in zip(sheet.indices.values(), held, strict=True):
                    values[index] = value
            self._stored[name] = values
        return self._stored[name]

    @cached_property
    def names(self) -> Sequence[str]:
        return names_of(self.roster)

    def who(self, index: int) -> Message | str:
        return excerpt(self.names[index]) or msg("No. {row}", row=index + 1)


def _tied_sheets(survey: Survey, roster: Roster) -> Iterator[Sheet]:
    for sheet, start in zip(survey.sheets, roster.offsets, strict=False):
        end = start + len(sheet.rows)
        indices = range(start, end) if roster.owner is None else roster.owner[start:end].to_list()
        yield Sheet(sheet, dict(zip(sheet.rows, indices, strict=True)))
