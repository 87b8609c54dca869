"""The words that suit a result: class lists have classes and pupils, and no ranking."""

import polars as pl

from core.base.messages import Message, msg, tr
from core.explain.nouns import noun_title
from core.explain.outcome import seat_words
from core.export.disclosure import Disclosure
from core.export.lists.parts import Headings
from core.readers.purposes.nouns import noun_in, parts_of_split
from core.rules.model import Noun
from core.standings.standing import Standing


def _makes_school_classes(standing: Standing) -> bool:
    return standing.rules.way.makes_classes and parts_of_split(standing.team_names) == "classes"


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


def team_heading(standing: Standing, name: str) -> str:
    """A class that has only a number is "Class 1"."""
    if name.isdecimal() and _makes_school_classes(standing):
        return tr("Class {number}", number=name)
    return name


def published_seat_words(standing: Standing, rows: pl.Series) -> pl.Series:
    """With the teams called as their lists are headed."""
    names = [team_heading(standing, name) for name in standing.team_names]
    return seat_words(standing, rows, names)


def _teams_heading(standing: Standing) -> str:
    way = standing.rules.way
    if way.makes_classes:
        return noun_title(parts_of_split(standing.team_names)).local()
    return tr("Teams") if way.is_selection else tr("Placements")


def _listing_heading(disclosure: Disclosure) -> str:
    goes_by_name = disclosure.goes_by_name or disclosure.is_sorted_by_name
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


def headings(disclosure: Disclosure) -> Headings:
    return Headings(
        teams=_teams_heading(disclosure.standing),
        listing=_listing_heading(disclosure),
        withdrawn=_withdrawn_heading(disclosure.standing),
    )
