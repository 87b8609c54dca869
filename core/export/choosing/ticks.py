"""What is ticked in a publication: the defaults, changed by what the user chose."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import fault, suggestion
from core.base.roles import ColumnKey, Role
from core.export.choosing.card_subjects import known_subjects, marks_behind_scores
from core.export.choosing.care import Care, CareJudge
from core.export.choosing.hiding import offered_columns
from core.export.choosing.presets import is_short
from core.export.choosing.short_list import short_columns
from core.export.choosing.standing_defaults import is_working_paper
from core.export.formats import Format, may_hold_cards
from core.project.publish_options import Layout, Names, PublishOptions
from core.project.publishing import NamedPublication, standing_tag, tags_of
from core.standings.result import Result
from core.standings.standing import Standing


@dataclass(frozen=True)
class Item:
    """A column or a standing that can be ticked."""

    title: str
    tags: frozenset[str]
    care: Care
    columns: frozenset[ColumnKey] = frozenset()
    standing: str = ""
    is_detail: bool = False
    """A short list leaves it out unless it is ticked, though it is no secret."""
    marks: tuple["Item", ...] = ()
    """On a card, a subject's grade or rank needs a tick of its own once these are unticked."""


class Ticks:
    """One publication's columns and standings, for one result."""

    def __init__(
        self,
        result: Result,
        written: Sequence[Standing],
        form: Format,
        publication: NamedPublication,
        out_of_view: frozenset[str] = frozenset(),
    ) -> None:
        """The tags must be `up_to_date`. Those `out_of_view` are hidden in the window."""
        self._result = result
        self.offered = written
        self._form = form
        self._out_of_view = out_of_view
        self.publication = publication
        self.columns = self._columns(written)
        self.standings = list(map(self._standing, written)) if len(written) > 1 else []

    def _columns(self, written: Sequence[Standing]) -> list[Item]:
        judge = CareJudge(written, self._form, self.publication.names)
        short = set().union(*map(short_columns, written)) if is_short(self.publication) else None
        items = []
        for title, keys in offered_columns(written).items():
            tags = frozenset().union(*(tags_of(key, self._result.roster) for key in keys))
            care = max(map(judge.care, keys), key=lambda care: care.value)
            is_detail = short is not None and not keys & short
            items.append(Item(title, tags, care, frozenset(keys), is_detail=is_detail))
        if may_hold_cards(self._form, self.publication.layout.template):
            return _for_cards(items, written[0])
        return items

    def _standing(self, standing: Standing) -> Item:
        names = [(Role.CELL, name) for name in standing.frame.label_columns]
        tags = {tag for key in names for tag in tags_of(key, self._result.roster)}
        is_out_of_view = bool(standing.derived_from and tags & self._out_of_view)
        is_on_paper = self._form.is_on_paper and is_working_paper(standing, self._result)
        care = Care.ASKED if is_out_of_view or is_on_paper else Care.OPEN
        tag = standing_tag(standing.name)
        return Item(standing.name, frozenset({tag}), care, standing=standing.name)

    def is_out_of_view(self, item: Item) -> bool:
        return bool(item.tags & self._out_of_view)

    def is_hidden(self, item: Item) -> bool:
        return bool(item.tags & self.publication.unticked) or self.is_out_of_view(item)

    def is_ticked(self, item: Item) -> bool:
        return self._is_ticked_in(self.publication, item)

    def _is_ticked_in(self, publication: NamedPublication, item: Item) -> bool:
        if item.care is Care.BARRED:
            return False
        if item.tags & publication.ticked_though_private:
            return True
        if item.care is Care.PRIVATE:
            return False
        if item.tags & publication.ticked:
            return True
        if item.tags & publication.unticked or self.is_out_of_view(item):
            return False
        if publication.is_from_none and item.columns:
            return False
        if item.marks and not any(self._is_ticked_in(publication, mark) for mark in item.marks):
            return False
        return item.care is Care.OPEN and not item.is_detail

    @property
    def has_inherited_hiding(self) -> bool:
        """Whether the names or anything else is left out because of another publication."""
        publication = self.publication
        if publication.names != "names" and not publication.has_own_names:
            return True
        without = replace(publication, unticked=publication.unticked - publication.inherited)
        items = (*self.columns, *self.standings)
        return any(self._is_ticked_in(without, item) != self.is_ticked(item) for item in items)

    @property
    def has_reasons(self) -> bool:
        """Whether the reasons for appeals and decisions are published.

        By default they are not if anything is hidden or private, as a reason may tell of it.
        """
        if self.publication.names != "names":
            return False
        if self.publication.has_reasons is not None:
            return self.publication.has_reasons
        if self.publication.is_from_none:
            return False
        standings = self._result.standings.values()
        has_private = any(standing.private_columns() for standing in standings)
        return not (has_private or any(map(self.is_hidden, self.columns)))

    @property
    def has_decline_reasons(self) -> bool:
        return self.publication.names == "names" and self.publication.has_decline_reasons

    def _layout(self) -> Layout:
        """A card in a file of its own shares no page, whatever was chosen for printing."""
        layout = self.publication.layout
        if layout.has_file_each or not self._form.is_on_paper:
            return replace(layout, per_page=1)
        return layout

    def options(self, added: Collection[ColumnKey] = ()) -> PublishOptions:
        unticked = [item for item in self.columns if not self.is_ticked(item)]
        return PublishOptions(
            left_out=frozenset(key for item in unticked for key in item.columns) - set(added),
            names=self.publication.names,
            layout=self._layout(),
            has_reasons=self.has_reasons,
            has_decline_reasons=self.has_decline_reasons,
            address_key=self.publication.address_key,
            standings_left_out=frozenset(
                item.standing for item in self.standings if not self.is_ticked(item)
            ),
        )

    def with_ticks(
        self, items: Sequence[Item], is_ticked: bool, before: NamedPublication
    ) -> NamedPublication:
        """Ticks or unticks items.

        `before` is the publication as the dialog first showed it. An item that is put back as it
        was there leaves no trace, so that what was only tried hides nothing from later ones.
        """
        publication = self.publication
        for item in items:
            if self._is_ticked_in(publication, item) == is_ticked:
                continue
            as_before = _as_before(publication, item.tags, before)
            if self._is_ticked_in(as_before, item) == is_ticked:
                publication = as_before
            elif is_ticked:
                publication = _with_tick(publication, item)
            else:
                publication = _with_untick(publication, item)
        return publication

    def with_no_column(self) -> NamedPublication:
        tags = frozenset().union(*(item.tags for item in self.columns))
        publication = self.publication
        ticked = tags & (publication.ticked | publication.ticked_though_private)
        publication = replace(publication, unticked=publication.unticked - ticked)
        return replace(publication.without_ticks(tags), is_from_none=True)

    def with_every_column(
        self, items: Sequence[Item], before: NamedPublication
    ) -> NamedPublication:
        """But for those that are private or hidden in the window. It takes back None."""
        publication = replace(self.publication, is_from_none=False)
        ticks = Ticks(self._result, self.offered, self._form, publication, self._out_of_view)
        items = [item for item in items if item.care in (Care.OPEN, Care.ASKED)]
        in_view = [item for item in items if not self.is_out_of_view(item)]
        return ticks.with_ticks(in_view, True, before)

    def with_names(self, names: Names) -> NamedPublication:
        """Hiding the names takes back the ticks that may tell who someone is."""
        publication = replace(self.publication, names=names)
        if self.publication.names != "names" or names == "names":
            return publication
        ticks = Ticks(self._result, self.offered, self._form, publication, self._out_of_view)
        harmless: set[str] = set()
        for item in (*ticks.columns, *ticks.standings):
            if item.care is Care.OPEN and not self.is_out_of_view(item):
                harmless |= item.tags
        ticked = publication.ticked | publication.ticked_though_private
        return publication.without_ticks(ticked - harmless)


