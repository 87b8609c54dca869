"""Fits tables and rules to each other: matching columns, adding a file, reloading one."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.names import fold, unused_name
from core.base.problems import Place, Problem
from core.intake.loading import with_readings
from core.intake.starter import holds_marks
from core.project import edits, table_edits
from core.project.model import Project
from core.readers.document import Document, Reading
from core.readers.source import Source
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Rules
from core.rules.needs import needs_of
from core.rules.parse import parse_rules


def with_source(rules: Rules, source: str) -> Rules:
    """The rules with another text. A changed built-in rule is the user's own."""
    if source == rules.source:
        return rules
    return parse_rules(source, "rules" if rules.is_builtin else rules.origin)


def match_columns(rules: Rules, table: Table, chosen: Mapping[str, int]) -> tuple[Rules, Table]:
    """Make each needed name match just the column chosen for it, by its position.

    A declared column gains an alias, so that the rules fit next year's file too.
    """
    source, headers = rules.source, table.headers
    needs = [need for need in needs_of(rules) if need.name in chosen]
    taken = set(map(fold, headers)) | {name for need in needs_of(rules) for name in need.spellings}
    final = list(headers)
    for at, header in enumerate(headers):
        mine = next((need for need in needs if chosen[need.name] == at), None)
        is_contested = any(fold(header) in n.spellings and chosen[n.name] != at for n in needs)
        if mine and (is_contested or not (mine.is_declared or fold(header) in mine.spellings)):
            final[at] = mine.name
        elif is_contested:
            final[at] = unused_name(header, taken)
            taken.add(fold(final[at]))
        elif mine and fold(header) not in mine.spellings:
            source = editing.with_item(source, (*mine.path[:2], "aliases"), header)
    if final != headers:
        # Through passing names, as headers may be equal or may swap.
        passing = [f"\0{at}" for at in range(len(headers))]
        steps = [*zip(headers, passing, strict=True), *zip(passing, final, strict=True)]
        table = table_edits.with_headers(table, steps)
    return with_source(rules, source), table


def _merging_rules(project: Project, table: Table, key: str) -> Rules:
    """Rules that merge by `key`, and keep the new file's marks apart from their namesakes."""
    rules, roster = project.rules, edits.roster_of(project)
    source = editing.with_value(rules.source, ("key",), key)
    taken = set(roster.spellings)
    for cells in table.columns:
        name = roster.find(cells.header)
        is_claimed = any(
            n.file and n.applies_to(table.stem) and fold(cells.header) in n.spellings
            for n in needs_of(rules)
        )
        if not name or name == roster.find(key) or is_claimed or not holds_marks(cells):
            continue
        declared = next((at for at, c in enumerate(rules.columns) if c.name == name), None)
        if declared is not None and not rules.columns[declared].file:
            holder = next(
                t for t, part in zip(roster.tables, roster.columns[name].parts, strict=True) if part
            )
            source = editing.with_value(source, ("column", declared, "file"), holder.stem)
        own = unused_name(f"{cells.header} {table.stem}", taken)
        column = {"name": own, "file": table.stem, "aliases": [cells.header]}
        source = editing.with_item(source, ("column",), column)
    return with_source(rules, source)


def add_file(project: Project, reading: Reading, key: str | None) -> Project:
    """Append the table or, given a key column, merge it."""
    if not any(map(len, project.tables)):
        project = replace(project, tables=())
    elif key:
        project = edits.set_rules(project, _merging_rules(project, reading.table, key))
    return edits.add_to_log(with_readings(project, [reading]), "file", [(reading.table.name,)])


def _identity(project: Project, table: Table) -> pl.DataFrame:
    """What tells a row in one version of a file from the others: its key, name, or number."""
    roster = edits.roster_of(replace(project, tables=(table,)))
    name = roster.key or roster.label_column
    cells = [roster.text(other).fill_null("") for other in roster.columns]
    names = roster.text(name) if name else arrays.indices(len(table)).cast(pl.String)
    return pl.select(name=names, all=pl.concat_str(cells, separator="\0"), id=table.ids)


def _same_ids(old: pl.DataFrame, new: pl.DataFrame) -> pl.Series:
    """The old id of each new row: of an identical row, or else of its only remaining namesake."""

    def lookup(old: pl.DataFrame, new: pl.DataFrame, on: list[str]) -> pl.Series:
        return new.select(on).join(old.select(*on, "id"), on, "left", maintain_order="left")["id"]

    turn = pl.int_range(pl.len()).over("all").alias("turn")
    found = lookup(old.with_columns(turn), new.with_columns(turn), ["all", "turn"])
    left = old.filter(~pl.col("id").is_in(found.drop_nulls().implode()))
    waiting = new.with_columns(name=arrays.null_unless(new["name"], found.is_null()))
    waiting = waiting.with_columns(name=pl.when(pl.col("name").is_unique()).then("name"))
    return found.fill_null(lookup(left.filter(pl.col("name").is_unique()), waiting, ["name"]))


def _keeping_withdrawals(project: Project, at: int) -> Project:
    """A merged candidate's id is their first row's, which a reload of table `at` may change."""
    roster = edits.roster_of(project)
    rows = arrays.rows_with(
        arrays.join(table.ids for table in project.tables), list(project.withdrawn)
    )
    ids = roster.ids.gather(rows if roster.owner is None else roster.owner.gather(rows))
    tables = list(project.tables)
    if len(rows) < len(project.withdrawn):
        text = msg("a withdrawn candidate was not recognised on reloading. Check who is withdrawn.")
        note = Problem(text, Place(tables[at].name))
        tables[at] = replace(tables[at], notes=(*tables[at].notes, note))
    return replace(project, tables=tuple(tables), withdrawn=frozenset(ids))


def reload_table(project: Project, at: int) -> Project:
    """Read a table's file again. Candidates who are still in it keep their ids."""
    old = project.tables[at]
    reading = Document(Source.of(old.origin.path), old.origin.options).read(project.rules)
    reading.flaws.raise_faults()
    table = table_edits.with_headers(replace(reading.table, name=old.name), old.origin.renamed)
    ids = _same_ids(_identity(project, old), _identity(project, table))
    fresh = ids.is_null().cum_sum() + project.next_id
    table = replace(table, ids=ids.fill_null(fresh - 1))
    tables = (*project.tables[:at], table, *project.tables[at + 1 :])
    changed = replace(project, tables=tables, next_id=project.next_id + ids.null_count())
    changed = _keeping_withdrawals(changed, at)
    return edits.add_to_log(changed, "reload", [(old.name,)])
