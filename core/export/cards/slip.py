"""One entrant's report card as plain texts, for paper and for a web page alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

NOTHING = "–"
"""In a table, where there is no mark or figure."""
Titled = tuple[str, str]
"""A title, and the text under it."""


@dataclass(frozen=True)
class SubjectHead:
    """The head of a table of subjects. It is the same on every card."""

    titles: tuple[str, ...]
    terms: tuple[tuple[str, int], ...]
    """What stands over the titles, each with the number of columns that it spans; or nothing."""
    is_mark: tuple[bool, ...]

    @property
    def term_starts(self) -> dict[int, str]:
        """Each term's name, by the place of its first column."""
        starts = {}
        place = 0
        for name, count in self.terms:
            if name:
                starts[place] = name
            place += count
        return starts

    def widened_for_terms(
        self, widths: Sequence[float], width_of: Callable[[str], float]
    ) -> list[float]:
        """The columns' widths, with enough under each term to hold its name."""
        widened = list(widths)
        first = 0
        for name, count in self.terms:
            lacking = max(0, width_of(name) - sum(widths[first : first + count]))
            for place in range(first, first + count):
                widened[place] += lacking / count
            first += count
        return widened


@dataclass(frozen=True)
class SubjectRow:
    """A subject's name and figures, and what its teacher wrote."""

    cells: tuple[str, ...]
    comment: str


@dataclass(frozen=True)
class SubjectTable:
    """Subjects, with their terms side by side."""

    head: SubjectHead
    rows: list[SubjectRow]


@dataclass(frozen=True)
class Slip:
    """One entrant's report card, with nobody else's name."""

    index: int
    name: str
    about: list[Titled]
    """Who they are, such as the class."""
    status: str
    """Says that they are withdrawn or not ranked; else ''."""
    subjects: list[SubjectTable]
    figures: list[Titled]
    attendance: list[Titled]
    outcome: list[str]
    comments: list[Titled]
    sections: list[tuple[str, list[str]]]
    """The working, if it was asked for."""

    @property
    def has_subject_comments(self) -> bool:
        return any(row.comment for table in self.subjects for row in table.rows)
