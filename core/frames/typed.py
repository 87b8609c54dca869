"""Gives the number and date columns their values, and finds the faulty cells."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.base.progress import checkpoint
from core.exact.digits import fraction_text
from core.exact.ratio import BLANK, Ratio
from core.frames.roster import Findings, Roster
from core.rules.model import Column, Rules
from core.values.cells import Cells
from core.values.date import read_dates
from core.values.number import Numbers, Spellings, State


@dataclass(frozen=True, eq=False)
class Typed:
    spec: Column
    """The column's declaration, with its type settled."""
    value: Ratio
    """By candidate; blank where the cell is blank, a word or faulty. Dates are in seconds."""
    state: pl.Series | None
    source_value: Ratio
    """By source row."""
    marks: tuple[str, ...]
    """The decimal mark in each table."""

    def is_blank(self) -> pl.Series:
        return self.value.is_blank() if self.state is None else self.state == State.BLANK


class CellReader:
    def __init__(self, roster: Roster, rules: Rules, findings: Findings, cache: Cache) -> None:
        self._roster, self._rules, self._findings, self._cache = roster, rules, findings, cache

    def spellings(self, cells: Cells) -> Spellings:
        marks, words = self._rules.blank_marks, tuple(word for word, _ in self._rules.words)
        return self._cache.get(
            ("spell", marks, words), [cells], lambda: Spellings(cells, marks, words)
        )

    def read(self, specs: Sequence[Column]) -> dict[str, Typed]:
        numbers = [self._roster.columns[spec.name] for spec in specs if spec.type != "date"]
        file_marks: list[set[str]] = [set() for _ in self._roster.tables]
        for column in numbers:
            checkpoint()
            for marks, cells in zip(file_marks, column.parts, strict=True):
                marks |= self.spellings(cells).evidence if cells else set()
        return {spec.name: self._column(spec, file_marks) for spec in specs}

    def _mark(self, name: str, at: int, cells: Cells, in_file: set[str]) -> str | None:
        """The decimal mark of one table's column, or None if nothing settles it."""
        spellings = self.spellings(cells)
        if self._rules.decimal_mark:
            return self._rules.decimal_mark
        if len(spellings.evidence) == 2:
            return spellings.commoner_mark()
        if len(known := spellings.evidence or in_file) == 1:
            return next(iter(known))
        # A file split by semicolons is how decimal commas are saved, so there 1.234 is as
        # doubtful as 1,234. A file split by commas is how decimal points are saved.
        table = self._roster.tables[at]
        has_points = spellings.has_ambiguous(".")
        if spellings.has_ambiguous(",") or (has_points and table.separator == ";"):
            return None
        if has_points and table.separator in ("\t", "|"):
            text = msg("numbers such as 1.234 are read as decimals. If wrong, set decimal_mark.")
            place = self._roster.source_place(self._roster.offsets[at], name)
            self._findings.warnings.append(Problem(text, place))
        return "."

    def _part(self, spec: Column, cells: Cells, mark: str | None) -> Numbers:
        if spec.type == "date":
            args = (spec.date_format, self._rules.blank_marks)
            dates = self._cache.get(
                ("date", args), [cells], lambda: read_dates(cells.text(), *args)
            )
            return Numbers(Ratio.integers(dates.value), dates.state)
        spellings = self.spellings(cells)
        return self._cache.get(("read", mark), [spellings], lambda: spellings.read(mark))

    def _check_percentages(self, name: str, parts: Sequence[Numbers], source: Ratio) -> None:
        marked = [(at, p.percent) for at, p in enumerate(parts) if p.percent is not None]
        if marked and sum(len(rows) for _, rows in marked) < (~source.is_blank()).sum():
            at, rows = marked[0]
            cells = self._roster.columns[name].parts[at]
            assert cells
            text = msg(
                "“{value}” is read as a fraction of 1, but other cells have no % sign. "
                "Check that this is meant.",
                value=excerpt(cells.values[rows[0]]),
            )
            place = self._roster.source_place(self._roster.offsets[at] + rows[0], name)
            self._findings.warnings.append(Problem(text, place))

    def _column(self, spec: Column, file_marks: list[set[str]]) -> Typed:
        checkpoint()
        column = self._roster.columns[spec.name]
        parts, marks = [], []
        for at, cells in enumerate(column.parts):
            is_number = cells and spec.type != "date"
            mark = self._mark(spec.name, at, cells, file_marks[at]) if is_number and cells else "."
            count = len(self._roster.tables[at])
            parts.append(
                self._part(spec, cells, mark) if cells else Numbers(BLANK.stretched(count))
            )
            marks.append(mark or ".")
        source = Ratio.concat([part.value for part in parts])
        self._check_percentages(spec.name, parts, source)
        state = None
        if any(part.state is not None for part in parts):
            state = arrays.take(arrays.join(part.states() for part in parts), column.pick)
            state = state.fill_null(int(State.BLANK))
        value = source if column.pick is None else source.gather(column.pick)
        typed = Typed(spec, value, state, source, tuple(marks))
        self._check(typed)
        return typed

    def _check(self, typed: Typed) -> None:
        spec, value, roster = typed.spec, typed.value, self._roster

        def mark(mask: pl.Series, reason: Message) -> None:
            describe = partial(_about_cell, roster, spec.name, reason)
            self._findings.mark(roster, spec.name, mask, describe)

        if typed.state is not None:
            for state, reason in (_DATE_FAULTS if spec.type == "date" else _NUMBER_FAULTS).items():
                mark(typed.state == int(state), reason)
        if spec.type == "integer" and value.unit != 1:
            mark(value.compare(operator.ne, value.floor()), msg("it must be a whole number."))
        how = msg("Correct it, or widen the column's min and max in the rules.")
        if self._rules.is_builtin:
            how = msg(
                "Correct it, or widen the column's min and max: in the Rules tab, or in a copy "
                "of the rules from “cutline rules {name}”.",
                name=self._rules.origin,
            )
        least, most = value.num.extremes
        if spec.min is not None and least < spec.min * (value.unit or 1):
            low = msg(
                "it is below the minimum, {limit}. {how}", limit=fraction_text(spec.min), how=how
            )
            mark(value.compare(operator.lt, Ratio.constant(spec.min)), low)
        if spec.max is not None and most > spec.max * (value.unit or 1):
            high = msg(
                "it is above the maximum, {limit}. {how}", limit=fraction_text(spec.max), how=how
            )
            mark(value.compare(operator.gt, Ratio.constant(spec.max)), high)


def _about_cell(roster: Roster, name: str, reason: Message, index: int) -> Message:
    return msg("“{value}”: {reason}", value=excerpt(roster.cell(index, name)), reason=reason)


_NUMBER_FAULTS = {
    State.NOT_A_NUMBER: msg(
        "this is not a number. Correct it or, in the rules, make it a mark for a blank or a word "
        "for a number, or give the column the type text."
    ),
    State.TOO_LONG: msg("a number may have at most {limit} digits.", limit=limits.DIGITS),
    State.AMBIGUOUS: msg(
        'the mark could start decimals or split thousands. Set decimal_mark to "." or "," in '
        "the rules."
    ),
    State.OTHER_MARK: msg(
        "its decimal mark is not the column's. Retype it, or check decimal_mark in the rules."
    ),
}
_DATE_FAULTS = {
    State.NOT_A_NUMBER: msg(
        "this is not a date. Write it as 2009-07-01, or set the column's date_format, such as "
        "%d/%m/%Y."
    ),
    State.AMBIGUOUS: msg(
        "the column does not show which part is the day. Set its date_format, such as %d/%m/%Y."
    ),
    State.OTHER_MARK: msg(
        "its day and month are in another order than the column's. Retype it, or set date_format."
    ),
}
