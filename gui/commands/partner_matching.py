"""Lets the user say who is the same candidate, where merged files spell them differently."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from core.base.messages import tr
from core.frames.partners import Unmatched
from core.project.column_edits import match_candidates
from gui.state.session import Session
from gui.widgets.basic import button, choice, label
from gui.widgets.dialog import Dialog

_PARTNER = Qt.ItemDataRole.UserRole


class PartnersDialog(Dialog):
    """Nothing is ticked at first, as nobody is matched unasked."""

    def __init__(self, parent: QWidget, session: Session, left: Sequence[Unmatched]) -> None:
        super().__init__(parent, tr("Match candidates"), tr("Match those ticked"))
        self._session = session
        self._left = left
        self.table = QTableWidget(len(left), 3)
        self.table.setAccessibleName(tr("Match candidates"))
        self.table.setHorizontalHeaderLabels([tr("Left over"), tr("The same as"), tr("File")])
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().hide()
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setTabKeyNavigation(False)
        for row, unmatched in enumerate(left):
            for column, text in enumerate((unmatched.key, "", unmatched.file)):
                self.table.setItem(row, column, QTableWidgetItem(text))
            self._item(row).setCheckState(Qt.CheckState.Unchecked)
            self._set_partner(row, unmatched.likely)
        self.table.currentCellChanged.connect(self._offer_partners)
        self.table.itemChanged.connect(self._check)
        self._complaint = label(tone="fault")
        everyone = button(tr("Match all as suggested"), self._match_all)
        everyone.setEnabled(any(unmatched.likely is not None for unmatched in left))
        self.buttons.addButton(everyone, self.buttons.ButtonRole.ActionRole)
        intro = tr(
            "These were not found in the earlier files. Tick each who is the same as the one "
            "beside them, or click there to choose another."
        )
        self.lay_out(720, 440, label(intro, wraps=True), self.table, self._complaint)
        self._check()

    def _item(self, row: int, column: int = 0) -> QTableWidgetItem:
        item = self.table.item(row, column)
        assert item
        return item

    def _set_partner(self, row: int, partner: int | None) -> None:
        text = tr("(nobody)") if partner is None else self._left[row].others[partner]
        self._item(row, 1).setText(text)
        self._item(row, 1).setData(_PARTNER, partner)

    def _offer_partners(self, row: int, column: int, earlier_row: int, _: int) -> None:
        """Only the current row has a box, as there may be thousands."""
        self.table.removeCellWidget(earlier_row, 1)
        if row >= 0 and column == 1:
            others = sorted((key, partner) for partner, key in self._left[row].others.items())
            chosen = self._item(row, 1).data(_PARTNER)
            box = choice(tr("The same as"), [(tr("(nobody)"), -1), *others], chosen)
            box.currentIndexChanged.connect(partial(self._choose, row, box))
            self.table.setCellWidget(row, 1, box)

    def _choose(self, row: int, box: QComboBox, _: int) -> None:
        is_someone = box.currentData() >= 0
        self._set_partner(row, box.currentData() if is_someone else None)
        self._item(row).setCheckState(
            Qt.CheckState.Checked if is_someone else Qt.CheckState.Unchecked
        )

    def _pairs(self, *, only_ticked: bool) -> dict[int, int]:
        pairs = {}
        for row, unmatched in enumerate(self._left):
            partner = self._item(row, 1).data(_PARTNER)
            is_ticked = self._item(row).checkState() == Qt.CheckState.Checked
            if partner is not None and (is_ticked or not only_ticked):
                pairs[unmatched.id] = partner
        return pairs

    def _is_usable(self, pairs: dict[int, int]) -> bool:
        paired = [unmatched for unmatched in self._left if unmatched.id in pairs]
        taken = [(unmatched.file, pairs[unmatched.id]) for unmatched in paired]
        is_doubled = len(set(taken)) < len(taken)
        self._complaint.setText(tr("One candidate is chosen twice.") if is_doubled else "")
        return bool(pairs) and not is_doubled

    def _check(self) -> None:
        self.ok.setEnabled(self._is_usable(self._pairs(only_ticked=True)))

    def _match(self, pairs: dict[int, int]) -> None:
        if self._is_usable(pairs):
            self._session.apply(tr("Match candidates"), partial(match_candidates, pairs=pairs))
            super().accept()

    def _match_all(self) -> None:
        self._match(self._pairs(only_ticked=False))

    def accept(self) -> None:
        self._match(self._pairs(only_ticked=True))
