"""The scene of the how-to page on a workbook's own formulas, and the sample that it opens."""

from datetime import datetime
from fractions import Fraction
from pathlib import Path
from typing import Any

import xlsxwriter

from core.base import resources
from tools.pictures.teacher import Teacher

_MAXIMA = (20, 40, 80)
_WEIGHTS = (10, 30, 60)
_PUPILS = {
    "Ada Oak": (17, 34, 66),
    "Ben Hazel": (12, 22, 48),
    "Cora Rowan": (19, 38, 72),
    "Dan Larch": (9, 18, 32),
    "Eva Birch": (15, 30, 56),
    "Finn Alder": (18, 36, 64),
    "Gia Maple": (11, 26, 40),
    "Hugo Elm": (14, 28, 60),
    "Iris Cedar": (16, 24, 52),
    "Jon Aspen": (18, 32, 70),
}
_SCALE = {0: "E", 50: "D", 60: "C", 70: "B", 85: "A"}
_FIRST_ROW = 5
_PENALISED = "Finn Alder"
"""His percentage is typed over, less this penalty."""
_PENALTY = 10


def _percentages() -> dict[str, Fraction]:
    percentages = {}
    for name, marks in _PUPILS.items():
        parts = zip(marks, _MAXIMA, _WEIGHTS, strict=True)
        exact = sum(Fraction(mark * weight, most) for mark, most, weight in parts)
        percentages[name] = Fraction(int(exact * 10 + Fraction(1, 2)), 10)
    percentages[_PENALISED] -= _PENALTY
    return percentages


def _write_pupil(sheet: Any, row: int, name: str) -> None:
    """The range of the ranks misses the last pupil, who joined later."""
    percentages = _percentages()
    percentage = percentages[name]
    sheet.write_row(f"A{row}", [name, *_PUPILS[name]])
    if name == _PENALISED:
        sheet.write(f"E{row}", float(percentage))
    else:
        formula = f"=ROUND(SUMPRODUCT(B{row}:D{row}/$B$3:$D$3,$B$4:$D$4),1)"
        sheet.write_formula(f"E{row}", formula, None, float(percentage))
    grade = _SCALE[max(line for line in _SCALE if line <= percentage)]
    sheet.write_formula(f"F{row}", f"=VLOOKUP(E{row},Scale!$A$2:$B$6,2)", None, grade)
    *in_range, _ = percentages.values()
    rank = 1 + sum(other > percentage for other in in_range)
    last = _FIRST_ROW + len(in_range) - 1
    sheet.write_formula(f"G{row}", f'=1+COUNTIF($E$5:$E${last},">"&E{row})', None, rank)


def write_gradebook(path: Path) -> str:
    with xlsxwriter.Workbook(path) as book:
        book.set_properties({"created": datetime(2026, 1, 1)})  # so that it is always the same
        sheet = book.add_worksheet("Marks")
        sheet.set_column("A:G", 12)
        sheet.write("A1", "Made-up School, Year 9 Science")
        header = ["Pupil", "Homework", "Project", "Exam", "Percent", "Grade", "Rank"]
        sheet.write_row("A2", header, book.add_format({"bold": True}))
        sheet.write_row("A3", ["Max marks", *_MAXIMA])
        sheet.write_row("A4", ["Weight", *_WEIGHTS])
        for row, name in enumerate(_PUPILS, _FIRST_ROW):
            _write_pupil(sheet, row, name)
        scale = book.add_worksheet("Scale")
        for row, cells in enumerate([("From", "Grade"), *_SCALE.items()]):
            scale.write_row(row, 0, cells)
    return str(path)


def own_formulas(teacher: Teacher) -> None:
    write_gradebook(resources.ROOT / "samples" / "own-formulas.xlsx")
    teacher.open(write_gradebook(Path("gradebook.xlsx")))
    teacher.press("Use the sheet's formulas…", "Keep 74 as a correction")
    teacher.fill("Reason", "The project was handed in late")
    teacher.snap("own-formulas")
    teacher.press("Use these formulas", "Dismiss")
    teacher.select(4, "Pupil")
    teacher.snap("own-formulas-ranking", height=480)
