"""A standing as columns of text, which the window's tables and every export share."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import field, replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.messages import Message, msg, tr
from core.base.names import fold, unbracketed, unused_name
from core.base.progress import checkpoint
from core.base.roles import ColumnKey, Role
from core.frames.frame import Frame
from core.rules.model import Score, SortKey
from core.rules.way import WayColumn
from core.standings.score_titles import is_the_sheets, score_title
from core.standings.standing import Standing, joined_seats
from core.values.kinds import Kind
from core.values.percentages import in_per_cent

_MOST_BEFORE_SCORES = 6
"""More of the roster's columns than this would push the scores out of the window."""
_FIGURE = re.compile(r"[-−]?(0|[1-9]\d*)([.,]\d+)?%?")
_MOST_NOTED = 500
"""Open ties that the Team column marks. Each costs a pass over the rows that are shown."""
_BATCH = 250_000
"""Rows turned into text between checkpoints. More take more memory, and Cancel waits longer."""


class ListedColumn(Frozen):
    """A column of a listing, whose texts are made when asked for."""

    role: Role
    name: str
    """The frame's column, the score or the `WayColumn`; else ''."""
    title: Message
    is_number: bool
    text: Callable[[pl.Series], pl.Series]
    """From entrants' indices to what is shown; null for a blank."""
    items: Callable[[pl.Series], pl.Series] | None = field(default=None, kw_only=True)
    """Where a text joins several, as it does an entrant's teams: each as a list of them."""

    @property
    def key(self) -> ColumnKey:
        return self.role, self.name

    def longest(self, rows: pl.Series, count: int) -> list[str]:
        """The longest few of these rows' texts, to size the column by."""
        text = self.text(rows).drop_nulls()
        return text.gather(text.str.len_bytes().arg_sort(descending=True).head(count)).to_list()


def _is_number(frame: Frame, name: str) -> bool:
    if name in frame.typed or name in frame.texts:
        return frame.kind(name) is Kind.NUMBER
    head = frame.columns[name].head(50).cast(pl.String).to_list()
    filled = [text for text in head if text is not None]
    return bool(filled) and all(map(_FIGURE.fullmatch, filled)) and name != frame.key


def row_text(rows: pl.Series) -> pl.Series:
    return (rows + 1).cast(pl.String)


def row_column(frame: Frame) -> ListedColumn:
    title = msg("No.")
    spellings = (str(title), title.local())
    if any(frame.find(name) or frame.find(name.rstrip(".")) for name in spellings):
        title = msg("{text}", text="#")
    return ListedColumn(Role.ROW, "", title, True, row_text)


def cell_column(frame: Frame, name: str, title: Message | None = None) -> ListedColumn:
    title = title or msg("{text}", text=name)
    return ListedColumn(Role.CELL, name, title, _is_number(frame, name), partial(frame.text, name))


def noted_team_text(standing: Standing, rows: pl.Series) -> pl.Series:
    """One who is tied for a seat that a decline freed may hold another meanwhile."""
    text = seats = standing.team_text(rows)
    for tie in standing.undecided[:_MOST_NOTED]:
        note = tr("{team} (undecided)", team=standing.team_names[tie.team])
        is_tied = rows.is_in(tie.contenders.implode())
        text = (seats + f"; {note}").fill_null(note).zip_with(is_tied, text)
    if standing.allocation and standing.allocation.decliners:
        declined = arrays.repeat(tr("(declined)"), len(rows), pl.String)
        text = declined.zip_with(standing.have_declined(rows), text)
        moved_up = arrays.repeat(tr("(moved up)"), len(rows), pl.String)
        text = moved_up.zip_with(standing.have_moved_up(rows), text)
    return text


def _noted_teams(standing: Standing, rows: pl.Series) -> pl.Series:
    """One who has no team has their note, such as "(declined)", or else ''."""
    teams = standing.team_lists(rows)
    notes = pl.concat_list(noted_team_text(standing, rows).fill_null(""))
    return pl.select(pl.when(teams.list.len() > 0).then(teams).otherwise(notes)).to_series()


def _of_each_seat(standing: Standing, column: WayColumn, rows: pl.Series) -> pl.Series:
    """Several seats' values are joined as their teams are. A dash stands for one that has none."""
    if not (standing.allocation and standing.has_several_seats):
        return standing.way_text(column, rows)
    by_seat = []
    for seat in standing.allocation.all_seats:
        teams = seat.gather(rows)
        texts = standing.allocation.seat_values(column, rows, teams).cast(pl.String)
        by_seat.append(arrays.null_unless(texts.fill_null("–"), teams.is_not_null()))
    return joined_seats(by_seat)


