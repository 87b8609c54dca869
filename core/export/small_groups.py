"""Finds whose group is so small that its figures would give someone else's mark away."""

from collections.abc import Iterable
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.formulas import syntax as fx
from core.formulas.function import function_of, own_nodes
from core.rules.model import Formula
from core.standings.scope import Peers
from core.standings.standing import Standing

FEWEST_IN_FIGURE = 3
"""A mean of two would tell each of them the other's mark."""


@dataclass(frozen=True)
class Withheld:
    """What one entrant's card must not show."""

    figures: frozenset[str] = frozenset()
    """The scores that are figures of the group."""
    workings: frozenset[str] = frozenset()
    """Those, and the scores that are worked out from them."""
    has_neighbours: bool = True
    """Whether the sentences about the rank, the band and the teams may be given."""


def _group_calls(standing: Standing, formulas: Iterable[Formula]) -> list[fx.Node]:
    nodes = (node for one in formulas for node in own_nodes(standing.plan.nodes[one]))
    return [node for node in nodes if (function := function_of(node)) and function.reads_the_group]


def _has_few(peers: Peers) -> pl.Series:
    """For each entrant, whether few of their group are counted."""
    groups = peers.groups.every(arrays.indices(len(peers.counted)))
    counts = pl.DataFrame({"group": groups, "counted": peers.counted})
    return counts.select(pl.col("counted").sum().over("group") < FEWEST_IN_FIGURE).to_series()


def _is_of_few(standing: Standing, call: fx.Node) -> pl.Series:
    peers = standing.peers.get(call) or Peers(standing.groups, standing.ranked)
    counted = peers.counted
    for name in standing.plan.columns_behind(call).intersection(standing.columns):
        counted = counted & ~standing.columns[name].is_blank()
    return _has_few(Peers(peers.groups, counted))


class SmallGroups:
    """Of one standing."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self._by_score = {
            score.name: [_is_of_few(standing, c) for c in _group_calls(standing, score.formulas())]
            for score in standing.rules.scores
        }
        later = _group_calls(standing, standing.rules.later_formulas())
        self._elsewhere = [_is_of_few(standing, call) for call in later]
        self._elsewhere.append(_has_few(Peers(standing.groups, standing.ranked)))

    def withheld(self, index: int) -> Withheld:
        figures = {name for name, few in self._by_score.items() if any(one[index] for one in few)}
        workings = set()
        for name in self._by_score if figures else ():
            if figures.intersection(one.name for one in self._standing.plan.scores_behind([name])):
                workings.add(name)
        is_small = bool(figures) or any(few[index] for few in self._elsewhere)
        return Withheld(frozenset(figures), frozenset(workings), not is_small)
