"""The scene of the how-to page on a panel's readings."""

import shutil

from PySide6.QtWidgets import QSpinBox

from core.rules.gallery import sample_path
from tools.pictures.teacher import Teacher


def panel(teacher: Teacher) -> None:
    teacher.open(shutil.copy(sample_path("panel"), "readings.csv"))
    teacher.press("Combine the readings…", "Even out the readers")
    teacher.find(QSpinBox, "Awards").setValue(10)
    teacher.find(QSpinBox, "Waiting list").setValue(5)
    teacher.snap("readings")
    teacher.press("Add", "Dismiss")
    teacher.select(5, "applicant")
    teacher.snap("readings-why", height=620)
    workspace = teacher.window.workspace
    workspace.charts.show_view("readers")
    workspace.show_tab(workspace.charts)
    teacher.snap("readers", height=560)
