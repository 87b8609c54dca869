"""What a header says that matters to a school report: a term, attendance, or part of a subject."""

import re

from core.base.names import fold

_NUMBER = r"(?:[1-6]|I{1,3}|IV)"
_PERIOD = (
    r"(?:term|trimester|trimestre|semester|semestre|sem\.?|quarter|halbjahr|hj\.?|"
    r"четверть|четв\.?|триместр|семестр|полугодие)"
)
_SEASON = r"(?:autumn|fall|winter|spring|summer|michaelmas|lent)(?: (?:term|semester))?"
_TERM = "|".join(
    [
        rf"{_PERIOD}[ _-]?{_NUMBER}",
        rf"{_NUMBER}(?:st|nd|rd|th|\.|-?[йяе])? ?{_PERIOD}",
        rf"(?:first|second|third|fourth) {_PERIOD}",
        r"[TQS][1-4]",
        _SEASON,
        r"mid-?term|finals?",
        r"[1-4] ?(?:학기|분기)(?: ?(?:중간|기말)(?:고사)?)?|(?:중간|기말)(?:고사)?",
    ]
)
_JOINS = " _-–:/,·()"
_JOIN = f"[{re.escape(_JOINS)}]+"
_TERM_PATTERNS = (
    rf"(?P<term>{_TERM}){_JOIN}(?P<before>)(?P<after>.+)",
    rf"(?P<before>.+?){_JOIN}(?P<term>{_TERM})(?:{_JOIN}(?P<after>.*))?",
)
_ATTENDANCE = (
    r"\b(?:attendance|absences?|absent(?:eeism)?|truancy|lateness|lates|tardy|tardies|"
    r"punctuality|anwesenheit|fehltage|fehlstunden|présences?|asistencia|посещаемость|"
    r"опоздани[йя]|прогул(?:ы|ов))\b|"
    r"출석|출결|결석|조퇴|수업 ?일수"
)
_MAYBE_ATTENDANCE = r"\b(?:present|late|attend(?:ed)?|missed|посещ\w+|пропуск\w*|пропущ\w+)\b|지각"
"""These are in subjects too, such as "Present Simple". So they count only beside the next."""
_COUNT = (
    r"\b(?:days?|half|sessions?|lessons?|classes|periods?|hours?|minutes|times|arrivals?|"
    r"дн(?:и|ей)|урок(?:и|ов)|заняти[йя]|час(?:ы|ов))\b|일수|횟수|시간"
)
_RATE = r"%|\b(?:rate|percent(?:age)?|share|доля|процент)\b|[률율]"
_FILLER = (
    r"\b(?:total|number|no|of|in|to|school|year|(?:un)?(?:excused|authori[sz]ed)|"
    r"this|last|so|far|for|with(?:out)?|due|through|ill(?:ness)?|sick(?:ness)?|reason|"
    r"всего|число|количество|кол-во|по|без|из|них|болезни|(?:не)?уваж\w*|причин\w*|за|год|"
    rf"{_PERIOD})\b|질병|무단|미?인정|기타|총|학기|수\b"
)
_ATTENDANCE_AS_A_WHOLE = r"attendance|anwesenheit|présence|asistencia|посещаемость|출석|출결"
_PRESENCE = rf"{_ATTENDANCE_AS_A_WHOLE}|\b(?:present|attend(?:ed)?|punctuality|посещ\w+)\b"
_POINTS = r"\b(?:marks?|scores?|points|bonus|penalty|баллы?|бонус|штраф)\b|점수|[가감]점|가산점"
_MARK = r"marks?|scores?|results?|points|%|점수|원점수|성적|баллы?|оценка|отметка"
_GRADE = r"\b(?:letter )?(?:grade|note|оценка|отметка)\b|등급|평어|성취도"


def _words(header: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(header))


def says_attendance(header: str) -> bool:
    """Points for attendance are a mark like any other."""
    text = fold(split_term(header)[0]).replace("_", " ")
    if re.search(_POINTS, text):
        return False
    if re.search(_ATTENDANCE, text):
        return True
    rest = re.sub("|".join([_MAYBE_ATTENDANCE, _COUNT, _RATE, _FILLER]), "", text)
    return bool(re.search(_MAYBE_ATTENDANCE, text)) and not any(map(str.isalpha, rest))


def says_attendance_rate(header: str) -> bool:
    """Whether 0.75 under it would be 75%, and not three quarters of a day.

    Under a rate of absence it may well be 0.75%, so that stays as it is written.
    """
    text = fold(header).replace("_", " ")
    if not says_attendance(header) or not re.search(_PRESENCE, text):
        return False
    if re.search(_RATE, text):
        return True
    return bool(re.search(_ATTENDANCE_AS_A_WHOLE, text)) and not re.search(_COUNT, text)


def says_grade_of(name: str, mark: str) -> bool:
    """Whether a name says "grade", and nothing else that the mark's name does not say."""
    rest, count = re.subn(_GRADE, " ", fold(name).replace("_", " "))
    return count > 0 and set(_words(rest)) <= set(_words(mark))


def says_term(text: str) -> bool:
    """Whether it is just the name of a term, as a sheet or a file may be called."""
    return bool(re.fullmatch(_TERM, text, re.IGNORECASE))


def split_term(header: str) -> tuple[str, str]:
    """The header without its term, and the term: ("Maths", "T1"). The term is '' if it has none."""
    if says_term(header):
        return header, ""
    for pattern in _TERM_PATTERNS:
        if match := re.fullmatch(pattern, header, re.IGNORECASE):
            return " ".join(filter(None, [match["before"], match["after"]])), match["term"]
    return header, ""


def subject_of(header: str) -> str:
    """The subject of a column of marks: Maths, for "Maths mark"."""
    match = re.fullmatch(rf"(.+?){_JOIN}(?:{_MARK})\)?", header, re.IGNORECASE)
    return match[1] if match else header


def _as_title(text: str) -> str:
    text = text.strip(_JOINS)
    return text[:1].upper() + text[1:]


def subjects_in(header: str) -> dict[str, str]:
    """Each start or end of a header that could be a subject, folded, with what else it says.

    "Art effort" gives Effort for art, and Art for effort.
    """
    parts = {}
    for join in re.finditer(f"[{re.escape(_JOINS)}]", header):
        start = header[: join.start()]
        end = header[join.end() :]
        parts[fold(end.removesuffix(")"))] = _as_title(start)
        parts[fold(end)] = _as_title(start)
        parts[fold(start)] = _as_title(end)
    return {subject: rest for subject, rest in parts.items() if rest}
