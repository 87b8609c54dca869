from PySide6.QtCore import QItemSelection, QItemSelectionModel


def select_areas(user, name, *areas):
    """As dragging with Ctrl does. An area is its first row and title, and its last."""
    tab = user.tab(name)
    titles = [column.title.local() for column in tab.model.columns]
    tab.table.clearSelection()
    for top, left, bottom, right in areas:
        first = tab.model.index(top, titles.index(left))
        last = tab.model.index(bottom, titles.index(right))
        flag = QItemSelectionModel.SelectionFlag.Select
        tab.table.selectionModel().select(QItemSelection(first, last), flag)
    user.wait()
