"""The built-in rules, listed under who uses them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.base.messages import tr
from core.rules.gallery import GROUPS, builtin_summary
from gui.widgets.basic import tip

NAME = Qt.ItemDataRole.UserRole


def gallery_list() -> QListWidget:
    """Each rule's item holds its name. A heading cannot be chosen."""
    items = QListWidget()
    for heading, names in GROUPS:
        item = QListWidgetItem(heading.local(), items)
        font = item.font()
        font.setBold(True)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        for name in names:
            title, description = builtin_summary(name)
            item = QListWidgetItem(tr(title), items)
            item.setData(NAME, name)
            item.setToolTip(tip(tr(description)))
    return items
