"""Fits a publication's columns to a page that people read. Data files keep them as they are."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.roles import TEAM, Role
from core.export.disclosure import Disclosure
from core.export.lists.namesake_columns import with_namesakes_told_apart
from core.export.publication import PublishedColumn
from core.frames.roster import Roster
from core.standings.standing import Standing

_CODE = r"[a-z0-9_]+"
"""A name such as `goals_for`, which was made for formulas and not for readers."""


def with_own_header(column: PublishedColumn, standing: Standing) -> PublishedColumn:
    """Under the sheet's header, where the rules know the column only by a code."""
    roster = standing.with_sources()[-1].frame
    if not isinstance(roster, Roster):  # it was made in code, and has no sheet
        return column
    is_of_roster = column.role is Role.CELL and column.name in roster.sources
    if not is_of_roster or str(column.title) != column.name:
        return column
    if not re.fullmatch(_CODE, column.name):
        return column
    header = roster.cells_of(column.name)[0].header
    if header == column.name or roster.find(header) != column.name:
        return column
    return replace(column, title=msg("{text}", text=header))


def without_declines(disclosure: Disclosure, texts: pl.Series, rows: pl.Series) -> pl.Series:
    """`texts` tell of these rows' seats. They are blank for a decline that is not published."""
    if disclosure.has("declines"):
        return texts
    return arrays.null_unless(texts, ~disclosure.standing.have_declined(rows))


def _team_text(disclosure: Disclosure, column: PublishedColumn, rows: pl.Series) -> pl.Series:
    return without_declines(disclosure, column.text(rows), rows)


def _is_told_by_headings(disclosure: Disclosure, column: PublishedColumn) -> bool:
    """If a column of the groups is not published, their headings are only numbers."""
    keys = disclosure.standing.groups.keys
    return column.key in keys and disclosure.allowed.columns.issuperset(keys)


def fitted_to_page(
    disclosure: Disclosure, columns: Sequence[PublishedColumn], name: PublishedColumn
) -> list[PublishedColumn]:
    """`name` takes the place of the column of names."""
    fitted = []
    for column in columns:
        if column is disclosure.shown.name:
            fitted.append(name)
        elif column.key == TEAM:
            fitted.append(replace(column, text=partial(_team_text, disclosure, column)))
        elif not _is_told_by_headings(disclosure, column):
            fitted.append(with_own_header(column, disclosure.standing))
    return with_namesakes_told_apart(disclosure, fitted, name)
