"""Recognises a table with one row for each reading: who read, whom they read, and the marks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import polars as pl

from core.base.names import fold
from core.base.purposes import Purpose
from core.readers.purposes.guessing import Guess
from core.readers.purposes.headers import Hint, read_header
from core.readers.purposes.nouns import noun_in
from core.readers.purposes.samples import Form

_READER = (
    r"^(?:(?:rater|evaluator|examiner|referee|panell?ist|interviewer|grader|scorer|reader|reviewer|"
    r"judge)(?:'s)?(?:[ _]?(?:name|id|no\.?|e-?mail))?|(?:read|reviewed|marked|scored) by)$|"
    r"^(?:심사자|심사위원|평가자|평가위원|면접관|검토자|위원)(?: ?(?:명|이름|성명|번호))?$|"
    r"^(?:фио )?(?:члена? (?:жюри|комиссии)|оценщика?|экзаменатора?)$"
)
_SUBMISSION = (
    r"^(?:application|entry|proposal|submission|project|paper|essay|abstract|접수|지원서|과제|작품|"
    r"(?:номер |№ ?)?(?:заявк[аи]|работ[аы]|проекта?))(?:[ _]?(?:id|no\.?|number|title|번호|명))?$"
)
_FEWEST_READINGS = 1.4
"""For each applicant, on average. Fewer would take a list with some namesakes for readings."""
_MOST_REPEATED = 0.05
"""The share of rows that may repeat a reader and an applicant, which are slips to be faulted."""
_MOST_TRIED = 6
"""Columns for each part. Each pair of them is a pass over the table."""
_LABELS = (Form.NAMES, Form.CODES, Form.PADDED, Form.ADDRESSES)


@dataclass(frozen=True)
class ReadingColumns:
    """The two columns that make a row one reading."""

    applicant: str
    reader: str


def says_reader(header: str) -> bool:
    return noun_in(header) in ("readers", "judges") or bool(re.search(_READER, fold(header)))


def _says_applicant(header: str, guess: Guess) -> bool:
    if guess.purpose is Purpose.ID or guess.hint is Hint.PERSON:
        return True
    return noun_in(header) == "applicants" or bool(re.search(_SUBMISSION, fold(header)))


def _is_unheaded_label(header: str, guess: Guess) -> bool:
    """Names or codes under a header that says no more, as it would of classes or subjects."""
    is_open = read_header(header) in (Hint.NONE, Hint.PERSON, Hint.SOME_NAME, Hint.OTHERS_NAME)
    return is_open and guess.sample.form in _LABELS


def _possible_readers(guesses: Mapping[str, Guess]) -> list[str]:
    """A reader's name comes before their number."""
    if headed := [name for name in guesses if says_reader(name)]:
        return sorted(headed, key=lambda name: guesses[name].sample.form is not Form.NAMES)
    return [
        name
        for name, guess in guesses.items()
        if _is_unheaded_label(name, guess)
        and guess.sample.repeats
        and not _says_applicant(name, guess)
    ]


def _possible_applicants(guesses: Mapping[str, Guess]) -> list[str]:
    """An id comes before a name, as it tells namesakes apart."""
    filled = {
        name: guess
        for name, guess in guesses.items()
        if guess.sample.is_mostly_filled and not says_reader(name)
    }
    ids = [name for name, guess in filled.items() if guess.purpose is Purpose.ID]
    headed = [name for name, guess in filled.items() if _says_applicant(name, guess)]
    headed.sort(key=lambda name: filled[name].sample.form is Form.NAMES)
    unheaded = [
        name
        for name, guess in filled.items()
        if _is_unheaded_label(name, guess)
        or (guess.hint is Hint.NONE and guess.sample.is_long_digits)
    ]
    return list(dict.fromkeys([*ids, *headed, *unheaded]))


def _pairs(
    columns: Mapping[str, pl.Series], guesses: Mapping[str, Guess]
) -> Iterator[ReadingColumns]:
    readers = _possible_readers(guesses)[:_MOST_TRIED]
    if not readers:
        return
    for applicant in _possible_applicants(guesses)[:_MOST_TRIED]:
        applicants = columns[applicant]
        applicant_count = applicants.n_unique()
        if len(applicants) < _FEWEST_READINGS * applicant_count:
            continue
        for reader in readers:
            if not (says_reader(reader) or columns[reader].n_unique() < applicant_count):
                continue
            different = pl.DataFrame({"whom": applicants, "who": columns[reader]}).n_unique()
            if len(applicants) - different <= max(1, _MOST_REPEATED * len(applicants)):
                yield ReadingColumns(applicant, reader)


def guess_reading_columns(
    columns: Mapping[str, pl.Series], guesses: Mapping[str, Guess]
) -> ReadingColumns | None:
    """None unless applicants repeat, and hardly any reader has one of them twice."""
    return next(_pairs(columns, guesses), None)
