"""Says whose rank in the sheet is not the rule's."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.adopting.model import Adoption
from core.auditing.figures import figure_texts, is_uncalculated, stored_text
from core.auditing.model import Move
from core.auditing.tracing import Trace
from core.auditing.working import Figures, Working
from core.base import arrays
from core.formulas.syntax import scores_in
from core.formulas.value import Value, is_blank, joined
from core.ordering.groups import Groups
from core.ordering.ranking import Ranking
from core.rules.model import RankStyle, Score, SortKey

KeyValues = Sequence[Sequence[Value]]
"""What each sort key compares."""


class Order:
    """How the sheet's ranks follow from its figures."""

    def __init__(self, working: Working, adoption: Adoption) -> None:
        self._working = working
        rules = working.scope.rules
        ranks = {column.name for column in adoption.columns if column.is_rank}
        self.rank_column: Score | None = None
        self.keys: Sequence[SortKey] = rules.order
        self.style: RankStyle = rules.rank_style
        if not adoption.is_order_guessed and adoption.ranked_by in ranks:
            self.rank_column = working.scope.score_named(adoption.ranked_by)
            self.keys = self.rank_column.rank_by
            self.style = self.rank_column.rank_style

    @property
    def is_plain(self) -> bool:
        """Whether a rank only counts those, of everyone, whose keys are better or the same."""
        column = self.rank_column
        is_narrowed = column and (column.within or column.among)
        return bool(self.keys) and not is_narrowed and self.style != "1223"

    def scores_behind(self) -> list[Score]:
        plan = self._working.scope.plan
        if self.rank_column:
            return plan.scores_behind([self.rank_column.name])
        return plan.scores_behind(
            name for key in self.keys for name in scores_in(plan.nodes[key.formula])
        )

    def key_values(self, figures: Figures, passed_over: Mapping[str, pl.Series]) -> KeyValues:
        return [self._working.key_values(key, figures, passed_over) for key in self.keys]

    def _ranking(self, values: KeyValues, ranked: pl.Series) -> Ranking:
        pairs = zip(self.keys, values, strict=True)
        keys = [self._working.sort_keys(key, list(compared)) for key, compared in pairs]
        return Ranking(Groups(len(ranked)), ranked, keys, [], self.style)

    def ranks(self, figures: Figures) -> list[str]:
        """Each candidate's by these figures; '' for one who has none."""
        if self.rank_column:
            return figure_texts(figures[self.rank_column.name])
        ranking = self._ranking(self.key_values(figures, {}), self._working.scope.present)
        return ranking.shown_rank(ranking.position).fill_null("").to_list()

    def levels(self, first: KeyValues, second: KeyValues) -> NDArray[np.int64]:
        """A row for each of two sets of keys, of numbers that are lower for better keys."""
        both = [
            [joined(pair) for pair in zip(one, other, strict=True)]
            for one, other in zip(first, second, strict=True)
        ]
        count = len(both[0][0])
        ranked = ~is_blank(both[0][0]) if self.rank_column else arrays.flags(True, count)
        ranking = self._ranking(both, ranked)
        levels = ranking.runs.gather(ranking.position).cast(pl.Int64)
        return levels.to_numpy().reshape(2, -1)


def find_moves(trace: Trace, order: Order) -> list[Move]:
    """By the sheet's own rank column, or else by the figures that it stores."""
    if order.rank_column:
        column = trace.columns[order.rank_column.name]
        ranks = column.exact_texts
        in_sheet = {
            index: stored_text(column.stored[index])
            for index in np.flatnonzero(~column.is_exact).tolist()
            if not is_uncalculated(column.stored[index])
        }
    else:
        ranks = order.ranks(trace.working.exact)
        in_sheet = dict(enumerate(order.ranks(trace.figures)))
    return [
        Move(index + 1, trace.cells.names[index], was, ranks[index])
        for index, was in in_sheet.items()
        if was != ranks[index]
    ]
