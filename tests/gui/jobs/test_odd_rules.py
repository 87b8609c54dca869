"""The jobs beside times, ties, typed rules and odd names."""

import pytest

from core.jobs.ranks import Rank
from core.project.publish_options import PublishOptions
from gui.pages.listed.column_menu import ColumnMenu
from tests.core.export.test_formats import Page, everything
from tests.helpers import project

CLASSES = "name,class,sex,Maths,Art\nAda,A,F,9,1\nBen,A,M,5,8\nCai,B,F,2,9\nDee,B,M,7,3\n"
TIMES = "name,Time,Choice 1\nAda,2:30,Elite\nBen,1:10,Elite\nCai,2:10,Elite\n"


def finish(user):
    user.dialog().ok.click()
    user.wait()
    assert user.dialog() is None and not user.session.result.error


def source(user):
    return user.session.project.rules.source


def test_seats_and_ranks_go_to_the_fastest(user):
    user.open(TIMES)
    user.do("choices")
    user.dialog().table.item(0, 1).setText("1")
    finish(user)
    user.column_menu("ranking", "Time", "Rank within…", "everyone")
    assert user.cells("ranking", "name", "Team", "Time rank") == ["Ben Elite 1", "Cai  2", "Ada  3"]
    user.do("average")
    assert not user.dialog().rows


@pytest.mark.parametrize(
    "scores",
    [
        "{ name = 's', formula = 'Maths / 10' },"
        """{ name = 'g', formula = "step(s, 90%, 'A', 70%, 'B', 'C')" }""",
        """{ name = 'g', formula = "step(Maths, 9, 'A', 7, 'B', 'C')" },"""
        """{ name = 'h', formula = "step(percent(Art), 9, 'A', 7, 'B', 'C')" }""",
    ],
)
def test_a_scales_lines_keep_their_meaning(user, scores):
    columns = "column = [{ name = 'Maths', max = 200 }, { name = 'Art', max = 20 }]"
    user.open(CLASSES, f"order = ['Maths desc']\n{columns}\nscore = [{scores}]")
    user.do("scale")
    user.dialog().last.setText("F")
    finish(user)
    assert user.cells("ranking", "g") == ["A", "B", "F", "F"]


@pytest.mark.parametrize("style", ["1223", "1334", "2.5"])
def test_the_top_has_all_who_tie_and_no_more_in_any_style(user, style):
    rank = f"{{ name = 'r', rank_by = 'order', within = ['class'], rank_style = '{style}' }}"
    rules = f"order = ['s desc']\nrank_style = '{style}'\nscore = [{rank}]"
    user.open("name,class,s\nAda,A,9\nBen,A,9\nCai,A,9\nDee,A,8\n", rules)
    user.column_menu("ranking", "class", "List the top of each", "2")
    assert user.cells("ranking", "name") == ["Ada", "Ben", "Cai"]


def test_a_card_does_not_give_the_class_rank_as_a_subjects():
    scores = (
        "{ name = 'in class', rank_by = 'order', within = ['class'] },"
        "{ name = '{it} rank', for_each = ['Maths', 'Art'], rank_by = ['it desc'] }"
    )
    marks = project(CLASSES, f"format = 1\norder = ['Maths desc']\nscore = [{scores}]")
    [card] = [
        text for file, text in everything(marks, "slips", PublishOptions()).items() if "Dee" in file
    ]
    rows = {row[0]: row[1:] for row in Page(card).rows if row}
    assert rows["Maths"][:2] == ["7", "2 of 4"]


def test_a_letter_in_place_of_a_mark_is_not_excused_unasked(user):
    user.open("name,a,b\nAda,70,70\nBen,F,90\nCai,Abs.,50\nDee,40,45\nEli,30,20\n")
    user.do("average")
    meanings = {word: box.currentData() for word, box in user.dialog().missing.boxes.items()}
    assert meanings == {"F": "error", "Abs.": "skip"}


def test_what_empty_cells_mean_changes_for_no_other_column(user):
    average = "{ name = 'm', weights = [{ of = 'a' }, { of = 'b' }] }"
    rules = f"order = ['m desc', 'c desc']\nblanks.means = 'skip'\nscore = [{average}]"
    user.open("name,a,b,c\nAda,,90,1\nBen,50,50,\n", rules)
    user.do("average")
    user.choose(user.dialog().missing.boxes[""], "unranked")
    finish(user)
    assert user.cells("ranking", "Rank", "name") == ["1 Ben", "Ada"]


