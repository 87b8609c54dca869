"""The functions that `core.__all__` offers to programs. They stay compatible."""

import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import polars as pl

from core.base.line_spans import Span, line_spans
from core.base.problems import fault
from core.export import exporting
from core.export.formats import FORMATS
from core.intake.opening import open_without_asking
from core.project.model import Project
from core.readers.header_choice import check_header_choice
from core.readers.source import Source
from core.readers.table import Lines, ReadOptions
from core.rules.gallery import load_rules
from core.rules.parse_answers import unknown_kind
from core.standings.evaluate import evaluate
from core.standings.result import Result

StrPath = str | os.PathLike[str]


def load(
    file: StrPath,
    *more: StrPath,
    rules: StrPath | None = None,
    sheet: str | Sequence[str] | None = None,
    all_sheets: bool = False,
    encoding: str | None = None,
    header: int | str | None = None,
    skip: Iterable[int | str] | int | str = (),
    keep: Iterable[int | str] | int | str = (),
    no_header: bool = False,
    sideways: bool = False,
    accept: Iterable[str] = (),
) -> Project:
    """Read rosters or a saved project, for `rank`.

    `rules` is a built-in rule's name or a rule file's path. Without it, the rules are the
    project's or are recognised from the first file. The other arguments are the command's flags:
    lines are numbers, or texts such as "7B:4-6". Raises `CutlineError`.
    """
    header_lines = () if header is None else header
    check_header_choice(_spans(header_lines), no_header)
    chosen = None
    if rules is not None:
        chosen = load_rules(rules if isinstance(rules, str) else Path(rules))
    sources = [Source.of(path) for path in (file, *more)]
    options = ReadOptions(
        sheets=(sheet,) if isinstance(sheet, str) else tuple(sheet or ()),
        all_sheets=all_sheets,
        encoding=encoding,
        header=_lines(header_lines),
        skip=_lines(skip),
        keep=_lines(keep),
        has_no_header=no_header,
        is_sideways=sideways,
    )
    return open_without_asking(sources, chosen, options, _kinds(accept))


def _spans(named: Iterable[int | str] | int | str) -> list[Span]:
    items = [named] if isinstance(named, int | str) else named
    return [span for item in items for span in line_spans(str(item))]


def _lines(named: Iterable[int | str] | int | str) -> tuple[Lines, ...]:
    return tuple(Lines(*span) for span in _spans(named))


def _kinds(accept: Iterable[str]) -> list[str]:
    kinds = [accept] if isinstance(accept, str) else list(accept)
    for kind in kinds:
        if complaint := unknown_kind(kind):
            raise fault(complaint)
    return kinds


def rank(project: Project) -> Result:
    """Apply the rules to what `load` gave. Raises `CutlineError` with all faults and doubts."""
    result = evaluate(project)
    if error := result.obstacle:
        raise error
    return result


def list_warnings(result: Result) -> list[str]:
    """The warnings about what `rank` gave, each with its place."""
    return [str(warning) for warning in result.warnings]


def _meeting(result: Result, standing: str | None, only: str | None) -> pl.Series | None:
    if only is None:
        return None
    from core.standings.conditions import meeting

    return meeting(result.standing(standing), only, "only")


def to_text(result: Result, standing: str | None = None, only: str | None = None) -> str:
    """The exact text of what `rank` gave: of the standing named, else of the first with an order.

    `only` is a condition, as for `--only`. Raises `UndecidedError` if a tie needs a decision.
    """
    stream = io.BytesIO()
    exporting.write(
        result, FORMATS["text"], stream, standing=standing, only=_meeting(result, standing, only)
    )
    return stream.getvalue().decode()


def write_text(
    result: Result, path: StrPath, standing: str | None = None, only: str | None = None
) -> None:
    """Write `to_text` as UTF-8. A file is replaced whole or not at all, and never an input."""
    exporting.save(
        result, FORMATS["text"], Path(path), standing, only=_meeting(result, standing, only)
    )
