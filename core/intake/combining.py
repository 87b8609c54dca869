"""What is settled once when tables come together: each row's sheet, and keys that are the same."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, ProblemLog
from core.frames.findings import FindingsLog
from core.frames.merge import assemble
from core.frames.partners import leftovers
from core.frames.roster import Roster
from core.project.model import Project
from core.readers.table import SHEET_COLUMN, Table
from core.rules.needs import needs_of
from core.values.cells import Cells
from core.values.text import folded


def with_sheet_column(table: Table) -> Table:
    """Unless it has one, or had one that the user renamed or removed."""
    ids = [*(cells.id for cells in table.columns), *table.differences.removed_columns]
    if fold(SHEET_COLUMN) in map(fold, [*table.headers, *ids]):
        return table
    values = arrays.repeat(table.sheet or table.stem, len(table), pl.String)
    cells = Cells(SHEET_COLUMN, values, id=SHEET_COLUMN, file_header=SHEET_COLUMN)
    return replace(table, columns=(*table.columns, cells))


def name_sheets(project: Project) -> Project:
    """Appended sheets gain a column that says which each row is from."""
    rules, sheets = project.rules, sum(bool(table.sheet) for table in project.tables)
    is_needed = any(fold(SHEET_COLUMN) in need.spellings for need in needs_of(rules))
    if not (sheets and is_needed) and (sheets < 2 or rules.key):
        return project
    return replace(project, tables=tuple(map(with_sheet_column, project.tables)))


def _pair_up(
    project: Project, form: Callable[[Roster, pl.Series], pl.Series], is_warned: bool
) -> Project:
    """Match those left over whose keys have a form that nobody else left over has."""
    for at in range(1, len(project.tables)):
        roster = assemble(project.tables, project.rules, FindingsLog())
        left = next((found for found in leftovers(roster) if found.table == at), None)
        if not (left and roster.key and len(left.earlier) and len(left.added)):
            continue
        sides = [
            pl.DataFrame(
                {
                    "form": form(roster, rows),
                    name: roster.text(roster.key, rows).str.normalize("NFC"),
                    f"{name} index": rows,
                }
            ).filter(pl.col("form").is_unique())
            for name, rows in (("own", left.added), ("other", left.earlier))
        ]
        pairs = (
            sides[0]
            .join(sides[1], "form", maintain_order="left")
            .filter(pl.col("own") != pl.col("other"))
        )
        log = ProblemLog()
        if is_warned:
            log.warn_each(range(len(pairs)), partial(_about_case, roster, pairs))
        table = project.tables[at]
        partners = {**table.partners, **dict(pairs.select("own", "other").rows())}
        table = replace(table, partners=partners, notes=(*table.notes, *log.warnings))
        project = replace(project, tables=(*project.tables[:at], table, *project.tables[at + 1 :]))
    return project


def _about_case(roster: Roster, pairs: pl.DataFrame, at: int) -> Problem:
    text = msg(
        "“{own}” is taken for “{other}”, as they differ only in letter case, spacing or the form "
        "of a character.",
        own=excerpt(pairs["own"][at]),
        other=excerpt(pairs["other"][at]),
    )
    return Problem(text, roster.place(pairs["own index"][at], ""))


def _unpadded(roster: Roster, rows: pl.Series) -> pl.Series:
    keys = roster.unpadded(roster.key or "")
    return roster.text(roster.key or "", rows) if keys is None else keys.gather(rows)


def match_equal_keys(project: Project) -> Project:
    """A padded number equals its plain spelling. Keys that differ only in case get a warning."""
    if not project.rules.key:
        return project
    project = _pair_up(project, _unpadded, is_warned=False)
    return _pair_up(project, lambda roster, rows: folded(roster.text(roster.key or "", rows)), True)
