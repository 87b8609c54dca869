"""A Korean class's sheet opens with the three-subject sort, which is no guide to a term's jobs."""

import pytest

SHEET = "이름,반,국어,수학,영어\n가은,1,90,70,80\n나은,1,80,70,90\n다은,1,50,60,40\n"


def do_job(user, title):
    user.do("jobs")
    user.press(title)
    user.press("Add")


@pytest.fixture
def teacher(user):
    user.open(SHEET, name="기말.csv")
    assert user.session.project.rules.is_builtin
    return user


def test_equal_averages_share_a_rank(teacher):
    do_job(teacher, "Weighted average…")
    assert teacher.cells("ranking", "Rank", "Average") == ["1 80.00", "1 80.00", "3 50.00"]
    assert teacher.session.project.rules.title == "기말"
    assert teacher.session.project.rules.top.text is None
    teacher.do("undo")
    assert teacher.session.project.rules.is_builtin


@pytest.mark.parametrize("mark", ["0", "85.5"])
def test_an_average_takes_any_mark_up_to_the_maximum(teacher, mark):
    do_job(teacher, "Weighted average…")
    teacher.edit("candidates", 2, "english", mark)
    assert not teacher.session.result.error
    teacher.edit("candidates", 2, "english", "101")
    assert teacher.session.result.error


@pytest.mark.parametrize("earlier", [[], ["Weighted average…"]])
def test_the_best_mark_in_each_subject_ranks_first(teacher, earlier):
    for title in [*earlier, "Rank by class or subject…"]:
        do_job(teacher, title)
    ranks = teacher.cells("ranking", "english", "english rank")
    assert sorted(ranks) == ["40 3", "80 2", "90 1"]


def test_ranks_leave_the_sort_itself_until_an_average_takes_its_place(teacher):
    do_job(teacher, "Rank by class or subject…")
    assert teacher.cells("ranking", "Rank") == ["1", "2", "3"]
    do_job(teacher, "Weighted average…")
    assert teacher.cells("ranking", "Rank") == ["1", "1", "3"]


def test_the_users_own_tie_breaks_stay(user):
    user.open(SHEET, "order = ['국어 desc', '영어 asc']")
    do_job(user, "Weighted average…")
    assert user.cells("ranking", "Rank", "이름")[:2] == ["1 가은", "2 나은"]
