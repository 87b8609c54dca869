"""Typing a key into the rules of files that are open already."""

from pathlib import Path

from core.project import storage
from tests.core.frames.projects import opened


def test_it_matches_keys_that_differ_in_case_and_undo_parts_them(user):
    project = opened("order = ['s desc']", "id,s\nA1,5\nB2,3\n", "id,s\na1,5\nB2,3\n")
    storage.save(project, Path("p.cutline"))
    user.do("open")
    user.pick("p.cutline")
    user.tab("rules").toml.setPlainText("format = 1\nkey = 'id'\norder = ['s desc']\n")
    user.qtbot.waitUntil(lambda: user.session.project.rules.key == "id")
    user.wait()
    assert user.cells("ranking", "id") == ["A1", "B2"]
    user.do("undo")
    assert user.cells("ranking", "id") == ["A1", "a1", "B2", "B2"]
