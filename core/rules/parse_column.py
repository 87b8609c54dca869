"""Reads a `[[column]]`."""

import re
from typing import get_args

from core.base.messages import msg
from core.rules.model import BlankPolicy, Column
from core.rules.series import numbered
from core.rules.toml_table import TomlTable
from core.values.kinds import Kind

_OPTIONAL_KEYS = "type min max aliases blank date_format file numbered percent".split()
_WORKED_KEYS = ("worked_from", "worked_from_everyone")
_DATE_PARTS = ("d", "mbB", "yY")
"""The letters that can follow a % for the day, for the month and for the year."""


def read_column(table: TomlTable) -> Column:
    from core.values.registry import VALUE_TYPES  # it loads Polars

    table.allow(required=["name"], optional=[*_OPTIONAL_KEYS, *_WORKED_KEYS])
    name = table.name("name") or ""
    is_numbered = table.flag("numbered")
    has_maxima = is_numbered and isinstance(table.data.get("max"), list)
    column = Column(
        name=name,
        path=table.path,
        series=name if is_numbered else "",
        maxima=tuple(table.numbers("max")) if has_maxima else (),
        type=table.choice("type", list(VALUE_TYPES)),
        min=table.number("min"),
        max=None if has_maxima else table.number("max"),
        aliases=tuple(table.texts("aliases")),
        blank=table.choice("blank", get_args(BlankPolicy)),
        date_format=table.name("date_format"),
        is_percent_points=bool(table.choice("percent", ["points"])),
        file=read_file_name(table),
        worked_from=tuple(table.texts("worked_from")),
        is_worked_from_everyone=table.flag("worked_from_everyone"),
        is_only_worked_from=set(table.data) - {"worked_from_everyone"} == {"name", "worked_from"},
    )
    kind = VALUE_TYPES[column.type].kind if column.type else None
    _check_bounds(table, column, kind)
    _check_date(table, column, kind)
    return numbered(column, 1) if is_numbered else column


def read_file_name(table: TomlTable) -> str | int | None:
    if type(table.data.get("file")) is int:
        return table.whole("file", 1, 10_000)
    return table.name("file")


def _check_bounds(table: TomlTable, column: Column, kind: Kind | None) -> None:
    if column.min is not None and column.max is not None and column.min > column.max:
        table.fault("min", msg("min is above max."))
    has_bounds = column.min is not None or column.max is not None
    if has_bounds and kind not in (None, Kind.NUMBER):
        table.fault("type", msg("only a number column can have min and max."))


def _check_date(table: TomlTable, column: Column, kind: Kind | None) -> None:
    if column.date_format and kind not in (None, Kind.DATE):
        table.fault("date_format", msg('date_format needs type = "date".'))
    elif column.date_format and not _is_whole_date(column.date_format):
        table.fault("date_format", msg("must have a day, a month and a year, as %d/%m/%Y has."))
    if column.blank == "zero" and (kind is Kind.DATE or column.date_format):
        table.fault("blank", msg("a blank date cannot be zero. Choose error, skip or unranked."))


def _is_whole_date(date_format: str) -> bool:
    """Whether it has exactly one day, one month and one year, and no code twice."""
    codes = re.findall("%(.)", date_format)
    if len(set(codes)) != len(codes):
        return False
    return all(len(set(codes) & set(letters)) == 1 for letters in _DATE_PARTS)
