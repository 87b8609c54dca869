"""Makes the roster from the tables, by appending them or by merging them by key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.names import fold
from core.frames.findings import FindingsLog
from core.frames.headers import Parts, check_present, match_headers
from core.frames.linking import Link, PartsByName, link_rows
from core.frames.purposes import purposes_in_rules
from core.frames.roster import ColumnSource, Roster, with_gaps_joined
from core.frames.spellings import Same, columns_of_lists, columns_of_names, respelt, shown_spellings
from core.readers.table import Table
from core.rules.model import Rules
from core.rules.needs import Need, needs_of
from core.rules.series import with_series
from core.values.cells import Cells

_MOST_ROWS_RECOGNISED = 20_000
"""Links of more rows are not compared, as such rosters seldom come in many files."""


def stacked(tables: Sequence[Table], parts: Sequence[Cells | None]) -> pl.Series:
    """A column's cells in all source rows. They are empty in a table that lacks the column."""
    dtype = next(cells for cells in parts if cells).values.dtype
    return arrays.join(
        arrays.repeat(None, part, dtype) if isinstance(part, int) else part.values
        for part in with_gaps_joined(tables, parts)
    )


def _rows_holding(tables: Sequence[Table], parts: Sequence[Cells | None], link: Link) -> pl.Series:
    """The source rows of the tables that have a column, without the repeats that are left out."""
    rows = link.rows
    if not all(parts):
        pieces = []
        offset = 0
        for part in with_gaps_joined(tables, parts):
            if isinstance(part, int):
                offset += part
            else:
                pieces.append(rows.slice(offset, len(part.values)))
                offset += len(part.values)
        rows = arrays.join(pieces)
    return rows if link.kept is None else rows.filter(link.kept.gather(rows) == rows)


def _merged(
    tables: Sequence[Table], parts: Sequence[Cells | None], link: Link | None
) -> tuple[pl.Series | None, pl.Series]:
    """The source row that gives each candidate their cell of a column, and those cells.

    That is their first row with the cell filled, or else their first that has the column.
    """
    cells = stacked(tables, parts)
    if link is None:
        return None, cells
    rows = _rows_holding(tables, parts, link)
    if sum(map(bool, parts)) > 1:
        if cells.has_nulls():
            is_filled = cells.is_not_null().gather(rows)
            rows = arrays.join([rows.filter(is_filled), rows.filter(~is_filled)])
        rows = rows.filter(link.owner.gather(rows).is_first_distinct())
    pick = arrays.repeat(None, len(link.first), pl.UInt32).scatter(link.owner.gather(rows), rows)
    return pick, cells.gather(pick)


def _link(
    tables: Sequence[Table], parts: PartsByName, rules: Rules, same: Same, cache: Cache
) -> Link | None:
    """Which rows make one candidate. The cache has it until something that decides it changes."""
    names = [rules.key or ""]
    sources: list[object] = [table.partners for table in tables]
    if rules.repeats:
        names += [*rules.unique, rules.repeats.column or ""]
        sources.append(rules)
    for name in names:
        sources += parts.get(fold(name), ())
    make_link = partial(link_rows, tables, parts, rules, same, cache)
    link = cache.get(("link", rules.same), sources, make_link)
    if link is None or link.kept is not None or len(link.owner) > _MOST_ROWS_RECOGNISED:
        return link
    # An equal link is given as the very same one, so that the columns merged by it stay cached.
    return cache.get(("equal link", *link.owner.to_list(), *link.first.to_list()), [], lambda: link)


def _with_shown_spellings(roster: Roster, rules: Rules, cache: Cache) -> Roster:
    lists = columns_of_lists(roster, rules)
    names = columns_of_names(roster, rules) | lists
    columns = dict(roster.columns)
    for name in names:
        respell = partial(respelt, columns[name], roster.same, has_lists=name in lists)
        columns[name] = cache.get(("same", rules.same, name in lists), [columns[name]], respell)
    return replace(roster, columns=columns, respelt_columns=frozenset(names))


def fitted_rules(tables: Sequence[Table], rules: Rules) -> Rules:
    """The rules with as many of their numbered columns as these tables have."""
    columns = (cells for table in tables for cells in table.columns)
    return with_series(rules, ((cells.header, cells.maximum) for cells in columns))


