"""Plays every scene in a window with fresh settings and no display."""

import os
import tempfile
from contextlib import chdir

from PySide6.QtCore import QSettings

from core.base import resources
from gui.app import launch
from gui.platform import settings
from gui.widgets.theme import app_icon
from tools.pictures.scenes import SCENES
from tools.pictures.teacher import Teacher


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["XDG_DATA_HOME"] = folder
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        settings.keep("language", "en")
        settings.keep("theme", "light")
        _, desktop = launch([])
        teacher = Teacher(desktop, resources.MANUAL / "images")
        try:
            for scene in SCENES:
                desktop.window.resize(1080, 600)
                scene(teacher)
        finally:
            desktop.stop()
    for name, size in (("cutline.ico", 256), ("cutline.icns", 512)):
        app_icon().pixmap(size, size).save(str(resources.ROOT / "icons" / name))


if __name__ == "__main__":
    main()
