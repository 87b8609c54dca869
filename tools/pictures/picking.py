"""The scene of the page on publishing for some only."""

from PySide6.QtCore import Qt

from tools.pictures.teacher import Teacher


def picking(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("olympiad")
    teacher.wait()
    teacher.choose("File", "Publish…")
    teacher.front.resize(1060, 560)
    teacher.front.publications.entries.setCurrentRow(1)
    teacher.pick("For", "Medallists")
    teacher.pick("Names", "Initials (Chen D.)")
    teacher.snap("picking")
    teacher.pick("For", "Chosen one by one")
    teacher.fill("Search", "linden")
    lines = teacher.front.lines
    lines.setData(lines.index(1), Qt.CheckState.Checked.value, Qt.ItemDataRole.CheckStateRole)
    teacher.snap("picking-people", height=340)
    teacher.press("Cancel", "Cancel")
