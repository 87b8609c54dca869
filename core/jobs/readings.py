"""Combines a row for each reading into a standing of applicants, with awards and a waiting list."""

from dataclasses import dataclass, replace

import polars as pl

from core.base.messages import msg, tr
from core.base.names import fold, formula_name
from core.base.problems import fault
from core.base.purposes import Purpose
from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.jobs import evening
from core.jobs.context import JobContext
from core.jobs.evening import Evenness
from core.jobs.naming import listed
from core.jobs.order import starting_total, without_unused_score
from core.jobs.rule_editor import RuleEditor, free_standing_name, with_standing
from core.jobs.starter import has_starting_rules
from core.jobs.uses import folded_names
from core.project import edits
from core.project.model import Project
from core.project.ranked_by import scores_behind_order
from core.readers.purposes.readings import ReadingColumns, guess_reading_columns, says_reader
from core.rules import editing
from core.rules.model import DEFAULT_STANDING, Score
from core.rules.panel import Panel, panel_of
from core.rules.parse_formulas import sort_key
from core.rules.renaming import with_standing_name
from core.rules.rewriting import rewritten
from core.values.text import folded

_MOST_APPLICANTS = 0.75
"""A name or a group that agrees for this share of the applicants is kept, so that the rest are
faults. Lower would keep, and so fault, a column that is really the reading's own."""
_IDENTIFYING = (Purpose.NAME, Purpose.ID, Purpose.GROUP, Purpose.CONTACT)


@dataclass(frozen=True)
class Readings:
    """A reading's mark is the sum of its criteria."""

    applicant: str
    reader: str
    criteria: tuple[str, ...]
    evenness: Evenness = Evenness.NONE
    awards: int = 0
    waiting: int = 0
    is_descending: bool = True


def _guessed_columns(frame: Frame) -> ReadingColumns | None:
    return guess_reading_columns(frame.columns, frame.guesses)


def suits(context: JobContext) -> bool:
    columns = _guessed_columns(context.frame)
    return columns is not None and bool(set(context.marks) - {columns.applicant, columns.reader})


def is_set_up(context: JobContext) -> bool:
    return panel_of(context.project.rules) is not None


def _agreement(frame: Frame, owner: str, name: str) -> float:
    """The share of the values of `owner` whose rows all have the same cell in this column."""
    cells = pl.DataFrame({"owner": folded(frame.text(owner)), "cell": folded(frame.text(name))})
    spellings = cells.drop_nulls("owner").group_by("owner").agg(pl.n_unique("cell"))["cell"]
    return int((spellings == 1).sum()) / max(1, len(spellings))


def _numbers_the_readings(frame: Frame, applicant: str, name: str) -> bool:
    """Whether a column only counts each applicant's readings: 1, 2, 3."""
    cells = pl.DataFrame({"owner": frame.text(applicant), "cell": frame.text(name)})
    turns = cells.select(pl.col("cell").rank("ordinal").over("owner").cast(pl.String)).to_series()
    return turns.equals(cells["cell"])


def _likely_criteria(context: JobContext, columns: ReadingColumns) -> tuple[str, ...]:
    """The user's own total, or else the marks that differ from one reading to the next."""
    if not has_starting_rules(context.project) and not context.project.are_rules_guessed:
        for score in scores_behind_order(context.rules)[:1]:
            return (score.name,)
    frame = context.frame
    marks = [
        name
        for name in context.marks
        if name not in (columns.applicant, columns.reader) and not says_reader(name)
    ]
    differing = [
        name
        for name in marks
        if _agreement(frame, columns.applicant, name) < 1
        and not _numbers_the_readings(frame, columns.applicant, name)
    ]
    likely = differing or marks
    return tuple([name for name in likely if name in context.subjects] or likely)


def _is_highest_first(context: JobContext, criteria: tuple[str, ...]) -> bool:
    """Unless the readings are already ranked by one of these, with the lowest first."""
    if not context.rules.order:
        return True
    key = context.rules.order[0]
    formulas = [key.formula]
    for score in scores_behind_order(replace(context.rules, order=(key,))):
        formulas += score.formulas()
    names = {name for formula in formulas for name in folded_names(formula)}
    if names.isdisjoint(map(fold, criteria)):
        return True
    is_negated = fx.is_call_of(key.formula.root, "-")
    return key.descending != is_negated


def new(context: JobContext) -> Readings:
    """For a table that does not look like readings, the first columns stand in."""
    names = list(context.frame.columns)
    columns = _guessed_columns(context.frame) or ReadingColumns(names[0], names[:2][-1])
    criteria = _likely_criteria(context, columns)
    is_descending = _is_highest_first(context, criteria)
    return Readings(columns.applicant, columns.reader, criteria, is_descending=is_descending)


