"""What is ticked for a format: the defaults, changed by what the project remembers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import fault, suggestion
from core.base.roles import ColumnKey, Role
from core.export.care import Care, CareJudge
from core.export.formats import Format
from core.export.hiding import offered_columns, up_to_date, without_ticks
from core.export.standing_defaults import is_working_paper
from core.project.publish_options import Layout, Names, PublishOptions
from core.project.publishing import FormatChoices, Publishing, standing_tag, tags_of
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


class Ticks:
    """One format's columns and standings, for one result."""

    def __init__(
        self, result: Result, written: Sequence[Standing], form: Format, publishing: Publishing
    ) -> None:
        self._result = result
        self._written = written
        self._form = form
        self.publishing = up_to_date(publishing, result)
        self._remembered = self.publishing.formats.get(form.name) or FormatChoices()
        self.names: Names = self._remembered.names or self.publishing.names
        self.columns = self._columns(written)
        self.standings = list(map(self._standing, written)) if len(written) > 1 else []

    def _columns(self, written: Sequence[Standing]) -> list[Item]:
        judge = CareJudge(written[0], self._form, self.names)
        items = []
        for title, keys in offered_columns(written).items():
            tags = frozenset().union(*(tags_of(key, self._result.roster) for key in keys))
            care = max(map(judge.care, keys), key=lambda care: care.value)
            items.append(Item(title, tags, care, frozenset(keys)))
        return items

    def _standing(self, standing: Standing) -> Item:
        names = [(Role.CELL, name) for name in standing.frame.label_columns]
        tags = {tag for key in names for tag in tags_of(key, self._result.roster)}
        is_out_of_view = bool(standing.derived_from and tags & self.publishing.out_of_view)
        is_on_paper = self._form.is_on_paper and is_working_paper(standing, self._result)
        care = Care.ASKED if is_out_of_view or is_on_paper else Care.OPEN
        tag = standing_tag(standing.name)
        return Item(standing.name, frozenset({tag}), care, standing=standing.name)

    def is_hidden(self, item: Item) -> bool:
        return bool(item.tags & self.publishing.hidden or item.tags & self.publishing.out_of_view)

    def is_ticked(self, item: Item) -> bool:
        if item.care is Care.BARRED:
            return False
        if item.tags & self._remembered.ticked_though_private:
            return True
        if item.care is Care.PRIVATE:
            return False
        if item.tags & self._remembered.ticked:
            return True
        return item.care is Care.OPEN and not self.is_hidden(item)

    @property
    def has_reasons(self) -> bool:
        """Whether the reasons for appeals and decisions are published.

        By default they are not if anything is hidden or private, as a reason may tell of it.
        """
        if self.names != "names":
            return False
        if self._remembered.has_reasons is not None:
            return self._remembered.has_reasons
        standings = self._result.standings.values()
        has_private = any(standing.private_columns() for standing in standings)
        return not (has_private or any(map(self.is_hidden, self.columns)))

    @property
    def has_decline_reasons(self) -> bool:
        """The reasons for declines are published only if they are ticked for this format."""
        return self.names == "names" and self._remembered.has_decline_reasons

    def options(self, layout: Layout, added: Collection[ColumnKey] = ()) -> PublishOptions:
        unticked = [item for item in self.columns if not self.is_ticked(item)]
        return PublishOptions(
            left_out=frozenset(key for item in unticked for key in item.columns) - set(added),
            names=self.names,
            layout=layout,
            has_reasons=self.has_reasons,
            has_decline_reasons=self.has_decline_reasons,
            standings_left_out=frozenset(
                item.standing for item in self.standings if not self.is_ticked(item)
            ),
        )

    def _with_remembered(self, remembered: FormatChoices) -> Publishing:
        return replace(
            self.publishing, formats={**self.publishing.formats, self._form.name: remembered}
        )

    def _under(self, publishing: Publishing) -> "Ticks":
        return Ticks(self._result, self._written, self._form, publishing)

    def with_layout(self, layout: Layout) -> Publishing:
        return self._with_remembered(replace(self._remembered, layout=layout))

    def with_reasons(self, has_reasons: bool) -> Publishing:
        return self._with_remembered(replace(self._remembered, has_reasons=has_reasons))

    def with_decline_reasons(self, is_ticked: bool) -> Publishing:
        return self._with_remembered(replace(self._remembered, has_decline_reasons=is_ticked))

    def with_tick(self, item: Item, stored: Publishing) -> Publishing:
        """Ticks an item for this format alone.

        `stored` is what the project remembers. If the item was unticked only since then, the
        user has changed their mind, and the other formats get it back too.
        """
        hidden = self.publishing.hidden - (item.tags - stored.hidden)
        ticks = self._under(replace(self.publishing, hidden=hidden))
        if ticks.is_ticked(item):
            return ticks.publishing
        remembered = ticks._remembered
        if item.care is Care.PRIVATE:
            private = remembered.ticked_though_private | item.tags
            return ticks._with_remembered(replace(remembered, ticked_though_private=private))
        return ticks._with_remembered(replace(remembered, ticked=remembered.ticked | item.tags))

    def without_tick(self, item: Item) -> Publishing:
        """What is unticked is hidden in every format."""
        publishing = without_ticks(self.publishing, item.tags)
        return replace(publishing, hidden=publishing.hidden | item.tags)

    def with_names_shown(self, stored: Publishing) -> Publishing:
        """Shows the names in this format alone.

        `stored` is what the project remembers. If the names were hidden only since then, the
        other formats get them back too.
        """
        ticks = self
        if stored.names == "names":
            untried = replace(self.publishing, names="names", formats=stored.formats)
            if hidden_since := untried.hidden - stored.hidden:
                untried = without_ticks(untried, hidden_since)
            ticks = self._under(untried)
        return ticks._with_remembered(replace(ticks._remembered, names="names"))

    def with_names_hidden(self, names: Names) -> Publishing:
        """Hides the names in every format, and takes back ticks given while they showed."""
        formats = {}
        for form, remembered in self.publishing.formats.items():
            if (remembered.names or self.publishing.names) == "names":
                remembered = FormatChoices(remembered.layout)
            if form == self._form.name:
                remembered = replace(remembered, names=names)
            formats[form] = remembered
        return replace(self.publishing, names=names, formats=formats)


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
