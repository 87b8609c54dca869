"""A team's pool, as its groups and its quotas see it. A pool holds places in the listing."""

from collections.abc import Iterator, Sequence

import polars as pl

from core.allocation.model import Contest
from core.ordering.groups import value_codes
from core.ordering.ranking import Ranking
from core.rules.model import Team


def spans(ranking: Ranking, places: pl.Series) -> tuple[pl.Series, pl.Series]:
    """Where each group begins among these ascending places, and how many of them it has."""
    groups = ranking.groups
    begins = places.search_sorted(groups.starts)
    return begins, places.search_sorted(groups.starts + groups.sizes) - begins


def minimums(contest: Contest, team: Team, pool: pl.Series) -> Iterator[tuple[int, int]]:
    """Each minimum that must be met, as the number of its quota and a value."""
    for number, quota in enumerate(team.quotas):
        if not quota.is_minimum:
            continue
        if quota.per and (name := contest.frame.find(quota.per)):
            codes = value_codes(contest.frame, name, None, contest.cache)
            values = codes.gather(contest.ranking.order.gather(pool)).unique().drop_nulls()
            yield from ((number, value) for value in values.sort())
        else:
            yield number, 0


def hopefuls(
    ranking: Ranking, team: Team, counted: Sequence[pl.Series], pool: pl.Series
) -> pl.DataFrame:
    """Those of the pool who may get a seat: their `place`, their `run`, and their signature."""
    indices = ranking.order.gather(pool)
    columns = {"place": pool, "run": ranking.runs.gather(pool)}
    for number, values in enumerate(counted):
        columns[str(number)] = values.gather(indices)
    table = pl.DataFrame(columns)
    if len(table) > 8 * team.size + 64:  # fewer are quicker to go through than to thin out
        return _without_the_hopeless(table, team)
    return table


def _without_the_hopeless(table: pl.DataFrame, team: Team) -> pl.DataFrame:
    """Drop those ranked below more candidates of their own kind than a team can hold."""
    kind = [str(number) for number in range(len(team.quotas))]
    caps = []
    for column, quota in zip(kind, team.quotas, strict=True):
        if not quota.is_minimum:
            caps.append(pl.when(pl.col(column).is_not_null()).then(quota.count))
    rank_in_kind = pl.col("run").rank("min").over(kind)
    return table.filter(rank_in_kind <= pl.min_horizontal(team.size, *caps))
