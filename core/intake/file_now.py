"""Reads the tables of a project's file again, each as it was read before, and any new ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.base.doubt_kinds import DoubtKind
from core.base.messages import msg
from core.base.names import fold
from core.base.problems import fault
from core.intake.combining import with_sheet_column
from core.intake.drafts import Draft, make_draft
from core.intake.hidden_rows import noting_as_hidden, skipped_as_hidden
from core.project.model import Project
from core.project.reloading.merging import Reread, emptied
from core.readers.blocks import find_blocks
from core.readers.document import Document
from core.readers.grid import Grid
from core.readers.near_sheets import HIDDEN, NEAR, near_sheets
from core.readers.reading import Reading
from core.readers.shape.header import HeaderGuess
from core.readers.sheet_choice import column_names
from core.readers.source import Source
from core.readers.table import SHEET_COLUMN, ReadOptions, Table, Unsettled, as_read
from core.rules.needs import needs_of


def _fitted(project: Project, position: int, reading: Reading) -> Table:
    """A table that was just read, under the names that the project has for it or for its like."""
    old = project.tables[position]
    reading.flaws.raise_faults()
    table = replace(reading.table, name=old.name)
    if old.sheet and not table.sheet:  # it is the workbook's last one
        table = replace(table, sheet=next(iter(table.origin.options.sheets), ""))
    column_ids = [*(cells.id for cells in old.columns), *old.differences.removed_columns]
    if SHEET_COLUMN in column_ids and any(one.sheet for one in project.tables):
        return with_sheet_column(table)
    return table


def _table_of(project: Project, position: int, draft: Draft) -> Table:
    old = project.tables[position]
    _, [reading] = draft.read(project.rules)
    table = reading.table
    if old.origin.options.block and (not draft.header.block or _is_headed(old, table.sheet)):
        table = replace(table, sheet=old.sheet)
    if _has(old, DoubtKind.HEADER) and not _has(table, DoubtKind.HEADER):
        # Rules that were made since then name its cells, which proves nothing.
        unsettled = draft.document.unsettled_header(replace(draft.header, needs=()), None)
        table = replace(table, unsettled=(*unsettled, *table.unsettled))
    if draft.header.grid.is_hidden:
        hidden = (
            one for one in old.unsettled if one.kind is DoubtKind.SHEET and one.cause == HIDDEN
        )
        table = replace(table, unsettled=(*table.unsettled, *hidden))
    return _fitted(project, position, replace(reading, table=table))


def _has(table: Table, kind: DoubtKind) -> bool:
    return any(unsettled.kind is kind for unsettled in table.unsettled)


def _is_headed(block: Table, heading: str) -> bool:
    """A heading that several sheets have follows its sheet's name."""
    return fold(block.sheet) in (fold(heading), fold(f"{_sheet_of(block)} {heading}"))


def _read_with(project: Project, position: int, document: Document, options: ReadOptions) -> Table:
    draft = make_draft(document.for_table(options), project.rules, position)
    return _table_of(project, position, draft)


def _read_sheet(project: Project, position: int, document: Document, options: ReadOptions) -> Table:
    """A row that was left out for being hidden comes back once it is shown."""
    table = _read_with(project, position, document, options)
    as_hidden = tuple(replace(one, where="") for one in skipped_as_hidden(project.tables[position]))
    if not as_hidden:
        return table
    draft = make_draft(
        document.for_table(replace(options, skip=as_hidden)), project.rules, position
    )
    lines_now = {one.first for one in _table_of(project, position, draft).origin.options.skip}
    if shown := lines_now.difference(draft.header.grid.hidden_lines):
        found = _for_any_name(table.origin.options).skip
        skip = tuple(one for one in found if one.first not in shown)
        table = _read_with(project, position, document, replace(options, skip=skip))
    return noting_as_hidden(table, lines_now)


