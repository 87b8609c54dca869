"""Works out a team's cut-offs and its waiting list, for a protocol."""

from collections.abc import Iterable

import numpy as np
import polars as pl

from core.base.messages import Message, msg
from core.base.roles import ColumnKey
from core.explain.queue import Queue
from core.explain.quoting import columns_read
from core.explain.values import Person
from core.formulas.functions.facts import seed_of_lot
from core.formulas.syntax import Ref
from core.rules.model import Formula
from core.standings.standing import Standing
from core.ways.choices.record import TeamOrder, choice_record
from core.ways.choices.way import choices_of
from core.ways.choices.why import key_figure


def _read_by(standing: Standing, formulas: Iterable[Formula]) -> frozenset[ColumnKey]:
    nodes = standing.plan.nodes
    return frozenset(key for formula in formulas for key in columns_read(nodes[formula]))


def _figure(standing: Standing, order: TeamOrder, index: int) -> Message:
    """What the team's order goes by first. It is named, as each team may have its own."""
    figure = key_figure(Person(standing, index), order, 0)
    node = standing.plan.nodes[order.keys[0].formula]
    if isinstance(node, Ref):
        return msg("{who}: {what}", who=node.name, what=figure)
    return msg("{text}", text=figure)


def _begins_with_draw(standing: Standing, order: TeamOrder) -> bool:
    """A place in a lottery is no mark that anyone could have reached."""
    return seed_of_lot(standing.plan.nodes[order.keys[0].formula]) is not None


def team_queue(standing: Standing, team: int, group: int) -> Queue:
    way = choices_of(standing.rules)
    allocation = choice_record(standing.allocation)
    offer = allocation.offers[team]
    order = offer.order
    members = allocation.seated(team, group)
    waiting = allocation.waiting(team, group)
    levels = order.levels[waiting]
    cut_off = reserved_cut_off = None
    if way.by == "merit" and len(waiting) and not _begins_with_draw(standing, order):
        ahead = members[order.levels[members] <= levels[0]]
        if len(ahead):
            cut_off = _figure(standing, order, int(ahead[-1]))
        if offer.team.reserved and len(ahead) < len(members):
            reserved_cut_off = _figure(standing, order, int(members[-1]))
    behind_order = _read_by(standing, [key.formula for key in order.keys[:1]])
    behind_reserving = _read_by(standing, [block.where for block in offer.team.reserved])
    return Queue(
        seats=offer.team.size,
        waiting=pl.Series(waiting, dtype=pl.UInt32),
        places=(np.searchsorted(levels, levels) + 1).tolist(),
        is_ordered=bool(order.keys),
        cut_off=cut_off,
        reserved_cut_off=reserved_cut_off,
        behind_cut_offs=behind_order | behind_reserving,
        behind_waiting=behind_order | _read_by(standing, way.columns),
    )
