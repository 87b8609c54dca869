"""Which of the tabs and dialogs the gestures have used."""

import pkgutil
from collections import Counter
from importlib import import_module

from PySide6.QtWidgets import QDialog

import gui
from gui.commands.formulas.findings import FindingsView
from gui.pages.charts.view import ChartsView
from gui.pages.page import Tab

_BASES = {"Dialog", "JobDialog", "DerivedDialog", "ListedTab", "EditableTab", "ChartsView"}
"""These are shown only as one of their subclasses."""


def _subclasses(kind):
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def every_place():
    """The name of each dialog, tab and view of the Charts tab that is anywhere in `gui`."""
    for module in pkgutil.walk_packages(gui.__path__, "gui."):
        if module.name != "gui.__main__":
            import_module(module.name)
    kinds = [kind for root in (QDialog, Tab, ChartsView) for kind in _subclasses(root)]
    kinds.append(FindingsView)
    return {kind.__name__ for kind in kinds if kind.__module__.startswith("gui.")} - _BASES


class Reach:
    """Counts only random gestures on a control that is in sight, and no step of a start."""

    def __init__(self):
        self.used = Counter()
        """By the class of each widget around the control."""

    def note(self, widget):
        while widget:
            self.used[type(widget).__name__] += 1
            widget = None if widget.isWindow() else widget.parentWidget()

    def missed(self):
        return sorted(every_place() - self.used.keys())
