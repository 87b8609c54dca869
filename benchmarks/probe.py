"""Drives the real app and prints timings as JSON. Run as: python -m benchmarks.probe TASK [FILE]"""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from core.rules.editing import with_source

if TYPE_CHECKING:
    from gui.shell.desktop import Desktop

Steps = Iterator[Callable[[], bool]]
"""A script: it yields a condition, and is resumed at the first tick at which that holds."""


class _QuitOnPaint(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, partial(os._exit, 0))
        return False


class Probe(QObject):
    """Runs a script of steps from a 2 ms timer, whose longest gap is the window's longest stall."""

    def __init__(self, desktop: "Desktop", task: str, files: Sequence[str]) -> None:
        super().__init__(desktop)
        self.window = desktop.window
        self.session = desktop.session
        self.files = files
        self.timings: dict[str, list[float]] = {}
        self._steps: Steps = getattr(self, task)()
        self._ready: Callable[[], bool] = lambda: True
        self._last_tick = time.perf_counter()
        self._stall = 0.0
        timer = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self._tick)
        timer.start()

    def _tick(self) -> None:
        now = time.perf_counter()
        self._stall = max(self._stall, now - self._last_tick)
        self._last_tick = now
        if self._ready():
            self._ready = next(self._steps, self._finish)

    def _finish(self) -> bool:
        import json

        print(json.dumps(self.timings), flush=True)
        os._exit(0)

    def _pause(self, seconds: float) -> Steps:
        until = time.perf_counter() + seconds
        yield lambda: time.perf_counter() > until

    def _step(self, name: str, act: Callable[[], object], settle: float = 0.3) -> Steps:
        """Records the time until the result is painted, and the longest stall."""
        began = time.perf_counter()
        self._stall = 0.0
        act()
        yield lambda: not self.session.worker.is_busy
        QApplication.sendPostedEvents()  # the painting, if it is still due
        self.timings.setdefault(name, []).append(time.perf_counter() - began)
        yield from self._pause(settle)
        yield lambda: not self.session.worker.is_busy
        self.timings.setdefault(f"stall {name}", []).append(self._stall)

    def _open(self) -> Steps:
        yield from self._pause(2)  # as long as it takes to choose a file
        yield from self._step("load", partial(self.window.opening.open_files, self.files))
        assert self.session.standing

    def edits(self) -> Steps:
        yield from self._open()
        model = self.window.workspace.ranking.model
        for turn in range(7):
            last = model.index(turn, model.width - 1)
            yield from self._step("edit", partial(model.setData, last, f"{turn}.5"), 1)

    def changes(self) -> Steps:
        from core.project import edits

        yield from self._open()
        model = self.window.workspace.ranking.model
        for turn in range(5):
            yield from self._step(
                "edit", partial(model.setData, model.index(turn, 3), str(turn + 1)), 1
            )
            assert self.session.project
            old, new = ("math asc", "math desc") if turn % 2 else ("math desc", "math asc")
            rules = with_source(
                self.session.project.rules, self.session.project.rules.source.replace(old, new)
            )
            yield from self._step(
                "rule", partial(self.session.apply, "", partial(edits.set_rules, rules=rules)), 1
            )

    def stalls(self) -> Steps:
        yield from self._open()
        space = self.window.workspace
        table = space.ranking.table
        bar = table.verticalScrollBar()
        for share in (0.3, 1, 0.7):
            yield from self._step("scroll", partial(bar.setValue, int(bar.maximum() * share)))
        yield from self._step("select", partial(table.setCurrentIndex, table.model().index(9, 2)))
        yield from self._step("select all", table.selectAll)
        for text in ("abc", ""):
            yield from self._step("search", partial(space.ranking.search.setText, text))
        for name in ("candidates", "rules", "teams", "charts", "output", "ranking"):
            yield from self._step(
                f"tab {name.title()}", partial(self.window.content.show_page, name)
            )
        target = Path(self.files[0]).with_name("exported")
        yield from self._step("export", partial(self.window.saving.write_text, target))
        for delay in (0.2, 0.8, 1.4, 2, 2.6, 3.2):
            self.window.opening.open_files(self.files)
            yield from self._pause(delay)
            self.session.worker.cancel()
            # An empty job ends once the cancelled one has let go of the worker.
            yield from self._step(
                "cancel", partial(self.session.worker.submit, self, None, int, int)
            )


def fail(*error: Any) -> None:
    sys.__excepthook__(*error)
    os._exit(1)


def main(task: str, *files: str) -> None:
    if task == "empty":
        empty = QApplication([])
        window = QMainWindow()
        window.installEventFilter(_QuitOnPaint(window))
        window.show()
        empty.exec()
    from gui.app import launch

    app, desktop = launch([])
    if task == "start":
        desktop.window.installEventFilter(_QuitOnPaint(desktop))
    else:
        sys.excepthook = fail
        Probe(desktop, task, files)
    app.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
