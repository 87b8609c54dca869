"""The one way from a result to a file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

import polars as pl

from core.base.files import refuse_inputs, replacing
from core.base.messages import msg
from core.base.problems import CutlineError, Problem
from core.base.progress import checkpoint
from core.base.roles import ColumnKey
from core.export.formats import Format, template_file
from core.project.model import Project
from core.project.publish_options import PublishOptions
from core.standings.result import Result
from core.standings.standing import Standing

_MOST_TIES_TOLD = 19


class UndecidedError(CutlineError):
    """A tie at a team's last seat needs a decision before the result can be written."""


def written_standings(
    result: Result, form: Format, name: str | None = None, only: pl.Series | None = None
) -> list[Standing]:
    """The one that is named or, if the format holds several, all that have an order or teams.

    Where `only` some entrants are written, the other standings would tell of the rest.
    """
    chosen = result.standing(name)
    if only is not None or not form.holds_all_standings:
        return [chosen]
    standings = result.standings.values()
    return [standing for standing in standings if standing.rules.order or standing.team_names]


def undecided_error(*standings: Standing) -> UndecidedError | None:
    """A tie in a standing also leaves open those that are derived from it."""
    sources = (source for standing in standings for source in standing.with_sources())
    ties: list[Problem] = []
    for source in dict.fromkeys(sources):
        ties += map(source.tie_problem, source.undecided[:_MOST_TIES_TOLD])
    if not ties:
        return None
    advice = msg("Add a tie-break to the rules' order, or decide in the window's Teams tab.")
    return UndecidedError([*ties[:_MOST_TIES_TOLD], Problem(advice)])


def write_project(
    result: Result, standing: Standing, added: object, only: object, stream: BinaryIO
) -> None:
    from core.project import storage

    storage.write(result.to_store(), stream)


def published_standings(
    result: Result, form: Format, options: PublishOptions, name: str | None = None
) -> list[Standing]:
    written = written_standings(result, form, name, options.only)
    ticked = [standing for standing in written if standing.name not in options.standings_left_out]
    return ticked or written[:1]


def added_columns(result: Result, names: Sequence[str]) -> frozenset[ColumnKey]:
    if not names:
        return frozenset()
    from core.export.choosing.ticks import named_columns

    return named_columns(result, names)


def publishable(result: Result) -> Result:
    """With the columns that a publication can have beyond those that the rules carry along."""
    derivations = (standing.derivation for standing in result.rules.standings)
    if not any(derivation and derivation.reader for derivation in derivations):
        return result
    from core.export.choosing.applicant_columns import with_applicant_columns

    return with_applicant_columns(result)


def write(
    result: Result,
    form: Format,
    stream: BinaryIO,
    options: PublishOptions | None = None,
    standing: str | None = None,
    columns: Sequence[str] = (),
    only: pl.Series | None = None,
) -> None:
    """With `options`, the result must be `publishable`. Open ties then mark it as provisional.

    Without them it has the format's default columns, and those that `columns` names. It is
    then of the entrants whose indices are in `only`, or else of those whom the project picks.
    """
    if obstacle := result.obstacle:
        raise obstacle
    is_usual_document = options is None and not (form.is_data or form.takes_result)
    if is_usual_document:
        result = publishable(result)
    if is_usual_document and form.holds_all_standings and only is None:
        from core.export.choosing.saved_choices import saved_pick

        standing, only = saved_pick(result, form, standing)
    may_be_open = form.holds_open_ties or (not form.takes_result and options)
    if not may_be_open:
        error = undecided_error(*written_standings(result, form, standing, only))
        if error:
            raise error
    added = added_columns(result, columns)
    checkpoint(msg("Writing"))
    if form.takes_result:
        resolve_name(form.writer)(result, result.standing(standing), added, only, stream)
        return
    from core.export.choosing.saved_choices import default_options
    from core.export.publishing import make_publication

    options = options or replace(default_options(result, form, standing, added), only=only)
    published = published_standings(result, form, options, standing)
    resolve_name(form.writer)(make_publication(published, options, result.project.log), stream)


def input_files(project: Project) -> list[str]:
    """The rosters, the rule file, and the publications' Word templates."""
    rule_files = [] if project.rules.is_builtin else [project.rules.origin]
    templates = [template_file(saved.layout.template) for saved in project.publishing.publications]
    return [*project.sources, *rule_files, *filter(None, templates)]


def save_file(path: Path, fill: Callable[[BinaryIO], object], inputs: Iterable[str]) -> None:
    """Replace `path` with a complete file, or leave it as it is. It must be none of the inputs."""
    refuse_inputs(path, inputs)
    with replacing(path) as stream:
        fill(stream)


def save(
    result: Result,
    form: Format,
    path: Path,
    standing: str | None = None,
    columns: Sequence[str] = (),
    only: pl.Series | None = None,
    options: PublishOptions | None = None,
) -> None:
    inputs = input_files(result.project)
    if form.name == "cutline":  # it names other files from its own folder
        from core.project.file.places import with_stored_places

        result = replace(result, project=with_stored_places(result.project, path))

    def fill(stream: BinaryIO) -> None:
        write(result, form, stream, options, standing, columns, only)

    save_file(path, fill, inputs)
