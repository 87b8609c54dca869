"""Starts the window."""

import argparse
import gc
import os
import sys
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from core import __version__
from core.base.problems import CutlineError
from core.base.processor import guard_polars
from core.base.resources import APP_ID

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gui.shell.desktop import Desktop


def _lacks_display() -> bool:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform.startswith("linux") and not any(map(os.environ.get, screens))


def _complain(text: str) -> None:
    """A Windows program that has a window has no console, so there it is a message box."""
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Cutline", 0x10)
    else:
        print(text, file=sys.stderr)


def _integrate(is_wanted: bool) -> int:
    from gui.platform import menu_entry

    try:
        if is_wanted:
            menu_entry.install()
        else:
            menu_entry.uninstall()
    except CutlineError as error:
        _complain(str(error))
        return 1
    return 0


def _qt_arguments() -> list[str]:
    """macOS sends each argument of the process back as a file to open, unless Qt was given it.

    That includes Python's own, such as `gui` in `python -m gui`. Elsewhere Qt gets none, so that it
    cannot take a file's name for one of its options.
    """
    if sys.platform == "darwin":
        return ["cutline-gui", *sys.orig_argv[1:], *sys.argv[1:]]
    return ["cutline-gui"]


def _leave_clipboard_to_system() -> None:
    """Windows asks the program for copied cells only when they are pasted, so hand them over now.

    Qt would do so as it shuts down, but `run` ends the process without that.
    """
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.ole32.OleFlushClipboard()


def launch(files: Sequence[str]) -> tuple["QApplication", "Desktop"]:
    gc.disable()  # until `collector` takes over; collecting would only slow the start
    from PySide6.QtWidgets import QApplication

    from core.base.scratch import remove_abandoned_folders
    from gui.platform import collector
    from gui.shell.desktop import Desktop

    sys.setswitchinterval(0.001)  # so that the window stays quick while a worker runs Python
    app = QApplication(_qt_arguments())
    app.setApplicationName("Cutline")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    collector.take_over(app)
    desktop = Desktop(app)
    desktop.catch_errors()
    desktop.start(files)
    threading.Thread(target=remove_abandoned_folders, name="scratch", daemon=True).start()
    return app, desktop


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="cutline-gui", description="Open Cutline's window.")
    parser.add_argument("files", nargs="*", metavar="FILE", help="rosters, a project or rules")
    parser.add_argument("--version", action="version", version=f"cutline {__version__}")
    parser.add_argument(
        "--install", action="store_true", help="add Cutline to this user's menu and file types"
    )
    parser.add_argument("--uninstall", action="store_true", help="undo --install")
    args = parser.parse_args(arguments)
    if args.install or args.uninstall:
        return _integrate(args.install)
    if _lacks_display():
        print("There is no display to show the window on. Use: cutline rank FILE", file=sys.stderr)
        return 1
    try:
        app, desktop = launch(args.files)
    except ImportError as error:
        _complain(f"Qt cannot be loaded: {error}. start.py lists what it needs.")
        return 1
    code = app.exec()
    _leave_clipboard_to_system()
    desktop.stop()
    return code


def run() -> NoReturn:
    guard_polars()
    os._exit(main(sys.argv[1:]))  # all is saved; cancelled work need not be waited for
