"""Drags and drops. Without a screen Qt carries nothing between widgets, so a drop is sent."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def any_point(widget, rng):
    return QPoint(int(rng.random() * widget.width()), int(rng.random() * widget.height()))


def double_click(widget, point):
    QTest.mouseClick(widget, LEFT, PLAIN, point)
    QTest.mouseDClick(widget, LEFT, PLAIN, point)
    QTest.mouseRelease(widget, LEFT, PLAIN, point)


def drag(widget, start, end):
    QTest.mousePress(widget, LEFT, PLAIN, start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, LEFT, PLAIN, end)


def drop_on(widget, names=()):
    """The files of these names or, with none, what is selected."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(Path(name).absolute()) for name in names])
    widget.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.MoveAction, data, LEFT, PLAIN))
