"""Which of a roster's columns a range such as `Maths:Art` takes in, before anything is ranked."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.project.ranked_by import scores_behind_order
from core.rules.model import Formula, Rules, Score
from core.rules.needs import is_named


def columns_in_range(rules: Rules, roster: Roster, span: fx.Range) -> list[str]:
    """Between two declared columns there are only declared ones. A faulty range has none."""
    first = roster.find(span.first)
    last = roster.find(span.last)
    if not (first and last):
        return []
    if declared := roster.declared_order(rules.columns).between(first, last):
        return declared
    try:
        return roster.columns_between(first, last)
    except fx.FormulaError:
        return []


def scores_behind_first_key(rules: Rules) -> list[Score]:
    """The later keys only break ties."""
    return scores_behind_order(replace(rules.top, order=rules.top.order[:1]))


def _ranges_in(formulas: Iterable[Formula]) -> Iterator[fx.Range]:
    for formula in formulas:
        yield from (node for node in fx.walk(formula.root) if isinstance(node, fx.Range))


def counted_by_ranges(rules: Rules, roster: Roster) -> set[str]:
    """The columns inside the ranges that the first sort key or the way of filling teams reads."""
    formulas = [key.formula for key in rules.top.order[:1]]
    formulas += rules.top.way.formulas()
    for score in scores_behind_first_key(rules):
        formulas += score.formulas()
    ranges = list(_ranges_in(formulas))
    for score in rules.top.scores:  # as in sum([Maths points]:[Art points])
        if any(is_named(score, span.first) and is_named(score, span.last) for span in ranges):
            ranges += _ranges_in(score.for_each)
    return {name for span in ranges for name in columns_in_range(rules, roster, span)}
