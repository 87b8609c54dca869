"""What Cutline remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

_MOST_RECENT = 8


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


def add_recent(path: Path) -> None:
    name = str(path.absolute())
    names = [name, *(other for other in recent_files() if other != name)]
    store = _store()  # one store writes to the disk once
    store.setValue("recent", "\n".join(names[:_MOST_RECENT]))
    store.setValue("folder", str(path.absolute().parent))


def data_folder() -> Path:
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    path = Path(base) / "Cutline"
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