def _sum_of_criteria(context: JobContext, panel: Panel) -> Score | None:
    """The score that is a reading's mark, if it only adds names up."""
    score = context.score(panel.mark)
    root = score.formula.root if score and score.formula else None
    if not (isinstance(root, fx.Chain) and set(root.operators) == {"+"}):
        return None
    return score if all(isinstance(part, fx.Name) for part in root.args) else None


def possible_criteria(context: JobContext) -> list[str]:
    """The columns of marks, and the user's own scores."""
    panel = panel_of(context.project.rules)
    scores = [score for score in context.rules.scores if score.formula or score.weights]
    unwanted = [starting_total(context)] if has_starting_rules(context.project) else []
    if panel:
        unwanted.append(_sum_of_criteria(context, panel))
    if panel and panel.evening:
        unwanted += [panel.evening.leniency, panel.evening.evened]
    names = [score.name for score in scores if score not in unwanted and not score.for_each]
    return list(dict.fromkeys([*context.marks, *names]))


def read(context: JobContext) -> Readings | None:
    panel = panel_of(context.project.rules)
    if panel is None:
        return None
    criteria = [panel.mark]
    total = _sum_of_criteria(context, panel)
    if total and total.formula:
        criteria = [part.name for part in total.formula.root.children if isinstance(part, fx.Name)]
    awards, waiting, *_ = [*(team.size for team in panel.applicants.teams), 0, 0]
    return Readings(
        context.spelling(panel.applicant),
        context.spelling(panel.reader),
        tuple(map(context.spelling, criteria)),
        evening.evenness_of(panel),
        awards,
        waiting,
        panel.is_descending,
    )


def seat_columns(context: JobContext) -> tuple[str, str]:
    """What the awards and the waiting list take their seats from, or ''. They then read as 0."""
    panel = panel_of(context.project.rules)
    teams = panel.applicants.teams if panel else ()
    awards, waiting, *_ = [*(t.size_from.source if t.size_from else "" for t in teams), "", ""]
    return awards, waiting


def _kept_columns(frame: Frame, readings: Readings) -> list[str]:
    """Those that tell of the applicant, and not of one reading."""
    kept = []
    for name, guess in frame.guesses.items():
        if name in (readings.applicant, readings.reader, *readings.criteria) or says_reader(name):
            continue
        if guess.purpose is Purpose.COMMENT or not guess.sample.cells:
            continue
        needed = _MOST_APPLICANTS if guess.purpose in _IDENTIFYING else 1
        if _agreement(frame, readings.applicant, name) >= needed:
            kept.append(name)
    return kept


def _entrant_keys(frame: Frame, readings: Readings) -> dict[str, object]:
    """A key that is not needed is None."""
    kept = _kept_columns(frame, readings)
    names = [name for name in frame.name_columns if name in (*kept, readings.applicant)]
    is_called_otherwise = names and names != [readings.applicant]
    return {
        "per": listed([readings.applicant]),
        "reader": readings.reader,
        "keep": listed(kept) or None,
        "label": names if is_called_otherwise else None,
    }


def _add_mark(editor: RuleEditor, criteria: tuple[str, ...], total: Score | None) -> str:
    """The name of a reading's mark. `total` is the sum that the rules have already, if any.

    With + a criterion that is left out leaves the reading out, where sum() would take it for 0.
    """
    if len(criteria) == 1:
        return criteria[0]
    formula = " + ".join(map(formula_name, criteria))
    if total is None:
        return editor.add_score(tr("Mark"), {"formula": formula})
    editor.set((*editor.score_path(total.name), "formula"), formula)
    return total.name


def _without_unneeded_order(project: Project) -> Project:
    """If the readings were ranked too, they would be the result that is shown and written."""
    top = project.rules.top
    is_needed = top.teams or top.bands or any(score.follows_order for score in top.scores)
    if is_needed or len(project.rules.standings) > 2:
        return project
    return edits.change_rules(project, editing.with_value(project.rules.source, ("order",), None))


