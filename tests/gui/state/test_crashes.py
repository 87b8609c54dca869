import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from gui.platform import settings


@pytest.mark.skipif(
    sys.platform != "linux", reason="needs SIGKILL, a file size limit and XDG folders"
)
@pytest.mark.parametrize("fate", ["killed after an edit", "killed while saving", "disk full"])
def test_the_old_project_opens_whole_and_the_edit_is_offered_back(rank, start, fate):
    rank("name,s\nAda,1\nBen,2\n", "order = ['s desc']", "-o", "work.cutline")
    saved = Path("work.cutline").read_bytes()
    script = Path(__file__).with_name("doomed.py")
    run = subprocess.run([sys.executable, "-B", script, fate], capture_output=True, timeout=120)
    assert run.returncode == -signal.SIGKILL, run.stderr
    assert (b"cannot be written" in run.stdout and b"True" in run.stdout) == (fate == "disk full")
    assert Path("work.cutline").read_bytes() == saved
    user = start("work.cutline")
    assert user.cells("candidates", "s") == ["1", "2"] and "unsaved work" in user.told()
    user.press("Restore")
    assert user.cells("candidates", "s") == ["99", "2"] and user.session.is_unsaved


def test_work_that_is_still_open_or_was_saved_is_not_offered(start, qtbot):
    user = start()
    user.open("name,s\nAda,1\n")
    user.edit("candidates", 0, "s", "2")
    autosaves = user.desktop.autosave.folder()
    qtbot.waitUntil(lambda: any(autosaves.glob("*.cutline")))
    assert start().told() == ""
    user.do("save")
    user.pick("work.cutline")
    qtbot.waitUntil(lambda: not any(autosaves.glob("*.cutline")))


def test_an_unexpected_error_is_calm_and_logs_no_roster_data(user, monkeypatch):
    user.open("name,s\nAnnika,1\n")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    user.desktop.catch_errors()
    user.window.menus.actions["about"].triggered.connect(lambda: int("Annika"))
    user.do("about")
    log = (settings.data_folder() / "errors.log").read_text()
    assert "ValueError" in log and "test_crashes" in log and "Annika" not in log
    assert "Your work is still here" in user.told() and user.cells("ranking", "name") == ["Annika"]
    user.crashes.clear()


@pytest.mark.parametrize("obstacle", ["folder", "lock"])
@pytest.mark.qt_log_ignore("unexpected locking error", extend=True)  # as Windows reports it
def test_an_autosave_that_cannot_start_says_so_and_tries_again(user, qtbot, monkeypatch, obstacle):
    user.open("name,s\nAda,1\n")
    folder = user.desktop.autosave.folder()
    with monkeypatch.context() as patch:
        if obstacle == "lock":
            patch.setattr(
                "gui.state.autosave._lock", lambda _: QLockFile(str(folder / "no" / "lock"))
            )
        else:
            folder.rmdir()
            folder.write_text("in the way")
        user.edit("candidates", 0, "s", "2")
        qtbot.waitUntil(lambda: "Autosave failed" in user.told())
    if folder.is_file():
        folder.unlink()
    user.edit("candidates", 0, "s", "3")
    qtbot.waitUntil(lambda: any(folder.glob("*.cutline")))
