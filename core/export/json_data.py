"""The result as JSON, for programs."""

import json
from collections.abc import Iterator
from typing import BinaryIO

import polars as pl

from core.base import arrays
from core.base.messages import msgn
from core.export.text import encoded
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing

FORMAT = 1


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _encoded(text: pl.Series) -> pl.Expr:
    """Each text, or list of texts, as JSON. Polars encodes only objects, so each is put in one."""
    wrapped = pl.struct(pl.lit(text).alias("v")).struct.json_encode()
    return wrapped.str.strip_prefix('{"v":').str.strip_suffix("}")


def _object(fields: dict[str, pl.Expr]) -> pl.Expr:
    parts = [pl.lit("{")]
    for number, (name, value) in enumerate(fields.items()):
        comma = ", " if number > 0 else ""
        parts += [pl.lit(f"{comma}{_dumped(name)}: "), value]
    return pl.concat_str(*parts, pl.lit("}"))


def _is_by_wishes(standing: Standing) -> bool:
    return standing.rules.way.goes_by_choice and standing.rules.way.is_drawn


def _candidates(standing: Standing, rows: pl.Series) -> pl.Series:
    frame = standing.frame
    cells = {name: _encoded(frame.text(name, rows).fill_null("")) for name in frame.columns}
    scores = {
        score.name: _encoded(standing.score_text(score, rows, as_seconds=True))
        for score in standing.rules.scores
    }
    fields = {
        "row": pl.lit((rows + 1).cast(pl.String)),
        "rank": pl.lit(standing.rank_text(rows).fill_null("null")),
        "cells": _object(cells),
        "scores": _object(scores),
        "band": _encoded(standing.band_text(rows)),
        "team": _encoded(standing.teams_by_seat(rows)[0]),
    }
    if _is_by_wishes(standing):
        fields["teams"] = _encoded(standing.team_lists(rows))
    for column in standing.rules.way.added_columns:
        text = standing.way_text(column, rows)
        if column.is_number:
            fields[column.json_key] = pl.lit(text.fill_null("null"))
        else:
            fields[column.json_key] = _encoded(text)
    return pl.select(_object(fields)).to_series()


def _declines(standing: Standing, only: pl.Series | None) -> Iterator[dict[str, object]]:
    """In the order in which they were made. Like a decision's, the reason is left out."""

    def is_written(index: int) -> bool:
        return only is None or index in only

    names = standing.team_names
    allocation = standing.allocation
    if allocation is None:
        return
    for declined, decliner in allocation.declines_in_force.items():
        if decliner.has_moved_up or not is_written(declined):
            continue
        moves = [move for move in allocation.lasting_moves(decliner) if is_written(move[0])]
        record: dict[str, object] = {
            "row": declined + 1,
            "team": None if decliner.team is None else names[decliner.team],
            "moved_up": [{"row": index + 1, "team": names[team]} for index, team in moves],
        }
        if standing.has_several_seats:
            record["teams"] = [names[team] for team in decliner.teams]
        yield record


def _ties(standing: Standing, only: pl.Series | None) -> Iterator[dict[str, object]]:
    """A tie stays listed if none of its contenders is written, as its team is still open."""
    for tie in standing.undecided:
        rows = arrays.among(tie.contenders, only).sort() + 1
        yield {"team": standing.team_names[tie.team], "rows": rows.to_list()}


def _warnings(result: Result, only: pl.Series | None) -> list[str]:
    """Any of them may tell of someone who is left out, so `only` gives just their number."""
    if only is None or not result.warnings:
        return [str(warning) for warning in result.warnings]
    text = msgn(
        "{n} warning is left out, as it may tell of others.",
        "{n} warnings are left out, as they may tell of others.",
        len(result.warnings),
    )
    return [str(text)]


def write_json(
    result: Result, standing: Standing, added: object, only: pl.Series | None, stream: BinaryIO
) -> None:
    names = f'"standing": {_dumped(standing.name)}, "standings": {_dumped(list(result.standings))}'
    stream.write(f'{{"format": {FORMAT},\n {names},\n "candidates": [\n'.encode())
    order = arrays.among(standing.ranking.order, only)
    for places in listing.numbers_in_batches(len(order), 100_000):
        has_next = places < len(order) - 1
        commas = pl.select(pl.when(has_next).then(pl.lit(",")).otherwise(pl.lit(""))).to_series()
        stream.write(encoded("  " + _candidates(standing, order.gather(places)) + commas))
    undecided = _dumped(list(_ties(standing, only)))
    declined = _dumped(list(_declines(standing, only)))
    tail = f' ],\n "undecided": {undecided},\n "declined": {declined},\n'
    tail += f' "warnings": {_dumped(_warnings(result, only))}}}\n'
    stream.write(tail.encode(errors="replace"))
