"""Reads the headers of a form's questions, such as “Monday – 2nd choice” or “Clubs [Art]”."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from core.base.names import fold

_ORDINALS = (
    r"first|top|перв\w\w|첫 ?번째",
    r"second|втор\w\w|두 ?번째",
    r"third|трет\w\w|세 ?번째",
    r"fourth|четв[её]рт\w\w|네 ?번째",
    r"fifth|пят(?:ый|ая|ое)|다섯 ?번째",
    r"sixth|шест\w\w|여섯 ?번째",
)
_ORDINAL = rf"(?P<number>{'|'.join(_ORDINALS)}|\d\d?(?:st|nd|rd|th|-?[йяе]))"
_DIGITS = r"(?P<number>\d\d?)"
_CHOICE = r"(?:choice|wish|preference|option|wahl|wunsch|지망|희망|순위|выбор|приоритет)"
_TURNS = (
    rf"\b{_ORDINAL}[ _]?{_CHOICE}",
    rf"{_CHOICE}[ _#№]*{_DIGITS}\b",
    rf"제?(?<!\d){_DIGITS}\.?[ _]?{_CHOICE}",
    rf"\b{_ORDINAL}\W*$",
    rf"(?<!\d){_DIGITS}\W*$",
)
"""The words that say which choice a column holds. The first that is found counts, so that
“Period 1 choice 2” is a second choice."""
_PUNCTUATION = r"[\s_–—:,.?()\[\]]+|(?<!\w)-|-(?!\w)"
_GRID_ROW = re.compile(r"(?P<question>.*)\[(?P<row>[^\[\]]*\w[^\[\]]*)\]\s*")
"""How Google Forms heads the column for one row of a grid."""


@dataclass(frozen=True)
class Question:
    """What a header says."""

    turn: int | None
    """1 for a first choice."""
    words: tuple[str, ...]
    """The rest of the header."""


def _number(text: str) -> int:
    if digits := re.match(r"\d+", text):
        return int(digits[0])
    matches = [bool(re.fullmatch(words, text, re.IGNORECASE)) for words in _ORDINALS]
    return matches.index(True) + 1


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in re.split(_PUNCTUATION, text) if word)


def question_in(header: str) -> Question:
    for pattern in _TURNS:
        if matches := list(re.finditer(pattern, header, re.IGNORECASE)):
            last = matches[-1]
            rest = f"{header[: last.start()]} {header[last.end() :]}"
            return Question(_number(last["number"]), _words(rest))
    return Question(None, _words(header))


def best_first(columns: Sequence[str]) -> list[str]:
    """All first choices, then all second ones, if every header says which it is."""
    turns = {column: question_in(column).turn or 0 for column in columns}
    return sorted(columns, key=turns.__getitem__) if all(turns.values()) else list(columns)


def _words_in_common(wordings: Sequence[Sequence[str]]) -> int:
    """How many words they all begin with."""
    count = 0
    for words in zip(*wordings, strict=False):
        if len(set(words)) > 1:
            break
        count += 1
    return count


def topics(columns: Sequence[str]) -> list[str]:
    """For each header, what sets it apart from the others, beside its turn. It may be ''."""
    return _own_words([question_in(column).words for column in columns])


def _own_words(wordings: Sequence[Sequence[str]]) -> list[str]:
    folded = [list(map(fold, words)) for words in wordings]
    start = _words_in_common(folded)
    ending = _words_in_common([words[start:][::-1] for words in folded])
    own = [words[start : len(words) - ending] for words in wordings]
    are_labels = all(len(words) == 1 and _is_label(words[0]) for words in own)
    if are_labels and start:  # “Period 1” says more than “1”
        own = [words[start - 1 : start + 1] for words in wordings]
    return [" ".join(words) for words in own]


def _is_label(word: str) -> bool:
    return word.isdecimal() or len(word) == 1


def grid_question(header: str) -> str | None:
    """The “Clubs” of “Clubs [Art]”."""
    match = _GRID_ROW.fullmatch(header)
    return match["question"].strip() if match else None


def name_in_slot(name: str, slot: str) -> str:
    return f"{name} ({slot})"


def grids_by_slot(columns: Sequence[str]) -> dict[str, list[str]]:
    """Each grid's columns, under the words that set its question apart, such as “Monday”."""
    by_question: dict[str, list[str]] = {}
    for column in columns:
        question = grid_question(column)
        if question is None:
            return {}
        by_question.setdefault(question, []).append(column)
    slots = _own_words([_words(question) for question in by_question])
    if not all(slots) or len(set(map(fold, slots))) < len(slots):
        slots = list(by_question)
    return dict(zip(slots, by_question.values(), strict=True))


def grid_row(header: str) -> str:
    """The “Art” of “Clubs [Art]”."""
    match = _GRID_ROW.fullmatch(header)
    return match["row"].strip() if match else header


def teams_of_grid(columns: Sequence[str]) -> dict[str, str]:
    """From each column to its team: the “Art” of “Clubs [Art]”, unless two would be alike.

    A row that several grids have is a team in each, such as “Art (Monday)”.
    """
    teams = {column: grid_row(column) for column in columns}
    times = Counter(map(fold, teams.values()))
    for slot, grid in grids_by_slot(columns).items():
        for column in grid:
            if times[fold(teams[column])] > 1:
                teams[column] = name_in_slot(teams[column], slot)
    if len(set(map(fold, teams.values()))) < len(columns):
        return {column: column for column in columns}
    return teams