def test_a_dash_keeps_its_meaning_and_its_comment(user):
    rules = "order = ['mean(a, b) desc']\n[blanks.meanings]\n'-' = 'unranked'  # left early"
    user.open("name,a,b\nAda,,90\nBen,50,-\nCai,40,40\n", rules)
    user.press("Excused: leave out")
    assert user.cells("ranking", "Rank", "name") == ["1 Ada", "2 Cai", "Ben"]
    assert "# left early" in source(user)


def test_what_used_the_guessed_total_uses_the_average(user):
    user.open(CLASSES)
    for job in ("summary", "average"):
        user.do(job)
        finish(user)
    assert "total" not in source(user)
    user.choose(user.space.picker, 1)
    assert user.cells("ranking", "class", "Average mean") == ["A 5.75", "B 5.25"]


def test_every_subject_keeps_its_mean_when_the_measure_changes(user):
    user.open(CLASSES, "order = ['t desc']\nscore = [{ name = 't', formula = 'Maths + Art' }]")
    user.do("summary")
    user.press("The mean of every subject")
    finish(user)
    for measure in ("Maths", "t"):
        user.do("summary")
        user.choose(user.dialog().measure, measure)
        finish(user)
    assert user.cells("ranking", "t mean", "Maths mean", "Art mean")[0] == "11.50 7.00 4.50"


@pytest.mark.parametrize(("job", "column", "rows"), [("summary", "sex", 2), ("top", "name", 2)])
def test_the_group_can_be_changed(user, job, column, rows):
    user.open(CLASSES, "order = ['Maths desc']")
    user.do(job)
    if job == "top":
        user.dialog().count.setValue(1)
    finish(user)
    user.do(job)
    user.choose(user.dialog().group, "sex")
    finish(user)
    standing = user.session.standing
    assert standing.name.endswith("sex") and len(standing.frame) == rows
    assert "class" not in (*standing.rules.group_by, *standing.frame.key_columns)
    assert column in standing.frame.columns


def test_ranking_by_another_column_keeps_the_tie_breaks(user):
    user.open(CLASSES, "order = ['Maths desc', 'name asc']")
    user.column_menu("ranking", "Art", "Rank by this", "lowest first")
    assert [key.source for key in user.session.project.rules.top.order] == ["Art asc", "name asc"]


def test_a_menu_that_lags_behind_an_undo_offers_no_job(user):
    user.open(CLASSES, "order = ['Maths desc']")
    user.do("summary")
    finish(user)
    model = user.tab("ranking").model
    with user.holding():
        user.do("undo")
        menu = ColumnMenu(user.window, user.session, model.frame, model.columns[-1])
        assert not menu.actions()


def test_a_placing_starts_from_the_teams_that_there_are_and_can_ask_again(user):
    teams = "team = [{ name = 'Elite', size = 1 }, { name = 'Rest', size = 7 }]"
    user.open(TIMES, f"order = ['Time asc']\n{teams}")
    user.do("choices")
    assert user.dialog().table.typed() == {"Elite": "1", "Rest": "7"}
    user.dialog().reject()
    choices = "choices = { columns = ['Choice 1'], ties = 'all' }"
    user.open(TIMES, f"order = ['Time asc', 'lot() asc']\n{choices}\n{teams}")
    user.do("choices")
    user.choose(user.dialog().ways.ties, "ask")
    finish(user)
    assert "ties" not in source(user) and "lot" not in source(user)


def test_headers_in_brackets(user):
    user.open(CLASSES.replace("Maths", "[Q1]").replace("class", "[class]"))
    for job in ("average", "ranks", "scale", "summary", "top", "split"):
        user.do(job)
        if job == "ranks":
            user.dialog().ticks[Rank("[Q1]", "")].setChecked(True)
        finish(user)
    assert "[Q1] rank" in user.session.standing.scores


MARKED = (
    "name,class,Maths,Art\nMax marks,,100,50\nAda,A,91,41\nBen,A,50,30\nCai,B,62,20\nDee,B,70,45\n"
)


