"""Grades by a scale, which the rules write as `step(...)`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from functools import partial

from core.base.messages import tr
from core.base.names import formula_text
from core.exact.digits import as_decimal
from core.formulas import syntax as fx
from core.jobs import job_columns
from core.jobs.column_scores import ColumnScore, add_for_columns, column_score, joining, set_columns
from core.jobs.context import JobContext
from core.jobs.rule_editor import RuleEditor
from core.project.model import Project
from core.rules.model import Score

Lines = tuple[tuple[Decimal, str], ...]
"""Each line with the grade for reaching it, highest first."""

_USUAL_LINES = ((Decimal(90), "A"), (Decimal(80), "B"), (Decimal(70), "C"), (Decimal(60), "D"))


@dataclass(frozen=True)
class Scale:
    """One scale, and all that it grades."""

    columns: tuple[str, ...]
    lines: Lines = _USUAL_LINES
    last: str = "E"
    """The grade below all the lines."""
    as_percent: bool = True
    """The lines are percentages of each column's maximum, wherever there is one."""


class _Measure(Enum):
    """What the lines are compared with."""

    MARK = auto()
    SHARE_OF_MAXIMUM = auto()
    PERCENTAGE = auto()
    """The cells are percentages themselves, so a line of 90 is 90%."""


@dataclass(frozen=True)
class _Grading:
    """A score that is a scale."""

    written: ColumnScore
    lines: Lines
    last: str
    measure: _Measure


def suits(context: JobContext) -> bool:
    return any(not job_columns.has_times(context.frame, name) for name in context.subjects)


def is_set_up(context: JobContext) -> bool:
    return bool(read(context))


def _line(source: str, node: fx.Node) -> Decimal | None:
    """As a person would say it: 90 for `90%`."""
    value = fx.constant(node)
    if value is None:
        return None
    if source[node.start : node.end].endswith("%"):
        value *= 100
    return as_decimal(value)


def _grading(context: JobContext, score: Score) -> _Grading | None:
    if score.formula is None:
        return None
    call = score.formula.root
    if not (isinstance(call, fx.Call) and call.function == "step" and len(call.args) > 3):
        return None
    subject, *steps, last = call.args
    measure = _Measure.MARK
    if score.formula.source[: steps[0].end].endswith("%"):
        measure = _Measure.PERCENTAGE
    if isinstance(subject, fx.Call) and subject.function == "percent" and len(subject.args) == 1:
        subject = subject.args[0]
        measure = _Measure.SHARE_OF_MAXIMUM
    lines = []
    for line_node, grade in zip(steps[::2], steps[1::2], strict=False):
        line = _line(score.formula.source, line_node)
        if line is None or not isinstance(grade, fx.Text):
            return None
        lines.append((line, grade.value))
    written = column_score(context, score, subject)
    if written is None or not isinstance(last, fx.Text):
        return None
    return _Grading(written, tuple(lines), last.value, measure)


def _gradings(context: JobContext) -> Iterator[_Grading]:
    for score in context.rules.scores:
        if grading := _grading(context, score):
            yield grading


def _gradings_of(context: JobContext, scale: Scale) -> list[_Grading]:
    wanted = (scale.lines, scale.last)
    return [grading for grading in _gradings(context) if (grading.lines, grading.last) == wanted]


def read(context: JobContext) -> list[Scale]:
    """Scores with the same lines and grades are one scale."""
    scales: dict[tuple[Lines, str], Scale] = {}
    for grading in _gradings(context):
        key = (grading.lines, grading.last)
        scale = scales.get(key) or Scale((), *key, as_percent=False)
        columns = tuple(dict.fromkeys([*scale.columns, *grading.written.columns]))
        as_percent = scale.as_percent or grading.measure is _Measure.SHARE_OF_MAXIMUM
        scales[key] = replace(scale, columns=columns, as_percent=as_percent)
    return [_with_default_percent(context, scale) for scale in scales.values()]


def _with_default_percent(context: JobContext, scale: Scale) -> Scale:
    """Where it changes nothing so far, it is on, so that a test out of 20 can safely join."""
    is_moot = not any(needs_share(context, name) for name in scale.columns)
    return replace(scale, as_percent=True) if is_moot else scale


