"""Does each kind of job once, to show that an installed Cutline lacks no library or file.

A bundle has it as the program `cutline-check`. It imports only what a wheel holds.
"""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from core.base.processor import guard_polars

STUDENTS = "3\nbo 50 60 70\nCy 90 1 1\nZed 50 60 70\n"
JUPITER = "8\n" + "".join(f"10 {300 - at} 0 0 0 0\n" for at in range(8))
PUPILS = "name,school,sex,s,wish\nÉva,N,M,9,A\nAl,S,M,8,A\nBo,N,F,7,A\nCy,W,M,6,B\n"
QUOTAS = """order = ["s desc"]
[[team]]
name = "A"
size = 2
at_most = [{ count = 1, per = "school" }]
at_least = [{ count = 1, where = "sex = 'F'" }]"""
TWO_TEAMS = 'team = [{ name = "A", size = 3 }, { name = "B", size = 1 }]'


def _text(name: str, rules: str | None = None) -> str:
    import core

    if rules:
        Path("rules.toml").write_text(f'format = 1\ntext.candidate = "{{name}}{{team()}}"\n{rules}')
    return core.to_text(core.rank(core.load(name, rules=rules and "rules.toml")))


def _pdf() -> bytes:
    from PySide6.QtWidgets import QApplication

    import core
    from core.export import exporting
    from core.standings.evaluate import evaluate
    from gui.publish.formats import publication_formats

    QApplication(["cutline-check"])
    result = evaluate(core.load("students.txt"))
    exporting.save(result, publication_formats()["pdf"], Path("out.pdf"))
    return Path("out.pdf").read_bytes()


def _jobs() -> dict[str, bool]:
    import xlsxwriter

    for name, text in (("students.txt", STUDENTS), ("rounds.txt", JUPITER), ("in.csv", PUPILS)):
        Path(name).write_text(text, "utf-8")
    with xlsxwriter.Workbook("in.xlsx") as book:
        sheet = book.add_worksheet()
        for at, line in enumerate(PUPILS.splitlines()):
            sheet.write_row(at, 0, line.split(","))
    wishes = f'choices = {{ columns = ["wish"], by = "wishes" }}\n{TWO_TEAMS}'
    split = _text("in.csv", 'split = { into = ["X", "Y"], balance = ["s"] }').split()
    return {
        "the Korean/English/math sort": _text("students.txt") == "Cy\nZed\nbo\n",
        "the Jupiter teams": _text("rounds.txt") == "1 2 3 4\n5 6 7 8\n",
        "a workbook": _text("in.xlsx", 'order = ["name desc"]').split()
        == ["Éva", "Cy", "Bo", "Al"],
        "quotas": _text("in.csv", QUOTAS).split() == ["Éva", "AlA", "BoA", "Cy"],
        "a placement": _text("in.csv", wishes).split() == ["ÉvaA", "AlA", "BoA", "CyB"],
        "a split": "".join(line[-1] for line in split) in ("XYYX", "YXXY"),
        "a PDF": b"/FontFile" in _pdf(),
    }


def run() -> None:
    guard_polars()
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        jobs = _jobs()
    for name, is_right in jobs.items():
        print(f"{name}: {'right' if is_right else 'WRONG'}")
    sys.stdout.flush()
    os._exit(not all(jobs.values()))  # as Cutline's own programs end


if __name__ == "__main__":
    run()
