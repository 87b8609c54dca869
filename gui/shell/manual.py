"""The manual that F1 opens: a list of the pages of `docs`, one of them, and Back."""

import posixpath
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QFont, QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from core.base import resources
from core.base.messages import tr
from gui.shell.manual_contents import CONTENTS_PAGE, read_sections, title_of
from gui.shell.manual_page import PageView
from gui.widgets.basic import button, column, row
from gui.widgets.dialog import Dialog

_PAGE_ROLE = Qt.ItemDataRole.UserRole
_LIST_WIDTH = 240


@dataclass(frozen=True)
class _Place:
    """A page, and how far it was scrolled."""

    page: str
    scroll: int


class ManualDialog(Dialog):
    """It opens on the contents page."""

    page = ""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self._history: list[_Place] = []
        self.items: dict[str, QListWidgetItem] = {}
        """Each page's entry in the list, in order."""
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.setStyleSheet("QListWidget::item:disabled { color: palette(text); }")
        self.contents.setFixedWidth(_LIST_WIDTH)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setAccessibleName(tr("Contents"))
        self._list_pages()
        self.contents.currentItemChanged.connect(self._open_item)
        self.text = PageView()
        self.text.setAccessibleName(tr("Manual"))
        self.text.anchorClicked.connect(self._follow)
        self.back = button(tr("Back"), self._go_back)
        self.back.setShortcut(QKeySequence(QKeySequence.StandardKey.Back))
        body = row(column(row(self.back, None), self.contents), self.text)
        body.setStretchFactor(self.text, 1)
        self.lay_out(1080, 720, body)
        self._show(CONTENTS_PAGE)
        self.contents.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        """A page takes its colours as it is loaded, so it is loaded again for a new theme."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.page:
            self._return_to(self._place())

    def _list_pages(self) -> None:
        self._list_page(CONTENTS_PAGE)
        for section in read_sections(resources.MANUAL):
            heading = QListWidgetItem(section.title, self.contents)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            font = heading.font()
            font.setWeight(QFont.Weight.Bold)
            heading.setFont(font)
            heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
            heading.setSizeHint(QSize(0, 2 * self.fontMetrics().height()))
            for page in section.pages:
                self._list_page(page)

    def _list_page(self, page: str) -> None:
        self.items[page] = QListWidgetItem(title_of(resources.MANUAL / page), self.contents)
        self.items[page].setData(_PAGE_ROLE, page)

    def _open_item(self, item: QListWidgetItem | None) -> None:
        page = item.data(_PAGE_ROLE) if item else None
        if page and page != self.page:
            self._visit(page)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        page = self.page
        if link.path():
            page = posixpath.normpath(posixpath.join(posixpath.dirname(page), link.path()))
        if page in self.items:
            self._visit(page, link.fragment())

    def _visit(self, page: str, anchor: str = "") -> None:
        self._history.append(self._place())
        self._show(page)
        if anchor in self.text.headings:
            self.text.verticalScrollBar().setValue(self.text.top_of(anchor))

    def _go_back(self) -> None:
        self._return_to(self._history.pop())

    def _place(self) -> _Place:
        return _Place(self.page, self.text.verticalScrollBar().value())

    def _return_to(self, place: _Place) -> None:
        self._show(place.page)
        self.text.verticalScrollBar().setValue(place.scroll)

    def _show(self, page: str) -> None:
        self.page = page
        self.text.show_file(resources.MANUAL / page)
        self.contents.setCurrentItem(self.items[page])
        self.back.setEnabled(bool(self._history))
