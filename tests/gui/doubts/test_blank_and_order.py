"""The doubts `blank` and `text_order`, answered by mouse."""

from pathlib import Path

import pytest

from core.jobs.mending import causes

SKIP = "blanks = { marks = ['abs'], means = 'skip' }\n"
SEATS = f"order = ['s desc']\ngroup_by = ['g']\n{SKIP}team = [{{ name = 'T', size = 3 }}]"
CLUBS = "standing = [{ name = 'Clubs', per = ['club'], order = ['sum_lowest(2, each(s)) asc'] }]"
GRADES = "name,class,g\nAda,B,A\nBen,A,B+\nCai,B,A+\nDee,A,A\nEli,A,A-\n"


def ranks(user):
    standing = user.session.result.default
    return [standing.rank_of(index) for index in range(len(standing.frame))]


def reload(user, text):
    Path("in.csv").write_text(text)
    user.do("reload")
    user.press("Reload")


def reopened_after_undo_and_redo(user, start):
    expected = ranks(user)
    assert user.asked() == []
    user.do("undo")
    assert len(user.asked()) == 1
    user.do("redo")
    user.do("save")
    user.pick("work.cutline")
    again = start("work.cutline")
    assert (again.asked(), ranks(again)) == ([], expected)
    return again


@pytest.mark.parametrize(("title", "rank"), [("Withdraw them", None), ("Rank them anyway", "2")])
def test_a_seat_for_an_absentee(user, start, title, rank):
    user.open("name,g,s\nAda,x,9\nBen,x,abs\nCai,y,4\n", SEATS)
    assert user.asked() == ["A seat could go to Ben, with no result in “s”. Should they be ranked?"]
    user.answer(title)
    assert ranks(user) == ["1", rank, "1"]
    user = reopened_after_undo_and_redo(user, start)
    reload(user, "name,g,s\nDee,y,abs\nCai,y,5\nBen,x,abs\nAda,x,9\n")
    [question] = user.asked()
    assert "to Dee, with" in question


@pytest.mark.parametrize(("title", "rank"), [("Do not rank them", None), ("Rank them anyway", "1")])
def test_a_club_that_is_short_of_runners(user, start, title, rank):
    roster = "name,club,s\nAda,Oak,1\nBen,Elm's,2\nCai,Oak,7\n"
    user.open(roster, CLUBS)
    user.answer(title)
    assert ranks(user)[1] == rank
    user = reopened_after_undo_and_redo(user, start)
    reload(user, roster + "Dee,Ash,4\n")
    [question] = user.asked()
    assert "For Ash, results" in question


def test_the_missing_result_is_shown_and_a_withdrawal_ends_the_doubt(user):
    user.open("name,a,b\nAda,20,21\nBen,30,abs\n", f"order = ['sum(a:b) asc']\n{SKIP}")
    user.answer("Show the cell")
    assert user.space.pages["candidates"].table.currentIndex().data() == "abs"
    user.do("withdraw")
    assert (user.asked(), ranks(user)) == ([], ["1", None])


@pytest.mark.parametrize("direction", ["asc", "desc"])
def test_grades_put_in_order_rank_by_it_and_leave_classes_alone(user, start, direction):
    user.open(GRADES, f"order = ['g {direction}', 'class asc']")
    user.answer("Put them in order…")
    user.dialog().accept()
    user.wait()
    assert ranks(user) == ["3", "5", "1", "2", "4"]
    user = reopened_after_undo_and_redo(user, start)
    reload(user, GRADES + "Fay,A,A+\n")
    assert (user.asked(), ranks(user)) == ([], ["4", "6", "2", "3", "5", "1"])


def test_a_second_subject_gets_the_same_scale(user):
    user.open("name,a,b\nAda,A,C\nBen,A,B\nCai,D,A\n", "order = ['a desc', 'b desc']")
    user.answer("Put them in order…")
    user.dialog().accept()
    user.wait()
    assert (user.asked(), ranks(user)) == ([], ["2", "1", "3"])


def test_the_dictionary_s_order_is_kept_for_just_these_grades(user, start):
    user.open(GRADES, "order = ['g asc']")
    user.answer("Keep this order")
    assert ranks(user)[0] == "1"
    user = reopened_after_undo_and_redo(user, start)
    reload(user, GRADES + "Fay,A,A+\n")
    assert user.asked() == []
    reload(user, GRADES + "Fay,A,C-\n")
    assert len(user.asked()) == 1


def test_a_score_s_grades_are_turned_round(user, start):
    score = "score = [{ name = 'g', formula = \"step(s, 90, 'A', 'F')\" }]"
    user.open("name,s\nAda,20\nBen,95\n", f"order = ['g desc']\n{score}")
    user.answer("Put “A” first")
    assert ranks(user) == ["2", "1"]
    reopened_after_undo_and_redo(user, start)


def test_a_score_s_words_lead_to_the_rule(user):
    score = "score = [{ name = 'g', formula = \"step(s, 90, 'Fine', 50, 'Pass', 'Fail')\" }]"
    user.open("name,s\nAda,20\nBen,95\nCai,60\nDee,70\n", f"order = ['g desc']\n{score}")
    user.answer("Show the rule")
    assert user.space.pages["rules"].isVisible()


def test_ranking_someone_anyway_does_not_cover_their_next_blank(user):
    user.open("name,a,b,c\nAda,4,4,4\nBen,5,5,5\nCai,9,9,\n", f"order = ['sum(a:c) asc']\n{SKIP}")
    user.answer("Rank them anyway")
    user.edit("candidates", 2, "b", "")
    assert "For Cai" in user.asked()[0]


@pytest.mark.parametrize("direction", ["asc", "desc"])
@pytest.mark.parametrize(
    ("word", "order"), [("B-", "A+ A A- B+ B- C"), ("Late", "A+ A A- B+ C Late")]
)
def test_a_new_grade_can_be_put_in_its_place(user, direction, word, order):
    user.open(GRADES + "Fay,A,C\n", f"order = ['g {direction}']")
    user.answer("Put them in order…")
    user.press("Rank by this order")
    user.edit("candidates", 0, "g", word)
    user.press("Put them in order…")
    user.press("Rank by this order")
    assert not user.session.result.error and user.cells("ranking", "g") == order.split()


def test_grades_that_are_calculated_with_keep_their_numbers(user):
    rules = (
        "order = ['g desc']\nwords = { A = 4, B = 3 }\nscore = [{ name = 's', formula = '2*g' }]"
    )
    user.open("name,g\nAda,A\nBen,B\nCai,B-\n", rules)
    [cause] = causes(user.session.result)
    assert cause.ordering is None
