"""From the file dialog to a project that ranks by the workbook's own formulas."""

import itertools
import os
from pathlib import Path

import pytest
from PySide6.QtWidgets import QPushButton

from gui.commands.formulas.dialog import FormulasDialog
from gui.commands.preview import PreviewDialog
from gui.widgets.gallery_list import NAME
from tests.core.adopting.books import F, write_book

OFFER = "Use the sheet's formulas…"
USE = "Use these formulas"
PUPILS = {"Ada": (30, 41), "Ben": (45, 44), "Cai": (12, 20), "Dee": (33, 25)}
OTHERS = {"Eli": (10, 15), "Fay": (40, 42), "Gus": (31, 30)}
SCALE = [["From", "Grade"], [0, "fail"], [50, "pass"], [80, "merit"]]
RANKED = ["1 Ben 89", "2 Ada 71", "3 Dee 58", "4 Cai 32"]
SECONDS = itertools.count(1)


def marks(pupils=PUPILS, *, with_rank=True, with_grade=False):
    totals = [sum(mark for mark in two if isinstance(mark, int)) for two in pupils.values()]
    rows = [["Pupil", "Maths", "Art", "Total", *["Grade"] * with_grade, *["Rank"] * with_rank]]
    for (name, two), total in zip(pupils.items(), totals, strict=True):
        rows.append([name, *two, F("=SUM(B{r}:C{r})", total)])
        if with_grade:
            grade = [grade for line, grade in SCALE[1:] if line <= total][-1]
            rows[-1].append(F("=VLOOKUP(D{r},Scale!$A$2:$B$4,2)", grade))
        if with_rank:
            rank = 1 + sum(other > total for other in totals)
            rows[-1].append(F(f"=RANK(D{{r}},$D$2:$D${len(totals) + 1})", rank))
    return rows


def with_penalty():
    rows = marks()
    rows[2][3] = 69
    rows[1][4], rows[2][4] = (rows[1][4]._replace(value=rank) for rank in (1, 2))
    return rows


def open_book(user, sheets, name="marks.xlsx"):
    write_book(name, sheets)
    user.do("open")
    user.pick(name)


def adopt(user, sheets):
    open_book(user, sheets)
    user.press(OFFER)
    user.press(USE)


def reload(user, sheets):
    write_book("marks.xlsx", sheets)
    os.utime("marks.xlsx", (second := next(SECONDS), second))
    user.do("reload")
    user.dialog().accept()
    user.wait()
    user.wait()  # for the check of the new sheet


def ranking(user):
    return user.cells("ranking", "Rank", "Pupil", "Total")


def titles(user, tab="ranking"):
    return [column.title.local() for column in user.tab(tab).model.columns]


def lines(user):
    rows = user.dialog(FormulasDialog).columns.rows
    return [[cell.text().replace("\u200b", "") for cell in cells] for cells in rows]


def is_offered(user, title=OFFER):
    buttons = (user.dialog() or user.window).findChildren(QPushButton)
    return any(button.text() == title and button.isVisible() for button in buttons)


def has_no_problems(user):
    return not (user.space.problems.problems or user.asked())


@pytest.mark.parametrize("is_scale_first", [False, True])
def test_two_clicks_lead_from_the_preview_to_the_sheets_ranks_and_grades(user, is_scale_first):
    sheets = [("Marks", marks(with_grade=True)), ("Scale", SCALE)]
    open_book(user, dict(sheets[::-1] if is_scale_first else sheets))
    assert user.dialog(PreviewDialog).formulas.isDefault()
    user.press(OFFER)
    assert lines(user)[:2] == [
        ["Total", "the sum of Maths, Art", "=SUM(B2:C2)", "✓ All 4 agree"],
        [
            "Grade",
            "by Total: “merit” from 80, “pass” from 50, “fail” from 0",
            "=VLOOKUP(D2,Scale!$A$2:$B$4,2)",
            "✓ All 4 agree",
        ],
    ]
    user.press(USE)
    assert user.clicks == 2
    assert user.space.tabs.currentWidget() is user.space.ranking
    assert titles(user) == ["Rank", "No.", "Pupil", "Maths", "Art", "Total", "Grade"]
    assert ranking(user) == RANKED
    assert user.cells("ranking", "Grade") == ["merit", "pass", "pass", "fail"]
    assert has_no_problems(user) and not is_offered(user)


