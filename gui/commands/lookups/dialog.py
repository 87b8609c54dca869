"""Shows the look-up tables. Each edit applies at once, as an undo step of the work."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export.cells import clipboard_cells
from core.project import lookup_edits
from core.readers.table import Table
from core.standings.result import Result
from gui.commands.lookups.model import LookupModel
from gui.state.session import Edit, Session
from gui.widgets.basic import button, choice, label, offer, row, tool
from gui.widgets.dialog import Dialog
from gui.widgets.table import TableView

_MOST_PASTED = 1_000
"""Cells. Each is an edit of its own, with a line in the log."""


def _use_of(result: Result, table: Table) -> str:
    roster = result.roster
    on = [name for matched in roster.lookups if matched.table is table for name in matched.on]
    names = [name for name, gained in roster.gained.items() if gained.table is table]
    if not (on and names):
        return tr("The rules look nothing up in this table.")
    return tr("Candidates get {names} from the row with their {on}.", names=names, on=on)


def _first_fault(result: Result, table: Table) -> str:
    for problem in result.error.problems if result.error else ():
        if problem.place.title == table.place().title:
            return tr(
                "{who}: {what}", who=problem.place.column or table.title, what=problem.message
            )
    return ""


def remove_table(session: Session, title: str) -> None:
    session.apply(
        tr("Remove {table}", table=title), partial(lookup_edits.remove_table, title=title)
    )


class LookupDialog(Dialog):
    """It closes when no table is left."""

    def __init__(self, parent: QWidget, session: Session, title: str = "") -> None:
        super().__init__(parent, tr("Look-up tables"))
        self._session = session
        self._wanted_row: int | None = None
        """The id of a row that was just added, to go to once it shows."""
        self.tables = choice(tr("Table"), [(title, title)])
        self.tables.setSizeAdjustPolicy(self.tables.SizeAdjustPolicy.AdjustToContents)
        self.use = label(tone="soft", wraps=True)
        self.model = LookupModel(self)
        self.table = TableView(self.model, tr("Look-up table"))
        self.table.enter_goes_down = True
        self.table.placeholder = tr("The table has no rows.")
        self.complaint = label(tone="fault", wraps=True)
        self._undo = tool("undo", tr("Undo"), session.undo)
        self._redo = tool("redo", tr("Redo"), session.redo)
        self._remove = button(tr("Remove rows"), self._remove_rows)
        top = row(self.tables, None, button(tr("Remove the look-up"), self._remove_table))
        add = button(tr("Add a row"), self.add_row, picture="plus")
        edits = row(add, self._remove, None, self._undo, self._redo)
        self.lay_out(620, 520, top, self.use, self.table, self.complaint, edits)
        self.buttons.buttons()[0].setProperty("autoDefault", False)  # Enter goes down the table
        self._connect()
        self._refresh()
        self.table.setFocus()

    def _connect(self) -> None:
        keys = QKeySequence.StandardKey
        QShortcut(keys.Undo, self).activated.connect(self._undo.click)
        QShortcut(keys.Redo, self).activated.connect(self._redo.click)
        QShortcut(keys.Delete, self).activated.connect(self._clear_cells)
        QShortcut(keys.Paste, self).activated.connect(self._paste)
        self.table.backspace_pressed.connect(self._clear_cells)
        self.model.cell_edited.connect(self._edit_cell)
        self.tables.currentIndexChanged.connect(self._refresh)
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.table.editing_ended.connect(self._refresh)
        self._session.changed.connect(self._refresh)
        self._session.finish_typing.connect(self.table.commit_editor)

    @property
    def _title(self) -> str:
        return str(self.tables.currentData())

    def _refresh(self) -> None:
        """A cell that is being typed into stays open, and the table follows when it closes."""
        result = self._session.result
        if result is None or self.table.state() == TableView.State.EditingState:
            return
        offer(self.tables, [(table.title, table.title) for table in result.project.lookup_tables])
        table = lookup_edits.table_titled(result.project, self._title)
        if table is None:
            self.reject()
            return
        self._show_table(result, table)
        self.use.setText(_use_of(result, table))
        self._complain(_first_fault(result, table))
        self._enable_buttons()

    def _show_table(self, result: Result, table: Table) -> None:
        current = self.table.currentIndex()
        place = (min(max(current.row(), 0), len(table) - 1), max(current.column(), 1))
        scrolled = self.table.verticalScrollBar().value()
        self.model.show(result, table)
        for section in range(self.model.width):
            width = self.table.needed_width(section, has_arrows=False)
            self.table.setColumnWidth(section, max(width, 110) if section else width)
        added = None if self._wanted_row is None else table.ids.index_of(self._wanted_row)
        if added is not None:
            is_empty = [cells.values[added] is None for cells in table.columns]
            place = (added, 1 + (is_empty.index(True) if any(is_empty) else 0))
            self._wanted_row = None
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.setCurrentIndex(self.model.index(*place))

    def _enable_buttons(self) -> None:
        self._remove.setEnabled(bool(self.table.selected_areas()))
        self._undo.setEnabled(self._session.undo_stack.canUndo())
        self._redo.setEnabled(self._session.undo_stack.canRedo())

    def _apply(self, edit: Edit) -> None:
        self._session.apply(tr("Edit {column}", column=self._title), edit)

    def _edit_cell(self, row_id: int, column_id: str, text: str) -> None:
        changes = {(row_id, column_id): text}
        self._apply(partial(lookup_edits.set_cells, title=self._title, changes=changes))

    def _ids(self, spans: Sequence[range]) -> list[int]:
        assert self.model.table is not None
        return [self.model.table.ids[number] for span in spans for number in span]

    def _clear_cells(self) -> None:
        self._fill("")

    def _fill(self, text: str) -> None:
        assert self.model.table is not None
        changes = {}
        for section, spans in self.table.selected_by_column().items():
            for row_id in self._ids(spans) if section else ():
                changes[row_id, self.model.table.columns[section - 1].id] = text
        self._apply(partial(lookup_edits.set_cells, title=self._title, changes=changes))

    def _paste(self) -> None:
        """One cell fills the selection, and a block lands at its corner."""
        rows = clipboard_cells(QGuiApplication.clipboard().text())
        spans, sections = self.table.selected_spans()
        if not rows:
            self._complain(tr("The clipboard has no cells to paste."))
        elif len(rows) * len(rows[0]) > _MOST_PASTED:
            self._complain(tr("That is too much to paste. Add it as a file."))
        elif spans and len(rows) == len(rows[0]) == 1:
            self._fill(rows[0][0])
        elif spans:
            self._paste_at(self._ids(spans[:1])[0], max(sections[0] - 1, 0), rows)
        else:
            self._paste_at(None, 0, rows)

    def _paste_at(self, row_id: int | None, position: int, rows: list[list[str]]) -> None:
        """It is tried first, as the window's own notice of a refusal is behind this dialog."""
        paste = partial(
            lookup_edits.paste_rows, title=self._title, row_id=row_id, position=position, rows=rows
        )
        try:
            paste(self._session.to_store())
        except CutlineError as error:
            self._complain(error.problems[0].local())
        else:
            self._apply(paste)

    def _complain(self, text: str) -> None:
        self.complaint.setText(text)
        self.complaint.setVisible(bool(text))

    def add_row(self, key: Sequence[str] = ()) -> None:
        """`key` has its cells in the columns that must match."""
        self.table.commit_editor()
        table = lookup_edits.table_titled(self._session.to_store(), self._title)
        if table is not None:
            self._wanted_row = lookup_edits.unused_row_id(table)
            self._apply(partial(lookup_edits.add_row, title=self._title, key=key))
            self.table.setFocus()

    def _remove_rows(self) -> None:
        self.table.commit_editor()
        ids = self._ids(self.table.selected_spans()[0])
        self._apply(partial(lookup_edits.remove_rows, title=self._title, row_ids=ids))

    def _remove_table(self) -> None:
        self.table.commit_editor()
        remove_table(self._session, self._title)

    def done(self, outcome: int) -> None:
        self.table.commit_editor()
        super().done(outcome)


def show_table(parent: QWidget, session: Session, title: str = "") -> LookupDialog:
    session.finish_typing.emit()
    dialog = LookupDialog(parent.window(), session, title)
    dialog.open()
    return dialog
