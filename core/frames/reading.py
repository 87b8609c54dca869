"""Gives a roster's number and date columns their values, and finds the faulty cells."""

import operator
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache as cache_calls
from functools import partial

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.base.progress import checkpoint
from core.exact.digits import fraction_text
from core.exact.ratio import BLANK, Ratio
from core.frames.agreement import check_agreement, check_keys
from core.frames.findings import Cause, FindingsLog
from core.frames.frame import Typed
from core.frames.roster import Roster, with_gaps_joined
from core.frames.text_columns import check_spreadsheet_errors
from core.readers.table import Table
from core.rules.model import Column, Rules
from core.values.affixes import is_same_unit
from core.values.cells import Cells
from core.values.date import DATE
from core.values.kinds import Kind
from core.values.model import Context, State, Values, ValueType
from core.values.number import NUMBER
from core.values.percentages import are_percentages
from core.values.registry import TEXT, VALUE_TYPES

Contexts = Mapping[Table, Context]


class CellReader:
    """Settles the type of each column that the rules use, and then reads them."""

    def __init__(self, roster: Roster, rules: Rules, findings: FindingsLog, cache: Cache) -> None:
        self._roster = roster
        self._rules = rules
        self._findings = findings
        words = tuple(word for word, _ in rules.words)
        self._context = Context(rules.blank_marks, words, rules.decimal_mark, cache=cache)
        self._declared = roster.declarations(rules.columns)
        self._blanks = cache_calls(_blanks)
        self._types: dict[str, ValueType] = {}
        for name, column in self._declared.items():
            if column.type:
                self._types[name] = VALUE_TYPES[column.type]
            elif column.date_format:
                self._types[name] = DATE

    def declared_kinds(self) -> dict[str, Kind]:
        numbers = [
            name
            for name, column in self._declared.items()
            if column.min is not None or column.max is not None or column.is_percent_points
        ]
        kinds = {name: value_type.kind for name, value_type in self._types.items()}
        return dict.fromkeys(numbers, Kind.NUMBER) | kinds

    def _recognised(self, name: str, among: Sequence[ValueType]) -> ValueType | None:
        parts = self._roster.cells_of(name)
        cells = parts[0] if len(parts) == 1 else Cells(name, self._roster.columns[name])
        for value_type in among:
            if value_type.recognise and value_type.recognise(cells, self._context):
                return value_type
        return None

    def guess_kind(self, name: str) -> Kind:
        """What a sort key is, going by its cells."""
        self._types[name] = self._recognised(name, list(VALUE_TYPES.values())) or TEXT
        return self._types[name].kind

    def _type(self, name: str, kind: Kind) -> ValueType:
        usual = DATE if kind is Kind.DATE else NUMBER
        others = [
            other for other in VALUE_TYPES.values() if other.kind is kind and other is not usual
        ]
        return self._types.get(name) or self._recognised(name, others) or usual

    def read(self, kinds: Mapping[str, Kind], used: Collection[str]) -> Roster:
        """The roster with its exact values. `used` has every column that the rules use."""
        roster = self._roster
        names = [name for name in roster.columns if kinds.get(name) in (Kind.NUMBER, Kind.DATE)]
        texts = {name for name in used if name not in names}
        blank_marks = self._rules.blank_marks
        check_spreadsheet_errors(roster, texts, self._declared, blank_marks, self._findings)
        contexts = self._contexts([name for name in names if kinds[name] is Kind.NUMBER])
        typed = {}
        by_source_row = {}
        for name in names:
            checkpoint()
            typed[name], by_source_row[name] = self._column(name, kinds[name], contexts)
            self._check(name, typed[name])
        check_keys(roster, self._findings, self._context.cache)
        check_agreement(roster, used, by_source_row, self._findings)
        known_texts = frozenset(kinds.keys() - typed.keys())
        return replace(roster, typed=typed, texts=known_texts, used=frozenset(used))

    def _contexts(self, number_names: Sequence[str]) -> Contexts:
        """One for each table, whose number columns together tell its decimal mark."""
        roster = self._roster
        numbers = {cells for name in number_names for cells in roster.cells_of(name)}
        contexts = {}
        for table in (*roster.tables, *(matched.table for matched in roster.lookups)):
            columns = tuple(cells for cells in table.columns if cells in numbers)
            contexts[table] = replace(
                self._context, separator=table.separator, number_columns=columns
            )
        return contexts

    def _check_scale(self, name: str, parts: Sequence[Values], value: Ratio) -> None:
        has_percent = any(part.percent is not None for part in parts)
        may_have_thousands = any(part.maybe_thousands is not None for part in parts)
        if not (has_percent or may_have_thousands):
            return
        from core.frames import scale_doubts

        column = scale_doubts.ReadColumn(
            self._roster, name, parts, value.only(self._roster.present)
        )
        if has_percent:
            self._findings.suspicions += scale_doubts.mixed_percentages(column)
        if may_have_thousands and not self._rules.decimal_mark:
            self._findings.suspicions += scale_doubts.thousands(column)

    def _with_gaps_added(self, name: str, table: int, part: Values) -> Values:
        if part.gaps is None:
            return part
        from core.frames.gaps import with_gaps_added

        return with_gaps_added(self._roster, self._rules, name, table, part)

    def _read_parts(
        self, name: str, value_type: ValueType, spec: Column, contexts: Contexts
    ) -> list[Values]:
        """The column's values in each table. They are blank in a table that lacks it."""
        assert value_type.read

        def context(table: Table) -> Context:
            return replace(
                contexts[table],
                date_format=spec.date_format,
                is_percent_points=spec.is_percent_points,
            )

        if gained := self._roster.gained.get(name):
            return [_without_gaps(value_type.read(gained.cells, context(gained.table)))]
        parts = []
        for position, cells in enumerate(self._roster.sources[name].parts):
            table = self._roster.tables[position]
            if cells is None:
                parts.append(self._blanks(len(table)))
            else:
                read = value_type.read(cells, context(table))
                parts.append(self._with_gaps_added(name, position, read))
        return parts

    def _with_blanks_joined(self, name: str, parts: list[Values]) -> list[Values]:
        """With one part for each run of tables that lack the column."""
        if name in self._roster.gained:
            return parts
        pairs = zip(parts, self._roster.sources[name].parts, strict=True)
        held = [part if cells else None for part, cells in pairs]
        runs = with_gaps_joined(self._roster.tables, held)
        return [_blanks(run) if isinstance(run, int) else run for run in runs]

    def _column(self, name: str, kind: Kind, contexts: Contexts) -> tuple[Typed, Ratio]:
        """The column by candidate, and its values by source row."""
        pick = self._roster.pick_of(name)
        spec = self._declared.get(name) or Column(name)
        value_type = self._type(name, kind)
        parts = self._read_parts(name, value_type, spec, contexts)
        runs = self._with_blanks_joined(name, parts)
        by_source_row = Ratio.concat([part.value for part in runs])
        value = by_source_row if pick is None else by_source_row.gather(pick)
        self._check_scale(name, parts, value)
        has_percent = any(part.percent is not None for part in parts)
        typed = Typed(
            type=value_type,
            value=value,
            state=_states(runs, pick),
            spec=spec,
            marks=tuple(part.decimal_mark for part in parts),
            affixes=self._shared_affixes(name, parts),
            local=_local_moments(runs, pick),
            is_percent=has_percent and are_percentages(self._roster.columns[name]),
        )
        return typed, by_source_row

    def _shared_affixes(self, name: str, parts: Sequence[Values]) -> tuple[str, str]:
        """The unit around the first file's numbers. A file with another unit is a fault."""
        with_unit = [position for position, part in enumerate(parts) if any(part.affixes)]
        if not with_unit:
            return "", ""
        affixes = parts[with_unit[0]].affixes
        for position in with_unit[1:]:
            if not is_same_unit(parts[position].affixes, affixes):
                place = self._roster.source_place(self._roster.offsets[position], name)
                self._findings.faults.append(Problem(NUMBER.faults[State.OTHER_UNIT], place))
        return affixes

    def _check(self, name: str, typed: Typed) -> None:
        """Mark the cells that are unreadable, out of range, or not whole where they must be."""
        spec = typed.spec
        value = typed.value
        roster = self._roster

        def mark(mask: pl.Series, reason: Message, cause: Cause = "") -> None:
            describe = partial(_about_cell, roster, name, reason)
            self._findings.mark(roster, name, mask, describe, cause)

        if typed.state is not None:
            for state, reason in typed.type.faults.items():
                is_word = state is State.NOT_A_NUMBER and typed.type.kind is Kind.NUMBER
                mark(typed.state == int(state), reason, "word" if is_word else "")
        if typed.type.is_whole and value.unit != 1:
            mark(value.compare(operator.ne, value.floor()), msg("it must be a whole number."))
        how = msg("Correct it, or widen the column's min and max in the rules.")
        if self._rules.is_builtin:
            how = msg(
                "Correct it, or widen the column's min and max: in the Rules tab, or in a copy "
                "of the rules from “cutline rules {name}”.",
                name=self._rules.origin,
            )
        least, most = value.num.extremes  # these clear most columns at once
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


