"""Where publications were saved, and where their templates are, as a project's file spells it.

A place inside the project's folder is stored from there, so that it moves with the folder. Any
other inside the home folder starts with `~`, which does not tell the user's name.
"""

import os
from dataclasses import replace
from pathlib import Path

from core.project.model import Project
from core.project.publishing import NamedPublication

_HOME = "~"


def _stored(place: str, folder: Path | None) -> str:
    path = Path(place)
    if folder and path.is_relative_to(folder):
        return "./" + path.relative_to(folder).as_posix()
    home = Path(os.path.expanduser(_HOME))
    if path.is_relative_to(home):
        return f"{_HOME}/{path.relative_to(home).as_posix()}"
    return place


def _absolute(place: str, folder: Path | None) -> str:
    """'' for a place that this computer cannot have, such as a drive's on Linux."""
    if place.startswith(f"{_HOME}/"):
        place = os.path.expanduser(place)
    elif place.startswith("./") and folder:
        place = str(folder / place)
    return os.path.normpath(place) if Path(place).is_absolute() and "\0" not in place else ""


def _absolute_template(template: str, folder: Path | None) -> str:
    """The name of one of Cutline's stays, and so does a foreign path, for the fault to name it."""
    return _absolute(template, folder) or template.replace("\0", "")


def _folder_of(path: Path | None) -> Path | None:
    return Path(os.path.abspath(path)).parent if path else None


def with_stored_places(project: Project, path: Path | None) -> Project:
    """For writing the project to `path`, which is None for a stream."""

    def stored(publication: NamedPublication) -> NamedPublication:
        folder = _folder_of(path)
        layout = replace(publication.layout, template=_stored(publication.layout.template, folder))
        return replace(publication, layout=layout, saved_to=_stored(publication.saved_to, folder))

    return replace(project, publishing=project.publishing.with_each(stored))


def with_absolute_places(project: Project, path: Path | None) -> Project:
    """For a project that was just read from `path`."""

    def absolute(publication: NamedPublication) -> NamedPublication:
        folder = _folder_of(path)
        template = _absolute_template(publication.layout.template, folder)
        layout = replace(publication.layout, template=template)
        return replace(publication, layout=layout, saved_to=_absolute(publication.saved_to, folder))

    return replace(project, publishing=project.publishing.with_each(absolute))
