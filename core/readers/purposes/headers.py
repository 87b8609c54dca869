"""What a header's words suggest. A language that is not here is guessed from its cells alone."""

import re
from enum import Enum, auto
from functools import lru_cache

from core.base.names import fold


class Hint(Enum):
    """What a header says of its column."""

    NONE = auto()
    PERSON = auto()
    """The candidate's name."""
    NAME_PART = auto()
    """A first name, a surname or a patronymic."""
    SOME_NAME = auto()
    """Another header with a word for a name in it."""
    OTHERS_NAME = auto()
    """Someone else's, such as a teacher's."""
    ID = auto()
    CLASS = auto()
    SECTION = auto()
    """A class, unless it holds marks: gymnasts are marked on form, and pupils on division."""
    AFFILIATION = auto()
    """A school, a club or a country. It is a group only if several share one."""
    LEVEL = auto()
    """A school year, or else a mark: "grade" is both."""
    TOTAL = auto()
    NO_MARK = auto()
    """A number that is no achievement, such as an age."""
    DATE = auto()
    COMMENT = auto()
    CONTACT = auto()
    PRIVATE = auto()
    PRIVATE_OR_SUBJECT = auto()
    """Health and religion are also taught and marked."""
    CHOICE = auto()
    FRIENDS = auto()
    APART = auto()
    TOGETHER = auto()
    PIN = auto()


NAME_HINTS = (Hint.PERSON, Hint.NAME_PART, Hint.SOME_NAME, Hint.OTHERS_NAME)


def _whole(words: str) -> str:
    """A pattern for a header that is just one of these words."""
    return f"^(?:{words})$"


def _last(words: str) -> str:
    """A pattern for a header that ends in one of these words."""
    return f"(?:^|[ _/])(?:{words})$"