def key_cells(tables: Sequence[Table], rules: Rules) -> list[Cells | None]:
    """The key's column in each table, or nothing if none has it. It looks only at headers."""
    if not rules.key:
        return []
    parts, spellings = match_headers(tables, needs_of(fitted_rules(tables, rules)), FindingsLog())
    name = spellings.get(fold(rules.key))
    return parts[name] if name else []


def _without_replaced(
    parts: Parts, spellings: dict[str, str], rules: Rules, needs: Sequence[Need]
) -> tuple[Parts, dict[str, str]]:
    """A replaced column stays if the rules read it, or if the user added it in the window."""
    needed = {spellings.get(fold(need.name)) for need in needs}
    gone = set()
    for name in (spellings.get(fold(replaced)) for replaced in rules.replaced_columns):
        if name and name not in needed and all(cells.file_header for cells in parts[name] if cells):
            gone.add(name)
    return (
        {name: cells for name, cells in parts.items() if name not in gone},
        {spelling: name for spelling, name in spellings.items() if name not in gone},
    )


def assemble(
    tables: Sequence[Table],
    rules: Rules,
    findings: FindingsLog,
    cache: Cache | None = None,
    lookup_tables: Sequence[Table] = (),
) -> Roster:
    """The roster, which can be shown and edited even if the findings have faults."""
    cache = cache or Cache()
    needs = needs_of(fitted_rules(tables, rules))
    if rules.corrections():
        from core.rules.corrected import with_correction_needs

        needs = with_correction_needs(rules, needs)
    parts, spellings = match_headers(tables, needs, findings)
    if rules.replaced_columns:
        parts, spellings = _without_replaced(parts, spellings, rules, needs)
    parts_by_spelling = {spelling: parts[name] for spelling, name in spellings.items()}
    same = shown_spellings(rules.same)
    link = _link(tables, parts_by_spelling, rules, same, cache)
    columns = {}
    sources = {}
    merging = ("merge", *map(len, tables))
    for name, cells_by_table in parts.items():
        inputs = [*cells_by_table, link]
        pick, values = cache.get(merging, inputs, partial(_merged, tables, cells_by_table, link))
        columns[name] = values
        sources[name] = ColumnSource(tuple(cells_by_table), pick)

    def find(name: str | None) -> str | None:
        return spellings.get(fold(name)) if name else None

    unique = tuple(filter(None, map(find, rules.unique)))
    roster = Roster(
        name=rules.top.name,
        ids=arrays.take(arrays.join(table.ids for table in tables), link.first if link else None),
        columns=columns,
        aliases=spellings,
        key=find(rules.key),
        wanted_label=rules.top.label,
        purposes_in_rules=purposes_in_rules(rules, find),
        tables=tuple(tables),
        sources=sources,
        link=link,
        same=same,
        unique_by=unique if len(unique) == len(rules.unique) else (),
        repeats_by=find(rules.repeats.column) if rules.repeats else None,
    )
    if rules.lookups:
        from core.frames.lookups import needs_left, with_lookups

        roster = with_lookups(roster, rules, lookup_tables, needs, findings, cache)
        needs = needs_left(roster, rules, needs)
    check_present(tables, rules, needs, parts_by_spelling, findings)
    return _with_shown_spellings(roster, rules, cache) if same else roster


def with_keys_relinked(
    roster: Roster, tables: Sequence[Table], rules: Rules, cache: Cache
) -> Roster:
    """A merged roster after its tables' `partners` have changed. Only its keys may be read.

    Assembling it anew for each of many files would merge every column each time.
    """
    assert roster.key
    parts = {spelling: roster.sources[name].parts for spelling, name in roster.aliases.items()}
    link = link_rows(tables, parts, rules, roster.same, cache)
    assert link
    key_parts = roster.sources[roster.key].parts
    pick, keys = _merged(tables, key_parts, link)
    if roster.key in roster.respelt_columns:
        keys = respelt(keys, roster.same, has_lists=roster.key in columns_of_lists(roster, rules))
    return replace(
        roster,
        ids=arrays.join(table.ids for table in tables).gather(link.first),
        columns={roster.key: keys},
        tables=tuple(tables),
        sources={**roster.sources, roster.key: ColumnSource(key_parts, pick)},
        link=link,
    )
