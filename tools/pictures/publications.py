"""The pictures of the page on publishing."""

from pathlib import Path

from gui.publish.panels.letterhead import LetterheadPanel
from gui.publish.panels.names import NamesPanel
from tools.pictures.teacher import Teacher


def _publish(teacher: Teacher, title: str) -> None:
    teacher.choose("File", "Publish…")
    entries = teacher.front.publications.entries
    titles = [entries.item(row).text() for row in range(entries.count())]
    entries.setCurrentRow(titles.index(title))
    teacher.wait()


def _save(teacher: Teacher, name: str) -> None:
    teacher.press("Save…")
    teacher.pick_file(name)


def publications(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("olympiad")
    teacher.wait()
    _publish(teacher, "Protocol")
    teacher.front.options.panel(LetterheadPanel).heading.setText("Made-up School")
    teacher.snap("publish", height=580, width=1000)
    _save(teacher, "protocol.pdf")
    _publish(teacher, "Notice board")
    names = teacher.front.options.panel(NamesPanel).names
    names.setCurrentIndex(names.findData("initials"))
    teacher.snap("notice-board", height=580, width=1000)
    _save(teacher, "notice-board.pdf")
    teacher.choose("File", "Publish all again…")
    for line in teacher.front.lines:  # the real ones name a folder of this computer
        line.place.setText(f"Documents/Olympiad/{Path(line.draft.publication.saved_to).name}")
    teacher.snap("publish-again", height=240)
    teacher.press("Replace these files", "Close")
