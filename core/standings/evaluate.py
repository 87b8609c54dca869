"""The one way from a project to its result."""

from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from types import MappingProxyType

from core.allocation.model import Allocator, Contest
from core.allocation.teams.filling import fill_by_merit
from core.base import arrays
from core.base.cache import Cache
from core.base.messages import msg
from core.base.progress import checkpoint
from core.formulas.syntax import columns_in
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.merge import assemble
from core.frames.reading import CellReader
from core.ordering.groups import make_groups
from core.project.model import Decision, Project
from core.rules.model import Rules
from core.rules.needs import needs_of
from core.standings.plan import Plan, make_plan
from core.standings.result import Result
from core.standings.scope import Scope
from core.standings.scoring import Scorer
from core.standings.standing import Standing
from core.standings.surprises import warn_of_surprises


def evaluate(project: Project, cache: Cache | None = None) -> Result:
    """Work out as much as the faults allow. They are in the result, and are never raised."""
    cache = cache or Cache()
    cache.next_run()
    rules, standings = project.rules, {}
    checkpoint(msg("Checking the cells"))
    log = FindingsLog(warnings=[note for table in project.tables for note in table.notes])
    roster = assemble(project.tables, rules, log, cache)
    reader = CellReader(roster, rules, log, cache)
    kinds = reader.declared_kinds()
    plan = (
        None if log.faults else make_plan(roster, rules, rules.top, log, kinds, reader.guess_kind)
    )
    if plan:
        used = {name for node in plan.nodes.values() for name in columns_in(node)}
        used |= {name for need in needs_of(rules) if (name := roster.find(need.name))}
        roster = reader.read(plan.kinds, used)
        warn_of_surprises(roster, rules, plan, reader.guessed_texts, log)
        found = rank_frame(roster, rules, plan, log, cache, project.withdrawn, project.decisions)
        if found:
            standings[found.name] = found
    return Result(
        project,
        roster,
        MappingProxyType(standings),
        log.error(),
        tuple(log.warnings),
        tuple(log.faulty_cells),
    )


def rank_frame(
    frame: Frame,
    rules: Rules,
    plan: Plan,
    log: FindingsLog,
    cache: Cache,
    withdrawn: Collection[int] = (),
    decisions: Sequence[Decision] = (),
) -> Standing | None:
    """None if the log has faults before the frame is sorted."""
    present = ~frame.ids.is_in(list(withdrawn)) if withdrawn else arrays.flags(True, len(frame))
    groups = make_groups(frame, plan.rules.group_by, rules.alphabet, log, cache)
    checkpoint(msg("Working out the scores"))
    scope = Scope(frame=frame, all_rules=rules, plan=plan, groups=groups, present=present)
    scorer = Scorer(scope, log, cache)
    scorer.read_columns()
    scorer.score(late=False)
    scorer.choose_ranked()
    scorer.score(late=True)
    checkpoint(msg("Sorting"))
    compared = scorer.rank()
    if (ranking := scorer.scope.ranking) is None:
        return None
    scorer.check_given_figures()
    scorer.give_bands()
    allocation = None
    if not log.faults:
        checkpoint(msg("Filling the teams"))
        allocate: Allocator = fill_by_merit
        own = tuple(decision for decision in decisions if decision.standing == frame.name)
        allocation = allocate(
            Contest(frame, ranking, plan.rules, rules, own, scorer.calculate, log, cache)
        )
    scope = scorer.scope
    scope = replace(
        scope, columns=MappingProxyType(scope.columns), scores=MappingProxyType(scope.scores)
    )
    return Standing(
        **{field.name: getattr(scope, field.name) for field in fields(Scope)},
        compared=compared,
        group_figures=MappingProxyType(scorer.group_figures),
        allocation=allocation,
    )
