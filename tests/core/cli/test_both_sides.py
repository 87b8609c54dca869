"""From file to seats: a mess gives the clean result or a doubt, and a clean file no doubt."""

import random
from pathlib import Path

import core
from core.standings.evaluate import evaluate
from tests.core.readers.books import workbook
from tests.core.readers.random_rosters import NAMES, as_csv

SCHOOLS = ["St Anne", "École Nord", "Oak Hill", "School 1", "School 2", "한빛중"]
HEADER = ["id", "name", "school", "a", "b"]
RULES = """format = 1
order = ["total desc", "name asc"]
score = [{ name = "total", formula = "a + b" }]
group_by = ["school"]
alphabet = "ascii"
team = [{ name = "Team", size = 1 }]
text.candidate = "{name} {total} {team()}"
"""


def pupils(rng, fewest, most_marks):
    count, most = rng.randint(fewest, 30), rng.choice(most_marks)
    ids, names = rng.sample(range(1000, 9999), count), rng.sample(NAMES, count)
    return [
        [number, name, rng.choice(SCHOOLS), rng.randint(0, most), rng.randint(0, most)]
        for number, name in zip(ids, names, strict=True)
    ]


def result_of(name):
    Path("rules.toml").write_text(RULES)
    return evaluate(core.load(name, rules="rules.toml"))


def write(rows):
    Path("in.csv").write_text(as_csv(rows), "utf-8")
    return "in.csv"


def test_clean_rosters_are_seldom_asked_anything():
    rng = random.Random(500)
    asked = 0
    for turn in range(2_000):
        rows = [HEADER, *pupils(rng, 2, (7, 10, 20, 100))]
        result = result_of(write([row[turn % 2 :] for row in rows]))
        assert not result.error and len(result.roster) == len(rows) - 1
        asked += bool(result.doubts)
    assert asked < 2_000 / 500


def with_a_total(rng, rows):
    sums = [sum(row[at] for row in rows) for at in (3, 4)]
    return [*rows, ["", rng.choice(["Razem", "Total", "合计", ""]), "", *sums]]


def with_a_repeat(rng, rows):
    return [*rows, rng.choice(rows)]


def with_a_look_alike(rng, rows):
    others = {"St Anne": "St. Anne", "École Nord": "Ecole Nord", "Oak Hill": "Oakhill"}
    for at, (number, name, school, *marks) in enumerate(rows):
        if school in others and sum(row[2] == school for row in rows) > 1:
            return [*rows[:at], [number, name, others[school], *marks], *rows[at + 1 :]]
    return rows


def with_a_percentage(rng, rows):
    *cells, mark = rows[0]
    return [[*cells, f"{mark}%"], *rows[1:]]


def with_a_hidden_row(rows):
    def hide(sheet):
        sheet.row_dimensions[2].hidden = True

    text = as_csv([HEADER, [999, "Old Pupil", "School 1", 100, 100], *rows])
    return workbook({"Class": text}, change=hide)


def test_a_dressed_roster_gives_the_clean_result_or_a_doubt():
    rng = random.Random(501)
    dresses = [with_a_repeat, with_a_total, with_a_look_alike, with_a_percentage]
    outcomes = set()
    for _ in range(300):
        rows = pupils(rng, 5, (20, 100))
        clean = core.to_text(result_of(write([HEADER, *rows])))
        for dress in (dress for dress in dresses if rng.random() < 0.3):
            rows = dress(rng, rows)
        name = with_a_hidden_row(rows) if rng.random() < 0.1 else write([HEADER, *rows])
        result = result_of(name)
        outcomes.update(doubt.kind for doubt in result.doubts)
        assert result.doubts or core.to_text(result) == clean, as_csv(rows)
    assert outcomes == {"row", "twice", "look_alike", "scale"}
