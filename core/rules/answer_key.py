"""What a score with `answers` says: its questions, their key, and the later changes to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from core.base.names import formula_name, unbracketed
from core.base.problems import RulePath
from core.rules.model import Formula

FOR_EVERYONE = "*"
TAKEN_OUT = ""
"""These two stand in a key in place of an answer."""

Counts = Literal["usual", "out", "everyone"]
"""Whether a question is marked by its key, is taken out, or gives everyone its marks."""
Order = Literal["matters", "any"]
Marks = Fraction | tuple[Fraction, ...]
"""One number for every question, or one for each."""


@dataclass(frozen=True)
class Meaning:
    """What is meant by a key that can be read in two ways. None is what nobody has said."""

    order: Order | None = None
    """Whether the items of a list must come in the key's order."""
    decimal_mark: str | None = None
    """That of the key, which may not be that of the answers."""

    def updated(self, later: "Meaning") -> "Meaning":
        return Meaning(later.order or self.order, later.decimal_mark or self.decimal_mark)


@dataclass(frozen=True)
class Amendment:
    """An entry of `amended`. It leaves the key as it is, so that it can be taken back."""

    question: Formula
    also: tuple[str, ...]
    """Further right answers. A bar or an asterisk is only text. A list's order is as the key's."""
    counts: Counts
    meaning: Meaning
    version: str
    """The title of the version whose key it changes; '' if there is only one key."""
    path: RulePath

    @property
    def changes_anything(self) -> bool:
        return bool(self.also) or self.counts != "usual" or self.meaning != Meaning()

    def only_its_meaning(self) -> "Amendment":
        """Without what was decided for those who sat the test."""
        return replace(self, also=(), counts="usual")


@dataclass(frozen=True)
class Question:
    """One column of answers, with all that decides its marks."""

    column: str
    key: str
    right: Fraction
    wrong: Fraction
    counts: Counts
    also: tuple[str, ...] = ()
    meaning: Meaning = Meaning()

    @property
    def has_key(self) -> bool:
        return self.key not in (FOR_EVERYONE, TAKEN_OUT)


@dataclass(frozen=True)
class Version:
    """The questions as they are for those who share a key."""

    title: str
    """That of its first table, or such as “Version B”; '' if there is no other version."""
    tables: tuple[int, ...]
    """The positions of its tables; empty if it may be in any."""
    questions: tuple[Question, ...]
    column: str = ""
    cell: str = ""
    """Where versions share a sheet: the column that tells them apart, and its folded text."""

    @property
    def maximum(self) -> Fraction:
        counted = (question for question in self.questions if question.counts != "out")
        return sum((question.right for question in counted), Fraction(0))


@dataclass(frozen=True)
class AnswerKey:
    """A score's `answers`, `key`, `right`, `wrong` and `amended`."""

    answers: tuple[Formula, ...]
    """Names, or one range. A plan has a name for each column."""
    key: tuple[str, ...] | None
    """None if the sheet's own row is the key."""
    right: Marks
    wrong: Marks
    amended: tuple[Amendment, ...]
    versions: tuple[Version, ...] = ()
    """Only a plan has these, as they depend on the roster."""

    def formulas(self) -> Iterator[Formula]:
        yield from self.answers
        yield from (amendment.question for amendment in self.amended)

    @property
    def maximum(self) -> Fraction | None:
        """What the score is out of, if that is the same in every version."""
        maxima = {version.maximum for version in self.versions}
        return maxima.pop() if len(maxima) == 1 else None


def marks_at(marks: Marks, position: int) -> Fraction:
    return marks[position] if isinstance(marks, tuple) else marks


def amendment_keys(amendment: Amendment) -> dict[str, object]:
    """As the rules write it."""
    name = amendment.question.source
    keys = {
        "question": name if name == unbracketed(name) else formula_name(name),
        "also": list(amendment.also),
        "counts": None if amendment.counts == "usual" else amendment.counts,
        "order": amendment.meaning.order,
        "decimal_mark": amendment.meaning.decimal_mark,
        "version": amendment.version,
    }
    return {key: value for key, value in keys.items() if value}


def amended_value(amendments: Iterable[Amendment]) -> list[dict[str, object]] | None:
    """What the rules' `amended` is to be. None removes it."""
    return [amendment_keys(each) for each in amendments if each.changes_anything] or None
