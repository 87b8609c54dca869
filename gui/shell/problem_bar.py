"""The bar that lists a result's faults and warnings, each a link to its place."""

from dataclasses import replace
from pathlib import PurePath

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from core.base.messages import tr, trn
from core.base.problems import Problem
from core.standings.result import Result
from gui.widgets.basic import column, heading, label, row, tip, tool
from gui.widgets.theme import icon

_MOST_ROWS = 4


def _shown(result: Result, problem: Problem) -> str:
    if problem.rule is not None:
        return tr("{who}: {what}", who=tr("Rules"), what=problem.message)
    text = replace(
        problem, place=replace(problem.place, file=PurePath(problem.place.file).name)
    ).local()
    who = problem.entrant
    index = result.roster.index_of(who.id) if who and who.standing == result.roster.name else None
    name = "" if index is None else result.roster.label(index).local()
    return text if problem.message.local().startswith(name) else f"{name} — {text}"


class ProblemBar(QWidget):
    """Hidden while there is no fault or warning."""

    followed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.problems: list[Problem] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._summary = heading("", 1)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setIconSize(QSize(16, 16))
        self.list.setAccessibleName(tr("Problems"))
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._follow)
        self.list.itemActivated.connect(self._follow)
        hint = label(tr("Choose one to go to its place."), "soft")
        self._fold = tool("down", tr("Show or hide the list"), self._toggle)
        self.setLayout(
            column(row(self._summary, hint, None, self._fold, margin=4), self.list, spacing=0)
        )
        self.hide()

    def show_result(self, result: Result) -> None:
        error, warnings = result.error, result.warnings
        faults = error.listed() if error else []
        self.problems = [*faults, *warnings]
        self.list.clear()
        for at, problem in enumerate(self.problems):
            tone = "fault" if at < len(faults) else "warning"
            item = QListWidgetItem(icon(tone, tone), _shown(result, problem))
            item.setToolTip(tip(problem.local()))
            self.list.addItem(item)
        counts = [trn("{n} fault", "{n} faults", error.total)] if error else []
        counts += [trn("{n} warning", "{n} warnings", len(warnings))] if warnings else []
        self._summary.setText(", ".join(counts))
        metrics = self.fontMetrics()
        widths = [
            metrics.horizontalAdvance(self.list.item(at).text()) for at in range(self.list.count())
        ]
        lines = min(_MOST_ROWS, sum(1 + width // (self.window().width() - 60) for width in widths))
        self.list.setFixedHeight(lines * (metrics.height() + 3) + 6)
        self.setVisible(bool(self.problems))

    def _toggle(self) -> None:
        self.list.setVisible(self.list.isHidden())
        self._fold.setIcon(icon("up" if self.list.isHidden() else "down"))

    def _follow(self, item: QListWidgetItem) -> None:
        self.followed.emit(self.problems[self.list.row(item)])

    def follow_next(self) -> None:
        if self.problems:
            self.list.setCurrentRow((self.list.currentRow() + 1) % len(self.problems))
            self._follow(self.list.currentItem())