def _read_new(
    project: Project, like: int, document: Document, options: ReadOptions
) -> list[Reread]:
    """A new sheet, which may have blocks if the table that it is like is one; or a new block."""
    options = replace(options, skip=(), keep=())
    is_block = project.tables[like].origin.options.block
    document = document.with_options(options) if is_block else document.for_table(options)
    readings = document.read(project.rules)
    return [Reread(_fitted(project, like, reading), like, True) for reading in readings]


def _sheet_of(table: Table) -> str:
    return fold(next(iter(table.origin.options.sheets), ""))


def _for_any_name(options: ReadOptions) -> ReadOptions:
    """A table's options, whatever its sheet or its block is called now."""
    header, skip, keep = (
        tuple(replace(lines, where="") for lines in named)
        for named in (options.header, options.skip, options.keep)
    )
    return replace(options, header=header, skip=skip, keep=keep)


def _for_sheet(table: Table, sheet: str) -> ReadOptions:
    return replace(_for_any_name(table.origin.options), sheets=(sheet,))


def _header(project: Project, position: int, document: Document, grid: Grid) -> HeaderGuess | None:
    """A sheet's header, if it is laid out as this table's is."""
    options = replace(project.tables[position].origin.options, header=())
    return document.with_options(options).header_of(grid, needs_of(project.rules))


def _likest(
    project: Project, positions: Sequence[int], document: Document, grid: Grid
) -> int | None:
    """The table whose header a sheet shares most of, if that is more than half."""
    header = _header(project, positions[0], document, grid)
    headers = column_names(header) if header else set()

    def share(position: int) -> float:
        table = project.tables[position]
        own = [cells.file_header for cells in table.columns if cells.file_header]
        known = set(map(fold, [*own, *table.differences.removed_columns.values()]))
        known -= {fold(SHEET_COLUMN)} - headers
        return len(headers & known) / max(len(headers), len(known), 1)

    best = max(positions, key=share)
    return best if share(best) > 0.5 else None


def _new_grids(project: Project, positions: Sequence[int], document: Document) -> list[Grid]:
    """A sheet that nearly fitted counts as new, as its header may have been corrected."""
    tables = [project.tables[position] for position in positions]
    known = {fold(name) for table in tables for name in table.origin.known_sheets}
    known -= {
        fold(one.words[0]) for table in tables for one in table.unsettled if one.cause == NEAR
    }
    known.update(map(_sheet_of, tables))
    grids = [grid for grid in document.grids if grid.sheet and not grid.is_hidden]
    return [grid for grid in grids if fold(grid.sheet or "") not in known]


def _near_sheets(
    project: Project, position: int, document: Document, grids: Sequence[Grid]
) -> list[Unsettled]:
    if not grids:
        return []
    options = project.tables[position].origin.options
    best = document.for_table(options).header(project.rules)
    headers = (_header(project, position, document, grid) for grid in grids)
    return near_sheets(best, list(filter(None, headers)))


def _block_numbers(tables: Mapping[int, Table], headings: Sequence[str]) -> dict[int, int]:
    """Which of a sheet's blocks each table now is: by its heading, or else by its place."""
    numbers = {}
    for number, heading in enumerate(headings, 1):
        headed = [at for at, table in tables.items() if _is_headed(table, heading)]
        if headed:
            numbers[headed[0]] = number
    for at, table in tables.items():
        number = table.origin.options.block
        if at not in numbers and number <= len(headings) and number not in numbers.values():
            numbers[at] = number
    return numbers


def _read_blocks(project: Project, positions: Sequence[int], document: Document) -> list[Reread]:
    """The tables that are the blocks of one sheet, and any new blocks."""
    tables = {at: project.tables[at] for at in positions}
    options = replace(_for_any_name(tables[positions[0]].origin.options), block=0)
    whole = document.for_table(options).header(project.rules)
    headings = [block.grid.sheet or "" for block in find_blocks(whole, is_known=True)] or [""]
    numbers = _block_numbers(tables, headings)
    rereads = []
    for at, table in tables.items():
        if at in numbers:
            its_options = replace(_for_any_name(table.origin.options), block=numbers[at])
            rereads.append(Reread(_read_sheet(project, at, document, its_options), at))
        else:
            rereads.append(Reread(_gone_sheet(table, document), at))
    for number in range(1, len(headings) + 1):
        if number not in numbers.values():
            rereads += _read_new(project, positions[0], document, replace(options, block=number))
    return rereads


