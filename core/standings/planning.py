"""Makes the plans of all standings together, as a use in any of them says what a column holds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.base.problems import ProblemLog
from core.formulas import syntax as fx
from core.formulas.binding import Binder
from core.formulas.inference import KindOf, infer_kinds
from core.frames.frame import Frame
from core.rules.model import Rules
from core.standings.plan import Plan
from core.standings.planner import Planner
from core.values.kinds import Kind


def make_plans(
    frame: Frame,
    rules: Rules,
    log: ProblemLog,
    known: Mapping[str, Kind] | None = None,
    guess: KindOf = lambda name: Kind.TEXT,
) -> list[Plan]:
    """A plan for each standing that has no fault, in itself or in its sources.

    For a frame whose columns are not typed yet, pass the kinds that are `known`, and a `guess`.
    """
    kinds = {name: frame.kind(name) for name in frame.columns} if known is None else dict(known)
    planners = _bind_all(frame, rules, kinds, log)
    uses = [use for planner in planners for use in planner.uses()]
    infer_kinds(kinds, uses, guess)
    plans = _finish_all(planners, frame, rules, log)
    if plans:
        plans[0] = _with_spared(plans[0], plans)
    return plans


def binder_of(frame: Frame, rules: Rules, standing: str, kinds: Mapping[str, Kind]) -> Binder:
    """The one that knows every name of a standing whose rules have no fault."""
    planners = _bind_all(frame, rules, kinds, ProblemLog())
    return next(planner.binder for planner in planners if planner.rules.name == standing)


def _bind_all(
    frame: Frame, rules: Rules, kinds: Mapping[str, Kind], log: ProblemLog
) -> list[Planner]:
    """The planners of the standings whose names could all be bound."""
    faulty_paths = {problem.rule[:2] for problem in log.faults if problem.rule}
    planners: dict[str, Planner] = {}
    for standing in rules.standings:
        if standing.path in faulty_paths:
            continue
        planner = Planner(rules, standing, kinds)
        if standing.derivation is None:
            planner.begin_at_roster(frame)
        elif standing.derivation.source in planners:
            planner.begin_at(planners[standing.derivation.source])
        else:
            continue
        if not planner.faults:
            planner.bind()
        log.faults += planner.faults
        if not planner.faults:
            planners[standing.name] = planner
    return list(planners.values())


def _finish_all(
    planners: Sequence[Planner], frame: Frame, rules: Rules, log: ProblemLog
) -> list[Plan]:
    plans: dict[str, Plan] = {}
    for planner in planners:
        plan = planner.finish()
        log.faults += planner.faults
        if plan and any(score.answer_key for score in plan.rules.scores):
            from core.standings.answer_keys import with_settled_keys

            plan = with_settled_keys(plan, frame, rules, log)
        if plan is None:
            continue
        if derivation := plan.rules.derivation:
            if derivation.source not in plans:
                continue
            plan = replace(plan, source=plans[derivation.source])
        plans[plan.rules.name] = _with_maxima(plan, frame, rules)
    return list(plans.values())


def _with_maxima(plan: Plan, frame: Frame, rules: Rules) -> Plan:
    if not plan.parts():
        return plan
    from core.standings.maxima import with_settled_parts

    return with_settled_parts(plan, frame, rules)


def _with_spared(top: Plan, plans: Sequence[Plan]) -> Plan:
    """The roster's plan, knowing in which of its columns any standing provides for a blank."""
    may_be_blank: set[str] = set()
    deciding: set[str] = set()
    tested: set[str] = set()
    results: set[str] = set()
    for plan in plans:
        lenient = {key.formula for key in plan.rules.list_ties_by}
        lenient.update(plan.rules.way.may_be_blank())
        # Blank seats have a fault of their own, which no meaning of blanks can mend.
        lenient.update(team.size_from for team in plan.rules.teams if team.size_from)
        for formula, root in plan.nodes.items():
            if formula in lenient:
                may_be_blank.update(fx.roster_columns_in(root))
            else:
                deciding.update(fx.roster_columns_in(root))
            tested.update(tested_for_blanks(root))
        if plan.rules.derivation:
            for formula in plan.rules.derivation.scored:
                results.update(fx.roster_columns_in(plan.nodes[formula]))
    spared = tested | (may_be_blank - deciding)
    return replace(top, spared=frozenset(spared), results=frozenset(results))


def tested_for_blanks(root: fx.Node) -> list[str]:
    tested = (node.args[0] for node in fx.walk(root) if fx.is_call_of(node, "isblank"))
    return [node.name for node in tested if isinstance(node, fx.ColumnRef)]
