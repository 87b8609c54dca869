"""Writes a result in any format, if it may be written."""

from pathlib import Path
from typing import BinaryIO

from core.base.files import refuse_inputs, replacing
from core.base.messages import msg
from core.base.problems import CutlineError, Problem
from core.base.progress import checkpoint
from core.standings.result import Result

WHILE_UNDECIDED = ("json", "cutline")


class UndecidedError(CutlineError):
    """A tie at a team's last seat needs a decision before the result can be written."""


def undecided_error(result: Result) -> UndecidedError | None:
    if not (ties := result.undecided):
        return None
    advice = msg("Add a tie-break to the rules' order, or decide in the window's Teams tab.")
    return UndecidedError([*map(result.tie_problem, ties[:19]), Problem(advice)])


def check_final(result: Result) -> None:
    """Raise unless the result is free of faults and every seat is decided."""
    if error := result.error or undecided_error(result):
        raise error


def write(result: Result, form: str, stream: BinaryIO) -> None:
    if form not in WHILE_UNDECIDED:
        check_final(result)
    checkpoint(msg("Writing"))
    if form == "text":
        from core.export.text import write_text

        write_text(result, stream)
    elif form == "json":
        from core.export.json_data import write_json

        write_json(result, stream)
    elif form == "cutline":
        from core.project import storage

        storage.write(result.project, stream)
    else:
        from core.export.publishing import publish

        publish(result, form, stream)


def check_target(result: Result, path: Path) -> None:
    rules = result.rules
    refuse_inputs(path, result.project.sources + [rules.origin] * (not rules.is_builtin))


def save(result: Result, form: str, path: Path) -> None:
    """Replace `path` with a complete file, or leave it as it is."""
    check_target(result, path)
    with replacing(path) as stream:
        write(result, form, stream)
