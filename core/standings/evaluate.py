"""The one way from a project to its result."""

from core.allocation.teams.filling import TeamFiller
from core.base.cache import Cache
from core.base.messages import msg
from core.base.progress import checkpoint
from core.formulas.calculating import Scope
from core.frames.agreement import check_agreement, check_keys
from core.frames.merge import assemble
from core.frames.roster import Findings
from core.frames.typed import CellReader
from core.ordering.groups import make_groups
from core.project.model import Project
from core.standings.plan import make_plan
from core.standings.result import Result
from core.standings.scoring import Scorer


def evaluate(project: Project, cache: Cache | None = None) -> Result:
    """Work out as much as the faults allow. They are in the result, and are never raised."""
    cache = cache or Cache()
    cache.next_run()
    rules = project.rules
    checkpoint(msg("Checking the cells"))
    findings = Findings(warnings=[note for table in project.tables for note in table.notes])
    roster = assemble(project.tables, rules, findings, cache)
    reader = CellReader(roster, rules, findings, cache)
    plan = None if findings.faults else make_plan(roster, rules, reader, findings)
    if plan is None:
        return Result(project, roster, findings)
    typed = reader.read(plan.specs)
    check_keys(roster, findings)
    check_agreement(roster, plan.used, {n: t.source_value for n, t in typed.items()}, findings)
    scope = Scope(
        roster, rules, plan, typed, make_groups(roster, rules, typed, findings, cache), cache
    )

    checkpoint(msg("Working out the scores"))
    scorer = Scorer(scope, project.withdrawn, findings)
    scorer.read_columns()
    scorer.score(late=False)
    scorer.choose_ranked()
    scorer.score(late=True)
    checkpoint(msg("Sorting"))
    compared = scorer.rank()
    if scope.ranking is None:
        return Result(project, roster, findings, scope)
    scorer.check_given_figures()
    scorer.give_bands()
    if findings.faults:
        return Result(project, roster, findings, scope, compared)
    checkpoint(msg("Filling the teams"))
    return Result(
        project, roster, findings, scope, compared, TeamFiller(scorer, project.decisions).fill()
    )
