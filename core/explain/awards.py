"""Tells the bands that are won, such as medals, from those that are merely given, as grades are."""

import re
from fractions import Fraction

from core.base.names import fold
from core.standings.standing import Standing

_NO_AWARD = re.compile(
    r"\b(?:no|below|under)\b(?![. -]*\d)|\b(?:not|none|without)\b|n't\b|^(?:others?|rest)\b|"
    r"\bnon[- ]?(?:medal|prize|winn|award|qualif)|\bun(?:placed|ranked|classified|awarded)\b|"
    r"\b(?:fail|particip|reject|eliminat|absent|disqualif)|^[-–—]$|"
    r"불합격|[미비]수상|미입상|노메달|탈락|없음|참가|미달|미만|^기타$|"
    r"\b(?:без|нет?|ниже)\b|\b(?:незач|участни|участие|остальн)"
)
"""Before a number, as in "No. 1" and "Under 12", a word denies nothing."""
_AWARD = re.compile(
    r"\b(?:gold|golden|silver|bronze)\b|"
    r"\b(?:medal|prize|winner|honou?r|award|laureate|diploma|distinction)|"
    r"메달|[금은동수려]상$|^(?:[금은동]|대상)$|우승|입상|수상|"
    r"\b(?:золот|серебр|бронз|медал|победител|приз[её]р|лауреат|диплом|грамот)"
)
_MOST_WINNING = Fraction(3, 5)
"""Where all have a band, and more than this share have one above the last, the bands are grades.

A higher share would list most of a class twice, and a lower one would miss a contest's medallists.
"""


def is_award_by_name(band: str) -> bool | None:
    """None if the name does not say."""
    if _NO_AWARD.search(fold(band)):
        return False
    return True if _AWARD.search(fold(band)) else None


def _count_won(standing: Standing) -> int:
    """How many of the bands, from the first, are won, going by how many people have them."""
    bands = standing.bands.filter(standing.ranked)
    count = len(standing.rules.bands)
    if not count or bands.has_nulls():
        return count
    above_last = int((bands < count - 1).sum())
    return 0 if above_last > _MOST_WINNING * len(bands) else count - 1


def award_bands(standing: Standing) -> list[str]:
    """A name such as Gold or Fail settles it. Else a band that takes all the rest is no award."""
    won = _count_won(standing)
    awards = []
    for number, band in enumerate(standing.rules.bands):
        by_name = is_award_by_name(band.name)
        if by_name or (by_name is None and number < won):
            awards.append(band.name)
    return awards
