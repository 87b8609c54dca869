"""Asks which of a table's columns is which of the rules'."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea

from core.base.messages import excerpt, tr
from core.base.names import fold
from core.rules.needs import ColumnFinder, Need
from gui.widgets.basic import choice, holding, label

_MOST_NEEDS = 90


class Matches(QScrollArea):
    """A box for each needed name, with the table's columns to choose from."""

    changed = Signal()

    def __init__(self, per_row: int, most_height: int) -> None:
        super().__init__(widgetResizable=True)
        self._per_row = per_row
        self._most_height = most_height
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setAccessibleName(tr("Which column is which?"))
        self.boxes: dict[str, QComboBox] = {}

    def ask(self, needs: Sequence[Need], names: Sequence[Sequence[str]]) -> None:
        """`names` has each column's header, and then its other names."""
        headers, finder = [one[0] for one in names], ColumnFinder(names)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self.boxes = {}
        options = [(tr("(none)"), -1), *((excerpt(h, 30), at) for at, h in enumerate(headers))]
        for number, need in enumerate(needs[:_MOST_NEEDS]):
            found = next(iter(finder.find(need)), -1)
            if found < 0:  # “Student name” for name
                near = [at for at, h in enumerate(headers) if need.spellings & set(fold(h).split())]
                found = near[0] if len(near) == 1 and near[0] not in self.chosen().values() else -1
            box = self.boxes[need.name] = choice(need.name, options, found)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.currentIndexChanged.connect(self.changed)
            line, at = divmod(number, self._per_row)
            grid.addWidget(label(excerpt(need.name, 24) + need.bounds), line, 2 * at)
            grid.addWidget(box, line, 2 * at + 1)
        for at in range(self._per_row):
            grid.setColumnStretch(2 * at + 1, 1)
        self.setWidget(inner := holding(grid))
        self.setFixedHeight(min(inner.sizeHint().height() + 4, self._most_height))
        self.setVisible(bool(needs))

    def chosen(self) -> dict[str, int]:
        return {
            name: box.currentData() for name, box in self.boxes.items() if box.currentData() >= 0
        }

    def complaint(self) -> str:
        chosen = self.chosen()
        if len(set(chosen.values())) < len(chosen):
            return tr("One column is chosen twice.")
        missing = [name for name in self.boxes if name not in chosen]
        return (
            tr(
                "Not matched: {names}. If you have no such column, take it out of the rules "
                "afterwards.",
                names=missing,
            )
            if missing
            else ""
        )

    def is_usable(self) -> bool:
        return len(set(self.chosen().values())) == len(self.chosen())
