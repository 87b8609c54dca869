"""The toolbar: the commonest actions, and the name of the rules in use."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolBar, QWidget

from core.base.messages import tr
from core.rules.model import Rules
from gui.widgets.basic import button, literal
from gui.widgets.theme import icon

_GROUPS = (("open", "add-files", "save"), ("undo", "redo"), ("export", "publish"))
"""Each action has the icon of its name."""
_WITHOUT_TEXT = ("undo", "redo")
_WIDEST_NAME = 220


def _name_of(rules: Rules) -> str:
    if rules.is_builtin:
        return rules.origin
    return rules.title or Path(rules.origin).name


class Toolbar(QToolBar):
    """It shares its actions with the menus."""

    def __init__(self, actions: Mapping[str, QAction], show_rules: Callable[[], object]) -> None:
        super().__init__(tr("Toolbar"), movable=False, iconSize=QSize(20, 20))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggleViewAction().setVisible(False)
        actions["save"].setIconText(tr("Save"))
        for group in _GROUPS:
            if self.actions():
                self.addSeparator()
            for name in group:
                self._add(name, actions[name])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self.rules_button = button("", show_rules, picture="rules")
        self.rules_button.setFlat(True)
        self._rules_place = self.addWidget(self.rules_button)

    def _add(self, name: str, action: QAction) -> None:
        action.setIcon(icon(name))
        action.setIconText(action.iconText().rstrip("…"))
        if name in _WITHOUT_TEXT:
            action.setPriority(QAction.Priority.LowPriority)
        self.addAction(action)

    def name_rules(self, rules: Rules | None) -> None:
        self._rules_place.setVisible(rules is not None)
        if rules is not None:
            metrics = self.rules_button.fontMetrics()
            name = metrics.elidedText(_name_of(rules), Qt.TextElideMode.ElideRight, _WIDEST_NAME)
            self.rules_button.setText(literal(tr("Rules: {name}", name=name)))
