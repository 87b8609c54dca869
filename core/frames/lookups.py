"""Gives each candidate the cells of their row in each look-up table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, suggestion
from core.frames.findings import FindingsLog
from core.frames.gained import Gained, Matched
from core.frames.headers import match_headers
from core.frames.purposes import purposes_in_rules
from core.frames.roster import ColumnSource, Roster
from core.frames.spellings import Same, respelt
from core.readers.table import Table
from core.rules.model import Lookup, Rules
from core.rules.needs import Need
from core.values.cells import Cells
from core.values.text import folded, joined_keys


def table_for(lookup: Lookup, tables: Sequence[Table]) -> Table | None:
    """A sheet's name counts before a file's, which all the sheets of a workbook share."""
    if isinstance(lookup.file, int):
        return next((table for table in tables if table.number == lookup.file), None)
    wanted = fold(lookup.file)
    by_sheet = [table for table in tables if wanted in map(fold, table.origin.options.sheets)]
    by_own_name = [table for table in tables if wanted == fold(table.short_name)]
    by_stem = [table for table in tables if wanted == fold(table.stem)]
    return next(iter(by_own_name + by_sheet + by_stem), None)


def key_forms(columns: Sequence[pl.Series], same: Same) -> pl.Series:
    """Each row's cells in the form in which they are compared; null if any is empty."""
    return joined_keys([folded(respelt(column.cast(pl.String), same)) for column in columns])


def _first_rows(wanted: Sequence[pl.Series], offered: pl.Series, same: Same) -> pl.Series:
    """For each row of `wanted`, the first row of `offered` that has its form."""
    cells = arrays.side_by_side(wanted)
    distinct = cells.unique()  # a long roster has few, so only those are folded
    forms = distinct.with_columns(form=key_forms(distinct.get_columns(), same))
    rows = pl.DataFrame({"form": offered, "row": arrays.indices(len(offered))})
    found = forms.join(rows.unique("form", keep="first"), "form").drop("form")
    return cells.join(found, cells.columns, how="left", maintain_order="left")["row"].rechunk()


def matching_rows(roster: Roster, on: Sequence[str], keys: Sequence[Cells]) -> pl.Series:
    """Each candidate's row among `keys`, or null. A workbook's 007 is also 7, as with keys."""
    texts = [roster.columns[name] for name in on]
    offered = key_forms([cells.values for cells in keys], roster.same)
    rows = _first_rows(texts, offered, roster.same)
    if not rows.has_nulls():
        return rows
    unpadded = [roster.unpadded(name) for name in on]
    if all(text is None for text in unpadded) and all(cells.native is None for cells in keys):
        return rows
    texts = [text if bare is None else bare for text, bare in zip(texts, unpadded, strict=True)]
    offered = key_forms([cells.unpadded() for cells in keys], roster.same)
    alone = arrays.null_unless(offered, offered.is_unique())
    return rows.fill_null(_first_rows(texts, alone, roster.same))


def _needs_of_table(table: Table, needs: Sequence[Need]) -> list[Need]:
    """A `file` that is a number counts the tables of candidates, and so never means this one."""
    return [
        need
        for need in needs
        if not isinstance(need.file, int) and need.applies_to(table.as_holder(0))
    ]


