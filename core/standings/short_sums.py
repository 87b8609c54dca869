"""Finds those whose sum looks better for lacking a value, because the lowest sum wins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.formulas.value import EVERYONE
from core.ordering.ranking import Ranking
from core.rules.model import SortKey
from core.standings.rows import Rows
from core.standings.scope import Scope, ShortSum

_COUNTS = ("count", "members")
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


def short_entrants(scope: Scope, notes: Sequence[ShortSum]) -> dict[SortKey, pl.Series]:
    """For each sort key that favours a short sum: whose sum that is."""
    masks = {}
    for key, compared in _sort_keys(scope):
        root = _Term(scope.plan.nodes[key.formula], is_low_better=not key.descending)
        mask = _short_in(scope, notes, root) & compared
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


def _short_in(scope: Scope, notes: Sequence[ShortSum], root: _Term) -> pl.Series:
    mask = arrays.flags(False, len(scope.frame))
    for term in _terms(scope, root):
        if _is_of_the_source(scope, term.node):
            mask = mask | _short_in_source(scope, term)
        elif term.is_low_better:
            for note in notes:
                if note.call is term.node:
                    mask = mask.scatter(note.rows, True)
            if term.each is None and _adds_all_members(scope, term.node):
                mask = mask | _short_of_members(scope, term.node)
    return mask


def _terms(scope: Scope, root: _Term) -> Iterator[_Term]:
    """All that a sort key rises or falls with, through its scores, each once."""
    seen, stack = set(), [root]
    while stack:
        term = stack.pop()
        if term not in seen:
            seen.add(term)
            yield term
            stack += _operands(scope, term)


def _operands(scope: Scope, term: _Term) -> list[_Term]:
    node, function = term.node, function_of(term.node)
    if isinstance(node, fx.Chain):
        return _operands_of_chain(scope, node, term)
    if function and function.spreads:
        return [_Term(node.children[0], term.is_low_better, each=node)]
    if function and function.name == "-":
        return [_Term(node.children[0], not term.is_low_better, term.each)]
    operands: Sequence[fx.Node] = ()
    if function and function.outcomes:
        operands = function.outcomes(node.children)
    elif function and function.name in _RISE_WITH_THEIR_ARGUMENTS:
        operands = node.children
    elif isinstance(node, fx.ScoreRef) and not _is_of_the_source(scope, node):
        score = scope.score_named(node.name)
        formulas = [score.formula] if score.formula else [part.of for part in score.weights]
        operands = [scope.plan.nodes[formula] for formula in formulas]
    return [_Term(operand, term.is_low_better, term.each) for operand in operands]


def _operands_of_chain(scope: Scope, chain: fx.Chain, term: _Term) -> list[_Term]:
    """`100 - sum(…)` only turns the order round, whereas `marks - sum(…)` is a deduction."""
    if chain.operators[0] in fx.COMPARISONS | fx.LOGIC:
        return []
    signed = list(zip(("+", *chain.operators), chain.args, strict=True))
    if any(sign == "/" and _is_count(scope, operand) for sign, operand in signed):
        return []  # it is a mean
    varying = [(sign, operand) for sign, operand in signed if fx.constant(operand) is None]
    if len(varying) == 1 and varying[0][0] in "-/":
        return [_Term(varying[0][1], not term.is_low_better, term.each)]
    added = [operand for sign, operand in varying if sign in "+*"]
    return [_Term(operand, term.is_low_better, term.each) for operand in added]


def _is_count(scope: Scope, node: fx.Node) -> bool:
    parts = (part for root in scope.plan.nodes_behind(node) for part in fx.walk(root))
    return any(isinstance(part, fx.Call) and part.function in _COUNTS for part in parts)


def _is_of_the_source(scope: Scope, node: fx.Node) -> bool:
    """Whether it is a score that was worked out in the standing that this one is drawn from."""
    if isinstance(node, fx.ScoreRef):
        return node.of_members or scope.score_named(node.name).is_carried
    if isinstance(node, fx.ColumnRef) and not node.of_members:
        return isinstance(scope.plan.carried.get(node.name), fx.ScoreRef)
    return False


def _short_in_source(scope: Scope, term: _Term) -> pl.Series:
    """Those with a member whose score is a short sum, unless the source asks about that member."""
    assert scope.derived_from and isinstance(term.node, fx.Ref)
    source, mask = scope.derived_from.source, arrays.flags(False, len(scope.frame))
    score = _Term(fx.ScoreRef(0, 0, term.node.name), term.is_low_better)
    is_short = _short_in(source, source.short_sums, score)
    if not is_short.any():
        return mask
    for asked in short_entrants(source, source.short_sums).values():
        is_short = is_short & ~asked
    condition = term.each.children[1] if term.each and term.each.children[1:] else None
    taken, rows = Rows(scope, None, {}, Cache()).members_taken(None, condition, EVERYONE, False)
    return mask.scatter(taken.owners.filter(is_short.gather(rows)), True)


def _adds_all_members(scope: Scope, node: fx.Node) -> bool:
    """Whether it is `sum(each(x))`. Sides are exempt, as some have always played fewer matches."""
    derivation = scope.rules.derivation
    if not derivation or not derivation.per or derivation.sides:
        return False
    if not isinstance(node, fx.Call) or node.function != "sum" or len(node.args) > 1:
        return False
    function = function_of(node.args[0])
    return bool(function and function.spreads) and len(node.args[0].children) == 1


def _short_of_members(scope: Scope, call: fx.Node) -> pl.Series:
    """Those who lost a member to a blank, or who have fewer than another of their group."""
    assert scope.ranked is not None
    value = call.children[0].children[0]
    members = Rows(scope, None, {}, Cache()).members(value, None, EVERYONE, as_key=False)
    counts = members.count().num.strings().cast(pl.Int64)
    counts = arrays.null_unless(counts, scope.ranked & (counts > 0))
    count = pl.col("count")
    is_fewer = count < count.max()
    entrants = pl.DataFrame({"group": scope.groups.every(), "count": counts})
    has_fewer = entrants.select(is_fewer.over("group")).to_series().fill_null(False)
    return has_fewer | (_lost_a_member(scope) & counts.is_not_null())


def _lost_a_member(scope: Scope) -> pl.Series:
    members, derivation = scope.derived_from, scope.rules.derivation
    assert members and derivation
    source, mask = members.source, arrays.flags(False, len(scope.frame))
    assert source.entered is not None and source.ranked is not None
    lost = (source.entered & ~source.ranked).arg_true()
    if derivation.where or lost.is_empty():
        return mask
    dividers = [source.divider(scope.plan.nodes[formula], Cache()) for formula in derivation.per]
    codes = pl.DataFrame({str(at): divider.codes for at, divider in enumerate(dividers)})
    owners = codes[members.rows].with_columns(owner=members.owners)
    return mask.scatter(owners.join(codes[lost], codes.columns, "semi")["owner"], True)
