"""Typing a key into the rules of files that are open already."""

from pathlib import Path

import pytest

import core
from core.project import edits, storage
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


def open_logins(user):
    first = "login,code,r1\nab1,AB1,5\ncd2,CD2,3\n"
    second = "login,code,r2\nab1,ab1,4\ncd2,cd2,1\n"
    storage.save(opened("order = ['login asc']", first, second), Path("p.cutline"))
    user.do("open")
    user.pick("p.cutline")


def choose_key(user, key):
    user.choose(user.tab("rules").form.inputs["key",], key)
    user.session.finish_typing.emit()
    user.wait()


def type_key(user, key):
    user.tab("rules").toml.setPlainText(f"format = 1\nkey = '{key}'\norder = ['login asc']\n")
    user.session.finish_typing.emit()
    user.wait()


def warnings(user):
    return "\n".join(warning.message.local() for warning in user.session.result.warnings)


@pytest.mark.parametrize("set_key", [choose_key, type_key])
def test_a_key_that_was_tried_leaves_nothing_behind(user, set_key):
    open_logins(user)
    set_key(user, "code")
    assert "is taken for" in warnings(user)
    set_key(user, "login")
    assert user.cells("candidates", "login") == ["ab1", "cd2"]
    assert not warnings(user)


def test_typing_that_is_back_at_its_key_has_that_keys_matches(user):
    open_logins(user)
    choose_key(user, "code")
    for key in ("cod", "login", "code"):
        type_key(user, key)
    assert user.cells("candidates", "code") == ["AB1", "CD2"]
    assert warnings(user).count("is taken for") == 2


@pytest.mark.parametrize("language", ["ko", "ru"])
def test_a_warning_saved_in_another_language_goes_with_its_key(user, language):
    open_logins(user)
    choose_key(user, "code")
    user.do(f"language-{language}")
    storage.save(user.session.project, Path("saved.cutline"))
    user.do("language-en")
    project = core.load("saved.cutline")
    assert len(project.tables[1].notes) == 2
    source = project.rules.source.replace("code", "login")
    assert edits.change_rules(project, source).tables[1].notes == ()
