"""Matches tables' headers to the rules' columns, and appends the tables or merges them by key."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold, unused_name
from core.base.problems import Problem, suggestion
from core.frames.findings import FindingsLog
from core.frames.linking import Link, PartsByName, link_rows
from core.frames.purposes import purposes_in_rules
from core.frames.roster import ColumnSource, Roster
from core.frames.spellings import Same, columns_of_lists, columns_of_names, respelt, shown_spellings
from core.readers.table import Table
from core.rules.model import Rules
from core.rules.needs import ColumnFinder, Need, needs_of
from core.rules.series import with_series
from core.values.cells import Cells

Parts = dict[str, list[Cells | None]]


def _match(
    tables: Sequence[Table], needs: Sequence[Need], findings: FindingsLog
) -> tuple[Parts, dict[str, str]]:
    """Each roster column's cells in each table; and the column of each folded name and alias."""
    parts: Parts = {}
    names: dict[str, str] = {}
    declared = {fold(need.name) for need in needs if need.is_declared}
    for at, table in enumerate(tables):
        finder = ColumnFinder([(cells.header, *cells.aliases) for cells in table.columns])
        claimed: dict[Cells, list[Need]] = {}
        for need in (need for need in needs if need.applies_to(table.as_holder(at))):
            found = [table.columns[number] for number in finder.find(need)]
            if len(found) > 1:
                twice = msg(
                    "two columns match this name: “{first}” and “{second}”. Rename or remove one.",
                    first=excerpt(found[0].header),
                    second=excerpt(found[1].header),
                )
                findings.faults.append(Problem(twice, table.place(table.header_line, need.name)))
            if found:
                claimed.setdefault(found[0], []).append(need)
        taken = set(declared)
        for cells in table.columns:
            mine = claimed.get(cells, [])
            known = [names[fold(need.name)] for need in mine if fold(need.name) in names]
            own = [need.name for need in mine if need.is_declared]
            for name in own or known[:1] or [unused_name(cells.header, taken)]:
                taken.add(fold(name))
                name = names.setdefault(fold(name), name)
                parts.setdefault(name, [None] * len(tables))[at] = cells
            for need in mine:
                names.setdefault(fold(need.name), name)
    for need in (need for need in needs if fold(need.name) in names):
        names |= {alias: names[fold(need.name)] for alias in need.spellings if alias not in names}
    return parts, names


def _check_present(
    tables: Sequence[Table],
    rules: Rules,
    needs: Sequence[Need],
    parts: Parts,
    spellings: dict[str, str],
    findings: FindingsLog,
) -> None:
    by_name = {spelling: parts[name] for spelling, name in spellings.items()}
    for need in needs:
        if len(findings.faults) > limits.LISTED:
            return
        holders = [at for at, table in enumerate(tables) if need.applies_to(table.as_holder(at))]
        found = by_name.get(fold(need.name), [None] * len(tables))
        lacking = [tables[at] for at in holders if found[at] is None]
        is_key = rules.key is not None and fold(rules.key) in need.spellings
        if not holders:
            hint = suggestion(str(need.file), [table.sheet or table.stem for table in tables])
            text = msg("no file is called “{name}”. {hint}", name=excerpt(need.file), hint=hint)
            if isinstance(need.file, int):
                text = msg(
                    "“{name}” comes from file {number}. Add that file.",
                    name=need.name,
                    number=need.file,
                )
            findings.faults.append(rules.problem((*need.path[:2], "file"), text))
        elif len(holders) < len(tables) and (is_key or not rules.key):
            text = msg(
                "to take a column from one file, merge the files by another column as “key”."
            )
            findings.faults.append(rules.problem((*need.path[:2], "file"), text))
        elif len(lacking) == len(holders) or is_key or not rules.key:
            scores = [
                score.name for score in rules.top.scores if fold(score.name) != fold(need.name)
            ]
            for table in lacking[: 1 if len(lacking) == len(holders) else None]:
                hint = suggestion(need.name, table.headers + ([] if need.is_declared else scores))
                may_merge = len(lacking) < len(holders) and not rules.key
                if may_merge and not _is_misspelt(need.name, table):
                    hint = msg("To merge the files instead, name their shared column as “key”.")
                elif any(fold(score.name) == fold(need.name) for score in rules.top.scores):
                    hint = msg("A score can use only the scores above it.")
                text = msg(
                    "{file} has no column “{name}”. {hint}",
                    file=table.title,
                    name=excerpt(need.name),
                    hint=hint,
                )
                findings.faults.append(rules.problem(need.path, text))


