"""Every ranking of a term, by mouse, and then changed."""

import pytest
from PySide6.QtWidgets import QPushButton

from core.jobs.ranks import Rank
from core.jobs.summary import Figure

CLASSES = "name,class,Maths,Art\nAda,A,9,1\nBen,A,5,8\nCai,B,2,9\nDee,B,7,3\n"


def offered(user):
    bar = user.space.job_bar
    if not bar.isVisible():
        return []
    return [button.text() for button in bar.buttons.values() if button.isVisible()]


def score_names(user):
    return [score.name for score in user.session.result.standings["Ranking"].rules.scores]


def test_a_term_takes_at_most_15_clicks(term):
    user = term
    for job in ("Rank by class or subject…", "Grade by a scale…"):
        user.press(job)
        user.press("Add")
    titles = ("Rank", "Pupil", "Average", "Rank in Sheet", "Science rank", "PE grade")
    assert user.cells("ranking", *titles)[:4] == [
        "1 Ada 90.00 1 1",
        "2 Eli 85.00 1  C",
        "3 Cai 80.00 2 2 B",
        "4 Fay 70.00 2 3 C",
    ]
    user.press("Compare groups…")
    user.press("Add")
    assert user.cells("ranking", "Sheet", "Count", "Average mean") == ["7A 4 63.33", "7B 4 53.75"]
    user.press("List the top of each…")
    user.press("Add")
    assert user.cells("ranking", "Pupil") == ["Ada", "Cai", "Ben", "Eli", "Fay", "Gus"]
    assert not user.space.problems.problems and not user.asked()
    assert sum(title.startswith("✓") for title in offered(user)) == 5
    assert user.clicks + 2 <= 15  # Open, and the file


@pytest.mark.parametrize(
    ("roster", "jobs"),
    [
        ("name,Maths,Art\nAda,1,2\nBen,3,5\n", ["average", "ranks", "scale"]),
        (CLASSES, ["average", "ranks", "scale", "summary", "top"]),
        ("name,Choice 1,Choice 2\nAda,Art,Band\nBen,Band,Art\n", ["choices"]),
        ("name,s,Choice 1\nAda,1,Art\nBen,2,Art\nCai,3,Art\nDee,5,Band\n", ["scale", "choices"]),
        ("name,friend\nAda,Ben\nBen,Ada\n", ["split"]),
    ],
)
def test_a_table_with_no_rules_is_offered_the_jobs_that_suit_it(user, roster, jobs):
    user.open(roster)
    for job in ("average", "ranks", "scale", "summary", "top", "choices", "split"):
        assert user.space.job_bar.buttons[job].isVisible() == (job in jobs), job


def test_the_question_goes_when_it_is_closed_or_other_work_opens(user):
    user.open(CLASSES)
    user.press("Dismiss", user.space.job_bar)
    user.edit("candidates", 0, "Art", "2")
    assert not offered(user)
    user.do("jobs")
    assert offered(user)
    user.do("save")
    user.pick("p.cutline")
    user.open("3\nAda 50 60 70\nBen 60 70 80\nCai 10 20 30\n", name="exam.txt")
    assert user.session.project.rules.is_builtin and not offered(user)
    user.open(CLASSES)
    assert offered(user)


def test_the_top_of_each_follows_the_order(user):
    user.open(CLASSES)
    user.column_menu("ranking", "Maths", "Rank by this", "highest first")
    user.column_menu("ranking", "class", "Rank within each of these")
    user.column_menu("ranking", "Art", "Rank by this", "highest first")
    user.column_menu("ranking", "class", "List the top of each", "1")
    assert user.cells("ranking", "name") == ["Ben", "Cai"]
    user.choose(user.space.picker, 0)
    user.column_menu("ranking", "Maths", "Rank by this", "highest first")
    user.column_menu("ranking", "class", "List the top of each", "2")
    assert user.cells("ranking", "name") == ["Ada", "Ben", "Dee", "Cai"]
    assert user.space.picker.count() == 2 and user.session.standing_name == "Top 2 of each class"
    assert score_names(user) == ["Rank in class"]  # and no guessed total
    user.choose(user.space.picker, 0)
    user.column_menu("ranking", "class", "List the top of each", "2")
    assert not user.space.picker.isVisible()


