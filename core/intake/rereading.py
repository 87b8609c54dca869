"""The answers to a doubt that need a table's file again."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from core.base.answers import AddSheet, ReadAgain
from core.base.doubt_kinds import DoubtKind
from core.base.files import stamp
from core.base.messages import msg
from core.base.problems import fault
from core.intake.opening import begin, finish
from core.intake.sheet_column import name_sheets
from core.jobs.starter import has_starting_rules
from core.project import edits
from core.project.equal_keys import match_equal_keys
from core.project.joined import rows_with_work
from core.project.model import Project
from core.project.publishing import COLUMN_TAG
from core.project.ranked_by import scores_behind_order
from core.readers.document import Document
from core.readers.near_sheets import HIDDEN
from core.readers.source import Source
from core.readers.table import Differences, ReadOptions, Table
from core.rules.model import Rules


def _source_of(table: Table) -> Source:
    """The table's file, which must be as it was: only a reload shows the user what changed."""
    name = PurePath(table.name).name
    if not table.origin.path:
        text = msg(
            "These cells came from no file, so they cannot be read again. Paste them again, and "
            "answer in the preview."
        )
        raise fault(text)
    source = Source.of(table.origin.path)
    if stamp(table.origin.path) != table.origin.stamp:
        raise fault(msg("{file} has changed. Reload it, and then answer.", file=name))
    return source


def _read(table: Table, document: Document, rules: Rules | None) -> list[Table]:
    readings = document.read(rules)
    for reading in readings:
        reading.flaws.raise_faults()
    return [replace(reading.table, name=table.name) for reading in readings]


def _has_work(project: Project, position: int) -> bool:
    table = project.tables[position]
    is_column_changed = any(
        cells.header != cells.file_header or cells.purpose for cells in table.columns
    )
    is_hidden = any(tag.startswith(f"{COLUMN_TAG}{position}:") for tag in project.publishing.hidden)
    return (
        table.differences != Differences()
        or table.lines.has_nulls()
        or table.ids.is_in(list(rows_with_work(project))).any()
        or is_column_changed
        or is_hidden
    )


def _refuse_to_lose_work(project: Project, position: int) -> None:
    if _has_work(project, position):
        text = msg(
            "Reading {file} in another way would lose your changes to its candidates and columns. "
            "Undo them first, or open the file again.",
            file=project.tables[position].title,
        )
        raise fault(text)


def _in_place_of(project: Project, position: int, tables: Sequence[Table]) -> Project:
    """The first takes the table's place, and any others go last, as rules may count the files."""
    count = len(project.tables)
    longer = project.with_tables(tables)
    first, *others = longer.tables[count:]
    kept = (*project.tables[:position], first, *project.tables[position + 1 :])
    return match_equal_keys(name_sheets(replace(longer, tables=(*kept, *others), placement=None)))


def _are_rules_only_a_guess(project: Project) -> bool:
    """Whether, accepted or not, they hold none of the user's scores, teams or standings."""
    rules = project.rules
    top = rules.top
    if not project.are_rules_guessed:
        return has_starting_rules(project)
    has_own_scores = len(top.scores) > len(scores_behind_order(top))
    has_additions = has_own_scores or top.bands or top.teams or rules.standings[1:]
    return bool(rules.description) or not has_additions


def with_options(project: Project, position: int, options: ReadOptions) -> Project:
    """Read a table anew, as other rows and columns. Rules that were guessed from it are too."""
    old = project.tables[position]
    source = _source_of(old)
    _refuse_to_lose_work(project, position)
    if position == 0 and _are_rules_only_a_guess(project):
        edits.refuse_draft(project)
        guess = finish(begin([source], None, options))
        project = edits.set_rules(project, guess.rules)
        project = replace(project, are_rules_guessed=guess.are_rules_guessed)
    first, *others = _read(old, Document(source, options), project.rules)
    if options.sheets == old.origin.options.sheets:
        about_sheets = (question for question in old.unsettled if question.kind is DoubtKind.SHEET)
        first = replace(first, unsettled=(*first.unsettled, *about_sheets))
    return _in_place_of(project, position, [first, *others])


def read_again(project: Project, step: ReadAgain) -> Project:
    options = project.tables[step.table].origin.options
    return with_options(project, step.table, options.laid_out(step.has_no_header, step.is_sideways))


def add_sheet(project: Project, step: AddSheet) -> Project:
    """A hidden sheet is read only for want of another, and so gives way to this one."""
    table = project.tables[step.table]
    earlier = table.origin.options
    options = ReadOptions((step.sheet,), encoding=earlier.encoding, is_sideways=earlier.is_sideways)
    if any(
        question.kind is DoubtKind.SHEET and question.cause == HIDDEN
        for question in table.unsettled
    ):
        return with_options(project, step.table, options)
    tables = _read(table, Document(_source_of(table), options), project.rules)
    return match_equal_keys(name_sheets(project.with_tables(tables)))
