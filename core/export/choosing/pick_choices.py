"""The picks that a standing offers, and what the user can tick for each."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.names import fold
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.explain.awards import award_bands
from core.explain.reserves import reserve_teams
from core.export.cards.ranks import is_rank, ranked_within
from core.export.choosing import picking
from core.export.choosing.care import name_keys, roster_under
from core.export.naming.initial_columns import telling_columns
from core.frames.frame import Frame
from core.jobs.job_columns import group_columns
from core.project.pick import Option, Pick, PickKind
from core.project.publishing import tags_of
from core.readers.purposes.samples import Form
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn
from core.values.natural import natural_sort_values
from core.values.text import folded, joined_texts


@dataclass(frozen=True, eq=False)
class Tickable:
    """A list in which the user ticks some lines. The three series run side by side."""

    keys: pl.Series
    """A name, or an entrant's id."""
    texts: pl.Series
    ticked: pl.Series


def _with_picked(kind: PickKind, options: list[Option], names: Collection[str]) -> Pick:
    return Pick(kind, tuple(replace(option, is_picked=option.name in names) for option in options))


def medallists(standing: Standing) -> Pick | None:
    """None if no band is an award."""
    awards = award_bands(standing)
    return _with_picked("medallists", picking.band_options(standing), awards) if awards else None


def winners(standing: Standing) -> Pick:
    """Whom a diploma is for: the medallists, else those who won a seat, else everyone."""
    if pick := medallists(standing):
        return pick
    reserves = reserve_teams(standing)
    teams = [name for name in standing.team_names if name not in reserves]
    if teams and not standing.rules.way.makes_classes:
        return _with_picked("teams", picking.team_options(standing), teams)
    return Pick()


def people_at(standing: Standing, rows: pl.Series) -> Pick:
    return Pick("people", people=frozenset(standing.frame.ids.gather(rows)))


def _is_personal(frame: Frame, name: str) -> bool:
    """People may share a name or a birthday, but that makes them no group."""
    guess = frame.guesses[name]
    is_date = guess.sample.form in (Form.DATES, Form.MOMENTS)
    return guess.purpose is not Purpose.GROUP and (is_date or name in frame.label_columns)


def _titles_by_tag(standing: Standing, keys: Collection[ColumnKey]) -> dict[str, str]:
    roster = roster_under(standing)
    return {
        min(tags_of(column.key, roster)): column.title.local()
        for column in listing.listed_columns(standing)
        if column.key in keys
    }


def _rank_columns(standing: Standing) -> list[ListedColumn]:
    return [column for column in listing.listed_columns(standing) if is_rank(column, standing)]


def _worked_out_groups(standing: Standing) -> set[ColumnKey]:
    """Scores in words that entrants share, such as an age group, and what ranks are within."""
    keys = {
        (Role.SCORE, name)
        for name, texts in standing.text_scores.items()
        if texts.drop_nulls().is_duplicated().any()
    }
    for column in _rank_columns(standing):
        keys.update(ranked_within(column, standing))
    return keys - name_keys(standing)


def group_tags(standing: Standing) -> dict[str, str]:
    """The title of each column or score that entrants can be picked by, under its tag."""
    frame = standing.frame
    cells = [(Role.CELL, name) for name in group_columns(frame) if not _is_personal(frame, name)]
    return _titles_by_tag(standing, {*standing.groups.keys, *cells, *_worked_out_groups(standing)})


def rank_tags(standing: Standing) -> dict[str, str]:
    """The title of each score that is a rank, such as a place in an age group, under its tag."""
    return _titles_by_tag(standing, {column.key for column in _rank_columns(standing)})


def _counted(names: list[str], counts: list[int], ticked: list[bool]) -> Tickable:
    texts = [f"{name or tr('blank')} ({count})" for name, count in zip(names, counts, strict=True)]
    return Tickable(
        pl.Series(names, dtype=pl.String),
        pl.Series(texts, dtype=pl.String),
        pl.Series(ticked, dtype=pl.Boolean),
    )


def _options(kind: PickKind, standing: Standing) -> list[Option]:
    return picking.team_options(standing) if kind == "teams" else picking.band_options(standing)


def _bands_or_teams(pick: Pick, standing: Standing) -> Tickable:
    everyone = arrays.indices(len(standing.frame))
    is_of_teams = pick.kind == "teams"
    held = standing.teams_by_seat(everyone) if is_of_teams else [standing.band_text(everyone)]
    counts = dict(arrays.join(held).alias("name").value_counts().iter_rows())
    options = _options(pick.kind, standing)
    picked = {
        picking.name_now(option, pick.options, options)
        for option in pick.options
        if option.is_picked
    }
    names = [option.name for option in options]
    return _counted(
        names, [counts.get(name, 0) for name in names], [name in picked for name in names]
    )


def _groups(pick: Pick, standing: Standing) -> Tickable:
    column = picking.tagged_column(standing, pick.column)
    assert column
    texts = column.text(arrays.indices(len(standing.frame))).fill_null("")
    table = pl.DataFrame({"name": texts, "folded": folded(texts)})
    groups = table.group_by("folded", maintain_order=True).agg(pl.first("name"), pl.len())
    groups = groups.sort(natural_sort_values(groups["name"]))
    ticked = groups["folded"].is_in([fold(name) for name in pick.names])
    return _counted(groups["name"].to_list(), groups["len"].to_list(), ticked.to_list())


def _people(pick: Pick, standing: Standing) -> Tickable:
    """In listing order, each with their id and their groups, so that namesakes differ."""
    frame = standing.frame
    rows = standing.ranking.order
    about = telling_columns(standing)
    parts = [frame.text(name, rows) for name in frame.label_columns] or [listing.row_text(rows)]
    if standing.rules.order:
        parts.insert(0, standing.rank_text(rows) + ".")
    parts += ["· " + frame.text(name, rows) for name in about if name not in frame.label_columns]
    ticked = picking.chosen_people(pick, standing).gather(rows)
    return Tickable(frame.ids.gather(rows), joined_texts(parts).fill_null(""), ticked)


def tickable(pick: Pick, standing: Standing) -> Tickable:
    """For a pick of bands, teams, groups or people. What is gone is simply not listed."""
    if pick.kind == "people":
        return _people(pick, standing)
    if pick.kind == "groups":
        return _groups(pick, standing)
    return _bands_or_teams(pick, standing)


def with_ticked(pick: Pick, standing: Standing, keys: pl.Series) -> Pick:
    """A pick of the same kind, of these keys of its `tickable`."""
    if pick.kind == "people":
        return Pick("people", people=frozenset(keys))
    if pick.kind == "groups":
        return Pick("groups", tuple(map(Option, keys)), pick.column)
    return _with_picked(pick.kind, _options(pick.kind, standing), set(keys))