def _with_applicants(context: JobContext, readings: Readings) -> Project:
    top = context.rules
    guessed = starting_total(context) if has_starting_rules(context.project) else None
    editor = RuleEditor(context)
    mark = _add_mark(editor, readings.criteria, None)
    editor.set(("unique",), [readings.applicant, readings.reader])
    if top.name == DEFAULT_STANDING:
        name = free_standing_name(context.project.rules, tr("Readings"))
        editor.source = with_standing_name(editor.source, (), name)
    count = editor.take_name(tr("Times read"))
    mean = editor.take_name(tr("Mean mark"))
    decimals = evening.decimals_for(context, readings.criteria)
    keys = {key: value for key, value in _entrant_keys(context.frame, readings).items() if value}
    keys["order"] = [sort_key(formula_name(mean), readings.is_descending)]
    keys["score"] = [
        {"name": count, "formula": f"count(each({formula_name(mark)}))"},
        {"name": mean, "formula": evening.mean_formula(mark), "decimals": decimals},
    ]
    project = editor.finish()
    project = with_standing(project, project.rules.top.name, tr("Applicants"), keys)
    return without_unused_score(_without_unneeded_order(project), guessed)


def _move_to_end(editor: RuleEditor, name: str) -> None:
    """A score can use only those before it."""
    _, position = editor.score_path(name)
    for earlier in range(int(position), len(editor.context.rules.scores) - 1):
        editor.source = editing.with_swap(editor.source, ("score",), earlier, earlier + 1)


def _with_criteria(context: JobContext, panel: Panel, criteria: tuple[str, ...]) -> Project:
    """For a panel that is not evened out."""
    editor = RuleEditor(context)
    total = _sum_of_criteria(context, panel)
    mark = _add_mark(editor, criteria, total)
    for score in panel.applicants.scores:
        if score.formula:
            formula = rewritten(score.formula, {fold(panel.mark)}, mark, depth=1)
            evening.set_formula(editor, score, formula)
    if total and any(map(context.is_score, criteria)):
        _move_to_end(editor, total.name)
    return without_unused_score(_without_unneeded_order(editor.finish()), total)


def _with_columns(context: JobContext, panel: Panel, readings: Readings) -> Project:
    """For a panel that is not evened out. What is kept is worked out anew for another applicant."""
    editor = RuleEditor(context, panel.applicants)
    if context.spelling(panel.applicant) != readings.applicant:
        for key, value in _entrant_keys(context.frame, readings).items():
            editor.set((key,), value)
    editor.set(("reader",), readings.reader)
    unique = [readings.applicant, readings.reader]
    editor.source = editing.with_value(editor.source, ("unique",), unique)
    return editor.finish()


def _with_direction(context: JobContext, panel: Panel, is_descending: bool) -> Project:
    editor = RuleEditor(context, panel.applicants)
    editor.rank_by(panel.mean.name, is_descending)
    return editor.finish()


def _with_seats(context: JobContext, panel: Panel, readings: Readings) -> Project:
    """The first two teams are the awards and the waiting list."""
    editor = RuleEditor(context, panel.applicants)
    teams = panel.applicants.teams
    wanted = [(tr("Award"), readings.awards), (tr("Waiting list"), readings.waiting)]
    for number, (name, size) in enumerate(wanted):
        if size and number >= len(teams):
            editor.append(("team",), {"name": name, "size": size})
        elif size and size != teams[number].size:
            editor.set(("team", number, "size"), size)
    for number, (_, size) in reversed(list(enumerate(wanted[: len(teams)]))):
        if not size and teams[number].size:
            editor.set(("team", number), None)
    return editor.finish()


def _check(context: JobContext, readings: Readings) -> None:
    if readings.applicant == readings.reader:
        raise fault(msg("The applicant and the reader need a column each."))
    if not readings.criteria:
        raise fault(msg("Tick at least one column of marks."))
    awards_column, _ = seat_columns(context)
    if readings.waiting and not (readings.awards or awards_column):
        raise fault(msg("A waiting list needs some awards to wait for."))


def _after(context: JobContext, project: Project) -> tuple[JobContext, Panel]:
    panel = panel_of(project.rules)
    assert panel
    return replace(context, project=project), panel


def write(context: JobContext, before: Readings | None, readings: Readings) -> Project:
    """`before` is what `read` gave. Other columns or criteria are evened out afresh."""
    if readings == before:
        return context.project
    _check(context, readings)
    if before is None:
        context, panel = _after(context, _with_applicants(context, readings))
    else:
        context, panel = _after(context, context.project)
        if (readings.applicant, readings.reader) != (before.applicant, before.reader):
            context, panel = _after(context, evening.with_evenness(context, Evenness.NONE))
            context, panel = _after(context, _with_columns(context, panel, readings))
        if readings.criteria != before.criteria:
            context, panel = _after(context, evening.with_evenness(context, Evenness.NONE))
            context, panel = _after(context, _with_criteria(context, panel, readings.criteria))
        if readings.is_descending != before.is_descending:
            context, panel = _after(
                context, _with_direction(context, panel, readings.is_descending)
            )
    context, panel = _after(context, evening.with_evenness(context, readings.evenness))
    return _with_seats(context, panel, readings)
