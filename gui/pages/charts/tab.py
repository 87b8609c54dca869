"""The Charts tab, which offers those of its views that suit the standing."""

from pkgutil import resolve_name

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar

from core.base.messages import tr
from core.standings.result import Result
from gui.commands.commands import Commands
from gui.pages.charts.registry import FIRST, VIEWS, View
from gui.pages.charts.view import ChartsView
from gui.pages.page import Tab
from gui.state.session import Session
from gui.widgets.basic import column


class ChartsTab(Tab):
    """A row of the views' names, if there are several, above the chosen view."""

    picked = Signal()
    cell_wanted = Signal(object, str)
    """These two pass on the signals of a `ChartsView`."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session)
        self._offered: list[View] = []
        self._wanted = FIRST.name
        self._made: dict[str, ChartsView] = {}
        self.names = QTabBar(drawBase=False, expanding=False)
        self.names.setAccessibleName(tr("Charts"))
        self.names.currentChanged.connect(self._choose)
        self.names.hide()
        self._stack = QStackedWidget()
        self.setLayout(column(self.names, self._stack, spacing=0))
        session.opened.connect(self._start_over)

    @property
    def view(self) -> ChartsView:
        """The one in front."""
        view = self._stack.currentWidget()
        assert isinstance(view, ChartsView)
        return view

    def show_view(self, name: str) -> None:
        """It comes to the front as soon as it suits the standing."""
        self._wanted = name
        self.invalidate()

    def copy(self) -> None:
        if self._made:
            self.view.copy()

    def _start_over(self) -> None:
        self._wanted = FIRST.name

    def _choose(self, position: int) -> None:
        self.show_view(self._offered[position].name)

    def refresh(self, result: Result) -> None:
        standing = self.session.standing
        if standing is not None:
            self._offer([view for view in VIEWS if view.suits(standing)])
        else:
            # The views stay while a fault hides the ranking, and each says what is wrong.
            self._offer(self._offered or [FIRST])
        shown = next((view for view in self._offered if view.name == self._wanted), FIRST)
        with QSignalBlocker(self.names):
            self.names.setCurrentIndex(self._offered.index(shown))
        self._stack.setCurrentWidget(self._widget_of(shown))

    def _offer(self, views: list[View]) -> None:
        if views == self._offered:
            return
        self._offered = views
        with QSignalBlocker(self.names):
            while self.names.count():
                self.names.removeTab(0)
            for view in views:
                self.names.addTab(view.title.local())
        self.names.setVisible(len(views) > 1)

    def _widget_of(self, view: View) -> ChartsView:
        if view.name not in self._made:
            widget: ChartsView = resolve_name(view.widget)(self.session)
            widget.picked.connect(self.picked)
            widget.cell_wanted.connect(self.cell_wanted)
            self._stack.addWidget(widget)
            self._made[view.name] = widget
        return self._made[view.name]
