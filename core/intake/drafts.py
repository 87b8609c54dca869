"""How one file would be read, and whether the user should see that first."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

from core.base.doubt_kinds import DoubtKind
from core.base.frozen import Frozen, FrozenValue
from core.base.messages import Message, msg
from core.base.names import fold
from core.project.model import Project
from core.readers.document import Document
from core.readers.reading import Reading
from core.readers.shape.header import HeaderGuess
from core.readers.sheet_choice import SheetChoice
from core.readers.source import Source
from core.readers.table import SHEET_COLUMN, ReadOptions, Table, Unsettled
from core.rules.model import Rules
from core.rules.needs import ColumnFinder, Holder, Need

if TYPE_CHECKING:
    from core.base.answers import SetColumn


class Draft(FrozenValue):
    """A file of which only the first rows have been read."""

    document: Document
    rules: Rules | None
    choice: SheetChoice
    cautions: list[Message]
    """Reasons to look at the preview."""
    is_counted: bool
    chosen: Mapping[str, int] = field(default_factory=dict)
    """For the needed names that the user matched, a position among the `headers`."""
    keys: tuple[str, str] | None = None
    """The roster's column and the file's header by which the user merges the two."""
    lookup_on: Sequence[tuple[str, str]] = ()
    """The same for each column that must match, if the user adds the file as a look-up table."""
    position: int = 0
    """How many tables come before this file's."""
    seen: frozenset[tuple[str, int]] = frozenset()
    """The sheets and lines whose fate the user saw in the preview, and needs no warning of."""
    aliases: "tuple[SetColumn, ...]" = ()
    """What the rules gain, so that sheets which nearly fit are read too."""
    left_out: frozenset[str] = frozenset()
    """The sheets that nearly fit, and that the user chose to leave out."""
    is_confirmed: bool = False
    """The user has seen the preview."""
    in_other_files: frozenset[str] = frozenset()
    """The needed names that the files to be merged with this one have, so that it need not."""

    @property
    def wants_preview(self) -> bool:
        if self.is_confirmed or self.is_counted:
            return False
        if self.cautions:
            return True
        headers = self.choice.chosen
        return any(self.document.unsettled_header(header, self.rules) for header in headers)

    @cached_property
    def has_formulas(self) -> bool:
        """As `Table.has_formulas`. Only the sheets that have any formula are read to tell."""
        chosen = [header for header in self.choice.chosen if header.grid.formula_rows]
        if not chosen:
            return False
        readings = self.document.read_sheets(SheetChoice(chosen), self.rules)
        return any(reading.table.has_formulas for reading in readings)

    @property
    def header(self) -> HeaderGuess:
        return self.choice.chosen[0]

    @property
    def source(self) -> Source:
        return self.document.source

    @property
    def options(self) -> ReadOptions:
        return self.document.options

    @property
    def encoding(self) -> str | None:
        return self.document.text.encoding if self.document.text else None

    @property
    def sheets(self) -> list[str]:
        return [grid.sheet for grid in self.document.grids if grid.sheet]

    def _needs_of_this_file(self) -> list[Need]:
        stem = PurePath(self.source.name).stem
        holder = Holder(self.position + 1, stem, self.header.grid.sheet or "")
        needs = [need for need in self.header.needs if need.applies_to(holder)]
        return [need for need in needs if need.name not in self.in_other_files]

    @property
    def needs(self) -> list[Need]:
        """The columns that this file must have. Of merged files, each need only have the key."""
        needs = self._needs_of_this_file()
        key = self.rules.key if self.rules else None
        if key and (self.position or len(self.choice.chosen) > 1):
            return [need for need in needs if need.file or fold(key) in need.spellings]
        if len(self.document.sheet_names) > 1 or self.header.block:
            return [need for need in needs if fold(SHEET_COLUMN) not in need.spellings]
        return needs

    @property
    def headers(self) -> list[str]:
        return self.header.row.filled

    def without_settled(self, table: Table) -> Table:
        """Without the warnings and the questions that the preview has dealt with."""
        notes = [
            note for note in table.notes if (note.place.sheet, note.place.line) not in self.seen
        ]
        unsettled = [question for question in table.unsettled if not self._is_left_out(question)]
        return replace(table, notes=tuple(notes), unsettled=tuple(unsettled))

    def _is_left_out(self, question: Unsettled) -> bool:
        return question.kind is DoubtKind.SHEET and question.words[0] in self.left_out

    def _noting_hidden_rows(self, table: Table) -> Table:
        """Note which of the rows that the user has just left out are hidden in the sheet."""
        named = [lines for lines in self.options.skip if not lines.text]
        if not named:
            return table
        from core.intake.hidden_rows import noting_as_hidden

        def is_named(line: int) -> bool:
            return any(lines.first <= line <= lines.last for lines in named)

        sheets = table.origin.options.sheets
        headers = [header for header in self.choice.chosen if header.sheet in sheets or not sheets]
        hidden = (line for header in headers for line in header.grid.hidden_lines)
        return noting_as_hidden(table, filter(is_named, hidden))

    def _with_chosen_columns(self, rules: Rules, table: Table) -> tuple[Rules, Table]:
        """The user's choices hold only for a sheet that has all the headers they chose among."""
        from core.intake.columns import match_columns

        offered = [
            position for position, header in enumerate(table.headers) if header in self.headers
        ]
        if len(offered) != len(self.headers):
            return rules, table
        positions = {name: offered[number] for name, number in self.chosen.items()}
        return match_columns(rules, table, positions)

    def read(self, rules: Rules | None) -> tuple[Rules | None, list[Reading]]:
        """Each sheet's table, and the rules with any aliases that the user's matches need."""
        readings = []
        for reading in self.document.read(self.rules):
            table = self._noting_hidden_rows(self.without_settled(reading.table))
            if rules:
                rules = with_aliases(rules, table, self.aliases)
            if rules and self.chosen:
                rules, table = self._with_chosen_columns(rules, table)
            readings.append(replace(reading, table=table))
        return rules, readings


