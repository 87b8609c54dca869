"""A tab with a table of candidates: search, sorting, copying, and a selection kept by id."""

from functools import partial
from itertools import chain, islice

import polars as pl
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QLineEdit

from core.base.doubts import UNANSWERED
from core.base.entrants import EntrantRef
from core.base.messages import Message, msg, tr, trn
from core.base.problems import fault
from core.base.roles import RANK, ROW, ColumnKey, Role
from core.frames.frame import Frame
from core.standings.result import Result
from core.tables import views
from core.tables.listing import ListedColumn
from gui.pages.listed.arrangement import Arranger
from gui.pages.listed.model import CandidatesModel
from gui.pages.page import Tab
from gui.state.session import Session
from gui.widgets.basic import column, label, row
from gui.widgets.table import TableView
from gui.widgets.theme import icon

MOST_COPIED = 1_000_000
_MOST_FOLLOWED = 200
Area = tuple[int, int, int, int]
"""Top, left, bottom and right."""
_Select = QItemSelectionModel.SelectionFlag


class ListedTab(Tab):
    """A table of entrants under a search box."""

    def __init__(self, session: Session, model: CandidatesModel, name: str) -> None:
        super().__init__(session)
        self.model = model
        model.setParent(self)
        self.table = TableView(model, name)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.setFixedWidth(220)
        self.search.addAction(icon("search", "soft"), QLineEdit.ActionPosition.LeadingPosition)
        self.count = label(tone="soft")
        self.arranger = Arranger(self, self.table.header, model, session)
        self.arranger.changed.connect(self.invalidate)
        self.bar = row(self.search, self.count, self.arranger.reset_button, None, margin=8)
        self.body = column(self.bar, self.table, spacing=0)
        self.setLayout(self.body)
        self.sorting: tuple[ColumnKey, bool] | None = None
        self.narrowing: views.Narrowing | None = None
        self._copied_text = ""
        self._copied_keys: list[ColumnKey] = []
        self._is_restoring = False
        self._wanted_column: str | None = None
        self._typing = QTimer(self, singleShot=True, interval=150)
        self._typing.timeout.connect(self.invalidate)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self.table.setFocus)
        self.table.header.sectionClicked.connect(self.sort_by)
        self.table.editing_ended.connect(self.catch_up, Qt.ConnectionType.QueuedConnection)
        self.table.selectionModel().selectionChanged.connect(self._announce)
        session.opened.connect(self._forget_view)

    def _forget_view(self) -> None:
        self.session.worker.drop(self, "view")
        self.sorting = self.narrowing = None
        self.arranger.forget()
        self.search.clear()
        self._typing.stop()
        self.model.clear()

    def may_refresh(self) -> bool:
        """Rows must not move under a cell that is being typed into."""
        return self.table.state() != TableView.State.EditingState

    def sort_by(self, section: int) -> None:
        """Ascending, then descending, then as the tab lists them."""
        key = self.model.columns[section].key
        steps = [(key, False), (key, True), None]
        self.sorting = steps[steps.index(self.sorting) + 1 if self.sorting in steps[:2] else 0]
        self.invalidate()

    def arrange(
        self, result: Result, frame: Frame, columns: list[ListedColumn], rows: pl.Series
    ) -> None:
        """Show these rows, searched and sorted as the user asked."""
        query, sorting = self.search.text().strip(), self.sorting
        columns, filters = self.arranger.apply(frame.name, columns, rows)
        self.narrowing = None
        if query or filters:
            kept_texts = {listed.key: kept for listed, kept in filters}
            searched = frozenset(listed.key for listed in columns)
            self.narrowing = views.Narrowing(frame.name, query, searched, kept_texts)
        by = next((c for c in columns if sorting and c.key == sorting[0]), None)

        def work() -> pl.Series:
            found = views.matching(columns, rows, query) if query else rows
            for listed, kept in filters:
                found = views.filtered(listed, found, kept)
            if not (by and sorting):
                return found
            return views.sorted_by(frame, result.standings.get(frame.name), by, found, sorting[1])

        self.table.header.sorted_by = (columns.index(by), sorting[1]) if by and sorting else None
        show = partial(self._show, result, frame, columns, len(rows))
        if query or by or filters:
            self.compute(result, work, show)
        else:
            self.session.worker.drop(self, "view")
            show(rows)

    def _show(
        self, result: Result, frame: Frame, columns: list[ListedColumn], total: int, rows: pl.Series
    ) -> None:
        if not self.may_refresh():
            self._is_stale = True
            return
        self.keeping_view(partial(self.model.show, result, frame, columns, rows))
        self.count.setText(trn("{n} candidate", "{n} candidates", total))
        if len(rows) < total:
            self.count.setText(tr("{found} of {total}", found=len(rows), total=total))
            self.table.placeholder = tr("Nobody matches the search.")

    def keeping_view(self, change: partial[None]) -> None:
        """Run a change of the model, and keep the scroll, the widths and the selected people."""
        table, model = self.table, self.model
        keys, at = [c.key for c in model.columns], table.currentIndex().column()
        widths, height = [table.columnWidth(n) for n in range(model.width)], model.height
        bars = [
            (bar, bar.value()) for bar in (table.verticalScrollBar(), table.horizontalScrollBar())
        ]
        shown = model.frame and model.frame.name
        rows, current = model.rows, table.currentIndex().row()
        areas = [(a.top(), a.left(), a.bottom(), a.right()) for a in table.selected_areas()]
        chosen = {
            one: [range(left, right + 1) for top, left, end, right in areas if top <= at <= end]
            for at, one in self._selected(_MOST_FOLLOWED)
        }
        self._is_restoring = True
        change()
        self._is_restoring = False
        is_alike = keys == [c.key for c in model.columns]
        # With the same rows and columns, only the columns that an edit can widen are measured.
        is_edit = is_alike and height == model.height
        for number, listed in enumerate(
            model.columns[: model.width - table.header.stretchLastSection()]
        ):
            width = widths[number] if is_alike else 0
            if not is_edit or number == at or listed.role not in (Role.CELL, Role.ROW, Role.RANK):
                width = max(width, table.needed_width(number))
            table.setColumnWidth(number, width)
        table.headings.show(self.headings())
        table.frozen.wanted = self._kept_in_view()
        table.doItemsLayout()
        for bar, value in bars:
            bar.setValue(value if shown == (model.frame and model.frame.name) else 0)
        table.frozen.place()
        is_same_people = list(chosen) == self.session.selection and self._wanted_column is None
        if is_alike and is_same_people and self._has_rows(rows, list(chosen), areas):
            self._select(areas, model.index(current, at), scroll=False)
        else:
            self._follow_selection(at, chosen if is_alike else {}, scroll=False)

    def headings(self) -> dict[int, str]:
        """Texts to stand above some of the model's rows."""
        return {}

    def _kept_in_view(self) -> list[int]:
        frame = self.model.frame
        names = frame.label_columns if frame is not None else ()
        wanted = [RANK, *([(Role.CELL, name) for name in names] or [ROW])]
        return [at for at, listed in enumerate(self.model.columns) if listed.key in wanted]

    def _has_rows(self, rows: pl.Series, chosen: list[EntrantRef], areas: list[Area]) -> bool:
        """Whether the same people stand in these areas as before the model changed."""
        now = self.model.rows
        if len(now) != len(rows) or not areas:
            return False
        is_same = all(now[top : end + 1].equals(rows[top : end + 1]) for top, _, end, _ in areas)
        return is_same and self.model.ref_at(min(areas)[0]) == chosen[0]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.selected_entrants(_MOST_FOLLOWED) != self.session.selection:
            self._follow_selection(self.table.currentIndex().column(), {}, scroll=True)

    def go_to(self, entrant: EntrantRef, name: str = "") -> None:
        """Show a candidate's cell, now or once the table has them."""
        self.session.select([entrant])
        self._wanted_column = name
        if self.arranger.uncover(entrant.standing, (Role.CELL, name)) or self.search.text():
            self.search.clear()
            self.invalidate()
        elif self.session.is_fresh and self.model.result is self.session.result:
            self._follow_selection(0, {}, scroll=True)
        self.table.setFocus()

    def _follow_selection(
        self, at: int, cells: dict[EntrantRef, list[range]], *, scroll: bool
    ) -> None:
        """Select the session's candidates: in the columns that `cells` gives them, else in `at`.

        It is never widened to whole rows, as the next Del would then clear them.
        """
        model = self.model
        rows = model.rows_of(self.session.selection)
        if rows and (name := self._wanted_column) is not None:
            own = [n for n, c in enumerate(model.columns) if c.role is Role.CELL]
            at = next((n for n in own if model.columns[n].name == name), own[0] if own else 0)
            self._wanted_column, scroll, cells = None, True, {}
        at = max(0, min(at, model.width - 1))
        areas = [
            (number, span.start, number, span.stop - 1)
            for number in rows
            for span in cells.get(model.ref_at(number)) or [range(at, at + 1)]
        ]
        self._select(areas, model.index(rows[0] if rows else -1, at), scroll=scroll)

    def _select(self, areas: list[Area], current: QModelIndex, *, scroll: bool) -> None:
        selection = QItemSelection()
        for top, left, bottom, right in areas:
            selection.select(self.model.index(top, left), self.model.index(bottom, right))
        self._is_restoring = True
        self.table.setAutoScroll(scroll)
        if current.isValid():
            self.table.selectionModel().setCurrentIndex(current, _Select.NoUpdate)
        self.table.selectionModel().select(selection, _Select.ClearAndSelect)
        self.table.setAutoScroll(True)
        self._is_restoring = False

    def _announce(self) -> None:
        if not self._is_restoring:
            self.session.select(self.selected_entrants(_MOST_FOLLOWED))

    def _selected(self, most: int) -> list[tuple[int, EntrantRef]]:
        """The first selected rows, each with its entrant."""
        rows = islice(chain.from_iterable(self.table.selected_spans()[0]), most)
        return [(number, self.model.ref_at(number)) for number in rows]

    def selected_entrants(self, most: int) -> list[EntrantRef]:
        return list(dict.fromkeys(one for _, one in self._selected(most)))

    def _are_provisional(self, numbers: list[int]) -> bool:
        """Whether any of these columns is worked out, while a question is open."""
        roles = {self.model.columns[at].role for at in numbers}
        result = self.model.result
        return bool(result and result.doubts and roles - {Role.CELL, Role.ROW})

    def copy(self) -> None:
        spans, numbers = self.table.selected_spans()
        if self._are_provisional(numbers):
            self.refuse(UNANSWERED)
        elif sum(map(len, spans)) * len(numbers) > MOST_COPIED:
            text = msg(
                "At most {limit} cells can be copied. Publish as CSV instead.",
                limit=f"{MOST_COPIED:,}",
            )
            self.refuse(text)
        elif not self.table.is_selection_in_line():
            self.refuse(
                msg("To be copied together, areas must have the same rows or the same columns.")
            )
        elif spans:
            self._copied_text = self.model.cells_text(spans, numbers)
            self._copied_keys = [self.model.columns[at].key for at in numbers]
            QGuiApplication.clipboard().setText(self._copied_text)

    def copied_from(self, text: str) -> list[ColumnKey]:
        """The columns that the clipboard's text came from, if it was copied in this table."""
        return self._copied_keys if text == self._copied_text else []

    def refuse(self, reason: Message) -> None:
        self.session.worker.refused.emit(fault(reason))
