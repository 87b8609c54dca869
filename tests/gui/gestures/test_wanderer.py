"""The random gestures can be repeated, stay inside their fences, and notice what goes wrong."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from gui.platform import crash_log
from tests.gui.gestures.ending import close_dialogs
from tests.gui.gestures.menus import LEFT_OUT, menu_bar_items
from tests.gui.gestures.run import COUNT, SEED
from tests.gui.gestures.starts import STARTS


def test_the_same_seed_gives_the_same_gestures(wanderer_for):
    trails = []
    for _ in range(2):
        wanderer = wanderer_for(SEED)
        STARTS["tie"](wanderer.user)
        wanderer.wander(COUNT // 10)
        close_dialogs(wanderer)
        wanderer.user.window.hide()
        trails.append(wanderer.trail)
    assert trails[0] == trails[1]


def test_only_what_a_gesture_has_used_counts_as_reached(wanderer_for):
    wanderer = wanderer_for(SEED)
    STARTS["tie"](wanderer.user)
    missed = set(wanderer.reach.missed())
    assert {"DecisionDialog", "TopDialog", "OutputTab", "ReadersView"} <= missed
    wanderer.gesture()
    assert missed - set(wanderer.reach.missed()) == {"DecisionDialog"}
    window = wanderer.user.window
    offered = {name for _, name, _ in menu_bar_items(window)}
    enabled = {name for name, action in window.menus.actions.items() if action.isEnabled()}
    assert enabled - offered == enabled & LEFT_OUT.keys()


@pytest.mark.parametrize("where", ["slot", "worker", "log"])
def test_an_error_stops_them(wanderer_for, where):
    wanderer = wanderer_for(SEED)
    session = wanderer.user.session
    if where == "slot":
        QTimer.singleShot(0, lambda: 1 / 0)
    elif where == "worker":
        session.worker.submit(session, None, lambda: 1 / 0, print)
    else:
        crash_log.write(ZeroDivisionError())
    with pytest.raises(AssertionError if where == "log" else ZeroDivisionError):
        wanderer.settle()
    wanderer.user.crashes.clear()


def test_nothing_is_written_elsewhere_and_no_program_starts(tmp_path_factory, request):
    elsewhere = tmp_path_factory.mktemp("elsewhere") / "file"
    request.getfixturevalue("wanderer_for")
    with pytest.raises(AssertionError, match="writes to"):
        elsewhere.write_text("")
    with pytest.raises(AssertionError, match="starts a program"):
        subprocess.run([sys.executable, "-c", ""], check=False)
    assert not elsewhere.exists()