def _for_cards(items: Sequence[Item], standing: Standing) -> list[Item]:
    """Subjects start ticked, and each one's own scores follow its tick."""
    subjects = known_subjects(standing)
    items = [
        replace(item, care=Care.OPEN)
        if item.care is Care.ASKED and item.columns <= subjects
        else item
        for item in items
    ]
    by_key = {key: item for item in items for key in item.columns}
    behind = marks_behind_scores(standing)

    def with_marks(item: Item) -> Item:
        keys = {mark for key in item.columns for mark in behind.get(key, ())}
        marks = [by_key[key] for key in keys if key in by_key]
        return item if item in marks else replace(item, marks=tuple(marks))

    return list(map(with_marks, items))


def _with_tick(publication: NamedPublication, item: Item) -> NamedPublication:
    if item.care is Care.PRIVATE:
        private = publication.ticked_though_private | item.tags
        return replace(publication, ticked_though_private=private)
    return replace(publication, ticked=publication.ticked | item.tags)


def _with_untick(publication: NamedPublication, item: Item) -> NamedPublication:
    return replace(
        publication.without_ticks(item.tags),
        unticked=publication.unticked | item.tags,
        inherited=publication.inherited - item.tags,
    )


def _as_before(
    publication: NamedPublication, tags: frozenset[str], before: NamedPublication
) -> NamedPublication:
    def restored(now: frozenset[str], then: frozenset[str]) -> frozenset[str]:
        return (now - tags) | (then & tags)

    return replace(
        publication,
        unticked=restored(publication.unticked, before.unticked),
        inherited=restored(publication.inherited, before.inherited),
        ticked=restored(publication.ticked, before.ticked),
        ticked_though_private=restored(
            publication.ticked_though_private, before.ticked_though_private
        ),
    )


def named_columns(result: Result, names: Sequence[str]) -> frozenset[ColumnKey]:
    """The columns that `--columns` names, by their titles or any of their spellings."""
    offered = offered_columns(result.standings.values())
    by_spelling = {fold(title): keys for title, keys in offered.items()}
    added: set[ColumnKey] = set()
    for name in names:
        keys = set(by_spelling.get(fold(name), ()))
        if column := result.roster.find(name):
            keys.add((Role.CELL, column))
        if not keys:
            hint = suggestion(name, offered)
            raise fault(msg("there is no column “{name}”. {hint}", name=excerpt(name), hint=hint))
        added |= keys
    return frozenset(added)
