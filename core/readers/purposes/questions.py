"""Tells a quiz's columns of answers from what a form or a scanner writes around them."""

import re
from collections.abc import Collection, Mapping
from itertools import pairwise

from core.base.names import fold
from core.readers.purposes.guessing import Guess
from core.readers.purposes.headers import Hint, read_header, says_question
from core.readers.purposes.samples import Form

_RESPONSE = r"(?:response|stu|ответ|응답|답안?) ?\d+|#\d+ student response"
"""Moodle and scanners number the answers so, beside each question's text, key and points."""
_KEY_BESIDE = (
    r"(?:right answer|prikey|правильный ответ|정답) ?(?P<number>\d+)|#(?P<first>\d+) primary answer"
)
_POINTS = "score|points|점수|баллы|количество баллов"
_FEEDBACK = "feedback|의견|피드백|отзыв|комментарий"
_ADDED = r"(?:{words}) ?[-:] ?(?P<after>.+)|(?P<before>.+) \[(?:{words})\]"
"""Forms put such columns beside a question, as in “Points - Q1” and “Q1 [Score]”."""
_FORM_TIME = (
    "timestamp|(?:start|completion|last modified) time|started(?: on)?|completed|time taken|"
    "타임스탬프|(?:시작|완료) 시간|отметка времени|время (?:начала|выполнения|создания)"
)
_FORM_REMARK = "(?:total|quiz) feedback|grade posted time|state"
_FORM_TOTAL = r"(?:total|quiz) (?:score|points)|grade ?/.*|총 ?점수?|(?:общее|всего) .*баллов"
_OF_A_TEST = "(?:(?:answer|key|test|exam|quiz|paper|question|booklet) )*"
_VERSION = (
    rf"{_OF_A_TEST}(?:version|variant|booklet)|(?:key|test|exam|quiz) (?:form|set)|"
    r"(?:номер |№ ?)?варианта?|(?:문제|시험지?) ?유형|문형|버전"
)
_ALSO_A_CLASS = rf"{_OF_A_TEST}(?:form|set|paper|series|group|type|code)|유형|형|группа"
_ABOUT_ONESELF = r"\byour\b|\bваш|\bтво[йеёя]|본인|자신의"
_ASKS_WHO = r"^(?:who|how old) are you\b|\bare you in\b|^как (?:тебя|вас) зовут"
_FILLERS = frozenset(
    "and or of the full first last given family middle home tutor roll seat code "
    "ученика участника и в".split()
)
"""Beside a word such as “name” or “number”, these do not make a heading a question."""
_LONGEST_HEADING = 3
"""A header of more words is a question, even if one of them is “name” or “note”. Fewer would take
“Date of birth” for one."""
_FEWEST_QUESTIONS = 2


def says_version(header: str) -> bool:
    return bool(re.fullmatch(_VERSION, fold(header)))


def may_say_version(header: str) -> bool:
    """A form or a set is a version of the test, or else a class."""
    return says_version(header) or bool(re.fullmatch(_ALSO_A_CLASS, fold(header)))


def says_forms_total(header: str) -> bool:
    return bool(re.fullmatch(_FORM_TOTAL, fold(header)))


def _added_beside(header: str, words: str = f"{_POINTS}|{_FEEDBACK}") -> str | None:
    """The folded question, if this is the header of its points or of its feedback."""
    match = re.fullmatch(_ADDED.format(words=words), fold(header))
    return (match["after"] or match["before"]) if match else None


def _is_the_forms_own(header: str, guess: Guess) -> bool:
    own = f"{_FORM_TIME}|{_FORM_TOTAL}|{_FORM_REMARK}|{_VERSION}|{_KEY_BESIDE}"
    if re.fullmatch(own, fold(header)) or _added_beside(header):
        return True
    return guess.sample.form in (Form.MOMENTS, Form.ADDRESSES)


def _is_a_usual_heading(header: str) -> bool:
    """“Student number” is, as each word is known. “Atomic number” and “Largest country” are not."""
    words = re.findall(r"[\w№#]+", re.sub(r"\(.*\)|'s\b", "", fold(header)))
    return all(word in _FILLERS or read_header(word) is not Hint.NONE for word in words)


