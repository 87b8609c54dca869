"""Tells a quiz's columns of answers from what a form or a scanner writes around them."""

import re
from collections.abc import Collection, Mapping

from core.base.names import fold
from core.readers.purposes.guessing import Guess
from core.readers.purposes.headers import Hint, says_question
from core.readers.purposes.samples import Form

_RESPONSE = r"(?:response|stu|ответ|응답|답안?) ?\d+|#\d+ student response"
"""Moodle and scanners number the answers so, beside each question's text, key and points."""
_KEY_BESIDE = (
    r"(?:right answer|prikey|правильный ответ|정답) ?(?P<number>\d+)|#(?P<first>\d+) primary answer"
)
_ADDED_WORD = "score|points|feedback|점수|의견|피드백|баллы|количество баллов|отзыв|комментарий"
_ADDED = rf"(?:{_ADDED_WORD}) ?[-:] ?(?P<after>.+)|(?P<before>.+) \[(?:{_ADDED_WORD})\]"
"""Forms put such columns beside a question, as in “Points - Q1” and “Q1 [Score]”."""
_FORM_TIME = (
    "timestamp|(?:start|completion|last modified) time|started(?: on)?|completed|time taken|"
    "타임스탬프|(?:시작|완료) 시간|отметка времени|время (?:начала|выполнения|создания)"
)
_FORM_SCORE = (
    r"(?:total|quiz) (?:score|points|feedback)|grade posted time|grade ?/.*|state|"
    r"총 ?점수?|(?:общее|всего) .*баллов|(?:key )?version|вариант"
)
_ABOUT_ONESELF = r"\byour?\b|\bваш|\bтво[йеёя]|본인|자신의"
_LONGEST_HEADING = 3
"""A header of more words is a question, even if one of them is “name” or “note”. Fewer would take
“Date of birth” for one."""
_FEWEST_QUESTIONS = 2


def _added_beside(header: str) -> str | None:
    """The folded question, if this is the header of its points or of its feedback."""
    match = re.fullmatch(_ADDED, fold(header))
    return (match["after"] or match["before"]) if match else None


def _is_the_forms_own(header: str, guess: Guess) -> bool:
    own = f"{_FORM_TIME}|{_FORM_SCORE}|{_KEY_BESIDE}"
    if re.fullmatch(own, fold(header)) or _added_beside(header):
        return True
    return guess.sample.form in (Form.MOMENTS, Form.ADDRESSES)


def _is_about_the_candidate(header: str, guess: Guess) -> bool:
    """A form asks for a name or a class just as it asks its questions."""
    if guess.hint is Hint.NONE:
        return guess.is_own_name and not says_question(header)
    without_remark = re.sub(r"\(.*\)", "", header)
    is_numbered = bool(re.match(r"\d+[.)] ", header))
    if re.search(_ABOUT_ONESELF, fold(header)) or len(without_remark.split()) <= _LONGEST_HEADING:
        return not is_numbered or guess.sample.distinct == 1
    return False


def _is_from_a_form(guesses: Mapping[str, Guess]) -> bool:
    return any(re.fullmatch(_FORM_TIME, fold(header)) for header in guesses)


def _may_be_a_question(header: str, guess: Guess) -> bool:
    return not _is_the_forms_own(header, guess) and not _is_about_the_candidate(header, guess)


def guess_questions(guesses: Mapping[str, Guess], keyed: Collection[str] = ()) -> list[str]:
    """The columns that seem to hold answers. `keyed` are those that a row of keys fills."""
    responses = [header for header in guesses if re.fullmatch(_RESPONSE, fold(header))]
    if len(responses) >= _FEWEST_QUESTIONS:
        return responses
    possible = [header for header, guess in guesses.items() if _may_be_a_question(header, guess)]
    if _is_from_a_form(guesses):
        return possible
    headed = list(filter(says_question, possible))
    if keyed:
        return [header for header in possible if header in keyed or header in headed]
    if len(headed) >= _FEWEST_QUESTIONS:
        return headed
    return [header for header in possible if guesses[header].sample.form is Form.GRADES]


def is_a_quiz(guesses: Mapping[str, Guess]) -> bool:
    """Columns of numbers may be each question's marks, and letters under subjects are grades."""
    is_form = _is_from_a_form(guesses)
    if not is_form and not any(map(says_question, guesses)):
        return False
    questions = [header for header in guess_questions(guesses) if is_form or says_question(header)]
    has_words = any(guesses[header].sample.has_letters for header in questions)
    return has_words and len(questions) >= _FEWEST_QUESTIONS


def keys_beside(headers: Collection[str], questions: Collection[str]) -> dict[str, str]:
    """For each numbered question, the column in which Moodle or a scanner repeats its key."""
    by_number = {}
    for header in headers:
        if match := re.fullmatch(_KEY_BESIDE, fold(header)):
            by_number[match["number"] or match["first"]] = header
    numbers = {question: re.sub(r"\D", "", question) for question in questions}
    return {name: by_number[number] for name, number in numbers.items() if number in by_number}


def possible_questions(guesses: Mapping[str, Guess]) -> list[str]:
    """All that the user may call a question, which is anything but the form's own columns."""
    return [header for header, guess in guesses.items() if not _is_the_forms_own(header, guess)]


def has_dashes_for_blanks(header: str) -> bool:
    """Moodle writes a dash where there is no answer."""
    return bool(re.fullmatch(_RESPONSE, fold(header)))
