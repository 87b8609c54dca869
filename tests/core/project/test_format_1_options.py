"""A format 1 project remembers how its file was read.

The fixture was saved by the release that wrote format 1, from the sheet “Autumn” of a workbook
with the header on line 3. Its stored path was made relative.
"""

from pathlib import Path

import core
from core.readers.table import Lines, ReadOptions

FIXTURES = Path(__file__).parents[2] / "fixtures"
FIXTURE = FIXTURES / "format-1-sheet.cutline"
CHOSEN = ReadOptions(sheets=("Autumn",), header=(Lines(3, 3),))


def test_the_chosen_sheet_and_header_line_are_kept():
    assert core.load(FIXTURE).tables[0].origin.options == CHOSEN


def test_they_outlast_saving_in_the_current_format(cutline):
    assert cutline("rank", FIXTURE, "-o", "new.cutline").code == 0
    assert core.load("new.cutline").tables[0].origin.options == CHOSEN
    run = cutline("rank", "new.cutline", "--format", "json")
    assert run.by_row("cells", "name") == ["Ada", "Ben", "Cai"]
    assert run.by_row("rank") == [3, 1, 2]


def test_what_was_not_chosen_stays_open():
    workbook, text = core.load(FIXTURES / "format-1.cutline").tables
    assert workbook.origin.options == ReadOptions(sheets=("Sheet",))
    assert text.origin.options == ReadOptions()
