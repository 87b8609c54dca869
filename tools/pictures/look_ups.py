"""The scene of the how-to page on look-ups."""

from tools.pictures import school
from tools.pictures.teacher import Teacher

_CREDITS = {"Algebra": 4, "Biology": 3, "Drawing": 1, "History": 3, "Latin": 2}
_STUDENTS = ("Ada Okafor", "Ben Castell", "Cai Lindqvist", "Dee Moreau")


def look_ups(teacher: Teacher) -> None:
    marks = [
        f"{student},{course},{6 + (len(student) + number * credits) % 5}"
        for number, student in enumerate(_STUDENTS)
        for course, credits in _CREDITS.items()
    ]
    teacher.open(school.write_lines("results.csv", "Student,Course,Points", *marks))
    rows = [f"{course},{credits}" for course, credits in _CREDITS.items()]
    teacher.choose("File", "Add files…")
    teacher.pick_file(school.write_lines("credits.csv", "Course,Credits", *rows))
    teacher.snap("look-up", height=480, width=860)
    teacher.press("Add")
    teacher.choose("Edit", "Look-up tables…")
    teacher.snap("look-up-table", height=400)
    teacher.press("Close")
