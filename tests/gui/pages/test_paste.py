"""What is seen is what is copied, and a paste lands in the columns that are seen."""

import pytest
from PySide6.QtGui import QGuiApplication

from tests.gui.pages.selecting import select_areas

ROSTER = "name,class,s,u\nAda,7A,90,10\nBen,7B,80,20\nCai,7A,70,30\n"
RULES = "order = ['total desc']\nscore = [{ name = 'total', formula = 's * 2' }]"
ROWS = ["1 Ada 7A 90 10", "2 Ben 7B 80 20", "3 Cai 7A 70 30"]


@pytest.fixture
def teacher(user):
    user.open(ROSTER, RULES)
    return user


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.do("paste")


def arrange(user, tab, view):
    if view == "sorted":
        user.select(tab, 0, "s")
        user.do("sort")
    elif view == "searched":
        user.tab(tab).search.setText("7A")
        user.qtbot.waitUntil(lambda: user.tab(tab).model.rowCount() == 2)
    elif view == "filtered":
        user.column_menu(tab, "class", "Filter…")
        user.dialog().search.setText("7A")
        user.press("Filter")
    elif view == "hidden":
        user.column_menu(tab, "class", "Hide")
    elif view == "moved":
        user.column_menu(tab, "No.", "Move right")


@pytest.mark.parametrize("tab", ["candidates", "ranking"])
@pytest.mark.parametrize("view", ["plain", "sorted", "searched", "filtered", "hidden", "moved"])
def test_pasting_all_that_was_copied_changes_nothing(teacher, tab, view):
    arrange(teacher, tab, view)
    project = teacher.session.project
    teacher.tab(tab).table.selectAll()
    teacher.do("copy")
    teacher.do("paste")
    assert teacher.session.project is project and not teacher.told()


def test_awkward_texts_come_back_as_they_were(user):
    notes = ["=1+1", "'=1", "''-x", "'tis", "-5", '"say ""hi"""', '"a\tb"', '"a\nb"', "", ""]
    user.open("name,s,note\n" + "".join(f"P{n},1,{note}\n" for n, note in enumerate(notes)), RULES)
    project = user.session.project
    user.select("candidates", 0, "note", last_row=len(notes) - 1)
    user.do("copy")
    user.do("paste")
    assert user.session.project is project and not user.told()


def test_whole_rows_come_back_from_a_spreadsheet(teacher):
    teacher.tab("ranking").table.selectAll()
    teacher.do("copy")
    paste(teacher, QGuiApplication.clipboard().text().replace("70", "99").replace("\n", "\r\n"))
    assert teacher.cells("candidates") == [*ROWS[:2], "3 Cai 7A 99 30"]


def test_a_copied_part_of_a_row_passes_over_the_number_of_another(teacher):
    select_areas(teacher, "candidates", (0, "No.", 0, "class"))
    teacher.do("copy")
    teacher.select("candidates", 1, "No.")
    teacher.do("paste")
    assert teacher.cells("candidates")[1] == "2 Ada 7A 80 20"


@pytest.mark.parametrize(("tab", "corner"), [("candidates", "No."), ("ranking", "Rank")])
def test_names_pasted_on_the_number_start_in_the_first_column_of_the_roster(teacher, tab, corner):
    teacher.select(tab, 2, corner)
    paste(teacher, "Cy\t7C\t1\t2\nDee\t7D\t3\t4\n")
    assert teacher.cells("candidates")[2:] == ["3 Cy 7C 1 2", "4 Dee 7D 3 4"]


@pytest.mark.parametrize(
    ("corner", "text", "said"),
    [
        ("No.", "1\tZed\n", "“No.”, which Cutline works out"),
        ("Rank", "7\tZed\ta\tb\t1\t2\t3\n", "“Rank”, which Cutline works out"),
        ("s", "1\t2\n", "“total”, which Cutline works out"),
        ("u", "1\t2\n", "wider"),
    ],
)
def test_a_block_whose_place_is_in_doubt_is_refused(teacher, corner, text, said):
    teacher.column_menu("ranking", "total", "Move left")
    teacher.select("ranking", 0, corner)
    paste(teacher, text)
    assert said in teacher.told() and teacher.cells("candidates") == ROWS


@pytest.mark.parametrize("text", ["Ada\t7\n", "1\tAda\t7\n"])
def test_an_empty_roster_takes_rows_with_or_without_their_numbers(user, text):
    user.open("name,s\nZed,1\n", RULES)
    user.select("candidates", 0, "name")
    user.do("remove")
    user.press("Remove")
    paste(user, text)
    assert user.cells("candidates") == ["1 Ada 7"]


