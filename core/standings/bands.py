"""Gives the bands: what `top`, `ties` and `line` come to in each group, and who meets them."""

import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import polars as pl

from core.base import arrays
from core.base.group_titles import group_title
from core.base.messages import Message, excerpt, msg, some_things
from core.base.names import fold
from core.base.problems import ProblemLog
from core.exact.ratio import Ratio
from core.formulas.function import function_of
from core.formulas.inference import known_kind, outcomes
from core.formulas.syntax import ColumnRef, ScoreRef
from core.ordering.ranking import Ranking
from core.rules.band_settings import ByGroup, Figure
from core.rules.model import Band, Formula
from core.standings.scope import Scope
from core.values.kinds import Kind

if TYPE_CHECKING:
    from core.standings.scoring import Comparison

T = TypeVar("T")
_NUMBER = re.compile(r"-?[0-9]{1,45}([.,][0-9]{1,45})?")
_MOST_GROUPS_NAMED = 8
LARGEST_PERCENTAGE = 2
"""Past 200%, a figure is taken for points. More would let a line of "85%" pass on a short test."""


def _ranking(scope: Scope) -> Ranking:
    assert scope.ranking is not None
    return scope.ranking


def _number_in(name: str) -> Fraction | None:
    return Fraction(name.replace(",", ".")) if _NUMBER.fullmatch(name) else None


class GroupNames:
    """Tells which of the names in a band's table stands for a group.

    A name matches as text does. Failing that, it matches by the rules' `same`, and then as a
    number, so that `9` is also the group `09`. A name that is one group's as text is no other's as
    a number, so `1.1` and `1.10` can be two groups.
    """

    def __init__(self, scope: Scope, names: Sequence[str]) -> None:
        self._ranking = _ranking(scope)
        self._group_count = len(scope.groups)
        self._by_spelling = {fold(name): name for name in names}
        self._by_number: dict[Fraction | None, list[str]] = {}
        for spelling, name in self._by_spelling.items():
            self._by_number.setdefault(_number_in(spelling), []).append(name)
        for spellings in scope.all_rules.same:
            folded = [fold(spelling) for spelling in spellings]
            known = [self._by_spelling[name] for name in folded if name in self._by_spelling]
            if known:
                self._by_spelling = dict.fromkeys(folded, known[0]) | self._by_spelling

    @cached_property
    def _matched_as_text(self) -> set[str | None]:
        spellings = (fold(self._ranking.group_name(group)) for group in range(self._group_count))
        return set(map(self._by_spelling.get, spellings))

    def name_for(self, group: int) -> str | None:
        spelling = fold(self._ranking.group_name(group))
        if spelling in self._by_spelling:
            return self._by_spelling[spelling]
        number = _number_in(spelling)
        alike = [] if number is None else self._by_number.get(number, [])
        alike = [name for name in alike if name not in self._matched_as_text]
        return alike[0] if len(alike) == 1 else None


def in_groups(scope: Scope, setting: ByGroup[T], groups: Sequence[int]) -> list[T | None]:
    """A setting's value for each of these groups. It is None if a table lacks or frees one."""
    if not setting.named:
        return [setting.for_all] * len(groups)
    values: dict[str | None, T | None] = dict(setting.named)
    names = GroupNames(scope, [name for name, _ in setting.named])
    return [values.get(names.name_for(group)) for group in groups]


def in_group(scope: Scope, setting: ByGroup[T] | None, group: int) -> T | None:
    return in_groups(scope, setting, [group])[0] if setting else None


def _in_every_group(scope: Scope, setting: ByGroup[T]) -> list[T | None]:
    return in_groups(scope, setting, range(len(scope.groups)))


def free_by_group(scope: Scope, setting: ByGroup[Figure] | None) -> pl.Series:
    """For each group: whether the band has no such setting, or its table says "any" there."""
    count = len(scope.groups)
    freed = {name for name, figure in setting.named if figure is None} if setting else set()
    if setting is None or not freed:
        return arrays.flags(setting is None, count)
    names = GroupNames(scope, [name for name, _ in setting.named])
    return pl.Series([names.name_for(group) in freed for group in range(count)], dtype=pl.Boolean)


