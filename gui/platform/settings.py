"""What Cutline remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

_MOST_RECENT = 8
_MOST_SET_UPS = 16
"""More would reach further back, but each may be read when a table has no rules."""


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Cutline", "Cutline")


def text(key: str) -> str:
    value = _store().value(key)
    return value if isinstance(value, str) else ""


def data(key: str) -> QByteArray:
    value = _store().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def keep(key: str, value: str | QByteArray) -> None:
    _store().setValue(key, value)


def folder() -> Path:
    known = Path(text("folder") or Path.home())
    return known if known.is_dir() else Path.home()


def recent_files() -> list[str]:
    return text("recent").splitlines()


def recent_set_ups() -> list[str]:
    """Projects and rule files. They have a list of their own, which rosters do not crowd."""
    projects = [name for name in recent_files() if name.lower().endswith(".cutline")]
    return list(dict.fromkeys([*text("set-ups").splitlines(), *projects]))


def _with_newest(path: Path, names: list[str], most: int) -> str:
    newest = str(path.absolute())
    older = [name for name in names if name != newest]
    return "\n".join([newest, *older][:most])


def add_set_up(path: Path) -> None:
    keep("set-ups", _with_newest(path, recent_set_ups(), _MOST_SET_UPS))


def add_recent(path: Path) -> None:
    store = _store()  # one store writes to the disk once
    store.setValue("recent", _with_newest(path, recent_files(), _MOST_RECENT))
    if path.suffix.lower() == ".cutline":
        store.setValue("set-ups", _with_newest(path, recent_set_ups(), _MOST_SET_UPS))
    store.setValue("folder", str(path.absolute().parent))


def data_folder() -> Path:
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    path = Path(base) / "Cutline"
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
