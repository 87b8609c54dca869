"""The real app, which edits a project and then meets the fate named on its command line."""

import os
import signal
import sys
from functools import partial

from PySide6.QtCore import QTimer

from gui import app
from gui.shell import desktop

FATE = sys.argv[1]


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def script(self):
    """Yields what to wait for before each next step."""
    from core.project import edits, storage

    session = self.session
    yield lambda: session.project
    session.apply("Appeal", partial(edits.set_cells, changes={(0, "s"): "99"}))
    yield lambda: list(self.autosave.folder().glob("*.cutline"))
    if FATE == "killed while saving":

        def half(project, stream, path=None):
            stream.write(b"PK half a project")
            stream.flush()
            die()

        storage.write = half
        self.window.saving.save()
        yield lambda: False
    if FATE == "disk full":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))
        self.window.saving.save()
        yield lambda: "error" in self.window.notices.texts()
        print(self.window.notices.texts()["error"], session.is_unsaved, flush=True)
    die()


def start(self, files, begin=desktop.Desktop.start):
    begin(self, files)
    steps = script(self)
    waits = [next(steps)]
    timer = QTimer(self, interval=10)
    timer.timeout.connect(lambda: waits[-1]() and waits.append(next(steps)))
    timer.start()


desktop.Desktop.start = start
app.main(["work.cutline"])
