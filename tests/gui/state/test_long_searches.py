"""A search for teams that takes long, or reaches its limit."""

import highspy
import pytest
from PySide6.QtWidgets import QLabel

from core.base import limits
from core.project import edits
from gui.shell.progress import Progress
from tests.core.allocation.test_solver_limit import crossing, team_of


def shown_texts(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_a_long_search_shows_its_progress_and_can_be_cancelled(user):
    user.open(crossing(1000, 100), team_of(5))
    harder = f"format = 1\n{team_of(100)}"
    user.session.apply("Rules", lambda project: edits.change_rules(project, harder))
    progress = user.window.findChild(Progress)
    user.qtbot.waitUntil(
        lambda: "Searching for the best teams…" in shown_texts(progress), timeout=60_000
    )
    user.press("Cancel", progress)
    user.run_jobs()
    assert not progress.isVisible()
    user.do("undo")
    assert len(user.session.result.standing().allocation.teams[0].members) == 5


def test_a_refused_search_is_not_repeated_for_an_edit_that_leaves_it_as_it_was(user, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 3_000)
    user.open(crossing(1000, 100), team_of(100))
    assert "reached its limit" in str(user.session.result.error)
    monkeypatch.setattr(highspy.Highs, "run", lambda _: pytest.fail("it ran again"))
    user.edit("candidates", 0, "g", "another")
    assert user.cells("candidates", "g")[0] == "another"
    assert "reached its limit" in str(user.session.result.error)
    user.tab("teams")
