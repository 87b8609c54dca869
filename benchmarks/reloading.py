"""Reloading a changed file, until its changes can be shown."""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.timing import Bench, line, table, verdict
from benchmarks.window import isolate

_ROWS, _EDITS = 100_000, 1_000
_RULES = "format = 1\norder = ['a + b desc']\nteam = [{ name = 'A', size = 50, ties = 'all' }]\n"
_LAYOUTS = {
    "key": ("By a key", "id,name,class", "key = 'id'\n"),
    "name": ("By name", "name,class", ""),
}


def _write(path: Path, header: str, pupils: list[dict[str, str]]) -> None:
    titles = [*header.split(","), "a", "b"]
    lines = (",".join(pupil[title] for title in titles) for pupil in pupils)
    path.write_text("\n".join([",".join(titles), *lines]) + "\n")


def _pupil(number: int, chance: random.Random) -> dict[str, str]:
    words = ("".join(chance.choices("abcdefghiklmnoprstuvz", k=6)).title() for _ in range(2))
    return {
        "id": f"S{number}",
        "name": " ".join(words),
        "class": f"{chance.randint(5, 11)}{chance.choice('ABCD')}",
        "a": str(chance.randint(0, 100)),
        "b": str(chance.randint(0, 100)),
    }


def _time_a_reload(folder: Path, layout: str) -> float:
    """From F5 in the real window to the painted dialog."""
    from PySide6.QtWidgets import QApplication, QDialog

    from core.project import edits
    from gui.shell.desktop import Desktop

    def settle() -> None:
        app.processEvents()
        while session.worker.is_busy or desktop.autosave.worker.is_busy:
            time.sleep(0.002)
            app.processEvents()

    _, header, key = _LAYOUTS[layout]
    chance = random.Random(1)
    marks = folder / "reloaded.csv"
    rules = folder / "reloaded.toml"
    pupils = [_pupil(number, chance) for number in range(_ROWS)]
    _write(marks, header, pupils)
    rules.write_text(_RULES + key)
    app = QApplication([])
    desktop = Desktop(app)
    session = desktop.session
    desktop.start([str(marks), str(rules)])
    settle()
    changes = {(row, "a"): "101" for row in chance.sample(range(_ROWS), _EDITS)}
    session.apply("", lambda project: edits.set_cells(project, changes))
    for pupil in chance.sample(pupils, _ROWS // 10):
        pupil["b"] = str(chance.randint(0, 100))
    chance.shuffle(pupils)
    pupils[:100] = [_pupil(_ROWS + number, chance) for number in range(100)]
    _write(marks, header, pupils)
    settle()
    began = time.perf_counter()
    desktop.window.menus.actions["reload"].trigger()
    settle()
    seconds = time.perf_counter() - began
    assert any(dialog.isVisible() for dialog in desktop.window.findChildren(QDialog))
    desktop.stop()
    return seconds


def reloading(bench: Bench, largest: int) -> None:
    isolate(bench)
    table(f"A reload of {_ROWS:,} rows with {_EDITS:,} edits", "Seconds", "Target")
    for layout, (title, _, _) in _LAYOUTS.items():
        command = [sys.executable, "-m", "benchmarks.reloading", str(bench.folder), layout]
        runs = [float(subprocess.check_output(command)) for _ in range(bench.runs)]
        seconds = statistics.median(runs)
        line(title, f"{seconds:.2f}", f"under 1 s: {verdict(seconds < 1)}")


if __name__ == "__main__":
    print(_time_a_reload(Path(sys.argv[1]), sys.argv[2]))
