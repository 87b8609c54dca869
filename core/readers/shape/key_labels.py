"""Finds the rows that are named like a quiz's key. `key_rows` decides whether they are one."""

import re

from core.readers.purposes.headers import says_question
from core.readers.shape.columns import Column, Holds
from core.readers.shape.signs import Signs
from core.rules.model import Rules

_EXPLICIT = (
    r"answers?[ _-]*keys?|(?:correct|right|model) +(?:answers?|responses?)|"
    r"정 ?답(?:지|표)?|모범 ?답안|(?:правильны[ей]|верны[ей]) ответы?|ключ ответов|"
    r"musterlösung|corrigé|gabarito|respuestas correctas|正解|正答|标准答案"
)
_ALSO_A_TITLE = "answers|master key|답안지?|ответы?|ключи|эталон|lösungen|答案"
_ALSO_A_NAME = "key|ключ|clave"
_ALSO_A_REMARK = "answer|correct|solutions?|lösung"
_VERSION = (
    r"[ :-]*\((?P<remark>.*)\)|[ :-]*(?P<number>[0-9]|[a-d]형)(?:형| вариант)?|"
    r"[ :_-]+(?:version |form |вариант )?(?P<letter>[a-dа-г0-9])(?: вариант)?"
)
"""A letter must stand apart, as Keya is a name."""
_SEARCHED_ENDS = 1_000
"""In a long table with no questions, only so many rows at each end are searched. More would find a
key in the middle of such a table, and slow the opening of every long one."""
_MOST_LABELLED = 200
"""More rows than this with such a label are candidates who share a name or an answer."""


def _pattern(*words: str) -> str:
    """A space in the words stands for any kind, such as a no-break one."""
    pattern = rf"(?i)^[*# ]*(?:{'|'.join(words)})(?:{_VERSION})?[*#:! ]*$"
    return pattern.replace(" ", r"\s")


_EXPLICIT_LABEL = _pattern(_EXPLICIT)
_PLAIN_LABEL = _pattern(_EXPLICIT, _ALSO_A_TITLE)
_LABEL_AMONG_REMARKS = _pattern(_EXPLICIT, _ALSO_A_TITLE, _ALSO_A_NAME)
_LABEL = _pattern(_EXPLICIT, _ALSO_A_TITLE, _ALSO_A_NAME, _ALSO_A_REMARK)


def is_label(text: str) -> bool:
    return bool(re.match(_LABEL, text))


def is_label_among_remarks(text: str) -> bool:
    """Away from the names, “correct” is only a remark or an answer."""
    return bool(re.match(_LABEL_AMONG_REMARKS, text))


def is_plain_label(text: str) -> bool:
    """Whether it can be no person's name. A team or a song may have it."""
    return bool(re.match(_PLAIN_LABEL, text))


def is_explicit_label(text: str) -> bool:
    """Whether it says in so many words that these are the correct answers."""
    return bool(re.match(_EXPLICIT_LABEL, text))


def version_in(label: str) -> str:
    """The B of “KEY B” or of “Answer key (version B)”, or ''."""
    match = re.match(_LABEL, label)
    if not match:
        return ""
    words = (match["remark"] or match["number"] or match["letter"] or "").split()
    return min(words, key=len, default="")


def _may_hold_a_label(column: Column, may_be_a_quiz: bool) -> bool:
    """Plain questions are not searched, nor are the marks of a table that has no questions."""
    if says_question(column.cells.header):
        return column.is_mostly_distinct
    return may_be_a_quiz or column.holds is not Holds.MARKS


def labelled_rows(signs: Signs, rules: Rules | None) -> list[int]:
    has_questions = any(says_question(column.cells.header) for column in signs.columns)
    may_be_a_quiz = has_questions or bool(rules and rules.answer_keys())
    spans = [(0, signs.count)]
    if signs.is_long and not may_be_a_quiz:
        spans = [(0, _SEARCHED_ENDS), (signs.count - _SEARCHED_ENDS, _SEARCHED_ENDS)]
    patterns = {
        column: _LABEL_AMONG_REMARKS
        for column in signs.columns
        if _may_hold_a_label(column, may_be_a_quiz)
    }
    patterns |= dict.fromkeys([*signs.names, *signs.ids, *signs.columns[:1]], _LABEL)
    rows: set[int] = set()
    for column, pattern in patterns.items():
        if column.cells.values.dtype.is_integer():
            continue
        for start, length in spans:
            is_labelled = column.cells.text().slice(start, length).str.contains(pattern)
            if 0 < is_labelled.sum() <= _MOST_LABELLED:
                rows.update(is_labelled.arg_true() + start)
    return sorted(rows)
