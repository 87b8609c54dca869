"""Messages inside the window, which never block it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QToolButton, QWidget

from core.base.messages import tr
from core.base.problems import CutlineError
from gui.widgets.basic import column, label, row, tool
from gui.widgets.theme import icon

Offer = tuple[str, Callable[[], object]]
BANNER_INDENT = 12
"""Where a banner's icon begins, for a heading to line up with."""
_MOST_LINES = 5


class _OfferButton(QPushButton):
    """A press may bring the next banner under the pointer, so a double click counts as one."""

    def __init__(self, text: str, pressed: Callable[[], object]) -> None:
        super().__init__(text, autoDefault=False)
        self.clicked.connect(lambda: pressed())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Banner(QFrame):
    """One notice, with a button for each offer."""

    def __init__(self, text: str, tone: str, offers: Sequence[Offer] = ()) -> None:
        super().__init__()
        self.setProperty("banner", tone)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.text = label(text, wraps=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setMinimumWidth(200)
        picture = QToolButton(autoRaise=True)
        picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        picture.setIcon(icon(tone, tone))
        self.line = row(picture, self.text, *(_OfferButton(*offer) for offer in offers), margin=5)
        self.line.setStretch(1, 1)
        self.setLayout(self.line)


class Notices(QWidget):
    """At most one notice on each topic."""

    def __init__(self) -> None:
        super().__init__()
        self._stack = column(spacing=0)
        self.setLayout(self._stack)
        self._shown: dict[str, Banner] = {}

    def texts(self) -> dict[str, str]:
        return {topic: banner.text.text() for topic, banner in self._shown.items()}

    def tell(
        self, topic: str, text: str, tone: str = "info", offers: Sequence[Offer] = ()
    ) -> Banner:
        """Show a notice in place of any other on its topic. Taking an offer dismisses it."""
        self.dismiss(topic)
        dismissing = [(title, partial(self._take, topic, act)) for title, act in offers]
        banner = Banner(text, tone, dismissing)
        banner.line.addWidget(tool("close", tr("Dismiss"), partial(self.dismiss, topic)))
        self._shown[topic] = banner
        self._stack.addWidget(banner)
        return banner

    def refuse(self, error: CutlineError, lead: str = "") -> None:
        lines = [problem.local() for problem in error.listed()]
        if lead:
            lines.insert(0, lead)
        offers = []
        if len(lines) > _MOST_LINES:
            offers = [(tr("Show all"), partial(self.tell, "error", "\n".join(lines), "fault"))]
            lines = [*lines[: _MOST_LINES - 1], "…"]
        self.tell("error", "\n".join(lines), "fault", offers)

    def _take(self, topic: str, act: Callable[[], object]) -> None:
        self.dismiss(topic)
        act()

    def dismiss(self, *topics: str) -> None:
        for topic in topics:
            if banner := self._shown.pop(topic, None):
                banner.hide()
                banner.deleteLater()
