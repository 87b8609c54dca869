"""Finds cells that must not pass as text in a column that the rules use."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

import polars as pl

from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.frames.findings import FindingsLog
from core.frames.frame import Frame

_ERROR = r"^#(N/A|NAME\?|NOT CALCULATED|Н/Д|ИМЯ\?|[\p{Lu}/0]+!)$"
_SAMPLE = 20_000


def _surprising_pair(values: pl.Series) -> tuple[str, str] | None:
    """Two texts of which the first sorts first, though a reader would put it second."""
    values = values.head(_SAMPLE)
    texts = values.filter(values.str.contains(r"\d|^\p{L}[-+−]?$")).unique().sort()
    if len(graded := texts.filter((texts + "+").is_in(texts.implode()))):
        return graded[0], graded[0] + "+"
    natural = texts.str.replace_all(r"\d+", "0" * 20 + "${0}").str.replace_all(
        r"0*(\d{20})", "${1}"
    )
    turns = (natural > natural.shift(-1)).arg_true()
    return (texts[turns[0]], texts[turns[0] + 1]) if len(turns) else None


def check_order_of_text(frame: Frame, name: str, findings: FindingsLog) -> None:
    """For a sort key that is text only because its cells are nothing else."""
    values = frame.text(name)
    months = values.head(_SAMPLE).str.contains(r"^\p{L}{3,} \d{4}$")
    pair = _surprising_pair(values)
    if not pair and 2 * months.sum() > months.count() and values.n_unique() > 1:
        ordered = values.drop_nulls().unique().sort()
        pair = ordered[0], ordered[1]
    if pair:
        text = msg(
            "this is sorted as text, so “{first}” comes before “{second}”. If that is wrong, "
            "write plain numbers or dates, or say in the rules which number each word stands for.",
            first=excerpt(pair[0]),
            second=excerpt(pair[1]),
        )
        findings.warnings.append(Problem(text, replace(frame.place(0, name), line=None)))


def check_spreadsheet_errors(
    frame: Frame,
    names: Collection[str],
    declared: Collection[str],
    blank_marks: tuple[str, ...],
    findings: FindingsLog,
) -> None:
    for name, values in frame.columns.items():
        if name not in names or values.dtype != pl.String or not values.str.starts_with("#").any():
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
