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
    """The calls in these formulas that give a figure of other entrants' values."""
    calls = []
    for formula in formulas:
        for node in own_nodes(standing.plan.nodes[formula]):
            function = function_of(node)
            if function and function.reads_the_group:
                calls.append(node)
    return calls


def _has_few(peers: Peers) -> pl.Series:
    """For each entrant, whether few of their group are counted."""
    groups = peers.groups.every(arrays.indices(len(peers.counted)))
    counts = pl.DataFrame({"group": groups, "counted": peers.counted})
    return counts.select(pl.col("counted").sum().over("group") < FEWEST_IN_FIGURE).to_series()


def _is_of_few(standing: Standing, call: fx.Node) -> pl.Series:
    """For each entrant, whether this call gives a figure of only a few values."""
    peers = standing.peers.get(call) or Peers(standing.groups, standing.ranked)
    counted = peers.counted
    for name in standing.plan.columns_behind(call).intersection(standing.columns):
        counted = counted & ~standing.columns[name].is_blank()
    return _has_few(Peers(peers.groups, counted))


def _masks_of_few(standing: Standing, formulas: Iterable[Formula]) -> list[pl.Series]:
    return [_is_of_few(standing, call) for call in _group_calls(standing, formulas)]


def _is_in_any(masks: Iterable[pl.Series], index: int) -> bool:
    return any(mask[index] for mask in masks)


class SmallGroups:
    """Says what each card of one standing must withhold."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self._by_score = {
            score.name: _masks_of_few(standing, score.formulas()) for score in standing.rules.scores
        }
        self._elsewhere = _masks_of_few(standing, standing.rules.later_formulas())
        self._elsewhere.append(_has_few(Peers(standing.groups, standing.ranked)))

    def withheld(self, index: int) -> Withheld:
        figures = frozenset(
            name for name, masks in self._by_score.items() if _is_in_any(masks, index)
        )
        if not figures:
            return Withheld(has_neighbours=not _is_in_any(self._elsewhere, index))
        workings = frozenset(name for name in self._by_score if self._depends_on(name, figures))
        return Withheld(figures, workings, has_neighbours=False)

    def _depends_on(self, name: str, figures: frozenset[str]) -> bool:
        return any(score.name in figures for score in self._standing.plan.scores_behind([name]))
