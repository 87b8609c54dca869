"""What an audit finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from core.base.messages import Message
from core.readers.sheet_formulas.tree import Address

FindingKind = Literal[
    "typed", "other_formula", "range", "left_out", "text_number", "blank", "differs", "corrected"
]
"""A cell gets the first that applies. The last is a project's correction that the sheet lacks."""


@dataclass(frozen=True)
class Move:
    """Someone whose rank in the sheet is not the rule's."""

    row: int
    """Their row of the roster, from 1."""
    name: str
    was: str
    rank: str


@dataclass(frozen=True)
class Finding:
    """One cell that the sheet gets wrong."""

    cell: Address
    kind: FindingKind
    column: str
    message: Message
    row: int | None = None
    """The candidate's row of the roster, from 1. None if it is about a whole column."""
    name: str = ""
    stored: str = ""
    exact: str = ""
    """The cell's value in the sheet and by the rule, where it is in a formula column."""
    moves: Sequence[Move] = ()
    """Those whose rank it changed."""


@dataclass(frozen=True, eq=False)
class Audit:
    """All that a workbook gets wrong."""

    file: str
    findings: Sequence[Finding]
    """By sheet, row and column."""
    moved: Sequence[Move]
    not_adopted: Sequence[str]
    agreeing: Mapping[str, int]
    """For each adopted column, how many have the same figure by the sheet and by the rule."""
    candidates: int
    ranks: Sequence[str] = ()
    """The adopted columns that hold a rank."""
    texts: Sequence[str] = ()
    """Those that hold text."""
    has_several_sheets: bool = False
    """Of candidates. A cell is then named with its sheet."""
