"""Tells the bands that are won, such as medals, from those that are merely given, as grades are."""

import re
from fractions import Fraction

from core.base.names import fold
from core.standings.standing import Standing

_NO_AWARD = re.compile(
    r"^(?:no|not|non|none|un\w+ed|without|others?|rest)\b|fail|particip|reject|eliminat|absent|"
    r"disqualif|^[-–—]$|불합격|미수상|미입상|탈락|없음|참가|미달|기타|"
    r"^(?:без|нет?)\b|незач|участни|участие|остальн"
)
_AWARD = re.compile(
    r"gold|silver|bronze|medal|prize|winner|honou?r|award|laureate|diploma|distinction|"
    r"메달|[대금은동수려]상$|^[금은동]$|우승|입상|수상|"
    r"золот|серебр|бронз|медал|победител|приз[её]р|лауреат|диплом|грамот"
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
    if bands.has_nulls():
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
