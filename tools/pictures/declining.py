"""The scene of the how-to page on declining a seat."""

from tools.pictures.teacher import Teacher


def declining(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("admissions")
    teacher.wait()
    teacher.choose("View", "Teams")
    teacher.select(2, "name")
    teacher.press("Decline…")
    teacher.fill("Reason", "Took a place at another school")
    teacher.snap("decline")
    teacher.press("Decline")
    teacher.snap("declined", height=660)
    teacher.press("Take back the decline")
