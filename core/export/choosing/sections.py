"""The sections of a list that a format has and a result can fill."""

from collections.abc import Sequence

from core.base.messages import Message, msg
from core.explain.distribution import charted
from core.export.formats import Format, Preview
from core.project.model import Project
from core.project.publish_options import Section
from core.standings.standing import Standing

TITLES: dict[Section, Message] = {
    "outcome": msg("The outcome, in short"),
    "teams": msg("Who is in each team or class"),
    "ranking": msg("The whole list"),
    "withdrawn": msg("Those who withdrew"),
    "declines": msg("Those who declined"),
    "charts": msg("Charts"),
    "rules": msg("The rules in words"),
    "decisions": msg("Decisions on ties"),
    "appeals": msg("Appeals"),
    "signatures": msg("Lines to sign"),
}
_OF_WORKBOOKS: set[Section] = {"teams", "rules", "decisions"}


def _of_format(form: Format) -> set[Section]:
    if form.preview is Preview.CELLS:
        return _OF_WORKBOOKS
    if form.preview is not Preview.REPORT:
        return set()
    return set(TITLES) if form.is_on_paper else set(TITLES) - {"signatures"}


def _filled_by(standing: Standing, is_for_everyone: bool) -> set[Section]:
    sections: set[Section] = {"outcome", "ranking", "rules", "signatures"}
    allocation = standing.allocation
    if standing.team_names:
        sections.add("teams")
    if any(not source.present.all() for source in standing.with_sources()):
        sections.add("withdrawn")
    if allocation and allocation.decliners:
        sections.add("declines")
    if allocation and allocation.decided:
        sections.add("decisions")
    if is_for_everyone and charted(standing):
        sections.add("charts")
    return sections


def offered_sections(
    form: Format, written: Sequence[Standing], project: Project, is_for_everyone: bool
) -> list[Section]:
    """In the order of `TITLES`."""
    filled: set[Section] = set()
    for standing in written:
        filled |= _filled_by(standing, is_for_everyone)
    if any(entry.action == "cell" and entry.reason for entry in project.log):
        filled.add("appeals")
    return [section for section in TITLES if section in filled & _of_format(form)]