def _ranks_as_the_standing(score: Score, standing: Standing) -> bool:
    rules = standing.rules

    def meaning(keys: Sequence[SortKey]) -> list[tuple[str, bool]]:
        return [(fold(unbracketed(key.formula.source)), key.descending) for key in keys]

    if meaning(score.rank_by) != meaning(rules.order) or score.rank_style != rules.rank_style:
        return False
    if score.within is None:
        return not score.among
    within = {fold(unbracketed(formula.source)) for formula in score.within}
    return not score.among and within == set(map(fold, rules.group_by))


def listed_as_rank(standing: Standing) -> list[str]:
    """A sheet's own column of ranks is the Rank column, for as long as the two mean the same."""
    ranks = (score for score in standing.rules.scores if score.rank_by)
    return [
        score.name
        for score in ranks
        if is_the_sheets(score, standing) and _ranks_as_the_standing(score, standing)
    ]


def _result_columns(standing: Standing) -> list[ListedColumn]:
    """The scores, Band, Team, and whatever the way of filling teams adds."""
    rules = standing.rules
    columns = []
    as_rank = listed_as_rank(standing)
    for score in rules.scores:
        if score.name in as_rank:
            continue
        title = score_title(score, standing)
        is_number = score.name in standing.scores
        text = partial(standing.score_text, score.as_shown)
        columns.append(ListedColumn(Role.SCORE, score.name, title, is_number, text))
    if rules.bands:
        columns.append(ListedColumn(Role.BAND, "", msg("Band"), False, standing.band_text))
    if rules.teams or standing.leavers:
        text = partial(noted_team_text, standing)
        items = partial(_noted_teams, standing) if standing.has_several_seats else None
        columns.append(ListedColumn(Role.TEAM, "", msg("Team"), False, text, items=items))
    for added in rules.way.added_columns:
        text = partial(_of_each_seat, standing, added)
        is_number = added.is_number and not standing.has_several_seats
        columns.append(ListedColumn(Role.WAY, added.name, added.title, is_number, text))
    return columns


def _cell_columns(frame: Frame, beside: list[ListedColumn]) -> list[ListedColumn]:
    """The frame's columns. One that is named as a column `beside` them gets another title."""
    other_titles = {fold(str(column.title)) for column in beside}
    taken = other_titles | set(map(fold, frame.columns))
    columns = []
    for name in frame.columns:
        title = None
        if fold(name) in other_titles:
            title = msg("{name} (as given)", name=name)
            if fold(str(title)) in taken:
                title = msg("{text}", text=unused_name(str(title), taken))
        columns.append(cell_column(frame, name, title))
    return columns


def listed_columns(
    standing: Standing, *, with_row: bool = False, as_data: bool = False
) -> list[ListedColumn]:
    """Rank, the frame's columns, the scores, then Band and Team where the rules have them.

    A standing with no order has no Rank, but `as_data` keeps the columns that programs expect.
    """
    lead = []
    if standing.rules.order or as_data:
        lead.append(ListedColumn(Role.RANK, "", msg("Rank"), True, standing.rank_text))
    if with_row:
        lead.append(row_column(standing.frame))
    results = _result_columns(standing)
    return lead + _cell_columns(standing.frame, beside=lead + results) + results


def window_columns(standing: Standing) -> list[ListedColumn]:
    """The listed columns as the window shows them: with row numbers, and with percentages."""
    names = (score.name for score in standing.rules.scores if score.is_percent)
    percentages = {(Role.SCORE, name) for name in names if name in standing.scores}
    return [
        replace(column, text=partial(in_per_cent, column.text))
        if column.key in percentages
        else column
        for column in listed_columns(standing, with_row=True)
    ]


def results_first(standing: Standing) -> list[ListedColumn]:
    """For the window: of many columns, the scores come straight after the name, to be in sight."""
    frame = standing.frame
    columns = window_columns(standing)
    lead = [*((Role.CELL, name) for name in frame.label_columns), *standing.groups.keys]
    if len(frame.columns) + len(standing.all_rules.replaced_columns) > _MOST_BEFORE_SCORES:
        columns.sort(key=lambda column: column.role is Role.CELL and column.key not in lead)
    return columns


def batches(rows: pl.Series, size: int = _BATCH) -> Iterator[pl.Series]:
    """The rows in pieces, reporting progress."""
    for start in range(0, len(rows), size):
        checkpoint(None, start / len(rows))
        yield rows.slice(start, size)


def numbers_in_batches(count: int, size: int | None = None) -> Iterator[pl.Series]:
    """The numbers from 0 in pieces, without ever holding them all."""
    size = size or _BATCH
    for start in range(0, count, size):
        checkpoint(None, start / count)
        yield arrays.indices(min(size, count - start)) + start
