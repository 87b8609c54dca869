"""The one way from a project to its result."""

from collections.abc import Sequence
from dataclasses import fields, replace
from types import MappingProxyType

from core.allocation.model import Contest, allocate
from core.base import arrays
from core.base.cache import Cache
from core.base.doubts import sift
from core.base.messages import msg
from core.base.progress import checkpoint
from core.formulas.syntax import ScoreRef, roster_columns_in, scores_in
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.merge import assemble, fitted_rules
from core.frames.reading import CellReader
from core.frames.uniqueness import check_unique, report_repeats
from core.ordering.groups import Groups
from core.project.joined import by_candidate
from core.project.model import Project
from core.project.seeds import kept_seed
from core.rules.model import Rules
from core.rules.needs import needs_of
from core.standings.cautions import check_given_figures, warn_of_blanks
from core.standings.entrant_doubts import entrant_suspicions
from core.standings.plan import Plan
from core.standings.planning import make_plans
from core.standings.project_doubts import project_suspicions
from core.standings.respelling import with_shown_spellings
from core.standings.result import Result
from core.standings.scope import Scope
from core.standings.scoring import Scorer
from core.standings.standing import Standing
from core.standings.surprises import ask_about_surprises


def evaluate(project: Project, cache: Cache | None = None) -> Result:
    """Work out as much as the faults allow. They are in the result, and are never raised."""
    cache = cache or Cache()
    cache.next_run()
    rules, standings = fitted_rules(project.tables, project.rules), {}
    checkpoint(msg("Checking the cells"))
    log = FindingsLog(warnings=[note for table in project.tables for note in table.notes])
    roster = assemble(project.tables, project.rules, log, cache)
    own = FindingsLog()
    work = by_candidate(project, roster)
    roster = replace(roster, withdrawn=work.withdrawn, kept_seed=kept_seed(work))
    reader, plans = CellReader(roster, rules, own, cache), []
    if all(problem.rule and problem.rule[0] == "standing" for problem in log.faults):
        plans = make_plans(roster, rules, log, reader.declared_kinds(), reader.guess_kind)
        plans = [with_shown_spellings(plan, roster) for plan in plans]
    if plans:
        nodes = (node for plan in plans for node in plan.nodes.values())
        used = {name for node in nodes for name in roster_columns_in(node)}
        # `repeats` compares the rows of one file, so files may disagree on its column.
        needs = [need for need in needs_of(rules) if need.path != ("repeats",)]
        used |= {name for need in needs if (name := roster.find(need.name))}
        roster = reader.read(plans[0].kinds, used)
        report_repeats(roster, own)
        check_unique(roster, own)
        for plan in plans:
            ask_about_surprises(roster, rules, plan, own)
        standings = rank_frame(roster, rules, plans, own, cache, work)
        own.suspicions += entrant_suspicions(roster, rules, list(standings.values()), cache)
    log.take_over(own)
    suspicions = [*project_suspicions(work, roster), *log.suspicions]
    return Result(
        project,
        roster,
        MappingProxyType(standings),
        log.error(),
        tuple(log.warnings),
        tuple(log.faulty_cells),
        work.withdrawn,
        tuple(sift(suspicions, project.accepted | rules.accept)),
        tuple(one for one in suspicions if one.kind in project.accepted),
    )


def rank_frame(
    frame: Frame,
    rules: Rules,
    plans: Sequence[Plan],
    log: FindingsLog,
    cache: Cache,
    project: Project,
) -> dict[str, Standing]:
    """The frame's own standing and those drawn from it. A fault hides only what depends on it."""
    present = arrays.flags(True, len(frame))
    if project.withdrawn:
        present = ~frame.ids.is_in(list(project.withdrawn))
    found: dict[str, Standing] = {}
    sound: dict[str, Standing] = {}
    for plan in plans:
        derivation, own = plan.rules.derivation, FindingsLog() if plan.rules.derivation else log
        if derivation is None:
            scope = Scope(
                frame=frame, all_rules=rules, plan=plan, groups=Groups(len(frame)), present=present
            )
        elif derivation.source in sound:
            from core.standings.derivation import derived_scope

            scope = derived_scope(sound[derivation.source], plan, own, cache)
        else:
            continue
        if standing := None if derivation and own.faults else _rank(scope, own, cache, project):
            found[standing.name] = standing
            sound |= {} if own.faults else {standing.name: standing}
        if own is not log:
            log.take_over(own)
    return found


def _with_groups(scope: Scope, log: FindingsLog, cache: Cache) -> Scope:
    """Scores that make the groups are first worked out without any."""
    plan = scope.plan
    if names := [ref.name for ref in plan.dividers if isinstance(ref, ScoreRef)]:
        names += scores_in(plan.nodes[plan.rules.ranked]) if plan.rules.ranked else []
        first = Scorer(scope, trial := FindingsLog(), cache)
        first.score_all(plan.scores_behind(names))
        # A faulty cell leaves the score blank, and is reported once, when all is worked out.
        scorer = Scorer(first.scope, trial if trial.faults or log.faults else log, cache)
    else:
        scorer = Scorer(scope, log, cache)
    return replace(scope, groups=scorer.make_groups(plan.dividers))


def _rank(scope: Scope, log: FindingsLog, cache: Cache, project: Project) -> Standing | None:
    """None if the log has faults before the frame is sorted."""
    checkpoint(msg("Working out the scores"))
    scorer = Scorer(_with_groups(scope, log, cache), log, cache)
    scorer.score_all(scope.rules.scores)
    checkpoint(msg("Sorting"))
    compared = scorer.rank()
    if (ranking := scorer.scope.ranking) is None:
        return None
    scorer.give_bands()
    scope, frame, allocation = scorer.scope, scope.frame, None
    if not log.faults:
        checkpoint(msg("Filling the teams"))

        own = tuple(decision for decision in project.decisions if decision.standing == frame.name)
        allocation = allocate(
            Contest(
                frame,
                ranking,
                scope.rules,
                scope.all_rules,
                own,
                project.placement,
                scorer,
                log,
                cache,
            )
        )
    values = {field.name: getattr(scope, field.name) for field in fields(Scope)}
    values |= {name: MappingProxyType(v) for name, v in values.items() if isinstance(v, dict)}
    figures = MappingProxyType(scorer.group_figures)
    standing = Standing(**values, compared=compared, group_figures=figures, allocation=allocation)
    warn_of_blanks(standing, scorer.cautions, log)
    if not standing.derived_from:
        check_given_figures(standing, log)
    return standing
