"""A card says among whom each of its ranks was taken."""

from dataclasses import replace

import polars as pl

from core.base.cache import Cache
from core.base.messages import tr
from core.base.roles import ColumnKey, Role
from core.exact.several import Grouped
from core.export.publication import PublishedColumn
from core.formulas.syntax import Ref, ScoreRef
from core.ordering.groups import Groups, make_groups
from core.standings.standing import Standing
from core.tables.listing import ListedColumn


def is_rank(column: ListedColumn, standing: Standing) -> bool:
    return column.role is Role.SCORE and bool(standing.score_named(column.name).rank_by)


def rank_groups(column: ListedColumn, standing: Standing) -> Groups:
    """Those that a column of ranks starts anew in."""
    within = standing.score_named(column.name).within
    if within is None:
        return standing.groups
    refs = [standing.plan.nodes[formula] for formula in within]
    dividers = [standing.divider(ref, Cache(), is_ordered=False) for ref in refs]
    return make_groups(len(standing.frame), dividers)


def ranked_within(column: ListedColumn, standing: Standing) -> list[ColumnKey]:
    """The columns and scores that make its `rank_groups`."""
    within = standing.score_named(column.name).within
    if within is None:
        return list(standing.groups.keys)
    refs = [standing.plan.nodes[formula] for formula in within]
    return [
        (Role.SCORE if isinstance(ref, ScoreRef) else Role.CELL, ref.name)
        for ref in refs
        if isinstance(ref, Ref)
    ]


def with_counts(column: PublishedColumn, standing: Standing) -> PublishedColumn:
    """A column of ranks that reads "3 of 12"."""
    groups = rank_groups(column, standing)
    counts = Grouped(standing.scores[column.name], groups.every(), len(groups)).count().text(0)

    def text(rows: pl.Series) -> pl.Series:
        pairs = zip(column.text(rows), counts.gather(groups.every(rows)), strict=True)
        texts = [rank and tr("{rank} of {count}", rank=rank, count=count) for rank, count in pairs]
        return pl.Series(texts, dtype=pl.String)

    return replace(column, text=text)
