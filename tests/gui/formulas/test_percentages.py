"""A column that the sheet shows in per cent stays so. Every name is made up."""

from pathlib import Path

import pytest
import xlsxwriter

from tests.core.export.test_cards import cards
from tests.gui.formulas.test_adopting import OFFER, PUPILS, USE
from tests.gui.formulas.test_updating import change_rules


@pytest.fixture
def teacher(user):
    with xlsxwriter.Workbook("marks.xlsx") as book:
        page = book.add_worksheet()
        percent = book.add_format({"num_format": "0.0%"})
        page.write_row(0, 0, ["Pupil", "Maths", "Art", "Share"])
        for row, (name, two) in enumerate(PUPILS.items(), 1):
            page.write_row(row, 0, [name, *two])
            page.write_formula(row, 3, f"=SUM(B{row + 1}:C{row + 1})/96", percent, sum(two) / 96)
    user.do("open")
    user.pick("marks.xlsx")
    user.press(OFFER)
    user.press(USE)
    return user


def test_the_ranking_shows_percentages(teacher):
    assert teacher.cells("ranking", "Share") == ["92.7083%", "73.9583%", "60.4167%", "33.3333%"]


def test_a_line_in_points_is_refused(teacher):
    change_rules(teacher, lambda source: source + '[[band]]\nname = "Pass"\nline = 70\n')
    assert "Write the line as 70%" in str(teacher.space.problems.problems[0].message)


def test_cards_have_percentages_and_data_has_numbers(teacher, cutline):
    teacher.do("save")
    teacher.pick("marks.cutline")
    assert "92.7%" in repr(cards(teacher.session.project)["Ben"])
    cutline("rank", "marks.cutline", "--format", "csv", "-o", "out.csv")
    assert "0.927083" in Path("out.csv").read_text("utf-8")
