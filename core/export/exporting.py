"""The one way from a result to a file."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, BinaryIO

from core.base.files import refuse_inputs, replacing
from core.base.messages import msg
from core.base.problems import CutlineError, Problem
from core.base.progress import checkpoint
from core.export.formats import Format
from core.project.model import Project
from core.standings.result import Result
from core.standings.standing import Standing

if TYPE_CHECKING:
    from core.export.publication import Choices


class UndecidedError(CutlineError):
    """A tie at a team's last seat needs a decision before the result can be written."""


def undecided_error(standing: Standing) -> UndecidedError | None:
    if not (ties := standing.undecided):
        return None
    advice = msg("Add a tie-break to the rules' order, or decide in the window's Teams tab.")
    return UndecidedError([*map(standing.tie_problem, ties[:19]), Problem(advice)])


def write_project(result: Result, standing: Standing, stream: BinaryIO) -> None:
    from core.project import storage

    storage.write(result.project, stream)


def write(
    result: Result,
    form: Format,
    stream: BinaryIO,
    choices: "Choices | None" = None,
    standing: str | None = None,
) -> None:
    """With `choices`, a publication may have open ties, and is then marked as provisional."""
    if result.error:
        raise result.error
    chosen = result.standing(standing)
    may_be_open = form.holds_open_ties or (not form.takes_result and choices)
    if not may_be_open and (error := undecided_error(chosen)):
        raise error
    checkpoint(msg("Writing"))
    if not form.takes_result:
        from core.export.publishing import make_publication

        resolve_name(form.writer)(make_publication(chosen, choices), stream)
    else:
        resolve_name(form.writer)(result, chosen, stream)


def input_files(project: Project) -> list[str]:
    rules = project.rules
    return project.sources if rules.is_builtin else [*project.sources, rules.origin]


def save_file(path: Path, fill: Callable[[BinaryIO], object], inputs: Iterable[str]) -> None:
    """Replace `path` with a complete file, or leave it as it is. It must be none of the inputs."""
    refuse_inputs(path, inputs)
    with replacing(path) as stream:
        fill(stream)


def save(result: Result, form: Format, path: Path, standing: str | None = None) -> None:
    save_file(path, partial(write, result, form, standing=standing), input_files(result.project))
