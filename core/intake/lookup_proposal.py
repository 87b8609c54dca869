"""Works out from the evidence whether a file is a look-up table, and on which columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from core.base import arrays
from core.base.names import fold
from core.base.problems import CutlineError
from core.base.purposes import Purpose
from core.frames.lookup_faults import shown_key
from core.frames.lookups import key_forms, matching_rows, table_for
from core.frames.roster import Roster
from core.intake.drafts import Draft
from core.intake.merging import best_overlap
from core.intake.word_scale import add_scale, are_grades, is_scale, scale_columns
from core.jobs.starter import starting_rules
from core.project import edits
from core.project.lookup_edits import Pairs, add_lookup, lookup_to_replace, under_roster_names
from core.project.model import Project
from core.readers.document import Document
from core.readers.lookup_tables import read_lookup_table
from core.readers.sheet_choice import column_names
from core.readers.source import Source
from core.readers.table import ReadOptions, Table
from core.values.cells import Cells

_MOST_SHARED = 6
_MOST_COMPARED = 30
"""How many shared columns are tried as keys, and how many others. More is slower."""
_LEAST_DISTINCT = 0.9
"""With fewer different values than this share, a column repeats among the candidates."""
_MOST_BYTES = 2**20
"""A larger file is not read a second time, only to see whether it holds a look-up table."""
_NO_PEOPLE = (Purpose.GROUP, Purpose.OTHER, Purpose.MARK)


@dataclass(frozen=True)
class Fit:
    """What looking up in a table would give."""

    matched: int
    total: int
    first_unmatched: str
    repeated: str
    """A key that two of the table's rows have, or ''."""
    gained: list[str]
    replaced: str
    """The title of the table that it would replace, or ''."""


def _keys(table: Table, pairs: Pairs) -> list[Cells]:
    return [table.columns[table.headers.index(header)] for _, header in pairs]


def measure(project: Project, roster: Roster, table: Table, pairs: Pairs) -> Fit:
    on = [column for column, _ in pairs]
    keys = _keys(table, pairs)
    rows = matching_rows(roster, on, keys)
    unmatched = rows.is_null().arg_true().head(1)
    forms = key_forms([cells.values for cells in keys], roster.same)
    repeats = (forms.is_not_null() & ~forms.is_first_distinct()).arg_true().head(1)
    lookup = lookup_to_replace(project, table, pairs)
    earlier = table_for(lookup, project.lookup_tables) if lookup else None
    given_up = [name for name, gained in roster.gained.items() if gained.table is earlier]
    headers = under_roster_names(table, pairs, earlier).headers
    return Fit(
        matched=rows.count(),
        total=len(roster),
        first_unmatched=shown_key(tuple(roster.cell(i, name) for i in unmatched for name in on)),
        repeated=shown_key(tuple(str(cells.values[row]) for row in repeats for cells in keys)),
        gained=[header for header in headers if roster.find(header) in (None, *given_up)],
        replaced="" if earlier is None else earlier.title,
    )


def _awaited(project: Project, roster: Roster, table: Table) -> Pairs | None:
    """The columns of a look-up in the rules that lacks its table, or names this one."""
    headers = {fold(header): header for header in table.headers}
    for lookup in project.rules.lookups:
        pairs = [(roster.find(name) or "", headers.get(fold(name), "")) for name in lookup.on]
        is_named = table_for(lookup, [table]) is not None
        is_lacking = table_for(lookup, project.lookup_tables) is None
        if all(map(all, pairs)) and (is_named or (is_lacking and _has_news(roster, table))):
            return pairs
    return None


def _has_news(roster: Roster, table: Table) -> bool:
    """A table with most of the roster's columns, its marks among them, holds more candidates."""
    own = [name for name in roster.columns if name not in roster.gained]
    shared = set(own).intersection(map(roster.find, table.headers))
    has_marks = any(roster.purpose(name) is Purpose.MARK for name in shared)
    has_names = shared.issuperset(roster.label_columns)
    is_alike = has_marks and has_names and len(shared) > 1
    return len(shared) < len(table.columns) and not is_alike


def _possible_pairs(roster: Roster, table: Table) -> Iterator[Pairs]:
    """Shared columns alone and in twos, and then the table's first under another name."""
    first = table.columns[0]
    shared = []
    for header in table.headers:
        name = roster.find(header)
        if name and (header == first.header or roster.purpose(name) is not Purpose.MARK):
            shared.append((name, header))
    for count in (1, 2):
        yield from combinations(shared[:_MOST_SHARED], count)
    if not roster.find(first.header) and first.text().str.contains(r"\p{L}").any():
        yield from ([(name, first.header)] for name in list(roster.columns)[:_MOST_COMPARED])


def _are_people(roster: Roster, on: Sequence[str]) -> bool:
    """Whether these columns tell the candidates apart, so that the files are to be merged."""
    cells = arrays.side_by_side(roster.columns[name] for name in on)
    if cells.n_unique() < _LEAST_DISTINCT * len(roster):
        return False
    naming = (roster.key, *roster.label_columns)
    return any(name in naming or roster.purpose(name) not in _NO_PEOPLE for name in on)


