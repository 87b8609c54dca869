"""What starting and ending ask of macOS and Windows. The systems themselves are stood in for."""

import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from gui import app
from gui.shell.workspace import Workspace

AS_ON_SYSTEM = """
import os, sys
from types import SimpleNamespace
from gui import app

class System(SimpleNamespace):
    def __getattr__(self, name):
        return getattr(sys, name)

app.sys = System(platform=os.environ["SYSTEM"])
application, desktop = app.launch([])
print(*application.arguments(), flush=True)
os._exit(0)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the window needs XDG folders of its own")
@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_on_macos_qt_knows_the_arguments_so_that_none_comes_back_as_a_file(monkeypatch, system):
    Path("launcher.py").write_text(AS_ON_SYSTEM)
    monkeypatch.setenv("SYSTEM", system)
    output = subprocess.check_output([sys.executable, "-B", "-m", "launcher", "in.csv"], text=True)
    assert ({"launcher", "in.csv"} <= set(output.split())) == (system == "darwin")


def test_on_windows_copied_cells_are_handed_over_before_the_process_ends(monkeypatch):
    steps = []
    application = SimpleNamespace(exec=lambda: steps.append("run") or 0)
    desktop = SimpleNamespace(stop=lambda: steps.append("stop"))
    ole32 = SimpleNamespace(OleFlushClipboard=lambda: steps.append("flush"))
    monkeypatch.setattr(app, "launch", lambda files: (application, desktop))
    monkeypatch.setattr(app, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(ole32=ole32), raising=False)
    assert app.main([]) == 0
    assert steps == ["run", "flush", "stop"]


def test_the_tabs_are_made_behind_the_welcome_page_once_polars_has_loaded(
    start, qtbot, monkeypatch
):
    began, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr("gui.shell.desktop._preload", lambda: began.set() or may_end.wait(30))
    window = start().window
    qtbot.waitUntil(began.is_set)
    assert not window.findChild(Workspace)
    may_end.set()
    qtbot.waitUntil(lambda: bool(window.findChild(Workspace)))


def test_a_first_window_leaves_room_for_its_frame_on_a_small_screen(user):
    assert user.window.width() < user.window.screen().availableSize().width()
