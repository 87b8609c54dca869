"""A weighted average, which the rules write as a score with `weights`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction

from core.base.messages import tr
from core.base.names import fold, formula_name
from core.base.problems import RulePath
from core.exact.digits import as_decimal
from core.formulas import syntax as fx
from core.jobs import job_columns
from core.jobs.context import JobContext
from core.jobs.every_subject import with_every_subject
from core.jobs.following_names import with_names_following
from core.jobs.maxima import follow_average
from core.jobs.missing_marks import with_meanings
from core.jobs.naming import SHOWN_DECIMALS
from core.jobs.order import starting_total, without_unused_score
from core.jobs.rule_editor import RuleEditor
from core.jobs.starter import is_starting_total
from core.jobs.uses import folded_names
from core.project.model import Project
from core.project.placements import keeping_teams
from core.rules.model import BlankPolicy, Rounding, Rules, Score

_USUAL_MAXIMUM = Fraction(100)


@dataclass(frozen=True)
class Part:
    """One subject or test of an average."""

    name: str
    """A column or a score; or else a formula that the rules have here."""
    out_of: Decimal | None
    """None if the rules leave that to the sheet."""
    weight: Decimal


@dataclass(frozen=True)
class Average:
    """A weighted average, and whether the standing is ranked by it."""

    name: str
    parts: tuple[Part, ...]
    is_ranked_by: bool
    meanings: Mapping[str, BlankPolicy] = field(default_factory=dict)
    """What is decided now about missing marks. See `missing_marks`."""
    decimals: int | None = SHOWN_DECIMALS
    rounding: Rounding = "half_up"


def suits(context: JobContext) -> bool:
    marks = [name for name in context.subjects if not job_columns.has_times(context.frame, name)]
    return len(marks) > 1


def is_set_up(context: JobContext) -> bool:
    return bool(read(context))


def _average(context: JobContext, score: Score) -> Average:
    parts = []
    for part in score.weights:
        name = context.name_in(part.of) or part.of.source
        out_of = as_decimal(part.out_of) if part.has_out_of else None
        parts.append(Part(name, out_of, as_decimal(part.weight)))
    order = context.rules.order
    is_ranked_by = bool(order) and context.name_in(order[0].formula) == score.name
    decimals = score.shown_decimals if score.is_exact else score.decimals
    return Average(score.name, tuple(parts), is_ranked_by, {}, decimals, score.rounding)


def read(context: JobContext) -> list[Average]:
    """One that has a column twice is no table of subjects, and is left to the Rules tab."""
    scores = [score for score in context.rules.scores if score.weights and not score.for_each]
    averages = [_average(context, score) for score in scores]
    return [average for average in averages if _has_each_part_once(average)]


def _has_each_part_once(average: Average) -> bool:
    return len({part.name for part in average.parts}) == len(average.parts)


def offered_parts(context: JobContext, before: Average | None) -> list[Part]:
    """Every column of marks, with what the sheet says of it, and then the earlier averages."""
    parts = []
    for name in context.marks:
        if context.is_time(name):
            continue
        out_of = job_columns.out_of(context.frame, name) or _USUAL_MAXIMUM
        weight = job_columns.weight_in_sheet(context.frame, name) or Fraction(1)
        parts.append(Part(name, as_decimal(out_of), as_decimal(weight)))
    for average in read(context):
        if average == before:
            break
        parts.append(Part(average.name, as_decimal(_USUAL_MAXIMUM), Decimal(1)))
    return parts


def _counts_at_first(context: JobContext, name: str) -> bool:
    """Attendance is no subject, unless the user calls it a mark or the sheet gives it a weight."""
    from core.readers.purposes.reports import says_attendance

    if name not in context.subjects:
        return False
    if context.frame.guesses[name].is_corrected or job_columns.weight_in_sheet(context.frame, name):
        return True
    return not says_attendance(name)


def new(context: JobContext) -> Average:
    parts = [part for part in offered_parts(context, None) if _counts_at_first(context, part.name)]
    return Average(tr("Average"), tuple(parts), is_ranked_by=not read(context))


def main_average(context: JobContext) -> Average | None:
    """The one that is ranked by, or else the first."""
    return max(read(context), key=lambda average: average.is_ranked_by, default=None)


def shared_weight(average: Average) -> Decimal | None:
    weights = {part.weight for part in average.parts}
    return weights.pop() if len(weights) == 1 else None


def with_part(average: Average, part: Part) -> Average:
    return replace(average, parts=(*average.parts, part))


def without_part(average: Average, name: str) -> Average:
    return replace(average, parts=tuple(part for part in average.parts if part.name != name))


def counting(context: JobContext, average: Average, column: str) -> Average | None:
    """The average with one more column. None if its maximum or its weight would be a guess."""
    out_of = job_columns.out_of(context.frame, column)
    in_sheet = job_columns.weight_in_sheet(context.frame, column)
    weight = as_decimal(in_sheet) if in_sheet else shared_weight(average)
    if out_of is None or weight is None:
        return None
    return with_part(average, Part(column, as_decimal(out_of), weight))


def _part_keys(part: Part) -> dict[str, object]:
    return {"of": formula_name(part.name), "out_of": part.out_of, "weight": part.weight}


def _rounding_keys(average: Average) -> dict[str, object]:
    """None stands for a key that is left out."""
    way = None if average.rounding == "half_up" else average.rounding
    return {"decimals": average.decimals, "rounding": way}


def _change_rounding(editor: RuleEditor, before: Average, average: Average) -> None:
    """Decimals that the rules keep for tables were chosen for the old rounding, and go with it."""
    keys = _rounding_keys(average)
    if keys != _rounding_keys(before):
        path = editor.score_path(before.name)
        keys["shown_decimals"] = None
        editor.set_all({(*path, key): value for key, value in keys.items()})


def _change_parts(editor: RuleEditor, before: Average, average: Average) -> None:
    weights = (*editor.score_path(before.name), "weights")
    wanted = {part.name: part for part in average.parts}
    known = {part.name for part in before.parts}
    for part in average.parts:
        if part.name not in known:
            editor.append(weights, _part_keys(part))
    changes: dict[RulePath, object] = {}
    for position, old in reversed(list(enumerate(before.parts))):
        if old.name not in wanted:
            changes[*weights, position] = None
            continue
        if wanted[old.name].out_of != old.out_of:
            changes[*weights, position, "out_of"] = wanted[old.name].out_of
        if wanted[old.name].weight != old.weight:
            changes[*weights, position, "weight"] = wanted[old.name].weight
    editor.set_all(changes)


def _treat_like_the_others(editor: RuleEditor, before: Average, average: Average) -> None:
    subjects = [part.name for part in before.parts]
    maxima = {part.out_of for part in before.parts}
    rules = editor.context.project.rules
    for part in average.parts:
        if part.name not in subjects and part.name in editor.context.frame.columns:
            is_alike = maxima == {part.out_of}
            editor.source = with_every_subject(editor.source, rules, subjects, part.name, is_alike)


def _new_maxima(
    context: JobContext, before: Average | None, average: Average
) -> dict[str, Decimal]:
    old_parts = before.parts if before else ()
    known = {part.name: part.out_of for part in old_parts}
    maxima = {}
    for part in average.parts:
        if part.out_of and part.out_of != known.get(part.name) and not context.is_score(part.name):
            maxima[part.name] = part.out_of
    return maxima


def _guessed_total(context: JobContext, average: Average) -> Score | None:
    """The starting rule's total, if the average is to be ranked by in its place."""
    total = starting_total(context) if average.is_ranked_by else None
    if total and (context.project.are_rules_guessed or is_starting_total(context.project, total)):
        return total
    return None


