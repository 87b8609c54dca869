import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QObject,
    QSettings,
    QStandardPaths,
    Qt,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLayout,
    QLineEdit,
)

from core.base import messages
from gui.platform import settings
from gui.shell.desktop import Desktop

QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


class User:
    """Does in the real window what a user does, and waits as they would."""

    def __init__(self, qtbot, desktop):
        self.qtbot, self.desktop, self.session = qtbot, desktop, desktop.session
        self._held = set()
        self.clicks = 0
        """On buttons and in the menus of columns."""

    @property
    def window(self):
        return self.desktop.window

    @property
    def space(self):
        return self.window.workspace

    def wait(self):
        workers = {self.session.worker, self.session.saver} - self._held
        self.qtbot.waitUntil(lambda: not any(w.is_busy for w in workers), timeout=30_000)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @contextmanager
    def holding(self, worker=None):
        """Gestures in the block do not wait for the worker, whose jobs queue up until it ends."""
        worker, gate = worker or self.session.worker, threading.Event()
        worker.submit(QObject(worker), "hold", gate.wait, lambda _: None)
        self._held.add(worker)
        try:
            yield
        finally:
            gate.set()
            self._held.remove(worker)
        self.wait()

    def run_jobs(self, worker=None):
        """Let the jobs so far end on their thread, while the window hears nothing of it yet."""
        worker, reached = worker or self.session.worker, threading.Event()
        worker.submit(QObject(worker), "mark", reached.set, lambda _: None)
        assert reached.wait(30)

    def do(self, name):
        action = self.window.menus.actions[name]
        assert action.isEnabled()
        action.trigger()
        self.wait()

    def dialog(self, kind=QDialog):
        shown = [found for found in self.window.findChildren(kind) if found.isVisible()]
        return shown[-1] if shown else None

    def pick(self, name):
        """Type a name into the file dialog that is open."""
        dialog = self.dialog(QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(Path(name).absolute()))
        dialog.accept()
        self.wait()

    def open(self, text, rules=None, name="in.csv"):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        if rules:
            Path("rules.toml").write_text(f"format = 1\n{rules}\n", "utf-8")
            self.window.opening.open_files([name, "rules.toml"])
            self.wait()
        else:
            self.do("open")
            self.pick(name)

    def press(self, text, within=None, nth=0):
        buttons = (within or self.dialog() or self.window).findChildren(QAbstractButton)
        named = [b for b in buttons if text in (b.text(), b.accessibleName()) and b.isVisible()]
        assert named[nth].isEnabled()
        self.clicks += 1
        named[nth].click()
        self.wait()

    def tab(self, name):
        self.space.show_tab(tab := self.space.pages[name])
        self.wait()
        return tab

    def cells(self, name, *titles):
        """A table's rows as texts, in these columns."""
        model = self.tab(name).model
        heads = [
            model.headerData(at, Qt.Orientation.Horizontal) for at in range(model.columnCount())
        ]
        columns = [heads.index(title) for title in titles] if titles else range(len(heads))
        return [
            " ".join(model.index(row, at).data() for at in columns).strip()
            for row in range(model.rowCount())
        ]

    def select(self, name, row, title, last_row=None):
        tab = self.tab(name)
        at = [column.title.local() for column in tab.model.columns].index(title)
        tab.table.setCurrentIndex(first := tab.model.index(row, at))
        area = QItemSelection(first, tab.model.index(last_row or row, at))
        tab.table.selectionModel().select(area, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.wait()
        return tab.table

    def edit(self, name, row, title, text):
        table = self.select(name, row, title)
        self.qtbot.keyClick(table, Qt.Key.Key_F2)
        editor = table.indexWidget(table.currentIndex())
        editor.setText(text)
        self.qtbot.keyClick(editor, Qt.Key.Key_Return)
        QApplication.processEvents()
        self.wait()

    def choose(self, box, value):
        assert box.findData(value) >= 0
        box.setCurrentIndex(box.findData(value))
        self.wait()

    def column_menu(self, name, title, *items):
        """Click the arrow in a column's header, and then these items."""
        tab = self.tab(name)
        at = [column.title.local() for column in tab.model.columns].index(title)
        header = tab.table.header
        tab.table.scrollTo(tab.model.index(0, at))
        point = header.menu_button(at).center()
        self.qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=point)
        menu = top = QApplication.activePopupWidget()
        for text in items:
            action = next(action for action in menu.actions() if action.text() == text)
            menu = action.menu()
        self.clicks += 1 + len(items)
        action.trigger()
        top.close()
        self.wait()

    def asked(self):
        """The open questions in the problem bar."""
        return [banner.text.text() for banner in self.space.problems.questions.banners]

    def answer(self, title, nth=0):
        self.press(title, self.space.problems.questions, nth)

    def told(self):
        news = self.space.news.texts() if self.session.project else {}
        return "\n".join([*self.window.notices.texts().values(), *news.values()])


@pytest.fixture
def start(qtbot, qapp, tmp_path, monkeypatch):
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "config")
    )
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "data"))
    settings.keep("language", "en")
    started, crashes = [], []

    def make(*files):
        started.append(desktop := Desktop(qapp))
        desktop.session.worker.crashed.connect(crashes.append)
        desktop.start(files)
        user = User(qtbot, desktop)
        user.crashes = crashes
        user.wait()
        return user

    yield make
    for desktop in started:
        desktop.stop()
        desktop.window.hide()
        desktop.window.deleteLater()
        desktop.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    messages.set_translator(None)
    if crashes:
        raise crashes[0]
    layouts = [one for one in shiboken6.getAllValidWrappers() if isinstance(one, QLayout)]
    loose = [one for one in layouts if one.count() and not one.parent()]
    assert not loose, "PySide can crash on freeing a filled layout that has no parent"


@pytest.fixture
def user(start):
    return start()
