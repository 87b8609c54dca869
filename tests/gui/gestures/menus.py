"""Picks items from the window's real menus."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QMenu

LEFT_OUT = {
    "quit": "It would end the run.",
    "install": "It starts the system's programs, and on Windows writes to the registry.",
    "uninstall": "So does this.",
}
_RARE = ("new", "open", "paste-roster", "close", "theme-", "language-")
"""How the names begin of the items that put the work away, or that take long to draw."""


def items_of(menu):
    """All that can be chosen in a menu or a menu bar, with those of its submenus."""
    if isinstance(menu, QMenu):
        menu.aboutToShow.emit()
    submenus = {submenu.menuAction(): submenu for submenu in menu.findChildren(QMenu)}
    for action in menu.actions():
        if not action.isEnabled() or not action.isVisible() or action.isSeparator():
            continue
        if action in submenus:
            yield from items_of(submenus[action])
        else:
            yield action


def menu_bar_items(window):
    """Each with its name, and its weight in the draw. A recent file has no name of its own."""
    names = {action: name for name, action in window.menus.actions.items()}
    recent = window.menus.recent
    for action in items_of(window.menuBar()):
        name = names.get(action) or ("open-recent" if action in recent.actions() else "reread")
        if name not in LEFT_OUT:
            yield action, name, 0.15 if name.startswith(_RARE) else 1


def pick_from(menu, rng):
    """As with the mouse, the menu closes before its item acts."""
    items = list(items_of(menu))
    menu.close()
    if not items:
        return "nothing"
    action = rng.choice(items)
    text = action.text()
    action.trigger()
    return text


def right_click(widget, point, rng):
    """It also picks an item, as Qt does not return while some of these menus are open."""
    picked = []

    def pick():
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            picked.append(pick_from(menu, rng))

    QTimer.singleShot(0, pick)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
    QApplication.sendEvent(widget, event)
    QApplication.processEvents()
    return f"right click {picked}"
