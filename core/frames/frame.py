"""The entrants of one standing, with their cells."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.entrants import EntrantId, EntrantRef
from core.base.frozen import Frozen
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Place, Problem
from core.base.purposes import GUARDED, Purpose
from core.exact.ratio import Ratio
from core.formulas.binding import DeclaredOrder, between
from core.frames.purposes import settled_purpose
from core.rules.model import Column
from core.values.cells import Cells
from core.values.kinds import Kind
from core.values.model import State, Values, ValueType
from core.values.number import lenient_numbers
from core.values.text import joined_texts

if TYPE_CHECKING:
    from core.readers.purposes.guessing import Guess

_SEED_DIGITS = 8
"""The length of a default seed: short enough to read out, and long enough to differ."""
_WITH_COMMA = r"^-?[0-9]+,([0-9]{1,2}|[0-9]{4,}) ?%?$"
"""Three digits after a comma may be thousands."""
_CELLS_TRIED = 200
"""For the decimal mark of a column that the rules do not read. More would seldom show another."""


class Typed(Frozen):
    """A number or date column's exact values."""

    type: ValueType
    value: Ratio
    """Blank where the cell is blank, a word or faulty."""
    state: pl.Series | None = None
    spec: Column = field(default_factory=lambda: Column(""))
    """What the rules declare of the column."""
    marks: tuple[str, ...] = (".",)
    """The decimal mark in each table."""
    affixes: tuple[str, str] = ("", "")
    local: Ratio | None = None
    """For moments with zones: as their own clocks showed them."""
    is_percent: bool = False

    def is_blank(self) -> pl.Series:
        return self.value.is_blank() if self.state is None else self.state == State.BLANK


