"""The words that suit a result: class lists have classes and pupils, and no ranking."""

from core.base.messages import Message, msg, tr
from core.base.roles import ColumnKey
from core.explain.nouns import noun_title
from core.export.disclosure import Disclosure
from core.export.parts import Headings
from core.readers.purposes.nouns import noun_in
from core.rules.model import Noun
from core.standings.standing import Standing


def _parts_of_split(standing: Standing) -> Noun:
    """A split makes classes, unless they have names such as "Team 1" or "Group A"."""
    for name in standing.team_names[:1]:
        for noun in map(noun_in, name.split()):
            if noun in ("teams", "groups"):
                return noun
    return "classes"


def _makes_school_classes(standing: Standing) -> bool:
    return standing.rules.way.makes_classes and _parts_of_split(standing) == "classes"


def published_noun(standing: Standing) -> Noun:
    """Those who are put into classes are pupils, unless they are known to be something else."""
    if standing.noun == "candidates" and _makes_school_classes(standing):
        return "pupils"
    return standing.noun


def team_column_title(standing: Standing) -> Message | None:
    """For a page, where "Team" would not do. The roster may have last year's class as well."""
    if not _makes_school_classes(standing):
        return None
    if any(noun_in(name) == "classes" for name in standing.frame.columns):
        return msg("New class")
    return msg("Class")


def _teams_heading(standing: Standing) -> str:
    way = standing.rules.way
    if way.makes_classes:
        return noun_title(_parts_of_split(standing)).local()
    return tr("Teams") if way.is_selection else tr("Placements")


def _listing_heading(disclosure: Disclosure) -> str:
    goes_by_name = disclosure.is_class_list or disclosure.is_sorted_by_name
    if goes_by_name and disclosure.is_called_by_name:
        return tr("Alphabetical list")
    if goes_by_name or not disclosure.standing.rules.order:
        return noun_title(published_noun(disclosure.standing)).local()
    return tr("Ranking")


def _is_of_readings(standing: Standing) -> bool:
    derivations = [rules.derivation for rules in standing.all_rules.standings if rules.derivation]
    return any(each.reader and each.source == standing.name for each in derivations)


def _is_of_rows(standing: Standing) -> bool:
    """Nobody has withdrawn just because one reading or one match of theirs is set aside."""
    return _is_of_readings(standing) or standing.noun in ("rows", "matches")


def withdrawn_label(standing: Standing) -> str:
    return tr("Withdrawn, not counted") if _is_of_rows(standing) else tr("Withdrawn")


def _withdrawn_heading(standing: Standing) -> str:
    if _is_of_readings(standing):
        return tr("Withdrawn readings")
    return tr("Withdrawn rows") if _is_of_rows(standing) else tr("Withdrew")


def _group_keys(disclosure: Disclosure) -> frozenset[ColumnKey]:
    """If one of them is not published, the groups' titles are only numbers."""
    keys = frozenset(disclosure.standing.groups.keys)
    return keys if keys <= disclosure.allowed.columns else frozenset()


def headings(disclosure: Disclosure) -> Headings:
    return Headings(
        teams=_teams_heading(disclosure.standing),
        listing=_listing_heading(disclosure),
        withdrawn=_withdrawn_heading(disclosure.standing),
        group_keys=_group_keys(disclosure),
    )