class _Joiner:
    """Applies one look-up to a roster."""

    def __init__(
        self, roster: Roster, rules: Rules, lookup: Lookup, table: Table, findings: FindingsLog
    ) -> None:
        self._roster = roster
        self._rules = rules
        self._lookup = lookup
        self._table = table
        self._findings = findings

    def _is_open(self, name: str) -> bool:
        """What tells candidates apart is settled before any look-up, so it cannot be gained."""
        rules = self._rules
        settled = [rules.key, *rules.unique, rules.repeats.column if rules.repeats else None]
        return not self._roster.find(name) and fold(name) not in map(fold, filter(None, settled))

    def _lacks(self, name: str) -> Problem:
        table = self._table
        text = msg(
            "{file} has no column “{name}”. {hint}",
            file=table.title,
            name=excerpt(name),
            hint=suggestion(name, table.headers),
        )
        return Problem(text, table.place(table.header_line))

    def _match(self, by_spelling: dict[str, Cells], cache: Cache) -> Matched:
        roster = self._roster
        wanted = self._lookup.on
        self._findings.faults += [self._lacks(n) for n in wanted if fold(n) not in by_spelling]
        on = tuple(filter(None, map(roster.find, wanted)))
        keys = tuple(by_spelling[fold(name)] for name in wanted if fold(name) in by_spelling)
        if not len(on) == len(keys) == len(wanted):
            nobody = arrays.repeat(None, len(roster), pl.UInt32)
            return Matched(self._lookup, self._table, (), (), nobody)
        sources = [*(roster.columns[name] for name in on), *keys]
        match = partial(matching_rows, roster, on, keys)
        rows = cache.get(("look-up", self._rules.same), sources, match)
        return Matched(self._lookup, self._table, on, keys, rows)

    def joined(self, needs: Sequence[Need], cache: Cache) -> Roster:
        roster = self._roster
        on = set(map(fold, self._lookup.on))
        wanted = [need for need in needs if on & need.spellings or not roster.find(need.name)]
        parts, spellings = match_headers(
            [self._table], _needs_of_table(self._table, wanted), self._findings
        )
        offered = {name: cells for name, [cells] in parts.items() if cells}
        matched = self._match({key: offered[name] for key, name in spellings.items()}, cache)
        keys = {spellings.get(name) for name in on}
        new = {
            name: Gained(matched, cells)
            for name, cells in offered.items()
            if name not in keys and self._is_open(name)
        }
        columns = dict(roster.columns)
        for name, gained in new.items():
            gather = partial(gained.cells.values.gather, matched.rows)
            columns[name] = cache.get("gained", [gained.cells, matched.rows], gather)
        in_no_file = ColumnSource((None,) * len(roster.tables), None)
        aliases = {key: name for key, name in spellings.items() if name in new}
        return replace(
            roster,
            columns=columns,
            aliases={**aliases, **roster.aliases},
            sources={**roster.sources, **dict.fromkeys(new, in_no_file)},
            gained={**roster.gained, **new},
            lookups=(*roster.lookups, matched),
        )


def _no_table(rules: Rules, lookup: Lookup, tables: Sequence[Table]) -> Problem:
    if isinstance(lookup.file, int):
        text = msg("the look-up table is file {number}. Add that file.", number=lookup.file)
    else:
        text = msg(
            "no file or sheet is called “{name}”. Add the look-up table. {hint}",
            name=excerpt(lookup.file),
            hint=suggestion(lookup.file, [table.short_name for table in tables]) if tables else "",
        )
    return rules.problem((*lookup.path, "file"), text)


def _out_of_order(roster: Roster, rules: Rules) -> list[Problem]:
    problems = []
    for position, matched in enumerate(roster.lookups):
        for name in filter(None, map(roster.find, matched.lookup.on)):
            gained = roster.gained.get(name)
            if gained and gained.matched in roster.lookups[position:]:
                text = msg(
                    "“{name}” comes from a later look-up. Put that one first.", name=excerpt(name)
                )
                problems.append(rules.problem((*matched.lookup.path, "on"), text))
    return problems


def with_lookups(
    roster: Roster,
    rules: Rules,
    tables: Sequence[Table],
    needs: Sequence[Need],
    findings: FindingsLog,
    cache: Cache,
) -> Roster:
    """The roster with the columns that it gains. `lookup_faults` tells of those with no match."""
    for lookup in rules.lookups:
        table = table_for(lookup, tables)
        if table is None:
            findings.faults.append(_no_table(rules, lookup, tables))
        else:
            roster = _Joiner(roster, rules, lookup, table, findings).joined(needs, cache)
    findings.faults += _out_of_order(roster, rules)
    return replace(roster, purposes_in_rules=purposes_in_rules(rules, roster.find))


def needs_left(roster: Roster, rules: Rules, needs: Sequence[Need]) -> tuple[Need, ...]:
    """Those that the candidates' files must meet. A table that is missing might meet any other."""
    if len(roster.lookups) < len(rules.lookups):
        return tuple(need for need in needs if roster.find(need.name) not in (None, *roster.gained))
    return tuple(need for need in needs if roster.find(need.name) not in roster.gained)
