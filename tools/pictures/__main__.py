"""Plays every scene, or those that are named, in a window with fresh settings and no display."""

import os
import sys
import tempfile
from contextlib import chdir

from PySide6.QtCore import QSettings

from core.base import resources
from gui.app import launch
from gui.platform import settings
from gui.widgets.theme import app_icon
from tools.pictures.scenes import SCENES
from tools.pictures.teacher import Teacher


def _draw_icons() -> None:
    for name, size in (("cutline.ico", 256), ("cutline.icns", 512)):
        app_icon().pixmap(size, size).save(str(resources.ROOT / "icons" / name))


def main(names: list[str]) -> None:
    scenes = [scene for scene in SCENES if not names or scene.__name__ in names]
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["XDG_DATA_HOME"] = folder
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        settings.keep("language", "en")
        settings.keep("theme", "light")
        _, desktop = launch([])
        teacher = Teacher(desktop, resources.MANUAL / "images")
        try:
            for scene in scenes:
                desktop.window.resize(1080, 600)
                scene(teacher)
        finally:
            desktop.stop()
    if not names:
        _draw_icons()


if __name__ == "__main__":
    main(sys.argv[1:])
