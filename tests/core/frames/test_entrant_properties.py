"""A roster dressed in repeats and look-alikes gives the clean result or a doubt."""

import random
from collections import Counter

import pytest

from core.standings.evaluate import evaluate
from tests.core.frames.projects import opened

FIRST = ["Zoé", "Ana-Luz", "Jörg", "Ben", "Пётр", "Inès", "Cai"]
LAST = ["O'Dell", "Núñez", "St. Clair", "Oak", "Elm"]
SCHOOLS = ["St. Ann's", "École Nord", "Hill-Top 2", "Old Town"]
HEADER = ["id", "name", "school", "s"]
RULES = [
    "order = ['s desc']\ngroup_by = ['school']",
    "order = ['s desc']\n"
    "team = [{ name = 'T', size = 3, at_most = [{ count = 1, per = 'school' }] }]",
    "order = ['s desc']\n"
    "standing = [{ name = 'S', per = ['school'], order = ['sum(each(s)) desc'] }]",
]
RESPELLINGS = [
    str.upper,
    lambda text: text.replace("'", "’").replace("-", "–"),
    lambda text: text.replace(" ", "  "),
    lambda text: text.replace("o", "ｏ"),
    lambda text: text.replace(" ", ""),
    lambda text: text.replace(".", "") + ".",
    lambda text: text.translate(str.maketrans("Éo", "Eó")),
]


def clean_rows(chance):
    """Many have namesakes."""
    count = chance.randint(2, 14)
    ids, marks = chance.sample(range(1000, 9999), count), chance.sample(range(20, 99), count)
    return [
        [id_, f"{chance.choice(FIRST)} {chance.choice(LAST)}", chance.choice(SCHOOLS), mark]
        for id_, mark in zip(ids, marks, strict=True)
    ]


def text(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in [HEADER, *rows])


def dressed(rows, chance):
    """The texts of one or two files."""
    rows = [list(row) for row in rows]
    way = chance.choice(["respell", "respell", "repeat", "copy"])
    if way == "copy":
        return [text(rows), text(chance.sample(rows, len(rows)))]
    if way == "repeat":
        id_, name, school, _ = chance.choice(rows)
        return [text([*rows, [id_, chance.choice(RESPELLINGS[:4])(name), school, 99]])]
    for row in chance.sample(rows, 2):
        row[2] = chance.choice(RESPELLINGS)(row[2])
    return [text(rows)]


def outcome(result):
    assert not result.error
    tables = []
    for standing in result.standings.values():
        everyone = standing.ranking.position.arg_sort().sort()
        tables += [standing.rank_text(everyone).to_list(), standing.team_text(everyone).to_list()]
    return tables


@pytest.mark.parametrize("rules", RULES)
def test_a_dressed_roster_gives_the_clean_result_or_a_doubt(rules):
    chance, seen = random.Random(rules), Counter()
    for _ in range(60):
        rows = clean_rows(chance)
        clean = evaluate(opened(rules, text(rows)))
        assert not clean.doubts
        result = evaluate(opened(rules, *dressed(rows, chance)))
        seen[result.doubts[0].kind if result.doubts else "clean"] += 1
        assert result.doubts or outcome(result) == outcome(clean)
    assert min(seen["clean"], seen["twice"], seen["look_alike"]) >= 3


def test_repeats_and_same_give_the_clean_result():
    chance = random.Random(3)
    for _ in range(30):
        rows = clean_rows(chance)
        clean = evaluate(opened(RULES[0], text(rows)))
        rows += [[*row[:3], 99] for row in chance.choices(rows, k=3)]
        rows[0][2] += "."
        answers = (
            f'key = "id"\nrepeats = "row() asc"\nsame = [["{rows[0][2][:-1]}", "{rows[0][2]}"]]'
        )
        result = evaluate(opened(f"{RULES[0]}\n{answers}", text(rows)))
        assert not result.doubts
        assert outcome(result) == outcome(clean)
