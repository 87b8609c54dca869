"""Reads the tables of a project's file again, each as it was read before, and any new ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.base.doubt_kinds import DoubtKind
from core.base.messages import msg
from core.base.names import fold
from core.base.problems import fault
from core.intake.drafts import Draft, make_draft
from core.intake.hidden_rows import noting_as_hidden, skipped_as_hidden
from core.intake.sheet_column import with_sheet_column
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
from core.readers.table import SHEET_COLUMN, Lines, ReadOptions, Table, Unsettled, as_read
from core.rules.needs import needs_of


def _fitted(project: Project, position: int, reading: Reading) -> Table:
    """A table that was just read, under the names that the project has for it or for its like."""
    old = project.tables[position]
    reading.flaws.raise_faults()
    table = replace(reading.table, name=old.name)
    if old.sheet and not table.sheet:  # it is the workbook's last one
        table = replace(table, sheet=next(iter(table.origin.options.sheets), ""))
    column_ids = [*(cells.id for cells in old.columns), *old.differences.removed_columns]
    if SHEET_COLUMN in column_ids and any(sibling.sheet for sibling in project.tables):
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
        about_sheets = (question for question in old.unsettled if question.kind is DoubtKind.SHEET)
        hidden = (question for question in about_sheets if question.cause == HIDDEN)
        table = replace(table, unsettled=(*table.unsettled, *hidden))
    return _fitted(project, position, replace(reading, table=table))


def _has(table: Table, kind: DoubtKind) -> bool:
    return any(unsettled.kind is kind for unsettled in table.unsettled)


def _is_headed(block: Table, heading: str) -> bool:
    """Whether a block has this heading, which follows its sheet's name if other sheets share it."""
    return fold(block.sheet) in (fold(heading), fold(f"{_sheet_of(block)} {heading}"))


def _read_with(project: Project, position: int, document: Document, options: ReadOptions) -> Table:
    draft = make_draft(document.for_table(options), project.rules, position)
    return _table_of(project, position, draft)


def _read_sheet(project: Project, position: int, document: Document, options: ReadOptions) -> Table:
    """A row that was left out for being hidden comes back once it is shown."""
    table = _read_with(project, position, document, options)
    as_hidden = _anywhere(skipped_as_hidden(project.tables[position]))
    if not as_hidden:
        return table
    draft = make_draft(
        document.for_table(replace(options, skip=as_hidden)), project.rules, position
    )
    lines_now = {lines.first for lines in _table_of(project, position, draft).origin.options.skip}
    if shown := lines_now.difference(draft.header.grid.hidden_lines):
        skipped = _anywhere(table.origin.options.skip)
        skip = tuple(lines for lines in skipped if lines.first not in shown)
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


def _anywhere(named: Sequence[Lines]) -> tuple[Lines, ...]:
    return tuple(replace(lines, where="") for lines in named)


def _about_near_sheets(table: Table) -> list[Unsettled]:
    return [question for question in table.unsettled if question.cause == NEAR]


def _for_any_name(options: ReadOptions) -> ReadOptions:
    """A table's options, whatever its sheet or its block is called now."""
    return replace(
        options,
        header=_anywhere(options.header),
        skip=_anywhere(options.skip),
        keep=_anywhere(options.keep),
    )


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
        in_file = [cells.file_header for cells in table.columns if cells.file_header]
        known = set(map(fold, [*in_file, *table.differences.removed_columns.values()]))
        if fold(SHEET_COLUMN) not in headers:  # Cutline added that column
            known.discard(fold(SHEET_COLUMN))
        return len(headers & known) / max(len(headers), len(known), 1)

    best = max(positions, key=share)
    return best if share(best) > 0.5 else None


def _new_grids(project: Project, positions: Sequence[int], document: Document) -> list[Grid]:
    """A sheet that nearly fitted counts as new, as its header may have been corrected."""
    tables = [project.tables[position] for position in positions]
    known = {fold(name) for table in tables for name in table.origin.known_sheets}
    for table in tables:
        known -= {fold(question.words[0]) for question in _about_near_sheets(table)}
    path = tables[0].origin.path
    looked_up = [table for table in project.lookup_tables if table.origin.path == path]
    known.update(map(_sheet_of, [*tables, *looked_up]))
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
        headed = [position for position, table in tables.items() if _is_headed(table, heading)]
        if headed:
            numbers[headed[0]] = number
    for position, table in tables.items():
        number = table.origin.options.block
        if position not in numbers and number <= len(headings) and number not in numbers.values():
            numbers[position] = number
    return numbers


