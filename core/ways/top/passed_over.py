"""Lists each team's members with those whom it passed over."""

from collections.abc import Iterable

import polars as pl

from core.base import arrays
from core.standings.standing import Standing
from core.ways.top.record import MeritAllocation, merit_record

PASSED_OVER = 25
"""How many who were passed over are listed for a team in one group: those nearest the top."""


def team_rows(standing: Standing) -> pl.DataFrame:
    """Like `overview.seated_rows`, with the tied and the passed over after each team's members."""
    allocation = merit_record(standing.allocation)
    order = standing.ranking.order
    seats = allocation.seat.gather(order)
    groups = standing.groups.every(order)
    tables = [pl.DataFrame(schema=dict.fromkeys(["group", "team", "place"], pl.UInt32))]
    for team in range(len(allocation.teams)):
        places = _listed_places(allocation, team, seats, groups)
        columns = {
            "group": groups.gather(places).cast(pl.UInt32),
            "team": arrays.repeat(team, len(places), pl.UInt32),
            "place": places,
        }
        tables.append(pl.DataFrame(columns))
    rows = pl.concat(tables).sort("group", "team", "place")
    is_member = seats.gather(rows["place"]).cast(pl.UInt32).eq_missing(rows["team"])
    rows = rows.select("group", "team", index=order.gather(rows["place"]), is_member=is_member)
    return rows.sort("group", "team", ~pl.col("is_member"), maintain_order=True)


def _series(indices: Iterable[int]) -> pl.Series:
    return pl.Series(list(indices), dtype=pl.UInt32)


def _listed_places(
    allocation: MeritAllocation, team: int, seats: pl.Series, groups: pl.Series
) -> pl.Series:
    """The members, the tied, those above any of them who were free to join, and who declined it.

    `seats` and `groups` go by place in the listing.
    """
    ranking = allocation.ranking
    is_free = (seats > team).fill_null(True) & ranking.ranked.gather(ranking.order)
    decliners = allocation.declines_in_force
    is_free = is_free.scatter(ranking.position.gather(_series(decliners)), False)
    leavers = _series(index for index, decliner in decliners.items() if decliner.team == team)
    tied = [ranking.position.gather(tie.contenders) for tie in allocation.records[team].ties]
    still_tied = [places.filter(is_free.gather(places)) for places in tied]
    reached = arrays.join([allocation.teams[team].members, *still_tied]).sort()
    last_places = reached.filter(groups.gather(reached).is_last_distinct())
    last_by_group = arrays.repeat(None, len(ranking.groups), pl.UInt32)
    last_by_group = last_by_group.scatter(groups.gather(last_places), last_places)
    is_above_last = arrays.indices(len(ranking)) < last_by_group.gather(groups)
    passed = (is_free & is_above_last).arg_true()
    number_in_group = pl.int_range(pl.len()).over(pl.first())
    passed = passed.filter(arrays.apply(groups.gather(passed), number_in_group) < PASSED_OVER)
    return arrays.join([reached, passed, ranking.position.gather(leavers)]).unique().cast(pl.UInt32)
