"""What the form is about: one standing, and the names that its rules can use."""

from dataclasses import dataclass
from decimal import Decimal

from core.base.names import formula_name
from core.base.problems import RulePath
from core.exact.digits import fraction_text
from core.frames.frame import Frame
from core.jobs import job_columns
from core.rules.model import StandingRules
from core.rules.parts import out_of_text
from core.standings.result import Result


@dataclass(frozen=True)
class Subject:
    """New rows of the form get their start from these."""

    path: RulePath
    columns: list[str]
    numbers: list[str]
    """As a formula writes them."""
    groups: list[str]
    source_names: list[str]
    """The columns and scores of the standing that it is drawn from."""
    earlier: list[str]
    """The standings that it may be drawn from."""
    files: list[str]
    parts: list[dict[str, object]]
    """Each of the `numbers` as a part of a weighted average, with its maximum if that is known."""
    maxima_used: dict[RulePath, str]
    """What each part that gives no `out_of` is taken to be out of."""


def _frame(result: Result, rules: StandingRules | None) -> Frame:
    """The roster stands in for a standing that a fault hides."""
    found = result.standings.get(rules.name) if rules else None
    return found.frame if found else result.roster


def _part(frame: Frame, name: str) -> dict[str, object]:
    most = job_columns.out_of(frame, name)
    return {"of": formula_name(name), **({"out_of": Decimal(fraction_text(most))} if most else {})}


def _maxima_used(result: Result, rules: StandingRules) -> dict[RulePath, str]:
    standing = result.standings.get(rules.name)
    texts: dict[RulePath, list[str]] = {}
    for part in standing.plan.parts() if standing else ():
        if not part.has_out_of:
            texts.setdefault(part.of.path[:-1], []).append(out_of_text(part))
    return {path: " / ".join(dict.fromkeys(maxima)) for path, maxima in texts.items()}


def subject_of(result: Result, name: str) -> Subject:
    standings = result.rules.standings
    rules = result.rules.standing(name) or standings[0]
    frame, source = _frame(result, rules), result.rules.source_of(rules)
    groups = [n for n in job_columns.group_columns(frame) if n not in frame.label_columns]
    marks = job_columns.mark_columns(frame)
    return Subject(
        rules.path,
        list(frame.columns),
        [formula_name(name) for name in marks] or ["0"],
        groups or list(frame.columns)[-1:] or ["name"],
        [*_frame(result, source).columns, *(s.name for s in source.scores if not s.for_each)]
        if source
        else [],
        [one.name for one in standings[: standings.index(rules)]],
        [table.title for table in result.project.tables],
        [_part(frame, name) for name in marks] or [{"of": "0"}],
        _maxima_used(result, rules),
    )