def test_a_workbook_without_formulas_has_no_offer(user):
    open_book(user, {"Scale": SCALE, "Marks": [["Pupil", "Art"], ["Ada", 1], ["Ben", 2]]})
    assert not is_offered(user)
    user.press("Open")
    assert not is_offered(user)
    user.do("formulas")
    assert "no column has a formula" in user.told()


def test_the_offer_outlasts_cancel_and_returns_after_the_one_undo(user):
    open_book(user, marks())
    before = user.session.project
    user.press(OFFER)
    user.press("Cancel")
    assert user.session.project is before
    user.press(OFFER)
    user.press(USE)
    assert [entry.action for entry in user.session.project.log] == ["formulas", "rules"]
    user.do("undo")
    assert user.session.project.rules is before.rules and is_offered(user)


def test_the_formulas_are_offered_over_a_built_in_rule(user):
    rows = [["이름", "국어", "영어", "수학", "총점"]]
    for name, three in {"가온": (90, 10, 10), "나래": (50, 60, 70), "다올": (60, 50, 40)}.items():
        rows.append([name, *three, F("=B{r}+C{r}+D{r}", sum(three))])
    open_book(user, rows)
    assert user.session.project.rules.is_builtin
    user.press(OFFER)
    user.press(USE)
    assert user.cells("ranking", "이름", "총점") == ["나래 180", "다올 150", "가온 110"]


@pytest.mark.parametrize("first", [{}, {"Scale": SCALE}])
def test_a_sheet_for_each_class_keeps_its_own_ranks(user, first):
    open_book(user, {**first, "7A": marks(), "7B": marks(OTHERS)})
    user.press(OFFER)
    user.press(USE)
    listed = user.cells("ranking", "Rank", "Pupil", "Sheet", "Rank within Sheet")
    assert listed[:3] == ["1 Ben 7A 1", "2 Fay 7B 1", "3 Ada 7A 2"]
    assert has_no_problems(user)


def test_a_typed_value_must_be_answered_and_can_be_kept(user):
    open_book(user, with_penalty())
    user.press(OFFER)
    dialog = user.dialog(FormulasDialog)
    [card] = dialog.findings.cards
    assert card.cell.text() == "D3" and not card.visibleRegion().isEmpty()
    assert lines(user)[0][-1] == "1 differs"
    assert not dialog.ok.isEnabled()
    user.press("Keep 69 as a correction")
    assert not dialog.ok.isEnabled()
    card.reason.setText("Copied")
    user.press(USE)
    assert ranking(user)[:2] == ["1 Ada 71", "2 Ben 69"]
    assert user.session.undo_stack.count() == 1


@pytest.mark.parametrize(
    ("answer", "is_ranked"),
    [("Count them as the sheet does", True), ("Let me decide afterwards", False)],
)
def test_missing_marks_count_only_once_the_user_has_chosen(user, answer, is_ranked):
    open_book(user, marks(PUPILS | {"Cai": (12, None)}))
    user.press(OFFER)
    assert not user.dialog().ok.isEnabled()
    user.press(answer)
    user.press(USE)
    assert (user.session.result.error is None) == is_ranked


def test_a_later_blank_is_asked_about(user):
    adopt(user, marks())
    user.edit("candidates", 0, "Art", "")
    assert user.session.result.error


def test_a_guessed_order_can_be_changed(user):
    open_book(user, marks(with_rank=False))
    user.press(OFFER)
    question = user.dialog().order
    assert question.isVisible() and question.order == ("Total", True)
    user.choose(question.direction, False)
    user.press(USE)
    assert ranking(user)[0] == "1 Cai 32"


def test_a_kept_column_says_why(user):
    rows = marks(with_rank=False)
    rows[0].append("Day")
    for cells in rows[1:]:
        cells.append(F("=WEEKDAY(B{r})", 2))
    open_book(user, rows)
    user.press(OFFER)
    name, why, _, state = lines(user)[-1]
    assert (name, state) == ("Day", "Not taken over") and "WEEKDAY" in why
    user.press(USE)
    assert user.cells("ranking", "Day") == ["2"] * 4


