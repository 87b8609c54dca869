"""What adopting a workbook gives."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import Message
from core.base.problems import Problem
from core.project.model import Project
from core.readers.sheet_formulas.tree import Address


@dataclass(frozen=True)
class Choices:
    """What the window asks. The command takes these defaults."""

    keeps_blanks: bool = True
    """Blanks and words among the marks count as in the sheet. If not, each is asked about."""
    order: tuple[str, bool] | None = None
    """An adopted column to rank by and whether it descends, in place of a guess."""
    earlier_words: frozenset[str] | None = None
    """If set, the formulas are written as for a sheet that still has gaps, and these words."""


@dataclass(frozen=True)
class AdoptedColumn:
    """A formula column that became the score of its name."""

    name: str
    sheet_formula: str
    """As its first cell shows it."""
    reads: frozenset[str]
    """The typed and the formula columns that it reads directly."""
    is_rank: bool


@dataclass(frozen=True)
class KeptColumn:
    """A formula column that cannot be translated, and so keeps its stored values."""

    name: str
    sheet_formula: str
    cause: Message


@dataclass(frozen=True)
class WidenedRange:
    """A range that slides or leaves some out. The rule takes everyone, or the whole table."""

    cell: Address
    """The first of the formula column."""
    written: str
    """Such as F4:F13."""
    taken: str
    slides: bool
    is_table: bool
    """It is a look-up's table, and not a column of candidates."""


@dataclass(frozen=True, eq=False)
class Adoption:
    """A workbook's formulas as rules."""

    project: Project
    """The survey's tables under the new rules. `project.rules.source` is the rule file."""
    columns: Sequence[AdoptedColumn]
    """Each comes after those that it reads."""
    kept: Sequence[KeptColumn]
    widened: Sequence[WidenedRange]
    ranked_by: str
    """The sheet's own rank column that `order` follows, or the column that was guessed."""
    is_order_guessed: bool
    missing_marks: Sequence[Message]
    """How the blanks and words that the sheet has now are counted. Empty if it has none."""
    warnings: Sequence[Problem]
