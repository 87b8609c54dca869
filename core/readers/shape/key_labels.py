"""Finds the rows that are named like a quiz's key. `key_rows` decides whether they are one."""

import re

from core.readers.purposes.headers import Hint, read_header, says_question
from core.readers.shape.columns import Column
from core.readers.shape.signs import Signs

_PLAIN = (
    r"answers?[ _-]?keys?|(?:correct|right|model)(?: answers?| responses?)|answers|master key|"
    r"정 ?답(?:지|표)?|모범 ?답안|답안지?|(?:правильны[ей] |верны[ей] )?ответы?|ключи|эталон|"
    r"ключ ответов|musterlösung|lösungen|corrigé|gabarito|respuestas correctas|"
    r"正解|正答|(?:标准)?答案"
)
_ALSO_A_NAME = "key|answer|correct|solutions?|ключ|lösung|clave"
_VERSION = r"(?:[ :-]*(?:\(.*\)|(?:version |form |вариант )?[a-dа-г0-9](?:형| вариант)?))?"
_LABEL = rf"(?i)^[*# ]*(?:{_PLAIN}|{_ALSO_A_NAME}){_VERSION}[*#:! ]*$"
_PLAIN_LABEL = rf"(?i)^[*# ]*(?:{_PLAIN}){_VERSION}[*#:! ]*$"
_SEARCHED_ENDS = 1_000
"""In a long table with no questions, only so many rows at each end are searched. More would find a
key in the middle of such a table, and slow the opening of every long one."""
_MOST_LABELLED = 200
"""More rows than this with such a label are candidates who share a name or an answer."""


def is_label(text: str) -> bool:
    return bool(re.match(_LABEL, text))


def is_plain_label(text: str) -> bool:
    """Whether it can be nobody's name."""
    return bool(re.match(_PLAIN_LABEL, text))


def _is_headed_as_a_name(column: Column) -> bool:
    return read_header(column.cells.header) in (Hint.PERSON, Hint.NAME_PART)


def _may_hold_names(column: Column) -> bool:
    """“What is your name?” may, but “Name the capital” may not."""
    return column.is_mostly_distinct and not re.match(r"\d|(?i:name) ", column.cells.header)


def name_columns(signs: Signs) -> list[Column]:
    """Unlike `Signs.names`, these leave out the questions that have “name” in them."""
    headed = list(filter(_is_headed_as_a_name, signs.columns))
    return headed or list(filter(_may_hold_names, signs.names))[:1]


def label_columns(signs: Signs) -> list[Column]:
    """Where a label can stand. Anywhere else, “key” is somebody's answer."""
    return list(dict.fromkeys([*name_columns(signs), *signs.ids, *signs.columns[:1]]))


def labelled_rows(signs: Signs, is_wanted: bool) -> list[int]:
    """`is_wanted` says that the rules take their key from the sheet."""
    spans = [(0, signs.count)]
    has_questions = any(says_question(column.cells.header) for column in signs.columns)
    if signs.is_long and not (is_wanted or has_questions):
        spans = [(0, _SEARCHED_ENDS), (signs.count - _SEARCHED_ENDS, _SEARCHED_ENDS)]
    rows: set[int] = set()
    for column in label_columns(signs):
        if column.cells.values.dtype.is_integer():
            continue
        for start, length in spans:
            hits = column.cells.text().slice(start, length).str.contains(_LABEL).arg_true()
            if len(hits) <= _MOST_LABELLED:
                rows.update(hits + start)
    return sorted(rows)