class Frame(Frozen, kw_only=True):
    """Ids and exact columns. It needs no file; a subclass says where its rows came from."""

    name: str
    """The name of the standing."""
    ids: pl.Series
    columns: Mapping[str, pl.Series]
    """Every column as it is shown: text, or integers that print as typed. Null is empty."""
    typed: Mapping[str, Typed] = field(default_factory=dict)
    texts: frozenset[str] = frozenset()
    """The columns known to be text, even if they hold only digits."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """From another folded name of a column to its own."""
    key: str | None = None
    wanted_label: tuple[str, ...] = ()
    """The rules' `label`, as they spell it."""
    purposes_in_rules: Mapping[str, Purpose] = field(default_factory=dict)
    kept_seed: str = ""
    """What the project last drew with where its rules give no seed."""

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """From a folded name or alias to the column's name."""
        return {**self.aliases, **{fold(name): name for name in self.columns}}

    def find(self, name: str) -> str | None:
        return self.spellings.get(fold(name))

    def declarations(self, columns: Iterable[Column]) -> dict[str, Column]:
        """Those of the rules' `[[column]]` entries that are here, by this frame's names."""
        declared = {}
        for column in columns:
            if name := self.find(column.name):
                declared[name] = column
        return declared

    def declared_order(self, columns: Iterable[Column]) -> DeclaredOrder:
        declared = self.declarations(columns)
        ends = (name for name, column in declared.items() if not column.is_only_worked_from)
        return DeclaredOrder(tuple(declared), frozenset(ends))

    def columns_between(self, first: str, last: str) -> list[str]:
        return between(list(self.columns), first, last)

    def kind(self, name: str) -> Kind:
        return self.typed[name].type.kind if name in self.typed else Kind.TEXT

    def text(self, name: str, rows: pl.Series | None = None) -> pl.Series:
        return arrays.take(self.columns[name], rows).cast(pl.String)

    def cell(self, index: int, name: str) -> str:
        value = self.columns[name][index]
        return "" if value is None else str(value)

    def lenient_numbers(self, name: str) -> Values:
        """A column that the rules do not use, read as numbers as far as it can be."""
        return lenient_numbers(Cells(name, self.columns[name]))

    def unpadded(self, name: str) -> pl.Series | None:
        """The column without the zeros that a workbook only displays; None if it has none."""
        return None

    def maximum(self, name: str) -> Fraction | None:
        """What a column's marks are out of, if that is known."""
        return self.typed[name].spec.max if name in self.typed else None

    @property
    def key_columns(self) -> tuple[str, ...]:
        """The columns that tell the entrants apart, by the rules."""
        return (self.key,) if self.key else ()

    def tickets(self) -> pl.Series:
        """What stands for each entrant in a draw: their key, or else their row."""
        return self.text(self.key) if self.key else (arrays.indices(len(self)) + 1).cast(pl.String)

    @cached_property
    def names_as_tickets(self) -> pl.Series | None:
        """The names, if there is no key and no two of them are the same."""
        if self.key_columns or not self.ticket_columns:
            return None
        names = joined_texts([self.text(name) for name in self.ticket_columns]).fill_null("")
        names = names.str.normalize("NFC").str.replace_all(r"\s+", " ")
        return names if names.n_unique() == len(names) else None

    @cached_property
    def ids_as_tickets(self) -> pl.Series | None:
        """The first column of ids that all differ, if there is no key."""
        if self.key_columns:
            return None
        for name in self.columns_for(Purpose.ID):
            if self.text(name).drop_nulls().n_unique() == len(self):
                return self.text(name)
        return None

    def tickets_or_names(self) -> pl.Series:
        """Like `tickets`, but a row stands for someone only if neither a name nor an id can."""
        if self.names_as_tickets is not None:
            return self.names_as_tickets
        return self.tickets() if self.ids_as_tickets is None else self.ids_as_tickets

    @cached_property
    def default_seed(self) -> str:
        """The seed of a draw that is given none.

        It is the kept seed, or else the start of the SHA-256 of the sorted tickets.
        """
        if self.kept_seed:
            return self.kept_seed
        lines = self.tickets_or_names().fill_null("").sort().str.join("\n").item()
        return hashlib.sha256(lines.encode()).hexdigest()[:_SEED_DIGITS]

    def origin(self, rows: pl.Series) -> tuple["Frame", pl.Series]:
        """Where these entrants are numbered and draw lots. Only a copy names another frame."""
        return self, rows

    def ref(self, index: int) -> EntrantRef:
        return EntrantRef(self.name, self.ids[index])

    @property
    def has_roll_up_ids(self) -> bool:
        """Those are texts, where the roster's candidates have numbers."""
        return self.ids.dtype == pl.String

    def could_have(self, entrant: EntrantId) -> bool:
        """An id may be left from before the standing changed its kind."""
        return isinstance(entrant, str) == self.has_roll_up_ids

    def index_of(self, entrant: EntrantId) -> int | None:
        if not self.could_have(entrant):
            return None
        index: int | None = self.ids.index_of(entrant)
        return index

    def as_cells(self, name: str) -> Cells:
        return Cells(name, self.columns[name])

    @cached_property
    def guesses(self) -> Mapping[str, "Guess"]:
        """Each column's purpose, and the evidence. Ranking needs neither, so they wait for use."""
        from core.readers.purposes.guessing import guess_purposes

        guessed = guess_purposes([self.as_cells(name) for name in self.columns])
        settled = {}
        for name, guess in zip(self.columns, guessed, strict=True):
            purpose = settled_purpose(guess, self.purposes_in_rules.get(name))
            settled[name] = replace(guess, purpose=purpose)
        return settled

    def purpose(self, name: str) -> Purpose:
        return self.guesses[name].purpose

    def can_have(self, name: str, purpose: Purpose) -> bool:
        """Whether the rules let the user give a column this purpose."""
        corrected = replace(self.guesses[name], purpose=purpose, is_corrected=True)
        return settled_purpose(corrected, self.purposes_in_rules.get(name)) is purpose

    def columns_for(self, *purposes: Purpose) -> list[str]:
        return [name for name in self.columns if self.purpose(name) in purposes]

    @cached_property
    def label_columns(self) -> tuple[str, ...]:
        """What an entrant is called by, such as a first name and a surname."""
        return self._label_columns(is_for_draw=False)

    @cached_property
    def ticket_columns(self) -> tuple[str, ...]:
        """What a draw knows an entrant by, if there is no key."""
        return self._label_columns(is_for_draw=True)

    def _label_columns(self, is_for_draw: bool) -> tuple[str, ...]:
        from core.readers.purposes.guessing import guess_label

        if self.wanted_label:
            return tuple(filter(None, map(self.find, self.wanted_label)))
        return guess_label(self.guesses, is_for_draw)

    @cached_property
    def name_columns(self) -> tuple[str, ...]:
        """The label, unless it is only some text that stands in for a name where there are ids."""
        has_ids = bool(self.columns_for(Purpose.ID))
        names = []
        for name in self.label_columns:
            guess = self.guesses[name]
            is_chosen = bool(self.wanted_label) or guess.is_corrected
            if guess.purpose not in GUARDED and (guess.is_own_name or is_chosen or not has_ids):
                names.append(name)
        return tuple(names)

    @cached_property
    def decimal_mark(self) -> str:
        """The one that the marks were typed with."""
        if any("," in typed.marks for typed in self.typed.values()):
            return ","
        unread = [name for name in self.columns_for(Purpose.MARK) if name not in self.typed]
        heads = (self.columns[name].head(_CELLS_TRIED).cast(pl.String) for name in unread)
        return "," if any(head.str.contains(_WITH_COMMA).any() for head in heads) else "."

    def prepare(self) -> None:
        """Work out now what would otherwise wait for its first use."""
        _ = self.guesses, self.label_columns

    def label_cell(self, index: int) -> str:
        return " ".join(filter(None, (self.cell(index, name) for name in self.label_columns)))

    def label(self, index: int) -> Message:
        if text := self.label_cell(index):
            return msg("{text}", text=excerpt(text))
        return msg("No. {row}", row=index + 1)

    def label_with_row(self, index: int) -> Message:
        if self.label_columns:
            return msg("{who} (row {row})", who=self.label(index), row=index + 1)
        return self.label(index)

    def place(self, index: int, name: str) -> Place:
        """Where a cell stands or, if `name` is no column, where the entrant does."""
        return Place(self.name, None, name)

    def rows_to_report(self, name: str, mask: pl.Series) -> Sequence[int]:
        """Of the entrants with a faulty cell in this column, one for each cell to correct."""
        return arrays.true_rows(mask)

    def is_looked_up(self, name: str) -> bool:
        """Whether a column comes from a look-up table, and so is nobody's own."""
        return False

    def problem(self, index: int, name: str, message: Message) -> Problem:
        place = self.place(index, name)
        if place.line is None:
            message = msg("{who}: {what}", who=self.label(index), what=message)
        return Problem(message, place, self.ref(index))
