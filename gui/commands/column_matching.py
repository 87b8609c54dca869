"""Asks which of a table's columns is which of the rules'."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea

from core.base.messages import excerpt, tr
from core.base.names import fold
from core.rules.needs import ColumnFinder, Need
from gui.widgets.basic import choice, holding, label

_NONE = -1
_MOST_NEEDS = 90
"""Each box lists every header, so more of them would make the dialog slow to open."""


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
        headers = [spellings[0] for spellings in names]
        finder = ColumnFinder(names)
        options = [(tr("(none)"), _NONE)]
        options += [(excerpt(header, 30), position) for position, header in enumerate(headers)]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self.boxes = {}
        for number, need in enumerate(needs[:_MOST_NEEDS]):
            box = choice(need.name, options, self._likely_column(need, headers, finder))
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.currentIndexChanged.connect(self.changed)
            self.boxes[need.name] = box
            line, pair = divmod(number, self._per_row)
            grid.addWidget(label(excerpt(need.name, 24) + need.bounds), line, 2 * pair)
            grid.addWidget(box, line, 2 * pair + 1)
        for pair in range(self._per_row):
            grid.setColumnStretch(2 * pair + 1, 1)
        inner = holding(grid)
        self.setWidget(inner)
        self.setFixedHeight(min(inner.sizeHint().height() + 4, self._most_height))
        self.setVisible(bool(needs))

    def _likely_column(self, need: Need, headers: Sequence[str], finder: ColumnFinder) -> int:
        """One that matches, or else the only header with that word, as “Student name” has."""
        if matching := finder.find(need):
            return matching[0]
        with_word = [
            position
            for position, header in enumerate(headers)
            if need.spellings.intersection(fold(header).split())
        ]
        if len(with_word) == 1 and with_word[0] not in self.chosen().values():
            return with_word[0]
        return _NONE

    def chosen(self) -> dict[str, int]:
        positions = {name: box.currentData() for name, box in self.boxes.items()}
        return {name: position for name, position in positions.items() if position != _NONE}

    def complaint(self) -> str:
        if not self.is_usable():
            return tr("One column is chosen twice.")
        chosen = self.chosen()
        missing = [name for name in self.boxes if name not in chosen]
        if not missing:
            return ""
        return tr(
            "Not matched: {names}. If you have no such column, take it out of the rules "
            "afterwards.",
            names=missing,
        )

    def is_usable(self) -> bool:
        chosen = self.chosen()
        return len(set(chosen.values())) == len(chosen)
