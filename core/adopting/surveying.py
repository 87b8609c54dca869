"""Finds a workbook's candidates and formula columns, in a file or behind an open project."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from core.adopting.roster_sheets import choose_rosters
from core.adopting.survey import FormulaColumn, SheetSurvey, Survey
from core.base.files import stamp
from core.base.messages import excerpt, msg
from core.base.names import column_letter, fold
from core.base.problems import CutlineError, Place, fault
from core.frames.findings import FindingsLog
from core.frames.headers import match_headers
from core.frames.merge import fitted_rules
from core.intake.sheet_column import with_sheet_column
from core.project.model import Project
from core.readers.document import Document
from core.readers.shape.header import HeaderGuess
from core.readers.sheet_choice import SheetChoice
from core.readers.sheet_formulas.opening import open_formulas, other_kind
from core.readers.sheet_formulas.tree import Reference, Unreadable, walk
from core.readers.source import Source
from core.readers.table import SHEET_COLUMN, ReadOptions, Table
from core.rules.model import Rules
from core.rules.needs import Need, needs_of
from core.values.cells import Cells

if TYPE_CHECKING:
    from core.readers.sheet_formulas.workbook import Workbook


def _no_formulas(file: str) -> CutlineError:
    return fault(msg("no column has a formula in most of the candidates' rows."), file)


def _check_upright(options: ReadOptions, file: str) -> None:
    if options.is_sideways:
        text = msg("formulas can be taken only from a sheet that has a row for each candidate.")
        raise fault(text, file)


def _read(document: Document, choice: SheetChoice, rules: Rules | None) -> list[Table]:
    if choice.chosen[0].block:
        text = msg(
            "formulas cannot be taken from lists that stand side by side. Give each list a sheet "
            "of its own."
        )
        raise fault(text, Place(document.name, sheet=choice.chosen[0].sheet).title)
    readings = document.read_sheets(choice, rules)
    for reading in readings:
        reading.flaws.raise_faults()
    return [reading.table for reading in readings]


def _places(header: HeaderGuess, table: Table) -> dict[Cells, int]:
    """Where each of a table's columns is in its sheet. The table lacks the empty ones."""
    places: dict[Cells, int] = {}
    for index, (name, *_) in enumerate(header.names):
        number = header.grid.column_number(index)
        for cells in table.columns[len(places) : len(places) + 1]:
            if cells.header == (name or f"Column {column_letter(number)}"):
                places[cells] = number
    return places


def _roster_names(tables: Sequence[Table], needs: Sequence[Need] = ()) -> dict[Cells, str]:
    names: dict[Cells, str] = {}
    parts, _ = match_headers(tables, needs, FindingsLog())
    for name, cells_by_table in parts.items():
        for cells in filter(None, cells_by_table):
            names.setdefault(cells, name)
    return names


def _sheet_survey(
    book: "Workbook", sheet: str, table: Table, names: Mapping[int, str]
) -> SheetSurvey:
    from core.adopting.formula_columns import formula_columns  # it needs formualizer

    rows = (table.lines - 1).to_list()
    header_row = table.header_line - 1 if table.header_line else None
    columns = formula_columns(book, sheet, rows, names)
    return SheetSurvey(sheet, table, rows, header_row, names, columns)


# A file


def _survey_alone(book: "Workbook", document: Document, header: HeaderGuess) -> SheetSurvey:
    choice = document.with_options(replace(document.options, sheets=(header.sheet,))).headers(None)
    header = choice.chosen[0]
    [table] = _read(document, choice, None)
    places = _places(header, table)
    names = {places[cells]: name for cells, name in _roster_names([table]).items()}
    return _sheet_survey(book, header.sheet, table, names)


def survey_file(source: Source, options: ReadOptions) -> Survey:
    """The sheets that the options name, or else the one with formula columns."""
    if not source.is_workbook:
        raise other_kind(source.name)
    _check_upright(options, source.name)
    document = Document(source, options)
    book = open_formulas(source)
    sheets = choose_rosters(document, lambda header: _survey_alone(book, document, header))
    if not any(sheet.formula_columns for sheet in sheets):
        raise _no_formulas(source.name)
    return Survey(source.name, book, _as_one_roster(sheets))


