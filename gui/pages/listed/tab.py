"""A tab with a table of candidates: its search, its sorting and copying from it."""

from collections.abc import Callable
from functools import partial

import polars as pl
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from core.base.doubts import UNANSWERED
from core.base.entrants import EntrantRef
from core.base.messages import Message, msg, tr
from core.base.problems import fault
from core.base.roles import RANK, ROW, ColumnKey, Role
from core.explain.nouns import counted
from core.frames.frame import Frame
from core.frames.nouns import noun_of
from core.rules.model import Noun
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import views
from core.tables.listing import ListedColumn
from gui.pages.listed.arrangement import Arranger
from gui.pages.listed.model import CandidatesModel
from gui.pages.listed.selection import SharedSelection
from gui.pages.page import Tab
from gui.state.session import Session
from gui.widgets.basic import column, label, row
from gui.widgets.table import TableView
from gui.widgets.theme import icon

MOST_COPIED = 1_000_000
_PAUSE_MS = 150
"""A search starts after a pause this long in the typing."""
_STEADY_ROLES = (Role.CELL, Role.ROW, Role.RANK)
"""An edit in another column does not widen a column of these."""


def _count_text(noun: Noun, shown: int, total: int) -> str:
    if shown == total:
        return counted(noun, total).local()
    if noun == "candidates":
        return tr("{found} of {total}", found=shown, total=total)
    return tr("{found} of {entrants}", found=shown, entrants=counted(noun, total))


def _may_be_declined(standing: Standing | None) -> bool:
    """Nameless rows under a built-in rule are an exercise, so only the menus offer it there."""
    if standing is None or not standing.team_names:
        return False
    return bool(standing.frame.label_columns) or not standing.all_rules.is_builtin


