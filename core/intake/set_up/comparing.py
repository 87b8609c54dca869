"""Lists how the open table differs from the one that a set-up was made for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.merge import fitted_rules
from core.intake.counting import ranking_average, ranking_sum
from core.intake.set_up.figures import ChangedFigure, changed_maximum, changed_weight
from core.intake.set_up.likely import could_be, likely_partners
from core.intake.set_up.lookups import tables_for
from core.intake.set_up.model import EarlierColumn, SetUp
from core.intake.sheet_column import name_sheets
from core.jobs.job_columns import weight_in_sheet
from core.jobs.keeping_apart import merged_as_before
from core.jobs.leaving_out import without_column
from core.jobs.more_wishes import holds_wishes
from core.jobs.ranges import counted_by_ranges
from core.project import edits, table_edits
from core.project.model import Project
from core.readers.table import Table
from core.rules.needs import ColumnFinder, Need, needs_of

_MOST_LISTED = 200
"""Of each kind of difference. A table with more is not the set-up's kind of table."""


@dataclass(frozen=True)
class GoneColumn:
    """A column of the set-up that the table does not have under that name."""

    name: str
    likely_partner: str | None
    is_in_rules: bool
    """If not, the set-up only hides or publishes it, or says what it is for."""
    can_be_left_out: bool
    needs_choice: bool
    """It has no likely partner, but a new column could be it. Only the user can tell."""


@dataclass(frozen=True)
class NewMarks:
    """A column of marks that the set-up does not know, with what the sheet says of it."""

    name: str
    out_of: Fraction | None
    weight: Fraction | None


def _renamed_as_before(table: Table, set_up: SetUp) -> Table:
    """The renaming of a file's columns is part of the set-up.

    Of the columns that had one header, the first counts. The others are named for later terms.
    """
    present = set(map(fold, table.headers))
    earlier: dict[str, str] = {}
    for column in set_up.columns:
        if column.file_header and not column.is_looked_up:
            earlier.setdefault(fold(column.file_header), column.header)
    renamed = {old: new for old, new in earlier.items() if fold(new) not in present}
    return table_edits.with_headers(table, [renamed.get(fold(h), h) for h in table.headers])


def _under_its_rules(project: Project, set_up: SetUp) -> Project:
    """Files that are merged stay so, though the earlier work may have had only one."""
    if set_up.is_rule_file or not edits.roster_of(project).is_merged:
        return replace(project, rules=set_up.rules)
    tables = tuple(_renamed_as_before(table, set_up) for table in project.tables)
    return merged_as_before(project, Project(set_up.rules, tables))


