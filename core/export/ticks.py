"""What is ticked for a format: the defaults, changed by what the project remembers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import fault, suggestion
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.export.care import Care, Carer
from core.export.formats import Format
from core.export.hiding import offered_columns, up_to_date, without_ticks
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


def _has_outcome(standing: Standing) -> bool:
    return bool(standing.rules.bands or standing.team_names)


def _awards_entries(standing: Standing) -> bool:
    """Whether it gathers rows into applicants or entries, not into classes, and gives awards."""
    derivation, frame = standing.rules.derivation, standing.frame
    is_of_groups = any(frame.purpose(name) is Purpose.GROUP for name in frame.label_columns)
    return bool(derivation and derivation.per) and not is_of_groups and _has_outcome(standing)


def _lists_people_once(standing: Standing, awards: Standing) -> bool:
    """As a roster of pupils does, whom the awards' standing merely gathers into schools."""
    frame = standing.frame
    names = [name for name in frame.label_columns if name not in awards.frame.label_columns]
    is_once_each = all(frame.guesses[name].sample.distinct > 0.8 for name in names)
    return not standing.derived_from and bool(names) and is_once_each


def _is_working_paper(standing: Standing, result: Result) -> bool:
    """Such as single readings, and the readers' own figures, beside the applicants' awards."""
    awards = next(filter(_awards_entries, result.standings.values()), None)
    if awards is None or _has_outcome(standing) or awards in standing.with_sources():
        return False
    return not _lists_people_once(standing, awards)


class Ticks:
    """One format's columns and standings, for one result."""

    def __init__(
        self, result: Result, written: Sequence[Standing], form: Format, publishing: Publishing
    ) -> None:
        self._result, self._written, self._form = result, written, form
        self.publishing = up_to_date(publishing, result)
        self._own = self.publishing.formats.get(form.name) or FormatChoices()
        self.names: Names = self._own.names or self.publishing.names
        self.columns = self._columns(written)
        self.standings = [self._standing(one) for one in written] if len(written) > 1 else []

    def _columns(self, written: Sequence[Standing]) -> list[Item]:
        carer, items = Carer(written[0], self._form, self.names), []
        for title, keys in offered_columns(written).items():
            tags = frozenset().union(*(tags_of(key, self._result.roster) for key in keys))
            care = max(map(carer.care, keys), key=lambda one: one.value)
            items.append(Item(title, tags, care, frozenset(keys)))
        return items

    def _standing(self, standing: Standing) -> Item:
        names = [(Role.CELL, name) for name in standing.frame.label_columns]
        tags = {tag for key in names for tag in tags_of(key, self._result.roster)}
        is_out_of_view = bool(standing.derived_from and tags & self.publishing.out_of_view)
        is_on_paper = self._form.is_on_paper and _is_working_paper(standing, self._result)
        care = Care.ASKED if is_out_of_view or is_on_paper else Care.OPEN
        tag = standing_tag(standing.name)
        return Item(standing.name, frozenset({tag}), care, standing=standing.name)

    def is_hidden(self, item: Item) -> bool:
        return bool(item.tags & self.publishing.hidden or item.tags & self.publishing.out_of_view)

    def is_ticked(self, item: Item) -> bool:
        if item.care is Care.BARRED:
            return False
        if item.tags & self._own.ticked_though_private:
            return True
        if item.care is Care.PRIVATE:
            return False
        if item.tags & self._own.ticked:
            return True
        return item.care is Care.OPEN and not self.is_hidden(item)

    @property
    def has_reasons(self) -> bool:
        """A reason may tell of what the user hid, or of who is kept apart from whom."""
        if self.names != "names":
            return False
        if self._own.has_reasons is not None:
            return self._own.has_reasons
        has_private = any(one.private_columns() for one in self._result.standings.values())
        return not (has_private or any(map(self.is_hidden, self.columns)))

    def options(self, layout: Layout, added: Collection[ColumnKey] = ()) -> PublishOptions:
        unticked = [item for item in self.columns if not self.is_ticked(item)]
        return PublishOptions(
            left_out=frozenset(key for item in unticked for key in item.columns) - set(added),
            names=self.names,
            layout=layout,
            has_reasons=self.has_reasons,
            standings_left_out=frozenset(
                item.standing for item in self.standings if not self.is_ticked(item)
            ),
        )

    def _with_own(self, own: FormatChoices) -> Publishing:
        return replace(self.publishing, formats={**self.publishing.formats, self._form.name: own})

    def _under(self, publishing: Publishing) -> "Ticks":
        return Ticks(self._result, self._written, self._form, publishing)

    def with_layout(self, layout: Layout) -> Publishing:
        return self._with_own(replace(self._own, layout=layout))

    def with_reasons(self, has_reasons: bool) -> Publishing:
        return self._with_own(replace(self._own, has_reasons=has_reasons))

    def with_tick(self, item: Item, stored: Publishing) -> Publishing:
        """A tick is for this format alone. An untick that was never `stored` is taken back."""
        hidden = self.publishing.hidden - (item.tags - stored.hidden)
        ticks = self._under(replace(self.publishing, hidden=hidden))
        if ticks.is_ticked(item):
            return ticks.publishing
        own = ticks._own
        if item.care is Care.PRIVATE:
            private = own.ticked_though_private | item.tags
            return ticks._with_own(replace(own, ticked_though_private=private))
        return ticks._with_own(replace(own, ticked=own.ticked | item.tags))

    def without_tick(self, item: Item) -> Publishing:
        """What is unticked is hidden in every format."""
        publishing = without_ticks(self.publishing, item.tags)
        return replace(publishing, hidden=publishing.hidden | item.tags)

    def with_names_shown(self, stored: Publishing) -> Publishing:
        """That is for this format alone. A mask that was never `stored` is taken back."""
        ticks = self
        if stored.names == "names":
            untried = replace(self.publishing, names="names", formats=stored.formats)
            if hidden_since := untried.hidden - stored.hidden:
                untried = without_ticks(untried, hidden_since)
            ticks = self._under(untried)
        return ticks._with_own(replace(ticks._own, names="names"))

    def with_names_hidden(self, names: Names) -> Publishing:
        """That holds for every format, and takes back the ticks given while the names showed."""
        formats = {}
        for form, own in self.publishing.formats.items():
            if (own.names or self.publishing.names) == "names":
                own = FormatChoices(own.layout)
            formats[form] = replace(own, names=names) if form == self._form.name else own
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