def _as_one_roster(sheets: Sequence[SheetSurvey]) -> list[SheetSurvey]:
    """Appended sheets spell each column as the first does, and gain the column Sheet."""
    if len(sheets) == 1:
        return list(sheets)
    spellings: dict[str, str] = {}
    joined = []
    for sheet in sheets:
        names = {
            column: spellings.setdefault(fold(name), name) for column, name in sheet.names.items()
        }
        columns = [replace(column, name=names[column.column]) for column in sheet.formula_columns]
        table = with_sheet_column(sheet.table)
        joined.append(replace(sheet, table=table, names=names, formula_columns=columns))
    return joined


# A project


def _source_of(project: Project) -> Source:
    """The one file of all its tables, which must be as it was when they were read."""
    paths = {table.origin.path for table in project.tables}
    if len(paths) > 1:
        text = msg(
            "The candidates come from several files. Open one workbook alone and use its "
            "formulas, and then add the other files."
        )
        raise fault(text)
    if not any(paths):
        raise fault(msg("These cells came from no file. Open the workbook that has the formulas."))
    [path] = paths
    name = PurePath(path).name
    now = stamp(path)
    if now is None:
        text = msg("{file} is no longer where it was. Put it back, or open it again.", file=name)
        raise fault(text)
    if any(table.origin.stamp != now for table in project.tables):
        raise fault(msg("{file} has changed. Reload it, and then use its formulas.", file=name))
    return replace(Source.of(path), name=project.tables[0].name)


def _kept_columns(old: Table, fresh: Table) -> dict[Cells, Cells]:
    """The project's column for each of the file's, unless the user removed it."""
    by_id = {cells.id: cells for cells in old.columns if cells.file_header}
    kept = {}
    for cells in fresh.columns:
        alike = [known for known in by_id.values() if known.file_header == cells.file_header]
        is_removed = old.differences.removed_columns.get(cells.id) == cells.file_header
        if alike and (cells.id in by_id or not is_removed):
            kept[cells] = by_id.pop(min(alike, key=lambda known: known.id != cells.id).id)
    return kept


def _without_removed(column: FormulaColumn, removed: Mapping[int, str]) -> FormulaColumn:
    for node in walk(column.tree):
        if not isinstance(node, Reference) or node.sheet or (node.rows and len(node.rows) == 1):
            continue
        for place, name in removed.items():
            if node.left <= place <= node.right:
                cause = msg("it reads the column “{name}”, which was removed", name=excerpt(name))
                return replace(column, tree=Unreadable(cause))
    return column


def _survey_again(
    book: "Workbook", document: Document, rules: Rules, old: Table, names: Mapping[Cells, str]
) -> SheetSurvey:
    options = old.origin.options
    _check_upright(options, old.name)
    document = document.for_table(options)
    choice = document.headers(rules)
    header = choice.chosen[0]
    [fresh] = _read(document, choice, rules)
    places = _places(header, fresh)
    kept = _kept_columns(old, fresh)
    columns = [
        replace(cells, header=known.header, id=known.id, aliases=(names[known], *known.aliases))
        for cells, known in kept.items()
    ]
    table = replace(fresh, columns=tuple(columns), sheet=old.sheet)
    if any(cells.id == SHEET_COLUMN for cells in old.columns):
        table = with_sheet_column(table)
    named = {places[cells]: names[known] for cells, known in kept.items()}
    sheet = _sheet_survey(book, header.sheet, table, named)
    removed = {place: cells.header for cells, place in places.items() if cells not in kept}
    readable = [_without_removed(column, removed) for column in sheet.formula_columns]
    return replace(sheet, formula_columns=readable)


def survey_project(project: Project) -> Survey:
    """The project's tables as their workbook has them, under the names that the roster uses."""
    source = _source_of(project)
    if not source.is_workbook:
        raise other_kind(source.name)
    document = Document(source, ReadOptions())
    book = open_formulas(source)
    names = _roster_names(project.tables, needs_of(fitted_rules(project.tables, project.rules)))
    present = {grid.sheet for grid in document.grids}
    sheets = [
        _survey_again(book, document, project.rules, table, names)
        for table in project.tables
        if present.issuperset(table.origin.options.sheets)  # a reload leaves a gone sheet empty
    ]
    if not any(sheet.formula_columns for sheet in sheets):
        raise _no_formulas(source.name)
    return Survey(source.name, book, sheets)
