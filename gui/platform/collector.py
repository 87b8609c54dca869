"""Runs Python's garbage collector on the window's thread only.

Left to itself it runs on whichever thread allocates, and a Qt object must not be freed by a worker
while the window uses it.
"""

import gc

from PySide6.QtCore import QObject, QTimer


def _collect() -> None:
    pairs = enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
    if due := [generation for generation, (count, most) in pairs if count > most]:
        gc.collect(max(due))


def take_over(parent: QObject) -> None:
    gc.disable()
    gc.freeze()  # what exists now stays for good, so it need never be looked through
    timer = QTimer(parent, interval=500)
    timer.timeout.connect(_collect)
    timer.start()
