"""Lists each team's members with those whom it passed over."""

import polars as pl

from core.base import arrays
from core.standings.standing import Standing
from core.ways.top.record import MeritAllocation

PASSED_OVER = 25
"""How many who were passed over are listed for a team in one group: those nearest the top."""


def team_rows(standing: Standing) -> pl.DataFrame:
    """Like `overview.seated_rows`, with the tied and the passed over after each team's members."""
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
