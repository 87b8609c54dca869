"""Random gestures over all the tabs. `CUTLINE_GESTURES=5000` makes it a long run."""

import os
import random
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QSpinBox,
    QTabBar,
    QWidget,
)

import core
from core.standings.evaluate import evaluate
from tests.gui.state.test_undo_property import shown

SAMPLES = ["admissions", "end-of-term", "school-standings", "electives", "class-split"]
SAMPLES += ["olympiad", "quiz", "panel"]
ACTIONS = """undo undo undo redo copy paste clear fill correct add withdraw remove column
column-menu average choices split sort problem why log publish publish-again search
lines answer_key readings decline""".split()
TEXTS = ["", "0", "1", "7", "55,5", "abs", "F", "7A", "<b>", "rank() <= 2", "a +", "김"]
INPUTS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSpinBox, QTabBar)
COUNT = int(os.environ.get("CUTLINE_GESTURES", 320))


def use(user, widget, rng):
    if isinstance(widget, QComboBox | QTabBar):
        widget.setCurrentIndex(rng.randrange(max(1, widget.count())))
    elif isinstance(widget, QSpinBox):
        widget.setValue(rng.randint(0, 9))
    elif isinstance(widget, QLineEdit):
        widget.selectAll()
        widget.insert(rng.choice(TEXTS))
    elif isinstance(widget, QAbstractItemView):
        point = QPoint(rng.randrange(widget.width() + 1), rng.randrange(widget.height() + 1))
        user.qtbot.mouseClick(widget.viewport(), Qt.MouseButton.LeftButton, pos=point)
        user.qtbot.keyClicks(widget, rng.choice(["", "", "8"]))
    elif menu := getattr(widget, "menu", lambda: None)():
        pick_from(menu, rng)
    elif widget.text() != "Print…":  # the system's dialog would wait for a person
        widget.click()


def pick_from(menu, rng):
    if actions := [one for one in menu.actions() if one.isEnabled() and not one.isSeparator()]:
        action = rng.choice(actions)
        pick_from(action.menu(), rng) if action.menu() else action.trigger()


def gesture(user, rng):
    popup, dialog, chance = QApplication.activePopupWidget(), user.dialog(), rng.random()
    if popup:
        if isinstance(popup, QMenu):
            pick_from(popup, rng)
        popup.close()
    elif dialog and (chance < 0.15 or isinstance(dialog, QFileDialog)):
        dialog.reject()
    elif not dialog and chance < 0.15:
        user.tab(rng.choice(list(user.space.pages)))
    elif not dialog and chance < 0.45:
        user.window.menus.actions[rng.choice(ACTIONS)].trigger()
    else:
        inputs = [
            one
            for one in (dialog or user.space).findChildren(QWidget)
            if isinstance(one, INPUTS) and one.isVisible() and one.isEnabled()
        ]
        if inputs:
            use(user, rng.choice(inputs), rng)


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_window_ends_with_the_result_of_the_saved_project(user, sample):
    rng = random.Random(sample)
    user.window.opening.open_sample(sample)
    user.wait()
    for _ in range(COUNT // len(SAMPLES)):
        gesture(user, rng)
        if rng.random() < 0.7:  # else the next gesture meets work that is under way
            user.wait()
    user.wait()
    while still_open := QApplication.activePopupWidget() or user.dialog():
        still_open.close()
        user.wait()
    user.do("save-as")
    user.pick("work.cutline")
    assert not user.crashes and user.session.is_fresh
    assert shown(user.session.result) == shown(evaluate(core.load(Path("work.cutline"))))
