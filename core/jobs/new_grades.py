"""Finds the place of a new word among those that the user has put in order."""

from collections.abc import Iterator
from fractions import Fraction

from core.base.answers import OrderWords
from core.base.names import fold
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.order_doubts import grades_in
from core.standings.result import Result


def _words_by_column(roster: Roster, known: set[str]) -> dict[str, set[str]]:
    """The rules' words, folded, that each column of numbers holds."""
    words = {}
    for name in roster.typed:
        texts = roster.text(name).unique().drop_nulls()
        words[name] = known.intersection(map(fold, texts.filter(~texts.str.contains(r"^\d+$"))))
    return words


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
    for standing in rules.standings:
        for key in standing.sort_keys():
            root = key.formula.root
            if isinstance(root, fx.Name) and roster.find(root.name) == column:
                return key.descending
    return None


def _with_word(words: list[str], word: str) -> tuple[str, ...]:
    """A letter grade goes before the next worse one, and any other word last."""
    folded = list(map(fold, words))
    grades = grades_in([*folded, fold(word)])
    worse = grades[grades.index(fold(word)) + 1 :] if fold(word) in grades else []
    position = folded.index(worse[0]) if worse else len(words)
    return (*words[:position], word, *words[position:])


def _numbered_words(rules: Rules) -> dict[str, Fraction]:
    """Those that stand for a plain number above 0, as words that were put in order do."""
    numbers = {}
    for word, value in rules.words:
        number = fx.constant(value.root)
        if number and number > 0:
            numbers[word] = number
    return numbers


def _are_only_sorted_by(rules: Rules, roster: Roster, columns: set[str]) -> bool:
    """If so, and they hold no numbers of their own, their words' numbers can change freely."""
    if not columns.isdisjoint(_calculated_with(rules, roster)):
        return False
    return not any(roster.text(name).str.contains(r"^\d+([.,]\d+)?$").any() for name in columns)


def order_with(result: Result, column: str, word: str) -> OrderWords | None:
    """None unless the column's words stand for an order alone, and so can be numbered anew."""
    rules = result.rules
    roster = result.roster
    is_descending = _is_descending(rules, roster, column)
    numbers = _numbered_words(rules)
    if is_descending is None or not numbers:
        return None
    held = _words_by_column(roster, set(map(fold, numbers)))
    sharing = {name for name, words in held.items() if words & held[column]}
    if not sharing or not _are_only_sorted_by(rules, roster, sharing):
        return None
    of_other_scales: set[str] = set()
    for name in held.keys() - sharing:
        of_other_scales |= held[name]
    scale = [known for known in numbers if fold(known) not in of_other_scales]
    if len({numbers[known] for known in scale}) < len(scale):
        return None
    scale.sort(key=numbers.__getitem__, reverse=is_descending)
    return OrderWords(_with_word(scale, word), is_descending)
