"""The Publish dialog's list of publications, and the buttons that add, rename and delete them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QPushButton, QWidget

from core.base.messages import excerpt, tr
from core.export.choosing.presets import Preset
from core.project.publishing import NamedPublication
from gui.publish.formats import publication_formats
from gui.publish.shelf import Shelf, title_of
from gui.widgets.basic import button, column, literal, tip
from gui.widgets.dialog import ask, ask_text
from gui.widgets.two_lines import SECOND_LINE, TwoLines

_ID = Qt.ItemDataRole.UserRole
_LONGEST_NAME = 80


def _entry(publication: NamedPublication) -> QListWidgetItem:
    """Below its name is that of its file or, until it has one, the kind of file."""
    title = title_of(publication)
    kind = publication_formats()[publication.form].suffix.upper()
    entry = QListWidgetItem(title)
    entry.setData(SECOND_LINE, Path(publication.saved_to).name or kind)
    entry.setToolTip(tip(f"{title}\n{publication.saved_to}".strip()))
    entry.setData(_ID, publication.id)
    return entry


class PublicationList(QWidget):
    """One of them is always chosen."""

    chosen = Signal()
    edited = Signal()
    """One was added, renamed or deleted, which the project is to keep at once."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf
        self.entries = QListWidget()
        self.entries.setAccessibleName(tr("Publications"))
        self.entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entries.setItemDelegate(TwoLines(self.entries))
        self.new = QPushButton(tr("New"), autoDefault=False)
        menu = QMenu(self.new)
        for preset in shelf.presets():
            menu.addAction(literal(preset.title.local()), partial(self._add, preset))
        self.new.setMenu(menu)
        self._delete_button = button(tr("Delete"), self._ask_to_delete)
        duplicate = button(tr("Duplicate"), self._duplicate)
        rename = button(tr("Rename…"), self._ask_for_name)
        buttons = (self.new, duplicate, rename, self._delete_button)
        self.setLayout(column(self.entries, *buttons, spacing=4))
        self._list(shelf.presets()[0].key)
        self.entries.currentRowChanged.connect(self._follow)

    @property
    def current_id(self) -> str:
        publication_id: str = self.entries.currentItem().data(_ID)
        return publication_id

    def _list(self, current_id: str) -> None:
        listed = self._shelf.listed()
        with QSignalBlocker(self.entries):
            self.entries.clear()
            for publication in listed:
                self.entries.addItem(_entry(publication))
            ids = [publication.id for publication in listed]
            self.entries.setCurrentRow(ids.index(current_id) if current_id in ids else 0)
        self._follow()

    def _follow(self) -> None:
        self._delete_button.setEnabled(self._shelf.kept.find(self.current_id) is not None)
        self.chosen.emit()

    def _after_edit(self, current_id: str) -> None:
        self._list(current_id)
        self.edited.emit()

    def _add(self, preset: Preset) -> None:
        self._after_edit(self._shelf.add(preset, preset.title.local()).id)

    def _duplicate(self) -> None:
        original = self._shelf.find(self.current_id)
        self._after_edit(self._shelf.duplicate(original, title_of(original)).id)

    def _ask_for_name(self) -> None:
        title = title_of(self._shelf.find(self.current_id))
        ask_text(self, tr("Rename"), tr("The publication's name"), title, self._rename)

    def _rename(self, typed: str) -> None:
        name = " ".join(typed.split())[:_LONGEST_NAME]
        if name and name != title_of(self._shelf.find(self.current_id)):
            self._shelf.rename(self.current_id, name)
            self._after_edit(self.current_id)

    def _ask_to_delete(self) -> None:
        publication = self._shelf.find(self.current_id)
        question = tr("Delete the publication “{name}”?", name=excerpt(title_of(publication)))
        detail = tr("Its choices are forgotten. The files that were saved from it stay.")
        if publication.id in (preset.key for preset in self._shelf.presets()):
            detail += " " + tr("A fresh one takes its place in the list.")
        ask(self, question, detail, [(tr("Delete"), partial(self._delete, publication))])

    def _delete(self, publication: NamedPublication) -> None:
        self._shelf.delete(publication.id)
        self._after_edit(publication.preset)
