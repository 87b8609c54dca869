"""Who counts as having sent a form twice, and which of their answers is the latest."""

import pytest

ANSWERS = """Start time,{shared},{own},s
2026-01-03 10:00:00,{0},{4},1
2026-01-02 10:00:00,{1},{5},2
2026-01-02 11:00:00,{2},{6},3
2026-01-02 12:00:00,{3},{7},4
"""
ADDRESSES = ("kim@x.example", "kim@x.example", "lee@x.example", "fox@x.example")
CLUBS = ("AB12", "AB12", "CD13", "EF14")
ENTRIES = ("Red sky", "A blue dog", "The sea", "My home")


@pytest.mark.parametrize(
    ("shared", "own", "cells", "rules"),
    [
        ("Parent email", "Student ID", (*ADDRESSES, 1001, 1002, 1003, 1004), ""),
        ("Club code", "Bib", (*CLUBS, 1, 2, 3, 4), ""),
        ("Email", "Entry title", (*ADDRESSES, *ENTRIES), "key = 'Entry title'"),
        ("Email", "Entry", (*ADDRESSES, "E1", "E2", "E3", "E4"), "label = 'Entry'"),
    ],
)
def test_those_whom_another_column_tells_apart_are_not_asked_about(rank, shared, own, cells, rules):
    run = rank(ANSWERS.format(*cells, shared=shared, own=own), f"order = ['s desc']\n{rules}")
    assert run.by_row("rank") == [4, 3, 2, 1]


@pytest.mark.parametrize(
    ("own", "cells"), [("ID", (1, 2, 3, 4)), ("Student ID", (1001, 1001, 1003, 1004))]
)
def test_a_second_answer_is_asked_about_though_the_form_numbers_it(rank, own, cells):
    run = rank(ANSWERS.format(*ADDRESSES, *cells, shared="Email", own=own))
    assert "(rows 1, 2)" in run.doubt("twice")
