"""Works the real window by the names on its buttons, and takes pictures of it."""

import time
from collections import Counter
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QImage, QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

from gui.pages.listed.tab import ListedTab
from gui.shell.desktop import Desktop
from gui.widgets.theme import colour

W = TypeVar("W", bound=QWidget)
_QUIET_TURNS = 5
"""Of the event loop: enough for the window to lay itself out. More only slow the tool down."""


def _item(menu: QWidget, title: str) -> QAction:
    for action in menu.actions():
        if action.text().replace("&", "") == title:
            return action
    raise LookupError(f"The menu has no “{title}”")


def _in_256_colours(picture: QPixmap) -> QImage:
    """A third of the size. The commonest colours stay, and the rest take the nearest of them."""
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    counts = Counter(memoryview(image.constBits()).cast("I"))
    palette = [pixel for pixel, _ in counts.most_common(256)]
    return image.convertToFormat(QImage.Format.Format_Indexed8, palette)


class Teacher:
    """Each gesture returns once the window has caught up. One that cannot be made raises."""

    def __init__(self, desktop: Desktop, images: Path) -> None:
        self.window = desktop.window
        self._session = desktop.session
        self.images = images

    def wait(self) -> None:
        """`QTest.qWait` would hold Python's lock, and so starve the workers."""
        quiet_turns = 0
        while quiet_turns < _QUIET_TURNS:
            QApplication.processEvents()
            time.sleep(0.01)
            is_busy = self._session.worker.is_busy or self._session.saver.is_busy
            quiet_turns = 0 if is_busy else quiet_turns + 1
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def front(self) -> Any:
        """The dialog that is open, or else the window."""
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return dialogs[-1] if dialogs else self.window

    def find(self, kind: type[W], name: str) -> W:
        """The first visible one that shows this name, or that a screen reader calls by it."""
        widget: W
        for widget in self.front.findChildren(kind):
            if widget.isVisible() and name in (widget.accessibleName(), widget.property("text")):
                return widget
        raise LookupError(f"Nothing is called “{name}”")

    def press(self, *titles: str) -> None:
        for title in titles:
            button = self.find(QAbstractButton, title)
            assert button.isEnabled(), title
            button.click()
            self.wait()

    def fill(self, name: str, text: str) -> None:
        field = self.find(QLineEdit, name)
        field.selectAll()
        QTest.keyClicks(field, text)
        self.wait()

    def pick(self, name: str, option: str) -> None:
        box = self.find(QComboBox, name)
        assert box.findText(option) >= 0, option
        box.setCurrentText(option)
        self.wait()

    def choose(self, menu: str, title: str) -> None:
        """From the menu bar."""
        opened = _item(self.window.menuBar(), menu).menu()
        assert isinstance(opened, QMenu)
        action = _item(opened, title)
        assert action.isEnabled(), title
        action.trigger()
        self.wait()

    def pick_file(self, name: str) -> None:
        dialog = self.front
        assert isinstance(dialog, QFileDialog)
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        assert field
        field.setText(str(Path(name).absolute()))
        dialog.accept()
        self.wait()

    def put_away(self) -> None:
        """Close any work without saving it."""
        if self._session.project:
            self.choose("File", "Close")
        if self.front is not self.window:
            self.press("Don't save")

    def open(self, name: str) -> None:
        self.put_away()
        self.choose("File", "Open…")
        self.pick_file(name)

    def _column(self, title: str) -> tuple[ListedTab, int]:
        tab = self.window.workspace.tabs.currentWidget()
        assert isinstance(tab, ListedTab)
        return tab, [column.title.local() for column in tab.model.columns].index(title)

    def scroll_to(self, title: str) -> None:
        """Sideways, until this column is the first after the rank and the name."""
        tab, column = self._column(title)
        tab.table.scrollTo(tab.model.index(0, tab.model.columnCount() - 1))
        tab.table.scrollTo(tab.model.index(0, column))
        self.wait()

    def select(self, row: int, title: str) -> QTableView:
        tab, column = self._column(title)
        tab.table.setCurrentIndex(tab.model.index(row, column))
        self.wait()
        return tab.table

    def type_in(self, row: int, title: str, text: str) -> None:
        table = self.select(row, title)
        QTest.keyClick(table, Qt.Key.Key_F2)
        editor = table.indexWidget(table.currentIndex())
        editor.setProperty("text", text)
        QTest.keyClick(editor, Qt.Key.Key_Return)
        self.wait()

    def open_column_menu(self, title: str) -> QMenu:
        tab, column = self._column(title)
        tab.table.scrollTo(tab.model.index(0, column))
        header = tab.table.header
        arrow = header.menu_button(column).center()
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=arrow)
        self.wait()
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        return menu

    def choose_in(self, menu: QMenu, title: str) -> None:
        _item(menu, title).trigger()
        menu.close()
        self.wait()

    def snap(self, name: str, height: int = 0, width: int = 0, top: int = 0) -> None:
        """Save a picture of what is in front, with any open menu, and with a line around it.

        `height` and `width` resize it for the picture. `top` keeps only that many rows of pixels.
        """
        subject = self.front
        size = subject.size()
        subject.resize(width or size.width(), height or size.height())
        self.window.statusBar().clearMessage()  # it may name a folder of this computer
        self.wait()
        picture = subject.grab(QRect(0, 0, subject.width(), top or subject.height()))
        with QPainter(picture) as painter:
            if menu := QApplication.activePopupWidget():
                painter.drawPixmap(subject.mapFromGlobal(menu.mapToGlobal(QPoint())), menu.grab())
            painter.setPen(colour("line"))
            painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
        is_saved = _in_256_colours(picture).save(str(self.images / f"{name}.png"), quality=0)
        assert is_saved, name
        subject.resize(size)
