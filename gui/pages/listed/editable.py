"""The edits that can be made in both the Candidates and the Ranking tab."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QModelIndex, QPoint, Signal
from PySide6.QtGui import QGuiApplication

from core.base.messages import excerpt, msg, tr, trn
from core.base.problems import CutlineError, fault
from core.base.roles import Role
from core.export.cells import clipboard_cells
from core.frames.nouns import noun_of
from core.project import edits, removing
from core.standings.result import Result
from core.tables.listing import ListedColumn
from gui.pages.listed import pasting
from gui.pages.listed.cell_edits import copy_cells, out_of_date, write_cells
from gui.pages.listed.column_menu import ColumnMenu
from gui.pages.listed.correction import CorrectionDialog
from gui.pages.listed.model import CandidatesModel
from gui.pages.listed.tab import ListedTab
from gui.state.session import Edit, Session
from gui.widgets.dialog import ask
from gui.widgets.input_method import commit_composition

MOST_EDITED = 100_000


def _removal_question(result: Result | None, count: int) -> tuple[str, str]:
    """The question and its explanation."""
    if result and noun_of(result.roster, result.rules) != "candidates":
        return (
            trn("Remove {n} row?", "Remove {n} rows?", count),
            tr("Later rows will be renumbered. A row that is withdrawn stays, but is not ranked."),
        )
    return (
        trn("Remove {n} candidate?", "Remove {n} candidates?", count),
        tr(
            "Later rows will be renumbered. A withdrawn candidate is unranked, but keeps their row."
        ),
    )


class EditableTab(ListedTab):
    """A table whose cells can be typed into, pasted over and cleared."""

    told = Signal(str)
    """A sentence on what the last edit did besides what was asked."""

    def __init__(self, session: Session, model: CandidatesModel, name: str) -> None:
        super().__init__(session, model, name)
        model.cell_edited.connect(self._edit_cell)
        session.finish_typing.connect(self._finish_typing)
        self.table.backspace_pressed.connect(self.clear_cells)
        self.table.doubleClicked.connect(self._show_lookup_table)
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
            menu.told.connect(self.told)
            self.arranger.offer(menu, section)
            menu.popup(point)

    def _show_lookup_table(self, index: QModelIndex) -> None:
        if title := self.model.lookup_table(self.model.columns[index.column()]):
            from gui.commands.lookups.dialog import show_table

            show_table(self, self.session, title)

    def _edit_cell(self, candidate_id: int, name: str, text: str) -> None:
        edit = partial(edits.set_cells, changes={(candidate_id, name): text})
        self.session.apply(tr("Edit {column}", column=name), edit)

    def _too_many(self, count: int) -> bool:
        """If so, it has told the user."""
        if count > MOST_EDITED:
            text = msg(
                "At most {limit} cells or candidates can be changed at once.",
                limit=f"{MOST_EDITED:,}",
            )
            self.refuse(text)
        return count > MOST_EDITED

    def _may_edit(self) -> bool:
        """Says why not, if the table's rows are not the roster's own."""
        standing = self.model.standing
        if not self.model.columns:
            self.refuse(msg("There is no ranking to edit. Make this change in the Candidates tab."))
            return False
        if standing and standing.derived_from:
            text = msg(
                "“{name}” is drawn from “{source}”, so its rows cannot be edited or removed here. "
                "Make this change in the Candidates tab.",
                name=excerpt(standing.name),
                source=excerpt(standing.derived_from.source.frame.name),
            )
            self.refuse(text)
            return False
        return True

    def _chosen_rows(self) -> list[int]:
        """The selected rows. If it gives none, it has said why."""
        spans = self.table.selected_spans()[0]
        if not spans:
            self.refuse(msg("Select the candidates first."))
        if self._too_many(sum(map(len, spans))):
            return []
        return list(chain.from_iterable(spans))

    def _chosen(self) -> list[int]:
        """The selected candidates' ids. If it gives none, it has said why."""
        if not self._may_edit():
            return []
        return [self.model.id_at(row) for row in self._chosen_rows()]

    def _selected_cells(self) -> dict[str, list[int]]:
        """The selected rows of each roster column. If it gives none, it has said why."""
        spans, sections = self.table.selected_spans()
        if not self._may_edit() or self._too_many(sum(map(len, spans)) * len(sections)):
            return {}
        cells = {}
        for section, rows in self.table.selected_by_column().items():
            column = self.model.columns[section]
            if column.role is Role.CELL:
                cells[column.name] = list(chain.from_iterable(rows))
        if not cells:
            self.refuse(
                msg("Select cells of the roster first. Ranks, scores and No. cannot be edited.")
            )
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
        if not self._may_edit():
            return
        index = self.table.currentIndex()
        if index.isValid() and self.model.columns[index.column()].role is Role.CELL:
            CorrectionDialog(self, self.session, self.model, index.row(), index.column()).open()
        else:
            self.refuse(msg("Select the cell to correct first."))

    def paste(self) -> None:
        """One cell fills the selection. A block lands in the rows and columns that are seen."""
        if not self._may_edit():
            return
        text = QGuiApplication.clipboard().text()
        block = pasting.Block(clipboard_cells(text), self.copied_from(text))
        if not block.rows:
            self.refuse(msg("The clipboard has no cells to paste."))
            return
        count = len(block.rows) * block.width
        if self._too_many(count):
            return
        if count == 1 and self.table.selected_areas():
            self._fill(tr("Paste"), block.rows[0][0])
            return
        try:
            edit = self._pasting(block)
        except CutlineError as error:
            self.session.worker.refused.emit(error)
            return
        self.session.apply(tr("Paste"), edit)

    def _pasting(self, block: pasting.Block) -> Edit:
        rows, covered = self._covered_by(block)
        if pasting.starts_with_titles(block, covered):
            block = pasting.Block(block.rows[1:])
            rows, covered = self._covered_by(block)
        names = pasting.roster_names(block, covered, self.model.columns)
        if pasting.rows_to_add(block, len(rows)):
            self._check_adding()
        ids = [self.model.id_at(row) for row in rows]
        return partial(pasting.paste_block, block=block, ids=ids, names=names)

    def _covered_by(self, block: pasting.Block) -> tuple[Sequence[int], Sequence[ListedColumn]]:
        """The shown rows and columns that the block lands in."""
        spans, sections = self.table.selected_spans()
        columns = self.model.columns
        if not spans:
            return [], pasting.columns_from_corner(block, columns, None)
        is_in_line = self.table.is_selection_in_line()
        has_gaps = len(spans) > 1 or len(sections) < sections[-1] - sections[0] + 1
        if is_in_line and not has_gaps:
            top = spans[0].start
            end = min(top + len(block.rows), self.model.height)
            return range(top, end), pasting.columns_from_corner(block, columns, sections[0])
        has_same_shape = sum(map(len, spans)) == len(block.rows) and len(sections) == block.width
        if is_in_line and has_same_shape:
            return list(chain.from_iterable(spans)), [columns[section] for section in sections]
        text = msg(
            "The selection has several areas, and the pasted cells have another shape. Select "
            "only the cell where they start."
        )
        raise fault(text)

    def _check_adding(self) -> None:
        """Raise if pasting past the last row would add candidates unseen, or a second time."""
        shown = self.model.result
        project = self.session.project
        assert shown and project
        is_narrowed = self.model.height < len(shown.roster)
        if is_narrowed or self.search.text().strip() or self.table.header.filtered:
            text = msg(
                "The pasted cells need more rows than are shown. To add candidates, clear the "
                "search and the filters first."
            )
            raise fault(text)
        if shown.project.next_id != project.next_id:
            raise out_of_date()

    def withdraw(self) -> None:
        """Withdraw the selected candidates or, if they all are withdrawn, reinstate them."""
        assert self.session.project
        ids = self._chosen()
        if not ids:
            return
        are_withdrawn = edits.withdrawn_candidates(self.session.project).issuperset(ids)
        self._set_withdrawn(ids, not are_withdrawn)

    def _set_withdrawn(self, ids: list[int], is_withdrawn: bool) -> None:
        title = tr("Withdraw") if is_withdrawn else tr("Reinstate")
        self.session.apply(title, partial(edits.set_withdrawn, ids=ids, is_withdrawn=is_withdrawn))

    def remove(self) -> None:
        ids = self._chosen()
        if not ids:
            return
        removal = partial(removing.remove_candidates, ids=ids)
        remove = partial(self.session.apply, tr("Remove candidates"), removal)
        ask(
            self,
            *_removal_question(self.session.result, len(ids)),
            [
                (tr("Remove"), remove),
                (tr("Withdraw instead"), partial(self._set_withdrawn, ids, True)),
            ],
        )
