"""The functions that `core.__all__` offers to programs. They stay compatible."""

import io
import os
from pathlib import Path

from core.export import exporting
from core.export.formats import FORMATS
from core.intake.opening import open_without_asking
from core.project.model import Project
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.rules.gallery import load_rules
from core.standings.evaluate import evaluate
from core.standings.result import Result

StrPath = str | os.PathLike[str]


def load(
    file: StrPath,
    *more: StrPath,
    rules: StrPath | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Project:
    """Read rosters or a saved project, for `rank`.

    `rules` is a built-in rule's name or a rule file's path. Without it, the rules are the
    project's or are recognised from the first file. Raises `CutlineError`.
    """
    chosen = None if rules is None else load_rules(rules if isinstance(rules, str) else Path(rules))
    sources = [Source.of(path) for path in (file, *more)]
    return open_without_asking(
        sources, chosen, ReadOptions(() if sheet is None else (sheet,), encoding=encoding)
    )


def rank(project: Project) -> Result:
    """Apply the rules to what `load` gave. Raises `CutlineError` with all the faults."""
    result = evaluate(project)
    if error := result.obstacle:
        raise error
    return result


def list_warnings(result: Result) -> list[str]:
    """The warnings about what `rank` gave, each with its place."""
    return [str(warning) for warning in result.warnings]


def to_text(result: Result, standing: str | None = None) -> str:
    """The exact text of what `rank` gave: of the standing named, else of the first with an order.

    Raises `UndecidedError` if a tie needs a decision.
    """
    stream = io.BytesIO()
    exporting.write(result, FORMATS["text"], stream, standing=standing)
    return stream.getvalue().decode()


def write_text(result: Result, path: StrPath, standing: str | None = None) -> None:
    """Write `to_text` as UTF-8. A file is replaced whole or not at all, and never an input."""
    exporting.save(result, FORMATS["text"], Path(path), standing)
