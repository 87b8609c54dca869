"""What the window says of a sheet is true of it, and needed. Every name here is made up."""

from tests.core.adopting.books import F
from tests.gui.formulas.test_adopting import (
    OFFER,
    PUPILS,
    USE,
    adopt,
    lines,
    marks,
    open_book,
    reload,
    with_penalty,
)
from tests.gui.formulas.test_keeping import answer


def test_a_sum_over_an_absence_has_no_stray_zero(user):
    open_book(user, marks(PUPILS | {"Cai": (12, "abs")}))
    user.press(OFFER)
    assert lines(user)[0][1] == "the sum of Maths, Art"


def test_a_fixed_range_that_only_the_last_row_widens_is_not_said_to_slide(user):
    rows = marks(PUPILS | {"Eli": (1, 2)})
    for cells in rows[1:-1]:
        cells[4] = F("=RANK(D{r},$D$2:$D$5)", cells[4].value)
    open_book(user, rows)
    user.press(OFFER)
    [card] = user.dialog().findings.cards
    assert "runs over D2:D5, which leaves some candidates out" in str(card.finding.message)


def with_maxima():
    rows = [["Pupil", "Maths", "Art", "Total"], ["Max", 50, 50]]
    for name, (maths, art) in PUPILS.items():
        rows.append([name, maths, art, F("=B{r}/B$2+C{r}/C$2", (maths + art) / 50)])
    return rows


def test_a_row_in_doubt_is_settled_before_the_formulas_that_read_it(user):
    open_book(user, with_maxima())
    user.press(OFFER)
    assert user.dialog() is None and "First answer" in user.told()
    user.answer("Not a candidate")
    user.press(OFFER)
    assert lines(user)[0][-1] == "✓ All 4 agree" and "First answer" not in user.told()


def test_only_rows_that_the_formulas_explain_lose_their_warning(user):
    rows = with_maxima()
    rows += [["Mean", F("=AVERAGE(B3:B6)", 30), F("=AVERAGE(C3:C6)", 32.5)], ["Total", 120, 130]]
    open_book(user, rows)
    user.answer("Not a candidate")
    user.press(OFFER)
    user.press(USE)
    assert [problem.place.line for problem in user.space.problems.problems] == [8]
    reload(user, [*rows[:2], ["Eli", 5, 5, rows[2][3]._replace(value=0.2)], *rows[2:]])
    assert [problem.place.line for problem in user.space.problems.problems] == [9]
    user.do("undo")
    assert len(user.cells("ranking")) == 4


def why(user, row):
    user.select("ranking", row, "Pupil")
    return user.space.why.text.toPlainText()


def test_a_penalty_is_not_written_with_two_signs_in_a_row(user):
    answer(user, with_penalty(), "Phone")
    assert "+ (-20) = 69" in why(user, 1)


def test_a_rank_in_class_has_the_same_name_in_the_explanation_as_in_the_table(user):
    rows = marks()
    rows[0].append("Class")
    for cells, group, rank in zip(rows[1:], "AABB", (2, 1, 2, 1), strict=True):
        cells[4:] = [F('=COUNTIFS($F$2:$F$5,F{r},$D$2:$D$5,">"&D{r})+1', rank), group]
    adopt(user, rows)
    assert "Rank within Class = 1" in why(user, 2)
