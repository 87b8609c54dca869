"""What a standing's entrants have from their members, and from their matches."""

from core.base.messages import Message, msg
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Nodes, Reach, Value
from core.formulas.syntax import ScoreRef
from core.values.kinds import Kind

HEAD_TO_HEAD = "head_to_head"


def _each(args: Arguments) -> Value:
    value, condition, *_ = *args.nodes, None
    return args.entrants.members(value, condition, args.active, as_key=False)


def _count(args: Arguments) -> Value:
    condition = args.nodes[0] if args.nodes else None
    return args.entrants.members(None, condition, args.active, as_key=False).count()


def _opponent(args: Arguments) -> Value:
    score = args.nodes[0]
    assert isinstance(score, ScoreRef)
    return args.entrants.opponents(score.name)


def _check_scores(name: str, nodes: Nodes) -> Message | None:
    if all(isinstance(node, ScoreRef) for node in nodes):
        return None
    return msg("{name}() takes the names of this standing's earlier scores.", name=name)


def _of_members(args: Arguments) -> list[Value]:
    """The scorer calls this on the matches among those who are level."""
    return [args[at] for at in range(len(args.nodes))]


FUNCTIONS = [
    Function(
        "each",
        _each,
        (Kind.NUMBER, Kind.TRUTH),
        optional=1,
        spreads=True,
        reach=Reach.MEMBERS,
        is_figure=True,
    ),
    Function("members", _count, (Kind.TRUTH,), optional=1, reach=Reach.MEMBERS, is_figure=True),
    Function("scored", lambda args: args.entrants.goals(True), (), reach=Reach.MATCH),
    Function("conceded", lambda args: args.entrants.goals(False), (), reach=Reach.MATCH),
    Function("opponent", _opponent, reach=Reach.MATCH, check=_check_scores),
    Function(HEAD_TO_HEAD, _of_members, is_several=True, is_sort_key=True, check=_check_scores),
]
