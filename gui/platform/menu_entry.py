"""Adds Cutline to the user's applications menu and file types, and takes it out again.

Nothing outside the user's own folders is touched. On macOS the bundle's Info.plist does this.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from core.base import resources
from core.base.files import reason
from core.base.messages import msg
from core.base.problems import fault
from core.base.resources import APP_ID

_PACKAGING = resources.ROOT / "packaging"
_ICON = resources.ROOT / "icons" / "cutline.svg"


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = shutil.which("cutline-gui", path=str(Path(sys.executable).parent))
    return [script] if script else [sys.executable, "-m", "gui"]


def _data_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _linux_files() -> dict[Path, Path]:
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
    """Quoted as the Desktop Entry specification asks: for the command, then for the file."""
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
        import winreg

        from PySide6.QtCore import QFile, QStandardPaths

        menu = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
        shortcut = Path(menu) / "Cutline.lnk"
        shortcut.unlink(missing_ok=True)
        entries = {  # parents first
            ".cutline": APP_ID,
            APP_ID: "Cutline project",
            rf"{APP_ID}\DefaultIcon": str(_ICON.with_suffix(".ico")),
            rf"{APP_ID}\shell": "open",
            rf"{APP_ID}\shell\open": "",
            rf"{APP_ID}\shell\open\command": subprocess.list2cmdline(_command()) + ' "%1"',
        }
        for key in entries if is_wanted else reversed(entries):
            path = rf"Software\Classes\{key}"
            if is_wanted:
                winreg.SetValue(winreg.HKEY_CURRENT_USER, path, winreg.REG_SZ, entries[key])
            else:
                with suppress(FileNotFoundError):
                    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, path)
        if is_wanted and not QFile.link(_command()[0], str(shortcut)):
            raise OSError(0, str(shortcut))


def _change(is_wanted: bool) -> None:
    if sys.platform == "darwin":
        raise fault(msg("On macOS, move Cutline.app into Applications, or out of it."))
    try:
        (_on_windows if sys.platform == "win32" else _on_linux)(is_wanted)
    except OSError as error:
        raise fault(msg("The menu cannot be changed: {reason}.", reason=reason(error))) from None


def install() -> None:
    _change(True)


def uninstall() -> None:
    _change(False)
