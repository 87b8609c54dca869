"""The usual jobs, as changes to the rules, so that nobody need write a formula for them."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import Enum, auto

from core.base.messages import tr
from core.base.names import fold, formula_name, formula_text, unused_name
from core.base.purposes import Purpose
from core.frames.frame import Frame
from core.jobs import job_columns
from core.jobs.mending import mend_blanks
from core.jobs.starter import starting_rules
from core.project import column_edits, edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import IT, BlankPolicy, StandingRules
from core.rules.parse_formulas import split_sort_key
from core.standings.evaluate import evaluate

SHOWN_DECIMALS = 2
Names = Sequence[str]


def _standing(project: Project, name: str) -> StandingRules:
    return project.rules.standing(name) or project.rules.top


def _free_name(project: Project, name: str) -> str:
    scores = (score.name for one in project.rules.standings for score in one.scores)
    return unused_name(name, {*edits.roster_of(project).spellings, *map(fold, scores)})


def _add_score(project: Project, standing: str, score: Mapping[str, object]) -> Project:
    path = (*_standing(project, standing).path, "score")
    return edits.change_rules(project, editing.with_item(project.rules.source, path, score))


def rank_by(project: Project, standing: str, name: str, direction: str) -> Project:
    """The column becomes the first sort key. The tie-breaks stay."""
    rules, key = _standing(project, standing), formula_name(name)
    later = [one.source for one in rules.order[1:] if split_sort_key(one.source)[0] != key]
    source = editing.with_value(
        project.rules.source, (*rules.path, "order"), [f"{key} {direction}", *later]
    )
    return edits.change_rules(project, source)


def has_starting_rules(project: Project) -> bool:
    return project.rules.source == starting_rules(project.tables[0]).source


def set_purpose(project: Project, name: str, purpose: Purpose | None) -> Project:
    """A starting rule that the user has not changed follows, as it was guessed from the marks."""
    changed = column_edits.set_purpose(project, name, purpose)
    if changed is project or project.draft is not None or not has_starting_rules(project):
        return changed
    return edits.set_rules(changed, starting_rules(changed.tables[0]))


def source_without_guesses(project: Project) -> str:
    """The starting rule's total would only fault the cells that a real rule provides for."""
    source = project.rules.source
    if not has_starting_rules(project):
        return source
    source = editing.with_value(source, ("score",), None).partition("\n")[2]
    return editing.with_value(source, ("order",), None)


def provide_for_blanks(project: Project, words: Names, means: BlankPolicy) -> Project:
    """For these words, and for the cells that are empty now. One cleared later is a fault."""
    rules = project.rules
    source = editing.with_value(rules.source, ("blanks", "means"), means)
    source = editing.with_value(source, ("blanks", "empty"), "error")
    if words:
        source = editing.with_value(source, ("blanks", "marks"), [*rules.blank_marks, *words])
    project = edits.change_rules(project, source)
    result = evaluate(project)
    blanks = [cells for cells in result.faulty_cells if cells.cause == "blank"]
    return mend_blanks(result, blanks, means, project) if blanks else project


def add_weighted_average(
    project: Project, name: str, parts: Sequence[tuple[str, Decimal, Decimal]], is_ranked_by: bool
) -> Project:
    """Each part is a column, what it is out of, and its weight."""
    if is_ranked_by and has_starting_rules(project):
        source = editing.with_value(source_without_guesses(project), ("order",), ["row() asc"])
        project = edits.change_rules(project, source)
    name, top = _free_name(project, name), project.rules.top.name
    weights = [{"of": formula_name(of), "out_of": most, "weight": w} for of, most, w in parts]
    project = _add_score(
        project, top, {"name": name, "decimals": SHOWN_DECIMALS, "weights": weights}
    )
    return rank_by(project, top, name, "desc") if is_ranked_by else project


def _for_each(names: Names) -> tuple[dict[str, object], str, str]:
    """The keys of a score for these columns, and what stands for one in its name and formula."""
    if len(names) > 1:
        return {"for_each": list(names)}, "{it}", IT
    return {}, names[0], formula_name(names[0])


def add_rank(
    project: Project, standing: str, names: Names, direction: str, within: str | None
) -> Project:
    keys, title, subject = _for_each(names)
    name = tr("{name} rank", name=title)
    if within:
        name = tr("{name} rank in {group}", name=title, group=within)
    score = {"name": _free_name(project, name), **keys, "rank_by": [f"{subject} {direction}"]}
    return _add_score(project, standing, {**score, "within": [within] if within else []})


