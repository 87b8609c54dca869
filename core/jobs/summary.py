"""A standing with a row for each value of a column, such as a class or a school."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial

from core.base.messages import tr
from core.base.names import fold, formula_name
from core.formulas import syntax as fx
from core.jobs.column_scores import ColumnScore, add_for_columns, column_score, joining, set_columns
from core.jobs.context import JobContext
from core.jobs.naming import SHOWN_DECIMALS, listed, with_part_replaced
from core.jobs.rule_editor import RuleEditor, free_standing_name, with_standing
from core.project import edits
from core.project.model import Project
from core.rules.model import Formula, Score, StandingRules
from core.rules.panel import panel_of
from core.rules.renaming import with_standing_name


class Figure(StrEnum):
    """What a summary can say of each group. Those that are one function are named after it."""

    COUNT = auto()
    MEAN = auto()
    WEIGHTED_MEAN = auto()
    SUM = auto()
    SUM_HIGHEST = auto()
    SUM_LOWEST = auto()


OF_THE_BEST = frozenset({Figure.SUM_HIGHEST, Figure.SUM_LOWEST})


@dataclass(frozen=True)
class Summary:
    """Any other score that the standing has is not here, and stays as it is."""

    name: str
    per: str
    measure: str
    """The score or column that the figures are of."""
    figures: frozenset[Figure]
    ranked_by: Figure | None
    """None if it is ranked by something else."""
    is_descending: bool = True
    best: int = 3
    """How many count in the sum of the highest or the lowest few."""
    subject_means: tuple[str, ...] = ()
    skips_empty: bool | None = False
    """Rows with no value in `per` are left out. None if a rule of its own says who is."""
    weight: str = ""
    """The column that a weighted mean goes by, such as the credits."""


@dataclass(frozen=True)
class _Written:
    """A summary, and the scores that make it."""

    summary: Summary
    figures: dict[Figure, Score]
    means: list[ColumnScore]


def suits(context: JobContext) -> bool:
    return bool(context.groups and context.subjects)


def is_set_up(context: JobContext) -> bool:
    return bool(read(context))


def new(context: JobContext, per: str) -> Summary:
    measure = next((name for name in context.measures if name != per), "")
    ranked_by = Figure.MEAN if measure else Figure.COUNT
    return Summary(
        name=tr("By {name}", name=per),
        per=per,
        measure=measure,
        figures=frozenset({Figure.COUNT, ranked_by}),
        ranked_by=ranked_by,
        is_descending=not measure or context.is_highest_first(measure),
        skips_empty=bool(empty_rows(context, per)),
    )


def empty_rows(context: JobContext, per: str) -> int:
    return context.frame.columns[per].null_count() if per in context.frame.columns else 0


def figure_name(figure: Figure, measure: str, best: int) -> str:
    match figure:
        case Figure.COUNT:
            return tr("Count")
        case Figure.MEAN:
            return tr("{name} mean", name=measure)
        case Figure.WEIGHTED_MEAN:
            return tr("{name} weighted mean", name=measure)
        case Figure.SUM:
            return tr("{name} sum", name=measure)
        case Figure.SUM_HIGHEST:
            return tr("{name}, best {count}", name=measure, count=best)
        case Figure.SUM_LOWEST:
            return tr("{name}, lowest {count}", name=measure, count=best)


def weight_columns(context: JobContext) -> list[str]:
    """The numbers that a look-up gives come first. Without any, no weighted mean is offered."""
    looked_up = list(filter(context.frame.is_looked_up, context.marks))
    return list(dict.fromkeys([*looked_up, *context.marks])) if looked_up else []


def _weighted_mean(subject: str, weight: str) -> str:
    """Adding 0 times the mark makes a weight blank if its mark is, so that both are left out."""
    return f"sum(each({subject} * {weight})) / sum(each({weight} + 0 * {subject}))"


def _figure_keys(figure: Figure, best: int, subject: str, weight: str = "") -> dict[str, object]:
    if figure is Figure.WEIGHTED_MEAN:
        formula = _weighted_mean(subject, formula_name(weight))
        return {"formula": formula, "decimals": SHOWN_DECIMALS}
    if figure is Figure.COUNT:
        return {"formula": "members()"}
    if figure is Figure.MEAN:
        return {"formula": f"mean(each({subject}))", "decimals": SHOWN_DECIMALS}
    if figure is Figure.SUM:
        return {"formula": f"sum(each({subject}))"}
    return {"formula": f"{figure}({best}, each({subject}))"}


@dataclass(frozen=True)
class _Formula:
    """A score's formula, if it is one that `_figure_keys` writes."""

    figure: Figure
    subject: fx.Node | None = None
    best: int | None = None
    weight: str = ""


