"""What is known of an entrant beside their cells."""

import polars as pl

from core.base.messages import Message, msg
from core.base.roles import BAND, RANK, TEAM
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.help import (
    POINTS,
    SCHOOL_RULES,
    SCHOOLS,
    Example,
    Help,
    Setting,
    Topic,
)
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


_AS_BAND = Setting(
    msg("As the condition for Gold, ranked by points:"),
    """
    order = ["points desc"]
    band = [{ name = "Gold", when = "FORMULA" }]
    """,
    "band",
)
_AS_ELIGIBLE = Setting(
    msg("As the condition for team A, with Gold from 5 points:"),
    """
    order = ["points desc"]
    band = [{ name = "Gold", when = "points >= 5" }]
    team = [{ name = "A", size = 3, eligible = "FORMULA" }]
    """,
    "team",
)
_BY_SCHOOL_WITH_TEAM = Setting(
    msg("As a score of each school, with the best two in team A:"),
    """
    order = ["points desc"]
    team = [{ name = "A", size = 2 }]
    """
    + SCHOOL_RULES,
)
_AS_DRAW = Setting(msg("As a sort key, lowest first:"), 'order = ["FORMULA asc"]', "rank")

FUNCTIONS = [
    Function(
        "row",
        lambda args: args.entrants.row_numbers(),
        takes=(),
        stage=Stage.CELLS,
        is_figure=True,
        help=Help(
            Topic.PLACE,
            msg("row()"),
            msg("The candidate's number in the list, counted from 1."),
            Example("row()", ("name,points", "Ada,7", "Ben,9"), {"Ada": "1", "Ben": "2"}),
        ),
    ),
    Function(
        "candidates",
        lambda args: args.entrants.group_sizes(),
        takes=(),
        is_figure=True,
        help=Help(
            Topic.GROUP,
            msg("candidates()"),
            msg("How many are in the candidate's group, whether they are ranked or not."),
            Example("candidates()", POINTS, {"Ada": "4", "Ben": "4", "Cai": "4", "Dee": "4"}),
        ),
    ),
    Function(
        "entrants",
        lambda args: args.entrants.ranked_counts(),
        takes=(),
        stage=Stage.RANKS,
        is_figure=True,
        help=Help(
            Topic.PLACE,
            msg("entrants()"),
            msg(
                "How many are ranked in the candidate's group. Use it in a band, or to say who may "
                "join a team."
            ),
            Example(
                "rank() <= entrants() / 4",
                POINTS,
                {"Ada": "Gold", "Ben": "", "Cai": "", "Dee": ""},
                _AS_BAND,
            ),
        ),
    ),
    Function(
        "rank",
        lambda args: args.entrants.ranks(),
        takes=(),
        stage=Stage.RANKS,
        is_figure=True,
        tells_of=RANK,
        help=Help(
            Topic.PLACE,
            msg("rank()"),
            msg(
                "The candidate's rank. Those who tie share the better one, as in 1, 2, 2, 4. Use "
                "it in a band, or to say who may join a team."
            ),
            Example(
                "rank() <= 2",
                POINTS,
                {"Ada": "Gold", "Ben": "Gold", "Cai": "Gold", "Dee": ""},
                _AS_BAND,
            ),
        ),
    ),
    Function(
        "tied",
        lambda args: args.entrants.tie_sizes(),
        takes=(),
        stage=Stage.RANKS,
        is_figure=True,
        help=Help(
            Topic.PLACE,
            msg("tied()"),
            msg(
                "How many share the candidate's rank, the candidate included. Use it in a band, or "
                "to say who may join a team."
            ),
            Example(
                "rank() <= 2 and tied() = 1",
                POINTS,
                {"Ada": "Gold", "Ben": "", "Cai": "", "Dee": ""},
                _AS_BAND,
            ),
        ),
    ),
    Function(
        "band",
        lambda args: _as_text(args, args.entrants.bands()),
        takes=(),
        gives=Kind.TEXT,
        stage=Stage.BANDS,
        is_figure=True,
        tells_of=BAND,
        help=Help(
            Topic.PLACE,
            msg("band()"),
            msg(
                "The name of the candidate's band. Use it to say who may join a team, or who "
                "counts in a further standing."
            ),
            Example(
                "band() = 'Gold'",
                POINTS,
                {"Ada": "A", "Ben": "A", "Cai": "A", "Dee": ""},
                _AS_ELIGIBLE,
            ),
        ),
    ),
    Function(
        "team",
        lambda args: _as_text(args, args.entrants.teams()),
        takes=(),
        gives=Kind.TEXT,
        stage=Stage.TEAMS,
        is_figure=True,
        tells_of=TEAM,
        help=Help(
            Topic.PLACE,
            msg("team()"),
            msg(
                "The name of the candidate's team. Use it to say who counts in a further standing. "
                "For one who has several teams, team() = 'A' holds if any of them is A."
            ),
            Example(
                "members(team() = 'A')", SCHOOLS, {"North": "2", "South": "0"}, _BY_SCHOOL_WITH_TEAM
            ),
        ),
    ),
    Function(
        "lot",
        compares=_draw,
        takes=(None,),
        optional=1,
        check=_check_seed,
        help=Help(
            Topic.TIES,
            msg("lot(seed)"),
            msg(
                "A sort key that draws lots. The seed is any text in quotes, and the same seed "
                "gives the same draw. Without one, the draw depends on who is on the list."
            ),
            Example(
                "lot('2027')",
                ("name,points", "Ada,7", "Ben,7", "Cai,7"),
                {"Ada": "1", "Ben": "3", "Cai": "2"},
                _AS_DRAW,
            ),
        ),
    ),
]
