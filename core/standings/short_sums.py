"""Finds those whose sum looks better for lacking a value, because the lowest sum wins.

It follows a sort key down through its scores, keeping track of whether a lower value is better.
`time_doubts` and `merged_doubts` ask other questions of a key, and so follow other operands.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.formulas import syntax as fx
from core.formulas.function import function_of, is_spread, spread_parts
from core.formulas.value import EVERYONE
from core.ordering.ranking import Ranking
from core.rules.model import SortKey
from core.standings.rows import Rows
from core.standings.scope import Scope, ShortSum

_RISE_WITH_THEIR_ARGUMENTS = frozenset(
    "sum sum_lowest sum_highest mean median trimmed_mean min max round ceil floor abs "
    "countback last_first".split()
)


@dataclass(frozen=True)
class _Term:
    """A part of a sort key."""

    node: fx.Node
    is_low_better: bool
    each: fx.Node | None = None
    """The `each` that it stands in."""


def short_entrants(scope: Scope, short_sums: Sequence[ShortSum]) -> dict[SortKey, pl.Series]:
    """For each sort key that favours a short sum: whose sum that is."""
    masks = {}
    for key, compared in _sort_keys(scope):
        root = _Term(scope.plan.nodes[key.formula], is_low_better=not key.descending)
        mask = _short_in(scope, short_sums, root) & compared
        if mask.any() and key in scope.rules.order[1:]:
            mask = mask & level_before(scope, scope.rules.order.index(key))
        if mask.any():
            masks[key] = mask
    return masks


def level_before(scope: Scope, entry: int) -> pl.Series:
    """Those whom the entries of `order` before this one leave level with someone."""
    assert scope.ranking is not None and scope.ranked is not None
    ranking = Ranking(scope.groups, scope.ranked, scope.ranking.entries[:entry], [], "1224")
    return (ranking.tied(ranking.position) > 1).fill_null(False)


def _sort_keys(scope: Scope) -> Iterator[tuple[SortKey, pl.Series]]:
    """Those that decide something, each with the entrants whom it compares."""
    assert scope.ranked is not None
    for key in scope.rules.order:
        yield key, scope.ranked
    for score in scope.rules.scores:
        for key in score.rank_by:
            yield key, ~scope.scores[score.name].is_blank()
    for team in scope.rules.teams:
        for key in team.order:
            yield key, scope.ranked


def _short_in(scope: Scope, short_sums: Sequence[ShortSum], root: _Term) -> pl.Series:
    """Those for whom this term has a short sum in it that works in their favour."""
    mask = arrays.flags(False, len(scope.frame))
    for term in _terms(scope, root):
        if scope.plan.is_score_of_source(term.node):
            mask = mask | _short_in_source(scope, term)
        elif term.is_low_better:
            for short_sum in short_sums:
                if short_sum.call is term.node:
                    mask = mask.scatter(short_sum.rows, True)
            if term.each is None and _adds_all_members(scope, term.node):
                mask = mask | _short_of_members(scope, term.node)
    return mask


def _terms(scope: Scope, root: _Term) -> Iterator[_Term]:
    """All that a sort key rises or falls with, through its scores, each once."""
    seen = set()
    stack = [root]
    while stack:
        term = stack.pop()
        if term not in seen:
            seen.add(term)
            yield term
            stack += _operands(scope, term)


def _operands(scope: Scope, term: _Term) -> list[_Term]:
    node = term.node
    if isinstance(node, fx.Chain):
        return _operands_of_chain(scope, node, term)
    if is_spread(node):
        return [_Term(node.children[0], term.is_low_better, each=node)]
    if fx.is_call_of(node, "-"):
        return [_Term(node.args[0], not term.is_low_better, term.each)]
    return [_Term(operand, term.is_low_better, term.each) for operand in _rising(scope, node)]


def _rising(scope: Scope, node: fx.Node) -> Sequence[fx.Node]:
    """The arguments of a call, or the formulas of a score, that its value rises with."""
    if function := function_of(node):
        if function.outcomes:
            return function.outcomes(node.children)
        return node.children if function.name in _RISE_WITH_THEIR_ARGUMENTS else ()
    if isinstance(node, fx.ScoreRef) and not scope.plan.is_score_of_source(node):
        score = scope.score_named(node.name)
        formulas = [score.formula] if score.formula else [part.of for part in score.weights]
        return [scope.plan.nodes[formula] for formula in formulas]
    return ()


def _operands_of_chain(scope: Scope, chain: fx.Chain, term: _Term) -> list[_Term]:
    """`100 - sum(…)` only turns the order round, whereas `marks - sum(…)` is a deduction."""
    if not chain.is_arithmetic:
        return []
    signed = chain.signed_operands()
    if any(sign == "/" and _is_count(scope, operand) for sign, operand in signed):
        return []  # it is a mean
    varying = [(sign, operand) for sign, operand in signed if fx.constant(operand) is None]
    if len(varying) == 1:
        [(sign, operand)] = varying
        if sign in "-/":
            return [_Term(operand, not term.is_low_better, term.each)]
    added = [operand for sign, operand in varying if sign in "+*"]
    return [_Term(operand, term.is_low_better, term.each) for operand in added]


def _is_count(scope: Scope, node: fx.Node) -> bool:
    parts = (part for root in scope.plan.nodes_behind(node) for part in fx.walk(root))
    return any(fx.is_call_of(part, "count", "members") for part in parts)


def _short_in_source(scope: Scope, term: _Term) -> pl.Series:
    """Those with a member whose score is a short sum, unless the source asks about that member."""
    assert scope.derived_from and isinstance(term.node, fx.Ref)
    source = scope.derived_from.source
    mask = arrays.flags(False, len(scope.frame))
    score = _Term(fx.ScoreRef(0, 0, term.node.name), term.is_low_better)
    is_short = _short_in(source, source.short_sums, score)
    if not is_short.any():
        return mask
    for asked in short_entrants(source, source.short_sums).values():
        is_short = is_short & ~asked
    condition = None
    if term.each:
        _, condition = spread_parts(term.each)
    taken, rows = Rows(scope, None, {}, Cache()).members_taken(None, condition, EVERYONE, False)
    return mask.scatter(taken.owners.filter(is_short.gather(rows)), True)


def _adds_all_members(scope: Scope, node: fx.Node) -> bool:
    """Whether it is `sum(each(x))`. Sides are exempt, as some have always played fewer matches."""
    derivation = scope.rules.derivation
    if not derivation or not derivation.per or derivation.sides:
        return False
    if not fx.is_call_of(node, "sum") or len(node.args) > 1:
        return False
    [values] = node.args
    return is_spread(values) and len(values.children) == 1


def _short_of_members(scope: Scope, call: fx.Node) -> pl.Series:
    """Those who lost a member to a blank, or who have fewer than another of their group."""
    assert scope.ranked is not None
    value, _ = spread_parts(call.children[0])
    members = Rows(scope, None, {}, Cache()).members(value, None, EVERYONE, as_key=False)
    counts = members.count().num.strings().cast(pl.Int64)
    counts = arrays.null_unless(counts, scope.ranked & (counts > 0))
    count = pl.col("count")
    is_fewer = count < count.max()
    entrants = pl.DataFrame({"group": scope.groups.every(), "count": counts})
    has_fewer = entrants.select(is_fewer.over("group")).to_series().fill_null(False)
    return has_fewer | (_lost_a_member(scope) & counts.is_not_null())


def _lost_a_member(scope: Scope) -> pl.Series:
    """Those who would have had another member, if a blank had not left that one unranked."""
    members = scope.derived_from
    derivation = scope.rules.derivation
    assert members and derivation
    source = members.source
    mask = arrays.flags(False, len(scope.frame))
    assert source.entered is not None and source.ranked is not None
    lost = (source.entered & ~source.ranked).arg_true()
    if derivation.where or lost.is_empty():
        return mask
    dividers = [source.divider(scope.plan.nodes[formula], Cache()) for formula in derivation.per]
    codes = pl.DataFrame({str(index): divider.codes for index, divider in enumerate(dividers)})
    owners = codes[members.rows].with_columns(owner=members.owners)
    return mask.scatter(owners.join(codes[lost], codes.columns, "semi")["owner"], True)
