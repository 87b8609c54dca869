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
    r"attend|absen|\blates?\b|lateness|tard(?:y|ies)|punctual|\bpresent\b|days missed|"
    r"anwesen|fehltage|fehlstunden|présence|asistencia|출석|출결|결석|지각|조퇴|수업 ?일수|"
    r"посещ|пропуск|пропущ|опоздан"
)
_MARK = r"marks?|scores?|results?|points|%|점수|원점수|성적|баллы?|оценка|отметка"


def says_attendance(header: str) -> bool:
    return bool(re.search(_ATTENDANCE, fold(header)))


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


def beside_subject(header: str, subject: str) -> str:
    """What else a header says, if it begins or ends with this subject: Effort, for "Art effort"."""
    name = re.escape(subject)
    for pattern in (rf"{name}{_JOIN}(.+)", rf"(.+?){_JOIN}{name}\)?"):
        if match := re.fullmatch(pattern, header, re.IGNORECASE):
            rest = match[1].strip(_JOINS)
            return rest[:1].upper() + rest[1:]
    return ""
