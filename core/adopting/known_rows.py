"""The rows that a sheet's own formulas show to be no candidates, which then need no warning."""

from dataclasses import replace

from core.adopting.survey import SheetSurvey, Survey
from core.project.model import Project
from core.readers.sheet_formulas.tree import Address, Node, references
from core.readers.table import Table


def _rows_read(tree: Node | None, sheet: str) -> list[range]:
    read = references(tree) if tree else []
    return [one.rows for one in read if one.rows and (one.sheet or sheet) == sheet]


def _is_known(survey: Survey, sheet: SheetSurvey, row: int) -> bool:
    """Whether the formulas take weights or maxima from it, or it sums up a column of marks."""
    for column in sheet.formula_columns:
        if range(row, row + 1) in _rows_read(column.tree, sheet.name):
            return True
    typed = sheet.names.keys() - {column.column for column in sheet.formula_columns}
    trees = (survey.book.formula(Address(sheet.name, row, column)) for column in typed)
    return any(len(rows) > 1 for tree in trees for rows in _rows_read(tree, sheet.name))


def _without_warnings(table: Table, survey: Survey) -> Table:
    for sheet in survey.sheets:
        if (sheet.table.origin.path, sheet.table.sheet) == (table.origin.path, table.sheet):
            rows = {note.place.line - 1 for note in table.notes if note.place.line}
            skipped = rows - {*sheet.rows, sheet.header_row}
            known = {row + 1 for row in skipped if _is_known(survey, sheet, row)}
            notes = tuple(note for note in table.notes if note.place.line not in known)
            return replace(table, notes=notes)
    return table


def without_warnings_of_known_rows(project: Project, survey: Survey) -> Project:
    """It is the same project if there are none."""
    tables = tuple(_without_warnings(table, survey) for table in project.tables)
    is_same = all(new.notes == old.notes for new, old in zip(tables, project.tables, strict=True))
    return project if is_same else replace(project, tables=tables)