def test_lines_that_were_drawn_on_the_total_stay_on_it(user):
    user.open(MARKED)
    user.column_menu("ranking", "total", "Grade by a scale…")
    user.dialog().lines[0][0].setText("130")
    finish(user)
    user.do("average")
    finish(user)
    assert user.cells("ranking", "Average", "total grade")[0] == "86.50 A"


def test_percentages_do_not_grade_what_has_no_maximum(user):
    user.open(MARKED)
    user.do("scale")
    user.press("total")
    assert not user.dialog().ok.isEnabled() and "total" in user.dialog().clash.text()
    user.press("total")
    finish(user)


def test_an_excuse_takes_the_classes_from_an_accepted_total_to_the_average(user):
    user.open(MARKED)
    user.answer("Yes, use these rules")
    user.do("summary")
    finish(user)
    user.edit("candidates", 0, "Maths", "hospital")
    user.press("Excuse, and rank by an average…")
    finish(user)
    user.choose(user.space.picker, 1)
    assert user.cells("ranking", "class", "Average mean") == ["A 68.50", "B 65.50"]


def test_a_changed_maximum_reaches_every_average(user):
    averages = ", ".join(
        f"{{ name = '{name}', weights = [{{ of = 'Art', out_of = 10 }}] }}" for name in ("m", "n")
    )
    user.open(CLASSES, f"order = ['m desc']\nscore = [{averages}]")
    user.do("average")
    user.dialog().rows["Art"].out_of.setText("20")
    finish(user)
    assert user.cells("ranking", "m", "n")[0] == "45 45"


def test_a_rename_keeps_hidden_just_what_was_hidden(user):
    user.open(MARKED)
    for job in ("average", "ranks", "scale"):
        user.do(job)
        finish(user)
    user.column_menu("ranking", "Art grade", "Hide")
    user.column_menu("candidates", "Art", "Rename…")
    user.dialog().setTextValue("Fine drawing")
    user.dialog().accept()
    user.wait()
    titles = [column.title.local() for column in user.tab("ranking").model.columns]
    assert "Fine drawing rank" in titles and "Fine drawing grade" not in titles


def test_a_subject_that_was_removed_last_term_can_count_again(user):
    user.open(MARKED)
    user.do("average")
    finish(user)
    user.column_menu("candidates", "Art", "Remove column")
    user.do("save")
    user.pick("last.cutline")
    user.open(MARKED, name="next.csv")
    user.press("Use this set-up")
    user.press("Count it")
    finish(user)
    assert user.cells("ranking", "Art", "Average")[0] == "41 86.50"


def rename_maths(user):
    user.column_menu("candidates", "Maths", "Rename…")
    user.dialog().setTextValue("Algebra")
    user.dialog().accept()
    user.wait()


def rename_average(user):
    user.do("average")
    user.dialog().name.setText("Term mark")
    finish(user)


@pytest.mark.parametrize("rename", [rename_maths, rename_average])
def test_a_rename_moves_nobody_in_a_split(user, rename):
    rows = "".join(f"Pupil {chr(65 + n)},{40 + 7 * n % 53}\n" for n in range(16))
    average = "{ name = 'Maths mark', weights = [{ of = 'Maths' }] }"
    split = "split = { into = 2, seed = '1', balance = ['Maths mark'] }"
    user.open("name,Maths\n" + rows, f"order = ['Maths desc']\nscore = [{average}]\n{split}")
    for row in range(5):
        user.edit("candidates", row, "Maths", str(99 - row))
    teams = user.cells("ranking", "name", "Team")
    rename(user)
    assert "Maths mark" not in source(user)
    assert user.cells("ranking", "name", "Team") == teams


@pytest.mark.parametrize(("word", "is_ticked"), [("exempt", True), ("F", False)])
def test_next_term_excuses_only_a_plain_excuse_unasked(user, word, is_ticked):
    user.open(MARKED.replace("50,30", "50,abs"))
    user.do("average")
    finish(user)
    user.do("save")
    user.pick("last.cutline")
    user.open(MARKED.replace("50,30", f"50,{word}"), name="next.csv")
    user.press("Use this set-up")
    assert user.dialog().as_last_time.isChecked() == is_ticked
