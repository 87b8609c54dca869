"""Does each kind of job once, to show that an installed Cutline lacks no library or file.

A bundle has it as the program `cutline-check`. It imports only what a wheel holds.
"""

import os
import platform
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urljoin, urlsplit

from core.base.processor import guard_polars

if TYPE_CHECKING:
    from gui.shell.manual import ManualDialog

STUDENTS = "3\nbo 50 60 70\nCy 90 1 1\nZed 50 60 70\n"
JUPITER = "8\n" + "".join(f"10 {300 - index} 0 0 0 0\n" for index in range(8))
PUPILS = "name,school,sex,s,wish\nÉva,N,M,9,A\nAl,S,M,8,A\nBo,N,F,7,A\nCy,W,M,6,B\n"
QUOTAS = """order = ["s desc"]
[[team]]
name = "A"
size = 2
at_most = [{ count = 1, per = "school" }]
at_least = [{ count = 1, where = "sex = 'F'" }]"""
TWO_TEAMS = 'team = [{ name = "A", size = 3 }, { name = "B", size = 1 }]'


def _ranked_text(roster: str, rules: str | None = None) -> str:
    """With rules, each line is a candidate's name followed by their team."""
    import core

    if rules is None:
        return core.to_text(core.rank(core.load(roster)))
    Path("rules.toml").write_text(f'format = 1\ntext.candidate = "{{name}}{{team()}}"\n{rules}')
    return core.to_text(core.rank(core.load(roster, rules="rules.toml")))


def _pdf() -> bytes:
    import core
    from core.export import exporting
    from core.standings.evaluate import evaluate
    from gui.publish.formats import publication_formats

    result = evaluate(core.load("students.txt"))
    exporting.save(result, publication_formats()["pdf"], Path("out.pdf"))
    return Path("out.pdf").read_bytes()


def _diploma() -> bytes:
    """The text of a Word document, made from a template that is itself made here."""
    from zipfile import ZipFile

    import core
    from core.export import exporting
    from core.export.formats import FORMATS
    from core.project.publish_options import Layout, PublishOptions
    from core.standings.evaluate import evaluate

    options = PublishOptions(layout=Layout(template="diploma"))
    with open("out.docx", "wb") as stream:
        exporting.write(evaluate(core.load("students.txt")), FORMATS["docx"], stream, options)
    with ZipFile("out.docx") as archive:
        return archive.read("word/document.xml")


def _formula_columns() -> list[str]:
    import xlsxwriter

    from core.adopting.surveying import survey_file
    from core.readers.source import Source
    from core.readers.table import ReadOptions

    with xlsxwriter.Workbook("formulas.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["name", "mark", "twice"])
        for row, name in enumerate(["Al", "Bo", "Cy"], 1):
            sheet.write_row(row, 0, [name, 2 * row + 3])
            sheet.write_formula(row, 2, f"=2*B{row + 1}", None, 4 * row + 6)
    survey = survey_file(Source.of("formulas.xlsx"), ReadOptions())
    return [column.name for column in survey.sheets[0].formula_columns]


def _link_arrives(manual: "ManualDialog", link: str) -> bool:
    """Whether following the link shows its page, scrolled to its heading."""
    from PySide6.QtCore import QUrl

    target = urlsplit(urljoin(f"file:///docs/{manual.page}", link))
    if target.scheme != "file":  # a web address, which would start the browser
        return target.scheme in ("http", "https")
    manual.text.anchorClicked.emit(QUrl(link))
    if f"/docs/{manual.page}" != unquote(target.path):
        return False
    anchor = unquote(target.fragment)
    if not anchor:
        return True
    if anchor not in manual.text.headings:
        return False
    bar = manual.text.verticalScrollBar()
    return bar.value() == min(manual.text.top_of(anchor), bar.maximum())


def manual_faults(manual: "ManualDialog") -> list[str]:
    """Open each page, look at each picture and follow each link, in the real widget."""
    faults = []
    for page, item in manual.items.items():
        manual.contents.setCurrentItem(item)
        for picture in manual.text.pictures:
            if picture.image.isNull():
                faults.append(f"{page}: the picture {picture.name} is missing")
        for link in manual.text.links():
            if not _link_arrives(manual, link):
                faults.append(f"{page}: the link {link} leads nowhere")
            manual.contents.setCurrentItem(item)
    return faults


def _is_manual_whole() -> bool:
    from PySide6.QtWidgets import QWidget

    from gui.shell.manual import ManualDialog

    window = QWidget()
    manual = ManualDialog(window)
    manual.show()
    faults = manual_faults(manual)
    for fault in faults:
        print(fault)
    return not faults


def _write_rosters() -> None:
    import xlsxwriter

    Path("students.txt").write_text(STUDENTS, "utf-8")
    Path("rounds.txt").write_text(JUPITER, "utf-8")
    Path("in.csv").write_text(PUPILS, "utf-8")
    with xlsxwriter.Workbook("in.xlsx") as book:
        sheet = book.add_worksheet()
        for row, line in enumerate(PUPILS.splitlines()):
            sheet.write_row(row, 0, line.split(","))


def _do_jobs() -> dict[str, bool]:
    """Each job's name, and whether it came out right."""
    from PySide6.QtWidgets import QApplication

    QApplication(["cutline-check"])
    _write_rosters()
    by_name = _ranked_text("in.xlsx", 'order = ["name desc"]').split()
    wishes = f'choices = {{ columns = ["wish"], by = "wishes" }}\n{TWO_TEAMS}'
    split = _ranked_text("in.csv", 'split = { into = ["X", "Y"], balance = ["s"] }').split()
    jobs = {
        "the Korean/English/math sort": _ranked_text("students.txt") == "Cy\nZed\nbo\n",
        "the Jupiter teams": _ranked_text("rounds.txt") == "1 2 3 4\n5 6 7 8\n",
        "a workbook": by_name == ["Éva", "Cy", "Bo", "Al"],
        "quotas": _ranked_text("in.csv", QUOTAS).split() == ["Éva", "AlA", "BoA", "Cy"],
        "a placement": _ranked_text("in.csv", wishes).split() == ["ÉvaA", "AlA", "BoA", "CyB"],
        "a split": "".join(line[-1] for line in split) in ("XYYX", "YXXY"),
        "a PDF": b"/FontFile" in _pdf(),
        "a Word document": b">Zed<" in _diploma(),
        "the manual's pages, links and pictures": _is_manual_whole(),
    }
    if platform.machine() != "ARM64":  # formualizer has no build for Windows on Arm
        jobs["a workbook's formulas"] = _formula_columns() == ["twice"]
    return jobs


def run() -> None:
    guard_polars()
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        jobs = _do_jobs()
    for name, is_right in jobs.items():
        print(f"{name}: {'right' if is_right else 'WRONG'}")
    sys.stdout.flush()
    os._exit(0 if all(jobs.values()) else 1)  # as Cutline's own programs end


if __name__ == "__main__":
    run()
