"""Asks whether a file holds more candidates, the same ones or a look-up, and says what follows."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from core.base.messages import excerpt, tr, trn
from core.frames.roster import Roster
from core.intake.merging import Overlap, measure_overlap
from core.intake.previewing import Previewed
from core.project.model import Project
from core.readers.table import Table
from gui.state.worker import Worker
from gui.widgets.basic import choice, column, label, offer, row

if TYPE_CHECKING:
    from core.project.lookup_edits import Pairs
    from gui.commands.lookups.choosing import LookupChoice


class Combining(QWidget):
    """It starts as the evidence suggests, and is hidden while there is nothing to combine."""

    lookup_toggled = Signal()

    def __init__(self, worker: Worker, added_to: Project | None) -> None:
        super().__init__()
        self._worker = worker
        self._pair: tuple[Roster, Table] | None = None
        self._count = 0
        self._is_chosen = False
        self._proposed_for: str | None = None
        """The sheet for which a look-up was last proposed, or not."""
        self.append = QRadioButton(tr("More candidates"))
        self.merge = QRadioButton(tr("The same candidates, where"))
        self.column = choice(tr("Key"))
        self.header = choice(tr("Key in this file"))
        self.outcome = label(wraps=True)
        ways = row(self.append, self.merge, self.column, label(tr("is")), self.header, None)
        ways.insertSpacing(1, 16)
        self._lines = column(ways, self.outcome, spacing=4)
        self.setLayout(self._lines)
        self._ways = QButtonGroup(self)
        self.merge.toggled.connect(self._describe)
        for way in (self.append, self.merge):
            self._ways.addButton(way)
            way.clicked.connect(self._remember)
        for box in (self.column, self.header):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
            box.currentIndexChanged.connect(self._remember)
            box.currentIndexChanged.connect(self._describe)
        self.lookup = self._add_lookup_choice(added_to) if added_to else None

    def _add_lookup_choice(self, project: Project) -> "LookupChoice":
        from gui.commands.lookups.choosing import LookupChoice

        lookup = LookupChoice(self._worker, project)
        self._lines.insertWidget(1, lookup)
        self._ways.addButton(lookup.button)
        lookup.button.clicked.connect(self._remember)
        lookup.button.toggled.connect(self._describe)
        lookup.button.toggled.connect(self.lookup_toggled)
        lookup.changed.connect(self._describe)
        lookup.described.connect(self.outcome.setText)
        return lookup

    def _propose_lookup(self, shown: Previewed) -> bool:
        """Whether it is to be the choice. A table is judged once, as it is then read again."""
        if not (self.lookup and shown.pair):
            return False
        roster, table = shown.pair
        is_new = table.sheet != self._proposed_for
        self._proposed_for = table.sheet
        likely = shown.lookup_on if is_new else None
        self.lookup.offer_columns(roster, table, likely, shown.scale_columns)
        self.lookup.setVisible(len(shown.tables) == 1)
        if is_new and not self._is_chosen:
            return shown.lookup_on is not None
        return self.lookup.button.isChecked() and len(shown.tables) == 1

    def lookup_on(self) -> "Pairs":
        """Empty unless a look-up is the choice."""
        is_chosen = self._pair and self.lookup and self.lookup.button.isChecked()
        return self.lookup.pairs() if self.lookup and is_chosen else ()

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
        own = [name for name in roster.columns if name not in roster.gained]
        columns = [roster.key] if roster.key else own
        offer(self.column, [(name, name) for name in columns], best.column if best else None)
        offer(self.header, [(name, name) for name in table.headers], best.header if best else None)
        self.append.setVisible(not roster.key)
        self._propose_way(shown, is_merge=bool(roster.key or (best and best.are_same_people)))
        self._describe()

    def _propose_way(self, shown: Previewed, is_merge: bool) -> None:
        if self._propose_lookup(shown) and self.lookup:
            self.lookup.button.setChecked(True)
        elif is_merge:
            self.merge.setChecked(True)
        elif not self._is_chosen or self.lookup_on():
            self.append.setChecked(True)

    def keys(self) -> tuple[str, str] | None:
        if self._pair and self.merge.isChecked():
            return self.column.currentData(), self.header.currentData()
        return None

    def _describe(self) -> None:
        for box in (self.column, self.header):
            box.setEnabled(self.merge.isChecked())
        self._worker.drop(self, "overlap")
        if self._pair and self.lookup:
            self.lookup.describe(*self._pair)
        if self._pair and (keys := self.keys()):
            work = partial(measure_overlap, *self._pair, *keys)
            self._worker.submit(self, "overlap", work, self._show)
        elif self._pair and not self.lookup_on():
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
