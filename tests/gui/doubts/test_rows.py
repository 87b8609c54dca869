"""Rows that may be no candidates, in the preview and in the problem bar."""

import pytest

from gui.commands.preview import PreviewDialog
from tests.gui.doubts.test_layouts import kinds, names, previewed, stays_answered, writing

RULES = "order = ['a + b desc']"
CLASS = "name,a,b\nAda,61,48\nBen,87,35\nCai,42,73\nDee,55,59\nRazem,245,215\n"
NEXT_WEEK = "name,a,b\nEli,10,10\nAda,61,48\nBen,87,35\nCai,42,73\nDee,55,59\nRazem,255,225\n"
QUESTION = (
    "A row looks like a total, as its marks are the sums of other rows: “Razem” (line 6). "
    "Is it a candidate?"
)


@pytest.mark.parametrize(
    ("title", "first"), [("Leave out", "Ben"), ("Keep as a candidate", "Razem")]
)
def test_the_answer_stays(user, title, first):
    user.open(CLASS, RULES)
    assert user.asked() == [QUESTION]
    user.answer(title)
    stays_answered(user, "row", writing(NEXT_WEEK))
    assert user.cells("ranking", "name")[0] == first
    assert "Eli" in names(user, "name")


def test_the_preview_asks_the_same(user):
    user.open(CLASS, RULES)
    user.window.reloading.reimport(0)
    user.wait()
    assert previewed(user) == [QUESTION]
    user.press("Leave out", user.dialog(PreviewDialog).banners[0])
    user.press("Reload")
    assert kinds(user) == [] and "Razem" not in names(user, "name")
