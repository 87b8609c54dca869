"""Settles how the rules read each typed column's blanks and words, from how formulas use them.

A formula's translation depends on that, so the columns are translated until the uses stop growing.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal

from core.adopting.translating import expressions as ex
from core.adopting.translating.conditions import NEVER, both, compare, either, is_blank
from core.adopting.translating.contents import Contents
from core.adopting.translating.terms import Term
from core.base.names import fold

_USUAL_PLACES = 3
"""Next term's marks are taken to have at most as many decimals as this, or as today's."""


class Use(Enum):
    """What a formula does with a mark that is missing."""

    ZERO = auto()
    """Arithmetic and comparisons take an empty cell for zero."""
    SUMMED = auto()
    """SUM passes over a word too."""
    CAUGHT = auto()
    """IFERROR provides for a word in it."""
    PASSED_OVER = auto()
    COUNTED = auto()
    TESTED = auto()
    """The formula asks whether it is missing."""
    SHOWN = auto()
    """It is text, and may become the score."""


Uses = frozenset[tuple[str, Use]]
Meaning = Literal["zero", "skip", ""]
"""With none, a blank is a fault, about which the window asks."""


@dataclass
class Blanks:
    """The meanings that follow from the uses which are known so far."""

    contents: Callable[[str], Contents]
    keeps: bool
    """Blanks and words are to count as in the sheet."""
    uses: Uses = frozenset()
    named_words: frozenset[str] = frozenset()
    """Those that formulas look for, though the sheet may have none now."""
    had_gaps: bool = False
    marks: list[str] = field(init=False)
    """The columns that are read as numbers."""
    words: list[str] = field(init=False)
    has_gaps: bool = field(init=False)

    def __post_init__(self) -> None:
        self.marks = sorted({name for name, use in self.uses if use is not Use.SHOWN})
        columns = list(map(self.contents, self.marks))
        found = [*sorted(self.named_words), *(word for column in columns for word in column.words)]
        self.words = list({fold(word): word for word in found}.values())
        self.has_gaps = self.had_gaps or any(column.has_gaps for column in columns)

    def is_used(self, name: str, *uses: Use) -> bool:
        return any((name, use) in self.uses for use in uses)

    def meaning(self, name: str) -> Meaning:
        """A sheet without gaps gives the user nothing to confirm, so none is read as zero."""
        if self.is_used(name, Use.TESTED):
            return "skip"
        if not self.keeps:
            return ""
        if self.is_used(name, Use.COUNTED):
            return "skip"
        if not self.has_gaps:
            return ""
        contents = self.contents(name)
        may_have_text = contents.texts or contents.nothings or contents.spaces
        sums_words = self.words and self.is_used(name, Use.SUMMED, Use.CAUGHT)
        return (
            "skip" if may_have_text or sums_words or self.is_used(name, Use.PASSED_OVER) else "zero"
        )

    def with_meaning(self, meaning: Meaning) -> list[str]:
        return [name for name in self.marks if self.meaning(name) == meaning]

    def mark(self, name: str) -> Term:
        """The candidate's own cell in a typed column of numbers."""
        contents = self.contents(name)
        cell = ex.name(name, max(contents.places, _USUAL_PLACES))
        term = Term(cell, column=name, sources=frozenset({name}))
        if self.meaning(name) != "skip":
            return term
        words = self.words if self.keeps else []
        no_text = compare("=", cell, ex.NO_TEXT) if words else is_blank(cell)
        term = replace(term, word=_is_word(cell, words))
        return replace(term, nothing=no_text) if contents.nothings else replace(term, empty=no_text)


def _is_word(cell: ex.Expr, words: Iterable[str]) -> ex.Expr:
    """The rules compare a number's cell only with a word that has no digit."""
    tests = [compare("=", cell, ex.text(word)) for word in words]
    if len(tests) > 2 or any(map(str.isdigit, "".join(words))):
        return both(is_blank(cell), compare("<>", cell, ex.NO_TEXT))
    return either(NEVER, *tests)
