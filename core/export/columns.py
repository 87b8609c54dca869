"""The columns of one standing that a publication shows, with the names hidden as it asks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from core.base.messages import msg
from core.base.purposes import GUARDED, Purpose
from core.base.roles import RANK, ROW, TEAM, ColumnKey, Role
from core.export.choosing.care import barred_by_masks, id_column, name_keys
from core.export.choosing.hiding import offered_columns
from core.export.naming.initial_columns import Initials, ToldApart, telling_details
from core.export.privacy import AllowList, masked
from core.export.publication import PublishedColumn
from core.export.sheet_cells import for_sheets
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn
from core.values.text import joined_texts


@dataclass(frozen=True, eq=False)
class Shown:
    """The columns of a standing that a publication shows."""

    data: list[PublishedColumn]
    """For CSV and XLSX, where the parts of a name stay in columns of their own."""
    page: list[PublishedColumn]
    """For people to read: everyone is called something, and in one column."""
    name: PublishedColumn
    told_apart: ToldApart
    """The name for where it stands alone, without the rest of its row."""
    allowed: AllowList
    identifying: frozenset[ColumnKey]
    """All that hold names or ids, whether they are shown or not."""


def entrants_own_columns(standing: Standing, written: Sequence[Standing]) -> set[ColumnKey]:
    """A table of schools keeps their names, though the pupils' table beside it leaves them out."""
    frame = standing.frame
    derivation = standing.rules.derivation
    is_beside_source = any(source in written for source in standing.with_sources()[1:])
    if not (derivation and derivation.per and is_beside_source) or frame.columns_for(Purpose.NAME):
        return set()
    return {
        (Role.CELL, name)
        for name in frame.label_columns
        if frame.purpose(name) not in GUARDED and name != frame.key
    }


def _left_out(
    standing: Standing, written: Sequence[Standing], options: PublishOptions
) -> set[ColumnKey]:
    kept = entrants_own_columns(standing, written) - standing.private_columns()
    if options.names == "names":
        return set(options.left_out - kept)
    ids = {(Role.CELL, name) for name in standing.frame.columns_for(Purpose.ID)}
    return set(options.left_out - (kept - ids) | barred_by_masks(standing))


def _masked_text(column: ListedColumn, rows: pl.Series) -> pl.Series:
    return masked(column.text(rows))


def _masked_column(column: ListedColumn) -> PublishedColumn:
    return for_sheets(replace(column, text=partial(_masked_text, column), is_number=False))


def _row_column(standing: Standing) -> ListedColumn:
    """In a table of schools, "No. 13" would be read as School No. 13."""
    column = listing.row_column(standing.frame)
    is_roll_up = standing.rules.derivation and standing.rules.derivation.is_roll_up
    return replace(column, title=msg("Line")) if is_roll_up else column


def _without_preference(
    standing: Standing, column: ListedColumn, left_out: set[ColumnKey]
) -> ListedColumn:
    """Several teams are listed best first, which tells of the choices unless they are reordered."""
    if column.key != TEAM or not standing.has_several_seats:
        return column
    if not any(added.key in left_out for added in standing.rules.way.added_columns):
        return column
    from core.explain.timetable import joined_in_order

    def text(rows: pl.Series) -> pl.Series:
        return joined_in_order(standing, rows).fill_null(column.text(rows))

    return replace(column, text=text)


def _data_columns(
    standing: Standing,
    options: PublishOptions,
    left_out: set[ColumnKey],
    names: frozenset[ColumnKey],
) -> Iterator[PublishedColumn]:
    id_name = id_column(standing.frame)
    has_id = id_name is not None and (Role.CELL, id_name) not in left_out | names
    with_row = options.names == "ids" and not has_id
    columns = listing.listed_columns(standing, with_row=with_row, as_data=True)
    shortened = {}
    if options.names == "initials":
        of_names = [column for column in columns if column.key in names - left_out]
        shortened = Initials(standing.frame, options.layout.family_name).shortened(of_names)
    for column in columns:
        if column.key == ROW:
            yield for_sheets(_row_column(standing))
        elif column.key in left_out:
            continue
        elif column.key not in names or options.names == "names":
            yield for_sheets(_without_preference(standing, column, left_out), standing.frame)
        elif options.names == "masked":
            yield _masked_column(column)
        elif column.key in shortened:
            yield shortened[column.key]


def _whole_name_text(parts: Sequence[ListedColumn], rows: pl.Series) -> pl.Series:
    return joined_texts([part.text(rows) for part in parts])


def _whole_name(parts: Sequence[PublishedColumn], is_masked: bool) -> PublishedColumn:
    if len(parts) == 1:
        return parts[0]
    text = partial(_whole_name_text, parts)
    column = ListedColumn(Role.CELL, parts[0].name, msg("Full name"), False, text)
    return _masked_column(column) if is_masked else for_sheets(column)


def _name_parts(standing: Standing, data: Sequence[PublishedColumn]) -> list[PublishedColumn]:
    """The published columns that entrants are called by.

    The first that there is of: their names, a name that a roll-up carries along, an id, any
    label, and the row's number.
    """
    frame = standing.frame
    shown = {column.key: column for column in data}
    carried = frame.columns_for(Purpose.NAME)[:1] if standing.derived_from else []
    for names in (frame.name_columns, carried, [id_column(frame) or ""], frame.label_columns):
        if parts := [shown[Role.CELL, name] for name in names if (Role.CELL, name) in shown]:
            return parts
    return [shown.get(ROW) or for_sheets(_row_column(standing))]


def _page_columns(
    standing: Standing,
    data: Sequence[PublishedColumn],
    parts: Sequence[PublishedColumn],
    name: PublishedColumn,
) -> list[PublishedColumn]:
    """With the whole name in place of its parts, and with no ranks if there is no order."""
    columns = [column for column in data if standing.rules.order or column.key != RANK]
    places = [place for place, column in enumerate(columns) if column in parts]
    after_rank = 1 if any(column.key == RANK for column in columns) else 0
    columns = [column for column in columns if column not in parts]
    columns.insert(min(places, default=after_rank), name)
    return columns


def _id_keys(standing: Standing) -> set[ColumnKey]:
    """The ids and keys of this standing, and of those that it is derived from."""
    names: set[str] = set()
    for source in standing.with_sources():
        names.update(source.frame.columns_for(Purpose.ID))
        if source.frame.key:
            names.add(source.frame.key)
    return {(Role.CELL, name) for name in names}


def shown_columns(
    standing: Standing, written: Sequence[Standing], options: PublishOptions
) -> Shown:
    """`written` has all the standings of the publication."""
    left_out = _left_out(standing, written, options)
    names = name_keys(standing)
    data = list(_data_columns(standing, options, left_out, names))
    parts = _name_parts(standing, data)
    name = _whole_name(parts, options.names == "masked")
    is_shortened = options.names == "initials" and name.key in names
    details = telling_details(name, data, standing) if is_shortened else []
    allowed = {column.key for column in data}
    allowed |= set().union(*offered_columns([standing]).values()) - left_out
    if RANK in allowed:
        allowed |= {(Role.SCORE, score) for score in listing.listed_as_rank(standing)}
    if options.names != "names":
        allowed -= names
    return Shown(
        data=data or [name],
        page=_page_columns(standing, data, parts, name),
        name=name,
        told_apart=ToldApart(name, details, len(standing.frame)),
        allowed=AllowList(frozenset(allowed)),
        identifying=names | _id_keys(standing) | {name.key},
    )
