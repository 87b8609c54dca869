"""Reads a table's file again, and recognises the candidates who are still in it."""

from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.problems import Problem
from core.intake.combining import match_equal_keys, with_sheet_column
from core.intake.drafts import Draft, make_draft
from core.project import edits, table_edits
from core.project.model import Project
from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import SHEET_COLUMN, Table


def _identity(project: Project, table: Table) -> pl.DataFrame:
    """What tells a row in one version of a file from the others: its key, name, or number."""
    roster = edits.roster_of(replace(project, tables=(table,)))
    name = roster.key or next(iter(roster.label_columns), None)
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
        note = Problem(text, tables[at].place())
        tables[at] = replace(tables[at], notes=(*tables[at].notes, note))
    return replace(project, tables=tuple(tables), withdrawn=frozenset(ids))


def reload_table(project: Project, at: int, corrected: Draft | None = None) -> Project:
    """Read a table's file again. Candidates who are still in it keep their ids."""
    old = project.tables[at]
    draft = corrected or make_draft(
        Document(Source.of(old.origin.path), old.origin.options), project.rules, at
    )
    _, [reading] = draft.read(project.rules)
    reading.flaws.raise_faults()
    table = replace(reading.table, name=old.name, partners=old.partners)
    table = with_sheet_column(table) if old.sheet and SHEET_COLUMN in old.headers else table
    table = table_edits.with_headers(table, old.origin.renamed)
    ids = _same_ids(_identity(project, old), _identity(project, table))
    fresh = ids.is_null().cum_sum() + project.next_id
    table = replace(table, ids=ids.fill_null(fresh - 1))
    tables = (*project.tables[:at], table, *project.tables[at + 1 :])
    changed = replace(project, tables=tables, next_id=project.next_id + ids.null_count())
    changed = _keeping_withdrawals(match_equal_keys(changed), at)
    return edits.add_to_log(changed, "reload", [(old.title,)])


def reload_file(project: Project, path: str) -> Project:
    """Read again every table that came from this file."""
    for at, table in enumerate(project.tables):
        if table.origin.path == path:
            project = reload_table(project, at)
    return project