def _read_weighted_mean(formula: Formula) -> _Formula | None:
    names = [node for node in fx.walk(formula.root) if isinstance(node, fx.Name)]
    if len(names) < 2:
        return None
    subject, weight = sorted(names, key=lambda name: name.start)[:2]
    written = _weighted_mean(formula_name(subject.name), formula_name(weight.name))
    if fold(written) != fold(formula.source):
        return None
    return _Formula(Figure.WEIGHTED_MEAN, subject, weight=weight.name)


def _read_formula(score: Score) -> _Formula | None:
    if score.formula and isinstance(score.formula.root, fx.Chain):
        return _read_weighted_mean(score.formula)
    return _read_call(score.formula.root) if score.formula else None


def _read_call(call: fx.Node) -> _Formula | None:
    if not isinstance(call, fx.Call):
        return None
    if not call.args:
        return _Formula(Figure.COUNT) if call.function == "members" else None
    *counts, each = call.args
    if not (isinstance(each, fx.Call) and each.function == "each" and len(each.args) == 1):
        return None
    if call.function in (Figure.MEAN, Figure.SUM) and not counts:
        return _Formula(Figure(call.function), each.args[0])
    best = fx.constant(counts[0]) if len(counts) == 1 else None
    if call.function in OF_THE_BEST and best:
        return _Formula(Figure(call.function), each.args[0], int(best))
    return None


def _skips_empty(standing: StandingRules, per: str) -> bool | None:
    assert standing.derivation
    where = standing.derivation.where
    if where is None:
        return False
    return True if fold(where.source) == fold(_not_empty(per)) else None


def _not_empty(per: str) -> str:
    return f"not isblank({formula_name(per)})"


def _with_weight(context: JobContext, summary: Summary, formula: _Formula) -> Summary:
    return replace(summary, weight=context.spelling(formula.weight)) if formula.weight else summary


def _read_scores(context: JobContext, standing: StandingRules, start: Summary) -> _Written:
    """The first figure says which measure they are of. A mean of another is a subject's."""
    figures: dict[Figure, Score] = {}
    means = []
    measure = None
    best = None
    for score in standing.scores:
        formula = _read_formula(score)
        if formula is None:
            continue
        if formula.subject is None:
            figures.setdefault(Figure.COUNT, score)
            continue
        written = column_score(context, score, formula.subject)
        if written is None:
            continue
        is_of_measure = not score.for_each and measure in (None, written.columns[0])
        has_same_best = None in (best, formula.best) or best == formula.best
        if is_of_measure and has_same_best and formula.figure not in figures:
            figures[formula.figure] = score
            measure = written.columns[0]
            best = best or formula.best
            start = _with_weight(context, start, formula)
        elif formula.figure is Figure.MEAN:
            means.append(written)
    summary = replace(start, measure=measure or start.measure, best=best or start.best)
    return _Written(summary, figures, means)


def _read_standing(context: JobContext, standing: StandingRules, per: str) -> _Written:
    written = _read_scores(context, standing, new(context, per))
    first_key = standing.order[0] if standing.order else None
    key_name = context.name_in(first_key.formula) if first_key else None
    by_name = {fold(score.name): figure for figure, score in written.figures.items()}
    summary = replace(
        written.summary,
        name=standing.name,
        figures=frozenset(written.figures),
        ranked_by=by_name.get(fold(key_name or "")),
        is_descending=first_key is None or first_key.descending,
        subject_means=tuple(name for means in written.means for name in means.columns),
        skips_empty=_skips_empty(standing, per),
    )
    return replace(written, summary=summary)


def _all_written(context: JobContext) -> Iterator[_Written]:
    """A panel's applicants have this shape too, but are another job's."""
    panel = panel_of(context.project.rules)
    for standing in context.project.rules.standings:
        derivation = standing.derivation
        if panel and standing is panel.applicants:
            continue
        if derivation is None or derivation.source != context.rules.name:
            continue
        if len(derivation.per) == 1 and not derivation.sides:
            yield _read_standing(context, standing, context.spelling(derivation.per[0].source))


