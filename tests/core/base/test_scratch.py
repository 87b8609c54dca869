"""An XLSX export keeps roster data in a temporary folder while it runs."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROSTER, RULES = "name,s\nAda,1\n", "order = ['s desc']"
STALLED_EXPORT = """
import sys, xlsxwriter
from core.cli.main import main

def stall(book):
    print("stalled", flush=True)
    sys.stdin.read()

xlsxwriter.Workbook.close = stall
main(["rank", "in.csv", "--rules", "rules.toml", "-o", "stalled.xlsx"])
"""
WINDOW = """
import os, threading
from gui.app import launch

app, desktop = launch(["in.csv"])
for thread in threading.enumerate():
    if thread.name == "scratch":
        thread.join()
os._exit(0)
"""


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    path = tmp_path / "temporary"
    path.mkdir()
    monkeypatch.setenv("TMPDIR", str(path))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.setattr(tempfile, "tempdir", str(path))
    return path


@pytest.fixture
def export(temporary):
    Path("in.csv").write_text(ROSTER)
    Path("rules.toml").write_text(f"format = 1\n{RULES}")
    command = [sys.executable, "-B", "-c", STALLED_EXPORT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"stalled"
        for path in temporary.rglob("*"):
            os.utime(path, (1, 1))
        yield process
        process.kill()


def test_the_next_export_clears_a_killed_ones_folder_but_not_a_live_ones(rank, temporary, export):
    files = set(temporary.rglob("*"))
    assert files
    assert rank(ROSTER, RULES, "-o", "out.xlsx").code == 0
    assert set(temporary.rglob("*")) == files
    export.kill()
    export.wait()
    (other := temporary / "another program's").mkdir()
    assert rank(ROSTER, RULES, "-o", "out.xlsx").code == 0
    assert list(temporary.iterdir()) == [other]


@pytest.mark.skipif(sys.platform != "linux", reason="the window needs XDG folders of its own")
def test_starting_the_window_clears_it_too(temporary, export):
    [left] = temporary.iterdir()
    export.kill()
    export.wait()
    subprocess.run([sys.executable, "-B", "-c", WINDOW], check=True, timeout=120)
    assert not left.exists()


def test_a_folder_without_its_lock_is_cleared_once_it_is_old(rank, temporary):
    old, new = temporary / "cutline-scratch-old", temporary / "cutline-scratch-new"
    old.mkdir()
    new.mkdir()
    os.utime(old, (1, 1))
    assert rank(ROSTER, RULES, "-o", "out.xlsx").code == 0
    assert list(temporary.iterdir()) == [new]
