"""Gives a roster's number and date columns their values, and finds the faulty cells."""

import operator
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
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
from core.frames.roster import Roster
from core.frames.text_columns import check_spreadsheet_errors
from core.rules.model import Column, Rules
from core.values.affixes import is_same_unit
from core.values.cells import Cells
from core.values.date import DATE
from core.values.kinds import Kind
from core.values.model import Context, State, Values, ValueType
from core.values.number import NUMBER
from core.values.percentages import are_percentages
from core.values.registry import TEXT, VALUE_TYPES


class CellReader:
    """Settles the type of each column that the rules use, and then reads them."""

    def __init__(self, roster: Roster, rules: Rules, findings: FindingsLog, cache: Cache) -> None:
        self._roster, self._rules, self._findings = roster, rules, findings
        words = tuple(word for word, _ in rules.words)
        self._context = Context(rules.blank_marks, words, rules.decimal_mark, cache=cache)
        self._declared = {name: c for c in rules.columns if (name := roster.find(c.name))}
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
        kinds = {name: found.kind for name, found in self._types.items()}
        return dict.fromkeys(numbers, Kind.NUMBER) | kinds

    def _recognised(self, name: str, among: Sequence[ValueType]) -> ValueType | None:
        parts = [cells for cells in self._roster.sources[name].parts if cells]
        cells = parts[0] if len(parts) == 1 else Cells(name, self._roster.columns[name])
        return next((t for t in among if t.recognise and t.recognise(cells, self._context)), None)

    def guess_kind(self, name: str) -> Kind:
        """What a sort key is, going by its cells."""
        self._types[name] = self._recognised(name, list(VALUE_TYPES.values())) or TEXT
        return self._types[name].kind

    def _type(self, name: str, kind: Kind) -> ValueType:
        usual = DATE if kind is Kind.DATE else NUMBER
        others = [one for one in VALUE_TYPES.values() if one.kind is kind and one is not usual]
        return self._types.get(name) or self._recognised(name, others) or usual

    def read(self, kinds: Mapping[str, Kind], used: Collection[str]) -> Roster:
        """The roster with its exact values. `used` has every column that the rules use."""
        roster = self._roster
        names = [name for name in roster.columns if kinds.get(name) in (Kind.NUMBER, Kind.DATE)]
        texts = {name for name in used if name not in names}
        blank_marks = self._rules.blank_marks
        check_spreadsheet_errors(roster, texts, self._declared, blank_marks, self._findings)
        numbers = [roster.sources[name].parts for name in names if kinds[name] is Kind.NUMBER]
        contexts = [
            replace(
                self._context,
                separator=table.separator,
                number_columns=tuple(filter(None, (parts[at] for parts in numbers))),
            )
            for at, table in enumerate(roster.tables)
        ]
        typed, by_source_row = {}, {}
        for name in names:
            checkpoint()
            typed[name], by_source_row[name] = self._column(name, kinds[name], contexts)
            self._check(name, typed[name])
        check_keys(roster, self._findings, self._context.cache)
        check_agreement(roster, used, by_source_row, self._findings)
        known_texts = frozenset(kinds.keys() - typed.keys())
        return replace(roster, typed=typed, texts=known_texts, used=frozenset(used))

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

    def _column(self, name: str, kind: Kind, contexts: Sequence[Context]) -> tuple[Typed, Ratio]:
        """The column by candidate, and its values by source row."""
        source, spec = self._roster.sources[name], self._declared.get(name) or Column(name)
        value_type, parts = self._type(name, kind), []
        assert value_type.read
        for at, (cells, context) in enumerate(zip(source.parts, contexts, strict=True)):
            if cells is None:
                parts.append(Values(BLANK.stretched(len(self._roster.tables[at]))))
                continue
            as_declared = replace(
                context, date_format=spec.date_format, is_percent_points=spec.is_percent_points
            )
            parts.append(self._with_gaps_added(name, at, value_type.read(cells, as_declared)))
        values = Ratio.concat([part.value for part in parts])
        state = None
        if any(part.state is not None for part in parts):
            state = arrays.take(arrays.join(part.states() for part in parts), source.pick)
            state = state.fill_null(int(State.BLANK))
        value = values if source.pick is None else values.gather(source.pick)
        self._check_scale(name, parts, value)
        marks = tuple(part.decimal_mark for part in parts)
        local = None
        if any(part.local is not None for part in parts):
            local = Ratio.concat([p.value if p.local is None else p.local for p in parts])
            local = local if source.pick is None else local.gather(source.pick)
        has_percent = any(part.percent is not None for part in parts)
        is_percent = has_percent and are_percentages(self._roster.columns[name])
        affixes = self._shared_affixes(name, parts)
        return Typed(value_type, value, state, spec, marks, affixes, local, is_percent), values

    def _shared_affixes(self, name: str, parts: Sequence[Values]) -> tuple[str, str]:
        """Each file may agree with itself, and yet not with the others."""
        worn = [(at, part.affixes) for at, part in enumerate(parts) if any(part.affixes)]
        for at, affixes in worn[1:]:
            if not is_same_unit(affixes, worn[0][1]):
                place = self._roster.source_place(self._roster.offsets[at], name)
                self._findings.faults.append(Problem(NUMBER.faults[State.OTHER_UNIT], place))
        return worn[0][1] if worn else ("", "")

    def _check(self, name: str, typed: Typed) -> None:
        spec, value, roster = typed.spec, typed.value, self._roster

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
