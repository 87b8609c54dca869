"""How long ranking again takes. The unit is the time for one more candidate in a long ranking."""

import numpy as np

from core.margins.outcomes import Numbers, as_numbers
from core.standings.standing import Standing

FRAME_COST = 25_000
"""Starting the steps of a ranking, however short it is."""
_QUOTA_COST = 2_000
"""Filling one team with quotas in one group."""
_REFILLING_COST = 3_000
"""Offering one team's seats after one decline."""
_ROWS_SKIMMED = 4
"""A refilling also goes through its group, so many candidates in the time that ranks one."""


def group_costs(standing: Standing) -> Numbers:
    """By group: ranking it, filling its teams, and replaying its declines."""
    assert standing.allocation
    teams = standing.rules.teams
    sizes = as_numbers(standing.groups.sizes)
    declines = np.zeros(len(sizes), np.int64)
    for index in standing.allocation.declines_in_force:
        declines[standing.groups.of(index)] += 1
    filling = _QUOTA_COST * sum(bool(team.quotas) for team in teams)
    refilling = len(teams) * (_REFILLING_COST + sizes // _ROWS_SKIMMED)
    return sizes + filling + declines * refilling
