"""A set-up: all of a piece of work that is not about its candidates."""

from dataclasses import dataclass, field
from fractions import Fraction

from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.intake.set_up.lookups import to_carry
from core.jobs.job_columns import weight_in_sheet
from core.project import edits
from core.project.model import Project
from core.project.publishing import COLUMN_TAG, Publishing
from core.readers.purposes.headers import Hint
from core.readers.table import Table
from core.rules.model import Rules
from core.values.percentages import are_percentages


@dataclass(frozen=True)
class EarlierColumn:
    """What the earlier work knew of a column, without its cells."""

    name: str
    header: str
    file_header: str
    """It differs from `header` if the user renamed the column."""
    ids: tuple[str, ...]
    purpose: Purpose
    is_purpose_corrected: bool
    hint: Hint
    has_percentages: bool
    is_looked_up: bool
    out_of: Fraction | None
    weight: Fraction | None
    """These two are from the sheet's rows of maxima and of weights."""

    @property
    def tags(self) -> frozenset[str]:
        return frozenset(COLUMN_TAG + column_id for column_id in self.ids)


@dataclass(frozen=True)
class SetUp:
    """Rules, what the columns are for, and how to publish. A rule file has only the first."""

    name: str
    """What the user knows it by: the name of its file."""
    rules: Rules
    columns: tuple[EarlierColumn, ...] = ()
    publishing: Publishing = field(default_factory=Publishing)
    removed_headers: tuple[str, ...] = ()
    """The file's columns that the user removed."""
    file_stem: str = ""
    """The earlier roster's name, which starting rules take for their title."""
    lookup_tables: tuple[Table, ...] = ()

    @property
    def is_rule_file(self) -> bool:
        return not self.columns

    def column(self, name: str) -> EarlierColumn | None:
        return next((column for column in self.columns if column.name == name), None)


def _earlier_column(roster: Roster, name: str) -> EarlierColumn:
    parts = roster.cells_of(name)
    return EarlierColumn(
        name=name,
        header=parts[0].header,
        file_header=parts[0].file_header,
        ids=tuple(roster.column_ids(name)),
        purpose=roster.purpose(name),
        is_purpose_corrected=any(cells.purpose for cells in parts),
        hint=roster.guesses[name].hint,
        has_percentages=are_percentages(roster.columns[name]),
        is_looked_up=roster.is_looked_up(name),
        out_of=parts[0].maximum,
        weight=weight_in_sheet(roster, name),
    )


def set_up_of(name: str, project: Project) -> SetUp:
    roster = edits.roster_of(project)
    removed = [
        header for table in project.tables for header in table.differences.removed_columns.values()
    ]
    return SetUp(
        name=name,
        rules=project.rules,
        columns=tuple(_earlier_column(roster, column) for column in roster.columns),
        publishing=project.publishing,
        removed_headers=tuple(dict.fromkeys(removed)),
        file_stem=project.tables[0].stem,
        lookup_tables=to_carry(project),
    )