class Comparison:
    """A project beside a set-up. `partners` go from a column that is gone to its new name."""

    def __init__(self, project: Project, set_up: SetUp) -> None:
        trial = _under_its_rules(project, set_up)
        set_up = replace(set_up, rules=trial.rules)
        self.set_up = set_up
        tables = name_sheets(trial).tables
        self.tables = tuple(_renamed_as_before(table, set_up) for table in tables)
        self.lookup_tables = tables_for(project, set_up.rules, set_up.lookup_tables)
        joined = Project(set_up.rules, self.tables, lookup_tables=self.lookup_tables)
        self.roster = edits.roster_of(joined)
        needs = needs_of(fitted_rules(self.tables, set_up.rules))
        self._needs = [need for need in needs if self._has_holder(need)]
        self._unclear = [need.name for need in self._needs if not self._is_clear(need)]
        self._needed = {
            name: need.name
            for need in self._needs
            if need.name not in self._unclear and (name := self.roster.find(need.name))
        }
        """From the roster's name for each column that the rules have, to theirs."""

    def _has_holder(self, need: Need) -> bool:
        """If its file is still to be added, the problem bar says so."""
        if len(self.roster.lookups) < len(self.set_up.rules.lookups):
            return self.roster.find(need.name) is not None
        holders = (table.as_holder(position) for position, table in enumerate(self.tables))
        return any(map(need.applies_to, holders))

    @cached_property
    def _finders(self) -> list[ColumnFinder]:
        return [
            ColumnFinder([(cells.header, *cells.aliases) for cells in table.columns])
            for table in self.tables
        ]

    def _is_clear(self, need: Need) -> bool:
        """Numbered columns are found by their numbers, and cannot be given a partner."""
        is_doubled = any(len(finder.find(need)) > 1 for finder in self._finders)
        return need.is_numbered or (self.roster.find(need.name) is not None and not is_doubled)

    def _is_whole(self, name: str) -> bool:
        """The rules cannot use a column that only some of the appended sheets have."""
        return self.roster.is_merged or all(self.roster.sources[name].parts)

    @cached_property
    def spare_columns(self) -> list[str]:
        """Those that may stand in for a column that is gone."""
        scores = {fold(score.name) for score in self.set_up.rules.top.scores}
        own = (name for name in self.roster.columns if name not in self.roster.gained)
        unused = [name for name in own if name not in self._needed]
        return [name for name in unused if self._is_whole(name) and fold(name) not in scores]

    @cached_property
    def _new_columns(self) -> list[str]:
        known = {self.roster.find(column.name) for column in self.set_up.columns}
        for name in filter(None, map(self.roster.find, self.set_up.removed_headers)):
            if self.roster.purpose(name) is not Purpose.MARK:  # a subject may count this time
                known.add(name)
        known.difference_update(map(self.roster.find, self._unclear))
        return [name for name in self.spare_columns if name not in known][:_MOST_LISTED]

    def _is_set_up(self, column: EarlierColumn) -> bool:
        """Whether the user said anything of the column that a new name would lose."""
        publishing = self.set_up.publishing
        tags = publishing.hidden | publishing.out_of_view
        for choices in publishing.publications:
            tags |= choices.ticked | choices.ticked_though_private
        return column.is_purpose_corrected or bool(column.tags & tags)

    def _gone_outside_rules(self) -> list[str]:
        if not self._new_columns:
            return []
        needed = {spelling for need in self._needs for spelling in need.spellings}
        others = [column for column in self.set_up.columns if fold(column.name) not in needed]
        return [c.name for c in others if self._is_set_up(c) and not self.roster.find(c.name)]

    @cached_property
    def gone(self) -> list[GoneColumn]:
        names = [*self._unclear, *self._gone_outside_rules()][:_MOST_LISTED]
        partners = likely_partners(self.set_up, self.roster, names, self._new_columns)
        free = [name for name in self._new_columns if name not in partners.values()]
        gone = []
        for name in names:
            is_in_rules = name in self._unclear
            can_go = not is_in_rules or without_column(self.set_up.rules, name) is not None
            earlier = self.set_up.column(name)
            may_be_there = any(could_be(earlier, self.roster, new) for new in free)
            needs_choice = may_be_there and name not in partners
            gone.append(GoneColumn(name, partners.get(name), is_in_rules, can_go, needs_choice))
        return gone

    def changed_figures(self, partners: Mapping[str, str]) -> list[ChangedFigure]:
        numbered = {need.name for need in self._needs if need.is_numbered}
        pairs = {old: new for new, old in self._needed.items() if old not in numbered}
        pairs |= {old: new for old, new in partners.items() if old in self._unclear}
        changes = []
        for old, new in pairs.items():
            changes.append(changed_maximum(self.set_up, self.roster, old, new))
            changes.append(changed_weight(self.set_up, self.roster, old, new))
        return list(filter(None, changes))[:_MOST_LISTED]

    def new_wishes(self, partners: Mapping[str, str]) -> list[str]:
        """The columns of choices or of friends that the set-up does not know."""
        names = [name for name in self._new_columns if name not in partners.values()]
        return [name for name in names if holds_wishes(self.set_up.rules, self.roster, name)]

    def new_marks(self, partners: Mapping[str, str]) -> list[NewMarks]:
        roster = self.roster
        taken = {*partners.values(), *self.new_wishes(partners)}
        names = [name for name in self._new_columns if name not in taken]
        return [
            NewMarks(name, roster.maximum(name), weight_in_sheet(roster, name))
            for name in names
            if roster.purpose(name) is Purpose.MARK
        ]

    @cached_property
    def inside_ranges(self) -> set[str]:
        """The columns that count already, as a range such as `Maths:Art` takes them in."""
        return counted_by_ranges(self.set_up.rules, self.roster)

    @property
    def has_weights(self) -> bool:
        return ranking_average(self.set_up.rules) is not None

    @property
    def can_count_more(self) -> bool:
        return self.has_weights or ranking_sum(self.set_up.rules) is not None