def _read_present(project: Project, positions: Sequence[int], document: Document) -> list[Reread]:
    rereads = []
    blocks_by_sheet: dict[str, list[int]] = {}
    for at in positions:
        table = project.tables[at]
        if table.origin.options.block:
            blocks_by_sheet.setdefault(_sheet_of(table), []).append(at)
        else:
            rereads.append(Reread(_read_sheet(project, at, document, table.origin.options), at))
    for blocks in blocks_by_sheet.values():
        rereads += _read_blocks(project, blocks, document)
    return rereads


def _asking_about(sheets: Sequence[Unsettled], reread: Reread) -> Reread:
    table = reread.table
    return replace(reread, table=replace(table, unsettled=(*table.unsettled, *sheets)))


def read_file(project: Project, path: str) -> tuple[list[Reread], list[str]]:
    """The file's tables, and the names of the new sheets that are like none of them."""
    positions = [at for at, table in enumerate(project.tables) if table.origin.path == path]
    first = project.tables[positions[0]].origin.options
    document = Document(Source.of(path), replace(first, sheets=()))
    sheets = {fold(grid.sheet or "") for grid in document.grids}
    present = [at for at in positions if _sheet_of(project.tables[at]) in sheets]
    gone = [at for at in positions if at not in present]
    tables = _read_present(project, present, document)
    grids = _new_grids(project, positions, document)
    if present and (near := _near_sheets(project, present[0], document, grids)):
        tables[0] = _asking_about(near, tables[0])
        grids = [grid for grid in grids if all(grid.sheet != one.words[0] for one in near)]
    likes = {grid.sheet or "": _likest(project, positions, document, grid) for grid in grids}
    new_sheets = {sheet: like for sheet, like in likes.items() if like is not None}
    unlike = [sheet for sheet in likes if sheet not in new_sheets]
    if len(gone) == len(new_sheets) == 1:  # it was renamed
        at, (sheet, _) = gone.pop(), new_sheets.popitem()
        options = _for_sheet(project.tables[at], sheet)
        tables.append(Reread(_read_sheet(project, at, document, options), at))
    if not (tables or new_sheets):
        Document(document.source, first)  # raises the fault that names the missing sheet
        raise fault(msg("the file has no candidates."), document.name)
    tables += [Reread(_gone_sheet(project.tables[at], document), at) for at in gone]
    for sheet, like in new_sheets.items():
        options = replace(_for_sheet(project.tables[like], sheet), block=0)
        tables += _read_new(project, like, document, options)
    return tables, unlike


def _gone_sheet(table: Table, document: Document) -> Table:
    """It stays as an empty table, as rules may name the later ones by their numbers."""
    in_file = [cells for cells in emptied(table).columns if cells.file_header]
    columns = as_read(replace(cells, header=cells.file_header) for cells in in_file)
    origin = replace(table.origin, stamp=document.stamp)
    return replace(emptied(table), columns=columns, origin=origin)


def draft_of(project: Project, position: int) -> Draft:
    """One table as it was read, for the user to correct in the preview."""
    origin = project.tables[position].origin
    options = _for_any_name(origin.options) if origin.options.block else origin.options
    document = Document(Source.of(origin.path), options).for_table(options)
    return make_draft(document, project.rules, position)


def read_draft(project: Project, position: int, draft: Draft) -> Reread:
    """The draft holds one sheet, so what was unsettled about the others stays so."""
    near = [one for one in project.tables[position].unsettled if one.cause == NEAR]
    as_hidden = {one.first for one in skipped_as_hidden(project.tables[position])}
    still_hidden = as_hidden.intersection(draft.header.grid.hidden_lines)
    reread = Reread(noting_as_hidden(_table_of(project, position, draft), still_hidden), position)
    return _asking_about(near, reread)