def _is_misspelt(name: str, table: Table) -> bool:
    """Math is Maths misspelt, but Round 2 is not Round 1."""
    has_number = any(map(str.isdigit, name))
    headers = [fold(header) for header in table.headers]
    return not has_number and bool(get_close_matches(fold(name), headers, 1, cutoff=0.8))


def stacked(tables: Sequence[Table], parts: Sequence[Cells | None]) -> pl.Series:
    """A column's cells in all source rows."""
    dtype = next(cells for cells in parts if cells).values.dtype
    pairs = zip(tables, parts, strict=True)
    return arrays.join(c.values if c else arrays.repeat(None, len(t), dtype) for t, c in pairs)


def _pick(tables: Sequence[Table], parts: Sequence[Cells | None], link: Link) -> pl.Series:
    """Each candidate's first source row with this cell filled, else their first that has it."""
    filled, present, offset = [], [], 0
    for table, cells in zip(tables, parts, strict=True):
        if cells:
            own, owners = arrays.indices(len(table)), link.owner.slice(offset, len(table))
            if link.kept is not None:
                own = (link.kept.slice(offset, len(table)) - offset).unique().sort()
                owners = owners.gather(own)
            rows = arrays.repeat(None, len(link.first), pl.UInt32).scatter(owners, own)
            filled.append(
                arrays.null_unless(rows + offset, cells.values.gather(rows).is_not_null())
            )
            present.append(rows + offset)
        offset += len(table)
    return pl.select(pl.coalesce(*filled, *present)).to_series()


def _merged(
    tables: Sequence[Table], parts: Sequence[Cells | None], link: Link | None
) -> tuple[pl.Series | None, pl.Series]:
    pick = None if link is None else _pick(tables, parts, link)
    return pick, arrays.take(stacked(tables, parts), pick)


def _link(
    tables: Sequence[Table], parts: PartsByName, rules: Rules, same: Same, cache: Cache
) -> Link | None:
    """It is made anew only if something that it goes by has changed."""
    names = [rules.key or ""]
    sources: list[object] = [table.partners for table in tables]
    if rules.repeats:
        names += [*rules.unique, rules.repeats.column or ""]
        sources.append(rules)
    sources += [cells for name in names for cells in parts.get(fold(name), ())]
    link = partial(link_rows, tables, parts, rules, same)
    return cache.get(("link", rules.same), sources, link)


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
    return with_series(rules, ((c.header, c.maximum) for c in columns))


def assemble(
    tables: Sequence[Table], rules: Rules, findings: FindingsLog, cache: Cache | None = None
) -> Roster:
    """The roster, which can be shown and edited even if the findings have faults."""
    cache = cache or Cache()
    needs = needs_of(fitted_rules(tables, rules))
    parts, spellings = _match(tables, needs, findings)
    _check_present(tables, rules, needs, parts, spellings, findings)
    same = shown_spellings(rules.same)
    by_name = {spelling: parts[name] for spelling, name in spellings.items()}
    link = _link(tables, by_name, rules, same, cache)
    columns, origins = {}, {}
    for name, found in parts.items():
        sources = [*found, link, *(table.ids for table in tables)]
        pick, values = cache.get("merge", sources, partial(_merged, tables, found, link))
        columns[name], origins[name] = values, ColumnSource(tuple(found), pick)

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
        sources=origins,
        link=link,
        same=same,
        unique_by=unique if len(unique) == len(rules.unique) else (),
        repeats_by=find(rules.repeats.column) if rules.repeats else None,
    )
    return _with_shown_spellings(roster, rules, cache) if same else roster
