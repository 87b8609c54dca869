"""Byes and forfeits are set in the standing's card."""

import pytest
from PySide6.QtWidgets import QComboBox

from tests.gui.pages.test_rules_form import type_in

GAMES = "white,black,result\nAda,Ben,1-0\nCai,Rest,1-0\n,Ben,0-1\nAda,Cai,+/-\nBen,Cai,-/-\n"
KEYS = [
    "name = 'Players'",
    "sides = ['white', 'black']",
    "scored = 'result'",
    "order = ['points desc']",
    "score = [{ name = 'points', formula = 'sum(each(scored()))' }]",
]


def add_spelling(user, spelling, meaning):
    type_in(user, ("standing", 0, "results", ""), spelling)
    user.press("Add a spelling")
    complaint = user.space.rules.form.complaints["standing", 0, "results", spelling]
    assert "must be a result" in complaint.text()
    type_in(user, ("standing", 0, "results", spelling), meaning)


@pytest.mark.parametrize(
    "rules", ["\n".join(["[[standing]]", *KEYS]), f"standing = [{{ {', '.join(KEYS)} }}]"]
)
def test_byes_and_forfeits_through_the_form_alone(user, rules):
    user.open(GAMES, rules)
    tab = user.tab("rules")
    type_in(user, ("standing", 0, "bye"), "bye, rest")
    [empty] = [b for b in tab.findChildren(QComboBox) if b.accessibleName() == "An empty side"]
    user.choose(empty, "bye")
    add_spelling(user, "+/-", "1-0")
    add_spelling(user, "-/-", "0-0")
    assert user.cells("ranking", "side", "points") == ["Ada 2", "Ben 1", "Cai 1"]

    user.tab("rules")
    user.press("Remove", tab, 0)
    user.press("Remove", tab, 0)
    assert "results" not in tab.toml.toPlainText()
    user.do("undo")
    user.do("undo")
    assert user.cells("ranking", "side", "points") == ["Ada 2", "Ben 1", "Cai 1"]


def test_a_standing_that_has_no_sides_yet_offers_them(user):
    user.open(GAMES, "[[standing]]\nname = 'S'\nper = ['result']\norder = ['members() desc']")
    tab = user.tab("rules")
    assert ("standing", 0, "bye") not in tab.form.inputs
    user.press("Byes and forfeits…")
    assert tab.form.inputs["standing", 0, "bye"].text() == "bye"