def places_among(top: Figure, entrants: int) -> int:
    """A share is rounded down."""
    if top.is_percent:
        return entrants * top.value.numerator // top.value.denominator
    return top.value.numerator


def places_by_group(scope: Scope, top: ByGroup[Figure]) -> pl.Series:
    """How many places from the head of each group a band's `top` takes in."""
    pairs = zip(_in_every_group(scope, top), _ranking(scope).entrants, strict=True)
    places = [places_among(figure, entrants) if figure else 0 for figure, entrants in pairs]
    return pl.Series(places, dtype=pl.Int64)


def takes_ties_by_group(scope: Scope, band: Band) -> pl.Series:
    """For each group: whether those who tie across the band's last place get the band."""
    policies = _in_every_group(scope, band.ties)
    return pl.Series([policy != "none" for policy in policies], dtype=pl.Boolean)


def line_by_entrant(scope: Scope, line: ByGroup[Figure]) -> Ratio:
    """The line that each entrant must reach, or one line for all. It is blank if there is none."""
    if line.for_all:
        return Ratio.constant(line.for_all.value)
    values = [figure.value if figure else None for figure in _in_every_group(scope, line)]
    return scope.groups.spread(Ratio.of(values), None)


def groups_lacking(scope: Scope, band: Band, setting: ByGroup[Figure] | None) -> list[int]:
    """The groups in which somebody is ranked, and that the band's `top` or `line` leaves out.

    A group that is free of all that the band asks has no line either.
    """
    if setting is None or setting.for_all:
        return []
    is_free = free_by_group(scope, setting)
    if band.when is None and setting is (band.line or band.top):
        is_free &= ~(free_by_group(scope, band.top) & free_by_group(scope, band.line))
    groups = ((_ranking(scope).entrants > 0) & ~is_free).arg_true().to_list()
    figures = in_groups(scope, setting, groups)
    return [group for group, figure in zip(groups, figures, strict=True) if figure is None]


def groups_without_a_line(scope: Scope, band: Band) -> list[int]:
    """Those that the band's `top`, its `line` or both leave out."""
    return sorted({*groups_lacking(scope, band, band.top), *groups_lacking(scope, band, band.line)})


def first_key(scope: Scope, compared: Sequence["Comparison"]) -> Ratio | None:
    """What a line is drawn on. None unless the first sort key is one number for each entrant."""
    if not compared:
        return None
    node = scope.plan.nodes[scope.rules.order[0].formula]
    function = function_of(node)
    if function and function.is_sort_key:
        return None
    if any(known_kind(leaf, scope.plan.kinds) is Kind.DATE for leaf in outcomes(node)):
        return None
    [value] = compared[0].values
    return value if isinstance(value, Ratio) else None


def is_first_key_percent(scope: Scope) -> bool:
    """Whether it is a column or a score of percentages, whose 85% is 0.85."""
    node = scope.plan.nodes[scope.rules.order[0].formula]
    if isinstance(node, ScoreRef):
        return scope.score_named(node.name).is_percent
    typed = scope.frame.typed.get(node.name) if isinstance(node, ColumnRef) else None
    return typed is not None and typed.is_percent


def _is_in_top(scope: Scope, band: Band, top: ByGroup[Figure]) -> pl.Series:
    ranking = _ranking(scope)
    groups = scope.groups.every()
    deciding_place = ranking.ranks
    takes_ties = takes_ties_by_group(scope, band)
    if not takes_ties.all():
        last_of_tie = ranking.ranks + ranking.tied(ranking.position) - 1
        deciding_place = ranking.ranks.zip_with(takes_ties.gather(groups), last_of_tie)
    is_within = deciding_place <= places_by_group(scope, top).gather(groups)
    return is_within.fill_null(False) | free_by_group(scope, top).gather(groups)