class ListedTab(Tab):
    """A table of entrants under a search box."""

    def __init__(self, session: Session, model: CandidatesModel, name: str) -> None:
        super().__init__(session)
        self.model = model
        model.setParent(self)
        self.table = TableView(model, name)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.setMinimumWidth(110)
        self.search.setMaximumWidth(220)
        self.search.addAction(icon("search", "soft"), QLineEdit.ActionPosition.LeadingPosition)
        self.count = label(tone="soft")
        self.arranger = Arranger(self, self.table.header, model, session)
        self.arranger.changed.connect(self.invalidate)
        self.bar = row(self.search, self.count, self.arranger.reset_button, None, margin=8)
        self.bar.setStretchFactor(self.search, 100)  # it gets any spare room before the gap does
        self.body = column(self.bar, self.table, spacing=0)
        self.setLayout(self.body)
        self.sorting: tuple[ColumnKey, bool] | None = None
        """A column, and whether it is descending."""
        self.narrowing: views.Narrowing | None = None
        self._decline_button: QWidget | None = None
        self._copied_text = ""
        self._copied_keys: list[ColumnKey] = []
        self._selection = SharedSelection(self.table, model, session)
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._typing.timeout.connect(self.invalidate)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self.table.setFocus)
        self.table.header.sectionClicked.connect(self.sort_by)
        self.table.editing_ended.connect(self.catch_up, Qt.ConnectionType.QueuedConnection)
        session.opened.connect(self._forget_view)

    def _forget_view(self) -> None:
        self.session.worker.drop(self, "view")
        self.sorting = None
        self.narrowing = None
        self.arranger.forget()
        self.search.clear()
        self._typing.stop()
        self.model.clear()

    def offer_declining(self, standing: Standing | None, bar: QLayout) -> None:
        """Show the button in this bar, if there are seats. It is made when first needed."""
        is_offered = _may_be_declined(standing)
        if is_offered and self._decline_button is None:
            from gui.pages.listed.declining import DeclineButton

            self._decline_button = DeclineButton(self.session, self.lacks_the_selected)
            self.model.modelReset.connect(self._decline_button.follow)
            bar.addWidget(self._decline_button)
        if self._decline_button:
            self._decline_button.setVisible(is_offered)

    def lacks_the_selected(self) -> bool:
        """Whether one entrant is selected, as in another tab, whom this table does not list."""
        frame = self.model.frame
        if frame is None or self.table.isHidden():
            return False
        ids = self.session.selected_in(frame.name)
        return len(ids) == 1 and frame.index_of(ids[0]) not in self.model.rows

    def may_refresh(self) -> bool:
        """Rows must not move under a cell that is being typed into."""
        return self.table.state() != TableView.State.EditingState

    def sort_by(self, section: int) -> None:
        """Ascending, then descending, then as the tab lists them."""
        key = self.model.columns[section].key
        if self.sorting == (key, False):
            self.sorting = (key, True)
        elif self.sorting == (key, True):
            self.sorting = None
        else:
            self.sorting = (key, False)
        self.invalidate()

    def arrange(
        self, result: Result, frame: Frame, columns: list[ListedColumn], rows: pl.Series
    ) -> None:
        """Show these rows, searched and sorted as the user asked."""
        query = self.search.text().strip()
        columns, filters = self.arranger.apply(frame.name, columns, rows)
        keys = [listed.key for listed in columns]
        self.narrowing = None
        if query or filters:
            kept_texts = {listed.key: kept for listed, kept in filters}
            self.narrowing = views.Narrowing(frame.name, query, frozenset(keys), kept_texts)
        sorted_by = self._sorted_section(keys)
        self.table.header.sorted_by = sorted_by

        def work() -> pl.Series:
            shown = rows
            if query:
                shown = views.matching(columns, shown, query)
            for listed, kept in filters:
                shown = views.filtered(listed, shown, kept)
            if sorted_by:
                section, is_descending = sorted_by
                standing = result.standings.get(frame.name)
                shown = views.sorted_by(frame, standing, columns[section], shown, is_descending)
            return shown

        show = partial(self._show, result, frame, columns, len(rows))
        if query or filters or sorted_by:
            self.compute(result, work, show)
        else:
            self.session.worker.drop(self, "view")
            show(rows)

    def _sorted_section(self, keys: list[ColumnKey]) -> tuple[int, bool] | None:
        """`sorting` with its column's position, or None if that column is not shown."""
        if self.sorting is None:
            return None
        key, is_descending = self.sorting
        return (keys.index(key), is_descending) if key in keys else None

    def _show(
        self, result: Result, frame: Frame, columns: list[ListedColumn], total: int, rows: pl.Series
    ) -> None:
        if not self.may_refresh():
            self._is_stale = True
            return
        self.keeping_view(partial(self.model.show, result, frame, columns, rows))
        self.count.setText(_count_text(noun_of(frame, result.rules), len(rows), total))
        if len(rows) < total:
            self.table.placeholder = tr("Nobody matches the search.")

    def keeping_view(self, change: Callable[[], None]) -> None:
        """Run a change of the model, and keep the scroll, the widths and the selected entrants."""
        table = self.table
        keys = self.model.keys
        height = self.model.height
        standing_name = self.model.standing_name
        widths = [table.columnWidth(section) for section in range(self.model.width)]
        scrolls = {
            bar: bar.value() for bar in (table.verticalScrollBar(), table.horizontalScrollBar())
        }
        selected = self._selection.note()
        with self._selection.quietly():
            change()
        has_same_columns = keys == self.model.keys
        if not has_same_columns:
            self._fit_columns([0] * self.model.width)
        elif height != self.model.height:
            self._fit_columns(widths)
        else:
            self._fit_columns(widths, edited=selected.current_section)
        table.headings.show(self.headings())
        table.frozen.wanted = self._kept_in_view()
        table.doItemsLayout()
        is_same_standing = standing_name == self.model.standing_name
        for bar, value in scrolls.items():
            bar.setValue(value if is_same_standing else 0)
        table.frozen.place()
        self._selection.restore(selected, has_same_columns)

    def _fit_columns(self, least_widths: list[int], edited: int | None = None) -> None:
        """Widen the columns to their contents: after an edit, only those that it can widen."""
        columns = self.model.columns
        if self.table.header.stretchLastSection():
            columns = columns[:-1]
        for section, listed in enumerate(columns):
            width = least_widths[section]
            if edited is None or section == edited or listed.role not in _STEADY_ROLES:
                width = max(width, self.table.needed_width(section))
            self.table.setColumnWidth(section, width)

    def headings(self) -> dict[int, str]:
        """Texts to stand above some of the model's rows."""
        return {}

    def _kept_in_view(self) -> list[int]:
        """The rank and the name or, where entrants have no names, their number."""
        frame = self.model.frame
        wanted = [RANK]
        if frame is not None and frame.label_columns:
            wanted += [(Role.CELL, name) for name in frame.label_columns]
        else:
            wanted.append(ROW)
        return [section for section, key in enumerate(self.model.keys) if key in wanted]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._selection.catch_up()

    def go_to(self, entrant: EntrantRef, name: str = "") -> None:
        """Show a candidate's cell, now or once the table has them."""
        self.session.select([entrant])
        self._selection.wanted_column = name
        was_covered = self.arranger.uncover(entrant.standing, (Role.CELL, name))
        if was_covered or self.search.text():
            self.search.clear()
            self.invalidate()
        elif self.session.is_fresh and self.model.result is self.session.result:
            self._selection.scroll_to_entrants(0)
        self.table.setFocus()

    def _are_provisional(self, sections: list[int]) -> bool:
        """Whether any of these columns is worked out, while a question is open."""
        roles = {self.model.columns[section].role for section in sections}
        result = self.model.result
        return bool(result and result.doubts and roles - {Role.CELL, Role.ROW})

    def copy(self) -> None:
        spans, sections = self.table.selected_spans()
        if self._are_provisional(sections):
            self.refuse(UNANSWERED)
        elif sum(map(len, spans)) * len(sections) > MOST_COPIED:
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
            self._copied_text = self.model.cells_text(spans, sections)
            self._copied_keys = [self.model.columns[section].key for section in sections]
            QGuiApplication.clipboard().setText(self._copied_text)

    def copied_from(self, text: str) -> list[ColumnKey]:
        """The columns that the clipboard's text came from, if it was copied in this table."""
        return self._copied_keys if text == self._copied_text else []

    def refuse(self, reason: Message) -> None:
        self.session.worker.refused.emit(fault(reason))
