"""Tells a subject that is graded in letters or words, such as Art: B, from other short texts."""

import re

from core.base.names import fold
from core.readers.purposes.samples import Sample

_GRADE = (
    r"[a-fu][-+−*0]?|p|np|pass(?:ed)?|fail(?:ed)?|merit|distinction|credit|"
    r"outstanding|excellent|(?:very )?good|fair|poor|(?:un)?satisfactory|needs improvement|"
    r"(?:매우 ?)?(?:우수|잘함)|양호|보통|미흡|노력 ?요함|[수우미양가상중하]|미?이수|"
    r"(?:не ?)?(?:зач(?:[её]т|тено)?|уд(?:овл(?:етворительно)?)?)\.?|отл(?:ично)?\.?|хор(?:ошо)?\.?"
)
_LEAST_SHARE = 0.75
"""Of the filled cells. The rest may say that someone was absent or excused."""
_SORTING = (
    r"\b(?:set|stream|track|tier|band|group|version|variant|paper|type|size|bus|lane|row|"
    r"вариант|подгруппа|поток)\b|분반|유형|모둠|그룹|^조$"
)
"""Letters under these say where a pupil is put, and not how they did."""
_ASPECT = (
    r"effort|grade|target(?: grade)?|level|behaviou?r|conduct|attitude|homework|progress|"
    r"노력|태도|등급|성취도|평어|оценка|отметка|старание|прилежание|поведение"
)


def are_grades(sample: Sample) -> bool:
    """A column with no grade but F may be of sexes."""
    grades = [cell for cell in map(fold, sample.cells) if re.fullmatch(_GRADE, cell)]
    return len(grades) >= _LEAST_SHARE * len(sample.cells) and bool(set(grades) - {"f"})


def says_sorting(header: str) -> bool:
    return bool(re.search(_SORTING, fold(header)))


def says_aspect(text: str) -> bool:
    """Whether it is just a word such as "Effort", which is given beside a subject's mark."""
    return bool(re.fullmatch(_ASPECT, fold(text)))