def _reaches(scope: Scope, values: Ratio | None, line: ByGroup[Figure]) -> pl.Series:
    """A blank reaches no line."""
    if values is None:
        return arrays.flags(False, len(scope.frame))
    comparison = operator.ge if scope.rules.order[0].descending else operator.le
    is_free = free_by_group(scope, line).gather(scope.groups.every())
    return values.compare(comparison, line_by_entrant(scope, line)) | is_free


def meets_limits(scope: Scope, band: Band, values: Ratio | None) -> pl.Series:
    """By index: who is within a band's `top` and reaches its `line`. `values` is `first_key`."""
    meets = _ranking(scope).ranked
    if band.top:
        meets = meets & _is_in_top(scope, band, band.top)
    if band.line:
        meets = meets & _reaches(scope, values, band.line)
    return meets


def _scale_fault(scope: Scope, values: Ratio, line: Figure) -> Message | None:
    """A percentage against points, or points against percentages, would pass everyone or nobody."""
    key = excerpt(scope.rules.order[0].formula.source)
    is_percent = is_first_key_percent(scope)
    if line.is_percent == is_percent:
        return None
    has_points = values.compare(operator.gt, Ratio.constant(LARGEST_PERCENTAGE)).any()
    if line.is_percent and has_points:
        return msg(
            "the line {line} is a percentage, but “{key}” is not. Write it as a plain number.",
            line=line.text,
            key=key,
        )
    if is_percent and line.value > LARGEST_PERCENTAGE and not has_points:
        return msg("“{key}” holds percentages. Write the line as {line}%.", key=key, line=line.text)
    return None


def _line_fault(scope: Scope, values: Ratio | None, line: ByGroup[Figure]) -> Message | None:
    if values is None:
        return msg(
            "a line is drawn on the first sort key, and “{key}” is not a number. Give the band a "
            "count, a share or a condition instead.",
            key=excerpt(scope.rules.order[0].formula.source),
        )
    faults = (_scale_fault(scope, values, figure) for figure in dict.fromkeys(line.values()))
    return next(filter(None, faults), None)


def no_line_text(scope: Scope, band: Band, groups: Sequence[int]) -> Message:
    names = [excerpt(_ranking(scope).group_name(group)) for group in groups[:_MOST_GROUPS_NAMED]]
    titles = [group_title(excerpt(scope.rules.group_by[0]), name) for name in names]
    return msg(
        "“{band}” has no line for {groups}. Give it one.",
        band=excerpt(band.name),
        groups=some_things(titles, len(groups)),
    )


def _check(scope: Scope, band: Band, values: Ratio | None, log: ProblemLog) -> None:
    if groups := groups_without_a_line(scope, band):
        key = "top" if groups_lacking(scope, band, band.top) else "line"
        text = no_line_text(scope, band, groups)
        log.faults.append(scope.all_rules.problem((*band.path, key), text))
    if band.line and (fault := _line_fault(scope, values, band.line)):
        log.faults.append(scope.all_rules.problem((*band.path, "line"), fault))


def give_bands(
    scope: Scope,
    compared: Sequence["Comparison"],
    test: Callable[[Formula, pl.Series, str], pl.Series],
    log: ProblemLog,
) -> pl.Series:
    """For each ranked entrant, the number of the first band that they meet in full, or null.

    `test` is `Scorer.test`, which works a condition out for some of the entrants.
    """
    count = len(scope.frame)
    values = first_key(scope, compared)
    waiting = _ranking(scope).ranked
    bands = arrays.repeat(None, count, pl.UInt16)
    for number, band in enumerate(scope.rules.bands):
        _check(scope, band, values, log)
        meets = waiting & meets_limits(scope, band, values)
        if band.when:
            meets = meets & test(band.when, meets, band.name)
        bands = arrays.repeat(number, count, pl.UInt16).zip_with(meets, bands)
        waiting = waiting & ~meets
    return bands
