"""Tells the teams whose members only wait for a seat from those whose members have one."""

import re

from core.base.names import fold
from core.standings.standing import Standing

_RESERVES = re.compile(
    r"\b(?:reserves?|wait(?:ing)?(?:list(?:ed)?)?|alternates?|substitutes?|stand-?by|"
    r"(?:예비|후보|대기)(?:자|팀|군|조|선수|명단|합격자?)*|(?:запас|резерв)(?:н\w+)?|ожидани[ея])\d*\b"
)
_FILLERS = re.compile(r"\b(?:the|list|team|명단|팀|лист|список|команда|состав|\d+|\w)\b|\W")


def reserve_teams(standing: Standing) -> list[str]:
    """Only teams that are filled from the top, and never the first, whatever it is called."""
    if not standing.rules.way.is_selection:
        return []
    return [name for name in standing.team_names[1:] if _RESERVES.search(fold(name))]


def waiting_lists(standing: Standing) -> list[str]:
    """The reserves whose names say nothing else. "Nature reserve" may well be a real team."""
    return [
        name
        for name in reserve_teams(standing)
        if not _FILLERS.sub("", _RESERVES.sub("", fold(name)))
    ]
