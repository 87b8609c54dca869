"""A sheet that changes, or joins, after its formulas were taken over. Every name is made up."""

import pytest

from gui.commands.formulas.dialog import FormulasDialog
from tests.core.adopting.books import F, write_book
from tests.gui.formulas.test_adopting import (
    OFFER,
    OTHERS,
    PUPILS,
    RANKED,
    USE,
    adopt,
    is_offered,
    marks,
    open_book,
    ranking,
    reload,
    with_penalty,
)
from tests.gui.formulas.test_keeping import answer

CHECK = "Check the sheet…"


def typed(value, row=2, rows=None):
    rows = rows or marks(with_rank=False)
    rows[row][3] = value
    return rows


def doubled_art(rows):
    for cells in rows[1:]:
        if isinstance(cells[3], F):
            cells[3] = F("=B{r}+2*C{r}", cells[1] + 2 * cells[2])
    return rows


def totals(user):
    return user.cells("ranking", "Pupil", "Total")


def keep(user, value, reason):
    user.press(f"Keep {value} as a correction")
    user.dialog().findings.cards[0].reason.setText(reason)
    user.press("Apply")


def add(user, sheets):
    write_book("other.xlsx", sheets)
    user.do("add-files")
    user.pick("other.xlsx")
    user.press("Add")
    user.wait()


def test_a_kept_value_that_the_sheet_changed_is_asked_about(user):
    answer(user, typed(69), "Phone")
    reload(user, typed(50))
    keep(user, 50, "Phone, twice")
    assert "Ben 50" in totals(user)
    user.do("undo")
    assert "Ben 69" in totals(user) and user.dialog() is None


def test_a_penalty_that_the_sheet_lifted_is_asked_about(user):
    answer(user, with_penalty(), "Phone")
    reload(user, marks())
    assert not user.dialog(FormulasDialog).ok.isEnabled()
    assert not is_offered(user, "Use the formula's value for all")
    user.press("Remove the correction")
    user.press("Apply")
    assert ranking(user) == RANKED


def test_a_mark_that_changed_under_a_kept_value_is_asked_about_once(user):
    answer(user, typed(69), "Phone")
    rows = typed(69)
    rows[2][1] = 35
    reload(user, rows)
    user.press("Leave the earlier correction: -20")
    user.press("Apply")
    assert "Ben 59" in totals(user)
    reload(user, [rows[0], *rows[:0:-1]])
    assert user.dialog() is None


def test_a_mark_corrected_in_the_window_does_not_reopen_a_kept_value(user):
    answer(user, typed(69), "Phone")
    user.edit("candidates", 1, "Maths", "40")
    user.do("formulas")
    assert user.dialog(FormulasDialog).ok.isEnabled()


def test_a_new_weight_is_asked_about_and_the_rules_can_stay(user):
    adopt(user, marks(with_rank=False))
    reload(user, doubled_art(marks(with_rank=False)))
    assert not user.dialog(FormulasDialog).ok.isEnabled()
    user.press("Cancel")
    user.press(CHECK)
    user.press("My rules")
    user.press("Apply")
    assert ranking(user) == RANKED and not is_offered(user, CHECK)


def test_next_terms_new_weight_is_asked_about(user):
    adopt(user, marks(with_rank=False))
    user.do("save")
    user.pick("autumn.cutline")
    open_book(user, doubled_art(marks(OTHERS, with_rank=False)), "spring.xlsx")
    user.do("set-up")
    user.pick("autumn.cutline")
    user.wait()
    user.press("The sheet's formulas")
    user.press(USE)
    assert totals(user)[0] == "Fay 124"


def test_a_value_typed_over_in_an_added_file_goes_to_its_own_pupil(user):
    answer(user, typed(69), "Phone")
    add(user, typed(5, rows=marks(OTHERS, with_rank=False)))
    keep(user, 5, "Copied")
    assert {"Ben 69", "Fay 5"} <= set(totals(user))
    assert user.dialog() is None and not is_offered(user, CHECK)


def test_an_added_file_with_other_formulas_cannot_replace_the_rules(user):
    adopt(user, marks(with_rank=False))
    add(user, doubled_art(marks(OTHERS, with_rank=False)))
    assert "differs from your rules in “Total”" in user.dialog().about_rules.text()
    user.press("Apply")
    assert totals(user)[:2] == ["Ben 89", "Fay 82"]


def test_a_kept_fraction_stays_unrounded_under_new_formulas(user):
    def rounded(extra):
        rows = marks(with_rank=False)
        for cells in rows[1:]:
            cells[3] = F(f"=ROUND(B{{r}}+C{{r}}+{extra},0)", cells[3].value + extra)
        return typed(60.5, rows=rows)

    answer(user, rounded(1), "Phone")
    reload(user, rounded(2))
    user.press("The sheet's formulas")
    user.press("Leave the earlier correction: -29.5")
    user.press(USE)
    assert "Ben 61.5" in totals(user)


def weighted(art, weight=2):
    rows = marks(PUPILS | {"Cai": (12, art)}, with_rank=False)
    for cells in rows[1:]:
        total = cells[3].value + (weight - 1) * cells[1]
        cells[3] = F("=SUMPRODUCT(B{r}:C{r},Weights!$A$1:$B$1)", total)
    return {"Marks": rows, "Weights": [[weight, 1]]}


@pytest.mark.parametrize(
    ("way", "art"), [("Let me decide afterwards", "abs"), ("Count them as the sheet does", 5)]
)
def test_how_an_absence_counts_is_no_change_of_formula(user, way, art):
    open_book(user, weighted("abs"))
    for title in (OFFER, way, USE):
        user.press(title)
    reload(user, weighted(art))
    assert user.dialog() is None and not is_offered(user, CHECK)
    reload(user, weighted(art, weight=3))
    assert user.dialog(FormulasDialog).rules.is_open


def test_the_notice_to_check_outlasts_a_change_of_language(user):
    adopt(user, marks(with_rank=False))
    reload(user, doubled_art(marks(with_rank=False)))
    user.press("Cancel")
    user.do("language-ko")
    user.do("language-en")
    assert user.dialog() is None and is_offered(user, CHECK)
