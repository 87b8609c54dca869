"""The scene of the page on printing a protocol or a list."""

from tools.pictures.teacher import Teacher


def _publish(teacher: Teacher, sample: str) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample(sample)
    teacher.wait()
    teacher.choose("File", "Publish…")


def protocol(teacher: Teacher) -> None:
    _publish(teacher, "olympiad")
    teacher.snap("protocol", height=560, width=1060)
    teacher.press("Cancel")
    _publish(teacher, "class-split")
    teacher.front.publications.entries.setCurrentRow(1)
    teacher.snap("class-lists", height=560, width=1060)
    teacher.press("Cancel")
