"""Reads a project's files again, and works out what reloading them would give.

`reread` does the slow part once. `plan_reload` is called again after each of the user's answers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.base.messages import excerpt, msg, msgn
from core.base.names import fold
from core.base.problems import fault
from core.intake.combining import match_equal_keys, name_sheets, with_sheet_column
from core.intake.drafts import Draft, make_draft
from core.project.model import Project
from core.project.reloading.entrants import keeping_entrants_out
from core.project.reloading.merging import Reread, emptied, merge_file
from core.project.reloading.questions import Asker, Option, Question
from core.readers.document import Document
from core.readers.grid import Grid
from core.readers.shape.header import find_header
from core.readers.source import Source
from core.readers.table import SHEET_COLUMN, ReadOptions, Table, as_read
from core.rules.needs import needs_of

_ADD, _LEAVE = "add", "leave"


@dataclass(frozen=True, eq=False)
class FileNow:
    """One of the project's files, as it is now."""

    tables: list[Reread]
    """For the sheets that were read before, and for new ones that are like them."""
    unlike_sheets: list[str]
    """New sheets that hold something else."""


@dataclass(frozen=True, eq=False)
class Reload:
    """What reloading would give. It must not be applied while a question is open."""

    project: Project
    questions: list[Question]

    @property
    def is_settled(self) -> bool:
        return all(question.answer is not None for question in self.questions)


def _table_of(project: Project, position: int, draft: Draft) -> Table:
    old = project.tables[position]
    _, [reading] = draft.read(project.rules)
    reading.flaws.raise_faults()
    table = replace(reading.table, name=old.name)
    if old.sheet and not table.sheet:  # it is the workbook's last one
        table = replace(table, sheet=next(iter(table.origin.options.sheets), ""))
    column_ids = [*(cells.id for cells in old.columns), *old.differences.removed_columns]
    if SHEET_COLUMN in column_ids and any(one.sheet for one in project.tables):
        return with_sheet_column(table)
    return table


def _read_sheet(project: Project, position: int, document: Document, options: ReadOptions) -> Table:
    draft = make_draft(document.with_options(options), project.rules, position)
    return _table_of(project, position, draft)


def _sheet_of(table: Table) -> str:
    return fold(next(iter(table.origin.options.sheets), ""))


def _for_sheet(options: ReadOptions, sheet: str) -> ReadOptions:
    """A table's options, for its sheet under a new name."""
    header, skip, keep = (
        tuple(replace(lines, where="") for lines in named)
        for named in (options.header, options.skip, options.keep)
    )
    return replace(options, sheets=(sheet,), header=header, skip=skip, keep=keep)


def _likest(project: Project, positions: Sequence[int], grid: Grid) -> int | None:
    """The table whose header a sheet shares most of, if that is more than half."""
    headers = set(map(fold, find_header(grid, needs_of(project.rules)).row.filled))

    def share(position: int) -> float:
        table = project.tables[position]
        own = [cells.file_header for cells in table.columns if cells.file_header]
        known = set(map(fold, [*own, *table.differences.removed_columns.values()]))
        known -= {fold(SHEET_COLUMN)} - headers
        return len(headers & known) / max(len(headers), len(known), 1)

    best = max(positions, key=share)
    return best if share(best) > 0.5 else None


def _new_grids(project: Project, positions: Sequence[int], document: Document) -> list[Grid]:
    tables = [project.tables[position] for position in positions]
    known = {fold(name) for table in tables for name in table.origin.known_sheets}
    known.update(map(_sheet_of, tables))
    grids = [grid for grid in document.grids if grid.sheet and not grid.is_hidden]
    return [grid for grid in grids if fold(grid.sheet or "") not in known]


def _read_file(project: Project, path: str) -> FileNow:
    positions = [at for at, table in enumerate(project.tables) if table.origin.path == path]
    first = project.tables[positions[0]].origin.options
    document = Document(Source.of(path), replace(first, sheets=()))
    present = {fold(grid.sheet or "") for grid in document.grids}
    gone = [at for at in positions if _sheet_of(project.tables[at]) not in present]
    tables = []
    for at in (at for at in positions if at not in gone):
        options = project.tables[at].origin.options
        tables.append(Reread(_read_sheet(project, at, document, options), at))
    new_sheets, unlike = {}, []
    for grid in _new_grids(project, positions, document):
        like = _likest(project, positions, grid)
        if like is None:
            unlike.append(grid.sheet or "")
        else:
            new_sheets[grid.sheet or ""] = like
    if len(gone) == len(new_sheets) == 1:  # it was renamed
        at, (sheet, _) = gone.pop(), new_sheets.popitem()
        options = _for_sheet(project.tables[at].origin.options, sheet)
        tables.append(Reread(_read_sheet(project, at, document, options), at))
    if not (tables or new_sheets):
        Document(document.source, first)  # raises the fault that names the missing sheet
        raise fault(msg("the file has no candidates."), document.name)
    tables += [Reread(_gone_sheet(project.tables[at], document), at) for at in gone]
    for sheet, like in new_sheets.items():
        options = replace(_for_sheet(project.tables[like].origin.options, sheet), skip=(), keep=())
        tables.append(Reread(_read_sheet(project, like, document, options), like, True))
    return FileNow(tables, unlike)


def _gone_sheet(table: Table, document: Document) -> Table:
    """It stays as an empty table, as rules may name the later ones by their numbers."""
    in_file = [cells for cells in emptied(table).columns if cells.file_header]
    columns = as_read(replace(cells, header=cells.file_header) for cells in in_file)
    origin = replace(table.origin, stamp=document.stamp)
    return replace(emptied(table), columns=columns, origin=origin)


def reread(project: Project, paths: Sequence[str]) -> list[FileNow]:
    """Raises if any of the files cannot be read."""
    return [_read_file(project, path) for path in dict.fromkeys(paths)]


def corrected(project: Project, position: int, draft: Draft) -> list[FileNow]:
    """One table, as the user has had it read in the preview."""
    return [FileNow([Reread(_table_of(project, position, draft), position)], [])]


def _is_wanted(reread: Reread, asker: Asker) -> bool:
    if not reread.is_new_sheet:
        return True
    table = reread.table
    text = msgn(
        "The sheet “{sheet}” is new, and has {n} row.",
        "The sheet “{sheet}” is new, and has {n} rows.",
        len(table),
        sheet=excerpt(table.origin.options.sheets[0]),
    )
    options = [Option(_ADD, msg("Add it")), Option(_LEAVE, msg("Leave it out"))]
    return asker.ask(Question(f"sheet {table.sheet} in {table.origin.path}", text, options)) == _ADD


def plan_reload(project: Project, files: Sequence[FileNow], answers: Mapping[str, str]) -> Reload:
    """`answers` has the chosen option's value for some of an earlier plan's questions."""
    asker, before = Asker(answers), project
    for file in files:
        wanted = [reread for reread in file.tables if _is_wanted(reread, asker)]
        project = merge_file(project, wanted, asker)
    if len(project.tables) > len(before.tables):
        project = name_sheets(project)
    if len(project.tables) > 1:
        project = match_equal_keys(project)
    project = keeping_entrants_out(before, project, asker)
    return Reload(project, list(asker.questions.values()))
