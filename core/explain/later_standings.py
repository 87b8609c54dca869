"""What a decline would change in the standings that are drawn from its own."""

from collections.abc import Iterator

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg, some
from core.explain.namesakes import distinct_label
from core.formulas.syntax import is_call_of, walk
from core.standings import declines
from core.standings.evaluate import evaluate
from core.standings.result import Result
from core.standings.standing import Standing

_MOST_NAMED = 8
"""The rest are counted, so that the dialog stays short."""


def drawn_from(result: Result, standing: Standing) -> list[Standing]:
    return [later for later in result.standings.values() if standing in later.with_sources()[1:]]


def _results(standing: Standing) -> pl.DataFrame:
    rows = arrays.indices(len(standing.frame))
    scores = arrays.repeat("", len(rows), pl.String)
    for score in standing.rules.scores:
        scores = scores + "|" + standing.score_text(score, rows).fill_null("")
    columns = {
        "id": standing.frame.ids,
        "index": rows,
        "scores": scores,
        "rank": standing.rank_text(rows),
        "band": standing.band_text(rows),
        "team": standing.team_lists(rows).list.sort(),
    }
    return pl.DataFrame(columns)


def _names(standing: Standing, indices: pl.Series) -> list[object]:
    first = indices.sort().head(_MOST_NAMED)
    return some([distinct_label(standing.frame, index) for index in first], len(indices))


def _differs(column: str) -> pl.Expr:
    return pl.col(column).ne_missing(pl.col(f"{column}_before"))


def _changes(before: Standing, after: Standing) -> Iterator[Message]:
    now = _results(after)
    earlier = _results(before)
    if len(joined := now.join(earlier, on="id", how="anti")):
        yield msg("Joining it: {who}.", who=_names(after, joined["index"]))
    if len(gone := earlier.join(now, on="id", how="anti")):
        yield msg("Leaving it: {who}.", who=_names(before, gone["index"]))
    both = now.join(earlier, on="id", suffix="_before")
    has_fewer = pl.col("team").list.len() < pl.col("team_before").list.len()
    has_new = pl.col("team").list.set_difference("team_before").list.len() > 0
    if len(unseated := both.filter(has_fewer)):
        yield msg("Losing a seat: {who}.", who=_names(after, unseated["index"]))
    if len(moved := both.filter(has_new)):
        yield msg("With a new seat: {who}.", who=_names(after, moved["index"]))
    if len(rescored := both.filter(_differs("scores"))):
        yield msg("With another score: {who}.", who=_names(after, rescored["index"]))
    if len(reranked := both.filter(_differs("rank") | _differs("band"))):
        yield msg("With another rank or band: {who}.", who=_names(after, reranked["index"]))


def _admits_by_team(standing: Standing) -> bool:
    derivation = standing.rules.derivation
    if derivation is None or derivation.is_roll_up or derivation.where is None:
        return False
    return any(is_call_of(node, "team") for node in walk(standing.plan.nodes[derivation.where]))


def effects_of_decline(result: Result, standing: Standing, index: int) -> list[Message]:
    """A sentence for each later standing that would change. It ranks everything again."""
    trial = evaluate(declines.decline(result.with_placement(), standing, index, "?"))
    declined_in = trial.standings.get(standing.name)
    sentences = []
    for before in drawn_from(result, standing):
        name = excerpt(before.name)
        after = trial.standings.get(before.name)
        if after is None:
            sentences.append(msg("“{name}” will have a fault to mend.", name=name))
        elif changes := list(_changes(before, after)):
            text = msg("This changes “{name}”.", name=name)
            for change in changes:
                text = msg("{first} {second}", first=text, second=change)
            sentences.append(text)
        elif declined_in and declined_in.undecided and _admits_by_team(before):
            sentences.append(
                msg("Whoever wins the tie for a seat can change the result of “{name}”.", name=name)
            )
    return sentences
