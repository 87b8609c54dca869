"""The one way from a project to its result."""

from collections.abc import Sequence
from dataclasses import fields, replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from core.allocation.effort import one_effort
from core.allocation.model import Contest, allocate
from core.base import arrays
from core.base.cache import Cache
from core.base.doubts import sift
from core.base.messages import msg
from core.base.problems import Problem
from core.base.progress import checkpoint
from core.formulas.syntax import ScoreRef, roster_columns_in, scores_in
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.frames.merge import assemble, fitted_rules
from core.frames.reading import CellReader
from core.frames.roster import Roster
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
from core.standings.project_doubts import project_suspicions, stale_suspicions
from core.standings.respelling import with_shown_spellings
from core.standings.result import Result
from core.standings.scope import Scope
from core.standings.scoring import Scorer
from core.standings.standing import Standing
from core.standings.surprises import ask_about_sort_keys, ask_about_surprises

if TYPE_CHECKING:
    from core.allocation.decliner import Decliner

_READING = ("file", "reload", "match")
"""What the log may have of files that nobody has worked on."""


def evaluate(project: Project, cache: Cache | None = None) -> Result:
    """Work out as much as the faults allow. They are in the result, and are never raised."""
    cache = cache or Cache()
    cache.next_run()
    checkpoint(msg("Checking the cells"))
    all_tables = (*project.tables, *project.lookup_tables)
    log = FindingsLog(warnings=[note for table in all_tables for note in table.notes])
    roster = assemble(project.tables, project.rules, log, cache, project.lookup_tables)
    rules = _rules_for(project, roster)
    work = by_candidate(project, roster)
    roster = replace(roster, withdrawn=work.withdrawn, kept_seed=kept_seed(work))

    # A fault in this log stops the roster's ranking. One in a further standing's rules must not.
    ranking_log = FindingsLog()
    reader = CellReader(roster, rules, ranking_log, cache)
    plans = _plans(roster, rules, reader, log)
    standings = {}
    if plans:
        roster = _read(reader, roster, rules, plans)
        _check_roster(roster, rules, plans, ranking_log)
        with one_effort(cache):
            standings = rank_frame(roster, rules, plans, ranking_log, cache, work)
        ranking_log.suspicions += entrant_suspicions(roster, rules, list(standings.values()), cache)
        ranking_log.suspicions += stale_suspicions(work, standings.get(roster.name))
    log.take_over(ranking_log)
    if project.declines:
        from core.standings.declines import lapsed_with_standing, standings_gone

        log.warnings += [Problem(lapsed_with_standing(name)) for name in standings_gone(project)]

    suspicions = [*project_suspicions(work, roster), *log.suspicions]
    accepted = (suspicion for suspicion in suspicions if suspicion.kind in project.accepted)
    return Result(
        project=project,
        roster=roster,
        standings=MappingProxyType(standings),
        error=log.error(),
        warnings=tuple(log.warnings),
        faulty_cells=tuple(log.faulty_cells),
        withdrawn=work.withdrawn,
        doubts=tuple(sift(suspicions, project.accepted | rules.accept)),
        accepted_whole=tuple(accepted),
    )


def scored_despite_faults(project: Project, cache: Cache) -> Scope:
    """The roster's scores, blank where a cell or a formula fails. Unfit rules raise."""
    log = FindingsLog()
    roster = assemble(project.tables, project.rules, log, cache, project.lookup_tables)
    rules = _rules_for(project, roster)
    unreported = FindingsLog()
    reader = CellReader(roster, rules, unreported, cache)
    plans = _plans(roster, rules, reader, log)
    if error := log.error():
        raise error
    scope = _first_scope(_read(reader, roster, rules, plans), rules, plans[0], project)
    scorer = Scorer(replace(scope, groups=groups_of(scope, unreported, cache)), unreported, cache)
    scorer.score_all(scope.rules.scores)
    return scorer.scope


def _rules_for(project: Project, roster: Roster) -> Rules:
    """With the numbered columns and the corrections that this roster has."""
    rules = fitted_rules(project.tables, project.rules)
    if not rules.corrections():
        return rules
    from core.rules.corrected import with_correction_columns

    return with_correction_columns(rules, roster.find)


def _read(reader: CellReader, roster: Roster, rules: Rules, plans: Sequence[Plan]) -> Roster:
    in_formulas = _columns_in_formulas(plans)
    used = roster.with_matched_columns(in_formulas | _columns_named(roster, rules))
    roster = reader.read(plans[0].kinds, used)
    return replace(roster, in_formulas=in_formulas)


def _plans(roster: Roster, rules: Rules, reader: CellReader, log: FindingsLog) -> list[Plan]:
    """There are none if a fault so far lies anywhere but in the rules of a further standing."""
    if not all(problem.rule and problem.rule[0] == "standing" for problem in log.faults):
        return []
    plans = make_plans(roster, rules, log, reader.declared_kinds(), reader.guess_kind)
    return [with_shown_spellings(plan, roster) for plan in plans]


def _columns_in_formulas(plans: Sequence[Plan]) -> frozenset[str]:
    nodes = (node for plan in plans for node in plan.nodes.values())
    return frozenset(name for node in nodes for name in roster_columns_in(node))


def _columns_named(roster: Roster, rules: Rules) -> set[str]:
    named = set()
    for need in needs_of(rules):
        # `repeats` compares the rows of one file, so files may disagree on its column.
        # A look-up's column counts only once the rules use what is looked up by it.
        if need.path[0] not in ("repeats", "lookup") and (name := roster.find(need.name)):
            named.add(name)
    return named


