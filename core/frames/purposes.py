"""What the rules say of columns' purposes, which wins over a guess and over a correction."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.base.purposes import GUARDED, Purpose
from core.rules.model import Rules

if TYPE_CHECKING:
    from core.readers.purposes.guessing import Guess


def purposes_in_rules(rules: Rules, find: Callable[[str], str | None]) -> dict[str, Purpose]:
    """`find` gives the roster's name for one in the rules. A later entry overrules an earlier."""
    said = [(column.name, Purpose.MARK) for column in rules.columns if column.max is not None]
    for standing in rules.standings:
        said += [
            (team.size_from.source, Purpose.OTHER) for team in standing.teams if team.size_from
        ]
    if rules.key:
        said.append((rules.key, Purpose.ID))
    said += [(name, Purpose.NAME) for name in rules.top.label]
    for standing in rules.standings:
        if standing.derivation:
            said += [(side.source, Purpose.NAME) for side in standing.derivation.sides]
    said += [(formula.source, Purpose.PRIVATE) for formula in rules.top.way.private()]
    said += [(name, Purpose.PRIVATE) for name in rules.corrections()]
    purposes = {}
    for name, purpose in said:
        if column := find(name):
            purposes[column] = purpose
    return purposes


def settled_purpose(guess: "Guess", in_rules: Purpose | None) -> Purpose:
    """The rules never make a column less private: an address that is the key stays an address."""
    if in_rules is None:
        return guess.purpose
    if guess.purpose in (Purpose.CONTACT, Purpose.PRIVATE):
        return guess.purpose
    if guess.purpose in GUARDED and guess.is_corrected:
        return guess.purpose
    if (in_rules, guess.purpose) in (
        (Purpose.ID, Purpose.NAME),
        (Purpose.NAME, Purpose.ID),
        (Purpose.MARK, Purpose.GROUP),
    ):
        return guess.purpose
    return in_rules
