"""What stands in a template's text for each entrant: fixed words, a cell, or one of two texts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase

from core.base.messages import excerpt, msg
from core.export.word.package import TemplateError
from core.export.word.switches import Cell, Switch
from core.formulas.calculating import COMPARISONS
from core.rules.template import Field

Record = Mapping[Field, Cell]
"""One entrant's cells."""
Run = tuple[str, str]
"""A text, and the XML of its format."""


@dataclass(frozen=True)
class Words:
    """The same for everyone."""

    text: str
    run_format: str


@dataclass(frozen=True)
class Merge:
    """A merge field, or a pair of braces."""

    field: Field
    run_format: str
    picture: Switch | None = None
    letter_cases: tuple[Callable[[str], str], ...] = ()
    before: str = ""
    after: str = ""

    def text(self, record: Record) -> str:
        """A blank stays blank, and gets nothing before or after it."""
        cell = record[self.field]
        if not cell.text:
            return ""
        text = self.before + (self.picture(cell) if self.picture else cell.text) + self.after
        for change_case in self.letter_cases:
            text = change_case(text)
        return text


@dataclass(frozen=True)
class Choice:
    """An IF field."""

    left: "Phrase"
    comparison: str
    right: "Phrase"
    if_true: "Phrase"
    if_false: "Phrase"

    def holds(self, record: Record) -> bool:
        """Numbers compare exactly. Text is equal or not, by its letter case too, as in Word."""
        left = _operand(self.left, record)
        right = _operand(self.right, record)
        left_number = left.number()
        right_number = right.number()
        if left_number is not None and right_number is not None:
            return bool(COMPARISONS[self.comparison](left_number, right_number))
        if self.comparison not in ("=", "<>"):
            text = left.text if left_number is None else right.text
            raise TemplateError(msg("“{text}” is not a number.", text=excerpt(text)))
        is_equal = left.text == right.text
        if all(isinstance(part, Words) for part in self.right):  # a cell's * is no wildcard
            is_equal = fnmatchcase(left.text, right.text.replace("[", "[[]"))
        return is_equal == (self.comparison == "=")


@dataclass(frozen=True)
class Echo:
    """A field that repeats a passage with fields in it, in a format of its own."""

    passage: "Phrase"
    run_format: str
    letter_cases: tuple[Callable[[str], str], ...]

    def text(self, record: Record) -> str:
        text = "".join(text for text, _ in runs_of(self.passage, record))
        for change_case in self.letter_cases:
            text = change_case(text)
        return text


Expression = Words | Merge | Choice | Echo
Phrase = tuple[Expression, ...]


def runs_of(phrase: Phrase, record: Record) -> Iterator[Run]:
    for part in phrase:
        match part:
            case Words():
                yield part.text, part.run_format
            case Merge() | Echo():
                yield part.text(record), part.run_format
            case Choice():
                yield from runs_of(part.if_true if part.holds(record) else part.if_false, record)


def _operand(phrase: Phrase, record: Record) -> Cell:
    text = "".join(text for text, _ in runs_of(phrase, record))
    if len(phrase) == 1 and isinstance(phrase[0], Merge):
        cell = record[phrase[0].field]
        if cell.text == text:
            return cell
    return Cell(text)


def fields_in(phrase: Phrase) -> Iterator[Field]:
    """An `Echo` adds none, as its passage is in the template too."""
    for part in phrase:
        if isinstance(part, Merge):
            yield part.field
        elif isinstance(part, Choice):
            yield from fields_in(part.left + part.right + part.if_true + part.if_false)


def can_fail(phrase: Phrase) -> bool:
    """Whether some cell could make a fault of it."""
    merges = (part for part in phrase if isinstance(part, Merge))
    return any(isinstance(part, Choice) for part in phrase) or any(part.picture for part in merges)