def _tells_rows_apart(roster: Roster, table: Table, pairs: Pairs, other: tuple[str, str]) -> bool:
    """Whether a column that is not matched says that some rows are about someone else."""
    name, _ = other
    if roster.purpose(name) is Purpose.MARK or name in roster.gained:
        return False
    [cells] = _keys(table, [other])
    own = key_forms([roster.columns[name]], roster.same)
    offered = key_forms([cells.values], roster.same)
    if 2 * offered.is_in(own.unique().implode()).sum() <= offered.count():
        return False  # the header is the same, but it means something else
    rows = matching_rows(roster, [column for column, _ in pairs], _keys(table, pairs))
    return (offered.gather(rows) != own).any()


def _passes_over_a_key(roster: Roster, table: Table, pairs: Pairs) -> bool:
    """A resit that is matched by its class alone would be given to the whole class."""
    matched = [header for _, header in pairs]
    before_keys = table.headers[: min(map(table.headers.index, matched))]
    if any(roster.find(header) in roster.columns_for(Purpose.NAME) for header in before_keys):
        return True
    others = [header for header in table.headers if header not in matched]
    shared = [(name, header) for header in others if (name := roster.find(header))]
    return any(_tells_rows_apart(roster, table, pairs, other) for other in shared)


def _lists_the_candidates(roster: Roster, table: Table) -> bool:
    overlap = best_overlap(roster, table)
    return bool(overlap and overlap.are_same_people and _are_people(roster, [overlap.column]))


def _suits(roster: Roster, table: Table, pairs: Pairs) -> bool:
    on = [column for column, _ in pairs]
    keys = _keys(table, pairs)
    forms = key_forms([cells.values for cells in keys], roster.same).drop_nulls()
    if len(keys) == len(table.columns) or forms.n_unique() < _LEAST_DISTINCT * len(forms):
        return False
    is_most = 2 * matching_rows(roster, on, keys).count() >= len(roster) > 0
    return is_most and not _are_people(roster, on) and not _passes_over_a_key(roster, table, pairs)


def likely_pairs(project: Project, roster: Roster, table: Table) -> Pairs | None:
    """The columns to match, if the table seems to be one for looking up in."""
    if awaited := _awaited(project, roster, table):
        return awaited
    if not _has_news(roster, table):
        return None
    graded = scale_columns(roster, table)
    if are_grades(roster, graded):
        return [(name, table.headers[0]) for name in graded]
    suiting = [pairs for pairs in _possible_pairs(roster, table) if _suits(roster, table, pairs)]
    if not suiting or _lists_the_candidates(roster, table):
        return None
    exact = (pairs for pairs in suiting if not measure(project, roster, table, pairs).repeated)
    return next(exact, suiting[0])


def lookup_sheet(project: Project, document: Document) -> str | None:
    """If a workbook is open already, the first of its other sheets to look up in."""
    path = str(document.source.path.absolute()) if document.source.path else None
    origins = (origin for origin in project.origins if origin.path == path)
    in_use = {fold(sheet) for origin in origins for sheet in origin.options.sheets}
    if not in_use:
        return None
    roster = edits.roster_of(project)
    for grid in document.grids:
        if not grid.sheet or fold(grid.sheet) in in_use:
            continue
        table = _first_table(document.with_options(ReadOptions((grid.sheet,))))
        if table is not None and likely_pairs(project, roster, table):
            return grid.sheet
    return None


def sheet_to_offer(project: Project) -> str | None:
    """One to look up in, of the workbook that was just opened. Nobody asked, so nothing fails."""
    try:
        source = Source.of(project.tables[0].origin.path)
        if source.size > _MOST_BYTES:
            return None
        return lookup_sheet(project, Document(source, ReadOptions()))
    except CutlineError:
        return None


def add_as_lookup(project: Project, draft: Draft) -> Project:
    """`draft` is as the user confirmed it in the preview."""
    table = draft.without_settled(read_lookup_table(draft.document, draft.header))
    if is_scale(draft.lookup_on):
        return add_scale(project, table, [column for column, _ in draft.lookup_on])
    return add_lookup(project, table, draft.lookup_on)


def _first_table(document: Document) -> Table | None:
    """None if it cannot be read, which opening it will report."""
    try:
        return document.read(None)[0].table
    except CutlineError:
        return None


def _looks_up_in(candidates: Table, table: Table) -> bool:
    project = Project(starting_rules(candidates), (candidates,))
    return likely_pairs(project, edits.roster_of(project), table) is not None


def _is_table_for(name: str, other: str) -> bool:
    try:
        sources = [Source.of(name), Source.of(other)]
        if sources[0].size > _MOST_BYTES:
            return False
        documents = [Document(source, ReadOptions()) for source in sources]
        first, second = (document.header(None) for document in documents)
    except CutlineError:
        return False
    if column_names(first) == column_names(second):
        return False
    table, candidates = map(_first_table, documents)
    if table is None or candidates is None:
        return False
    return _looks_up_in(candidates, table) and not _looks_up_in(table, candidates)


def candidates_first(names: Sequence[str]) -> list[str]:
    """Of files that are opened together, the first must hold the candidates."""
    first = names[0]
    for name in names[1:]:
        if _is_table_for(first, name):
            first = name
    return [first, *(name for name in names if name != first)]
