"""Carries out an answer to a doubt."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from core.base import answers, arrays
from core.base.answers import Answer, Step
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, token
from core.base.problems import Place
from core.intake import rereading
from core.intake.hidden_rows import is_hidden_row, noting_as_hidden
from core.jobs.mending import with_words_in_order
from core.project import declaring, edits, placements, removing, table_edits
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.readers.shape.key_cells import with_key_row
from core.readers.shape.rows import KEY_CAUSES
from core.readers.table import Lines, Table
from core.rules import editing
from core.rules.model import Rules


def reads_files(answer: Answer) -> bool:
    """Whether the answer reads a file again, which is slow and can fail."""
    return any(isinstance(step, answers.ReadAgain | answers.AddSheet) for step in answer.steps)


def apply_answer(doubt: Doubt, answer: Answer, project: Project) -> Project:
    """Take the answer's steps, and log it.

    Guessed rules stay a guess even if a step changes them, as it says only how to read the roster.
    """
    are_rules_guessed = project.are_rules_guessed and answers.AcceptRules() not in answer.steps
    for step in answer.steps:
        project = _take(step, doubt, project)
    if are_rules_guessed and not reads_files(answer):  # reading again also guesses again
        project = replace(project, are_rules_guessed=True)
    # A title with arguments may quote a cell, which the log could not forget when it is removed.
    title = "" if answer.title.args else answer.title.local()
    place = Place(PurePath(doubt.place.file).name, doubt.place.line, sheet=doubt.place.sheet)
    return add_to_log(project, LogEntry("answer", str(place).removesuffix(": "), new=title))


def _take(step: Step, doubt: Doubt, project: Project) -> Project:
    match step:
        case answers.Accept() | answers.AcceptFirst() | answers.AcceptOthers():
            accepted = {token(doubt.kind, subject) for subject in _subjects(step, doubt)}
            return replace(project, accepted=project.accepted | accepted)
        case answers.AcceptRules():
            return replace(project, are_rules_guessed=False)
        case answers.AddSpellings() | answers.SetRule() | answers.AddToRule():
            return _with_rules(project, _changed_source(step, project.rules))
        case answers.SetColumn():
            return declaring.set_column_key(project, step.key, {step.name: step.value})
        case answers.SetCells():
            return edits.set_cells(project, step.texts)
        case answers.Withdraw():
            return edits.set_withdrawn(project, step.ids, True)
        case answers.Remove():
            return removing.remove_candidates(project, step.ids)
        case answers.SettleRows():
            return _settle_rows(project, step)
        case answers.ReadAgain():
            return rereading.read_again(project, step)
        case answers.AddSheet():
            return rereading.add_sheet(project, step)
        case answers.MendSplit():
            return placements.mend(project)
        case answers.OrderWords():
            return with_words_in_order(step.words, step.is_descending, project)
        case answers.Show() | answers.TellApart() | answers.AskValues():
            return project


def _subjects(
    step: answers.Accept | answers.AcceptFirst | answers.AcceptOthers, doubt: Doubt
) -> Sequence[str]:
    match step:
        case answers.Accept():
            return doubt.subjects
        case answers.AcceptFirst():
            return doubt.subjects[:1]
        case answers.AcceptOthers():
            return step.subjects


def _changed_source(
    step: answers.AddSpellings | answers.SetRule | answers.AddToRule, rules: Rules
) -> str:
    match step:
        case answers.AddSpellings():
            same = [list(spellings) for spellings in (*rules.same, *step.pairs)]
            return editing.with_value(rules.source, ("same",), same)
        case answers.SetRule():
            return editing.with_value(rules.source, step.path, step.value)
        case answers.AddToRule():
            return editing.with_item(rules.source, step.path, step.item)


def _with_rules(project: Project, source: str) -> Project:
    return placements.keeping_teams(project, edits.change_rules(project, source))


def _with_keys_from(table: Table, lines: Sequence[int]) -> Table:
    """These rows' cells become the correct answers, as they would on reading the file again."""
    columns = list(table.columns)
    for row in arrays.rows_with(table.lines, lines):
        columns = with_key_row(columns, [cells.text()[row] or "" for cells in columns])
    return replace(table, columns=tuple(columns))


def _settle_rows(project: Project, step: answers.SettleRows) -> Project:
    """The table's options keep the answer, so that a reload finds the rows again."""
    table = project.tables[step.table]
    lines = set(step.lines)
    settled = []
    still_open = []
    for question in table.unsettled:
        if question.kind is DoubtKind.ROW and question.line in lines:
            settled.append(question)
        else:
            still_open.append(question)
    named = tuple(Lines(row.line, row.line, table.sheet, row.words[0]) for row in settled)
    options = table.origin.options
    if step.are_candidates:
        options = replace(options, keep=options.keep + named)
    else:
        options = replace(options, skip=options.skip + named)
        rows = arrays.rows_with(table.lines, list(lines)).to_list()
        if key_lines := [row.line for row in settled if row.cause in KEY_CAUSES]:
            table = _with_keys_from(table, key_lines)
        table = table_edits.without_rows(table, rows)
    origin = replace(table.origin, options=options)
    table = replace(table, origin=origin, unsettled=tuple(still_open))
    table = noting_as_hidden(table, (row.line for row in settled if is_hidden_row(row)))
    tables = (*project.tables[: step.table], table, *project.tables[step.table + 1 :])
    return replace(project, tables=tables)
