"""What happens when the user is quicker than the worker."""

from functools import partial
from pathlib import Path

import pytest

import core
from core.project import edits
from tests.gui.publish.test_publishing import choose_publication

RULES = "order = ['s desc']\ntext.candidate = '{name}'"


@pytest.fixture
def jury(user):
    user.open("name,s\nAda,1\nBen,2\n", RULES)
    return user


def set_mark(jury, text):
    """An edit after which the window does not get to handle any event."""
    jury.session.apply("Edit", partial(edits.set_cells, changes={(0, "s"): text}))


def test_an_export_has_the_edit_whose_result_is_not_shown_yet(jury):
    with jury.holding():
        jury.edit("candidates", 0, "s", "9")
        assert jury.cells("output") == ["Ben", "Ada"]
        jury.do("export")
        jury.pick("out.txt")
    assert Path("out.txt").read_text() == "Ada\nBen\n"


def test_a_result_that_was_overtaken_is_never_shown(jury):
    shown = []
    jury.session.changed.connect(lambda: shown.append(jury.session.result.roster.cell(0, "s")))
    set_mark(jury, "7")
    jury.run_jobs()
    set_mark(jury, "8")
    jury.wait()
    assert shown == ["8"]


def test_an_opening_that_was_cancelled_late_is_not_shown(jury):
    Path("other.txt").write_text("1\nZed 1 1 1\n")
    jury.window.opening.open_files(["other.txt"])
    jury.run_jobs()
    jury.session.worker.cancel()
    jury.wait()
    assert jury.cells("output") == ["Ben", "Ada"]


def test_saving_does_not_wait_for_a_calculation(jury):
    with jury.holding():
        jury.edit("candidates", 0, "s", "9")
        jury.do("save")
        jury.pick("work.cutline")
        assert core.to_text(core.rank(core.load("work.cutline"))) == "Ada\nBen\n"


def test_a_quick_second_save_does_not_blame_another_program(jury):
    jury.do("save")
    jury.pick("work.cutline")
    set_mark(jury, "12345")
    jury.window.saving.save()
    jury.run_jobs(jury.session.saver)
    jury.space.watching.check()
    jury.do("save")
    assert not jury.dialog() and "another program" not in jury.told()


def test_a_save_outlasts_a_change_of_language(jury):
    set_mark(jury, "9")
    with jury.holding(jury.session.saver):
        jury.do("save")
        jury.pick("work.cutline")
        jury.do("language-ko")
    assert not jury.session.is_unsaved


@pytest.mark.parametrize("name", ["out.csv", "in.csv"])
def test_closing_waits_for_a_publication_and_stays_open_if_it_fails(jury, name):
    jury.do("publish")
    choose_publication(jury, "Table")
    with jury.holding():
        jury.press("Save…")
        jury.pick(name)
        jury.window.close()
        assert jury.window.isVisible() and "once the file is written" in jury.told()
    jury.wait()
    assert jury.window.isVisible()
    assert ("input" in jury.told()) == (name == "in.csv")
    assert Path("out.csv").exists() == (name == "out.csv")
    if name == "out.csv":  # the project now knows the file, which is a change to save
        jury.press("Don't save")
        assert not jury.window.isVisible()