def scale_of(context: JobContext, name: str) -> Scale | None:
    """The scale that grades this column, or that gave this column of grades."""
    for scale in read(context):
        for grading in _gradings_of(context, scale):
            columns = grading.written.columns
            if name in columns or name in map(grading.written.score.name_for, columns):
                return scale
    return None


def needs_share(context: JobContext, name: str) -> bool:
    """Whether percentages of its maximum differ from the column's own figures."""
    if context.is_score(name) or name not in context.frame.columns:
        return False
    return job_columns.out_of(context.frame, name) not in (None, 100)


def without_maximum(context: JobContext, names: Iterable[str]) -> list[str]:
    """Those of these whose lines are plain figures, even if percentages are asked for."""
    plain = []
    for name in names:
        score = context.score(name)
        is_average = score is not None and bool(score.weights)
        if not is_average and _measure(context, name, as_percent=True) is _Measure.MARK:
            plain.append(name)
    return plain


def _measure(context: JobContext, name: str, as_percent: bool) -> _Measure:
    if context.is_score(name) or name not in context.frame.columns:
        return _Measure.MARK
    if job_columns.has_percentages(context.frame, name):
        is_share = as_percent and needs_share(context, name)
        return _Measure.SHARE_OF_MAXIMUM if is_share else _Measure.PERCENTAGE
    if as_percent and context.frame.maximum(name):
        return _Measure.SHARE_OF_MAXIMUM
    return _Measure.MARK


def _keys(scale: Scale, measure: _Measure, subject: str) -> dict[str, object]:
    are_fractions = scale.lines[0][0] <= 1
    sign = "%" if measure is _Measure.PERCENTAGE and not are_fractions else ""
    steps = [f"{line:f}{sign}, {formula_text(grade)}" for line, grade in scale.lines]
    if measure is _Measure.SHARE_OF_MAXIMUM:
        subject = f"percent({subject})"
    return {"formula": f"step({subject}, {', '.join(steps)}, {formula_text(scale.last)})"}


def _grade_name(column: str) -> str:
    return tr("{name} grade", name=column)


def _change_grading(
    editor: RuleEditor, written: ColumnScore, scale: Scale, waiting: dict[str, _Measure]
) -> None:
    """It keeps or takes the waiting columns that are measured as its first one is."""
    kept = [name for name in written.columns if name in waiting]
    if kept:
        measure = waiting[kept[0]]
        alike = [name for name in waiting if waiting[name] is measure]
        kept = [name for name in kept if name in alike]
        kept += joining(editor, written, alike)
        formula = _keys(scale, measure, written.subject)["formula"]
        editor.set((*editor.score_path(written.score.name), "formula"), formula)
    set_columns(editor, written, kept)
    for name in kept:
        del waiting[name]


def _kept_measures(context: JobContext, before: Scale, scale: Scale) -> dict[str, _Measure]:
    """The lines go on meaning what they did. For percentages, 0.9 and 90 are both understood."""
    measures = {}
    for grading in _gradings_of(context, before):
        for name in grading.written.columns:
            is_plain = grading.measure is _Measure.MARK
            if is_plain and job_columns.has_percentages(context.frame, name):
                measures[name] = _Measure.PERCENTAGE
            else:
                measures[name] = grading.measure
    return {name: measure for name, measure in measures.items() if name in scale.columns}


def write(context: JobContext, before: Scale | None, scale: Scale) -> Project:
    """`before` is the scale to change, or None for a new one. With no columns, it goes."""
    if scale == before:
        return context.project
    editor = RuleEditor(context)
    waiting = {name: _measure(context, name, scale.as_percent) for name in scale.columns}
    if before and scale.as_percent == before.as_percent:
        waiting |= _kept_measures(context, before, scale)
    if before:
        for grading in _gradings_of(context, before):
            _change_grading(editor, grading.written, scale, waiting)
    for measure in dict.fromkeys(waiting.values()):
        columns = [name for name in waiting if waiting[name] is measure]
        add_for_columns(editor, columns, _grade_name, partial(_keys, scale, measure))
    return editor.finish()
