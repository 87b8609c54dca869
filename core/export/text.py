"""The exact text: UTF-8 without a BOM, with LF after every line, whatever the locale."""

from collections.abc import Callable, Collection
from typing import BinaryIO

import polars as pl

from core.base import arrays
from core.base.frozen import FrozenValue
from core.base.names import fold
from core.base.parallel import map_in_parallel
from core.base.roles import ColumnKey, Role
from core.rules.model import TextForm
from core.rules.template import Field, Template
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing
from core.values.text import display_widths

_WIDEST_COLUMN = 200
"""A longer cell pushes the rest of its own line along, rather than padding every line."""


class TextLines(FrozenValue):
    """The text as lines that are made when asked for, so that no one holds them all."""

    count: int
    numbered: Callable[[pl.Series], pl.Series]
    """Gives the lines with these numbers, which ascend and count from 0."""


def _joined(texts: pl.Series, separator: str) -> bytes:
    """One long text is several times quicker to search or write than many short ones."""
    data: bytes = texts.str.join(separator).cast(pl.Binary)[0]
    return data


def _field(standing: Standing, field: Field, rows: pl.Series) -> pl.Series:
    if field.is_function:
        functions: dict[str, Callable[[pl.Series], pl.Series]] = {
            "row": listing.row_text,
            "rank": standing.rank_text,
            "band": standing.band_text,
            "team": standing.team_text,
        }
        return functions[field.name](rows)
    for score in standing.rules.scores:
        if fold(score.name) == fold(field.name):
            return standing.score_text(score.as_shown if score.is_exact else score, rows)
    name = standing.frame.find(field.name) or ""
    text = standing.frame.text(name, rows)
    # A line break inside a cell would turn one candidate into two lines.
    has_breaks = b"\n" in _joined(text, "")
    return text.str.replace_all(r"[\n\r]+", " ") if has_breaks else text


def _filled(template: Template, count: int, value: Callable[[Field], pl.Series]) -> pl.Series:
    parts = [
        arrays.repeat(piece, count, pl.String)
        if isinstance(piece, str)
        else value(piece).fill_null("")
        for piece in template or ("",)
    ]
    return parts[0] if len(parts) == 1 else pl.select(pl.concat_str(parts)).to_series()


def _for_candidates(standing: Standing, template: Template, rows: pl.Series) -> pl.Series:
    return _filled(template, len(rows), lambda field: _field(standing, field, rows))


def _team_lines(standing: Standing, form: TextForm, only: pl.Series | None) -> pl.Series:
    """Group by group, a line for each team. With `only`, for each that has one of those."""
    assert standing.allocation and form.team is not None
    teams = standing.allocation.teams
    groups = standing.groups
    by_team = [arrays.among(standing.ranking.order.gather(team.members), only) for team in teams]
    match form.member_order:
        case "row":
            by_team = [rows.sort() for rows in by_team]
        case "rank":
            pass
    rows = arrays.join(by_team)
    numbers = arrays.join(
        arrays.repeat(number, len(of_team), pl.UInt32) for number, of_team in enumerate(by_team)
    )
    members = pl.DataFrame(
        {
            "line": groups.every(rows) * len(teams) + numbers,
            "text": _for_candidates(standing, form.member, rows),
            "row": rows,
        }
    )
    gathered = members.group_by("line").agg(
        pl.col("text").str.join(form.separator), pl.first("row")
    )
    lines = arrays.indices(len(groups) * len(teams))
    if only is not None:
        lines = arrays.among(lines, gathered["line"].cast(lines.dtype))
    by_line = lines.alias("line").to_frame().join(gathered, "line", "left", maintain_order="left")
    group_columns = [fold(name) for _, name in groups.keys]

    def value(field: Field) -> pl.Series:
        if field == Field("team", is_function=True):
            return pl.Series([team.name for team in teams]).gather(lines % len(teams))
        if fold(field.name) == "members":
            return by_line["text"]
        if fold(standing.frame.find(field.name) or field.name) in group_columns:
            first_of_group = standing.ranking.order[groups.starts[lines // len(teams)]]
            return _field(standing, field, first_of_group)
        # Any other field is the first member's, and is blank for a team that has none.
        first_member = by_line["row"]
        has_members = first_member.is_not_null()
        values = _field(standing, field, first_member.drop_nulls())
        return values.gather(arrays.null_unless(has_members.cum_sum() - 1, has_members))

    return _filled(form.team, len(lines), value)


def _table_cells(column: listing.ListedColumn, rows: pl.Series, with_title: bool) -> pl.Series:
    title = pl.Series([str(column.title)] if with_title else [], dtype=pl.String)
    text = arrays.join([title, column.text(rows)])
    return text.fill_null("").str.replace_all(r"[\n\r\t]+", " ")


def _column_width(column: listing.ListedColumn, batches: list[pl.Series]) -> int:
    widest = 0
    for rows in batches:
        widths = display_widths(_table_cells(column, rows, with_title=True))
        widest = max(widest, arrays.extremes(widths.filter(widths <= _WIDEST_COLUMN))[1])
    return widest


def _padded(text: pl.Series, width: int, is_number: bool) -> pl.Expr:
    """Polars pads to a number of characters, but a Korean letter is as wide as two."""
    length = pl.lit(text.str.len_chars() + width - display_widths(text).clip(upper_bound=width))
    if is_number:
        return pl.lit(text).str.pad_start(length)
    return pl.lit(text).str.pad_end(length)


def _table(standing: Standing, added: Collection[ColumnKey], order: pl.Series) -> TextLines:
    """Aligned columns under their titles, for rules that give no template."""
    unlisted = standing.unlisted_columns().difference(added)
    has_label = any((Role.CELL, name) not in unlisted for name in standing.frame.label_columns)
    columns = listing.listed_columns(standing, with_row=not has_label)
    columns = [column for column in columns if column.key not in unlisted]
    batches = [*listing.batches(order)] or [order]
    widths = [_column_width(column, batches) for column in columns]

    def numbered(numbers: pl.Series) -> pl.Series:
        rows = order.gather(numbers.filter(numbers > 0) - 1)  # line 0 has the titles
        with_title = len(rows) < len(numbers)
        cells = [
            _padded(_table_cells(column, rows, with_title), width, column.is_number)
            for column, width in zip(columns, widths, strict=True)
        ]
        return pl.select(pl.concat_str(cells, separator="  ").str.strip_chars_end(" ")).to_series()

    return TextLines(len(order) + 1, numbered)


def text_lines(
    standing: Standing, added: Collection[ColumnKey] = (), only: pl.Series | None = None
) -> TextLines:
    order = arrays.among(standing.ranking.order, only)
    form = standing.rules.text
    if form is None:
        return _table(standing, added, order)
    if (template := form.candidate) is not None:
        return TextLines(
            len(order), lambda numbers: _for_candidates(standing, template, order.gather(numbers))
        )
    lines = _team_lines(standing, form, only)
    return TextLines(len(lines), lines.gather)


def encoded(lines: pl.Series) -> bytes:
    """Polars could write the stream itself, but then a full disk would be no plain OSError."""
    return _joined(arrays.join([lines, pl.Series([""])]), "\n")


def write_text(
    result: Result,
    standing: Standing,
    added: Collection[ColumnKey],
    only: pl.Series | None,
    stream: BinaryIO,
) -> None:
    lines = text_lines(standing, added, only)
    batches = listing.numbers_in_batches(lines.count)
    stream.writelines(map_in_parallel(lambda numbers: encoded(lines.numbered(numbers)), batches))
