"""What is known of a candidate beside their cells."""

from collections.abc import Callable
from dataclasses import replace

from core.base.messages import Message, msg
from core.base.roles import BAND, RANK, TEAM, ColumnKey
from core.formulas.calculating import Arguments, Entrants
from core.formulas.function import Function, Nodes, Value
from core.formulas.syntax import Call, Node, Stage, Text
from core.values.kinds import Kind
from core.values.text import folded_few


def _fact(name: str, stage: Stage, ask: Callable[[Entrants], Value]) -> Function:
    return Function(name, lambda args: ask(args.entrants), (), stage=stage, is_figure=True)


def _name_of(name: str, stage: Stage, key: ColumnKey, ask: Callable[[Entrants], Value]) -> Function:
    def calculate(args: Arguments) -> Value:
        return ask(args.entrants) if args.keeps_case else folded_few(ask(args.entrants))

    return Function(name, calculate, (), gives=Kind.TEXT, stage=stage, is_figure=True, tells_of=key)


def _seed(nodes: Nodes) -> str:
    return nodes[0].value if nodes and isinstance(nodes[0], Text) else ""


def seed_of_lot(node: Node) -> str | None:
    """None if the node is no lottery, and '' for one that is given no seed."""
    return _seed(node.args) if isinstance(node, Call) and node.function == "lot" else None


def _draw(args: Arguments) -> list[Value]:
    return [args.entrants.lots(_seed(args.nodes))]


def _check_seed(name: str, nodes: Nodes) -> Message | None:
    if not nodes or isinstance(nodes[0], Text):
        return None
    return msg("write the seed in quotes, as in lot('2027').")


FUNCTIONS = [
    Function("lot", _draw, (None,), optional=1, is_sort_key=True, check=_check_seed),
    _fact("candidates", Stage.START, lambda all_: all_.group_sizes()),
    _fact("row", Stage.CELLS, lambda all_: all_.row_numbers()),
    replace(_fact("rank", Stage.RANKS, lambda all_: all_.ranks()), tells_of=RANK),
    _fact("tied", Stage.RANKS, lambda all_: all_.tie_sizes()),
    _fact("entrants", Stage.RANKS, lambda all_: all_.ranked_counts()),
    _name_of("band", Stage.BANDS, BAND, lambda all_: all_.bands()),
    _name_of("team", Stage.TEAMS, TEAM, lambda all_: all_.teams()),
]
