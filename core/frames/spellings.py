"""Applies the rules' `same`, which lists the spellings of one key or name."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from core.base.names import fold
from core.formulas import syntax as fx
from core.formulas.function import leniency_calls
from core.frames.frame import Frame
from core.rules.model import Formula, Rules, StandingRules
from core.values.text import folded, positions

Same = Mapping[str, str]
"""From a folded spelling to the one that is shown."""


def shown_spellings(lists: Sequence[Sequence[str]]) -> Same:
    """Lists that share a spelling are one, and the first spelling of the first is shown."""
    shown: dict[str, str] = {}
    for spellings in lists:
        forms = [fold(spelling) for spelling in spellings]
        joined = {shown[form] for form in forms if form in shown}
        first = spellings[0]
        if joined:
            earlier = [form for form, spelling in shown.items() if spelling in joined]
            first = shown[earlier[0]]
            forms += earlier
        shown.update(dict.fromkeys(forms, first))
    return shown


def _respelt_items(cell: str, same: Same) -> str:
    items = [item.strip() for item in cell.split(";")]
    if not any(fold(item) in same for item in items):
        return cell
    return "; ".join(same.get(fold(item), item) for item in items)


def respelt(values: pl.Series, same: Same, *, has_lists: bool = False) -> pl.Series:
    """The column with the shown spellings. With `has_lists`, a cell may hold several names."""
    if not same:
        return values
    text = values.cast(pl.String)
    typed = text.unique().drop_nulls()
    shown = folded(typed).replace_strict(same, default=typed, return_dtype=pl.String)
    if has_lists:
        lists = shown.filter(shown.str.contains(";", literal=True))
        shown = shown.replace({cell: _respelt_items(cell, same) for cell in lists})
    return values if shown.equals(typed) else shown.gather(positions(text, typed))


def _columns_of(frame: Frame, formulas: Sequence[Formula]) -> Iterator[str | None]:
    for formula in formulas:
        if not isinstance(formula.root, fx.Range):
            yield frame.find(formula.source)
            continue
        first = frame.find(formula.root.first)
        last = frame.find(formula.root.last)
        if first and last:
            yield from Frame.columns_between(frame, first, last)


def _dividing_columns(frame: Frame, standing: StandingRules) -> Iterator[str | None]:
    yield from (frame.find(name) for name, _ in standing.columns())
    if derivation := standing.derivation:
        yield from _columns_of(frame, [*derivation.per, *derivation.sides, *derivation.keep])
    if standing.reader:
        yield frame.find(standing.reader.source)
    yield from _columns_of(frame, standing.way.categories())
    for score in standing.scores:
        yield from _columns_of(frame, score.within or ())


def columns_of_names(frame: Frame, rules: Rules) -> set[str]:
    """The columns that say who an entrant is, or with whom they belong."""
    names = {frame.key, *frame.label_columns, *map(frame.find, rules.unique)}
    for standing in rules.standings:
        names.update(_dividing_columns(frame, standing))
    for formula in rules.formulas():
        for call in leniency_calls(formula.root):
            names.update(
                frame.find(node.name) for node in call.args[1:] if isinstance(node, fx.Name)
            )
    return set(filter(None, names))


def columns_of_lists(frame: Frame, rules: Rules) -> set[str]:
    """The columns in which a cell may name several other candidates."""
    return set(filter(None, _columns_of(frame, rules.top.way.private())))
