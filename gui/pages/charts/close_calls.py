"""The marks that would change a band or a seat, and how far each weight can move."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import polars as pl
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QSplitter

from core.base import limits
from core.base.doubts import UNANSWERED
from core.base.messages import Message, tr, trn
from core.base.problems import CutlineError, fault
from core.base.progress import checkpoint
from core.base.roles import RANK
from core.export.cells import clipboard_text
from core.export.close_calls import showing_in_window, showing_outside
from core.margins import listing
from core.margins.model import Margins
from core.margins.search import find_margins
from core.standings.result import Result
from gui.pages.charts.close_calls_model import CallsModel
from gui.pages.charts.close_calls_table import MarksTable
from gui.pages.charts.view import ChartsView
from gui.publish.close_calls import lay_out_close_calls
from gui.publish.paper.paged import PagedDocument
from gui.publish.paper.printing import ask_and_print
from gui.publish.shelf import usual_paper
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, column, heading, holding, label, row
from gui.widgets.inputs import CountBox
from gui.widgets.table import TableView
from gui.widgets.text_model import Fetch

_SLOT = "view"
_COPIED_AT_ONCE = 1_000
"""Rows. More are quicker in all, and Cancel waits longer."""
_WIDEST_COLUMN = 260


def _search(result: Result, within: int) -> Margins:
    """For a job. It also does what the view would otherwise do on the window's thread."""
    margins = find_margins(result, within)
    margins.prepare()
    return margins


def _clipboard_text(titles: Sequence[str], fetch: Fetch, spans: Sequence[range]) -> str:
    rows = [titles] if titles else []
    for span in spans:
        for start in span[::_COPIED_AT_ONCE]:
            checkpoint()
            rows += fetch(start, min(_COPIED_AT_ONCE, span.stop - start))
    return clipboard_text([pl.Series(cells).replace("", None) for cells in zip(*rows, strict=True)])


def _fit_columns(table: TableView) -> None:
    """The last, of what would change, has the room that is left."""
    for section in range(table.model().columnCount() - 1):
        table.setColumnWidth(section, table.needed_width(section, _WIDEST_COLUMN, has_arrows=False))


