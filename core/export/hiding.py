"""Keeps hidden what the user hid, whatever is renamed afterwards."""

from collections.abc import Iterable
from dataclasses import replace

from core.base.roles import ColumnKey
from core.project.publishing import COLUMN_TAG, Publishing, standing_tag, tags_of
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing


def offered_columns(standings: Iterable[Standing]) -> dict[str, set[ColumnKey]]:
    """What can be left out, by title: a roll-up tells of its members' columns too."""
    offered: dict[str, set[ColumnKey]] = {}
    for standing in standings:
        for source in standing.with_sources():
            for column in listing.listed_columns(source):
                offered.setdefault(column.title.local(), set()).add(column.key)
    return offered


def _tags_by_name(result: Result) -> frozenset[str]:
    """The tags of the scores and standings, which are known only by their names."""
    tags = {standing_tag(name) for name in result.standings}
    for keys in offered_columns(result.standings.values()).values():
        tags.update(tag for key in keys for tag in tags_of(key, result.roster))
    return frozenset(tag for tag in tags if not tag.startswith(COLUMN_TAG))


def _through_renames(
    hidden: frozenset[str], known: frozenset[str], now: frozenset[str]
) -> set[str]:
    """If a hidden score or standing is gone, any new one may be it under another name."""
    gone = (hidden & known) - now
    kinds = {_kind(tag) for tag in gone if not tag.startswith(COLUMN_TAG)}
    return {*hidden, *(tag for tag in now - known if _kind(tag) in kinds)}


def _kind(tag: str) -> str:
    """Scores and cells are of one kind, as a score is a cell in the standings derived from it."""
    return tag.partition(":")[0].replace("cell", "score")


def up_to_date(publishing: Publishing, result: Result) -> Publishing:
    """With hiding carried over to the scores and standings that there are now."""
    known = publishing.known
    now = _tags_by_name(result)
    if result.error:  # a fault hides some standings, which are not gone for that
        now |= known
    return replace(
        publishing,
        hidden=frozenset(_through_renames(publishing.hidden, known, now)),
        out_of_view=frozenset(_through_renames(publishing.out_of_view, known, now)),
        known=now,
    )


def without_ticks(publishing: Publishing, tags: frozenset[str]) -> Publishing:
    """Takes back every format's ticks on what is being hidden.

    The reason for an appeal may tell of it, so a wish to publish reasons is forgotten too.
    """
    formats = {
        form: replace(
            remembered,
            ticked=remembered.ticked - tags,
            ticked_though_private=remembered.ticked_though_private - tags,
            has_reasons=False if remembered.has_reasons is False else None,
        )
        for form, remembered in publishing.formats.items()
    }
    return replace(publishing, formats=formats)


def with_hidden(publishing: Publishing, result: Result, key: ColumnKey) -> Publishing:
    """For a column that the user hides in the window's tables."""
    tags = tags_of(key, result.roster)
    publishing = without_ticks(up_to_date(publishing, result), tags)
    return replace(publishing, out_of_view=publishing.out_of_view | tags)


def out_of_view(
    publishing: Publishing, result: Result, keys: Iterable[ColumnKey]
) -> set[ColumnKey]:
    """Those of these columns that the window's tables hide."""
    if not publishing.out_of_view:
        return set()
    hidden = up_to_date(publishing, result).out_of_view
    return {key for key in keys if tags_of(key, result.roster) & hidden}
