"""Finds cells that must not pass as text in a column that the rules use."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

import polars as pl

from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.values.kinds import Kind
from core.values.model import ValueType

_ERROR = r"^#(N/A|NAME\?|NOT CALCULATED|Н/Д|ИМЯ\?|[\p{Lu}/0]+!)$"
_TIME_OR_SHARE = r"^\d+(:\d\d){1,2}([.,]\d+)?( ?[aApP][mM])?$|^\d+([.,]\d+)? ?/ ?\d+([.,]\d+)?$"


def check_sorting_as_text(frame: Frame, name: str, found: ValueType, findings: FindingsLog) -> None:
    """For a sort key whose type was only guessed."""
    values = frame.columns[name]
    if found.kind is not Kind.TEXT or values.dtype != pl.String:
        return
    digits = values.filter(values.str.contains(r"\d"))
    figures = digits.str.contains(r"^\p{Sc}? ?\d|^\p{L}{3,} \d{4}$")
    if digits.str.contains(_TIME_OR_SHARE).any():
        findings.mark(
            frame,
            name,
            values.str.contains(_TIME_OR_SHARE).fill_null(False),
            lambda index: msg(
                "“{value}” looks like a time or a share, which would sort wrongly as text. "
                'Write plain numbers, or give the column type = "text".',
                value=excerpt(frame.cell(index, name)),
            ),
        )
    elif 2 * figures.sum() > values.count():
        text = msg(
            "“{value}” and the like are sorted as text, so 9 comes after 10. If they are figures, "
            'write plain numbers; if not, give the column type = "text".',
            value=excerpt(digits.filter(figures)[0]),
        )
        findings.warnings.append(Problem(text, replace(frame.place(0, name), line=None)))


def check_spreadsheet_errors(
    frame: Frame, names: Collection[str], blank_marks: tuple[str, ...], findings: FindingsLog
) -> None:
    for name, values in frame.columns.items():
        if name in names and values.dtype == pl.String and values.str.starts_with("#").any():
            is_error = values.str.contains(_ERROR) & ~values.is_in(blank_marks)
            findings.mark(
                frame, name, is_error.fill_null(False), partial(_about_error, frame, name)
            )


def _about_error(frame: Frame, name: str, index: int) -> Message:
    return msg(
        "“{value}” is a spreadsheet's error, not a value. Recalculate or correct it.",
        value=frame.cell(index, name),
    )
