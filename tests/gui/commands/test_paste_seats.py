import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

ELECTIVES = "Pupil,Average,Choice 1,Choice 2\nAda,90,Art,Band\nBen,80,Art,Band\nCai,70,Art,Chess\n"


@pytest.fixture
def dialog(user):
    user.open(ELECTIVES)
    user.do("choices")
    return user.dialog()


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.press("Paste seats")
    table = user.dialog().table
    return {table.item(row, 0).text(): table.item(row, 1).text() for row in range(table.rowCount())}


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("10\n\n30\n", ["10", "", "30"]),
        ("\r\n20\r\n\r\n", ["", "20", ""]),
        ("Seats\n10\n\n30\n\n", ["10", "", "30"]),
        ("Team\tSeats\nchess\t30\nBand\t\n", ["1", "", "30"]),
        ("Art\tMs Kim\t10\t\n\nChess\tMr Lee\t30\t\n", ["10", "1", "30"]),
        ("\t10\n\t\n\t30\n", ["10", "", "30"]),
        ("Art\t10\nBand\tmany\n", ["10", "many", "1"]),
    ],
)
def test_each_number_and_each_blank_reaches_its_team(user, dialog, text, seats):
    assert paste(user, text) == dict(zip(["Art", "Band", "Chess"], seats, strict=True))


def test_numbers_start_at_the_current_row_and_names_may_be_new(user, dialog):
    dialog.table.setCurrentCell(1, 1)
    paste(user, "\n30\n")
    assert paste(user, "Drama\t5\n") == {"Art": "1", "Band": "", "Chess": "30", "Drama": "5"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("n/a\n20\n30\n", "“n/a” is not"),
        ("10\n20\n30\n40\n", "more pasted numbers than teams"),
        ("Art\t10\t3\nBand\t20\t2\n", "several columns of numbers"),
        ("", "no seats"),
    ],
)
def test_what_is_in_doubt_is_refused(user, dialog, text, said):
    assert set(paste(user, text).values()) == {"1"}
    assert any(said in one.text() and one.isVisible() for one in dialog.findChildren(QLabel))
