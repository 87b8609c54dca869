"""Says whom a filter in the window means, when it is on the rows behind the results."""

from core.base import arrays
from core.export.choosing.standing_defaults import is_working_paper
from core.export.formats import Format
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.views import ShownRows


def _only_leads_up(standing: Standing, result: Result) -> bool:
    """As a panel's readings and a league's matches do. Pupils beside their schools do not."""
    rules = standing.rules
    has_results = bool(rules.order or rules.bands or standing.team_names)
    return not has_results or is_working_paper(standing, result)


def shown_entrants(shown: ShownRows, result: Result, form: Format, published: str) -> ShownRows:
    """If single readings are shown, their applicants in the standing that is `published`."""
    filtered = result.standing(shown.standing)
    if not _only_leads_up(filtered, result):
        return shown
    wanted = result.standing(published)
    if wanted is filtered and form.holds_all_standings:
        later = (each for each in result.standings.values() if filtered in each.with_sources())
        wanted = next((each for each in later if not _only_leads_up(each, result)), filtered)
    sources = wanted.with_sources()
    if filtered not in sources:
        return shown
    rows = shown.rows
    for standing in reversed(sources[: sources.index(filtered)]):
        members = standing.derived_from
        assert members
        owners = members.owners.filter(members.rows.is_in(rows.implode()))
        rows = arrays.among(standing.ranking.order, owners.unique())
    return ShownRows(wanted.name, rows)
