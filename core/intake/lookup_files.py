"""Tells the rules' look-up tables from the files and sheets that hold candidates."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import CutlineError, fault
from core.frames.lookups import table_for
from core.intake.drafts import Draft, SortedFiles, make_draft
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.readers.document import Document
from core.readers.lookup_tables import lookup_header, named_needs, read_lookup_table
from core.readers.source import Source
from core.readers.table import ReadOptions, Table
from core.rules.model import Lookup, Rules
from core.rules.needs import ColumnFinder, Need, needs_of


def _needs_on(lookup: Lookup, rules: Rules) -> list[Need]:
    """The columns that must match, with any aliases."""
    on = set(map(fold, lookup.on))
    return [need for need in needs_of(rules) if need.spellings & on] or named_needs(lookup.on)


def sheet_for(lookup: Lookup, document: Document) -> str | None:
    names = (name for name in document.sheet_names if fold(name) == fold(str(lookup.file)))
    return next(names, None) if isinstance(lookup.file, str) else None


def read_table(document: Document, lookup: Lookup, rules: Rules) -> Table:
    """What the user said of headers, rows and sheets is for the candidates' tables."""
    sheet = sheet_for(lookup, document)
    options = ReadOptions((sheet,) if sheet else (), encoding=document.options.encoding)
    document = document.with_options(options)
    return read_lookup_table(document, lookup_header(document, _needs_on(lookup, rules)))


def _cells_of(table: Table) -> list[tuple[str, list[str | None]]]:
    return [(cells.header, cells.text().to_list()) for cells in table.columns]


class _Sorter:
    """Finds each look-up's table among some files."""

    def __init__(
        self,
        sources: dict[int, Source],
        rules: Rules,
        options: ReadOptions,
        stored: Sequence[Table],
    ) -> None:
        self._sources = sources
        self._rules = rules
        self._options = ReadOptions(encoding=options.encoding)
        self._stored = stored
        self.documents: dict[str, Document] = {}
        self.whole_files: set[int] = set()
        self.with_sheets: set[int] = set()
        """By their numbers: the files that are look-up tables, and those that have some."""

    def _open(self, source: Source) -> Document:
        if source.name not in self.documents:
            self.documents[source.name] = Document(source, self._options)
        return self.documents[source.name]

    def _read(self, number: int, lookup: Lookup) -> Table:
        table = read_table(self._open(self._sources[number]), lookup, self._rules)
        if isinstance(lookup.file, int):
            return replace(table, number=number)
        return table

    def _named_files(self, lookup: Lookup) -> list[int]:
        """A project's table keeps its number, so that a file which is added is not taken for it."""
        if isinstance(lookup.file, int):
            is_wanted = lookup.file in self._sources and table_for(lookup, self._stored) is None
            return [lookup.file] if is_wanted else []
        stems = {number: PurePath(source.name).stem for number, source in self._sources.items()}
        return [number for number, stem in stems.items() if fold(stem) == fold(lookup.file)]

    def _workbooks_with_sheet(self, lookup: Lookup) -> list[int]:
        books = {number: source for number, source in self._sources.items() if source.is_workbook}
        return [number for number, source in books.items() if sheet_for(lookup, self._open(source))]

    def _only_table(self, numbers: Sequence[int], lookup: Lookup) -> Table:
        """Each class's workbook may have a copy of the table."""
        first, *others = (self._read(number, lookup) for number in numbers)
        for other in others:
            if _cells_of(other) != _cells_of(first):
                text = msg(
                    "{first} and {second} are both called “{name}”, and differ. Rename one.",
                    first=first.title,
                    second=other.title,
                    name=excerpt(lookup.file),
                )
                raise CutlineError([self._rules.problem((*lookup.path, "file"), text)])
        return first

    def find(self, lookup: Lookup) -> Table | None:
        files = self._named_files(lookup)
        workbooks = self._workbooks_with_sheet(lookup) if isinstance(lookup.file, str) else []
        self.with_sheets.update(workbooks)
        self.whole_files.update(set(files) - set(workbooks))
        if not files and (not workbooks or table_for(lookup, self._stored) is not None):
            return None
        return self._only_table(sorted({*files, *workbooks}), lookup)

    def has_only_tables(self, number: int) -> bool:
        """Whether a workbook's other sheets have nothing that the rules read."""
        document = self._open(self._sources[number])
        others = [grid for grid in document.grids if not self._rules.looks_up_in(grid.sheet)]
        on = {fold(name) for lookup in self._rules.lookups for name in lookup.on}
        needs = needs_of(self._rules)
        headers = filter(None, (document.header_of(grid, needs) for grid in others))
        return not any(
            header.finder.find(need)
            for header in headers
            for need in needs
            if not need.spellings & on
        )


def _refuse_unclear_numbers(rules: Rules, table_numbers: set[int]) -> None:
    for column in rules.columns:
        if isinstance(column.file, int) and any(number <= column.file for number in table_numbers):
            text = msg("this number counts only the files of candidates. Give look-up files last.")
            raise CutlineError([rules.problem((*column.path, "file"), text)])


def sort_files(
    sources: dict[int, Source],
    rules: Rules,
    options: ReadOptions,
    stored: Sequence[Table],
    has_candidates: bool,
) -> SortedFiles:
    """`sources` go by their numbers. A file replaces a `stored` table of its name."""
    sorter = _Sorter(sources, rules, options, stored)
    tables: list[Table] = []
    for lookup in rules.lookups:
        table = None if table_for(lookup, tables) is not None else sorter.find(lookup)
        if table is not None:
            tables.append(table)
    taken = sorter.whole_files
    bare = set(filter(sorter.has_only_tables, sorter.with_sheets))
    if has_candidates or sources.keys() - taken - bare:
        taken |= bare
    rosters = [source for number, source in sources.items() if number not in taken]
    if taken and not (rosters or has_candidates):
        text = msg("this is a look-up table, which holds no candidates. Give their file too.")
        raise fault(text, sources[min(taken)].name)
    if not has_candidates:
        _refuse_unclear_numbers(rules, taken)
    return SortedFiles(rosters, tables, sorter.documents)


def without_gained_needs(draft: Draft, tables: Sequence[Table]) -> Draft:
    """While a table is missing, nobody can tell which columns it would give."""
    rules = draft.rules
    assert rules
    found = [table_for(lookup, tables) for lookup in rules.lookups]
    gainable = []
    for lookup, table in zip(rules.lookups, found, strict=True):
        on = set(map(fold, lookup.on))
        columns = () if table is None else table.columns
        gainable += [[c.header, *c.aliases] for c in columns if fold(c.header) not in on]
    finder = ColumnFinder(gainable)
    all_on = {fold(name) for lookup in rules.lookups for name in lookup.on}
    elsewhere = {
        need.name
        for need in draft.needs
        if not draft.header.finder.find(need)
        and (finder.find(need) or (None in found and not need.spellings & all_on))
    }
    return make_draft(draft.document, rules, draft.position, draft.in_other_files | elsewhere)


def with_lookup_tables(project: Project, tables: Sequence[Table], is_logged: bool) -> Project:
    """Each replaces the one that its look-up had."""
    lookups = [lookup for lookup in project.rules.lookups if table_for(lookup, tables) is not None]
    replaced = [table_for(lookup, project.lookup_tables) for lookup in lookups]
    kept = [table for table in project.lookup_tables if table not in replaced]
    entries = [LogEntry("file", table.title) for table in tables if is_logged]
    return add_to_log(replace(project, lookup_tables=(*kept, *tables)), *entries)
