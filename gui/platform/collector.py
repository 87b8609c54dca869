"""Runs Python's garbage collector on the window's thread only.

Left to itself it runs on whichever thread allocates, and a Qt object must not be freed by a worker
while the window uses it.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 500
"""A shorter wait frees memory sooner, and wakes an idle window more often."""


def _collect() -> None:
    """Collect the oldest generation that has passed its threshold, and with it the younger."""
    counts = gc.get_count()
    thresholds = gc.get_threshold()
    for generation in reversed(range(len(counts))):
        if counts[generation] > thresholds[generation]:
            gc.collect(generation)
            return


def take_over(parent: QObject) -> None:
    gc.disable()
    gc.freeze()  # what exists now stays for good, so it need never be looked through
    timer = QTimer(parent, interval=_INTERVAL_MS)
    timer.timeout.connect(_collect)
    timer.start()
