"""Asks where the rules would read a column otherwise than their author is likely to think."""

from core.base.doubt_kinds import DoubtKind
from core.frames.findings import FindingsLog
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.plan import Plan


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
