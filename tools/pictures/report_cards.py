"""The scene of the how-to page on report cards, with a made-up class's two terms."""

import random

from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.letterhead import LetterheadPanel
from tools.pictures import school
from tools.pictures.teacher import Teacher

_MARKS = [f"{subject} Term {term}" for term in (1, 2) for subject in ("Maths", "English", "Art")]
_COMMENT = "has worked steadily all year and asks good questions. More reading at home would help."


def _write_year() -> str:
    lines = [["Pupil", "Class", *_MARKS, "Attendance", "Comment"]]
    for pupil in school.PUPILS:
        luck = random.Random(pupil)
        marks = [str(luck.randint(45, 98)) for _ in _MARKS]
        attendance = f"{luck.randint(105, 119) / 1.2:.13f}%"
        lines.append([pupil, "7A", *marks, attendance, f"{pupil.split()[0]} {_COMMENT}"])
    return school.write_lines("year.csv", *map(",".join, lines))


def report_cards(teacher: Teacher) -> None:
    teacher.open(_write_year())
    if teacher.front is not teacher.window:
        teacher.press("Open")
    teacher.press("Weighted average…")
    teacher.press("Add")
    teacher.choose("File", "Publish…")
    teacher.front.publications.entries.setCurrentRow(2)
    options = teacher.front.options
    options.panel(LetterheadPanel).heading.setText("Made-up School")
    options.panel(LetterheadPanel).title.setText("End-of-year report")
    options.panel(CardExtrasPanel).comments.setChecked(True)
    options.panel(CardExtrasPanel).attendance.setChecked(True)
    teacher.snap("report-card", height=600, width=1100)
    teacher.press("Cancel")