def _blanks(count: int) -> Values:
    return Values(BLANK.stretched(count))


def _without_gaps(read: Values) -> Values:
    """A look-up table has no winner for a time such as +0:30 to be behind."""
    if read.gaps is None:
        return read
    state = read.states().clone().scatter(read.gaps.arg_true(), int(State.NO_WINNER))
    return replace(read, value=read.value.only(~read.gaps), state=state, gaps=None)


def _states(parts: Sequence[Values], pick: pl.Series | None) -> pl.Series | None:
    """Each candidate's `State`, or None if all cells are numbers or blank."""
    if all(part.state is None for part in parts):
        return None
    states = arrays.join(part.states() for part in parts)
    return arrays.take(states, pick).fill_null(int(State.BLANK))


def _local_moments(parts: Sequence[Values], pick: pl.Series | None) -> Ratio | None:
    """Each candidate's moment as its own clock showed it, or None if no cell has a zone."""
    if all(part.local is None for part in parts):
        return None
    local = Ratio.concat([part.value if part.local is None else part.local for part in parts])
    return local if pick is None else local.gather(pick)


def _about_cell(roster: Roster, name: str, reason: Message, index: int) -> Message:
    return msg("“{value}”: {reason}", value=excerpt(roster.cell(index, name)), reason=reason)
