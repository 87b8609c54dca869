"""Keeps the gestures inside their folder, and keeps chance and the clock out of them."""

import os
import random
import secrets
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QDesktopServices

_PRINTING = ("gui.publish.dialog", "gui.pages.charts.close_calls", "gui.commands.formulas.findings")
_STARTING = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.startfile"}
_DAY_MS = 86_400_000
_allowed = []
"""The folder that may be written in, while there is a fence."""


def _written_by(event, arguments):
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        return arguments[0]
    return arguments[1] if event == "os.rename" else None


def _audit(event, arguments):
    if not _allowed:
        return
    assert event not in _STARTING, f"A gesture starts a program: {arguments}"
    if isinstance(name := _written_by(event, arguments), str | os.PathLike):
        assert Path(name).resolve().is_relative_to(_allowed[0]), f"A gesture writes to {name}"


@cache
def _listen():
    """Once, as Python cannot take such a hook away again."""
    sys.addaudithook(_audit)


def _stop_the_clock(monkeypatch):
    """The window's timers then go off only in `let_time_pass`. Those of `qtbot` run as ever."""
    start = QTimer.start

    def start_slowly(timer, *interval):
        start(timer, *(interval if isinstance(timer.parent(), QEventLoop) else [_DAY_MS]))

    monkeypatch.setattr(QTimer, "start", start_slowly)


def let_time_pass(user):
    for timer in [*user.desktop.findChildren(QTimer), *user.window.findChildren(QTimer)]:
        if timer.isActive() and timer.interval() == _DAY_MS:
            if timer.isSingleShot():
                timer.stop()
            timer.timeout.emit()


def draw_lots_by(seed, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", random.Random(seed).randrange)


@contextmanager
def fenced(folder, monkeypatch):
    """No program takes a link, and the system's print dialog is cancelled without being shown."""
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: False)
    for module in _PRINTING:
        monkeypatch.setattr(f"{module}.ask_and_print", lambda *_: False)
    monkeypatch.delattr("PySide6.QtPrintSupport.QPrinter")  # any other way of printing fails
    monkeypatch.setattr("platform.platform", str)  # for the crash log, Python would run uname
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))
    _stop_the_clock(monkeypatch)
    _listen()
    _allowed.append(folder.resolve())
    try:
        yield
    finally:
        _allowed.clear()
