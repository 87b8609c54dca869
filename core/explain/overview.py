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
    seated = pl.DataFrame({**columns, "index": order}).drop_nulls().with_columns(is_member=True)
    return seated.sort("group", "team", maintain_order=True)


def last_seats(standing: Standing, rows: pl.Series) -> list[bool]:
    """For each of these candidates, whether they are the last of a settled team."""
    if not (standing.allocation and standing.rules.way.is_selection):
        return [False] * len(rows)
    groups = standing.groups
    places = standing.ranking.position.gather(rows)
    group_ends = (groups.starts + groups.sizes).gather(groups.every(rows))
    is_last = arrays.flags(False, len(rows))
    for team in standing.allocation.teams:
        before_end = team.members.search_sorted(group_ends)
        last_place = team.members.gather(arrays.null_unless(before_end - 1, before_end > 0))
        is_settled = ~groups.every(rows).is_in(list(team.open_groups))
        is_last |= last_place.eq_missing(places) & is_settled
    return is_last.to_list()


def tie_breakers(standing: Standing, rows: pl.Series) -> list[set[ColumnKey]]:
    """For each of these candidates, the listed columns that broke a tie with a neighbour."""
    ranking = standing.ranking
    groups = standing.groups
    read_by_entry = [columns_read(standing.plan.nodes[key.formula]) for key in standing.rules.order]
    breakers: list[set[ColumnKey]] = [set() for _ in rows]
    for step in (-1, 1):
        places = ranking.position[rows].cast(pl.Int64) + step
        neighbours = ranking.order.gather(places.clip(0, len(ranking) - 1))
        are_rivals = ranking.ranked[rows] & ranking.ranked[neighbours]
        are_rivals &= groups.every(rows) == groups.every(neighbours)
        entries = arrays.null_unless(ranking.deciders(rows, neighbours), are_rivals)
        for columns, entry in zip(breakers, entries, strict=True):
            if entry:  # the first entry of the order is no tie-break
                columns |= read_by_entry[entry]
    return breakers
