"""What the form is about: one standing, and the names that its rules can use."""

from dataclasses import dataclass

from core.base.names import formula_name
from core.base.problems import RulePath
from core.exact.digits import as_decimal
from core.frames.frame import Frame
from core.jobs import job_columns
from core.rules.model import StandingRules
from core.rules.parts import out_of_text
from core.standings.result import Result


@dataclass(frozen=True)
class Subject:
    """The form's lists offer these, and its new rows start from them."""

    path: RulePath
    """Where the standing's rules are in the file. It is empty for the one at the top."""
    columns: list[str]
    numbers: list[str]
    """The columns of marks, as a formula writes them."""
    groups: list[str]
    source_names: list[str]
    """The columns and scores of the standing that it is derived from."""
    earlier: list[str]
    """The standings that it may be derived from."""
    files: list[str]
    parts: list[dict[str, object]]
    """Each of the `numbers` as a part of a weighted average, with its maximum if that is known."""
    maxima_used: dict[RulePath, str]
    """What each part that gives no `out_of` is taken to be out of."""
    offers_noun: bool
    """False for built-in rules on a file with no header, whose form speaks of candidates."""


def _frame(result: Result, rules: StandingRules) -> Frame:
    """The roster stands in for a standing that a fault hides."""
    standing = result.standings.get(rules.name)
    return standing.frame if standing else result.roster


def _part(frame: Frame, name: str) -> dict[str, object]:
    part: dict[str, object] = {"of": formula_name(name)}
    if maximum := job_columns.out_of(frame, name):
        part["out_of"] = as_decimal(maximum)
    return part


def _maxima_used(result: Result, rules: StandingRules) -> dict[RulePath, str]:
    """A part that is repeated for several columns may have several maxima."""
    standing = result.standings.get(rules.name)
    if standing is None:
        return {}
    texts: dict[RulePath, list[str]] = {}
    for part in standing.plan.parts():
        if not part.has_out_of:
            texts.setdefault(part.of.path[:-1], []).append(out_of_text(part))
    return {path: " / ".join(dict.fromkeys(maxima)) for path, maxima in texts.items()}


def _groups(frame: Frame) -> list[str]:
    """The columns to group by. There is always one, for a new row of the form to start from."""
    groups = [name for name in job_columns.group_columns(frame) if name not in frame.label_columns]
    if groups:
        return groups
    return list(frame.columns)[-1:] or ["name"]


def _source_names(result: Result, rules: StandingRules) -> list[str]:
    source = result.rules.source_of(rules)
    if source is None:
        return []
    scores = [score.name for score in source.scores if not score.for_each]
    return [*_frame(result, source).columns, *scores]


def subject_of(result: Result, name: str) -> Subject:
    standings = result.rules.standings
    rules = result.rules.standing(name) or standings[0]
    frame = _frame(result, rules)
    marks = job_columns.mark_columns(frame)
    has_headers = any(table.header_line is not None for table in result.project.tables)
    return Subject(
        path=rules.path,
        columns=list(frame.columns),
        numbers=[formula_name(mark) for mark in marks] or ["0"],
        groups=_groups(frame),
        source_names=_source_names(result, rules),
        earlier=[standing.name for standing in standings[: standings.index(rules)]],
        files=[table.title for table in result.project.tables],
        parts=[_part(frame, mark) for mark in marks] or [{"of": "0"}],
        maxima_used=_maxima_used(result, rules),
        offers_noun=has_headers or not result.rules.is_builtin,
    )
