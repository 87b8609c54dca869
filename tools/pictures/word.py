"""The scene of the page on diplomas and letters."""

import docx
from PySide6.QtCore import Qt

from tools.pictures.teacher import Teacher


def word(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("olympiad")
    teacher.wait()
    teacher.choose("File", "Publish…")
    teacher.front.resize(1060, 640)
    entries = teacher.front.publications.entries
    entries.setCurrentItem(entries.findItems("Diplomas", Qt.MatchFlag.MatchStartsWith)[0])
    teacher.wait()
    teacher.snap("word")
    tabs = teacher.front.options
    titles = [tabs.tabText(number) for number in range(tabs.count())]
    tabs.setCurrentIndex(titles.index("Fields"))
    teacher.snap("word-fields")
    tabs.setCurrentIndex(0)
    document = docx.Document()
    document.add_paragraph("Awarded to {Nmae}")
    document.add_paragraph("in place {Rnak}")
    document.save("Our diploma.docx")
    teacher.press("Use my own Word file…")
    teacher.pick_file("Our diploma.docx")
    teacher.snap("word-faults", height=380)
    teacher.press("Cancel")
