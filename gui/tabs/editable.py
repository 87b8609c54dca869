"""The Candidates and Ranking tabs, and the edits that can be made in both."""

import csv
import io
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog

from core.base import arrays
from core.base.messages import msg, tr, trn
from core.base.problems import fault
from core.project import edits
from core.project.model import Project
from core.standings.result import Result
from core.tables import listing
from gui.dialogs.ask import ask
from gui.models.candidates import CandidatesModel
from gui.models.ranking import RankingModel
from gui.session import Session
from gui.tabs.base import why_not_ranked
from gui.tabs.listed import ListedTab
from gui.widgets.basic import button, label

MOST_EDITED = 100_000
_MOST_BEFORE_SCORES = 6


class EditableTab(ListedTab):
    def __init__(self, session: Session, model: CandidatesModel, name: str) -> None:
        super().__init__(session, model, name)
        model.cell_edited.connect(self._edit_cell)
        session.finish_typing.connect(self.table.commit_editor)

    def _edit_cell(self, candidate_id: int, name: str, text: str) -> None:
        edit = partial(edits.set_cells, changes={(candidate_id, name): text})
        self.session.apply(tr("Edit {column}", column=name), edit)

    def _too_many(self, count: int) -> bool:
        if count > MOST_EDITED:
            text = msg(
                "At most {limit} cells or candidates can be changed at once.",
                limit=f"{MOST_EDITED:,}",
            )
            self.session.worker.refused.emit(fault(text))
        return count > MOST_EDITED

    def _chosen(self) -> list[int]:
        count = sum(map(len, self.table.selected_spans()[0]))
        return [] if self._too_many(count) else self.selected_ids(MOST_EDITED)

    def _fill(self, title: str, text: str) -> None:
        spans, numbers = self.table.selected_spans()
        if self._too_many(sum(map(len, spans)) * len(numbers)):
            return
        model, columns = self.model, self.model.columns
        changes = {
            (model.id_at(row), columns[at].name): text
            for area in self.table.selected_areas()
            for row in range(area.top(), area.bottom() + 1)
            for at in range(area.left(), area.right() + 1)
            if columns[at].role == listing.CELL
        }
        self.session.apply(title, partial(edits.set_cells, changes=changes))

    def clear_cells(self) -> None:
        self._fill(tr("Clear cells"), "")

    def paste(self) -> None:
        """Paste a block at the selection's corner. Rows past the end become new candidates."""
        text = QGuiApplication.clipboard().text()
        try:
            block = list(
                csv.reader(
                    io.StringIO(text.rstrip("\r\n"), newline=""), delimiter="\t", strict=True
                )
            )
        except csv.Error:  # a quote that is part of the text
            block = [line.split("\t") for line in text.rstrip("\r\n").splitlines()]
        block = [
            [cell[1:] if cell[:2] in ("'=", "'+", "'-", "'@") else cell for cell in row] or [""]
            for row in block
        ]
        spans, numbers = self.table.selected_spans()
        if not block or not self.model.columns or self._too_many(sum(map(len, block))):
            return
        if spans and len(block) == len(block[0]) == 1:
            self._fill(tr("Paste"), block[0][0])
            return
        cells = [at for at, column in enumerate(self.model.columns) if column.role == listing.CELL]
        names = [self.model.columns[at].name for at in cells if at >= min(numbers, default=0)]
        if any(any(row[len(names) :]) for row in block):
            self.session.worker.refused.emit(
                fault(
                    msg(
                        "The pasted cells are wider than the columns to the right of the "
                        "selected cell."
                    )
                )
            )
            return
        top = spans[0].start if spans else self.model.height
        known = [
            self.model.id_at(row) for row in range(top, min(top + len(block), self.model.height))
        ]

        def edit(project: Project) -> Project:
            ids = known + list(range(project.next_id, project.next_id + len(block) - len(known)))
            if len(known) < len(block):
                project = edits.add_candidates(project, len(block) - len(known))
            rows = zip(ids, block, strict=True)
            changes = {
                (one, n): cell for one, row in rows for n, cell in zip(names, row, strict=False)
            }
            return edits.set_cells(project, changes)

        self.session.apply(tr("Paste"), edit)

    def withdraw(self) -> None:
        """Withdraw the selected candidates or, if they all are withdrawn, reinstate them."""
        assert self.session.project
        ids = self._chosen()
        is_out = not self.session.project.withdrawn.issuperset(ids)
        title = tr("Withdraw") if is_out else tr("Reinstate")
        self.session.apply(title, partial(edits.set_withdrawn, ids=ids, is_withdrawn=is_out))

    def remove(self) -> None:
        if not (ids := self._chosen()):
            return
        edit = partial(edits.remove_candidates, ids=ids)
        ask(
            self,
            trn("Remove {n} candidate?", "Remove {n} candidates?", len(ids)),
            tr(
                "Later rows will be renumbered. A withdrawn candidate is unranked, but keeps "
                "their row."
            ),
            [
                (tr("Remove"), partial(self.session.apply, tr("Remove candidates"), edit)),
                (
                    tr("Withdraw instead"),
                    partial(
                        self.session.apply,
                        tr("Withdraw"),
                        partial(edits.set_withdrawn, ids=ids, is_withdrawn=True),
                    ),
                ),
            ],
        )


