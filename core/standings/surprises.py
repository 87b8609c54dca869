"""Asks where the rules would read a column otherwise than their author is likely to think."""

from core.base.doubt_kinds import DoubtKind
from core.formulas.inference import known_kind, outcomes
from core.frames.findings import FindingsLog
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.plan import Plan
from core.standings.standing import Standing
from core.values.kinds import Kind
from core.values.time import TIME


def ask_about_surprises(roster: Roster, rules: Rules, plan: Plan, log: FindingsLog) -> None:
    """Most rosters have nothing of the kind, so each check is loaded only when it is needed."""
    tables = roster.tables
    if any(typed.is_percent or typed.spec.is_percent_points for typed in roster.typed.values()):
        from core.standings.percent_doubts import percent_suspicions

        log.suspicions += percent_suspicions(roster, rules, plan)
    if any(cells.out_of for table in tables for cells in table.columns):
        from core.standings.maxima_doubts import maxima_suspicions

        log.suspicions += maxima_suspicions(roster, rules, plan)
    if any(note.kind is DoubtKind.MERGED for table in tables for note in table.unsettled):
        from core.standings.merged_doubts import merged_suspicions

        log.suspicions += merged_suspicions(roster, rules, plan)


def ask_about_sort_keys(standing: Standing, log: FindingsLog) -> None:
    """Grades that are sorted as in a dictionary, and times that can hardly be meant."""
    if is_counted_text(standing):
        return
    if _sorts_by_undeclared_text(standing):
        from core.standings.order_doubts import check_text_order

        check_text_order(standing, log)
    if _has_times(standing):
        from core.standings.time_doubts import check_times

        check_times(standing, log)


def is_counted_text(standing: Standing) -> bool:
    """Whether the roster is all in the counted text of contest problems, which has no doubts."""
    roster = standing.with_sources()[-1].frame
    return isinstance(roster, Roster) and all(map(roster.is_counted, range(len(roster.tables))))


def _sorts_by_undeclared_text(standing: Standing) -> bool:
    for key in standing.rules.sort_keys():
        node = standing.plan.nodes[key.formula]
        if key in standing.rules.list_ties_by or standing.is_declared_text(node):
            continue
        kinds = (known_kind(leaf, standing.plan.kinds) for leaf in outcomes(node))
        if any(kind in (Kind.TEXT, None) for kind in kinds):
            return True
    return False


def _has_times(standing: Standing) -> bool:
    for scope in standing.with_sources():
        if any(typed.type is TIME for typed in scope.frame.typed.values()):
            return True
        if any(score.is_time for score in scope.rules.scores):
            return True
    return False
