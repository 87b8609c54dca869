"""The answers to a doubt that need a table's file again."""

from dataclasses import replace

from core.base.answers import AddSheet, ReadAgain
from core.intake.combining import match_equal_keys, name_sheets
from core.intake.drafts import make_draft
from core.project.model import Project
from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import ReadOptions, Table


def _read(project: Project, position: int, options: ReadOptions) -> Table:
    document = Document(Source.of(project.tables[position].origin.path), options)
    _, [reading] = make_draft(document, project.rules, position).read(project.rules)
    reading.flaws.raise_faults()
    return replace(reading.table, name=project.tables[position].name)


def read_again(project: Project, step: ReadAgain) -> Project:
    options = replace(
        project.tables[step.table].origin.options,
        has_no_header=step.has_no_header,
        is_sideways=step.is_sideways,
    )
    added = project.with_tables([_read(project, step.table, options)])
    tables = list(project.tables)
    tables[step.table] = added.tables[-1]
    return replace(added, tables=tuple(tables))


def add_sheet(project: Project, step: AddSheet) -> Project:
    options = ReadOptions(sheets=(step.sheet,))
    added = project.with_tables([_read(project, step.table, options)])
    return match_equal_keys(name_sheets(added))
