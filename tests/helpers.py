"""Rosters and rules that several tests use."""

import random
import zipfile
from pathlib import Path

import openpyxl
import polars as pl

import core
from core.project import edits, storage


def table(rows):
    return "".join(
        ",".join(map(str, line)) + "\n" for line in [rows[0], *(r.values() for r in rows)]
    )


def score(formula):
    return f'order = ["t desc"]\n[[score]]\nname = "t"\nformula = "{formula}"'


VALUE = "order = ['t desc']\nscore = [{ name = 't', formula = 's', decimals = 12 }]"


def values(run):
    return [text.rstrip("0").rstrip(".") for text in run.by_row("scores", "t")]


ROSTER = "name,a,b,d\nAda,1,2,2009-01-01\nBen,3,0,2010-01-01\n"

ONE_SEAT = (
    "format = 1\norder = ['s desc']\nteam = [{ name = 'A', size = 2 }]\ntext.team = '{members}'\n"
)


def project(roster, rules=ONE_SEAT):
    Path("in.csv").write_text(roster, "utf-8")
    Path("rules.toml").write_text(rules, "utf-8")
    return core.load("in.csv", rules="rules.toml")


def decide(project, team, indices, reason):
    return edits.decide(project, edits.roster_of(project), team, indices, reason)


def withdraw(*rows):
    """Saves what `rank` last read as a project, with these rows withdrawn. They count from 1."""
    loaded = core.load("in.csv", rules="rules.toml")
    changed = edits.set_withdrawn(loaded, [row - 1 for row in rows], True)
    storage.save(changed, Path("withdrawn.cutline"))
    return "withdrawn.cutline"


SUBJECTS = {"Maths": 100, "Science": 80, "PE": 20}


def class_workbook(path="year.xlsx"):
    """Three made-up class sheets as a teacher keeps them. Two marks are excused."""
    book, marks = openpyxl.Workbook(), random.Random(7)
    book.remove(book.active)
    for name in ("7A", "7B", "7C"):
        sheet = book.create_sheet(name)
        sheet.append([f"Class {name} marks"])
        sheet.append(["No", "Pupil", "Sex", "Term 1", None, None, "Notes"])
        sheet.append([None, None, None, *SUBJECTS])
        sheet.merge_cells("D2:F2")
        sheet.append([None, "Max marks", None, *SUBJECTS.values()])
        for number, first in enumerate(["Ada", "Ben", "Cai", "Dee", "Eli", "Fay"], 1):
            own = [marks.randint(most // 3, most - 1) for most in SUBJECTS.values()]
            sheet.append([number, f"{first} {name[1]}ell", "FM"[number % 2], *own])
        sheet.append([None, "Class average", None, 60, 50, 12])
    book["7A"]["F5"], book["7A"]["G5"], book["7B"]["E6"] = "exempt", "broken arm", "abs"
    book.save(path)
    return path


def stored_text(path):
    """All that a saved project holds."""
    with zipfile.ZipFile(path) as archive:
        entries = [(name, archive.read(name)) for name in archive.namelist()]
    return "".join(
        pl.read_parquet(data).write_csv() if name.endswith(".parquet") else data.decode()
        for name, data in entries
    )
