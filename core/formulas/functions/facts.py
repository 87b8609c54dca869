"""What is known of an entrant beside their cells."""

import polars as pl

from core.base.messages import Message, msg
from core.base.roles import BAND, RANK, TEAM
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.syntax import Node, Stage, Text, is_call_of
from core.values.kinds import Kind
from core.values.text import folded_few


def _as_text(args: Arguments, names: pl.Series) -> pl.Series:
    """Names keep their letter case where they are shown, and are folded where they are compared."""
    return names if args.keeps_case else folded_few(names)


def _seed(nodes: Nodes) -> str:
    return nodes[0].value if nodes and isinstance(nodes[0], Text) else ""


def seed_of_lot(node: Node) -> str | None:
    """None if the node is no lottery, and '' for one that is given no seed."""
    return _seed(node.children) if is_call_of(node, "lot") else None


def _draw(args: Arguments) -> list[Ratio]:
    return [args.entrants.lots(_seed(args.nodes))]


def _check_seed(name: str, nodes: Nodes) -> Message | None:
    if not nodes or isinstance(nodes[0], Text):
        return None
    return msg("write the seed in quotes, as in lot('2027').")


FUNCTIONS = [
    Function(
        "row", lambda args: args.entrants.row_numbers(), takes=(), stage=Stage.CELLS, is_figure=True
    ),
    Function("candidates", lambda args: args.entrants.group_sizes(), takes=(), is_figure=True),
    Function(
        "entrants",
        lambda args: args.entrants.ranked_counts(),
        takes=(),
        stage=Stage.RANKS,
        is_figure=True,
    ),
    Function(
        "rank",
        lambda args: args.entrants.ranks(),
        takes=(),
        stage=Stage.RANKS,
        is_figure=True,
        tells_of=RANK,
    ),
    Function(
        "tied", lambda args: args.entrants.tie_sizes(), takes=(), stage=Stage.RANKS, is_figure=True
    ),
    Function(
        "band",
        lambda args: _as_text(args, args.entrants.bands()),
        takes=(),
        gives=Kind.TEXT,
        stage=Stage.BANDS,
        is_figure=True,
        tells_of=BAND,
    ),
    Function(
        "team",
        lambda args: _as_text(args, args.entrants.teams()),
        takes=(),
        gives=Kind.TEXT,
        stage=Stage.TEAMS,
        is_figure=True,
        tells_of=TEAM,
    ),
    Function("lot", compares=_draw, takes=(None,), optional=1, check=_check_seed),
]