class CloseCallsView(ChartsView):
    """It searches only while it is seen, and shows no list but that of the project as it is."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._latest: Margins | None = None
        """The last that was found. It is shown again if the standing is still the same."""
        self._listing: listing.Listing | None = None
        """What is shown."""
        self._scrolled_to = 0
        self.within = CountBox(minimum=1, maximum=limits.CLOSE_CALL_STEPS)
        self.within.setKeyboardTracking(False)
        self.within.setAccessibleName(tr("Within"))
        self.within.setToolTip(tr("A step is a column's smallest unit, such as 1 or 0.1."))
        self._steps = label()
        self.summary = label(wraps=True)
        self._again = button(tr("Start again"), self._start_again)
        self._outputs = [
            button(tr("Copy all"), self._copy_all),
            button(tr("Print…"), self._print),
            button(tr("Save as PDF…"), self._ask_target),
        ]
        self.marks = CallsModel(self, listing.MARK_TITLES, listing.MARK_FIGURES)
        self.weights = CallsModel(self, listing.WEIGHT_TITLES, listing.WEIGHT_FIGURES)
        self.table = MarksTable(self.marks, tr("Close calls"))
        self.weights_table = TableView(self.weights, tr("How far each weight can move"))
        for table in (self.table, self.weights_table):
            table.setSelectionBehavior(TableView.SelectionBehavior.SelectRows)
            table.header.setStretchLastSection(True)
        self._lay_out()
        self.within.valueChanged.connect(self.invalidate)
        self.table.clicked.connect(self._follow_click)
        self.table.activated.connect(self._go_to)
        session.edited.connect(self._await_result)
        session.opened.connect(self._forget)
        session.worker.cancelled.connect(self._offer_to_start_again)

    def _lay_out(self) -> None:
        title = row(heading(tr("How far each weight can move"), 1), margin=8)
        self._weights_part = holding(column(title, self.weights_table, spacing=0))
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        split.addWidget(self.table)
        split.addWidget(self._weights_part)
        split.setStretchFactor(0, 3)
        split.setStretchFactor(1, 2)
        bar = row(label(tr("Within")), self.within, self._steps, self._again, None, *self._outputs)
        layout = column(column(bar, self.summary, margin=8), spacing=0)
        layout.addWidget(split, 1)
        self.setLayout(layout)

    def _show_no_list(self, why: str, *, can_start_again: bool = False) -> None:
        self.session.worker.drop(self, _SLOT)
        self.session.worker.drop(self, "print")
        if self._listing is not None:
            self._scrolled_to = self.table.verticalScrollBar().value()
        self._listing = None
        self.marks.clear()
        self.table.forget_marks()
        self.weights.clear()
        self.table.placeholder = why
        self.table.viewport().update()
        self.summary.clear()
        self._weights_part.hide()
        self._again.setVisible(can_start_again)
        for output in self._outputs:
            output.setEnabled(False)

    def _await_result(self) -> None:
        self._show_no_list(tr("Looking for close calls…"))

    def _forget(self) -> None:
        self._await_result()
        self._latest = None
        self._scrolled_to = 0

    def _offer_to_start_again(self) -> None:
        if self._listing is None:
            self._show_no_list(tr("The search was cancelled."), can_start_again=True)

    def _start_again(self) -> None:
        if not self.session.is_fresh:  # Cancel has stopped the ranking too
            self.session.recalculate()
        self.invalidate()

    def hideEvent(self, event: QHideEvent) -> None:
        """A search goes on in a window that is only minimised."""
        if self._listing is None and not event.spontaneous():
            self.session.worker.drop(self, _SLOT)
            self._is_stale = True

    def refresh(self, result: Result) -> None:
        within = self.within.value()
        self._steps.setText(trn("step", "steps", within))
        standing = result.standings.get(result.roster.name)
        latest = self._latest
        self._await_result()
        if not self.session.is_fresh:
            if not self.session.worker.is_busy:
                self._offer_to_start_again()
        elif result.error:
            self._show_no_list(tr("Close calls appear once the faults listed below are mended."))
        elif latest and latest.standing is standing and latest.within == within:
            self._show(latest)
        else:
            work = partial(_search, result, within)
            self.session.worker.submit(self, _SLOT, work, self._show, self._fail, gives_way=True)

    def _fail(self, error: CutlineError) -> None:
        text = error.problems[0].message.local()
        self._show_no_list(text[:1].upper() + text[1:])

    def _show(self, margins: Margins) -> None:
        assert self.session.result
        self._latest = margins
        showing = showing_in_window(self.session.result)
        self._listing = listing.Listing(margins, Message.local, showing)
        weight_rows = self._listing.weight_rows()
        self.marks.show(len(self._listing), self._listing.mark_rows)
        self.weights.show_rows(weight_rows)
        self._weights_part.setVisible(bool(weight_rows))
        summary = listing.summary(margins).local()
        if len(self._listing):
            self.summary.setText(summary + " " + tr("Click a mark to go to its cell."))
        self.table.placeholder = summary
        _fit_columns(self.table)
        self.table.fit_marks(self._listing)
        self.table.setColumnHidden(0, RANK in showing.hidden)
        _fit_columns(self.weights_table)
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(self._scrolled_to)
        for output in self._outputs:
            output.setEnabled(True)

    def _follow_click(self, index: QModelIndex) -> None:
        """With Shift or Ctrl, a click selects rows to copy."""
        if QGuiApplication.keyboardModifiers() == Qt.KeyboardModifier.NoModifier:
            self._go_to(index)

    def _go_to(self, index: QModelIndex) -> None:
        if self._listing is not None:
            candidate = self._listing.holder(index.row())
            name, _ = self._listing.marks(index.row())[self.table.chosen_mark(index.row())]
            self.cell_wanted.emit(self._listing.margins.standing.frame.ref(candidate), name)

    def _may_go_out(self) -> bool:
        """While a question is open the list is provisional, and the user is told so."""
        result = self.session.result
        if result and result.doubts:
            self.session.worker.refused.emit(fault(UNANSWERED))
            return False
        return self._listing is not None

    def _copy(self, titles: Sequence[str], fetch: Fetch, spans: Sequence[range]) -> None:
        if self._may_go_out() and spans:
            work = partial(_clipboard_text, titles, fetch, spans)
            self.session.worker.submit(self, "copy", work, QGuiApplication.clipboard().setText)

    def _copy_all(self) -> None:
        self._copy(self.marks.titles, self.marks.fetch, [range(self.marks.height)])

    def copy(self) -> None:
        """The selected rows of the table that has the focus."""
        if self.weights_table.hasFocus():
            self._copy((), self.weights.fetch, self.weights_table.selected_spans()[0])
        else:
            self._copy((), self.marks.fetch, self.table.selected_spans()[0])

    def _pages(self) -> Callable[[], PagedDocument]:
        """For a job: it lays out the list that is shown now."""
        assert self._listing is not None and self.session.result
        showing = showing_outside(self.session.result)
        return partial(lay_out_close_calls, self._listing.margins, showing, usual_paper())

    def _print(self) -> None:
        if self._may_go_out():
            ask = partial(ask_and_print, self, self.session)
            self.session.worker.submit(self, "print", self._pages(), ask)

    def _ask_target(self) -> None:
        if self._may_go_out():
            name = self.session.suggest_name("close-calls", "pdf")
            save = partial(self._save, self._pages())
            file_dialogs.ask_document_target(self, tr("Close calls"), name, "pdf", save)

    def _save(self, lay_out: Callable[[], PagedDocument], path: Path) -> None:
        self.session.write_file(path, lambda stream: lay_out().write_pdf(stream))
