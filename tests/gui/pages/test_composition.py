"""Saving while an input method, such as Korean's, is still composing a syllable."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent

import core


class InputMethod:
    """Stands in for the system's, which the offscreen platform lacks."""

    def __init__(self, commits_on):
        self.commits_on = commits_on
        self.field = self.syllable = None

    def compose(self, field, syllable):
        self.field, self.syllable = field, syllable
        QGuiApplication.sendEvent(field, QInputMethodEvent(syllable, []))

    def commit(self):
        if self.commits_on == "commit":
            self.end(self.syllable)

    def reset(self):
        self.end(self.syllable if self.commits_on == "reset" else "")

    def end(self, text):
        field, self.field = self.field, None
        if field:
            event = QInputMethodEvent()
            event.setCommitString(text)
            QGuiApplication.sendEvent(field, event)


@pytest.fixture(params=["commit", "reset"])
def keyboard(request, user, monkeypatch):
    user.open("name,s\n김민,2\nBen,1\n", "order = ['s desc']\nteam = [{ name = '대', size = 1 }]")
    user.do("save")
    user.pick("work.cutline")
    method = InputMethod(request.param)
    monkeypatch.setattr(QGuiApplication, "inputMethod", lambda: method)
    return method


@pytest.mark.parametrize("tab", ["candidates", "ranking"])
def test_in_a_cell(user, keyboard, qtbot, tab):
    table = user.select(tab, 0, "name")
    qtbot.keyClick(table, Qt.Key.Key_F2)
    editor = table.indexWidget(table.currentIndex())
    editor.end(False)
    keyboard.compose(editor, "준")
    user.do("save")
    assert core.rank(core.load(Path("work.cutline"))).roster.cell(0, "name") == "김민준"


def test_in_a_field_of_the_rules(user, keyboard):
    field = user.tab("rules").form.inputs["team", 0, "name"]
    field.end(False)
    keyboard.compose(field, "표")
    user.do("save")
    assert core.load(Path("work.cutline")).rules.top.teams[0].name == "대표"


def test_in_the_text_of_the_rules(user, keyboard):
    rules = user.tab("rules")
    user.press("As text")
    assert rules.toml.find("대")
    keyboard.compose(rules.toml, "표")
    user.do("save")
    assert core.load(Path("work.cutline")).rules.top.teams[0].name == "표"