@pytest.mark.parametrize("view", ["searched", "filtered"])
def test_a_narrowed_table_adds_no_candidates(teacher, view):
    arrange(teacher, "candidates", view)
    teacher.select("candidates", 0, "u")
    paste(teacher, "1\n2\n3\n")
    assert "more rows than are shown" in teacher.told() and not teacher.session.undo_stack.count()
    paste(teacher, "1\n2\n")
    assert teacher.cells("ranking", "u") == ["1", "20", "2"]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("7\n\n\n", ["7", "", ""]),
        ("7\r\n\r\n8\r\n", ["7", "", "8"]),
        ("\n\n7", ["", "", "7"]),
        ("\r\n", ["", "", ""]),
        ("7\r\n", ["7", "7", "7"]),
        ("7\n\n\n\n\n", ["7", "", ""]),
        ("7\t\n8\t\n", ["7", "8", "30"]),
        ("", ["10", "20", "30"]),
    ],
)
def test_empty_cells_are_blanks(teacher, text, marks):
    teacher.select("candidates", 0, "u", last_row=2)
    paste(teacher, text)
    assert teacher.cells("candidates", "u") == marks


def test_a_short_line_is_blank_to_the_blocks_edge(teacher):
    teacher.select("candidates", 0, "s")
    paste(teacher, "1\t2\n\n3\n")
    assert teacher.cells("candidates", "s", "u") == ["1 2", "", "3"]


def test_copied_blanks_are_pasted(user):
    user.open("name,s,u\nAda,1,7\nBen,2,\nCai,3,\n", RULES)
    user.select("candidates", 0, "u", last_row=2)
    user.do("copy")
    user.select("candidates", 0, "s", last_row=2)
    user.do("paste")
    assert user.cells("candidates", "s") == ["7", "", ""]


class TestSeveralAreas:
    def test_a_block_of_their_shape_lands_in_them_alone(self, teacher):
        areas = [(row, title, row, title) for row in (0, 2) for title in ("name", "u")]
        select_areas(teacher, "candidates", *areas)
        teacher.do("copy")
        assert QGuiApplication.clipboard().text() == "Ada\t10\nCai\t30\n"
        paste(teacher, "Al\t1\nCy\t3\n")
        assert teacher.cells("candidates") == ["1 Al 7A 90 1", ROWS[1], "3 Cy 7A 70 3"]

    def test_a_block_of_another_shape_is_refused(self, teacher):
        select_areas(teacher, "candidates", (0, "u", 0, "u"), (2, "u", 2, "u"))
        paste(teacher, "1\n2\n3\n")
        assert "several areas" in teacher.told() and teacher.cells("candidates") == ROWS

    def test_areas_out_of_line_take_one_value_but_no_block(self, teacher):
        select_areas(teacher, "candidates", (0, "s", 0, "s"), (1, "u", 1, "u"))
        paste(teacher, "1\t2\n3\t4\n")
        assert "several areas" in teacher.told()
        paste(teacher, "5")
        assert teacher.cells("candidates", "s", "u") == ["5 10", "80 5", "70 30"]

    def test_cells_that_are_not_selected_are_never_copied(self, teacher):
        QGuiApplication.clipboard().setText("before")
        select_areas(teacher, "candidates", (0, "s", 0, "s"), (1, "u", 1, "u"))
        teacher.do("copy")
        assert QGuiApplication.clipboard().text() == "before"
        assert "same rows or the same columns" in teacher.told()


def test_a_header_that_was_copied_along_is_not_pasted(teacher):
    teacher.select("candidates", 0, "s")
    paste(teacher, "S\tu\n1\t2\n3\t4\n")
    assert teacher.cells("candidates", "name", "s", "u") == ["Ada 1 2", "Ben 3 4", "Cai 70 30"]


class TestWhileTheResultIsStale:
    def test_it_lands_on_those_who_are_seen(self, teacher):
        with teacher.holding():
            teacher.edit("ranking", 2, "s", "99")
            teacher.select("ranking", 0, "u")
            paste(teacher, "1\n2\n")
        assert teacher.cells("ranking", "name", "u") == ["Cai 30", "Ada 1", "Ben 2"]

    def test_pasting_twice_adds_the_candidates_once(self, teacher):
        teacher.select("candidates", 2, "name")
        with teacher.holding():
            paste(teacher, "Cai\nDee\n")
            paste(teacher, "Cai\nDee\n")
            assert "not up to date" in teacher.told()
        assert teacher.cells("candidates", "name") == ["Ada", "Ben", "Cai", "Dee"]

    def test_no_part_of_it_is_lost_on_a_removed_candidate(self, teacher):
        teacher.select("candidates", 0, "u")
        with teacher.holding():
            teacher.do("remove")
            teacher.press("Remove")
            paste(teacher, "1\n2\n")
            assert "not up to date" in teacher.told()
        assert teacher.cells("candidates", "u") == ["20", "30"]
