"""Asks whether a file's rows are more candidates or the same ones, and says what will happen."""

from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from core.base.messages import excerpt, tr, trn
from core.frames.roster import Roster
from core.intake.merging import Overlap, measure_overlap
from core.intake.previewing import Previewed
from core.readers.table import Table
from gui.state.worker import Worker
from gui.widgets.basic import choice, column, label, offer, row


class Combining(QWidget):
    """It starts as the evidence suggests, and is hidden while there is nothing to combine."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._pair: tuple[Roster, Table] | None = None
        self._count = 0
        self._is_chosen = False
        self.append = QRadioButton(tr("More candidates"))
        self.merge = QRadioButton(tr("The same candidates, where"))
        self.column = choice(tr("Key"))
        self.header = choice(tr("Key in this file"))
        self.outcome = label(wraps=True)
        ways = row(self.append, self.merge, self.column, label(tr("is")), self.header, None)
        ways.insertSpacing(1, 16)
        self.setLayout(column(ways, self.outcome, spacing=4))
        self.merge.toggled.connect(self._describe)
        for way in (self.append, self.merge):
            way.clicked.connect(self._remember)
        for box in (self.column, self.header):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
            box.currentIndexChanged.connect(self._remember)
            box.currentIndexChanged.connect(self._describe)

    def _remember(self) -> None:
        self._is_chosen = True

    def propose(self, shown: Previewed) -> None:
        """What the user has chosen stays. Once the roster has a key, files can only be merged."""
        self._pair = shown.pair
        self.setVisible(shown.pair is not None)
        if not shown.pair:
            return
        roster, table = shown.pair
        self._count = sum(map(len, shown.tables[shown.tables.index(table) :]))
        best = None if self._is_chosen else shown.overlap
        columns = [roster.key] if roster.key else list(roster.columns)
        offer(self.column, [(name, name) for name in columns], best.column if best else None)
        offer(self.header, [(name, name) for name in table.headers], best.header if best else None)
        self.append.setVisible(not roster.key)
        if roster.key or (best and best.are_same_people):
            self.merge.setChecked(True)
        elif not self._is_chosen:
            self.append.setChecked(True)
        self._describe()

    def keys(self) -> tuple[str, str] | None:
        if self._pair and self.merge.isChecked():
            return self.column.currentData(), self.header.currentData()
        return None

    def _describe(self) -> None:
        for box in (self.column, self.header):
            box.setEnabled(self.merge.isChecked())
        self._worker.drop(self, "overlap")
        if self._pair and (keys := self.keys()):
            work = partial(measure_overlap, *self._pair, *keys)
            self._worker.submit(self, "overlap", work, self._show)
        elif self._pair:
            self.outcome.setText(
                trn(
                    "{n} candidate is added, which makes {total}.",
                    "{n} candidates are added, which makes {total}.",
                    self._count,
                    total=len(self._pair[0]) + self._count,
                )
            )

    def _show(self, overlap: Overlap) -> None:
        assert self._pair
        roster, table = self._pair
        text = tr(
            "{matched} matched, {before} only in {first}, {after} only in {second}.",
            matched=overlap.matched,
            before=overlap.only_in_roster,
            first=roster.tables[0].title if len(roster.tables) == 1 else tr("the roster"),
            after=overlap.only_in_file,
            second=table.title,
        )
        if overlap.padded:
            text += " " + trn(
                "{n} pair differs only in leading zeros: “{first}” and “{second}”. "
                "After adding, “Match candidates…” can join it.",
                "{n} pairs differ only in leading zeros, such as “{first}” and “{second}”. "
                "After adding, “Match candidates…” can join them.",
                overlap.padded,
                first=excerpt(overlap.padded_example[0]),
                second=excerpt(overlap.padded_example[1]),
            )
        self.outcome.setText(text)
