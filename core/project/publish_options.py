"""What one publication shows, and how."""

from typing import Literal, get_args

import polars as pl

from core.base.frozen import Frozen, FrozenValue
from core.base.roles import ColumnKey
from core.project.pick import EVERYONE, Pick

Names = Literal["names", "ids", "masked", "initials"]
FamilyName = Literal["guessed", "first", "last"]
"""Where the family name stands in a cell that holds a whole name."""
Paper = Literal["A4", "Letter"]
Figure = Literal["out_of", "grade", "rank", "mean"]
"""What a report card can show beside a subject's mark."""
Section = Literal[
    "outcome",
    "teams",
    "ranking",
    "withdrawn",
    "declines",
    "charts",
    "rules",
    "decisions",
    "appeals",
    "signatures",
]
"""A part of a list that can be left out."""


class Letterhead(FrozenValue):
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


class Layout(FrozenValue):
    """How a publication looks."""

    separator: str = ","
    paper: Paper = "A4"
    letterhead: Letterhead = Letterhead()
    has_page_each: bool = False
    """Each group and standing of a protocol starts a page."""
    per_page: Literal[1, 2, 4] = 1
    figures: frozenset[Figure] = frozenset({"out_of", "grade", "rank", "mean"})
    class_column: str = ""
    """The id of the column whose sharers a card's means are over; else they are over the group."""
    has_working: bool = False
    """A card also explains the result, with its formulas."""
    sections: frozenset[Section] = frozenset(get_args(Section))
    has_file_each: bool = False
    """Cards and Word documents come as a ZIP, with a file for each entrant."""
    template: str = ""
    """The path of a Word document to fill, or the name of one that Cutline makes."""
    family_name: FamilyName = "guessed"
    """For initials."""


class PublishOptions(Frozen):
    """All that a publication is made by. It shows whatever is not left out here."""

    left_out: frozenset[ColumnKey] = frozenset()
    names: Names = "names"
    layout: Layout = Layout()
    has_reasons: bool = False
    """Reasons are free text, which may tell of anything."""
    has_decline_reasons: bool = False
    """They often tell of an illness, so `has_reasons` does not cover them."""
    address_key: str = ""
    """A secret from which a web page's addresses are made."""
    standings_left_out: frozenset[str] = frozenset()
    only: pl.Series | None = None
    """The indices of the entrants to write, if not all. Other standings are then left out."""
    pick: Pick = EVERYONE
    """What `only` was picked by, if a pick says it all."""