def test_a_rank_that_is_in_use_cannot_be_unticked(term):
    term.do("top")
    term.press("Add")
    term.do("ranks")
    term.dialog().ticks[Rank("", "Sheet")].setChecked(False)
    term.press("OK")
    assert "the rules of “Top 3 of each Sheet” use it" in term.dialog().refusal.text()
    assert "Rank in Sheet" in score_names(term)


def test_a_column_can_give_a_list_for_each_of_its_values(user):
    user.open(CLASSES, "order = ['Maths desc']")
    user.column_menu("ranking", "class", "A separate list for each")
    assert user.session.project.rules.top.group_by == ("class",)
    user.column_menu("candidates", "class", "A separate list for each")
    assert user.cells("ranking", "name") == ["Ada", "Dee", "Ben", "Cai"]


def test_only_what_is_averaged_is_a_subject(user):
    user.open("name,Maths,Art,Days absent,Lates,Effort\nAda,9,1,3,0,4\nBen,5,8,0,2,5\n")
    user.do("ranks")
    user.press("Add")
    assert score_names(user) == ["total", "Maths rank", "Art rank", "Effort rank"]
    user.do("undo")
    user.do("average")
    user.press("Effort")
    user.press("Add")
    user.column_menu("ranking", "Art", "Rank every subject within…", "everyone")
    assert score_names(user) == ["Average", "Maths rank", "Art rank"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_guessed_total_goes_in_any_language_and_after_other_jobs(user, language):
    user.open(CLASSES)
    user.do(f"language-{language}")
    for job in ("scale", "average"):
        user.do(job)
        user.dialog().ok.click()
        user.wait()
    assert "total" not in score_names(user) and len(score_names(user)) == 3


def test_a_renamed_average_takes_its_uses_along(term):
    term.do("summary")
    term.press("Add")
    term.do("average")
    term.dialog().name.setText("Term mark")
    term.dialog().rows["PE"].tick.setChecked(False)
    term.press("OK")
    assert "Term mark mean" in term.session.project.rules.source
    assert term.cells("ranking", "Pupil", "Term mark")[:2] == ["Eli 100.00", "Ada 90.00"]
    term.do("summary")
    assert term.dialog().measure.currentData() == "Term mark"


def test_a_summary_changes_in_place(term):
    term.do("summary")
    term.press("Add")
    term.do("summary")
    dialog = term.dialog()
    term.choose(dialog.measure, "Maths")
    dialog.ticks[Figure.COUNT].click()
    dialog.ticks[Figure.SUM_LOWEST].click()
    dialog.best.setValue(2)
    term.choose(dialog.order, "sum_lowest")
    term.choose(dialog.direction, False)
    term.press("OK")
    assert term.cells("ranking") == ["1 2 7B 57.50 60", "2 1 7A 65.00 90"]
    assert term.cells("ranking", "Maths mean", "Maths, lowest 2")[0] == "57.50 60"
    assert term.space.picker.count() == 2


def test_a_scale_reopens_from_its_grades_and_can_go(term):
    term.column_menu("ranking", "Maths", "Grade by a scale…")
    term.press("Add")
    term.column_menu("ranking", "Maths grade", "Grade by a scale…")
    term.press("For every subject")
    term.dialog().lines[0][0].setText("95")
    term.press("OK")
    assert term.cells("ranking", "Pupil", "Maths grade", "PE grade")[:3] == [
        "Ada B",
        "Eli A C",
        "Cai B B",
    ]
    term.do("scale")
    term.press("For every subject")
    term.press("OK")
    assert score_names(term) == ["Average"]


def test_an_excused_pupil_keeps_their_rank_while_an_absent_one_has_none(term):
    term.do("average")
    term.choose(term.dialog().missing.boxes["abs"], "unranked")
    term.press("OK")
    rows = term.cells("ranking", "Rank", "Pupil")
    assert (rows[0], rows[-1]) == ("1 Ada", "Eli")


def test_the_notice_about_a_word_can_excuse_it(user):
    rules = "order = ['mean(a, b) desc']\nblanks = { marks = ['abs'], means = 'unranked' }"
    user.open("name,a,b\nAda,9,exempt\nBen,8,abs\nCai,7,7\n", rules)
    user.press("Excused: leave out")
    assert user.cells("ranking", "Rank", "name") == ["1 Ada", "2 Cai", "Ben"]


def test_a_mark_cleared_later_is_not_excused_by_reopening(term):
    term.edit("candidates", 1, "Maths", "")
    term.do("average")
    term.press("OK")
    assert term.session.result.error and term.session.result.roster.cell(1, "Maths") == ""


def type_marks(user, column, marks):
    for row, mark in enumerate(marks):
        user.edit("candidates", row, column, str(mark))


def add_quiz(user, out_of="10"):
    user.do("column")
    user.dialog().name.setText("Quiz")
    user.dialog().out_of.setText(out_of)


def test_a_new_test_is_counted_with_one_tick(term):
    add_quiz(term)
    term.press("Add")
    assert not term.session.result.error
    type_marks(term, "Quiz", [0, 10, 8, 3, 1, 7, 4, 2])
    assert term.cells("ranking", "Pupil", "Average")[0] == "Ada 90.00"
    term.column_menu("ranking", "Quiz", "Count in “Average”, with weight 1")
    assert term.dialog() is None
    assert term.cells("ranking", "Pupil", "Average")[:2] == ["Cai 80.00", "Fay 70.00"]
    term.column_menu("ranking", "Quiz", "Count in “Average”")
    assert term.cells("ranking", "Pupil", "Average")[0] == "Ada 90.00"
    term.edit("candidates", 0, "Quiz", "11")
    assert "above the maximum" in term.space.problems.list.item(0).text()


def test_a_new_test_can_count_from_the_start_and_no_blank_is_zero(term):
    add_quiz(term)
    term.press("Count in “Average”")
    term.press("Add")
    type_marks(term, "Quiz", [0, 10, 8, 3, 1, 7, 4])
    assert term.session.result.error
    term.press("Excused: leave out")
    assert term.cells("ranking", "Pupil", "Average")[-1] == "Hal 20.00"


def test_a_maximum_that_nobody_gave_is_asked_for(term):
    add_quiz(term, out_of="")
    term.press("Add")
    type_marks(term, "Quiz", [0, 10, 8, 3, 1, 7, 4, 2])
    term.column_menu("ranking", "Quiz", "Count in “Average”")
    assert not term.dialog().ok.isEnabled()
    term.dialog().rows["Quiz"].out_of.setText("10")
    term.press("OK")
    assert term.cells("ranking", "Pupil", "Average")[0] == "Cai 80.00"


def do_jobs(user, *jobs):
    for job in jobs:
        user.do(job)
        user.dialog().ok.click()
        user.wait()
    user.choose(user.space.picker, 0)


def test_a_counted_test_gets_the_rank_and_grade_that_every_subject_has(term):
    do_jobs(term, "ranks", "scale")
    add_quiz(term)
    term.press("Add")
    type_marks(term, "Quiz", [0, 10, 8, 3, 1, 7, 4, 2])
    term.do("save")
    term.pick("p.cutline")
    term.window.opening.open_files(["p.cutline"])
    term.wait()
    term.column_menu("ranking", "Quiz", "Count in “Average”, with weight 1")
    assert term.cells("ranking", "Pupil", "Quiz rank", "Quiz grade")[0] == "Cai 2 B"


def test_a_scale_of_bare_marks_does_not_take_a_test_with_another_maximum(user):
    scores = (
        "{ name = 'M', weights = [{ of = 'a', out_of = 100 }, { of = 'b', out_of = 100 }] },"
        """{ name = '{it} g', for_each = ['a', 'b'], formula = "step(it, 50, 'P', 'F')" }"""
    )
    user.open("name,a,b\nAda,60,70\nBen,40,90\n", f"order = ['M desc']\nscore = [{scores}]")
    add_quiz(user)
    user.press("Count in “M”")
    user.press("Add")
    type_marks(user, "Quiz", [10, 9])
    assert score_names(user) == ["M", "a g", "b g"]


def test_one_maximum_serves_the_average_the_grades_and_the_limit(user):
    user.open("name,T1,T2\nAda,20,50\nBen,10,40\n")
    user.do("average")
    user.dialog().rows["T1"].out_of.setText("20")
    user.dialog().rows["T2"].out_of.setText("50")
    user.press("Add")
    do_jobs(user, "scale")
    titles = ("Average", "T1 grade", "T2 grade")
    assert user.cells("ranking", *titles) == ["100.00 A A", "65.00 E B"]
    user.column_menu("ranking", "T1", "Highest possible mark…")
    user.dialog().maximum.setText("25")
    user.press("Set")
    assert user.cells("ranking", *titles)[0] == "90.00 B A"
    user.do("average")
    user.dialog().rows["T2"].out_of.setText("100")
    user.press("OK")
    assert user.cells("ranking", *titles)[0] == "65.00 B E"
    user.edit("candidates", 0, "T1", "180")
    assert "above the maximum" in user.space.problems.list.item(0).text()


def test_under_a_sum_an_excuse_leads_to_an_average(user):
    user.open("name,a,b,c\nAda,90,exempt,90\nBen,70,70,70\nCai,10,20,35\n")
    titles = [button.text() for button in user.space.problems.findChildren(QPushButton)]
    assert "Excused: leave out" not in titles and "Leave out of the total" in titles
    user.press("Excuse, and rank by an average…")
    user.press("Add")
    assert user.cells("ranking", "Rank", "name")[:2] == ["1 Ada", "2 Ben"]


def test_a_subject_that_most_have_missed_is_still_offered(user):
    rows = "Ada,50,40\nBen,60,abs\nCai,70,exempt\nDee,80,abs\nEli,55,10\n"
    user.open("name,Maths,Art\nMax marks,100,50\n" + rows)
    user.do("average")
    assert user.dialog().rows["Art"].tick.isChecked()


def test_the_fastest_group_comes_first(user):
    rows = "Ada,North,1:05\nBen,North,1:06\nCai,South,1:00\nDee,South,1:02\n"
    user.open("name,school,Time\n" + rows, "order = ['Time asc']")
    user.do("summary")
    user.press("Add")
    assert user.cells("ranking", "school", "Time mean") == ["South 1:01.00", "North 1:05.50"]


def test_names_that_are_made_of_a_columns_follow_it(user):
    user.open(CLASSES, "order = ['Maths desc']")
    do_jobs(user, "summary", "top")
    user.column_menu("candidates", "class", "Rename…")
    user.dialog().setTextValue("form")
    user.dialog().accept()
    user.wait()
    assert list(user.session.result.standings) == ["Ranking", "By form", "Top 3 of each form"]
    assert score_names(user) == ["Rank in form"]


def test_a_split_says_which_teams_it_replaces(user):
    user.open(CLASSES, "order = ['Maths desc']\nteam = [{ name = 'Cup', size = 2 }]")
    user.do("split")
    assert user.dialog().replaced.isVisible() and "Cup" in user.dialog().replaced.text()
    user.press("Split")
    user.do("split")
    assert not user.dialog().replaced.isVisible()
