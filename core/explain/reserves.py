"""Tells the teams whose members only wait for a seat from those whose members have one."""

import re

from core.base.names import fold
from core.standings.standing import Standing

_RESERVES = re.compile(
    r"\b(?:reserves?|wait(?:ing)?(?:list(?:ed)?)?|alternates?|substitutes?|stand-?by|"
    r"(?:예비|후보|대기)(?:자|팀|군|조|선수|명단|합격자?)*|(?:запас|резерв)(?:н\w+)?|ожидани[ея])\d*\b"
)


def reserve_teams(standing: Standing) -> list[str]:
    """Only teams that are filled from the top, and never the first, whatever it is called."""
    if not standing.rules.way.is_selection:
        return []
    return [name for name in standing.team_names[1:] if _RESERVES.search(fold(name))]