def _check_roster(roster: Roster, rules: Rules, plans: Sequence[Plan], log: FindingsLog) -> None:
    report_repeats(roster, log)
    if roster.lookups:
        from core.frames.lookup_faults import check_lookups

        check_lookups(roster, log)
    check_unique(roster, log)
    for plan in plans:
        ask_about_surprises(roster, rules, plan, log)


def rank_frame(
    frame: Frame,
    rules: Rules,
    plans: Sequence[Plan],
    log: FindingsLog,
    cache: Cache,
    project: Project,
) -> dict[str, Standing]:
    """The frame's own standing and those derived from it. A fault hides only what depends on it."""
    standings: dict[str, Standing] = {}
    faultless: dict[str, Standing] = {}
    for plan in plans:
        derivation = plan.rules.derivation
        if derivation is None:
            standing_log = log
            standing = _rank(_first_scope(frame, rules, plan, project), log, cache, project)
        elif derivation.source in faultless:
            standing_log = FindingsLog()
            source = faultless[derivation.source]
            standing = _rank_derived(source, plan, standing_log, cache, project)
            log.take_over(standing_log)
        else:
            continue
        if standing is not None:
            standings[standing.name] = standing
            if not standing_log.faults:
                faultless[standing.name] = standing
    return standings


def _first_scope(frame: Frame, rules: Rules, plan: Plan, project: Project) -> Scope:
    present = arrays.flags(True, len(frame))
    if project.withdrawn:
        present = ~frame.ids.is_in(list(project.withdrawn))
    groups = Groups(len(frame))
    return Scope(frame=frame, all_rules=rules, plan=plan, groups=groups, present=present)


def _rank_derived(
    source: Standing, plan: Plan, log: FindingsLog, cache: Cache, project: Project
) -> Standing | None:
    from core.standings.derivation import derived_scope

    scope = derived_scope(source, plan, log, cache)
    if log.faults:
        return None
    return _rank(scope, log, cache, project)


def _rank(scope: Scope, log: FindingsLog, cache: Cache, project: Project) -> Standing | None:
    checkpoint(msg("Working out the scores"))
    scorer = Scorer(replace(scope, groups=groups_of(scope, log, cache)), log, cache)
    standing = work_out(scorer, log, cache, project)
    if standing is None:
        return None
    warn_of_blanks(standing, scorer.short_sums, log)
    ask_about_sort_keys(standing, log)
    if not standing.derived_from:
        check_given_figures(standing, _with_given_figures(standing, project, cache), log)
    return standing


def _with_given_figures(standing: Standing, project: Project, cache: Cache) -> Frame:
    """The replaced columns count until the user changes something, as nothing updates them."""
    is_as_read = all(entry.action in _READING for entry in project.log)
    if not (project.rules.replaced_columns and is_as_read):
        return standing.frame
    rules = replace(project.rules, replaced_columns=())
    return assemble(project.tables, rules, FindingsLog(), cache, project.lookup_tables)


def work_out(scorer: Scorer, log: FindingsLog, cache: Cache, project: Project) -> Standing | None:
    """The scores, ranking, bands and teams. None if the log has faults before the sorting."""
    scorer.score_all(scorer.scope.rules.scores)
    checkpoint(msg("Sorting"))
    compared = scorer.rank()
    if scorer.scope.ranking is None:
        return None
    scorer.give_bands(compared)
    allocation = None
    if not log.faults:
        checkpoint(msg("Filling the teams"))
        allocation = allocate(_contest(scorer, log, cache, project))
    return Standing(
        **_read_only_fields(scorer.scope),
        compared=compared,
        group_figures=MappingProxyType(scorer.group_figures),
        allocation=allocation,
    )


def groups_of(
    scope: Scope, log: FindingsLog, cache: Cache, scorer_type: type[Scorer] = Scorer
) -> Groups:
    """The groups of `group_by`. Scores that it names are first worked out without any groups."""
    plan = scope.plan
    names = [ref.name for ref in plan.dividers if isinstance(ref, ScoreRef)]
    if not names:
        return scorer_type(scope, log, cache).make_groups(plan.dividers)
    if plan.rules.ranked:
        names += scores_in(plan.nodes[plan.rules.ranked])
    # These scores are worked out again later, and their faults are reported then.
    unreported = FindingsLog()
    trial = scorer_type(scope, unreported, cache)
    trial.score_all(plan.scores_behind(names))
    # A faulty cell leaves its score blank, and that blank is no second fault.
    has_faults = unreported.faults or log.faults
    scorer = scorer_type(trial.scope, unreported if has_faults else log, cache)
    return scorer.make_groups(plan.dividers)


def _contest(scorer: Scorer, log: FindingsLog, cache: Cache, project: Project) -> Contest:
    scope = scorer.scope
    assert scope.ranking is not None
    name = scope.frame.name
    return Contest(
        frame=scope.frame,
        ranking=scope.ranking,
        rules=scope.rules,
        all_rules=scope.all_rules,
        decisions=tuple(decision for decision in project.decisions if decision.standing == name),
        placement=project.placement,
        calculator=scorer,
        findings=log,
        cache=cache,
        decliners=_decliners(scope, project),
    )


def _decliners(scope: Scope, project: Project) -> tuple["Decliner", ...]:
    """The standing's own and its leavers, in the order in which the declines were made."""
    declines = project.declines_in(scope.frame.name)
    if not (declines or scope.leavers):
        return ()
    from core.standings.declines import decliners_in

    decliners = [*decliners_in(scope, declines), *scope.leavers]
    return tuple(sorted(decliners, key=lambda decliner: project.declines.index(decliner.decline)))


def _read_only_fields(scope: Scope) -> dict[str, Any]:
    """A result is shared between threads, so nobody may change its dictionaries."""
    values = {}
    for field in fields(Scope):
        value = getattr(scope, field.name)
        values[field.name] = MappingProxyType(value) if isinstance(value, dict) else value
    return values
