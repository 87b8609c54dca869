"""Which columns a table hides, moves or filters by. None of it changes a result.

Hidden columns belong to the project, as they are hidden from publications too.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import polars as pl
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from core.base.messages import tr
from core.base.roles import ColumnKey
from core.export.choosing import hiding
from core.tables import views
from core.tables.listing import ListedColumn
from gui.pages.listed.filter_dialog import FilterDialog
from gui.pages.listed.model import CandidatesModel
from gui.state.session import Session
from gui.widgets.basic import button
from gui.widgets.header import HeaderView


@dataclass
class Arrangement:
    """How one table shows one standing."""

    uncovered: set[ColumnKey] = field(default_factory=set)
    """Hidden columns that are shown for now, as a problem led to one of their cells."""
    order: list[ColumnKey] = field(default_factory=list)
    filters: dict[ColumnKey, list[str]] = field(default_factory=dict)
    """The texts that are kept."""

    def shown(self, columns: list[ListedColumn], hidden: set[ColumnKey]) -> list[ListedColumn]:
        """A column that was not there when they were moved goes last."""
        places = {key: section for section, key in enumerate(self.order)}
        out_of_view = hidden - self.uncovered
        kept = [column for column in columns if column.key not in out_of_view]
        if not kept:  # a table with no column would have no menu either
            kept = columns
        return sorted(kept, key=lambda column: places.get(column.key, len(places)))


class Arranger(QObject):
    """Lets the user change a table's arrangements, of which each standing has one."""

    changed = Signal()

    def __init__(
        self, tab: QWidget, header: HeaderView, model: CandidatesModel, session: Session
    ) -> None:
        super().__init__(tab)
        self._tab = tab
        self._header = header
        self._model = model
        self._session = session
        self._arrangements: dict[str, Arrangement] = defaultdict(Arrangement)
        self._all_rows = model.rows
        self.reset_button = button(tr("Show all"), self._show_all)
        self.reset_button.hide()

    @property
    def _current(self) -> Arrangement:
        return self._arrangements[self._model.standing_name]

    def _hidden(self, keys: list[ColumnKey]) -> set[ColumnKey]:
        project = self._session.project
        result = self._session.result
        assert project and result
        return hiding.out_of_view(project.publishing, result, keys)

    def forget(self) -> None:
        self._arrangements.clear()

    def apply(
        self, standing: str, columns: list[ListedColumn], rows: pl.Series
    ) -> tuple[list[ListedColumn], list[tuple[ListedColumn, list[str]]]]:
        """The columns to show, and each filtered column with the texts that it keeps."""
        self._all_rows = rows
        wanted = self._arrangements[standing]
        kept = wanted.filters
        filters = [(listed, kept[listed.key]) for listed in columns if listed.key in kept]
        shown = wanted.shown(columns, self._hidden([listed.key for listed in columns]))
        self.reset_button.setVisible(bool(filters) or len(shown) < len(columns))
        self._header.filtered = {
            section for section, listed in enumerate(shown) if listed.key in kept
        }
        return shown, filters

    def uncover(self, standing: str, key: ColumnKey) -> bool:
        """Drop whatever could hide a cell of this column. True if there was something."""
        wanted = self._arrangements[standing]
        hidden = self._hidden([key]) - wanted.uncovered
        was_covered = bool(wanted.filters or hidden)
        wanted.filters.clear()
        wanted.uncovered |= hidden
        return was_covered

    def offer(self, menu: QMenu, section: int) -> None:
        """A result may arrive while the menu is open, so each item finds its column anew."""
        key = self._model.keys[section]

        def add(text: str, act: Callable[[int], None], is_enabled: bool = True) -> None:
            action = menu.addAction(text)
            action.setEnabled(is_enabled)
            action.triggered.connect(lambda: self._act_on(key, act))

        menu.addSeparator()
        add(tr("Filter…"), self._ask_filter)
        add(tr("Hide"), self._hide)
        add(tr("Move left"), partial(self._shift, step=-1), section > 0)
        add(tr("Move right"), partial(self._shift, step=1), section + 1 < self._model.width)

    def _act_on(self, key: ColumnKey, act: Callable[[int], None]) -> None:
        if key in self._model.keys:
            act(self._model.keys.index(key))

    def _shift(self, section: int, step: int) -> None:
        self._move(section, max(0, section + step))

    def allow_dragging(self) -> None:
        self._header.setSectionsMovable(True)
        self._header.sectionMoved.connect(self._dragged, Qt.ConnectionType.QueuedConnection)

    def _dragged(self, section: int, start: int, place: int) -> None:
        """The model takes the new order, so that copying and pasting go by what is seen."""
        if self._header.visualIndex(section) != section:
            self._header.moveSection(place, start)
            self._move(section, place)

    def _move(self, section: int, place: int) -> None:
        keys = self._model.keys
        keys.insert(place, keys.pop(section))
        self._current.order = keys
        self.changed.emit()

    def _hide(self, section: int) -> None:
        assert self._session.project and self._model.result
        key = self._model.columns[section].key
        self._current.uncovered.discard(key)
        publishing = self._session.project.publishing
        self._session.keep_publishing(hiding.with_hidden(publishing, self._model.result, key))

    def _ask_filter(self, section: int) -> None:
        listed = self._model.columns[section]
        filters = self._current.filters

        def keep(texts: list[str] | None) -> None:
            if texts is None:
                filters.pop(listed.key, None)
            else:
                filters[listed.key] = texts
            self.changed.emit()

        def ask(values: list[str]) -> None:
            title = listed.title.local()
            FilterDialog(self._tab, title, filters.get(listed.key), keep, values).open()

        work = partial(views.values_of, listed, self._all_rows)
        self._session.worker.submit(self._tab, "filter", work, ask)

    def _show_all(self) -> None:
        assert self._session.project
        self._current.filters.clear()
        publishing = self._session.project.publishing
        if publishing.out_of_view:
            self._session.keep_publishing(replace(publishing, out_of_view=frozenset()))
        self.changed.emit()
