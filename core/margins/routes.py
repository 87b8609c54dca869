"""Reads from the rules how far a change of one mark can reach, and so how it must be tried."""

from collections.abc import Iterator
from enum import Enum, auto

from core.base.purposes import Purpose
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.formulas.functions.facts import seed_of_lot
from core.frames.roster import Roster
from core.project.model import Project
from core.rules.model import Formula, Score
from core.standings.standing import Standing


class Route(Enum):
    """The ways of trying a mark, from the quickest to the plainest."""

    MOVERS = auto()
    COPIES_OF_GROUP = auto()
    COPIES_OF_ROSTER = auto()
    EDITING = auto()


def _deciding_formulas(standing: Standing) -> Iterator[Formula]:
    """All that is worked out after the scores, but for the plain names in `list_ties_by`."""
    rules = standing.rules
    listing = [key.formula for key in rules.list_ties_by]
    for formula in rules.later_formulas():
        if not (formula in listing and isinstance(standing.plan.nodes[formula], fx.Ref)):
            yield formula


def _deciding_nodes(standing: Standing) -> list[fx.Node]:
    plan = standing.plan
    return [*plan.dividers, *(plan.nodes[formula] for formula in _deciding_formulas(standing))]


def deciding_scores(standing: Standing) -> list[Score]:
    """Those on which the outcome may depend. The others are only shown."""
    names = [name for node in _deciding_nodes(standing) for name in fx.scores_in(node)]
    return standing.plan.scores_behind(names)


def dividing_columns(standing: Standing) -> set[str]:
    """The columns whose cells themselves make groups, are counted by a quota, or give seats."""
    plan = standing.plan
    within = (formula for score in plan.rules.scores for formula in score.within or ())
    refs = [*plan.dividers, *(plan.nodes[formula] for formula in within)]
    names = {ref.name for ref in refs if isinstance(ref, fx.ColumnRef)}
    for team in plan.rules.teams:
        if team.size_from:
            names |= plan.columns_behind(plan.nodes[team.size_from])
    counted = (name for team in plan.rules.teams for name, _ in team.columns())
    return names.union(filter(None, map(standing.frame.find, counted)))


def needs_a_frame_each(standing: Standing, project: Project) -> bool:
    """Whether two copies in one frame would affect each other.

    Declines are replayed in one order for all the groups. A group function that is given names to
    divide by, as `leniency` is, makes groups of its own.
    """
    if standing.rules.teams and project.declines_in(standing.name):
        return True
    calls = (node for root in standing.plan.nodes.values() for node in fx.walk(root))
    return any(_reads_the_group(call) and len(call.children) > 1 for call in calls)


def _reads_the_group(node: fx.Node) -> bool:
    function = function_of(node)
    return function is not None and function.reads_the_group


def _cannot_fail(root: fx.Node) -> bool:
    """True of names, numbers and a group's figures, joined by anything but * and /."""
    for node in fx.walk(root):
        if isinstance(node, fx.Call) and not (_reads_the_group(node) and len(node.args) == 1):
            return False
        if isinstance(node, fx.Chain) and {"*", "/"}.intersection(node.operators):
            return False
    return True


def _is_harmless(standing: Standing, score: Score) -> bool:
    """Whether no trial can give a fault in this score that the order would not give too."""
    plan = standing.plan
    within = [plan.nodes[formula] for formula in score.within or ()]
    if within and (score.among or not all(isinstance(ref, fx.ColumnRef) for ref in within)):
        return False
    of_order = [key.formula for key in standing.rules.order]
    formulas = (formula for formula in score.formulas() if formula not in of_order)
    return all(_cannot_fail(plan.nodes[formula]) for formula in formulas)


def _has_only_own_figures(standing: Standing) -> bool:
    """Whether a candidate's sort keys and conditions read no other candidate's cells.

    A score that does read them, such as a rank in each subject, must be shown only, and harmless.
    """
    if any(_reads_the_group(node) for root in _deciding_nodes(standing) for node in fx.walk(root)):
        return False
    deciding = {score.name for score in deciding_scores(standing)}
    late = [score for score in standing.rules.scores if score.name in standing.plan.late_scores]
    return all(score.name not in deciding and _is_harmless(standing, score) for score in late)


def _draws_by(standing: Standing, column: str) -> bool:
    """Whether the column may give the tickets of a lottery."""
    nodes = (standing.plan.nodes[key.formula] for key in standing.rules.sort_keys())
    if all(seed_of_lot(node) is None for node in nodes):
        return False
    frame = standing.frame
    return column in (*frame.key_columns, *frame.label_columns, *frame.columns_for(Purpose.ID))


def _is_more_than_a_value(standing: Standing, roster: Roster, column: str) -> bool:
    """Whether a cell may choose a row or a repeat, answer a question, set gaps, or be a ticket."""
    if any(column in matched.on for matched in roster.lookups):
        return True
    has_repeats = not roster.is_kept.all()
    if column in roster.unique_by or (column == roster.repeats_by and has_repeats):
        return True
    plan = standing.plan
    by_key = (
        node for score in plan.rules.scores if score.answer_key for node in plan.nodes_of(score)
    )
    if any(column in fx.columns_in(node) for node in by_key):
        return True
    is_time = roster.typed[column].type.spell is not None
    if is_time and roster.text(column).str.contains("+", literal=True).any():
        return True
    return _draws_by(standing, column)


def route_of(standing: Standing, roster: Roster, column: str) -> Route:
    """The quickest way that is right for the marks of this column."""
    plan = standing.plan
    if _is_more_than_a_value(standing, roster, column):
        return Route.EDITING
    if any(column in plan.columns_behind(ref) for ref in plan.dividers):
        return Route.COPIES_OF_ROSTER
    is_plain_mark = column not in dividing_columns(standing)
    if is_plain_mark and plan.rules.order and _has_only_own_figures(standing):
        return Route.MOVERS
    if any(score.within is not None for score in plan.rules.scores):
        return Route.COPIES_OF_ROSTER
    return Route.COPIES_OF_GROUP