def test_a_circular_formula_is_named_and_changes_nothing(user):
    rows = marks(with_rank=False)
    for cells in rows[1:]:
        cells[3] = F("=B{r}+D{r}", 0)
    open_book(user, rows)
    before = user.session.project
    user.press(OFFER)
    assert "D2" in user.told() and "Your work is as it was." in user.told()
    assert user.session.project is before and user.dialog() is None


def test_own_rules_are_replaced_with_a_warning_and_the_work_stays(user):
    open_book(user, marks())
    user.answer("Yes, use these rules")
    user.edit("candidates", 2, "Maths", "80")
    user.select("candidates", 1, "Pupil")
    user.do("withdraw")
    user.do("formulas")
    assert "replace your rules" in user.dialog().about_rules.text()
    user.press(USE)
    assert ranking(user)[:3] == ["1 Cai 100", "2 Ada 71", "3 Dee 58"]


def test_a_corrected_mark_leaves_no_stale_total_even_after_reopening(user):
    adopt(user, marks())
    user.edit("candidates", 2, "Maths", "80")
    assert has_no_problems(user)
    user.do("save")
    user.pick("marks.cutline")
    user.do("close")
    user.do("open")
    user.pick("marks.cutline")
    assert ranking(user)[0] == "1 Cai 100"
    assert titles(user, "candidates") == ["No.", "Pupil", "Maths", "Art"]
    assert has_no_problems(user) and not is_offered(user, "Check the sheet…")


def test_checking_a_reloaded_sheet_keeps_the_rules_and_finds_what_was_typed(user):
    from core.project import edits

    adopt(user, marks())
    source = user.session.project.rules.source + '\n[[band]]\nname = "Gold"\ntop = 1\n'
    user.session.apply("Band", lambda project: edits.change_rules(project, source))
    reload(user, with_penalty())
    assert "stay as they are" in user.dialog().about_rules.text()
    user.press("Keep 69 as a correction")
    user.dialog().findings.cards[0].reason.setText("Copied")
    user.press("Apply")
    assert user.cells("ranking", "Pupil", "Total", "Band")[:2] == ["Ada 71 Gold", "Ben 69"]
    assert not is_offered(user, "Check the sheet…")


def test_a_correction_outlasts_new_formulas(user):
    open_book(user, with_penalty())
    user.press(OFFER)
    user.press("Keep 69 as a correction")
    user.dialog().findings.cards[0].reason.setText("Copied")
    user.press(USE)
    rows = with_penalty()
    for cells in (rows[1], *rows[3:]):
        cells[3] = F("=B{r}+C{r}+1", cells[3].value + 1)
    reload(user, rows)
    user.press("The sheet's formulas")
    user.press("Leave the earlier correction: -20")
    user.press(USE)
    assert ranking(user)[:2] == ["1 Ada 72", "2 Ben 70"]
    assert titles(user, "candidates") == ["No.", "Pupil", "Maths", "Art", "Total correction"]


@pytest.mark.parametrize("earlier", ["autumn.cutline", "autumn.toml"])
def test_next_terms_sheet_takes_the_set_up(user, earlier):
    adopt(user, marks())
    user.do("save-rules")
    user.pick("autumn.toml")
    user.do("save")
    user.pick("autumn.cutline")
    open_book(user, marks(OTHERS), "spring.xlsx")
    user.do("set-up")
    user.pick(Path(earlier))
    assert user.dialog() is None
    assert ranking(user) == ["1 Fay 82", "2 Gus 61", "3 Eli 25"]
    assert titles(user) == ["Rank", "No.", "Pupil", "Maths", "Art", "Total"]
    assert has_no_problems(user) and not is_offered(user, "Check the sheet…")


def test_the_sample_workbook_shows_its_two_faults(user):
    samples = user.window.content.welcome.samples
    items = map(samples.item, range(samples.count()))
    samples.itemClicked.emit(next(item for item in items if item.data(NAME) == "own-formulas"))
    user.wait()
    user.press(OFFER)
    findings = [card.finding for card in user.dialog(FormulasDialog).findings.cards]
    assert [(one.cell.name, one.kind) for one in findings] == [("E10", "typed"), ("G5", "range")]
