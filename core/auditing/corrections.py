"""Keeps values that were typed over a sheet's formulas, as cells with a reason."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from core.auditing.questions import Correction, number_in
from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg, tr
from core.base.names import fold, unused_name
from core.base.problems import CutlineError, fault
from core.base.purposes import Purpose
from core.explain.steps import cell_text
from core.frames.roster import Roster
from core.project import column_edits, edits
from core.project.model import Project
from core.readers.sheet_formulas.tree import Address
from core.rules import editing
from core.rules.model import Score
from core.standings.evaluate import scored_despite_faults
from core.standings.scope import Scope

_MOST_DECIMALS = 6
"""Of a difference that is kept as one. Any longer is the rest of a division, and no penalty."""
_FLOAT_NOISE = Fraction(1, 10**9)
_ROUNDERS = {"half_up": "round", "down": "rounddown", "up": "roundup"}

ByIndex = Mapping[int, Correction]


def with_corrections(
    project: Project, corrections: Sequence[Correction], path: str = ""
) -> Project:
    """For a project that has the adopted rules. Each score then has its kept value.

    A number is kept as its difference from the formula's, so that a later change of a mark still
    counts. A text overrides the formula, and so does a number with no plain difference.
    `path` tells which of several files the cells are in.
    """
    for correction in corrections:
        if not correction.reason.strip():
            raise _refusal(correction, msg("it needs a reason."))
    waiting = list(corrections)
    for name in [score.name for score in project.rules.top.scores]:  # a later one may read it
        of_score = [one for one in waiting if fold(one.column) == fold(name)]
        waiting = [one for one in waiting if fold(one.column) != fold(name)]
        if of_score:
            project = _with_score_corrected(project, name, of_score, path)
    if waiting:
        raise _refusal(waiting[0], msg("the rules do not work it out by a formula."))
    return project


def _refusal(correction: Correction, why: Message) -> CutlineError:
    text = msg(
        "“{value}” in {cell} cannot be kept: {why}",
        value=excerpt(correction.value),
        cell=correction.cell.name,
        why=why,
    )
    return fault(text)


def scored(project: Project) -> tuple[Scope, Roster]:
    scope = scored_despite_faults(project, Cache())
    assert isinstance(scope.frame, Roster)
    return scope, scope.frame


def indices_of_cells(roster: Roster, cells: Sequence[Address], path: str) -> dict[Address, int]:
    """Whose each of one column's cells is. Those who were removed in the window are left out."""
    row_ids: dict[Address, int] = {}
    for table in roster.tables:
        if path not in ("", table.origin.path):
            continue
        by_line = {cell.row + 1: cell for cell in cells if table.sheet in ("", cell.sheet)}
        rows = arrays.rows_with(table.lines, list(by_line))
        for row_id, line in zip(table.ids.gather(rows), table.lines.gather(rows), strict=True):
            row_ids.setdefault(by_line[line], row_id)
    indices = roster.indices_of_rows(list(row_ids.values()))
    return {cell: indices[row_id] for cell, row_id in row_ids.items()}


def _plain(value: Fraction) -> Fraction | None:
    """The short decimal that a spreadsheet's float stands for, if there is one."""
    short = round(value, _MOST_DECIMALS)
    return short if abs(short - value) < _FLOAT_NOISE else None


def _number(correction: Correction) -> Fraction:
    number = number_in(correction.value)
    if number is None:
        raise _refusal(correction, msg("the column holds numbers."))
    plain = _plain(Fraction(number))
    return Fraction(number) if plain is None else plain


def _score(project: Project, name: str) -> Score:
    return next(score for score in project.rules.top.scores if score.name == name)


def _with_score_corrected(
    project: Project, name: str, corrections: Sequence[Correction], path: str
) -> Project:
    if _score(project, name).formula is None:
        raise _refusal(corrections[0], msg("the rules do not work it out by a formula."))
    scope, roster = scored(without_corrections(project, _score(project, name)))
    indices = indices_of_cells(roster, [one.cell for one in corrections], path)
    kept = {indices[one.cell]: one for one in corrections if one.cell in indices}
    if name in scope.text_scores:
        texts = {index: one.value for index, one in kept.items()}
        return _with_cells(project, name, "overridden_by", texts, kept)
    wanted = {index: _number(one) for index, one in kept.items()}
    differences = {}
    for index, value in wanted.items():
        by_formula = scope.scores[name][index]
        if by_formula is not None and (difference := _plain(value - by_formula)) is not None:
            differences[index] = difference
    overrides = {index: value for index, value in wanted.items() if index not in differences}
    score = _score(project, name)
    if any(value != round(value, score.places) for value in wanted.values()):
        project = rounding_first(project, score)
    project = _with_cells(project, name, "corrected_by", differences, kept)
    return _with_cells(project, name, "overridden_by", overrides, kept)


def without_corrections(project: Project, score: Score) -> Project:
    """A scratch project, in which the score is just its formula."""
    changes = {(*score.path, key): None for key in ("corrected_by", "overridden_by")}
    source = editing.with_values(project.rules.source, changes)
    return replace(project, rules=editing.with_source(project.rules, source))


def rounding_first(project: Project, score: Score) -> Project:
    """The formula's value is rounded before it is corrected, or a kept 72.5 would become 73."""
    if score.is_exact or score.decimals is None or score.rounding not in _ROUNDERS:
        return project
    assert score.formula
    formula = f"{_ROUNDERS[score.rounding]}({score.formula.source}, {score.decimals})"
    values = {"formula": formula, "rounding": "none", "decimals": None}
    changes = {(*score.path, key): value for key, value in values.items()}
    return edits.change_rules(project, editing.with_values(project.rules.source, changes))


def _with_column(project: Project, score: Score, key: str) -> tuple[Project, str]:
    """The project with a column that this key of the score names, and that column's name."""
    roster = edits.roster_of(project)
    if key == "corrected_by":
        named, title = score.corrected_by, tr("{score} correction", score=score.name)
    else:
        named, title = score.overridden_by, tr("{score} by hand", score=score.name)
    if named and (column := roster.find(named)):
        return project, column
    taken = {*roster.spellings, *(fold(other.name) for other in project.rules.top.scores)}
    column = unused_name(title, taken)
    source = editing.with_value(project.rules.source, (*score.path, key), column)
    project = edits.add_column(project, column)
    project = column_edits.set_purpose(project, column, Purpose.PRIVATE)  # under any later rules
    return edits.change_rules(project, source), column


def _with_cells(
    project: Project, name: str, key: str, values: Mapping[int, Fraction | str], kept: ByIndex
) -> Project:
    """Type the values into the score's column for this key, and log each with its reason."""
    if not values:
        return project
    project, column = _with_column(project, _score(project, name), key)
    _, roster = scored(project)
    changes = {}
    for index, value in values.items():
        text = value if isinstance(value, str) else cell_text(roster, index, column, value)
        changes[roster.ids[index], column] = text
    edited = edits.set_cells(project, changes)
    reasons = {roster.ids[index]: kept[index].reason.strip() for index in values}
    entries = edited.log[len(project.log) :]
    explained = (replace(entry, reason=reasons[entry.candidate]) for entry in entries)
    return replace(edited, log=(*project.log, *explained))
