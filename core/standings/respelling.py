"""Rewrites the names in conditions by the rules' `same`.

A column shows only the first of several spellings, so `name = 'Jon'` has to look for that one.
"""

from dataclasses import replace

from core.base.names import fold
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.rules.model import SIDE
from core.standings.plan import Plan


def _compares_names(node: fx.Node, roster: Roster) -> bool:
    if not fx.is_comparison(node):
        return False
    columns = (arg.name for arg in node.args if isinstance(arg, fx.ColumnRef))
    return any(name == SIDE or name in roster.respelt_columns for name in columns)


def _shown(node: fx.Node, roster: Roster) -> fx.Node:
    if isinstance(node, fx.Text) and fold(node.value) in roster.same:
        return replace(node, value=roster.same[fold(node.value)])
    return node


def _respelt(node: fx.Node, roster: Roster) -> fx.Node:
    if not isinstance(node, fx.Call | fx.Chain):
        return node
    args = tuple(_respelt(arg, roster) for arg in node.args)
    if _compares_names(node, roster):
        args = tuple(_shown(arg, roster) for arg in args)
    return node if args == node.args else replace(node, args=args)


def with_shown_spellings(plan: Plan, roster: Roster) -> Plan:
    if not roster.same:
        return plan
    nodes = {formula: _respelt(node, roster) for formula, node in plan.nodes.items()}
    return replace(plan, nodes=nodes)
