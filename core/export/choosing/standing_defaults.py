"""Finds the standings that are only working papers, which a protocol leaves out unless asked."""

from core.base.purposes import Purpose
from core.standings.result import Result
from core.standings.standing import Standing

_MOSTLY_DISTINCT = 0.8
"""With this share of distinct names, there is a row for each person. The rest allows namesakes."""


def _has_outcome(standing: Standing) -> bool:
    return bool(standing.rules.bands or standing.team_names)


def _awards_entries(standing: Standing) -> bool:
    """Whether it gathers rows into applicants or entries, not into classes, and gives awards."""
    derivation = standing.rules.derivation
    frame = standing.frame
    is_of_groups = any(frame.purpose(name) is Purpose.GROUP for name in frame.label_columns)
    return bool(derivation and derivation.per) and not is_of_groups and _has_outcome(standing)


def _lists_people_once(standing: Standing, awards: Standing) -> bool:
    """Whether it has a row for each person, as the pupils beside the schools' awards have."""
    frame = standing.frame
    names = [name for name in frame.label_columns if name not in awards.frame.label_columns]
    is_once_each = all(frame.guesses[name].sample.distinct > _MOSTLY_DISTINCT for name in names)
    return not standing.derived_from and bool(names) and is_once_each


def is_working_paper(standing: Standing, result: Result) -> bool:
    """Whether it only leads up to the awards, as single readings and the readers' figures do."""
    awards = next(filter(_awards_entries, result.standings.values()), None)
    if awards is None or _has_outcome(standing) or awards in standing.with_sources():
        return False
    return not _lists_people_once(standing, awards)
