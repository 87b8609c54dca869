"""A project's publications, and what the user has hidden. It is all kept apart from undo.

Columns and standings are named here by *tags* that outlast a rename where they can:
`column:0:Maths` for a roster's column, by its table and its id, and `score:Total`, `band:` or
`standing:Schools` for the rest. `core.export.choosing.ticks` turns them into `PublishOptions`.
"""

import os
from collections.abc import Callable
from dataclasses import field, replace
from itertools import count

from core.base.frozen import FrozenValue
from core.base.roles import ColumnKey, Role
from core.frames.roster import Roster
from core.project.pick import EVERYONE, Pick
from core.project.publish_options import Layout, Letterhead, Names

COLUMN_TAG = "column:"
STANDING_TAG = "standing:"
_CONCEALMENT: dict[Names, int] = {"names": 0, "initials": 1, "masked": 2, "ids": 2}
"""How well each way of showing names hides who is meant."""


class Contents(FrozenValue):
    """What a file came to hold. The same choices can give more later, or another language."""

    tags: frozenset[str] = frozenset()
    """Its columns and standings."""
    reasons: frozenset[str] = frozenset()
    """The digests of the reasons that it gives."""
    language: str = ""


class NamedPublication(FrozenValue):
    """All the choices of one publication, such as the protocol."""

    id: str
    """The preset's key if it stands in that preset's place, and else a number."""
    preset: str
    """The key of the preset that it started from."""
    form: str
    """The name of its format."""
    name: str = ""
    """'' until it is renamed, so that the preset's name follows the language."""
    standing: str = ""
    """For a format that holds one standing; '' for the one that the window shows."""
    pick: Pick = EVERYONE
    """Whom of that standing it is for. Unless that is everyone, it holds no other standing."""
    layout: Layout = field(default_factory=Layout)
    unticked: frozenset[str] = frozenset()
    inherited: frozenset[str] = frozenset()
    """Those of `unticked` that were unticked in another publication, and not in this one."""
    is_from_none: bool = False
    """It has only the columns that are ticked, and so gains none. That hides none from others."""
    ticked: frozenset[str] = frozenset()
    """What it shows though that needs a tick."""
    ticked_though_private: frozenset[str] = frozenset()
    """Kept apart, so that a tick lapses if its column becomes private later."""
    names: Names = "names"
    has_own_names: bool = False
    """Whether `names` was chosen in this publication, and not taken from another."""
    has_reasons: bool | None = None
    """None gives the reasons only while nothing is hidden or private."""
    has_decline_reasons: bool = False
    address_key: str = ""
    """A secret that is drawn when it is first saved as a web page. See `naming.addresses`."""
    is_published: bool = False
    """Until it is saved or printed, it follows what is hidden in the others."""
    saved_to: str = ""
    """The absolute path of the file that was saved with just these choices, or ''."""
    contents: Contents = Contents()
    """Of that file."""

    @property
    def hidden_here(self) -> frozenset[str]:
        """What the user unticked in this very publication, and has not ticked again."""
        return self.unticked - self.inherited - self.ticked - self.ticked_though_private

    def with_letterhead(self, letterhead: Letterhead) -> "NamedPublication":
        return replace(self, layout=replace(self.layout, letterhead=letterhead))

    def without_file(self) -> "NamedPublication":
        return replace(self, saved_to="", contents=Contents())

    def without_ticks(self, tags: frozenset[str]) -> "NamedPublication":
        """A reason may tell of what is being hidden, so a wish to give reasons is forgotten too."""
        return replace(
            self,
            ticked=self.ticked - tags,
            ticked_though_private=self.ticked_though_private - tags,
            has_reasons=False if self.has_reasons is False else None,
            has_decline_reasons=False,
        )


class Publishing(FrozenValue):
    """The saved publications, and what one that is started later begins with."""

    hidden: frozenset[str] = frozenset()
    """What a new publication starts without, as it was unticked in another."""
    out_of_view: frozenset[str] = frozenset()
    """Hidden in the window's tables, and so in every publication."""
    known: frozenset[str] = frozenset()
    """The scores and standings that the tags refer to. A later rename is told by these.

    It also has the later files' columns that have taken over what was hidden of the earlier ones.
    """
    names: Names = "names"
    """How a new list shows names."""
    letterhead: Letterhead = field(default_factory=Letterhead)
    """The one that was typed last, which a new publication starts with."""
    publications: tuple[NamedPublication, ...] = ()

    def find(self, publication_id: str) -> NamedPublication | None:
        return next((saved for saved in self.publications if saved.id == publication_id), None)

    def unused_id(self) -> str:
        return next(str(number) for number in count(1) if not self.find(str(number)))

    def with_each(self, change: Callable[[NamedPublication], NamedPublication]) -> "Publishing":
        return replace(self, publications=tuple(map(change, self.publications)))

    def with_publication(self, publication: NamedPublication) -> "Publishing":
        """Adds or replaces it. Later ones start without what it hides, until it shows that."""
        hidden = self.hidden
        names = self.names
        if before := self.find(publication.id):
            publishing = self.with_each(lambda saved: publication if saved is before else saved)
            hidden -= before.hidden_here
            if before.has_own_names and before.names == names != publication.names:
                names = "names"
        else:
            publishing = replace(self, publications=(*self.publications, publication))
        for saved in publishing.publications:
            hidden |= saved.hidden_here
        for saved in (publication, *publishing.publications):
            if saved.has_own_names:
                names = more_concealing(names, saved.names)
        return replace(publishing, hidden=hidden, names=names)

    def without_publication(self, publication_id: str) -> "Publishing":
        others = tuple(saved for saved in self.publications if saved.id != publication_id)
        return replace(self, publications=others)

    def with_file(self, publication_id: str, path: str, contents: Contents) -> "Publishing":
        """For when a publication has been written to a file, which then holds no other."""

        def placed(saved: NamedPublication) -> NamedPublication:
            if saved.id == publication_id:
                return replace(saved, saved_to=path, contents=contents)
            return saved

        return self.without_file(path).with_each(placed)

    def without_file(self, path: str) -> "Publishing":
        """For when something else has been written to a file."""

        def displaced(saved: NamedPublication) -> NamedPublication:
            is_there = saved.saved_to and _real(saved.saved_to) == _real(path)
            return saved.without_file() if is_there else saved

        return self.with_each(displaced)

    def hides_only_as(self, *others: "Publishing") -> bool:
        """Whether all that is hidden here is hidden in the same way in one of these."""
        hidden = {tag for other in others for tag in other.hidden}
        out_of_view = {tag for other in others for tag in other.out_of_view}
        return self.hidden <= hidden and self.out_of_view <= out_of_view


def _real(path: str) -> str:
    return os.path.normcase(os.path.realpath(path))


def more_concealing(first: Names, second: Names) -> Names:
    """The first, if they hide as much."""
    return max(first, second, key=_CONCEALMENT.__getitem__)


def tags_of(key: ColumnKey, roster: Roster) -> frozenset[str]:
    role, name = key
    if role is Role.CELL and name in roster.columns:
        return frozenset(COLUMN_TAG + column_id for column_id in roster.column_ids(name))
    return frozenset({f"{role}:{name}"})


def standing_tag(name: str) -> str:
    return STANDING_TAG + name
