"""What the user chose for a publication. A project remembers it for each format."""

from dataclasses import dataclass
from typing import Literal

from core.base.roles import ColumnKey

Names = Literal["names", "ids", "masked"]
Paper = Literal["A4", "Letter"]
Figure = Literal["out_of", "grade", "rank", "mean"]
"""What a report card can show beside a subject's mark."""


@dataclass(frozen=True)
class Letterhead:
    """Who publishes, where and when."""

    heading: str = ""
    logo: bytes = b""
    """A PNG."""
    place: str = ""
    date: str = ""
    """As typed; '' for today."""
    signers: tuple[str, ...] = ()
    title: str = ""
    """In place of the rules' own."""


@dataclass(frozen=True)
class Choices:
    """The Publish dialog's inputs."""

    left_out: frozenset[ColumnKey] = frozenset()
    names: Names = "names"
    separator: str = ","
    paper: Paper = "A4"
    most_rows: int | None = None
    """For a preview: only the top of the ranking."""
    ticked: frozenset[ColumnKey] = frozenset()
    """What the user saw and kept. A roster column that appears later starts unticked."""
    letterhead: Letterhead = Letterhead()
    has_reasons: bool | None = None
    """Reasons are free text. None gives them only if nothing is left out."""
    has_page_each: bool = False
    """Each group and standing of a protocol starts a page."""
    per_page: Literal[1, 2, 4] = 1
    figures: frozenset[Figure] = frozenset({"out_of", "grade", "rank", "mean"})
    class_column: str = ""
    """A card's means are over those who share this cell; else over the candidate's group."""
    has_working: bool = False
    """A card also explains the result, with its formulas."""
