"""A reason is free text, so Publish all again adds none to a file without a tick."""

import pytest

from core.project import edits
from gui.publish.panels.reasons import ReasonsPanel
from tests.gui.commands.test_set_ups import save
from tests.gui.pages.test_declining import decline
from tests.gui.publish.test_again import ROSTER, RULES, again
from tests.gui.publish.test_again_property import cautions, replace_what_is_ticked
from tests.gui.publish.test_hiding import text_of
from tests.gui.publish.test_picking import picking
from tests.gui.publish.test_publishing import publish


def appeal(user, row, mark, reason, column="s"):
    user.session.apply("", lambda project: edits.correct(project, row, column, mark, reason))
    user.wait()


def unticked(user):
    user.do("publish-again")
    found = cautions(user)
    user.press("Cancel")
    return found


def test_each_new_appeal_needs_a_tick_once_and_only_where_it_would_be_listed(user):
    user.open(ROSTER, RULES)
    for form in ("pdf", "html", "xlsx", "csv"):
        publish(user, form, f"out.{form}")
    for row, reason in enumerate(["Was in hospital", "Father died"]):
        appeal(user, row, f"6{row}", reason)
        user.do("publish-again")
        assert cautions(user) == {"Protocol": f"It would give new reasons: “{reason}”."}
        replace_what_is_ticked(user)
        assert not any(reason in text_of(f"out.{form}") for form in ("pdf", "html", "xlsx", "csv"))
        user.do("publish-again")
        user.press("Protocol")
        replace_what_is_ticked(user)
        assert reason in text_of("out.pdf") and unticked(user) == {}


def test_a_reason_that_was_saved_needs_no_tick_in_the_reopened_project(user, start):
    user.open(ROSTER, RULES)
    appeal(user, 0, "91", "Added up wrongly")
    publish(user, "pdf", "out.pdf")
    save(user)
    assert "The files are written." in again(start(str(user.session.path)))


def test_an_old_appeal_needs_a_tick_when_its_pupil_joins_those_picked(user):
    user.open(ROSTER, RULES)
    appeal(user, 1, "81", "Was in hospital")
    publish(user, "pdf", "out.pdf", picking(user, "teams", "Quiz"))
    user.edit("candidates", 0, "s", "10")
    assert "Was in hospital" in unticked(user)["Protocol"]


@pytest.mark.parametrize("form", ["pdf", "html", "xlsx"])
def test_the_reason_for_a_new_decision_needs_a_tick(user, form):
    user.open(ROSTER.replace("80", "90"), RULES)
    publish(user, form, f"out.{form}")
    frame = user.session.result.roster
    user.session.apply("", lambda project: edits.decide(project, frame, "Quiz", [1, 0], "Is shy"))
    user.wait()
    assert list(unticked(user).values()) == ["It would give new reasons: “Is shy”."]


@pytest.mark.parametrize("is_given", [True, False])
def test_the_reason_for_a_new_decline_needs_a_tick_if_it_would_be_given(user, is_given):
    user.open(ROSTER, RULES)
    decline(user, "ranking", 0, "Moved away")
    publish(
        user,
        "pdf",
        "out.pdf",
        lambda dialog: dialog.options.panel(ReasonsPanel).decline_reasons.setChecked(is_given),
    )
    decline(user, "ranking", 1, "Has asthma")
    told = {"Protocol": "It would give new reasons: “Has asthma”."}
    assert unticked(user) == (told if is_given else {})


def test_an_appeal_about_a_panels_reading_needs_a_tick(user):
    user.window.opening.open_sample("panel")
    user.wait()
    publish(user, "pdf", "out.pdf")
    appeal(user, 0, "4", "Reader is her uncle", "merit")
    assert "Reader is her uncle" in unticked(user)["Protocol"]
