"""What tells namesakes apart in a list that goes by name, and so has no rank to do it."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.purposes import Purpose
from core.base.roles import ROW, ColumnKey, Role
from core.export.choosing.care import id_column
from core.export.disclosure import Disclosure
from core.export.naming.initial_columns import telling_columns
from core.export.publication import PublishedColumn
from core.export.sheet_cells import for_sheets
from core.tables import listing
from core.values.text import folded


def _are_alike(disclosure: Disclosure, details: Sequence[PublishedColumn]) -> pl.Series:
    """By index: whether another in their group has the same name and the same details."""
    standing = disclosure.standing
    if not (disclosure.goes_by_name and disclosure.is_called_by_name):
        return arrays.flags(False, len(standing.frame))
    everyone = arrays.indices(len(standing.frame))
    names = disclosure.shown.name.text(everyone)
    read = [folded(names), standing.groups.every(), *(each.text(everyone) for each in details)]
    return arrays.side_by_side(read).is_duplicated() & names.is_not_null()


def _published_details(disclosure: Disclosure) -> list[PublishedColumn]:
    """Best first: the id, the groups, and then whatever else is ticked, but for marks."""
    frame = disclosure.standing.frame
    cells = {column.name: column for column in disclosure.shown.page if column.role is Role.CELL}
    others = [name for name in frame.columns if frame.purpose(name) is not Purpose.MARK]
    names = dict.fromkeys([*telling_columns(disclosure.standing), *others])
    return [cells[name] for name in names if name in cells and name not in frame.name_columns]


def _telling(disclosure: Disclosure) -> tuple[list[PublishedColumn], pl.Series]:
    """The details that tell some namesakes apart, and who is still alike with them all."""
    telling: list[PublishedColumn] = []
    alike = _are_alike(disclosure, telling)
    if not alike.any():
        return telling, alike
    for column in _published_details(disclosure):
        still_alike = _are_alike(disclosure, [*telling, column])
        if still_alike.sum() < alike.sum():
            telling.append(column)
            alike = still_alike
    return telling, alike


def _class_list_ids(disclosure: Disclosure) -> set[ColumnKey]:
    name = id_column(disclosure.standing.frame)
    return {(Role.CELL, name)} if name and disclosure.is_class_list else set()


def namesake_keys(disclosure: Disclosure) -> set[ColumnKey]:
    """The columns that each team's list needs for them."""
    telling, alike = _telling(disclosure)
    keys = _class_list_ids(disclosure) | {column.key for column in telling}
    return keys | {ROW} if alike.any() else keys


def _only_for(column: PublishedColumn, mask: pl.Series) -> PublishedColumn:
    texts = arrays.null_unless(column.text(arrays.indices(len(mask))), mask)
    return replace(column, text=texts.gather)


def with_namesakes_told_apart(
    disclosure: Disclosure, columns: Sequence[PublishedColumn], name: PublishedColumn
) -> list[PublishedColumn]:
    """A class list's ids follow the name, for namesakes alone. So may their rows."""
    is_namesake = _are_alike(disclosure, [])
    if not is_namesake.any():
        return list(columns)
    id_keys = _class_list_ids(disclosure)
    added = [_only_for(column, is_namesake) for column in columns if column.key in id_keys]
    _, alike = _telling(disclosure)
    if alike.any():
        rows = replace(listing.row_column(disclosure.standing.frame), title=msg("Row"))
        added.append(_only_for(for_sheets(rows), alike))
    others = [column for column in columns if column.key not in id_keys]
    after_name = others.index(name) + 1
    return [*others[:after_name], *added, *others[after_name:]]