def _has_lines_on(rules: Rules, total: Score) -> bool:
    """Whether a scale, a condition or a band's mark compares it with numbers.

    Those would not suit an average.
    """
    if any(band.line for band in rules.top.bands):
        return True
    for formula in rules.formulas():
        if fold(total.name) not in folded_names(formula):
            continue
        for node in fx.walk(formula.root):
            if isinstance(node, fx.Chain) or (
                isinstance(node, fx.Call) and node.function == "step"
            ):
                return True
    repeated = [entry for score in rules.top.scores if score.formula for entry in score.for_each]
    return any(fold(entry.source) == fold(total.name) for entry in repeated)


def _add(context: JobContext, average: Average) -> Project:
    """It takes the place of a guessed total, so that what used that now uses the average."""
    editor = RuleEditor(context)
    keys = {key: value for key, value in _rounding_keys(average).items() if value is not None}
    keys["weights"] = [_part_keys(part) for part in average.parts]
    total = _guessed_total(context, average)
    uses_scores = any(context.is_score(part.name) for part in average.parts)
    if total and not uses_scores and not _has_lines_on(context.project.rules, total):
        name = editor.rename_score(total.name, average.name)
        path = editor.score_path(name)
        keys = {"formula": None, **_rounding_keys(average), **keys}
        editor.set_all({(*path, key): value for key, value in keys.items()})
        return with_names_following(editor.finish(), total.name, name)
    name = editor.add_score(average.name, keys)
    if average.is_ranked_by:
        editor.rank_by(name, is_descending=True)
    return without_unused_score(editor.finish(), total)


def _change(context: JobContext, before: Average, average: Average) -> Project:
    editor = RuleEditor(context)
    _change_parts(editor, before, average)
    _change_rounding(editor, before, average)
    _treat_like_the_others(editor, before, average)
    name = editor.rename_score(before.name, average.name)
    if average.is_ranked_by and not before.is_ranked_by:
        editor.rank_by(name, is_descending=True)
    project = without_unused_score(editor.finish(), _guessed_total(context, average))
    if name == before.name:
        return project
    return with_names_following(keeping_teams(context.project, project), before.name, name)


def write(context: JobContext, before: Average | None, average: Average) -> Project:
    """`before` is the average to change, or None for a new one."""
    project = _change(context, before, average) if before else _add(context, average)
    project = follow_average(project, _new_maxima(context, before, average))
    return with_meanings(project, average.meanings, [part.name for part in average.parts])
