"""Saves the work that the gestures have left, and holds the window against the saved project."""

from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QApplication

import core
from core.base.messages import tr
from core.project import storage
from core.standings.evaluate import evaluate
from tests.gui.gestures.fences import let_time_pass
from tests.gui.state.test_undo_property import shown

SAVED = "work.cutline"


def close_dialogs(wanderer):
    while still_open := QApplication.activePopupWidget() or wanderer.front_dialog():
        still_open.close()
        wanderer.settle()


def _catch_up(wanderer):
    """Go on until work is open, end any typing, and rank again if that was cancelled."""
    user = wanderer.user
    close_dialogs(wanderer)
    while not user.session.project:
        wanderer.gesture()
        close_dialogs(wanderer)
    user.session.finish_typing.emit()
    let_time_pass(user)
    wanderer.settle()
    close_dialogs(wanderer)
    if not user.session.is_fresh:
        user.press(tr("Rank again"))
        wanderer.settle()


def _rows(user, tab):
    """Each as its texts, by the keys of their columns."""
    model = user.tab(tab).model
    user.wait()
    keys = [column.key for column in model.columns]
    return [
        {key: model.index(row, at).data() for at, key in enumerate(keys)}
        for row in range(model.rowCount())
    ]


def _hold_rows(before, after):
    """The earlier table may be sorted or filtered, and have other columns in view."""
    if before:
        assert after
        keys = [key for key in before[0] if key in after[0]]
        were, are = (Counter(tuple(map(row.get, keys)) for row in rows) for rows in (before, after))
        assert keys and not were - are


def compare_on_the_way(session):
    """It saves behind the window's back, so that the gestures go on as they would have."""
    if session.is_fresh:
        storage.save(session.to_store(), path := Path("..", SAVED).resolve())
        assert shown(session.result) == shown(evaluate(core.load(path)))


def save_and_compare(wanderer):
    user, session = wanderer.user, wanderer.user.session
    _catch_up(wanderer)
    user.do("save-as")
    user.pick(SAVED)
    assert session.is_fresh and not session.is_unsaved
    result, standing = shown(session.result), session.standing_name
    assert result == shown(evaluate(core.load(Path(SAVED))))
    tables = {tab: _rows(user, tab) for tab in ("candidates", "ranking")}
    user.do("close")
    user.do("open")
    user.pick(SAVED)
    wanderer.settle()
    assert shown(session.result) == result
    user.space.show_standing(standing)
    for tab, rows in tables.items():
        _hold_rows(rows, _rows(user, tab))
