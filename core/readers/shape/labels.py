"""What a row's label says, such as Total or Highest.

A known word only ever adds a sign, so a sheet in another language is judged by its other signs.
"""

import re
from enum import Enum, auto
from functools import lru_cache

from core.readers.shape.figures import Figure

_WORDS = (
    "totals?|averages?|avg|mean|median|minimum|maximum|"
    "합 *계|총 *계|소 *계|총 *합|평 *균|만 *점|배 *점|"
    "итого?|всего|сумма|среднее|медиана|максимум|минимум|"
    "gesamt|summe|durchschnitt|promedio|moyenne"
)
_PLAIN = (
    rf"(?:(?:grand|class|group|overall|sub|반|전체|학급|과목|총)[ -]?)?(?:{_WORDS})"
    r"(?: ?(?:scores?|points|marks?|점수|значение|по .*))?|std\.? ?dev|standard deviation|"
    r"out of(?: \d+)?|(?:points|marks) (?:possible|available)|possible points|full marks|"
    r"max(?:imum|\.)? (?:points|scores?|marks?|possible)|계|총 *점|표준편차|최고점|최저점|"
    r"средний балл|макс(?:имальный|\.) балл|合計|合计|平均"
)
_WEIGHTS = r"weight(?:s|ing)?|вес|가중치|반영 ?비율|비율"
_OTHERS = rf"highest|lowest|count|sd|points|date|{_WEIGHTS}"
_NAMES = {
    "max": {Figure.HIGHEST, Figure.CEILING},
    "макс": {Figure.HIGHEST, Figure.CEILING},
    "min": {Figure.LOWEST},
    "мин": {Figure.LOWEST},
    "sum": {Figure.SUM},
    "media": {Figure.MEAN},
}
"""People's names, and the figures that they would stand for as labels."""
_ENDING = r" ?[:.]?(?: ?\(.*\))?$"
_UNSPACED = "합계|총계|소계|평균|총점|合計|合计|平均"
"""These join the word before them without a space."""
_LONGEST_PHRASE = 4
"""The most words in a label such as “Total for year 7”. More would take titles for labels."""

WHOLE_LABEL = rf"(?i)^(?:{_PLAIN}|{_OTHERS}|{'|'.join(_NAMES)}){_ENDING}"
LABEL_WORD = rf"(?i)\b(?:{_WORDS})\b|{_UNSPACED}"


class Label(Enum):
    """How strongly a text suggests that its row is no candidate."""

    NONE = auto()
    ALSO_A_NAME = auto()
    """Such as Max."""
    IN_A_NAME = auto()
    """Such as Year Total, which is written as Total Eclipse is."""
    SUGGESTIVE = auto()
    """Such as Highest, or Total for 7A."""
    PLAIN = auto()
    """It can be nothing else."""


@lru_cache(1_024)
def read_label(text: str) -> Label:
    if re.match(rf"(?i)(?:{_PLAIN}){_ENDING}", text):
        return Label.PLAIN
    if text.casefold() in _NAMES:
        return Label.ALSO_A_NAME
    if re.match(WHOLE_LABEL, text):
        return Label.SUGGESTIVE
    if not re.search(LABEL_WORD, text):
        return Label.NONE
    words = text.split()
    if len(words) > _LONGEST_PHRASE or all(word[0].isupper() for word in words):
        return Label.IN_A_NAME
    return Label.SUGGESTIVE


def is_a_phrase(text: str) -> bool:
    """Whether there is more to it than a label, as there is to the title An average day."""
    return not re.match(WHOLE_LABEL, text)


def is_a_full_name(text: str) -> bool:
    """Whether it begins with two words that have capitals, as Zoe New does."""
    words = text.replace(",", " ").split()[:2]
    return len(words) == 2 and all(_is_part_of_a_name(word) for word in words)


def _is_part_of_a_name(word: str) -> bool:
    return word[0].isupper() and re.sub(r"['’-]", "", word).isalpha()


def figures_named(text: str) -> set[Figure]:
    """What a row holds if a name such as Max is its label."""
    return _NAMES.get(text.casefold(), set())


def says_weights(text: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{_WEIGHTS})\b", text))
