"""Text as a sort key: numbers inside it, and grades."""

import random

import pytest


def column(*texts):
    return "name,g\n" + "".join(f"Pupil {chr(65 + at)},{text}\n" for at, text in enumerate(texts))


@pytest.mark.parametrize("seed", range(10))
def test_numbers_inside_text_go_by_value(rank, seed):
    rng = random.Random(seed)
    stems = ["heat ", rng.choice(["tour ", "тур "])]
    parts = [
        (rng.choice(stems), rng.choice([0, 2, 10, 100, 10**20]), rng.randint(0, 12))
        for _ in range(20)
    ]
    run = rank(column(*(f"{s}{a} x{b}" for s, a, b in parts)), "order = ['g asc']")
    assert run.by_row("rank") == [1 + sum(other < part for other in parts) for part in parts]


@pytest.mark.parametrize(
    ("more", "ranks"),
    [
        ("", [4, 2, 1, 2]),
        ("alphabet = 'ascii'", [2, 3, 1, 3]),
        ("column = [{ name = 'g', type = 'text' }]", [2, 3, 1, 3]),
    ],
)
def test_only_identical_text_ties_and_declared_text_is_left_alone(rank, more, ranks):
    run = rank(column("T10", "T2", "T02", "T2"), f"order = ['g asc']\n{more}")
    assert (run.by_row("rank"), run.json["warnings"]) == (ranks, [])


@pytest.mark.parametrize(
    ("order", "texts"),
    [
        ("'g desc'", "A C F B"),
        ("'g asc'", "a a+ b− b"),
        ("'g asc'", "A A* B W"),
        ("'1 asc', 'g asc'", "B B+ A-"),
        ("'g desc'", "good poor good excellent"),
        ("'g desc'", "хорошо отлично хорошо"),
    ],
)
def test_grades_are_asked_about_until_they_are_declared(rank, order, texts):
    roster, rules = column(*texts.split()), f"order = [{order}]\n"
    assert "“g” is sorted as in a dictionary" in rank(roster, rules).doubt("text_order")
    assert rank(roster, rules + "column = [{ name = 'g', type = 'text' }]").json["warnings"] == []


@pytest.mark.parametrize(
    ("order", "texts"),
    [
        ("'g asc'", "B A C A"),
        ("'g asc'", "B+ A- C"),
        ("'g desc'", "A A A"),
        ("'g asc'", "red blue red"),
        ("'g desc'", "red blue green"),
        ("'g desc'", "L1 L10 L2 L1"),
        ("'row() asc', 'g asc'", "A A+ B"),
        ("'1 asc', 'g desc'", "A B A"),
    ],
)
def test_other_text_is_no_doubt(rank, order, texts):
    assert rank(column(*texts.split()), f"order = [{order}]").json["warnings"] == []


def test_names_that_repeat_are_no_doubt(rank):
    run = rank("name,s\nAda,1\nBen,2\nAda,3\nBen,4\n", "order = ['name desc', 's desc']")
    assert run.by_row("rank") == [4, 2, 3, 1]


def test_grades_that_a_score_gives_are_asked_about(rank):
    rules = "order = ['g desc']\nscore = [{ name = 'g', formula = \"step(s, 90, 'A', 'F')\" }]"
    assert "“F”, “A”" in rank("name,s\nAda,95\nBen,20\n", rules).doubt("text_order")
