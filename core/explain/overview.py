"""What the tables show beside the figures: the teams' members, cuts, and broken ties."""

import polars as pl

from core.base import arrays
from core.base.roles import ColumnKey
from core.explain.quoting import columns_read
from core.standings.standing import Standing


def seated_rows(standing: Standing) -> pl.DataFrame:
    """The members, team by team in each group, as `group`, `team`, `index` and `is_member`."""
    assert standing.allocation
    order = standing.ranking.order
    columns = {
        "group": standing.groups.every(order),
        "team": standing.allocation.seat.gather(order),
    }
    found = pl.DataFrame({**columns, "index": order}).drop_nulls().with_columns(is_member=True)
    return found.sort("group", "team", maintain_order=True)


def last_seats(standing: Standing, rows: pl.Series) -> list[bool]:
    """For each of these candidates, whether they are the last of a settled team."""
    ranking, groups = standing.ranking, standing.groups
    places, found = ranking.position.gather(rows), arrays.flags(False, len(rows))
    ends = (groups.starts + groups.sizes).gather(groups.every(rows))
    has_cuts = standing.rules.way.is_selection
    for team in standing.allocation.teams if standing.allocation and has_cuts else ():
        before = team.members.search_sorted(ends)
        is_last = team.members.gather(arrays.null_unless(before - 1, before > 0)).eq_missing(places)
        found |= is_last & ~groups.every(rows).is_in(list(team.open_groups))
    return found.to_list()


def tie_breakers(standing: Standing, rows: pl.Series) -> list[set[ColumnKey]]:
    """For each of these candidates, the listed columns that broke a tie with a neighbour."""
    ranking, groups = standing.ranking, standing.groups
    found: list[set[ColumnKey]] = [set() for _ in rows]
    nodes = [standing.plan.nodes[key.formula] for key in standing.rules.order]
    keys = list(map(columns_read, nodes))
    for step in (-1, 1):
        places = ranking.position[rows].cast(pl.Int64) + step
        others = ranking.order.gather(places.clip(0, len(ranking) - 1))
        is_near = ranking.ranked[rows] & ranking.ranked[others]
        is_near &= groups.every(rows) == groups.every(others)
        for mine, entry in zip(
            found, arrays.null_unless(ranking.deciders(rows, others), is_near), strict=True
        ):
            mine |= keys[entry] if entry else set()
    return found