def add_group_rank(project: Project, standing: str, within: str) -> Project:
    """A rank by the standing's own order, unless there is one already."""
    rules, name = _standing(project, standing), tr("Rank in {group}", group=within)
    if any(score.name == name and score.rank_by for score in rules.scores):
        return project
    keys = [key.source for key in rules.order]
    return _add_score(project, standing, {"name": name, "rank_by": keys, "within": [within]})


class Measure(Enum):
    """What the lines of a scale are compared with."""

    MARK = auto()
    SHARE_OF_MAXIMUM = auto()
    PERCENTAGE = auto()
    """The cells are percentages themselves, so a line of 90 is 90%."""


def measure_of(project: Project, frame: Frame, name: str, as_percent: bool) -> Measure:
    """`as_percent` asks for shares of the maximum, wherever there is one."""
    if any(fold(score.name) == fold(name) for score in _standing(project, frame.name).scores):
        return Measure.MARK
    if job_columns.has_percentages(frame, name):
        is_share = as_percent and job_columns.out_of(frame, name) != 100
        return Measure.SHARE_OF_MAXIMUM if is_share else Measure.PERCENTAGE
    return Measure.SHARE_OF_MAXIMUM if as_percent and frame.maximum(name) else Measure.MARK


def add_grades(
    project: Project,
    standing: str,
    measures: Mapping[str, Measure],
    scale: Sequence[tuple[Decimal, str]],
    last: str,
) -> Project:
    """`scale` has each line with the grade for reaching it, and `last` is for the rest.

    Columns share one score, unless they are measured in different ways.
    """
    batches = [list(measures)]
    if len(set(measures.values())) > 1:
        batches = [[name] for name in measures]
    for names in batches:
        keys, title, subject = _for_each(names)
        formula = _step_formula(subject, measures[names[0]], scale, last)
        name = _free_name(project, tr("{name} grade", name=title))
        project = _add_score(project, standing, {"name": name, **keys, "formula": formula})
    return project


def _step_formula(
    subject: str, measure: Measure, scale: Sequence[tuple[Decimal, str]], last: str
) -> str:
    lines = sorted(scale, reverse=True)
    are_fractions = lines[0][0] <= 1
    sign = "%" if measure is Measure.PERCENTAGE and not are_fractions else ""
    steps = [f"{line:f}{sign}, {formula_text(grade)}" for line, grade in lines]
    if measure is Measure.SHARE_OF_MAXIMUM:
        subject = f"percent({subject})"
    return f"step({subject}, {', '.join(steps)}, {formula_text(last)})"


def _add_standing(project: Project, source: str, name: str, keys: Mapping[str, object]) -> Project:
    rules = project.rules
    name = unused_name(name, {fold(one.name) for one in rules.standings})
    drawn = {} if source == rules.top.name else {"from": source}
    text = editing.with_item(rules.source, ("standing",), {"name": name, **drawn, **keys})
    return edits.change_rules(project, text)


def summary_figures(measure: str, best: int) -> dict[str, dict[str, object]]:
    """The scores that a summary can have, by a word for each."""
    each = f"each({formula_name(measure)})"
    return {
        "count": {"name": tr("Count"), "formula": "members()"},
        "mean": {
            "name": tr("{name} mean", name=measure),
            "formula": f"mean({each})",
            "decimals": SHOWN_DECIMALS,
        },
        "sum": {"name": tr("{name} sum", name=measure), "formula": f"sum({each})"},
        "highest": {
            "name": tr("{name}, best {count}", name=measure, count=best),
            "formula": f"sum_highest({best}, {each})",
        },
        "lowest": {
            "name": tr("{name}, lowest {count}", name=measure, count=best),
            "formula": f"sum_lowest({best}, {each})",
        },
    }


def subject_means(names: Names) -> dict[str, object]:
    keys, title, subject = _for_each(names)
    name = tr("{name} mean", name=title)
    return {"name": name, **keys, "formula": f"mean(each({subject}))", "decimals": SHOWN_DECIMALS}


def add_summary(
    project: Project,
    source: str,
    name: str,
    per: str,
    scores: Sequence[Mapping[str, object]],
    order: str,
    skips_empty: bool,
) -> Project:
    where = {"where": f"not isblank({formula_name(per)})"} if skips_empty else {}
    keys = {**where, "per": [per], "order": [order], "score": list(scores)}
    return _add_standing(project, source, name, keys)


def add_top_of_each(project: Project, source: str, within: str, count: int) -> Project:
    """Those who tie for the last of these places are all listed."""
    project = add_group_rank(project, source, within)
    rank = formula_name(tr("Rank in {group}", group=within))
    keys = {"where": f"{rank} <= {count}", "group_by": [within], "order": [f"{rank} asc"]}
    return _add_standing(
        project, source, tr("Top {count} of each {group}", count=count, group=within), keys
    )
