"""File dialogs that start in the folder last used."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from core.base.messages import tr
from gui.platform import settings
from gui.widgets.dialog import ask

_ENDINGS = {
    ".csv": "csv",
    ".tsv": "csv",
    ".docx": "docx",
    ".htm": "html",
    ".html": "html",
    ".pdf": "pdf",
    ".xlsx": "xlsx",
    ".zip": "zip",
}
"""The endings of the documents that Cutline writes, each with the usual one of its kind."""


def roster_filters() -> list[str]:
    """All files come first, as counted text often has no extension."""
    return [
        tr("All files") + " (*)",
        tr("Rosters") + " (*.txt *.in *.csv *.tsv *.xlsx *.xlsb *.xls *.ods *.htm *.html)",
        tr("Projects") + " (*.cutline)",
    ]


def _dialog(parent: QWidget, title: str, filters: Sequence[str]) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(settings.folder()))
    dialog.setNameFilters(list(filters))
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def ask_sources(
    parent: QWidget, title: str, filters: Sequence[str], chosen: Callable[[list[str]], object]
) -> None:
    dialog = _dialog(parent, title, filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()))
    dialog.open()


def ask_target(
    parent: QWidget, title: str, name: str, filters: Sequence[str], chosen: Callable[[Path], object]
) -> None:
    """A name typed without an extension gets the filter's, unless the filter is for all files."""
    dialog = _dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)

    def follow(name_filter: str) -> None:
        dialog.setDefaultSuffix(name_filter.partition("*")[2].strip(".)"))

    def finish() -> None:
        path = Path(dialog.selectedFiles()[0])
        settings.keep("folder", str(path.parent))
        chosen(path)

    follow(filters[0])
    dialog.filterSelected.connect(follow)
    dialog.accepted.connect(finish)
    dialog.open()


def ends_as(path: Path, suffix: str) -> bool:
    return _ENDINGS.get(path.suffix.lower()) == suffix


def _with_ending(path: Path, suffix: str) -> Path:
    """Only another document's ending is dropped, as a name such as "Class 7.2" has none."""
    stem = path.stem if path.suffix.lower() in _ENDINGS else path.name
    return path.with_name(f"{stem}.{suffix}")


def ask_document_target(
    parent: QWidget, title: str, name: str, suffix: str, chosen: Callable[[Path], object]
) -> None:
    """The file ends as what is in it, whatever is typed, and so replaces none of another kind."""

    def correct(typed: Path) -> None:
        path = typed if ends_as(typed, suffix) else _with_ending(typed, suffix)
        if path == typed or not os.path.lexists(path):
            chosen(path)
            return
        question = tr("There is already a file “{name}”.", name=path.name)
        detail = tr("What you are saving needs the ending .{suffix}.", suffix=suffix)
        ask(parent, question, detail, [(tr("Overwrite"), partial(chosen, path))])

    ask_target(parent, title, name, [f"{suffix.upper()} (*.{suffix})"], correct)