def _read_blocks(project: Project, positions: Sequence[int], document: Document) -> list[Reread]:
    """The tables that are the blocks of one sheet, and any new blocks."""
    tables = {position: project.tables[position] for position in positions}
    options = replace(_for_any_name(tables[positions[0]].origin.options), block=0)
    whole = document.for_table(options).header(project.rules)
    headings = [block.grid.sheet or "" for block in find_blocks(whole, is_known=True)] or [""]
    numbers = _block_numbers(tables, headings)
    rereads = []
    for position, table in tables.items():
        if position in numbers:
            its_options = replace(_for_any_name(table.origin.options), block=numbers[position])
            rereads.append(Reread(_read_sheet(project, position, document, its_options), position))
        else:
            rereads.append(Reread(_gone_sheet(table, document), position))
    for number in range(1, len(headings) + 1):
        if number not in numbers.values():
            rereads += _read_new(project, positions[0], document, replace(options, block=number))
    return rereads


def _read_present(project: Project, positions: Sequence[int], document: Document) -> list[Reread]:
    rereads = []
    blocks_by_sheet: dict[str, list[int]] = {}
    for position in positions:
        table = project.tables[position]
        if table.origin.options.block:
            blocks_by_sheet.setdefault(_sheet_of(table), []).append(position)
        else:
            rereads.append(
                Reread(_read_sheet(project, position, document, table.origin.options), position)
            )
    for blocks in blocks_by_sheet.values():
        rereads += _read_blocks(project, blocks, document)
    return rereads


def _asking_about(sheets: Sequence[Unsettled], reread: Reread) -> Reread:
    table = reread.table
    return replace(reread, table=replace(table, unsettled=(*table.unsettled, *sheets)))


def _sort_new_sheets(
    project: Project, positions: Sequence[int], document: Document, grids: Sequence[Grid]
) -> tuple[dict[str, int], list[str]]:
    """The new sheets that are like a table, each with its position, and those like none."""
    alike = {}
    unlike = []
    for grid in grids:
        like = _likest(project, positions, document, grid)
        if like is None:
            unlike.append(grid.sheet or "")
        else:
            alike[grid.sheet or ""] = like
    return alike, unlike


def _read_gone_and_new(
    project: Project, document: Document, gone: Sequence[int], new_sheets: Mapping[str, int]
) -> list[Reread]:
    """If just one sheet is gone and one is new, it was renamed."""
    if len(gone) == len(new_sheets) == 1:
        [position] = gone
        [sheet] = new_sheets
        options = _for_sheet(project.tables[position], sheet)
        return [Reread(_read_sheet(project, position, document, options), position)]
    rereads = [
        Reread(_gone_sheet(project.tables[position], document), position) for position in gone
    ]
    for sheet, like in new_sheets.items():
        options = replace(_for_sheet(project.tables[like], sheet), block=0)
        rereads += _read_new(project, like, document, options)
    return rereads


def _present_and_gone(
    project: Project, positions: Sequence[int], document: Document
) -> tuple[list[int], list[int]]:
    """The tables whose sheets the file still has, and the others."""
    sheets = {fold(grid.sheet or "") for grid in document.grids}
    present = [position for position in positions if _sheet_of(project.tables[position]) in sheets]
    return present, [position for position in positions if position not in present]


def read_file(project: Project, path: str) -> tuple[list[Reread], list[str]]:
    """The file's tables, and the names of the new sheets that are like none of them."""
    positions = [
        position for position, table in enumerate(project.tables) if table.origin.path == path
    ]
    options = project.tables[positions[0]].origin.options
    document = Document(Source.of(path), replace(options, sheets=()))
    present, gone = _present_and_gone(project, positions, document)
    rereads = _read_present(project, present, document)
    grids = _new_grids(project, positions, document)
    if present and (near := _near_sheets(project, present[0], document, grids)):
        rereads[0] = _asking_about(near, rereads[0])
        asked_about = {question.words[0] for question in near}
        grids = [grid for grid in grids if grid.sheet not in asked_about]
    new_sheets, unlike = _sort_new_sheets(project, positions, document, grids)
    if not rereads and not new_sheets:
        Document(document.source, options)  # raises the fault that names the missing sheet
        raise fault(msg("the file has no candidates."), document.name)
    return rereads + _read_gone_and_new(project, document, gone, new_sheets), unlike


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
    near = _about_near_sheets(project.tables[position])
    as_hidden = {lines.first for lines in skipped_as_hidden(project.tables[position])}
    still_hidden = as_hidden.intersection(draft.header.grid.hidden_lines)
    reread = Reread(noting_as_hidden(_table_of(project, position, draft), still_hidden), position)
    return _asking_about(near, reread)
