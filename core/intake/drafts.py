"""How one file would be read, and what is in doubt about that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.base.messages import Message, msg
from core.base.names import fold
from core.readers.document import Document, Reading
from core.readers.header import HeaderGuess
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.rules.model import Rules
from core.rules.needs import Need


@dataclass(frozen=True)
class Draft:
    """A file of which only the first rows have been read."""

    document: Document
    rules: Rules | None
    header: HeaderGuess
    doubts: list[Message]
    is_counted: bool
    chosen: Mapping[str, int] = field(default_factory=dict)
    """For the needed names that the user matched, a position among the `headers`."""
    key: str | None = None
    """The column by which the user merges it with the open roster."""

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

    def confirm(self, options: ReadOptions, chosen: Mapping[str, int], key: str | None) -> "Draft":
        """The same reading with every choice named, so that a reload repeats it."""
        document = self.document.with_options(options)
        return replace(self, document=document, doubts=[], chosen=chosen, key=key)

    def read(self, rules: Rules | None) -> tuple[Rules | None, Reading]:
        """The whole table, and the rules with any aliases that the user's matches need."""
        reading = self.document.read(rules)
        if rules is None or not self.chosen:
            return rules, reading
        from core.intake.columns import match_columns

        named = [at for at, header in enumerate(reading.table.headers) if header in self.headers]
        positions = {name: named[at] for name, at in self.chosen.items()}
        rules, table = match_columns(rules, reading.table, positions)
        return rules, replace(reading, table=table)


def is_clear(needs: Sequence[Need], headers: list[str]) -> bool:
    """Whether each needed name matches exactly one header."""
    folded = list(map(fold, headers))
    return all(sum(header in need.spellings for header in folded) == 1 for need in needs)


def make_draft(document: Document, rules: Rules | None) -> Draft:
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
