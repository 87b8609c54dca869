"""Finds cells that must not pass as text in a column that the rules use."""

from collections.abc import Collection
from functools import partial

import polars as pl

from core.base.messages import Message, msg
from core.frames.findings import FindingsLog
from core.frames.frame import Frame

_ERROR = r"^#(N/A|NAME\?|NOT CALCULATED|Н/Д|ИМЯ\?|[\p{Lu}/0]+!)$"


def is_spreadsheet_error(text: str) -> bool:
    return text.startswith("#") and pl.Series([text]).str.contains(_ERROR).any()


def _may_have_errors(values: pl.Series) -> bool:
    """Little else sorts before $, and comparing is several times quicker than `starts_with`."""
    return (values < "$").any()


def check_spreadsheet_errors(
    frame: Frame,
    names: Collection[str],
    declared: Collection[str],
    blank_marks: tuple[str, ...],
    findings: FindingsLog,
) -> None:
    """Mark cells such as #N/A and #DIV/0! in the columns named, unless they count as blank."""
    for name, values in frame.columns.items():
        if name not in names or values.dtype != pl.String or not _may_have_errors(values):
            continue
        if name in declared and name in frame.label_columns:  # a name may be anything
            continue
        is_error = values.str.contains(_ERROR) & ~values.is_in(blank_marks)
        findings.mark(frame, name, is_error.fill_null(False), partial(_about_error, frame, name))


def _about_error(frame: Frame, name: str, index: int) -> Message:
    return msg(
        "“{value}” is a spreadsheet's error, not a value. Recalculate or correct it.",
        value=frame.cell(index, name),
    )
