from fractions import Fraction

import pytest

RULES = "order = ['s asc']\ncolumn = [{ name = 'name' }, { name = 's' }]"


@pytest.mark.parametrize("odd", ["007", "+7", "-0"])
def test_counted_text_keeps_a_number_as_typed(rank, odd):
    assert rank(f"2\nAda 100\nBen {odd}\n", RULES, name="in.txt").by_row("cells", "s") == [
        "100",
        odd,
    ]


@pytest.mark.parametrize("late", ["127", "128", "70000", "-5", "007", "2.5"])
def test_a_late_block_may_hold_numbers_of_another_size(rank, monkeypatch, late):
    monkeypatch.setattr("core.readers.source._BLOCK_CHARS", 30)
    marks = [*map(str, range(100, 120)), late, "3"]
    lines = "".join(f"A {mark}\n" for mark in marks)
    run = rank(f"{len(marks)}\n{lines}", RULES, name="in.txt")
    assert run.by_row("cells", "s") == marks
    assert [one["cells"]["s"] for one in run.json["candidates"]] == sorted(marks, key=Fraction)


def test_a_fault_names_its_line_after_blocks_with_empty_lines(rank, monkeypatch):
    monkeypatch.setattr("core.readers.source._BLOCK_CHARS", 30)
    lines = "A 1\n" * 20 + "\n\n" + "A 2\n" * 20 + "B x\n"
    assert rank(f"\n41\n{lines}", RULES, name="in.txt").fault.startswith("in.txt:45:")
