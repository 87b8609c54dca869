"""Keeps hidden what the user hid, whatever is renamed afterwards."""

from collections.abc import Iterable
from dataclasses import replace

from core.base.roles import ColumnKey, Role
from core.export.choosing.later_parts import with_later_parts
from core.frames.roster import Roster
from core.project.publishing import (
    COLUMN_TAG,
    STANDING_TAG,
    NamedPublication,
    Publishing,
    standing_tag,
    tags_of,
)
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


def _differing_words(old: str, new: str) -> tuple[str, str]:
    """What is left of two names without the words that they begin and end with alike."""
    old_words = old.partition(":")[2].split(" ")
    new_words = new.partition(":")[2].split(" ")
    for end in (0, -1):
        while len(old_words) > 1 and len(new_words) > 1 and old_words[end] == new_words[end]:
            del old_words[end]
            del new_words[end]
    return " ".join(old_words), " ".join(new_words)


def _with_words_replaced(tag: str, old: str, new: str) -> str:
    role, _, name = tag.partition(":")
    return f"{role}:{name.replace(old, new)}"


def _renamed(tag: str, gone: set[str], new: set[str]) -> set[str]:
    """The new names of a gone one that a rename would explain.

    Renaming “Art” renames “Art rank” and “Art grade” together. Where one such replacement
    turns all the gone names into all the new ones, it tells which is which.
    """
    successors = set()
    for candidate in new:
        words = _differing_words(tag, candidate)
        if {_with_words_replaced(other, *words) for other in gone} == new:
            successors.add(_with_words_replaced(tag, *words))
    return successors


class _Renames:
    """What may have become of the scores and standings that are gone."""

    def __init__(self, known: frozenset[str], now: frozenset[str]) -> None:
        self._gone = {tag for tag in known - now if not tag.startswith(COLUMN_TAG)}
        self._new = now - known

    def _of_kind(self, tag: str) -> tuple[set[str], set[str]]:
        """The gone ones and the new ones."""
        gone = {other for other in self._gone if _kind(other) == _kind(tag)}
        return gone, {other for other in self._new if _kind(other) == _kind(tag)}

    def hidden(self, tags: frozenset[str]) -> frozenset[str]:
        """Where no rename explains a gone one, any new one may be it, and is hidden too."""
        still_hidden = set(tags)
        for tag in tags & self._gone:
            gone, new = self._of_kind(tag)
            names = {other.partition(":")[2] for other in _renamed(tag, gone, new) or new}
            still_hidden.update(other for other in new if other.partition(":")[2] in names)
        return frozenset(still_hidden)

    def shown(self, tags: frozenset[str]) -> frozenset[str]:
        """Only a plain rename takes a tick along."""
        still_shown = set(tags)
        for tag in tags & self._gone:
            successors = _renamed(tag, *self._of_kind(tag))
            if len(successors) == 1:
                still_shown.remove(tag)
                still_shown |= successors
        return frozenset(still_shown)

    def followed(self, tag: str) -> str:
        [tag_now] = self.shown(frozenset({tag}))
        return tag_now

    def standing(self, name: str) -> str:
        return self.followed(standing_tag(name)).removeprefix(STANDING_TAG)


def _kind(tag: str) -> str:
    """Scores and cells are of one kind, as a score is a cell in the standings derived from it."""
    return tag.partition(":")[0].replace("cell", "score")


def up_to_date(publishing: Publishing, result: Result) -> Publishing:
    """With hiding and ticks carried over to the columns and standings that there are now."""
    known = publishing.known
    now = _tags_by_name(result)
    if result.error:  # a fault hides some standings, which are not gone for that
        now |= known
    renames = _Renames(known, now)

    def carried(publication: NamedPublication) -> NamedPublication:
        contents = publication.contents
        return replace(
            publication,
            unticked=renames.hidden(publication.unticked),
            inherited=renames.hidden(publication.inherited),
            ticked=renames.shown(publication.ticked),
            ticked_though_private=renames.shown(publication.ticked_though_private),
            standing=renames.standing(publication.standing),
            pick=replace(publication.pick, column=renames.followed(publication.pick.column)),
            contents=replace(contents, tags=renames.shown(contents.tags)),
        )

    publishing = replace(
        publishing.with_each(carried),
        hidden=renames.hidden(publishing.hidden),
        out_of_view=renames.hidden(publishing.out_of_view),
        known=now,
    )
    return with_later_parts(publishing, known, result.roster)


def with_hidden(publishing: Publishing, result: Result, key: ColumnKey) -> Publishing:
    """For a column that the user hides in the window's tables. Every publication loses it."""
    tags = tags_of(key, result.roster)
    publishing = up_to_date(publishing, result).with_each(lambda saved: saved.without_ticks(tags))
    return replace(publishing, out_of_view=publishing.out_of_view | tags)


def hidden_cells(publishing: Publishing, roster: Roster) -> set[str]:
    """The roster's columns that are hidden, in the window or from publications."""
    tags = publishing.hidden | publishing.out_of_view
    hidden = {name for name in roster.columns if tags_of((Role.CELL, name), roster) & tags}
    return hidden if publishing.names == "names" else hidden.union(roster.name_columns)


def out_of_view(
    publishing: Publishing, result: Result, keys: Iterable[ColumnKey]
) -> set[ColumnKey]:
    """Those of these columns that the window's tables hide."""
    if not publishing.out_of_view:
        return set()
    hidden = up_to_date(publishing, result).out_of_view
    return {key for key in keys if tags_of(key, result.roster) & hidden}
