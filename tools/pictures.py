"""Remakes the manual's screenshots from the real window, and the icons for Windows and macOS."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication

from core.base import resources
from core.project import edits
from gui.app import launch
from gui.commands.reload_dialog import ReloadDialog
from gui.platform import settings
from gui.publish.dialog import PublishDialog
from gui.shell.desktop import Desktop
from gui.state.session import Session
from gui.widgets.theme import app_icon


def _settle(session: Session) -> None:
    while session.worker.is_busy:
        QApplication.processEvents()
    for _ in range(5):
        QApplication.processEvents()


def _reload_picture(desktop: Desktop, path: Path) -> QPixmap:
    """A correction that the file contradicts, and a withdrawn pupil whose name has changed."""
    session, window = desktop.session, desktop.window
    path.write_text("Pupil,Maths,Art\nAda Li,81,70\nJon Ode,64,88\nCai Roe,77,59\nDee Poe,58,91\n")
    window.opening.open_files([str(path)])
    _settle(session)
    session.apply("", lambda work: edits.correct(work, 2, "Art", "65", "Marked again"))
    session.apply("", lambda work: edits.set_withdrawn(work, [1], True))
    path.write_text(
        "Pupil,Maths,Art\nAda Li,81,70\nCai Roe,77,61\nDee Poe,68,91\nEli Zed,90,52\n"
        "John Ode,64,88\n"
    )
    window.reloading.reload_all()
    _settle(session)
    dialog = window.findChildren(ReloadDialog)[-1]
    next(iter(dialog.questions.boxes.values())).setCurrentIndex(0)
    dialog.resize(900, 520)
    _settle(session)
    return dialog.grab()


def _question_picture(desktop: Desktop, path: Path) -> QPixmap:
    """A total row whose label is in Polish."""
    path.write_text(
        "Pupil,Maths,Art\nAda Li,61,48\nBen Orr,87,35\nCai Roe,42,73\nDee Poe,55,59\n"
        "Razem,245,215\n"
    )
    desktop.window.opening.open_files([str(path)])
    _settle(desktop.session)
    desktop.session.apply("", lambda work: replace(work, are_rules_guessed=False))
    desktop.window.resize(1000, 520)
    _settle(desktop.session)
    return desktop.window.grab()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        settings.keep("language", "en")
        settings.keep("theme", "light")
        _, desktop = launch([])
        window = desktop.window
        window.resize(1080, 640)
        window.opening.open_sample("admissions")
        _settle(desktop.session)
        table = window.workspace.ranking.table
        table.setCurrentIndex(table.model().index(8, 3))
        _settle(desktop.session)
        images = resources.ROOT.parent / "docs" / "images"
        window.grab().save(str(images / "ranking.png"))
        window.opening.open_sample("end-of-term")
        _settle(desktop.session)
        assert desktop.session.result
        dialog = PublishDialog(window, desktop.session, desktop.session.result, None, False)
        dialog.form.setCurrentIndex(dialog.form.findData("slips-pdf"))
        dialog.options.head.heading.setText("Made-up School")
        dialog.resize(1030, 600)
        dialog.show()
        _settle(desktop.session)
        dialog.grab().save(str(images / "cards.png"))
        dialog.reject()
        question = _question_picture(desktop, Path(folder) / "class.csv")
        question.save(str(images / "question.png"))
        desktop.session.undo()  # or opening the next file would ask about saving
        _reload_picture(desktop, Path(folder) / "marks.csv").save(str(images / "reload.png"))
        for name, size in (("cutline.ico", 256), ("cutline.icns", 512)):
            app_icon().pixmap(size, size).save(str(resources.ROOT / "icons" / name))
        desktop.stop()


if __name__ == "__main__":
    main()
