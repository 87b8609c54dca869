"""What a project's publications choose when there is nobody to ask."""

from collections.abc import Collection

import polars as pl

from core.base.messages import excerpt, msg
from core.base.problems import fault
from core.base.roles import ColumnKey
from core.export.choosing.hiding import up_to_date
from core.export.choosing.presets import usual_publication
from core.export.choosing.ticks import Ticks
from core.export.exporting import written_standings
from core.export.formats import Format
from core.project.pick import EVERYONE
from core.project.publish_options import PublishOptions
from core.project.publishing import NamedPublication, Publishing
from core.standings.result import Result
from core.standings.standing import Standing


def saved_standing(publication: NamedPublication, form: Format, result: Result) -> Standing:
    """Raises if it is gone, unless the publication holds every standing anyway."""
    name = publication.standing
    if name in result.standings:
        return result.standing(name)
    if not name or (form.holds_all_standings and publication.pick == EVERYONE):
        return result.standing()
    raise fault(
        msg("The standing “{name}” is gone. Choose another in Publish.", name=excerpt(name))
    )


def default_options(
    result: Result, form: Format, standing: str | None = None, added: Collection[ColumnKey] = ()
) -> PublishOptions:
    """A page follows what the project remembers, and data stays whole."""
    publishing = Publishing() if form.is_data else up_to_date(result.project.publishing, result)
    publication = usual_publication(publishing, form.name, result.roster)
    written = written_standings(result, form, standing)
    return Ticks(result, written, form, publication, publishing.out_of_view).options(added)


def saved_pick(
    result: Result, form: Format, standing: str | None
) -> tuple[str | None, pl.Series | None]:
    """The standing and the entrants that a page is for."""
    publishing = up_to_date(result.project.publishing, result)
    publication = usual_publication(publishing, form.name, result.roster)
    if publication.pick == EVERYONE:
        return standing, None
    from core.export.choosing.picking import picked_rows

    picked_in = saved_standing(publication, form, result)
    if standing is not None and result.standing(standing) is not picked_in:
        text = msg(
            "this project's page is for some of “{name}” only. Say whom it is for with --only.",
            name=excerpt(picked_in.name),
        )
        raise fault(text)
    return picked_in.name, picked_rows(publication.pick, picked_in)