class SortedFiles(Frozen):
    """Some files, parted into those with candidates and the rules' look-up tables."""

    rosters: list[Source]
    tables: Sequence[Table] = ()
    documents: Mapping[str, Document] = field(default_factory=dict)
    """By name: those that were opened to sort them."""

    def open(self, source: Source, options: ReadOptions) -> Document:
        """A workbook is opened again only to check the sheets that the user named."""
        if source.name in self.documents and source.is_workbook and not options.sheets:
            return self.documents[source.name].with_options(options)
        return Document(source, options)


def with_aliases(rules: Rules, table: Table, aliases: "Sequence[SetColumn]") -> Rules:
    """The rules with those of these aliases that they lack."""
    for step in aliases:
        from core.project.declaring import set_column_key

        assert isinstance(step.value, list)
        known = {fold(alias) for column in rules.columns for alias in column.aliases}
        known |= {alias.rstrip("0123456789 ") for alias in known}
        if not known.issuperset(map(fold, step.value)):
            project = Project(rules, (table,))
            rules = set_column_key(project, step.key, {step.name: step.value}).rules
    return rules


def is_clear(needs: Sequence[Need], finder: ColumnFinder) -> bool:
    """Whether each needed name has just one column."""
    return all(len(finder.find(need)) == 1 for need in needs)


def make_draft(
    document: Document,
    rules: Rules | None,
    position: int = 0,
    in_other_files: frozenset[str] = frozenset(),
) -> Draft:
    choice = document.headers(rules)
    draft = Draft(
        document, rules, choice, [], False, position=position, in_other_files=in_other_files
    )
    if document.counted(rules):
        return replace(draft, is_counted=True)
    cautions = []
    if document.text and document.text.is_guess:
        cautions.append(msg("The encoding is a guess: check that the names look right."))
    if draft.choice.rivals:
        cautions.append(msg("The workbook has several sheets: choose one, or all."))
    if not is_clear(draft.needs, draft.header.finder):
        cautions.append(msg("The headers do not say which column is which."))
    return replace(draft, cautions=cautions)
