"""Whom a publication may tell of in one standing, and what it calls them and their groups."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.roles import RANK, TEAM, Role
from core.base.sorting import Key, sort_rows
from core.export.columns import shown_columns
from core.export.naming.name_order import for_filing
from core.export.naming.namesakes import PublishedNames
from core.export.publication import PublishedColumn
from core.formulas.syntax import ColumnRef
from core.project.publish_options import PublishOptions, Section
from core.standings.group_names import group_heading
from core.standings.standing import Standing
from core.values.text import sort_values

if TYPE_CHECKING:
    from core.export.lists.timetable import Timetable


class Disclosure:
    """A standing with what may be shown of it. Each part of a publication is made from this."""

    def __init__(
        self, standing: Standing, written: Sequence[Standing], options: PublishOptions
    ) -> None:
        """`written` has all the standings of the publication."""
        self.standing = standing
        self.options = options
        self.shown = shown_columns(standing, written, options)
        self.allowed = self.shown.allowed
        self.names = PublishedNames(standing.frame, self.shown, options.names)

    def has(self, section: Section) -> bool:
        return section in self.options.layout.sections

    @property
    def is_of_everyone(self) -> bool:
        return self.options.only is None

    @property
    def has_teams(self) -> bool:
        """Of its own. The teams of a standing that it is derived from do not count."""
        has_column = any(column.key == TEAM for column in self.shown.data)
        return self.standing.allocation is not None and has_column

    @cached_property
    def timetable(self) -> "Timetable | None":
        if not self.standing.is_timetable:
            return None
        from core.export.lists.timetable import Timetable

        return Timetable(self)

    @property
    def has_reasons(self) -> bool:
        return self.options.has_reasons and self.options.names == "names"

    @property
    def is_sorted_by_name(self) -> bool:
        """Whether the rules' order begins with the name, which makes it no ranking."""
        standing = self.standing
        if not standing.rules.order:
            return False
        first_key = standing.plan.nodes[standing.rules.order[0].formula]
        return isinstance(first_key, ColumnRef) and first_key.name in standing.frame.name_columns

    @property
    def has_ranks(self) -> bool:
        is_ranking = bool(self.standing.rules.order) and not self.is_sorted_by_name
        return is_ranking and RANK in self.allowed.columns

    @property
    def is_class_list(self) -> bool:
        """It goes by name, as its order would tell the ranks that it leaves out."""
        return self.standing.rules.way.makes_classes and not self.has_ranks

    @property
    def goes_by_name(self) -> bool:
        """Class lists do, and so do lists by choice that have no ranks."""
        is_by_choice = self.standing.rules.way.goes_by_choice
        return self.is_class_list or (is_by_choice and not self.has_ranks)

    def is_written(self, index: int) -> bool:
        return self.options.only is None or index in self.options.only

    def written(self, rows: pl.Series) -> pl.Series:
        """Those of these entrants who are to be written."""
        return arrays.among(rows, self.options.only)

    @cached_property
    def _filed_names(self) -> pl.Series:
        frame = self.standing.frame
        names = self.shown.name.text(arrays.indices(len(frame)))
        return for_filing(frame, names, self.options.layout.family_name)

    def _name_key(self, rows: pl.Series) -> Key:
        """By the family name only if the whole name is shown, as the order would tell of it."""
        parts = {(Role.CELL, name) for name in self.standing.frame.name_columns}
        if not (self.is_called_by_name and parts <= self.allowed.columns):
            return self.shown.name.sort_key(rows)
        return Key(sort_values(self._filed_names.gather(rows).fill_null(""), "unicode"))

    def in_page_order(self, rows: pl.Series) -> pl.Series:
        """From entrants in listing order. Lists that go by name do so within each group."""
        if not self.goes_by_name:
            return rows
        keys = [Key(self.standing.groups.every(rows)), self._name_key(rows), Key(rows)]
        return rows.gather(sort_rows(keys, len(rows)))

    def names_beside(self, columns: Sequence[PublishedColumn]) -> PublishedNames:
        """For names under their group's title and beside these columns, which are not repeated."""
        standing = self.standing
        everyone = arrays.indices(len(standing.frame))
        known = [standing.groups.every(), *(column.text(everyone) for column in columns)]
        return PublishedNames(standing.frame, self.shown, self.options.names, known)

    @cached_property
    def names_in_group(self) -> PublishedNames:
        return self.names_beside([])

    def name_of(self, index: int) -> str | None:
        """As it is published; None for one who is not written."""
        return self.names.of(index) if self.is_written(index) else None

    def group_title(self, group: int) -> str:
        if self.allowed.columns.issuperset(self.standing.groups.keys):
            return group_heading(self.standing, group)
        return tr("Group {number}", number=group + 1)

    @property
    def is_called_by_name(self) -> bool:
        """If not, the entrants go by an id, a mask or a number."""
        name = self.shown.name
        is_name = name.role is Role.CELL and name.name in self.standing.frame.name_columns
        return is_name and self.options.names == "names"
