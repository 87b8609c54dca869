"""Rows that may be no candidates, in the preview and in the problem bar."""

from pathlib import Path

import pytest

from gui.commands.preview import PreviewDialog
from tests.core.readers.books import workbook
from tests.gui.doubts.test_layouts import kinds, names, previewed, reload, stays_answered, writing

RULES = "order = ['a + b desc']"
CLASS = "name,a,b\nAda,61,48\nBen,87,35\nCai,42,73\nDee,55,59\nRazem,245,215\n"
NEXT_WEEK = "name,a,b\nEli,10,10\nAda,61,48\nBen,87,35\nCai,42,73\nDee,55,59\nRazem,255,225\n"
QUESTION = (
    "A row looks like a total, as its marks are the sums of other rows: “Razem” (line 6). "
    "Is it a candidate?"
)


@pytest.mark.parametrize(
    ("title", "first"), [("Not a candidate", "Ben"), ("Keep as a candidate", "Razem")]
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
    user.press("Not a candidate", user.dialog(PreviewDialog).banners[0])
    user.press("Reload")
    assert kinds(user) == [] and "Razem" not in names(user, "name")


def book(text, *hidden_lines):
    def hide(sheet):
        for line in hidden_lines:
            sheet.row_dimensions[line].hidden = True

    return Path(workbook({"7A": text}, change=hide)).read_bytes()


@pytest.mark.parametrize("is_in_preview", [False, True])
def test_a_hidden_row_stays_out_only_while_it_is_hidden(user, is_in_preview):
    user.open(book(CLASS, 3, 4), RULES, "in.xlsx")
    if is_in_preview:
        user.window.reloading.reimport(0)
        user.wait()
        user.press("Not candidates", user.dialog(PreviewDialog).banners[0])
        user.press("Reload")
    else:
        user.answer("Not candidates")
    user.do("save")
    user.pick("work.cutline")
    user.window.opening.open_files(["work.cutline"])
    user.wait()
    book(NEXT_WEEK, 4, 5)
    reload(user)
    assert {"Ben", "Cai"}.isdisjoint(names(user, "name"))
    book(NEXT_WEEK, 5)
    reload(user)
    assert "Ben" in names(user, "name") and "Cai" not in names(user, "name")
    assert not any("hidden" in question for question in user.asked())
    book(NEXT_WEEK)
    reload(user)
    assert "Cai" in names(user, "name")


def test_a_row_that_is_out_for_another_cause_stays_out_when_it_is_shown_again(user):
    user.open(book(CLASS), RULES, "in.xlsx")
    user.answer("Not a candidate")
    for hidden_lines in ([6], []):
        book(CLASS, *hidden_lines)
        reload(user)
        assert "Razem" not in names(user, "name") and kinds(user) == []
