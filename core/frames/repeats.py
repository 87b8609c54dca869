"""Applies the rules' `repeats`: of one table's rows for one candidate, only the first is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg
from core.base.names import fold
from core.exact.ratio import Ratio
from core.formulas.syntax import constant
from core.readers.table import Table
from core.rules.model import Column, Rules
from core.values.cells import Cells
from core.values.date import DATE
from core.values.model import Context, State, Values, ValueType
from core.values.natural import natural_sort_values
from core.values.registry import TEXT, VALUE_TYPES
from core.values.text import folded, joined_keys, sort_values


@dataclass(frozen=True, eq=False)
class Repeated:
    """What became of one table's rows. Those that cannot be put in order are all kept."""

    kept: pl.Series
    """For each row, the one that is kept for it, which may be itself."""
    unreadable: Mapping[int, Message]
    """Why, for each repeated row whose cell in the column of `repeats` has no value."""


def joined_forms(columns: Sequence[pl.Series]) -> pl.Series:
    """Equal where two rows have the same values in all these columns; null if any is empty."""
    return joined_keys([folded(values.cast(pl.String)) for values in columns])


def _type_of(cells: Cells, declared: Column, context: Context) -> ValueType:
    if declared.type:
        return VALUE_TYPES[declared.type]
    if declared.date_format:
        return DATE
    for value_type in VALUE_TYPES.values():
        if value_type.recognise and value_type.recognise(cells, context):
            return value_type
    return TEXT


def _declared(cells: Cells, rules: Rules) -> Column:
    for column in rules.columns:
        if fold(cells.header) in map(fold, [column.name, *column.aliases]):
            return column
    return Column(cells.header)


def _on_another_scale(values: Values, declared: Column) -> list[int]:
    """The rows that cannot be compared as written: gaps among times, percentages among numbers."""
    rows = [] if values.gaps is None else values.gaps.arg_true().to_list()
    if values.percent is not None and not declared.is_percent_points:
        numbers = (values.states() == int(State.NUMBER)).sum()
        if len(values.percent) < numbers:
            rows += values.percent.to_list()
    return rows


def _order_of(table: Table, cells: Cells, rules: Rules) -> tuple[pl.Series, dict[int, Message]]:
    """What sorts as the cells do, be they dates, numbers or text; and each faulty row's fault."""
    declared = _declared(cells, rules)
    numbers = {word: constant(formula.root) for word, formula in rules.words}
    words = {word: number for word, number in numbers.items() if number is not None}
    context = Context(
        rules.blank_marks,
        tuple(words),
        decimal_mark=rules.decimal_mark,
        date_format=declared.date_format,
        is_percent_points=declared.is_percent_points,
        separator=table.separator,
    )
    value_type = _type_of(cells, declared, context)
    if value_type.read is None:
        if declared.type or rules.alphabet == "ascii":
            return sort_values(cells.text(), rules.alphabet), {}
        return natural_sort_values(cells.text()), {}
    values = value_type.read(cells, context)
    unlike = msg("it is not written as the others are, so it cannot say which row counts.")
    faults = dict.fromkeys(_on_another_scale(values, declared), unlike)
    for state, reason in value_type.faults.items():
        faults |= dict.fromkeys((values.states() == int(state)).arg_true(), reason)
    value = values.value
    for position, number in enumerate(words.values()):
        value = Ratio.constant(number).where(values.states() == State.WORD + position, value)
    return value.sortable(), faults


def _firsts(form: pl.Series, order: pl.Series, is_faulty: pl.Series, descending: bool) -> pl.Series:
    """For each row, the first of those with its form. A blank comes last in either direction."""
    rows = pl.DataFrame({"form": form, "order": order, "is_faulty": is_faulty})
    rows = rows.with_columns(row=arrays.indices(len(form)))
    best = pl.max("order") if descending else pl.min("order")
    rows = rows.with_columns(is_first=pl.col("order").eq_missing(best.over("form")))
    stays = pl.col("is_first") | pl.col("is_faulty") | pl.col("form").is_null()
    first = pl.col("row").filter("is_first").first().over("form")
    return rows.select(pl.when(stays).then("row").otherwise(first)).to_series()


def find_repeated(
    table: Table, forms: Sequence[pl.Series], deciding: Cells | None, rules: Rules
) -> Repeated | None:
    """Rows are repeats if they agree in any of `forms`. None if no row is.

    The column `deciding` says which comes first. Without it, the rows' own order does.
    """
    assert rules.repeats
    is_repeated = arrays.flags(False, len(table))
    for form in forms:
        is_repeated |= form.is_duplicated() & form.is_not_null()
    if not is_repeated.any():
        return None
    rows = arrays.indices(len(table))
    order, faults = _order_of(table, deciding, rules) if deciding else (rows, {})
    is_faulty = rows.is_in(list(faults)) & is_repeated
    kept = rows
    for form in forms:
        form_if_kept = arrays.null_unless(form, kept == rows)
        kept = _firsts(form_if_kept, order, is_faulty, rules.repeats.descending).gather(kept)
    return Repeated(kept, {row: faults[row] for row in is_faulty.arg_true()})
