"""Asks about values that divide entrants, and differ only in accents, full stops or spaces."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.doubts import Suspicion
from core.base.messages import excerpt, msg
from core.base.problems import Problem
from core.formulas import syntax as fx
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.frames.look_alikes import LookAlike, letters_of, looks_of, suspect_look_alikes
from core.ordering.groups import categories
from core.rules.model import SIDE
from core.standings.standing import Standing
from core.values.text import folded, joined_keys


def _holder(frame: Frame, name: str) -> Frame:
    """The earliest frame that has the column, whose values have been listed already."""
    while isinstance(frame, DerivedFrame) and name != SIDE and name in frame.source.columns:
        frame = frame.source
    return frame


def _may_have_look_alikes(frame: Frame, name: str, cache: Cache) -> bool:
    holder = _holder(frame, name)
    is_score = isinstance(holder, DerivedFrame) and name != SIDE
    if is_score or name in frame.typed or frame.columns[name].dtype != pl.String:
        return False
    listed = categories(holder, name, cache)
    different = cache.get("letters", [listed], lambda: letters_of(listed.values).n_unique())
    return different < len(listed.values)


def ask_if_same(frame: Frame, name: str, shown: str, rarer: str, index: int) -> Problem:
    text = msg(
        "“{column}” has both “{first}” and “{second}”. Are they the same?",
        column=excerpt(name),
        first=excerpt(shown),
        second=excerpt(rarer),
    )
    if name == SIDE:
        text = msg(
            "Both “{first}” and “{second}” play in the matches. Are they the same?",
            first=excerpt(shown),
            second=excerpt(rarer),
        )
    place = frame.place(index, name)
    while isinstance(frame, DerivedFrame):
        index = frame.first[index]
        frame = frame.source
    return Problem(text, place, frame.ref(index))


def _pairs(
    frame: Frame, name: str, dividing: Sequence[str], weights: pl.Series
) -> Iterator[Suspicion]:
    """The spellings in a column that would make one group of `dividing`, if they were the same.

    `weights` says how many rows each entrant stands for. The commoner spelling is the one to keep.
    """
    looks = [looks_of(folded(frame.text(column))).fill_null("") for column in dividing]
    typed = frame.text(name)
    look = joined_keys(looks)
    rows = pl.DataFrame({"typed": typed, "form": folded(typed), "look": look, "weight": weights})
    rows = rows.with_row_index().filter(pl.col("weight") > 0, pl.col("typed").is_not_null())
    rows = rows.with_columns(pl.sum("weight").over("form"), pl.first("typed").over("form"))
    rows = rows.unique(["look", "form"], keep="first", maintain_order=True)
    rows = rows.filter(pl.col("look").is_duplicated())
    rows = rows.sort("weight", descending=True, maintain_order=True)
    alike = rows.group_by("look").agg("typed", "index").sort(pl.col("index").list.min())
    pairs = []
    for _, spellings, indices in alike.iter_rows():
        for (shown, _), (rarer, index) in combinations(zip(spellings, indices, strict=True), 2):
            question = partial(ask_if_same, frame, name, shown, rarer, index)
            pairs.append(LookAlike(shown, rarer, question))
    yield suspect_look_alikes(pairs)


def _column_names(nodes: Iterable[fx.Node]) -> list[str]:
    return [name for node in nodes for name in fx.columns_in(node)]


def _member_counts(standing: Standing) -> pl.Series:
    """One more than each entrant has members, so that a side that has not played counts too."""
    assert standing.derived_from
    everyone = arrays.join([standing.derived_from.owners, arrays.indices(len(standing.frame))])
    return everyone.alias("owner").value_counts().sort("owner")["count"]


def _columns_of_peers(standing: Standing) -> list[tuple[str, ...]]:
    """What the scores' `within` name, each list once."""
    lists = []
    for score in standing.rules.scores:
        if score.within and not score.is_carried:
            nodes = (standing.plan.nodes[formula] for formula in score.within)
            lists.append(tuple(_column_names(nodes)))
    return list(dict.fromkeys(lists))


def look_alike_suspicions(standing: Standing, cache: Cache) -> Iterator[Suspicion]:
    frame = standing.frame
    rules = standing.rules
    is_suspect = partial(_may_have_look_alikes, frame, cache=cache)
    if isinstance(frame, DerivedFrame):
        for name in filter(is_suspect, frame.named_by):
            yield from _pairs(frame, name, frame.named_by, _member_counts(standing))
    groups = _column_names(standing.plan.dividers)
    quotas = [frame.find(name) for team in rules.teams for name, _ in team.columns()]
    spread = rules.way.categories()
    shared_out = _column_names(standing.plan.nodes[formula] for formula in spread)
    for name in filter(is_suspect, dict.fromkeys([*groups, *filter(None, quotas), *shared_out])):
        yield from _pairs(frame, name, [*groups, name], standing.ranked.cast(pl.UInt32))
    for within in _columns_of_peers(standing):
        for name in filter(is_suspect, within):
            yield from _pairs(frame, name, within, standing.ranked.cast(pl.UInt32))
