"""What an answer to a doubt does, as plain values. `core.intake.answering` carries them out.

Doubts are found far below the project, so they cannot hold its edits themselves.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from core.base.entrants import EntrantRef
from core.base.messages import Message
from core.base.problems import RulePath


@dataclass(frozen=True)
class Accept:
    """Keep the reading that is shown, for just the doubt's subjects."""


@dataclass(frozen=True)
class AcceptFirst:
    """As `Accept`, but for the first subject alone."""


@dataclass(frozen=True)
class AcceptOthers:
    """As `Accept`, but for these subjects of a doubt that the answer would otherwise raise."""

    subjects: tuple[str, ...]


@dataclass(frozen=True)
class AddSpellings:
    """Append pairs to the rules' `same`."""

    pairs: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class AcceptRules:
    """Take the rules that were guessed."""


@dataclass(frozen=True)
class SetRule:
    """Set one value in the rules. None removes it."""

    path: RulePath
    value: object


@dataclass(frozen=True)
class AddToRule:
    """Append to a list in the rules."""

    path: RulePath
    item: str | list[str] | Mapping[str, object]


@dataclass(frozen=True)
class SetColumn:
    """Set a key of a `[[column]]`, which is declared if it was not. `aliases` are added to."""

    name: str
    key: str
    value: object


@dataclass(frozen=True)
class SetCells:
    """Type into the roster, by candidate's id and column."""

    texts: Mapping[tuple[int, str], str]


@dataclass(frozen=True)
class Withdraw:
    """Withdraw these candidates, by their ids."""

    ids: tuple[int, ...]


@dataclass(frozen=True)
class Remove:
    """Remove these candidates, by their ids."""

    ids: tuple[int, ...]


@dataclass(frozen=True)
class SettleRows:
    """Say whether some lines of a table are candidates, as the preview does."""

    table: int
    lines: tuple[int, ...]
    are_candidates: bool


@dataclass(frozen=True)
class ReadAgain:
    """Read a table's file again, in another layout."""

    table: int
    has_no_header: bool = False
    is_sideways: bool = False


@dataclass(frozen=True)
class AddSheet:
    """Also read this sheet of a table's workbook."""

    table: int
    sheet: str


@dataclass(frozen=True)
class MendSplit:
    """Move the fewest that make a split's firm rules hold again."""


@dataclass(frozen=True)
class Show:
    """Change nothing, but go to a cell, or else to the doubt's place, for the user to correct."""

    entrant: EntrantRef | None = None
    column: str = ""


@dataclass(frozen=True)
class OrderWords:
    """Have the user put a sort key's words in order, and write them into `[words]`."""

    words: tuple[str, ...]
    """The likeliest order, best first."""
    is_descending: bool
    """The key's direction, so that the best come first."""


@dataclass(frozen=True)
class TellApart:
    """Have the user pick the rows that are a namesake's, and type another name into those."""

    column: str
    name: str
    free_name: str
    """What is suggested for the namesake."""
    rows: Mapping[int, Message]
    """What each row holds, by candidate's id."""


@dataclass(frozen=True)
class StaleCell:
    """A cell whose value may no longer be what the sheet's formula gives."""

    candidate: int
    who: Message
    text: str
    read: tuple[str, ...]
    """Today's values of what that formula reads."""


@dataclass(frozen=True)
class AskValues:
    """Have the user type new values into these cells, which are the doubt's first subjects."""

    MOST: ClassVar[int] = 100
    column: str
    read: tuple[str, ...]
    cells: tuple[StaleCell, ...]
    can_wait: bool
    """The user is still filling in a new row."""


Step = (
    Accept
    | AcceptFirst
    | AcceptOthers
    | AddSpellings
    | AcceptRules
    | SetRule
    | AddToRule
    | SetColumn
    | SetCells
    | Withdraw
    | Remove
    | SettleRows
    | ReadAgain
    | AddSheet
    | MendSplit
    | Show
    | OrderWords
    | TellApart
    | AskValues
)


@dataclass(frozen=True)
class Answer:
    """A button. Its steps are one undo step."""

    title: Message
    steps: tuple[Step, ...]


def answer(title: Message, *steps: Step) -> Answer:
    return Answer(title, steps)
