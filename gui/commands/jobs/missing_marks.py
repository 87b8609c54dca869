"""Asks what each word in place of a mark means, and what the empty cells do."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from core.base.messages import excerpt, tr, trn
from core.base.names import fold
from core.jobs.missing_marks import EMPTY, MissingMark, is_excuse
from core.rules.model import BlankPolicy
from gui.widgets.basic import choice, clear, heading, label


def _title(missing: MissingMark) -> str:
    if missing.word == EMPTY:
        return trn("{n} empty cell", "{n} empty cells", missing.count)
    word = excerpt(missing.word, 20)
    return trn("“{word}”, in {n} cell", "“{word}”, in {n} cells", missing.count, word=word)


class MissingMarksForm(QWidget):
    """A line for each. It is hidden while no mark is missing."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._missing: Sequence[MissingMark] = ()
        self._picked: dict[str, BlankPolicy] = {}
        self.boxes: dict[str, QComboBox] = {}

    def show_marks(self, missing_marks: Sequence[MissingMark], is_new: bool) -> None:
        """A new average starts with the plain excuses left out. All else is the user's to say."""
        clear(self._grid)
        self._missing = missing_marks
        self.boxes = {}
        self._grid.addWidget(heading(tr("Missing marks"), 1), 0, 0, 1, 2)
        for line, missing in enumerate(missing_marks, 1):
            self.boxes[missing.word] = self._box(missing, is_new)
            self._grid.addWidget(label(_title(missing)), line, 0)
            self._grid.addWidget(self.boxes[missing.word], line, 1)
        self.setHidden(not missing_marks)

    def _box(self, missing: MissingMark, is_new: bool) -> QComboBox:
        ways = [
            (tr("Excused: average the other marks"), "skip"),
            (tr("Count as 0"), "zero"),
            (tr("Do not rank them"), "unranked"),
        ]
        meaning = missing.meaning
        if meaning == "error":
            ways.append((tr("Decide later"), "error"))
            if is_new and is_excuse(missing.word):
                meaning = "skip"
        box = choice(_title(missing), ways, self._picked.get(missing.word, meaning))
        box.currentIndexChanged.connect(
            lambda: self._picked.update({missing.word: box.currentData()})
        )
        return box

    def excuse(self, word: str) -> None:
        for known, box in self.boxes.items():
            if fold(known) == fold(word):
                box.setCurrentIndex(box.findData("skip"))

    def changes(self) -> dict[str, BlankPolicy]:
        """The meanings that differ from the rules'."""
        meanings = {}
        for missing in self._missing:
            meaning = self.boxes[missing.word].currentData()
            if meaning != missing.meaning:
                meanings[missing.word] = meaning
        return meanings
