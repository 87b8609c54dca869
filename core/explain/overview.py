"""Who to list for each team: its members, its contenders, and those who just missed it."""

import polars as pl

from core import series as sr
from core.engine.result import Result

PASSED_OVER = 25
"""How many who were passed over are listed for a team in one group: those nearest the top."""


def team_rows(result: Result) -> pl.DataFrame:
    """The columns `index`, `team` and `is_member`: group by group, team by team, by rank."""
    assert result.selection
    ranking, groups = result.ranking, result.scope.groups
    seats = result.selection.seat.gather(ranking.order)
    group_at = groups.every(ranking.order)
    places = sr.indices(len(ranking))
    parts = [pl.DataFrame(schema=dict.fromkeys(["group", "team", "place"], pl.UInt32))]
    for number, record in enumerate(result.selection.records):
        tied = [ranking.position.gather(tie.contenders) for tie in record.ties]
        shown = sr.joined([record.members, *tied]).sort()
        last = sr.filled(None, len(groups), pl.UInt32)
        ends = shown.filter(group_at.gather(shown).is_last_distinct())
        last = last.scatter(group_at.gather(ends), ends)
        is_free = (seats > number).fill_null(True) & ranking.ranked.gather(ranking.order)
        passed = (is_free & (places < last.gather(group_at))).arg_true()
        turn = pl.int_range(pl.len()).over(pl.first())
        passed = passed.filter(sr.applied(group_at.gather(passed), turn) < PASSED_OVER)
        chosen = sr.joined([shown, passed]).unique()
        team = sr.filled(number, len(chosen), pl.UInt32)
        parts.append(
            pl.DataFrame({"group": group_at.gather(chosen), "team": team, "place": chosen})
        )
    rows = pl.concat(parts).sort("group", "team", "place")
    is_member = seats.gather(rows["place"]).cast(pl.UInt32).eq_missing(rows["team"])
    return rows.select(
        "group", "team", index=ranking.order.gather(rows["place"]), is_member=is_member
    )
