"""The kind of entrant that a header names, such as pupils for "Pupil name" or "Schüler"."""

import re
from collections.abc import Sequence

from core.base.names import fold
from core.rules.model import Noun

_WORDS: dict[Noun, str] = {
    "candidates": "candidate kandidat kandidatin candidat candidato 참가자 후보 후보자 응시자 "
    "участник участника участники кандидат кандидата",
    "pupils": "pupil learner child children schüler schülerin schülerinnen élève alumno alumna "
    "aluno aluna uczeń leerling 학생 학번 ученик ученика ученица ученики 学生 生徒",
    "students": "student studentin étudiant estudiante 재학생 수강생 студент студента студенты "
    "учащийся учащегося обучающийся обучающегося",
    "applicants": "applicant bewerber bewerberin 지원자 신청자 수험생 абитуриент абитуриента "
    "заявитель заявителя",
    "contestants": "contestant competitor participant teilnehmer teilnehmerin 출전자 конкурсант "
    "конкурсанта",
    "players": "player white black spieler spielerin joueur jugador 선수 백 흑 игрок игрока "
    "белые чёрные черные",
    "athletes": "athlete runner swimmer skater rider läufer athlet 운동선수 спортсмен спортсмена",
    "readers": "reader reviewer marker assessor gutachter 평가자 채점자 рецензент рецензента "
    "эксперт эксперта проверяющий",
    "judges": "judge juror richter 심사위원 심판 судья судьи",
    "teachers": "teacher tutor lehrer lehrerin lehrkraft 교사 담임 선생님 учитель учителя "
    "преподаватель преподавателя",
    "classes": "class classes form homeroom sheet klasse classe clase klasa turma 반 학급 класс "
    "класса 班级 班",
    "groups": "group gruppe groupe grupo 그룹 조 모둠 группа группы",
    "schools": "school schule école escuela escola szkoła 학교 школа школы 学校",
    "clubs": "club verein 클럽 동아리 구단 клуб клуба",
    "teams": "team home away mannschaft heim gast équipe equipo 팀 홈 원정 홈팀 원정팀 команда "
    "команды хозяева гости",
    "countries": "country countries nation land pays país 국가 나라 страна страны",
    "regions": "region district 지역 регион региона район района",
    "boats": "boat yacht boot 보트 요트 яхта лодка",
    "matches": "match matches 경기 матч",
}
_NOUNS = {fold(word): noun for noun, words in _WORDS.items() for word in words.split()}
_ABOUT_NAMING = frozenset(
    "name names surname forename full first last given family id no nr number code s of the "
    "vorname nachname nom nombre de del du des der 이름 성명 번호 "
    "фио ф и о имя фамилия отчество название номер код".split()
)
"""Words that say how an entrant is named, and not what they are."""
_NAMING_SUFFIX = r"(?<=.)(?:name|id|이름|성명|번호|명)$"
"""The same, where it is written as one word with the noun."""
_SIDES = frozenset(
    "home away white black heim gast 홈 원정 홈팀 원정팀 백 흑 "
    "хозяева гости белые чёрные черные".split()
)
"""The sides of a match. They suggest a noun only if the header has no other, as "Home club" has."""


def _noun_of_word(word: str) -> Noun | None:
    for spelling in (word, word.removesuffix("s"), re.sub(_NAMING_SUFFIX, "", word)):
        if spelling in _NOUNS:
            return _NOUNS[spelling]
    return None


def _words(header: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(header))


def says_side(header: str) -> bool:
    """Whether it names one side of a match, as "Home team" does."""
    return noun_in(header) is not None and not _SIDES.isdisjoint(_words(header))


def parts_of_split(names: Sequence[str]) -> Noun:
    """A split makes classes, unless they have names such as "Team 1" or "Group A"."""
    for name in names[:1]:
        for noun in map(noun_in, name.split()):
            if noun in ("teams", "groups"):
                return noun
    return "classes"


def noun_in(header: str) -> Noun | None:
    """None unless the header says no more than that: "School year" names no schools."""
    words = [word for word in _words(header) if word not in _ABOUT_NAMING]
    if len(words) > 1:
        words = [word for word in words if word not in _SIDES]
    return _noun_of_word(words[0]) if len(words) == 1 else None