_PEOPLE = (
    "student|candidate|contestant|participant|applicant|pupil|player|athlete|competitor|runner|"
    "performer|nominee|entrant|learner|child|"
    "(?:schüler|teilnehmer)(?:[/*:_]?-?in)?|élève|alumno|alumna|estudiante|aluno|uczeń"
)
_ID = _last(r"id|no\.?|nr\.?|number|#|№|№ ?п/п|번호|학번|수험번호|연번|номер|шифр")
_JOINED_ID = _whole(rf"(?:roll|admission|{_PEOPLE})[ _.-]?(?:id|n[or]\.?|num(?:ber|mer|\.)?|#)")
"""Such as RollNo or StudentID. Only known words count, or Piano would be a number."""
_START_NUMBER = _whole(
    r"bib(?:[ _]?(?:no\.?|number|#))?|(?:race|start)[ _]?(?:n[or]\.?|number|nummer)|dossard|dorsal|"
    r"배번(?:호)?|등번호|(?:стартовый|нагрудный) (?:номер|№)"
)
_PERSON = _whole(
    rf"(?:(?:full|{_PEOPLE})(?:'s)?[ _]?)?name|{_PEOPLE}|nombre|nom|nome|naam|imię i nazwisko|"
    r"이름|성명|학생|фио|ф\.и\.о\.?|участник|ученик|姓名|氏名|名前|"
    r"студент|абитуриент|учащийся|обучающийся"
)
_ANY_NAME = r"(?<!tour)name|이름|성명|^성$|\bимя|фамил|отчеств|nombre|apellido|\bnom\b|prénom"
_QUESTION = (
    r"^(?:q|qu|question|item|response|answer|stu|문항?|문제|в|вопрос|ответ|frage|#)?"
    r"[ ._]?\d{1,3}번?$|^(?:q|question |#)?\d{1,3}[.):]? \S|\?$"
)
_OTHERS = "teacher|tutor|parent|guardian|mother|father|coach|judge|reader|담임|보호자|учитель"
_PATTERNS = {
    Hint.CONTACT: (
        r"e-?mail|\bmail\b|phone|mobile|\btel\b|\bfax\b|\bcell\b|address|contact|post ?code|"
        r"\b(?:zip|plz)\b|postleitzahl|postal|우편|индекс|"
        r"whatsapp|telegram|telefon|tel[eé]fono|téléphone|adres|anschrift|correo|"
        r"direcci[oó]n|courriel|이메일|메일|전화|연락처|휴대폰|핸드폰|주소|"
        r"почта|телефон|адрес|контакт|电话|電話|邮箱|地址|住所|メール"
    ),
    Hint.PRIVATE: (
        r"birth|\bborn\b|\bd\.?o\.?b\b|geburt|naissance|nacimiento|nascimento|urodzenia|"
        r"medication|allerg|diagnosis|disab|special.?needs?|\b(?:send?|iep|ehcp|fsm)\b|"
        r"free (?:school )?meals|pupil premium|safeguard|ethnic|passport|password|"
        r"\bssn\b|social security|national id|\biban\b|förderbedarf|"
        r"생년|생일|주민|질병|병력|알레르기|장애|특수|소득|여권|수급|다문화|"
        r"рожден|диагноз|аллерг|инвалид|\bовз\b|доход|паспорт|снилс|出生|生日|生年"
    ),
    Hint.PRIVATE_OR_SUBJECT: (
        r"medical|health|religion|\bdiet|confidential|private|income|salary|"
        r"^conditions?$|blood|konfession|gesundheit|santé|건강|종교|здоровь|религи"
    ),
    Hint.COMMENT: (
        r"\bnotes?\b|comment|remark|feedback|bemerk|notiz|kommentar|observa|comentario|uwagi|"
        r"비고|메모|특이|의견|примеч|коммент|заметк|备注|備考"
    ),
    Hint.FRIENDS: r"friend|freund|친구|\bдруг\b|друзья",
    Hint.APART: r"\bapart\b|separate|분리|врозь|раздельно|разделить",
    Hint.TOGETHER: r"together|동반|вместе",
    Hint.PIN: r"\bpin(?:ned)?\b|fixed|고정|закреп",
    Hint.CHOICE: r"choice|wish|preference|option|wahl|wunsch|지망|희망|выбор|приоритет",
    Hint.PERSON: _PERSON,
    Hint.NAME_PART: _whole(
        rf"(?:(?:{_PEOPLE})[ _])?(?:(?:first|last|given|family|middle|fore|sur|vor|nach|familien)"
        r"[ _]?names?)|prénom|apellidos?|cognome|sobrenome|voornaam|achternaam|imię|nazwisko|"
        r"성|имя|фамилия|отчество|姓|名"
    ),
    Hint.ID: "|".join([_ID, _JOINED_ID, _START_NUMBER, _whole("roll|username|login|学号")]),
    Hint.CLASS: (
        _last("class|sheet|homeroom|klasse|classe|clase|klasa|turma|반|학급|학년|класс|班级|班|組")
        + "|"
        + _whole("(?:(?:tutor|form|class|year|age|teaching) )?group|grupo|группа")
    ),
    Hint.SECTION: _last("form|section|division"),
    Hint.AFFILIATION: _last(
        r"(?:school|club|team|house|country|region|district|event|round|subject|course)"
        r"(?: name)?|school_?name|schule|schulname|verein|"
        r"école|escuela|szkoła|학교|학교명|소속|지역|"
        r"школа|клуб|команда|страна|регион|学校"
    ),
    Hint.OTHERS_NAME: rf"^(?:{_OTHERS})(?:'?s)?(?: ?(?:full |first |last |sur)?name| 이름| 성명)?$",
    Hint.SOME_NAME: _ANY_NAME,
    Hint.LEVEL: _last("grade"),
    Hint.TOTAL: _whole("total|sum|score|points|pts|result|총점|합계|점수|итого?|сумма|баллы?"),
    Hint.DATE: _last("date|timestamp|datum|fecha|날짜|일자|дата") + "|" + _whole("day"),
    Hint.NO_MARK: _last(
        "rank|place|position|year|category|age|room|sex|gender|absent|absences|lates?|"
        "fee|paid|status|fehltage|fehlstunden|결석 ?일수|"
        "순위|석차|나이|성별|결석|지각|место|возраст|год|пол|пропуски"
    ),
}
"""The first that matches counts, so "Phone number" is no id and "School name" no person."""


@lru_cache(4_096)
def read_header(header: str) -> Hint:
    words = fold(header)
    for hint, pattern in _PATTERNS.items():
        if re.search(pattern, words):
            return hint
    return Hint.NONE


# Which rows are candidates must not hang on a fine guess, so `shape` asks only these few.


@lru_cache(1_024)
def says_id(header: str) -> bool:
    return bool(re.search(_ID, fold(header)))


def says_start_number(header: str) -> bool:
    """An id that is worn for all to see."""
    return bool(re.search(_START_NUMBER, fold(header)))


@lru_cache(1_024)
def says_question(header: str) -> bool:
    return bool(re.search(_QUESTION, fold(header)))


@lru_cache(1_024)
def says_whole_name(header: str) -> bool:
    return bool(re.search(_PERSON, fold(header)))


@lru_cache(1_024)
def says_name(header: str) -> bool:
    return says_whole_name(header) or bool(re.search(_ANY_NAME, fold(header)))
