"""Matches tables' headers to the rules' columns, and appends the tables or merges them by key."""

from collections.abc import Sequence
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold, unused_name
from core.base.problems import Problem, suggestion
from core.frames.findings import FindingsLog
from core.frames.purposes import purposes_in_rules
from core.frames.roster import ColumnSource, Roster
from core.readers.table import FILL_IN, Table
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
                if len(lacking) < len(holders) and not rules.key:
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


def stacked(tables: Sequence[Table], parts: Sequence[Cells | None]) -> pl.Series:
    """A column's cells in all source rows."""
    dtype = next(cells for cells in parts if cells).values.dtype
    pairs = zip(tables, parts, strict=True)
    return arrays.join(c.values if c else arrays.repeat(None, len(t), dtype) for t, c in pairs)


def key_text(table: Table, cells: Cells) -> pl.Series:
    """Keys as they are compared: however their letters are encoded, and as they were matched."""
    text = cells.text()
    text = text if cells.values.dtype.is_integer() else text.str.normalize("NFC")
    return text.replace(table.partners) if table.partners else text


def _link(tables: Sequence[Table], keys: Sequence[Cells]) -> tuple[pl.Series, pl.Series]:
    """Each candidate's first source row, and each source row's candidate."""
    # A key repeated within a file is a fault; until it is mended the rows stay apart.
    key = arrays.join(
        arrays.null_unless(text, text.is_first_distinct()) for text in map(key_text, tables, keys)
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
    key = spellings.get(fold(rules.key)) if rules.key else None
    keys = [cells for cells in parts[key] if cells] if key else []
    first = owner = None
    ids = arrays.join(table.ids for table in tables)
    if len(keys) == len(tables) > 1:
        first, owner = cache.get(
            "link", [*keys, *(table.partners for table in tables)], partial(_link, tables, keys)
        )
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
        purposes_in_rules=purposes_in_rules(rules, lambda name: spellings.get(fold(name))),
        tables=tuple(tables),
        sources=origins,
        first=first,
        owner=owner,
    )
