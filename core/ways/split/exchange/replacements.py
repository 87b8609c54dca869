"""Prices each way in which a bundle could join a team while another leaves it.

Only that team is priced, so a cycle through different teams costs the sum of its replacements.
"""

from typing import NamedTuple

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.aims import Aims
from core.ways.split.exchange.bundles import Bundles, Moves
from core.ways.split.exchange.penalties import Penalties
from core.ways.split.lists import ranges


class Replacements(NamedTuple):
    """The arrays go by replacement."""

    joining: Numbers
    leaving: Numbers
    costs: Numbers


def replacements(
    aims: Aims, seats: Numbers, bundles: Bundles, moves: Moves, penalties: Penalties
) -> Replacements:
    """All that keep the firm rules."""
    move, leaving = _of_fitting_size(aims, seats, bundles, moves)
    staying = ~bundles.masks[leaving]
    is_allowed = moves.rivals[move] & staying == 0
    move, leaving, staying = move[is_allowed], leaving[is_allowed], staying[is_allowed]

    costs = _team_costs(aims, seats, bundles, moves, penalties, move, leaving)
    prices = penalties.of_wishes
    unmet_prices = prices * np.append(aims.is_unmet(seats), False)
    costs -= unmet_prices[bundles.open_wishes].sum(axis=1)[leaving]
    costs += bundles.stranded_wishes.sums(prices[:, None])[:, 0][leaving]
    for wishes, friends in zip(bundles.open_wishes[moves.bundles].T, moves.friends.T, strict=True):
        costs += prices[wishes][move] * (friends[move] & staying == 0)
    return Replacements(moves.bundles[move], leaving, costs)


def _of_fitting_size(
    aims: Aims, seats: Numbers, bundles: Bundles, moves: Moves
) -> tuple[Numbers, Numbers]:
    """Pairs each move with each bundle whose leaving would keep that team's size right."""
    loads = aims.loads(seats)
    sizes = bundles.units.sums(aims.sizes[:, None])[:, 0]
    crowded = loads[moves.teams] + sizes[moves.bundles]
    fewest = np.maximum(crowded - loads.max(), 0)
    most = crowded - loads.min()
    # Sorted by team and then by size, the bundles that fit a move are next to each other.
    stride = 2 * loads.max() + 1
    keys = bundles.teams * stride + sizes
    order = np.argsort(keys, kind="stable")
    starts = np.append(0, np.cumsum(np.bincount(keys, minlength=aims.teams * stride)))
    firsts = moves.teams * stride
    move, positions = ranges(starts[firsts + fewest], starts[firsts + most + 1])
    return move, order[positions]


def _team_costs(
    aims: Aims,
    seats: Numbers,
    bundles: Bundles,
    moves: Moves,
    penalties: Penalties,
    move: Numbers,
    leaving: Numbers,
) -> Numbers:
    """What each replacement adds to the price of its team's counts and sums."""
    prices = penalties.of_teams
    sums = aims.members(seats).sums(aims.values)
    values = bundles.units.sums(aims.values)
    teams = moves.teams[move]
    costs: Numbers = -(penalties.excess(sums) * prices).sum(axis=1)[teams]
    for column, (least, most) in enumerate(zip(penalties.least, penalties.most, strict=True)):
        crowded = sums[moves.teams, column] + values[moves.bundles, column]
        after = crowded[move] - values[:, column][leaving]
        costs += np.abs(after - after.clip(least, most)) * prices[:, column][teams]
    return costs
