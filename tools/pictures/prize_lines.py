"""The scene of the page on drawing the lines."""

import polars as pl
from PySide6.QtWidgets import QAbstractButton

from core.rules.gallery import sample_path
from tools.pictures.teacher import Teacher

_PROBLEMS_A_DAY = 3


def _write_days() -> list[str]:
    """The made-up sample of the gallery, as a file for each day."""
    sample = pl.read_csv(sample_path("olympiad")).with_row_index("ID", 101)
    sample = sample.rename({"name": "Name", "year": "Year"})
    who = sample.columns[:3]
    problems = sample.columns[3:]
    sample.select(*who, *problems[:_PROBLEMS_A_DAY]).write_csv("day1.csv")
    sample.select(*who, *problems[_PROBLEMS_A_DAY:]).write_csv("day2.csv")
    return ["day1.csv", "day2.csv"]


def prize_lines(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_files(_write_days())
    teacher.wait()
    teacher.press("Add", "Add them to the total", "Draw the lines…")
    teacher.pick("Separately for each", "Year")
    teacher.fill("Minimum mark", "21")
    teacher.snap("lines-job", height=300)
    teacher.press("Add")
    for close in teacher.window.findChildren(QAbstractButton):
        if close.accessibleName() == "Dismiss" and close.isVisible():
            close.click()
    teacher.snap("lines-chart", height=560)
