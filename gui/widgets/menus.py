"""Items of a menu, whose text may be the user's."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from gui.widgets.basic import literal


def add_item(menu: QMenu, text: str, act: Callable[[], object]) -> QAction:
    action = menu.addAction(literal(text))
    action.triggered.connect(lambda: act())
    return action


def add_tick(menu: QMenu, text: str, is_ticked: bool, act: Callable[[], object]) -> QAction:
    action = add_item(menu, text, act)
    action.setCheckable(True)
    action.setChecked(is_ticked)
    return action
