"""Opening a file in the window: at once if nothing is in doubt, else after a preview."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import polars as pl

from core.base.messages import Message, msg
from core.base.names import fold
from core.intake import combining
from core.intake.loading import with_readings
from core.intake.starter import holds_marks, starting_rules
from core.project import edits
from core.project.model import Project
from core.readers.document import Document, Reading
from core.readers.header import HeaderGuess
from core.readers.source import Source
from core.readers.table import Cells, ReadOptions
from core.rules.model import Rules
from core.rules.needs import Need


@dataclass(frozen=True)
class Draft:
    """How a file would be read."""

    document: Document
    rules: Rules | None
    header: HeaderGuess
    doubts: list[Message]
    is_counted: bool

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

    @property
    def needs(self) -> list[Need]:
        return self.document.needs(self.rules)

    @property
    def headers(self) -> list[str]:
        return self.header.row.filled

    def settled(self, options: ReadOptions) -> "Draft":
        """The same reading with every choice named, so that a reload repeats it."""
        return replace(self, document=self.document.with_options(options), doubts=[])


def is_clear(needs: Sequence[Need], headers: list[str]) -> bool:
    """Whether each needed name matches exactly one header."""
    folded = list(map(fold, headers))
    return all(sum(header in need.spellings for header in folded) == 1 for need in needs)


def _draft(document: Document, rules: Rules | None) -> Draft:
    header, *rivals = document.headers(rules)
    if document.counted(rules):
        return Draft(document, rules, header, [], True)
    doubts = []
    if document.text and document.text.is_guess:
        doubts.append(msg("The encoding is a guess: check that the names look right."))
    if rivals:
        doubts.append(msg("The workbook has several sheets: choose one."))
    if not header.matched and not header.is_text:
        doubts.append(msg("Check which row is the header."))
    if not is_clear(document.needs(rules), header.row.filled):
        doubts.append(msg("The headers do not say which column is which."))
    return Draft(document, rules, header, doubts, False)


def draft(source: Source, options: ReadOptions, rules: Rules | None) -> Draft:
    return _draft(Document(source, options), rules)


def first_draft(source: Source, rules: Rules | None, in_use: Rules | None) -> Draft:
    """Without rules, a built-in one that alone fits is taken; for counted text, or those in use."""
    document = Document(source, ReadOptions())
    if rules is None:
        fitting, counted = document.fitting_rules(), document.counted(None)
        if len(fitting) == 1:
            rules = fitting[0]
        elif counted and in_use and len(in_use.columns) == counted.width:
            rules = in_use
    return _draft(document, rules)


def _matched(found: Draft, chosen: Mapping[str, int]) -> tuple[Rules, Reading]:
    reading = found.document.read(found.rules)
    table = reading.table
    if found.rules is None:
        return starting_rules(table), reading
    named = [at for at, header in enumerate(table.headers) if header in found.headers]
    positions = {name: named[at] for name, at in chosen.items()}
    rules, table = combining.match_columns(found.rules, table, positions)
    return rules, replace(reading, table=table)


def opened(found: Draft, chosen: Mapping[str, int]) -> Project:
    """`chosen` has, for some needed names, a position among the draft's headers."""
    rules, reading = _matched(found, chosen)
    return with_readings(Project(rules), [reading])


def addition(found: Draft, chosen: Mapping[str, int]) -> tuple[Rules, Reading]:
    """The slow half of adding a file; `combining.add_file` is the other."""
    rules, reading = _matched(found, chosen)
    reading.flaws.raise_faults()
    return rules, reading


@dataclass(frozen=True)
class Shared:
    """A column that could merge a file: of its first values, how many the roster has."""

    name: str
    known: int
    seen: int


def shared_columns(project: Project, found: Draft) -> list[Shared]:
    """The file's columns of different values, other than marks, that the roster has too."""
    roster, header, shared = edits.roster_of(project), found.header, []
    rows = [row.cells for row in header.grid.head if row.line > header.row.line]
    for at, title in enumerate(header.row.cells):
        values = pl.Series([row[at] for row in rows if any(row[at : at + 1])], dtype=pl.String)
        name = roster.find(title)
        if (
            name
            and len(roster)
            and values.is_unique().all()
            and not holds_marks(Cells(title, values))
        ):
            text = roster.text(name)
            shared.append(
                Shared(name, text.filter(text.is_in(values.implode())).n_unique(), len(values))
            )
    # Row numbers are the same in any two files, so the names tell whether the people are.
    if any(s.name == roster.label_column and not s.known for s in shared):
        shared.sort(key=lambda s: s.name != roster.label_column)
    return shared
