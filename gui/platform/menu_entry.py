"""Adds Cutline to the user's applications menu and file types, and takes it out again.

Nothing outside the user's own folders is touched. On macOS the bundle's Info.plist does this.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from core.base import resources
from core.base.files import reason
from core.base.messages import msg
from core.base.problems import fault
from core.base.resources import APP_ID

_PACKAGING = resources.ROOT / "packaging"
_ICON = resources.ROOT / "icons" / "cutline.svg"


def _command() -> list[str]:
    """What starts the window: a bundle's program, else the installed script, else Python."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    folders = [sysconfig.get_path("scripts", scheme) for scheme in schemes]
    script = shutil.which("cutline-gui", path=os.pathsep.join(folders))
    return [script] if script else [sys.executable, "-m", "gui"]


def _data_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _linux_files() -> dict[Path, Path]:
    """Each file to install, and the file that it is made from."""
    home = _data_home()
    icons = home / "icons" / "hicolor" / "scalable"
    return {
        home / "applications" / f"{APP_ID}.desktop": _PACKAGING / f"{APP_ID}.desktop",
        home / "mime" / "packages" / f"{APP_ID}.xml": _PACKAGING / f"{APP_ID}.xml",
        home / "metainfo" / f"{APP_ID}.metainfo.xml": _PACKAGING / f"{APP_ID}.metainfo.xml",
        icons / "apps" / f"{APP_ID}.svg": _ICON,
        icons / "mimetypes" / "application-x-cutline.svg": _ICON,
    }


def _exec_word(word: str) -> str:
    """Escape a word twice, as the Desktop Entry specification asks: as an argument, as a value."""
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'
    return quoted.replace("\\", "\\\\").replace("%", "%%")


def _on_linux(is_wanted: bool) -> None:
    command = " ".join(map(_exec_word, _command()))
    for target, source in _linux_files().items():
        if is_wanted:
            target.parent.mkdir(parents=True, exist_ok=True)
            text = source.read_text("utf-8").replace("Exec=cutline-gui", f"Exec={command}")
            target.write_text(text, "utf-8")
        else:
            target.unlink(missing_ok=True)
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool):
            subprocess.run([tool, _data_home() / folder], check=False, capture_output=True)


def _on_windows(is_wanted: bool) -> None:
    if sys.platform == "win32":
        from PySide6.QtCore import QFile, QSettings, QStandardPaths

        menu = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
        shortcut = Path(menu) / "Cutline.lnk"
        program, *arguments = _command()
        if is_wanted and arguments:  # a shortcut that Qt makes cannot hold arguments
            raise FileNotFoundError(0, "cutline-gui.exe")
        shortcut.unlink(missing_ok=True)
        classes = QSettings(r"HKEY_CURRENT_USER\Software\Classes", QSettings.Format.NativeFormat)
        for key in (".cutline", APP_ID):
            classes.remove(key)  # with all that Windows has put under it
        entries = {
            ".cutline": APP_ID,
            APP_ID: "Cutline project",
            f"{APP_ID}/DefaultIcon": str(_ICON.with_suffix(".ico")),
            f"{APP_ID}/shell/open/command": f'"{program}" "%1"',
        }
        if is_wanted:
            for key, value in entries.items():
                classes.setValue(f"{key}/Default", value)
            shortcut.parent.mkdir(parents=True, exist_ok=True)
            if not QFile.link(program, str(shortcut)):
                raise OSError(0, str(shortcut))


def _change(is_wanted: bool) -> None:
    if sys.platform == "darwin":
        raise fault(msg("On macOS, move Cutline.app into Applications, or out of it."))
    try:
        if sys.platform == "win32":
            _on_windows(is_wanted)
        else:
            _on_linux(is_wanted)
    except OSError as error:
        raise fault(msg("The menu cannot be changed: {reason}.", reason=reason(error))) from None


def install() -> None:
    _change(True)


def uninstall() -> None:
    _change(False)
