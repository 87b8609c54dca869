"""What a standing's entrants have from their members, and from their matches."""

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes, Reach
from core.formulas.help import (
    SCHOOL_RULES,
    SCHOOLS,
    SCORE_RULES,
    Example,
    Help,
    Setting,
    Topic,
)
from core.formulas.syntax import Node, ScoreRef, is_call_of
from core.values.kinds import Kind


def is_head_to_head(node: Node) -> bool:
    return is_call_of(node, "head_to_head")


def _count(args: Arguments) -> Ratio:
    condition = args.nodes[0] if args.nodes else None
    return args.entrants.members(None, condition, args.active, as_key=False).count()


def _opponent(args: Arguments) -> Ratio:
    score = args.nodes[0]
    assert isinstance(score, ScoreRef)
    return args.entrants.opponents(score.name)


def _check_scores(name: str, nodes: Nodes) -> Message | None:
    if all(isinstance(node, ScoreRef) for node in nodes):
        return None
    return msg("{name}() takes the names of this standing's earlier scores.", name=name)


def _head_to_head(args: Arguments) -> list[Ratio]:
    """Just the scores: the scorer has worked them out again among those who are level."""
    return [args.number(index) for index in range(len(args.nodes))]


_BY_SCHOOL = Setting(msg("As a score of each school:"), SCHOOL_RULES)
_MATCHES = ("home,away,goals", "North,South,0-1", "North,West,5-0", "South,West,2-2")
_LEAGUE = """
[[standing]]
name = "League"
sides = ["home", "away"]
scored = "goals"
"""
_BY_SIDE = Setting(msg("As a score of each side:"), _LEAGUE + SCORE_RULES)
_AFTER_WINS = Setting(
    msg("As a score of each side, where “wins” counts its wins:"),
    _LEAGUE
    + """
    order = ["result desc"]
    score = [
        { name = "wins", formula = "members(scored() > conceded())" },
        { name = "result", formula = "FORMULA" },
    ]
    """,
)
_AS_TIE_BREAK = Setting(
    msg("As the tie-break after the number of wins:"),
    _LEAGUE
    + """
    order = ["wins desc", "FORMULA desc"]
    score = [{ name = "wins", formula = "members(scored() > conceded())" }]
    """,
    "rank",
)

FUNCTIONS = [
    Function(
        "each",
        spreads=True,
        takes=(Kind.NUMBER, Kind.TRUTH),
        optional=1,
        reach=Reach.MEMBERS,
        is_figure=True,
        help=Help(
            Topic.MEMBERS,
            msg("each(value, condition)"),
            msg(
                "The values of all the members, such as a school's pupils. Put it in a function "
                "such as sum() or mean(). With a condition, only those who meet it count."
            ),
            Example("sum(each(points))", SCHOOLS, {"North": "16", "South": "4"}, _BY_SCHOOL),
        ),
    ),
    Function(
        "members",
        _count,
        takes=(Kind.TRUTH,),
        optional=1,
        reach=Reach.MEMBERS,
        is_figure=True,
        help=Help(
            Topic.MEMBERS,
            msg("members(condition)"),
            msg("How many members meet the condition, or how many there are if you give none."),
            Example("members(points >= 5)", SCHOOLS, {"North": "2", "South": "0"}, _BY_SCHOOL),
        ),
    ),
    Function(
        "scored",
        lambda args: args.entrants.goals(is_own=True),
        takes=(),
        reach=Reach.MATCH,
        help=Help(
            Topic.MEMBERS,
            msg("scored()"),
            msg("What a side scored in a match. Use it inside each() or members()."),
            Example(
                "sum(each(scored()))", _MATCHES, {"North": "5", "South": "3", "West": "2"}, _BY_SIDE
            ),
        ),
    ),
    Function(
        "conceded",
        lambda args: args.entrants.goals(is_own=False),
        takes=(),
        reach=Reach.MATCH,
        help=Help(
            Topic.MEMBERS,
            msg("conceded()"),
            msg("What the other side scored in a match. Use it inside each() or members()."),
            Example(
                "sum(each(conceded()))",
                _MATCHES,
                {"North": "1", "South": "2", "West": "7"},
                _BY_SIDE,
            ),
        ),
    ),
    Function(
        "opponent",
        _opponent,
        reach=Reach.MATCH,
        check=_check_scores,
        help=Help(
            Topic.MEMBERS,
            msg("opponent(score)"),
            msg(
                "The other side's value of an earlier score, as for the Buchholz tie-break. Use it "
                "inside each() or members()."
            ),
            Example(
                "sum(each(opponent(wins)))",
                _MATCHES,
                {"North": "1", "South": "1", "West": "2"},
                _AFTER_WINS,
            ),
        ),
    ),
    Function(
        "head_to_head",
        compares=_head_to_head,
        is_several=True,
        check=_check_scores,
        help=Help(
            Topic.TIES,
            msg("head_to_head(scores…)"),
            msg(
                "A sort key for sides that are still level. It works these scores out again from "
                "only the matches among them."
            ),
            Example(
                "head_to_head(wins)",
                _MATCHES,
                {"North": "2", "South": "1", "West": "3"},
                _AS_TIE_BREAK,
            ),
        ),
    ),
]