class CandidatesTab(EditableTab):
    def __init__(self, session: Session) -> None:
        super().__init__(session, CandidatesModel(session), tr("Candidates"))
        self.table.enter_goes_down = True
        self.bar.addWidget(button(tr("Add candidate"), self.add, picture="plus"))
        self._for_selection = [
            button(tr("Withdraw"), self.withdraw),
            button(tr("Remove…"), self.remove),
        ]
        for one in self._for_selection:
            self.bar.addWidget(one)
        session.selected.connect(self._name_buttons)

    def _name_buttons(self) -> None:
        project, ids = self.session.project, self.session.selection
        is_back = bool(project and ids and project.withdrawn.issuperset(ids))
        self._for_selection[0].setText(tr("Reinstate") if is_back else tr("Withdraw"))
        for one in self._for_selection:
            one.setEnabled(bool(ids))

    def refresh(self, result: Result) -> None:
        columns = [listing.cell_column(result, name) for name in result.roster.columns]
        self.table.placeholder = tr("No candidates yet. Add one, or paste rows from a spreadsheet.")
        self.arrange(
            result, [listing.row_column(result), *columns], arrays.indices(len(result.roster))
        )
        self._name_buttons()

    def add(self) -> None:
        assert self.session.project
        new_id = self.session.project.next_id
        if self.session.apply(tr("Add candidate"), edits.add_candidates):
            self.go_to(new_id)

    def add_column(self) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle(tr("Add column"))
        dialog.setLabelText(tr("The column's name:"))
        dialog.textValueSelected.connect(
            lambda name: self.session.apply(tr("Add column"), partial(edits.add_column, name=name))
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


class RankingTab(EditableTab):
    def __init__(self, session: Session) -> None:
        self._ranking = RankingModel(session)
        super().__init__(session, self._ranking, tr("Ranking"))
        self._legend = label(tr("An underlined cell broke a tie."), "soft")
        self.bar.addWidget(self._legend)

    def refresh(self, result: Result) -> None:
        self._legend.setVisible(result.is_ranked and len(result.rules.order) > 1)
        if not result.is_ranked:
            self.table.placeholder = why_not_ranked()
            self.arrange(result, [], arrays.indices(0))
            self.count.clear()
            return
        self.table.placeholder = tr("No candidates yet. Add them in the Candidates tab.")
        changes = self.session.changes
        self._ranking.moved = (result, changes.moved) if changes else None
        self._ranking.is_in_order = self.sorting is None
        columns = listing.listed_columns(result, with_row=True)
        if len(result.roster.columns) > _MOST_BEFORE_SCORES:  # so that the result is in sight
            label_column = result.roster.label_column
            columns.sort(key=lambda c: c.role == listing.CELL and c.name != label_column)
        self.arrange(result, columns, result.ranking.order)
        room = (
            self.fontMetrics().horizontalAdvance(f"▲{len(result.roster)} {len(result.roster)}.5")
            + 28
        )
        self.table.setColumnWidth(0, max(self.table.columnWidth(0), room))
