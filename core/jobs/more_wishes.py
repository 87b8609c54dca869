"""Adds a column of choices to a placing, or a column of friends to a split."""

import re

from core.base.names import fold
from core.base.purposes import Purpose
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.jobs.ranges import columns_in_range
from core.readers.purposes.headers import Hint
from core.rules import editing
from core.rules.model import Rules

_LISTS = {"choices": ("columns", Hint.CHOICE), "split": ("friends", Hint.FRIENDS)}
"""By the way's table: the key that lists the columns of wishes, and what their headers say."""


def _listed(rules: Rules, roster: Roster) -> list[str]:
    """The columns of wishes that the rules have, with a range written out."""
    way = rules.top.way
    key, _ = _LISTS[way.key]
    names = []
    for formula in way.formulas():
        if formula.path[:2] != (way.key, key):
            continue
        if isinstance(formula.root, fx.Range):
            names += columns_in_range(rules, roster, formula.root)
        else:
            names.append(formula.source)
    return names


def _without_numbers(name: str) -> str:
    return re.sub(r"\d+", "", fold(name))


def holds_wishes(rules: Rules, roster: Roster, name: str) -> bool:
    """By its header, or as “Club 3” follows “Club 2”. A grid of choices has no list to join."""
    way = rules.top.way
    if way.key not in _LISTS:
        return False
    _, hint = _LISTS[way.key]
    listed = _listed(rules, roster)
    if _without_numbers(name) in map(_without_numbers, listed):
        return True
    is_grid = way.key == "choices" and not listed
    is_mark = roster.purpose(name) is Purpose.MARK
    return roster.guesses[name].hint is hint and not is_grid and not is_mark


def source_with_wishes(rules: Rules, roster: Roster, name: str) -> str:
    """It comes last, unless it stands between two of the others in the table."""
    listed = _listed(rules, roster)
    columns = list(roster.columns)
    earlier = set(columns[: columns.index(name)])
    position = len(listed)
    for index in range(1, len(listed)):
        if roster.find(listed[index - 1]) in earlier and roster.find(listed[index]) not in earlier:
            position = index
    listed.insert(position, name)
    key, _ = _LISTS[rules.top.way.key]
    return editing.with_value(rules.source, (rules.top.way.key, key), listed)
