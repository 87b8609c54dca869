import pytest

from tests.gui.pages.selecting import select_areas


@pytest.fixture
def teacher(user):
    user.open("name,s,u\nAda,90,1\nBen,80,2\nCai,70,3\nDee,60,4\n", "order = ['s desc']")
    return user


def test_after_a_sort_and_after_an_undo(teacher):
    teacher.select("candidates", 1, "s", last_row=3)
    teacher.do("sort")
    teacher.do("fill")
    assert teacher.cells("candidates", "name", "s") == ["Ben 60", "Cai 60", "Dee 60", "Ada 90"]
    teacher.do("undo")
    teacher.do("fill")
    assert teacher.cells("candidates", "name", "s") == ["Ben 60", "Cai 60", "Dee 60", "Ada 90"]


def test_rows_that_were_selected_one_by_one(teacher):
    select_areas(teacher, "ranking", *[(row, "s", row, "s") for row in (3, 1, 2)])
    teacher.do("fill")
    assert teacher.cells("candidates", "s") == ["90", "80", "80", "80"]


def test_each_column_is_filled_from_its_first_selected_cell(teacher):
    select_areas(teacher, "candidates", (1, "s", 1, "u"), (3, "s", 3, "s"), (2, "u", 2, "u"))
    teacher.do("fill")
    assert teacher.cells("candidates", "s", "u") == ["90 1", "80 2", "70 2", "80 4"]


def test_a_value_that_was_typed_but_is_not_shown_yet_is_the_one_filled(teacher):
    with teacher.holding():
        teacher.edit("candidates", 0, "s", "95")
        teacher.select("candidates", 0, "s", last_row=2)
        teacher.do("fill")
    assert teacher.cells("candidates", "s") == ["95", "95", "95", "60"]


def test_a_removed_candidate_who_is_still_shown_is_not_filled_from(teacher):
    with teacher.holding():
        teacher.select("candidates", 0, "s")
        teacher.do("remove")
        teacher.press("Remove")
        teacher.select("candidates", 0, "s", last_row=2)
        teacher.do("fill")
        assert "not up to date" in teacher.told()
    assert teacher.cells("candidates", "s") == ["80", "70", "60"]
