"""One gesture in a table, a list, a header or a chart. Each function says what it did."""

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QTableView

from tests.gui.gestures.menus import right_click
from tests.gui.gestures.mouse import LEFT, PLAIN, any_point, double_click, drag, drop_on

Key = Qt.Key
_KEYS = [Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_End, Key.Key_Space, Key.Key_Backspace]
_HELD = [PLAIN, PLAIN, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
_MARKS = ["0", "1", "7", "60", "70", "85", "55,5", "", "abs", "7A", "Art", "<b>", "김"]


def _any_cell(view, rng):
    """It is scrolled into view."""
    model = view.model()
    columns = model.columnCount() if isinstance(view, QTableView) else 1
    index = model.index(int(rng.random() * model.rowCount()), int(rng.random() * columns))
    view.scrollTo(index)
    return index


def _middle(view, index):
    return view.visualRect(index).intersected(view.viewport().rect()).center()


def _type_into_cell(view, rng):
    text, ending = rng.choice(_MARKS), rng.choice([Key.Key_Return] * 4 + [Key.Key_Escape, None])
    QTest.keyClick(view, Key.Key_F2)
    if isinstance(editor := view.indexWidget(view.currentIndex()), QLineEdit):
        editor.selectAll()
        editor.insert(text)
        if ending:
            QTest.keyClick(editor, ending)
    return f"type {text!r} {ending}"


def _drag_from(view, index, rng):
    if view.dragDropMode() is QAbstractItemView.DragDropMode.InternalMove:
        row = rng.randint(0, view.model().rowCount())
        view.model().moveRow(QModelIndex(), index.row(), QModelIndex(), row)
    elif view.dragDropMode() is QAbstractItemView.DragDropMode.DragDrop:
        lanes = view.window().findChildren(type(view))
        drop_on(rng.choice([lane for lane in lanes if lane.isVisible()]))
    else:
        drag(view.viewport(), _middle(view, index), any_point(view.viewport(), rng))
    return "drag"


def use_view(view, rng):
    index = _any_cell(view, rng)
    point, where = _middle(view, index), f"{index.row()},{index.column()}"
    kind = rng.choice(["click", "tick", "double", "right", "right", "type", "type", "key", "drag"])
    if kind == "double":
        double_click(view.viewport(), point)
        return f"{where} double click"
    if kind == "tick":
        point.setX(view.visualRect(index).left() + 10)
    QTest.mouseClick(view.viewport(), LEFT, rng.choice(_HELD) if kind == "click" else PLAIN, point)
    if kind == "right":
        kind = right_click(view.viewport(), point, rng)
    elif kind == "type":
        kind = _type_into_cell(view, rng)
    elif kind == "drag":
        kind = _drag_from(view, index, rng)
    elif kind == "key":
        QTest.keyClick(view, kind := rng.choice(_KEYS), rng.choice(_HELD))
    return f"{where} {kind}"


def use_header(header, rng):
    section = _any_cell(header.parentWidget(), rng).column()
    point = QPoint(header.sectionViewportPosition(section) + 12, 8)
    kind = rng.choice(["menu", "menu", "menu", "menu", "click", "drag"])
    if kind == "drag":
        drag(header.viewport(), point, any_point(header, rng))
    else:
        button = Qt.MouseButton.RightButton if kind == "menu" else LEFT
        QTest.mouseClick(header.viewport(), button, PLAIN, point)
    return f"{section} {kind}"


def use_chart(chart, rng):
    handles = [handle for handle in chart.handles.values() if handle.isVisible()]
    kind = rng.choice(["click", "drag", "drag", "key"]) if handles else "click"
    if kind == "click":
        QTest.mouseClick(chart, LEFT, PLAIN, any_point(chart, rng))
    elif kind == "drag":
        drag(chart, rng.choice(handles).geometry().center(), any_point(chart, rng))
    else:
        QTest.keyClick(rng.choice(handles), rng.choice(_KEYS))
    return kind
