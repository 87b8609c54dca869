"""The files that the gestures open, and the answers to file dialogs. Every name is made up."""

import os
import re
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from tests.core.adopting.books import F, write_book
from tests.core.export.word.templates import paragraph, write_template

TERM = """name,class,Maths,Art
Ada Oak,7A,90,71
Ben Elm,7B,85,60
Cai Ash,7A,60,70
Dee Fir,7B,70,60
Eli Yew,7A,45,52
Fay Box,7B,30,88
"""
RULES = """format = 1
key = "name"
order = ["total desc"]
score = [{ name = "total", formula = "Maths + Art" }]
band = [{ name = "Gold", line = 150 }, { name = "Silver", line = 125 }]
team = [{ name = "First", size = 1 }, { name = "Second", size = 3 }]
"""
SECOND_TERM = """name,Physics,Music
Ada Oak,55,61
Ben Elms,75,80
Cai Ash,62,abs
Dee Firr,71,64
Eli Yew,48,59
Fay Box,39,81
"""
_WISHES = """name,class,Monday 1st choice,Monday 2nd choice,Friday 1st choice,Friday 2nd choice
Ada Oak,7A,Art,Wood,Latin,Drama
Ben Elm,7B,Art,Clay,Drama,Latin
Cai Ash,7A,Clay,Art,Drama,
Dee Fir,7B,Clay,Wood,Drama,
Eli Yew,7A,Wood,Art,Drama,
Fay Box,7B,,,,
"""
_TIMETABLE = """format = 1
team = [
  { name = "Art", size = 2, slot = "Monday" },
  { name = "Clay", size = 2, slot = "Monday" },
  { name = "Wood", size = 3, slot = "Monday" },
  { name = "Drama", size = 6, minimum = 2, slot = "Friday" },
  { name = "Latin", size = 6, minimum = 4, slot = "Friday" },
]
[choices]
columns = "[Monday 1st choice]:[Friday 2nd choice]"
by = "wishes"
take = 2
leftover = "fill"
caps = [{ teams = ["Art", "Clay"], size = 3 }]
"""
_READINGS = [
    f"{name},{reader},{(3 * row + 5 * turn) % 9 + 1}"
    for row, name in enumerate(["Ada", "Ben", "Cai", "Dee", "Eli", "Fay", "Ada"])
    for turn, reader in enumerate(["Orr", "Roy"] if row < 6 else ["Kim", "Lee"])
]
_TEXTS = {
    "term.csv": TERM,
    "term.toml": RULES,
    "tied.toml": RULES.replace("size = 3", "size = 2"),
    "second-term.csv": SECOND_TERM,
    "next-year.csv": TERM.replace("Art", "Drawing").replace("Fay Box", "Gus Bay"),
    "rooms.csv": "class,room,bonus\n7A,North,2\n7B,South,0\n7C,West,1\n",
    "rooms.toml": RULES + 'lookup = [{ file = "rooms", on = ["class"] }]\n',
    "grades.csv": "name,class,grade\nAda,7B,A\nBen,7A,B+\nCai,7B,A+\nDee,7A,A\nEli,7A,A-\n",
    "grades.toml": 'format = 1\norder = ["grade asc"]\n',
    "readings.csv": "\n".join(["applicant,reader,merit", *_READINGS, ""]),
    "bonus.toml": RULES + 'column = [{ name = "Art", worked_from = ["Maths"] }]\n',
    "wishes.csv": _WISHES,
    "timetable.toml": _TIMETABLE,
    "empty.csv": "",
}
_SCALE = [["From", "Grade"], [0, "fail"], [120, "pass"], [150, "merit"]]
_CHANGES = [("85", "58"), ("Eli Yew", "Eli Yule"), ("7B", "7C"), ("Art", "Arts"), ("60", "")]


def _write_workbook(bonus=0):
    """It has formulas and a scale. Ben's total is typed over, which is a finding."""
    rows = [["name", "class", "Maths", "Art", "Total", "Grade"]]
    for line in TERM.splitlines()[1:]:
        name, group, maths, art = line.split(",")
        total = int(maths) + bonus + int(art) - 9 * (name == "Ben Elm")
        grade = [grade for least, grade in _SCALE[1:] if least <= total][-1]
        summed = total if name == "Ben Elm" else F("=SUM(C{r}:D{r})", total)
        graded = F("=VLOOKUP(E{r},Scale!$A$2:$B$4,2)", grade)
        rows.append([name, group, int(maths) + bonus, int(art), summed, graded])
    write_book("marks.xlsx", {"Marks": rows, "Scale": _SCALE})


def write_files():
    for name, text in _TEXTS.items():
        Path(name).write_text(text, "utf-8")
    _write_workbook()
    write_template(paragraph("Well done, {name}, with {total} and {no such column}."))
    logo = QImage(8, 8, QImage.Format.Format_RGB32)
    logo.fill(0)
    logo.save("logo.png")


def change_files(rng):
    """What another program does to the rosters. Their times rise, however coarse the clock is."""
    later = Path("term.csv").stat().st_mtime + 10
    newcomer = rng.choice(["", "Gus Bay,7A,77,66\n"])
    Path("term.csv").write_text(TERM.replace(*rng.choice(_CHANGES)) + newcomer, "utf-8")
    _write_workbook(bonus=rng.randrange(5))
    for name in ("term.csv", "marks.xlsx"):
        os.utime(name, (later, later))


def any_file(rng, endings=()):
    """One of the folder's, which include those that the gestures have saved."""
    names = sorted(path.name for path in Path().iterdir() if path.is_file())
    return rng.choice([name for name in names if Path(name).suffix in endings] or names)


def answer_for(dialog, rng):
    """Mostly a file of the kind that the dialog asks for, and now and then any other."""
    if rng.random() < 0.1:
        return any_file(rng)
    if dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
        return f"saved-{rng.randrange(3)}.{dialog.defaultSuffix() or 'txt'}"
    return any_file(rng, re.findall(r"\*(\.\w+)", " ".join(dialog.nameFilters())))
