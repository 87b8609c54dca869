"""How many each band would take, for the dialog that draws the lines to show as one types."""

from collections import Counter
from dataclasses import dataclass

import polars as pl

from core.base.cache import Cache
from core.base.messages import tr
from core.explain.empty_bands import why_empty
from core.explain.lines import Lines
from core.jobs import lines as job
from core.jobs.context import JobContext
from core.standings.bands import first_key
from core.standings.evaluate import evaluate
from core.standings.group_names import group_heading
from core.standings.standing import Standing


@dataclass(frozen=True)
class PrizeCount:
    """What one band comes to."""

    by_group: Counter[int]
    why_empty: str
    """Of the first group in which it goes to nobody, or ''."""


def _why_empty(standing: Standing, number: int, by_group: Counter[int]) -> str:
    groups = (standing.ranking.entrants > 0).arg_true()
    group = next((group for group in groups if not by_group[group]), None)
    if group is None or first_key(standing, standing.compared) is None:
        return ""
    reason = why_empty(Lines(standing, group)).get(number)
    if reason is None:
        return ""
    heading = group_heading(standing, group)
    return tr("{who}: {what}", who=heading, what=reason) if heading else reason.local()


def count_prizes(context: JobContext, prizes: job.Prizes, cache: Cache) -> list[PrizeCount]:
    """One for each band, or none if the standing cannot be ranked."""
    standing = evaluate(job.write(context, prizes), cache).standings.get(context.rules.name)
    if standing is None:
        return []
    given = pl.DataFrame({"band": standing.bands, "group": standing.groups.every()}).drop_nulls()
    counts: list[Counter[int]] = [Counter() for _ in standing.rules.bands]
    for number, group, count in given.group_by("band", "group").len().iter_rows():
        counts[number][group] = count
    return [
        PrizeCount(by_group, _why_empty(standing, number, by_group))
        for number, by_group in enumerate(counts)
    ]
