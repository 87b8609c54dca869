"""One team's column on the board of a split."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget

from gui.widgets.basic import column, heading, label

ID = Qt.ItemDataRole.UserRole
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Names(QListWidget):
    """It moves nobody itself: it asks, and the board is then drawn anew."""

    dropped_on = Signal()
    stepped = Signal(int, bool)
    """To the left (-1) or the right (1), and whether the selected are to come along."""

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QListWidget.DragDropMode.DragDrop)
        self.setDropIndicatorShown(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setIconSize(QSize(16, 16))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        if event.source() is not self:
            self.dropped_on.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.stepped.emit(step, bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        else:
            super().keyPressEvent(event)


class Lane(QFrame):
    """A team's name and figures, above its members."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("tone", "card")
        self.setMinimumWidth(170)
        self.title = heading("")
        self.figures = label(tone="soft", wraps=True)
        self.names = Names()
        layout = column(self.title, self.figures, self.names, margin=6, spacing=2)
        layout.setStretch(2, 1)
        self.setLayout(layout)
