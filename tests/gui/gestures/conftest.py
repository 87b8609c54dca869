import sys

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication

from gui.platform import settings
from tests.gui.gestures import made_up
from tests.gui.gestures.fences import draw_lots_by, fenced
from tests.gui.gestures.wanderer import Wanderer


@pytest.fixture
def wanderer_for(start, tmp_path, monkeypatch):
    """Makes a `Wanderer` in a new window, with files and settings of its own.

    A failed test prints its gestures.
    """
    made = []

    def make(seed, reach=None):
        folder = tmp_path / f"work-{len(made)}"
        folder.mkdir()
        monkeypatch.chdir(folder)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
        settings.keep("language", "en")
        settings.keep("folder", str(folder))
        QGuiApplication.clipboard().clear()
        draw_lots_by(seed, monkeypatch)
        made_up.write_files()
        user = start()
        monkeypatch.setattr(sys, "excepthook", lambda _, error, __: user.crashes.append(error))
        made.append(Wanderer(user, seed, reach))
        return made[-1]

    with fenced(tmp_path, monkeypatch):
        yield make
    for wanderer in made:
        print(*wanderer.trail, sep="\n")
