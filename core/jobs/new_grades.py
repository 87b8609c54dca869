"""Finds the place of a new word among those that the user has put in order."""

from collections.abc import Iterator

from core.base.answers import OrderWords
from core.base.names import fold
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.order_doubts import grades_in as grades_in
from core.standings.result import Result


def _words_by_column(roster: Roster, known: set[str]) -> dict[str, set[str]]:
    """The rules' words, folded, that each column of numbers holds."""
    found = {}
    for name in roster.typed:
        texts = roster.text(name).unique().drop_nulls()
        found[name] = known.intersection(map(fold, texts.filter(~texts.str.contains(r"^\d+$"))))
    return found


def _calculated_with(rules: Rules, roster: Roster) -> Iterator[str | None]:
    """The columns that are more than sort keys. A range may hold any."""
    for standing in rules.standings:
        keys = [key.formula for key in standing.sort_keys()]
        formulas = [formula for score in standing.scores for formula in score.formulas()]
        formulas += [formula for score in standing.scores for formula in score.for_each]
        for formula in [*formulas, *standing.later_formulas()]:
            if formula in keys and isinstance(formula.root, fx.Name):
                continue
            for node in fx.walk(formula.root):
                if isinstance(node, fx.Name):
                    yield roster.find(node.name)
                elif isinstance(node, fx.Range):
                    yield from roster.columns


def _is_descending(rules: Rules, roster: Roster, column: str) -> bool | None:
    """None if the column is no sort key."""
    for key in (key for standing in rules.standings for key in standing.sort_keys()):
        if isinstance(key.formula.root, fx.Name) and roster.find(key.formula.root.name) == column:
            return key.descending
    return None


def _with_word(words: list[str], word: str) -> tuple[str, ...]:
    """A letter grade goes before the next worse one, and any other word last."""
    folded = list(map(fold, words))
    grades = grades_in([*folded, fold(word)])
    worse = grades[grades.index(fold(word)) + 1 :] if fold(word) in grades else []
    at = folded.index(worse[0]) if worse else len(words)
    return (*words[:at], word, *words[at:])


def order_with(result: Result, column: str, word: str) -> OrderWords | None:
    """None unless the column's words stand for an order alone, and so can be numbered anew."""
    rules, roster = result.rules, result.roster
    is_descending = _is_descending(rules, roster, column)
    written = {text: fx.constant(value.root) for text, value in rules.words}
    numbers = {text: number for text, number in written.items() if number and number > 0}
    if is_descending is None or not numbers:
        return None
    held = _words_by_column(roster, set(map(fold, numbers)))
    sharing = {name for name, words in held.items() if words & held[column]}
    if not sharing or not sharing.isdisjoint(_calculated_with(rules, roster)):
        return None
    others = {text for name, words in held.items() if name not in sharing for text in words}
    scale = sorted((text for text in numbers if fold(text) not in others), key=numbers.__getitem__)
    has_own_numbers = any(
        roster.text(name).str.contains(r"^\d+([.,]\d+)?$").any() for name in sharing
    )
    if has_own_numbers or len({numbers[text] for text in scale}) < len(scale):
        return None
    return OrderWords(_with_word(scale[::-1] if is_descending else scale, word), is_descending)