def _is_about_the_candidate(header: str, guess: Guess) -> bool:
    """A form asks for a name or a class just as it asks its questions."""
    if re.search(_ASKS_WHO, fold(header)):
        return True
    if guess.hint is Hint.NONE:
        return guess.is_own_name and not says_question(header)
    without_remark = re.sub(r"\(.*\)", "", header)
    is_numbered = bool(re.match(r"\d+[.)] ", header))
    is_heading = len(without_remark.split()) <= _LONGEST_HEADING or _is_a_usual_heading(header)
    if is_heading or re.search(_ABOUT_ONESELF, fold(header)):
        return not is_numbered or guess.sample.distinct == 1
    return False


def _is_plainly_about_the_candidate(header: str, guess: Guess) -> bool:
    """This much it takes to leave out a column that has a correct answer."""
    if may_say_version(header):
        return True
    if not _is_about_the_candidate(header, guess):
        return False
    if re.search(f"{_ABOUT_ONESELF}|{_ASKS_WHO}", fold(header)) or _is_a_usual_heading(header):
        return True
    if guess.sample.form is Form.CLASSES or read_header(header) is Hint.PERSON:
        return True
    return guess.sample.distinct == 1 and (guess.is_own_name or guess.hint is Hint.ID)


def says_forms_time(header: str) -> bool:
    return bool(re.fullmatch(_FORM_TIME, fold(header)))


def _is_from_a_form(guesses: Mapping[str, Guess]) -> bool:
    return any(map(says_forms_time, guesses))


def _may_be_a_question(header: str, guess: Guess, is_keyed: bool) -> bool:
    if _is_the_forms_own(header, guess):
        return False
    if is_keyed:
        return not _is_plainly_about_the_candidate(header, guess)
    return not _is_about_the_candidate(header, guess)


def points_beside(headers: Collection[str]) -> dict[str, str]:
    """For each question that a form has marked, the column of its points."""
    by_question = {_added_beside(header, _POINTS): header for header in headers}
    return {header: by_question[fold(header)] for header in headers if fold(header) in by_question}


def guess_questions(guesses: Mapping[str, Guess], keyed: Collection[str] = ()) -> list[str]:
    """The columns that seem to hold answers. `keyed` are those that a row of keys fills."""
    responses = [header for header in guesses if re.fullmatch(_RESPONSE, fold(header))]
    if len(responses) >= _FEWEST_QUESTIONS:
        return responses
    possible = [
        header
        for header, guess in guesses.items()
        if _may_be_a_question(header, guess, header in keyed)
    ]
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


def _may_be_periods(headers: Collection[str]) -> bool:
    """Q1 to Q4 may be a year's quarters, and bare numbers the days of a register."""
    are_quarters = all(re.fullmatch("q ?[1-4]", fold(header)) for header in headers)
    return are_quarters or all(header.isdecimal() for header in headers)


def _share_their_answers(headers: Collection[str], guesses: Mapping[str, Guess]) -> bool:
    """Whether words recur from one question to the next, as the options of a form of choices do."""
    answers = [
        {cell for cell in guesses[header].sample.cells if len(cell) > 1 and not cell[0].isdigit()}
        for header in headers
    ]
    return any(len(first & second) > 1 for first, second in pairwise(answers))


def is_surely_a_quiz(guesses: Mapping[str, Guess], keyed: Collection[str]) -> bool:
    """A jury's form has words beside its marks too, so this takes a key, points or questions."""
    if keyed:
        return True
    if not is_a_quiz(guesses):
        return False
    questions = guess_questions(guesses)
    in_words = [header for header in questions if guesses[header].sample.has_letters]
    asked = list(filter(says_question, in_words))
    if points_beside(guesses):
        return True
    if _may_be_periods(asked) or _share_their_answers(asked, guesses):
        return False
    return 3 * len(asked) > len(questions)


def marked_columns(guesses: Mapping[str, Guess], keyed: Collection[str]) -> set[str]:
    """A quiz's answers, with the points and keys that stand beside them."""
    beside = (
        name for name in guesses if _added_beside(name) or re.fullmatch(_KEY_BESIDE, fold(name))
    )
    return {*guess_questions(guesses, keyed), *beside, *filter(says_version, guesses)}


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
