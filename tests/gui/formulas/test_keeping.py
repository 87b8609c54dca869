"""Corrections and stale cells of a real workbook, in the window. Every name here is made up."""

from gui.commands.formulas.dialog import FormulasDialog
from tests.core.adopting.books import F
from tests.gui.formulas.test_adopting import OFFER, USE, open_book, reload, with_penalty
from tests.gui.formulas.test_new_values import asked, reply


def answer(user, sheets, reason=None):
    open_book(user, sheets)
    user.press(OFFER)
    card = user.dialog(FormulasDialog).findings.cards[0]
    (card.keep if reason else card.use).click()
    card.reason.setText(reason or "")
    user.press(USE)


def with_bonus():
    """Cutline cannot take the last formula over. It reads Ben's typed total."""
    head, *rows = with_penalty()
    return [[*head, "Bonus"], *([*row, F("=GCD(D{r},1000)", 1)] for row in rows)]


def test_a_correction_follows_its_pupil_through_a_sorted_sheet_and_reopening(user):
    head, *rows = with_penalty()
    answer(user, [head, *rows], "Phone")
    reload(user, [head, *rows[::-1]])
    user.do("save")
    user.pick("work.cutline")
    user.do("close")
    user.do("open")
    user.pick("work.cutline")
    assert user.cells("ranking", "Pupil", "Total", "Total correction")[:2] == [
        "Ada 71",
        "Ben 69 -20",
    ]
    user.edit("ranking", 1, "Total correction", "-2")
    assert user.cells("ranking", "Pupil", "Total")[0] == "Ben 87"
    assert "Phone" in [entry.reason for entry in user.session.project.log]


def test_taking_the_formulas_value_asks_for_what_was_worked_from_the_typed_one(user):
    answer(user, with_bonus())
    assert user.session.result.obstacle and not asked(user)
    user.answer("Type it in…")
    assert asked(user) == ["Ben"]
    reply(user, "1")
    assert not user.session.result.obstacle


def test_a_kept_value_makes_nothing_stale_until_it_is_edited(user):
    answer(user, with_bonus(), "Phone")
    assert not user.session.result.obstacle
    user.edit("candidates", 1, "Total correction", "-19")
    assert asked(user) == ["Ben"]
