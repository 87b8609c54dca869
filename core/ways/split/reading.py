"""Reads what a split must take into account: tags, pins, friends, categories and scores."""

from collections.abc import Sequence

import polars as pl

from core.allocation.model import Contest
from core.base import arrays
from core.base.messages import excerpt, msg
from core.base.problems import suggestion
from core.rules.model import Formula
from core.values.text import folded
from core.ways.split.items import items_of
from core.ways.split.naming import NameReader
from core.ways.split.tag_doubts import ask_about_tags
from core.ways.split.terms import Bond, Bonds, Pair, Tags, Terms
from core.ways.split.way import split_of


def _tags(contest: Contest, formula: Formula | None, is_one_a_cell: bool = False) -> Tags:
    if formula is None:
        return {}
    column = contest.calculator.divider(formula)
    texts = (
        folded(column.text(arrays.indices(len(contest.frame)))).unique().to_list()
        if is_one_a_cell
        else ()
    )
    found: dict[str, tuple[str, list[int]]] = {}
    for index, _, typed, name in items_of(contest, column, whole=texts):
        holders = found.setdefault(name, (typed, []))[1]
        holders += [index] if holders[-1:] != [index] else []
    return dict(found[name] for name in sorted(found))


def _pins(contest: Contest, formula: Formula | None) -> dict[int, int]:
    if formula is None:
        return {}
    column, names = contest.calculator.divider(formula), [team.name for team in contest.rules.teams]
    numbers = {name: at for at, name in enumerate(folded(pl.Series(names)))}
    pins, wrong = dict[int, int](), dict[int, str]()
    for index, _, typed, name in items_of(contest, column, whole=list(numbers)):
        if name not in numbers or index in pins:
            wrong[index] = column.text(pl.Series([index]))[0] if index in pins else typed
        pins[index] = numbers.get(name, 0)
    mask = arrays.flags(False, len(contest.frame)).scatter(list(wrong), True) if wrong else None
    if mask is not None:
        contest.findings.mark(
            contest.frame,
            column.key[1],
            mask,
            lambda at: msg(
                "there is no team “{name}”. {hint}",
                name=excerpt(wrong[at]),
                hint=suggestion(wrong[at], names),
            ),
        )
    return pins


def _bonds(tags: Tags, pairs: Sequence[Pair]) -> Bonds:
    bonds: dict[Bond, Sequence[int]] = dict(tags.items())
    for pair in pairs:
        bonds[pair] = (pair.first, pair.second)
    return bonds


def read_terms(contest: Contest) -> Terms:
    rules, ranked, calculator = split_of(contest.rules), contest.ranking.ranked, contest.calculator
    ask_about_tags(contest, "apart", rules.apart)
    ask_about_tags(contest, "together", rules.together)
    apart, together, friends = [], [], {}
    if rules.apart_from or rules.together_with or rules.friends:
        names = NameReader(contest)
        apart = names.pairs(rules.apart_from, is_apart=True)
        together = names.pairs(rules.together_with, is_apart=False)
        friends = names.friends(rules.friends)
    return Terms(
        {
            calculator.divider(f).key: calculator.number(f, ranked).only(ranked)
            for f in rules.balance
        },
        {calculator.divider(f).key: _tags(contest, f, is_one_a_cell=True) for f in rules.spread},
        _bonds(_tags(contest, rules.apart), apart),
        _bonds(_tags(contest, rules.together), together),
        _pins(contest, rules.pin),
        friends,
    )
