"""What a row's label says. Words only ever add a sign, so other languages work without them."""

import re
from enum import Enum, auto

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
_NAMES = "max|макс|min|мин|sum|media"
_ENDING = r" ?[:.]?(?: ?\(.*\))?$"

ANY_LABEL = rf"(?i)^(?:{_PLAIN}|{_OTHERS}|{_NAMES}){_ENDING}"


class Label(Enum):
    """How strongly a text suggests that its row is no candidate."""

    NONE = auto()
    ALSO_A_NAME = auto()
    SUGGESTIVE = auto()
    PLAIN = auto()


def read_label(text: str) -> Label:
    if re.match(rf"(?i)(?:{_PLAIN}){_ENDING}", text):
        return Label.PLAIN
    if re.match(rf"(?i)(?:{_NAMES})$", text):
        return Label.ALSO_A_NAME
    is_name = text.istitle() and "Mean" in text.split()  # a Khmer name, as in Mean Sok
    if re.match(ANY_LABEL, text) or (re.search(rf"(?i)\b(?:{_WORDS})\b", text) and not is_name):
        return Label.SUGGESTIVE
    return Label.NONE


def says_weights(text: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{_WEIGHTS})\b", text))
