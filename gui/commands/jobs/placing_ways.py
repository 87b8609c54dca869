"""The placing dialog's inputs for who gets a seat: by merit, or by wishes."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton, QWidget

from core.base.messages import tr
from core.jobs.choices import LOT, Placing
from gui.widgets.basic import choice, column, holding, label, row
from gui.widgets.inputs import CountBox, text_edit

_SEED_WIDTH = 100
_INDENT = 22
_MOST_TAKEN = 99


def _indented(*items: QWidget | None) -> QWidget:
    line = row(*items)
    line.setContentsMargins(_INDENT, 0, 0, 0)
    return holding(line)


class PlacingWays(QWidget):
    """Each way's own inputs are seen only while it is picked, and keep their values meanwhile."""

    changed = Signal()

    def __init__(self, start: Placing, merits: list[str]) -> None:
        super().__init__()
        self.lot_seed = text_edit(tr("Seed"), start.lot_seed)
        self.wishes_seed = text_edit(tr("Seed"), start.wishes_seed)
        self._seed_rows = {}
        for seed in (self.lot_seed, self.wishes_seed):
            seed.setFixedWidth(_SEED_WIDTH)
            seed.textChanged.connect(self._follow)
            self._seed_rows[seed] = holding(row(label(tr("Seed")), seed))
        self._make_merit(start, merits)
        self._make_wishes(start)
        lines = column(
            row(self.by_merit, self.merit, None),
            self._merit_line,
            row(self.by_wishes, self._seed_rows[self.wishes_seed], None),
            self._wishes_line,
            spacing=6,
        )
        self.setLayout(lines)
        self.by_merit.toggled.connect(self._follow)
        self.ties.currentIndexChanged.connect(self._follow)
        self.take.valueChanged.connect(self._follow)
        self.fills_leftover.toggled.connect(self._follow)
        self._follow()

    def _make_merit(self, start: Placing, merits: list[str]) -> None:
        self.by_merit = QRadioButton(tr("By merit, going by"))
        self.by_merit.setEnabled(bool(merits) or start.by == "merit")
        self.by_merit.setChecked(start.by == "merit")
        options = [(name or tr("the ranking"), name) for name in merits]
        self.merit = choice(tr("Merit"), options, start.merit)
        policies = [
            (tr("ask me"), "ask"),
            (tr("draw lots"), LOT),
            (tr("take all"), "all"),
            (tr("take none"), "none"),
        ]
        self.ties = choice(tr("Ties"), policies, start.ties)
        on_a_tie = label(tr("On a tie for the last seat,"))
        self._merit_line = _indented(on_a_tie, self.ties, self._seed_rows[self.lot_seed], None)

    def _make_wishes(self, start: Placing) -> None:
        self.by_wishes = QRadioButton(tr("By wishes alone, as early as can be for all"))
        self.by_wishes.setChecked(start.by == "wishes")
        self.take = CountBox(minimum=1, maximum=max(_MOST_TAKEN, start.take))
        self.take.setAccessibleName(tr("Teams for each"))
        self.take.setValue(start.take)
        self.fills_leftover = QCheckBox(tr("Give leftover seats to those who are short"))
        self.fills_leftover.setChecked(start.fills_leftover)
        lead = label(tr("Teams for each:"))
        self._wishes_line = _indented(lead, self.take, self.fills_leftover, None)

    @property
    def is_by_wishes(self) -> bool:
        return not self.by_merit.isChecked()

    @property
    def teams_for_each(self) -> int:
        return self.take.value() if self.is_by_wishes else 1

    @property
    def has_seed(self) -> bool:
        seed = self._seed()
        return seed is None or bool(seed.text().strip())

    def _seed(self) -> QLineEdit | None:
        """The field that counts, if anything is drawn."""
        if self.is_by_wishes:
            return self.wishes_seed
        return self.lot_seed if self.ties.currentData() == LOT else None

    def _follow(self) -> None:
        self.merit.setEnabled(not self.is_by_wishes)
        self._merit_line.setVisible(not self.is_by_wishes)
        self._wishes_line.setVisible(self.is_by_wishes)
        for field, holder in self._seed_rows.items():
            holder.setVisible(field is self._seed())
        self.changed.emit()
