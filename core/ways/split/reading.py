"""Reads what a split must take into account: tags, pins, friends, categories and scores."""

from collections import defaultdict
from collections.abc import Sequence

import polars as pl

from core.allocation.model import Contest
from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.problems import suggestion
from core.ordering.groups import Divider
from core.rules.model import Formula
from core.values.text import folded
from core.ways.split.items import Item, items_of
from core.ways.split.naming import NameReader
from core.ways.split.tag_doubts import ask_about_tags
from core.ways.split.terms import Bond, Bonds, Pair, Tags, Terms
from core.ways.split.way import split_of


def _tags(contest: Contest, formula: Formula | None) -> Tags:
    if formula is None:
        return {}
    return _holders(items_of(contest, contest.calculator.divider(formula)))


def _values(contest: Contest, column: Divider) -> Tags:
    """Like tags, but a cell is one value, even if it has a semicolon."""
    cells = folded(column.text(arrays.indices(len(contest.frame)))).unique().to_list()
    return _holders(items_of(contest, column, whole=cells))


def _holders(items: Sequence[Item]) -> Tags:
    """The tags are sorted, so that their order does not depend on that of the rows."""
    spellings: dict[str, str] = {}
    holders = defaultdict[str, list[int]](list)
    for item in items:
        spellings.setdefault(item.folded, item.typed)
        if item.holder not in holders[item.folded][-1:]:
            holders[item.folded].append(item.holder)
    return {spellings[tag]: holders[tag] for tag in sorted(holders)}


def _pins(contest: Contest, formula: Formula | None) -> dict[int, int]:
    if formula is None:
        return {}
    column = contest.calculator.divider(formula)
    names = [team.name for team in contest.rules.teams]
    numbers = {name: number for number, name in enumerate(folded(pl.Series(names)))}
    pins: dict[int, int] = {}
    wrong: dict[int, str] = {}
    for item in items_of(contest, column, whole=list(numbers)):
        if item.holder in pins:  # the cell names several teams
            wrong[item.holder] = column.text(pl.Series([item.holder]))[0]
        elif item.folded not in numbers:
            wrong[item.holder] = item.typed
        pins[item.holder] = numbers.get(item.folded, 0)

    def describe(index: int) -> Message:
        hint = suggestion(wrong[index], names)
        return msg("there is no team “{name}”. {hint}", name=excerpt(wrong[index]), hint=hint)

    if wrong:
        is_wrong = arrays.flags(False, len(contest.frame)).scatter(list(wrong), True)
        contest.findings.mark(contest.frame, column.key[1], is_wrong, describe)
    return pins


def _bonds(tags: Tags, pairs: Sequence[Pair]) -> Bonds:
    bonds: dict[Bond, Sequence[int]] = dict(tags.items())
    for pair in pairs:
        bonds[pair] = (pair.first, pair.second)
    return bonds


def read_terms(contest: Contest) -> Terms:
    rules = split_of(contest.rules)
    pool = contest.pool
    calculator = contest.calculator
    ask_about_tags(contest, "apart", rules.apart)
    ask_about_tags(contest, "together", rules.together)
    pairs_apart = []
    pairs_together = []
    friends = {}
    if rules.apart_from or rules.together_with or rules.friends:
        names = NameReader(contest)
        pairs_apart = names.pairs(rules.apart_from, is_apart=True)
        pairs_together = names.pairs(rules.together_with, is_apart=False)
        friends = names.friends(rules.friends)
    balance = {}
    for formula in rules.balance:
        balance[calculator.divider(formula).key] = calculator.number(formula, pool).only(pool)
    categories = map(calculator.divider, rules.spread)
    return Terms(
        balance=balance,
        spread={column.key: _values(contest, column) for column in categories},
        apart=_bonds(_tags(contest, rules.apart), pairs_apart),
        together=_bonds(_tags(contest, rules.together), pairs_together),
        pins=_pins(contest, rules.pin),
        friends=friends,
    )
