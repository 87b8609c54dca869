"""The edits that can be made in both the Candidates and the Ranking tab."""

import csv
import io
from functools import partial
from itertools import chain

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from core.base.messages import msg, tr, trn
from core.base.problems import fault
from core.base.roles import Role
from core.project import edits, removing
from core.project.model import Project
from gui.pages.listed.cell_edits import copy_cells, write_cells
from gui.pages.listed.column_menu import ColumnMenu
from gui.pages.listed.correction import CorrectionDialog
from gui.pages.listed.model import CandidatesModel
from gui.pages.listed.tab import ListedTab
from gui.state.session import Session
from gui.widgets.dialog import ask
from gui.widgets.input_method import commit_composition

MOST_EDITED = 100_000


class EditableTab(ListedTab):
    """A table whose cells can be typed into, pasted over and cleared."""

    def __init__(self, session: Session, model: CandidatesModel, name: str) -> None:
        super().__init__(session, model, name)
        model.cell_edited.connect(self._edit_cell)
        session.finish_typing.connect(self._finish_typing)
        self.arranger.allow_dragging()
        self.table.header.has_menus = True
        self.table.header.menu_requested.connect(self._show_menu)

    def _finish_typing(self) -> None:
        """The Candidates tab is made first, so this also ends a composition in any other tab."""
        commit_composition()
        self.table.commit_editor()

    def _show_menu(self, section: int, point: QPoint) -> None:
        self.session.finish_typing.emit()
        if self.model.frame is not None:
            menu = ColumnMenu(self, self.session, self.model.frame, self.model.columns[section])
            self.arranger.offer(menu, section)
            menu.popup(point)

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
        return (
            []
            if self._too_many(count)
            else [int(one.id) for one in self.selected_entrants(MOST_EDITED)]
        )

    def _selected_cells(self) -> dict[str, list[int]]:
        """The selected rows of each roster column."""
        spans, numbers = self.table.selected_spans()
        if self._too_many(sum(map(len, spans)) * len(numbers)):
            return {}
        cells = {}
        for at, rows in self.table.selected_by_column().items():
            column = self.model.columns[at]
            if column.role is Role.CELL:
                cells[column.name] = list(chain.from_iterable(rows))
        return cells

    def _fill(self, title: str, text: str) -> None:
        changes = {}
        for name, rows in self._selected_cells().items():
            for row in rows:
                changes[self.model.id_at(row), name] = text
        if changes:
            self.session.apply(title, partial(write_cells, changes=changes))

    def clear_cells(self) -> None:
        self._fill(tr("Clear cells"), "")

    def fill_down(self) -> None:
        """In each column: from its first selected cell or, if that is alone, from the one above."""
        sources = {}
        for name, rows in self._selected_cells().items():
            source_row = rows[0]
            if len(rows) == 1 and source_row > 0:
                source_row -= 1
            source = (self.model.id_at(source_row), name)
            for row in rows:
                sources[self.model.id_at(row), name] = source
        if sources:
            self.session.apply(tr("Fill down"), partial(copy_cells, sources=sources))

    def correct(self) -> None:
        index = self.table.currentIndex()
        if index.isValid() and self.model.columns[index.column()].role is Role.CELL:
            CorrectionDialog(self, self.session, self.model, index.row(), index.column()).open()
        else:
            self.session.worker.refused.emit(fault(msg("Select the cell to correct first.")))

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
        cells = [at for at, column in enumerate(self.model.columns) if column.role is Role.CELL]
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
        edit = partial(removing.remove_candidates, ids=ids)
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
