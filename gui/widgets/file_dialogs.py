"""File dialogs that start in the folder last used."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from core.base.messages import tr
from gui.platform import settings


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