def read(context: JobContext) -> list[Summary]:
    return [written.summary for written in _all_written(context)]


def _change_figure(editor: RuleEditor, before: _Written, summary: Summary, figure: Figure) -> str:
    """Its formula follows the measure, and so does its name. Returns the name."""
    old = before.summary
    name = before.figures[figure].name
    keys = _figure_keys(figure, summary.best, formula_name(summary.measure), summary.weight)
    if keys == _figure_keys(figure, old.best, formula_name(old.measure), old.weight):
        return name
    editor.set((*editor.score_path(name), "formula"), keys["formula"])
    is_time = editor.context.is_time(summary.measure)
    editor.set((*editor.score_path(name), "show"), "time" if is_time else None)
    wanted = with_part_replaced(name, old.measure, summary.measure)
    if figure in OF_THE_BEST:
        wanted = with_part_replaced(wanted, str(old.best), str(summary.best))
    return editor.rename_score(name, wanted)


def _write_figures(editor: RuleEditor, before: _Written, summary: Summary) -> dict[Figure, str]:
    """Returns their names. Those that go are removed last, as renaming needs valid rules."""
    names = {}
    for figure in Figure:
        if figure in summary.figures and figure in before.figures:
            names[figure] = _change_figure(editor, before, summary, figure)
        elif figure in summary.figures:
            name = figure_name(figure, summary.measure, summary.best)
            keys = _figure_keys(figure, summary.best, formula_name(summary.measure), summary.weight)
            if figure is not Figure.COUNT and editor.context.is_time(summary.measure):
                keys["show"] = "time"
            names[figure] = editor.add_score(name, keys)
    for figure, score in before.figures.items():
        if figure not in summary.figures:
            editor.remove_score(score.name)
    return names


def _drop_subject_means(editor: RuleEditor, before: _Written, summary: Summary) -> list[str]:
    """Keeps and extends the lists that there are. Returns the subjects that are still to add."""
    waiting = [name for name in summary.subject_means if name not in before.summary.subject_means]
    for written in before.means:
        columns = [name for name in written.columns if name in summary.subject_means]
        if columns:
            columns += joining(editor, written, waiting)
        set_columns(editor, written, columns)
        waiting = [name for name in waiting if name not in columns]
    return waiting


def _change(context: JobContext, before: _Written, summary: Summary) -> Project:
    rules = context.project.rules
    standing = rules.standing(before.summary.name)
    assert standing
    old = before.summary
    editor = RuleEditor(context, standing)
    subjects = _drop_subject_means(editor, before, summary)
    names = _write_figures(editor, before, summary)
    mean_name = partial(figure_name, Figure.MEAN, best=0)
    add_for_columns(editor, subjects, mean_name, partial(_figure_keys, Figure.MEAN, 0))

    has_new_order = (summary.ranked_by, summary.is_descending) != (old.ranked_by, old.is_descending)
    if summary.ranked_by and has_new_order:
        editor.rank_by(names[summary.ranked_by], summary.is_descending)
    if summary.per != old.per:
        editor.set(("per",), listed([summary.per]))
    if summary.skips_empty is not None:
        editor.set(("where",), _not_empty(summary.per) if summary.skips_empty else None)
    name = free_standing_name(rules, summary.name, but=standing)
    if name != standing.name:
        editor.source = with_standing_name(editor.source, standing.path, name)
    return editor.finish()


def write(context: JobContext, before: Summary | None, summary: Summary) -> Project:
    """`before` is the one to change. A new one is added bare, and then changed like any other."""
    if summary == before:
        return context.project
    if before:
        written = next(written for written in _all_written(context) if written.summary == before)
        return _change(context, written, summary)
    keys = {"per": listed([summary.per])}
    project = with_standing(context.project, context.rules.name, summary.name, keys)
    with_bare = JobContext(project, context.frame, context.standing)
    *_, bare = _all_written(with_bare)
    changed = _change(with_bare, bare, replace(summary, name=bare.summary.name))
    return edits.change_rules(context.project, changed.rules.source)  # as one entry of the log
