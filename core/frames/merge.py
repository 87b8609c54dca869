"""Matches tables' headers to the rules' columns, and appends the tables or merges them by key."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold, unused_name
from core.base.problems import Place, Problem, suggestion
from core.frames.findings import FindingsLog
from core.frames.roster import ColumnSource, Roster
from core.readers.table import FILL_IN, Table
from core.rules.model import Rules
from core.rules.needs import Need, needs_of
from core.values.cells import Cells

Parts = dict[str, list[Cells | None]]


def matches(need: Need, table: Table) -> list[Cells]:
    if not need.applies_to(table.stem):
        return []
    return [cells for cells in table.columns if fold(cells.header) in need.spellings]


def _match(tables: Sequence[Table], needs: Sequence[Need], findings: FindingsLog) -> Parts:
    """Each roster column's name, and its cells in each table."""
    parts: Parts = {}
    names: dict[str, str] = {}
    declared = {fold(need.name) for need in needs if need.is_declared}
    for at, table in enumerate(tables):
        by_header: dict[str, list[Cells]] = {}
        for cells in table.columns:
            by_header.setdefault(fold(cells.header), []).append(cells)
        claimed: dict[Cells, list[str]] = {}
        for need in (need for need in needs if need.applies_to(table.stem)):
            found = [c for spelling in sorted(need.spellings) for c in by_header.get(spelling, [])]
            if len(found) > 1:
                twice = msg(
                    "two columns match this name: “{first}” and “{second}”. Rename or remove one.",
                    first=excerpt(found[0].header),
                    second=excerpt(found[1].header),
                )
                place = Place(table.name, table.header_line, need.name)
                findings.faults.append(Problem(twice, place))
            if found and need.is_declared:
                claimed.setdefault(found[0], []).append(need.name)
        taken = set(declared)
        for cells in table.columns:
            for name in claimed.get(cells) or [unused_name(cells.header, taken)]:
                taken.add(fold(name))
                name = names.setdefault(fold(name), name)
                parts.setdefault(name, [None] * len(tables))[at] = cells
    return parts


def _check_present(
    tables: Sequence[Table],
    rules: Rules,
    needs: Sequence[Need],
    parts: Parts,
    findings: FindingsLog,
) -> None:
    by_name = {fold(name): found for name, found in parts.items()}
    for need in needs:
        if len(findings.faults) > limits.LISTED:
            return
        holders = [at for at, table in enumerate(tables) if need.applies_to(table.stem)]
        found = by_name.get(fold(need.name), [None] * len(tables))
        lacking = [tables[at] for at in holders if found[at] is None]
        is_key = rules.key is not None and fold(rules.key) in need.spellings
        if not holders:
            hint = suggestion(need.file or "", [table.stem for table in tables])
            text = msg("no file is called “{name}”. {hint}", name=excerpt(need.file), hint=hint)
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
                hint = suggestion(need.name, table.headers + scores * (not need.is_declared))
                if len(lacking) < len(holders) and not rules.key:
                    hint = msg("To merge the files instead, name their shared column as “key”.")
                elif any(fold(score.name) == fold(need.name) for score in rules.top.scores):
                    hint = msg("A score can use only the scores above it.")
                text = msg(
                    "{file} has no column “{name}”. {hint}",
                    file=PurePath(table.name).name,
                    name=excerpt(need.name),
                    hint=hint,
                )
                findings.faults.append(rules.problem(need.path, text))


def stacked(tables: Sequence[Table], parts: Sequence[Cells | None]) -> pl.Series:
    """A column's cells in all source rows."""
    dtype = next(cells for cells in parts if cells).values.dtype
    pairs = zip(tables, parts, strict=True)
    return arrays.join(c.values if c else arrays.repeat(None, len(t), dtype) for t, c in pairs)


def key_text(cells: Cells) -> pl.Series:
    """Keys as they are compared: the same letters are the same, however they are encoded."""
    text = cells.text()
    return text if cells.values.dtype.is_integer() else text.str.normalize("NFC")


def _link(tables: Sequence[Table], keys: Sequence[Cells]) -> tuple[pl.Series, pl.Series]:
    """Each candidate's first source row, and each source row's candidate."""
    # A key repeated within a file is a fault; until it is mended the rows stay apart.
    key = arrays.join(
        arrays.null_unless(text, text.is_first_distinct()) for text in map(key_text, keys)
    )
    is_fill_in = arrays.join(table.lines for table in tables).eq_missing(FILL_IN)
    turn = arrays.indices(len(key)) + is_fill_in.cast(pl.UInt32) * len(key)
    earliest = pl.when(pl.col("key").is_null()).then("turn").otherwise(pl.min("turn").over("key"))
    leader = pl.DataFrame({"key": key, "turn": turn}).select(earliest).to_series()
    return leader.unique().sort() % max(len(key), 1), leader.rank("dense") - 1


def _pick(
    tables: Sequence[Table], parts: Sequence[Cells | None], owner: pl.Series, count: int
) -> pl.Series:
    """Each candidate's first source row with this cell filled, else their first that has it."""
    filled, present, offset = [], [], 0
    for table, cells in zip(tables, parts, strict=True):
        if cells:
            rows = arrays.repeat(None, count, pl.UInt32)
            rows.scatter(owner.slice(offset, len(table)), arrays.indices(len(table)))
            filled.append(
                arrays.null_unless(rows + offset, cells.values.gather(rows).is_not_null())
            )
            present.append(rows + offset)
        offset += len(table)
    return pl.select(pl.coalesce(*filled, *present)).to_series()


def _merged(
    tables: Sequence[Table], parts: Sequence[Cells | None], owner: pl.Series | None, count: int
) -> tuple[pl.Series | None, pl.Series]:
    pick = None if owner is None else _pick(tables, parts, owner, count)
    return pick, arrays.take(stacked(tables, parts), pick)


def assemble(
    tables: Sequence[Table], rules: Rules, findings: FindingsLog, cache: Cache | None = None
) -> Roster:
    """The roster, which can be shown and edited even if the findings have faults."""
    cache = cache or Cache()
    needs = needs_of(rules)
    parts = _match(tables, needs, findings)
    _check_present(tables, rules, needs, parts, findings)
    spellings = {fold(name): name for name in parts}
    for need in needs:
        if name := spellings.get(fold(need.name)):
            spellings |= {alias: name for alias in need.spellings if alias not in spellings}
    key = spellings.get(fold(rules.key)) if rules.key else None
    keys = [cells for cells in parts[key] if cells] if key else []
    first = owner = None
    ids = arrays.join(table.ids for table in tables)
    if len(keys) == len(tables) > 1:
        first, owner = cache.get("link", keys, partial(_link, tables, keys))
        ids = ids.gather(first)
    columns, origins = {}, {}
    for name, found in parts.items():
        sources = [*found, owner, *(table.ids for table in tables)]
        pick, values = cache.get("merge", sources, partial(_merged, tables, found, owner, len(ids)))
        columns[name], origins[name] = values, ColumnSource(tuple(found), pick)
    return Roster(
        name=rules.top.name,
        ids=ids,
        columns=columns,
        aliases=spellings,
        key=key,
        wanted_label=rules.top.label,
        tables=tuple(tables),
        sources=origins,
        first=first,
        owner=owner,
    )
