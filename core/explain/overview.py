"""What the tables show beside the figures: who just missed a team, cuts, and broken ties."""

import polars as pl

from core.allocation.teams.record import MeritAllocation
from core.base import arrays
from core.base.roles import ColumnKey
from core.explain.quoting import columns_read
from core.standings.standing import Standing

PASSED_OVER = 25
"""How many who were passed over are listed for a team in one group: those nearest the top."""


def team_rows(standing: Standing) -> pl.DataFrame:
    """The columns `index`, `team` and `is_member`: team by team in each group, members first."""
    assert isinstance(standing.allocation, MeritAllocation)
    ranking, groups = standing.ranking, standing.groups
    seats = standing.allocation.seat.gather(ranking.order)
    group_at = groups.every(ranking.order)
    places = arrays.indices(len(ranking))
    parts = [pl.DataFrame(schema=dict.fromkeys(["group", "team", "place"], pl.UInt32))]
    for number, record in enumerate(standing.allocation.records):
        tied = [ranking.position.gather(tie.contenders) for tie in record.ties]
        shown = arrays.join([standing.allocation.teams[number].members, *tied]).sort()
        last = arrays.repeat(None, len(groups), pl.UInt32)
        ends = shown.filter(group_at.gather(shown).is_last_distinct())
        last = last.scatter(group_at.gather(ends), ends)
        is_free = (seats > number).fill_null(True) & ranking.ranked.gather(ranking.order)
        passed = (is_free & (places < last.gather(group_at))).arg_true()
        turn = pl.int_range(pl.len()).over(pl.first())
        passed = passed.filter(arrays.apply(group_at.gather(passed), turn) < PASSED_OVER)
        chosen = arrays.join([shown, passed]).unique().cast(pl.UInt32)
        team = arrays.repeat(number, len(chosen), pl.UInt32)
        parts.append(
            pl.DataFrame(
                {"group": group_at.gather(chosen).cast(pl.UInt32), "team": team, "place": chosen}
            )
        )
    rows = pl.concat(parts).sort("group", "team", "place")
    is_member = seats.gather(rows["place"]).cast(pl.UInt32).eq_missing(rows["team"])
    found = rows.select(
        "group", "team", index=ranking.order.gather(rows["place"]), is_member=is_member
    )
    return found.sort("group", "team", ~pl.col("is_member"), maintain_order=True)


def seated_rows(standing: Standing) -> pl.DataFrame:
    """Like `team_rows`, with only the members."""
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
    has_cuts = standing.rules.fills_from_the_top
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
