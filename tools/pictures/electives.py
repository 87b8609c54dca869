"""The scene of “Electives in a timetable”, with a made-up class list and a form's export."""

import random

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSpinBox, QTableWidget, QTableWidgetSelectionRange

from tools.pictures import school
from tools.pictures.teacher import Teacher

_OFFERED = {
    "Monday": ["Robotics", "Painting", "Pottery"],
    "Wednesday": ["Drama", "Football", "Chess"],
}
_SILENT = ("Dan Larch", "Olga Yew")
_OPTIONS = """Option\tSeats\tMinimum
Robotics\t8\t4
Painting\t8\t4
Pottery\t8\t4
Drama\t10\t4
Football\t10\t4
Chess\t8\t4
Latin\t10\t5
"""


def _email(pupil: str) -> str:
    return pupil.lower().replace(" ", ".") + "@school.example"


def write_class_list() -> str:
    lines = ["Email,Pupil,Class"]
    for class_name, pupils in school.CLASSES.items():
        lines += [f"{_email(pupil)},{pupil},{class_name}" for pupil in pupils]
    return school.write_lines("year-7.csv", *lines)


def write_form() -> str:
    """Two pupils never answered, and only one wants Latin."""
    questions = [f"{slot} – {turn} choice" for slot in _OFFERED for turn in ("1st", "2nd")]
    lines = [",".join(["Timestamp", "Email", *questions])]
    for minute, pupil in enumerate(school.PUPILS):
        draw = random.Random(pupil)
        answers = [name for names in _OFFERED.values() for name in draw.sample(names, 2)]
        if pupil == "Ada Oak":
            answers[2] = "Latin"
        if pupil not in _SILENT:
            lines.append(",".join([f"2026-09-07 15:{minute:02}:00", _email(pupil), *answers]))
    return school.write_lines("answers.csv", *lines)


def open_with_answers(teacher: Teacher) -> None:
    teacher.open(write_class_list())
    teacher.choose("File", "Add files…")
    teacher.pick_file(write_form())
    teacher.press("Add")


def set_the_options(teacher: Teacher) -> None:
    teacher.press("Place by choice…")
    teacher.fill("Seed", "481516")
    QGuiApplication.clipboard().setText(_OPTIONS)
    teacher.press("Paste seats", "Give leftover seats to those who are short")
    table = teacher.find(QTableWidget, "Teams")
    table.setRangeSelected(QTableWidgetSelectionRange(0, 0, 1, 0), True)
    teacher.press("Share a room")
    teacher.find(QSpinBox, "Shared seats").setValue(12)
    table.clearSelection()


def electives(teacher: Teacher) -> None:
    open_with_answers(teacher)
    set_the_options(teacher)
    teacher.snap("electives", height=600)
    teacher.press("Fill the teams", "Dismiss")
    teacher.choose("View", "Why panel")
    teacher.press("Seats not chosen: 4")
    teacher.snap("electives-placed", height=720, width=1200, top=500)
    teacher.choose("View", "Why panel")
    teacher.choose("File", "Publish…")
    teacher.press("Cancel")
