"""The top few of each class, as a standing of those whose rank in it is small enough."""

from dataclasses import dataclass

from core.base.messages import tr
from core.base.names import formula_name
from core.formulas import syntax as fx
from core.jobs import ranks
from core.jobs.context import JobContext
from core.jobs.naming import listed
from core.jobs.rule_editor import RuleEditor, free_standing_name, with_standing
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import StandingRules
from core.rules.renaming import with_standing_name

_USUAL_COUNT = 3


@dataclass(frozen=True)
class Top:
    """Those who tie for the last of these places are all listed."""

    name: str
    within: str
    count: int
    own_rank: str = ""
    """The rank that it goes by, if the rules name one that does not follow the order."""


def suits(context: JobContext) -> bool:
    return bool(context.rules.order and context.subjects and context.groups)


def is_set_up(context: JobContext) -> bool:
    return bool(read(context))


def new(within: str) -> Top:
    name = tr("Top {count} of each {group}", count=_USUAL_COUNT, group=within)
    return Top(name, within, _USUAL_COUNT)


def _rank_and_count(condition: fx.Node) -> tuple[str, int] | None:
    """Of a condition such as `[Rank in class] <= 3`."""
    if not (isinstance(condition, fx.Chain) and condition.operators == ("<=",)):
        return None
    rank = condition.args[0]
    count = fx.constant(condition.args[1])
    if isinstance(rank, fx.Name) and count and count >= 1 and count.denominator == 1:
        return rank.name, int(count)
    return None


def _top(context: JobContext, standing: StandingRules) -> Top | None:
    derivation = standing.derivation
    if not (derivation and derivation.where) or derivation.is_roll_up:
        return None
    limit = _rank_and_count(derivation.where.root)
    if derivation.source != context.rules.name or limit is None:
        return None
    rank_name, count = limit
    rank = context.score(rank_name)
    if rank is None or not (rank.follows_order or rank.rank_by):
        return None
    within = ranks.group_of(context, rank)
    if not within:
        return None
    return Top(standing.name, within, count, "" if rank.follows_order else rank.name)


def read(context: JobContext) -> list[Top]:
    tops = (_top(context, standing) for standing in context.project.rules.standings)
    return [top for top in tops if top]


def _with_rank(context: JobContext, top: Top) -> tuple[Project, str]:
    """The project with the rank that the top goes by, and that rank's name."""
    if name := top.own_rank or ranks.overall_rank_name(context, top.within):
        return context.project, name
    editor = RuleEditor(context)
    name = ranks.add_overall_rank(editor, top.within)
    return editor.finish(), name


def write(context: JobContext, before: Top | None, top: Top) -> Project:
    """`before` is the one to change, or None for a new one."""
    if top == before:
        return context.project
    project, rank_name = _with_rank(context, top)
    rank = formula_name(rank_name)
    where = f"{rank} <= {top.count}"
    if before is None:
        keys = {"where": where, "group_by": listed([top.within]), "order": [f"{rank} asc"]}
        return with_standing(project, context.rules.name, top.name, keys)

    standing = project.rules.standing(before.name)
    assert standing
    editor = RuleEditor(JobContext(project, context.frame, context.standing), standing)
    editor.set(("where",), where)
    if (top.within, top.own_rank) != (before.within, before.own_rank):
        editor.set(("group_by",), listed([top.within]))
        editor.rank_by(rank_name, is_descending=False)
    name = free_standing_name(project.rules, top.name, but=standing)
    source = editor.source
    if name != standing.name:
        source = with_standing_name(source, standing.path, name)
    return edits.change_rules(project, source)


def remove(context: JobContext, top: Top) -> Project:
    """The rank that it went by stays."""
    rules = context.project.rules
    standing = rules.standing(top.name)
    assert standing
    return edits.change_rules(
        context.project, editing.with_value(rules.source, standing.path, None)
    )
