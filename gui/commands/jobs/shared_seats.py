"""The placing dialog's lines for teams that share their seats, as they do a room."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from core.base import limits
from core.base.messages import excerpt, tr
from core.base.names import fold
from core.jobs.placed_teams import SharedSeats
from gui.widgets.basic import clear, column, holding, label, row, scrolled, tool
from gui.widgets.inputs import CountBox, NamesButton

_MOST_HEIGHT = 92
"""Of all the lines. More of them scroll, so that the table of teams keeps its room."""


class SharedSeatsLines(QWidget):
    """A line for each room, with its fault under it."""

    changed = Signal()

    def __init__(self, shared: Sequence[SharedSeats]) -> None:
        super().__init__()
        self.shared = list(shared)
        self._teams: list[str] = []
        self._lines = column(spacing=2)
        self._page = holding(self._lines)
        self._area = scrolled(self._page)
        self._complaints: list[QLabel] = []
        self._area.setMinimumHeight(1)  # Qt would keep room for its scroll bar
        self.setLayout(column(self._area))

    def offer_teams(self, teams: Sequence[str]) -> None:
        if list(teams) != self._teams:
            self._teams = list(teams)
            self._build()

    def add(self, seats: SharedSeats) -> None:
        self.shared.append(seats)
        self._build()
        self.changed.emit()
        self._page.adjustSize()
        self._area.ensureVisible(0, self._page.height())

    def faults(self) -> list[str]:
        """For each line. One without a fault has ''."""
        teams = set(map(fold, self._teams))
        faults = []
        for seats in self.shared:
            gone = [name for name in seats.teams if fold(name) not in teams]
            if gone:
                name = excerpt(gone[0], 24)
                faults.append(tr("“{name}” has no seats. Give it some, or untick it.", name=name))
            else:
                faults.append("" if seats.teams else tr("Tick the teams that share these seats."))
        return faults

    def _build(self) -> None:
        clear(self._lines)
        self._complaints = []
        for number, seats in enumerate(self.shared):
            names = NamesButton(tr("Teams that share"), self._teams, seats.teams, tr("(none)"))
            names.changed.connect(partial(self._set_teams, number))
            size = CountBox(maximum=limits.CANDIDATES)
            size.setAccessibleName(tr("Shared seats"))
            size.setValue(seats.size)
            size.valueChanged.connect(partial(self._set_size, number))
            remover = tool("close", tr("Remove"), partial(self._remove, number))
            parts = [label(tr("In one room:")), names, label(tr("Seats in all:")), size, remover]
            self._lines.addLayout(row(*parts, None))
            self._complaints.append(label(tone="fault"))
            self._lines.addWidget(self._complaints[-1])
            for part in parts:
                part.show()  # Qt would wait for the event loop, and until then count no height
        self._show_faults()

    def _show_faults(self) -> None:
        for complaint, fault in zip(self._complaints, self.faults(), strict=True):
            complaint.setText(fault)
            complaint.setVisible(bool(fault))
        self._lines.invalidate()
        self.setFixedHeight(min(_MOST_HEIGHT, self._lines.sizeHint().height()))

    def _set_teams(self, number: int, names: list[str]) -> None:
        self.shared[number] = replace(self.shared[number], teams=tuple(names))
        self._show_faults()
        self.changed.emit()

    def _set_size(self, number: int, size: int) -> None:
        self.shared[number] = replace(self.shared[number], size=size)

    def _remove(self, number: int) -> None:
        del self.shared[number]
        self._build()
        self.changed.emit()
