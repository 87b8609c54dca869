"""The scene of the page on close calls."""

from PySide6.QtWidgets import QTabBar

from tools.pictures.teacher import Teacher


def close_calls(teacher: Teacher) -> None:
    teacher.put_away()
    teacher.window.opening.open_sample("olympiad")
    teacher.wait()
    teacher.choose("View", "Charts")
    views = teacher.find(QTabBar, "Charts")
    titles = [views.tabText(position) for position in range(views.count())]
    views.setCurrentIndex(titles.index("Close calls"))
    teacher.wait()
    teacher.snap("close-calls", height=520)
