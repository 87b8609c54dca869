"""The base of Cutline's dialogs, and the question asked before work is lost."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QInputDialog,
    QMessageBox,
    QPushButton,
    QWidget,
)

from core.base.messages import tr
from gui.widgets.basic import Item, column


def ask(
    parent: QWidget, question: str, detail: str, answers: Sequence[tuple[str, Callable[[], object]]]
) -> None:
    """Offer the answers, of which the first is the default, and Cancel."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Cutline", f"{question}\n\n{detail}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    roles = QMessageBox.ButtonRole
    default, *others = [text for text, _ in answers]
    buttons = [box.addButton(default, roles.AcceptRole)]
    buttons += [box.addButton(text, roles.DestructiveRole) for text in others]
    box.setEscapeButton(box.addButton(tr("Cancel"), roles.RejectRole))
    box.setDefaultButton(buttons[0])

    def finish() -> None:
        box.deleteLater()
        pressed = box.clickedButton()
        if pressed in buttons:
            _, act = answers[buttons.index(pressed)]
            act()

    box.finished.connect(finish)
    box.open()


def ask_text(
    parent: QWidget, title: str, question: str, start: str, answered: Callable[[str], object]
) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(start)
    dialog.textValueSelected.connect(answered)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


class Dialog(QDialog):
    """A dialog with Cutline's buttons and margins."""

    def __init__(self, parent: QWidget, title: str, action: str = "") -> None:
        """With no `action` it only shows something, and has just Close."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.finished.connect(self.deleteLater)
        self.buttons = QDialogButtonBox()
        self.ok = QPushButton(action)
        if action:
            self.buttons.addButton(self.ok, QDialogButtonBox.ButtonRole.AcceptRole)
            self.ok.setProperty("tone", "main")
            self.ok.setDefault(True)
        way_out = tr("Cancel") if action else tr("Close")
        self.buttons.addButton(way_out, QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, width: int, height: int, *items: Item) -> None:
        self.setLayout(column(*items, self.buttons, margin=14, spacing=10))
        room = self.screen().availableSize()
        self.resize(min(width, room.width() - 40), min(height, room.height() - 60))
