"""What a standing's entrants have from their members, and from their matches."""

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes, Reach
from core.formulas.syntax import ScoreRef
from core.values.kinds import Kind

HEAD_TO_HEAD = "head_to_head"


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


FUNCTIONS = [
    Function(
        "each",
        spreads=True,
        takes=(Kind.NUMBER, Kind.TRUTH),
        optional=1,
        reach=Reach.MEMBERS,
        is_figure=True,
    ),
    Function(
        "members", _count, takes=(Kind.TRUTH,), optional=1, reach=Reach.MEMBERS, is_figure=True
    ),
    Function("scored", lambda args: args.entrants.goals(is_own=True), takes=(), reach=Reach.MATCH),
    Function(
        "conceded", lambda args: args.entrants.goals(is_own=False), takes=(), reach=Reach.MATCH
    ),
    Function("opponent", _opponent, reach=Reach.MATCH, check=_check_scores),
    Function(HEAD_TO_HEAD, compares=_head_to_head, is_several=True, check=_check_scores),
]
