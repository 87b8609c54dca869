"""How text is broken into lines, and a table into pages."""

import pytest
from PySide6.QtCore import QSizeF

from gui.publish.paper.flow import Flow
from gui.publish.paper.fonts import Style, text_width
from gui.publish.paper.rolls import Roll
from gui.publish.paper.wrapping import lines_of, shortened
from gui.publish.protocol.tables import plain_table

pytestmark = pytest.mark.usefixtures("qapp")
STYLE = Style(10)


def test_lines_end_at_spaces_and_where_the_text_ends_them():
    width = text_width("of 12\xa0345", STYLE) - 1
    assert lines_of("of 12\xa0345\n\nall", STYLE, width) == ["of", "12\xa0345", "", "all"]


@pytest.mark.parametrize("text", ["many short words " * 50, "x" * 100_000, "가나다라" * 50])
def test_a_shortened_text_fits_its_lines(text):
    lines = lines_of(shortened(text, STYLE, 80, 3), STYLE, 80)
    assert len(lines) == 3 and lines[-1].endswith("…")
    assert max(text_width(line, STYLE) for line in lines) <= 81


@pytest.mark.parametrize("height", range(150, 230, 16))
def test_a_run_of_rows_is_not_parted_by_a_page_s_end(height, monkeypatch):
    rows = [[f"Row {number}"] for number in range(30)]
    roll = Roll("", "", rows, run_on={number for number in range(30) if number % 5})
    flow = Flow(QSizeF(90, height))
    starts = []
    monkeypatch.setattr(Flow, "later", lambda flow, column: starts.append(column.args[0]))
    plain_table(["Title"], roll, figures=()).put(flow, 9, (), 0)
    assert len(starts) > 1 and all(start % 5 == 0 for start in starts)


def test_the_points_of_a_column_of_numbers_are_in_line(monkeypatch):
    lefts = {}
    monkeypatch.setattr(
        "gui.publish.paper.flow.draw_line", lambda line, style, x, *_: lefts.update({line: x})
    )
    roll = Roll("", "", [["Ada", "78.45"], ["Ben", "77.8"], ["Cai", "74"], ["Dee", "100"]])
    flow = Flow(QSizeF(300, 300))
    monkeypatch.setattr(Flow, "fill", lambda *_: None)
    plain_table(["Name", "Mean"], roll, figures=[1]).put(flow, 10, (), 0)
    for step in flow.pages[0]:
        step(None)
    in_line = pytest.approx(lefts["78.45"], abs=0.1)
    assert lefts["77.8"] == in_line and lefts["74"] == in_line
    assert lefts["100"] + text_width("1", STYLE) == in_line
