"""Carries out an answer to a doubt."""

from collections.abc import Sequence
from dataclasses import replace

from core.base import answers, arrays
from core.base.answers import Answer, Step
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, tokens
from core.base.names import fold
from core.intake import rereading
from core.project import edits, removing, split_edits, table_edits
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.readers.table import Lines
from core.rules import editing


def reads_files(answer: Answer) -> bool:
    """Such an answer is slow, and can fail."""
    return any(isinstance(step, answers.ReadAgain | answers.AddSheet) for step in answer.steps)


def apply_answer(doubt: Doubt, answer: Answer, project: Project) -> Project:
    for step in answer.steps:
        project = _take(step, doubt, project)
    return add_to_log(project, LogEntry("answer", doubt.kind or "", new=str(answer.title.template)))


def with_words_in_order(words: Sequence[str], is_descending: bool, project: Project) -> Project:
    """`words` are best first, and get numbers that keep them so under the sort key."""
    source = project.rules.source
    for place, word in enumerate(words, 1):
        number = len(words) + 1 - place if is_descending else place
        source = editing.with_value(source, ("words", word), number)
    return edits.change_rules(project, source)


def _take(step: Step, doubt: Doubt, project: Project) -> Project:
    source = project.rules.source
    match step:
        case answers.Accept():
            return replace(project, accepted=project.accepted | tokens(doubt))
        case answers.SetRule():
            return _with_rules(project, editing.with_value(source, step.path, step.value))
        case answers.AddToRule():
            return _with_rules(project, editing.with_item(source, step.path, step.item))
        case answers.SetColumn():
            return with_column_key(project, step.name, step.key, step.value)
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
            return split_edits.mend(project)
        case answers.OrderWords():
            return with_words_in_order(step.words, step.is_descending, project)
        case answers.Show():
            return project


def _with_rules(project: Project, source: str) -> Project:
    return split_edits.keeping_split(project, edits.change_rules(project, source))


def with_column_key(project: Project, name: str, key: str, value: object) -> Project:
    """Set a key of a `[[column]]`, and declare the column if it was not."""
    source = project.rules.source
    for column in project.rules.columns:
        is_in_series = column.series and fold(name).rstrip("0123456789 ") == fold(column.series)
        if fold(column.name) == fold(name) or is_in_series:
            if key == "aliases" and isinstance(value, list):
                value = [*column.aliases, *value]
            return _with_rules(project, editing.with_value(source, (*column.path, key), value))
    return _with_rules(project, editing.with_item(source, ("column",), {"name": name, key: value}))


def _settle_rows(project: Project, step: answers.SettleRows) -> Project:
    """The table's options keep the answer, so that a reload finds the rows again."""
    table, lines = project.tables[step.table], set(step.lines)
    settled = [one for one in table.unsettled if one.kind is DoubtKind.ROW and one.line in lines]
    named = tuple(Lines(one.line, one.line, table.sheet, one.words[0]) for one in settled)
    options = table.origin.options
    if step.are_candidates:
        options = replace(options, keep=options.keep + named)
    else:
        options = replace(options, skip=options.skip + named)
        table = table_edits.without_rows(
            table, arrays.rows_with(table.lines, list(lines)).to_list()
        )
    left = [
        one for one in table.unsettled if one.kind is not DoubtKind.ROW or one.line not in lines
    ]
    table = replace(table, origin=replace(table.origin, options=options), unsettled=tuple(left))
    tables = (*project.tables[: step.table], table, *project.tables[step.table + 1 :])
    return replace(project, tables=tables)
