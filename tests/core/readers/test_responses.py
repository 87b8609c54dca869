"""A question left blank, and an answer that happens to be a mean, lose nobody."""

import random

import pytest

QUESTIONS = ["Capital", "Gas", "Half"]
RULES = "order = ['m desc']\nscore = [{ name = 'm', answers = %r, key = ['Paris', 'Neon', '0.5'] }]"
NAMES = [
    f"{first} {last}" for first in ("Ada", "Ben", "Cai", "Dee") for last in ("Oak", "Elm", "Fir")
]


def responses(seed, questions, has_times):
    chance = random.Random(seed)
    options = [["Paris", "Nice"], ["Neon", "Iron"], ["0.5", "0.5", "0.25", "0", "2"]]
    lines = [["Timestamp", "Name", *questions]]
    for minute, name in enumerate(NAMES):
        answers = ["" if chance.random() < 0.2 else chance.choice(given) for given in options]
        lines.append([f"2026-10-05 09:{minute:02}:07", name, *answers])
    return "".join(",".join(line if has_times else line[1:]) + "\n" for line in lines)


@pytest.mark.parametrize("has_times", [True, False])
@pytest.mark.parametrize("ending", ["?", ""])
def test_no_response_is_skipped(rank, has_times, ending):
    questions = [question + ending for question in QUESTIONS]
    for seed in range(25):
        sheet = responses(seed, questions, has_times)
        # With neither times nor questions, a row may be asked about.
        accepting = [] if has_times or ending else ["--accept", "row"]
        run = rank(sheet, RULES % questions, *accepting)
        assert run.by_row("cells", "Name") == NAMES, sheet


def test_a_total_and_a_date_of_printing_are_still_no_responses(rank):
    rows = [f"2026-10-05 09:0{mark}:00,{NAMES[mark]},{mark}" for mark in range(1, 6)]
    lines = ["Timestamp,Name,s", *rows, "2026-10-05 09:05:00,Total,15", "", "2026-10-06 10:00:00,,"]
    assert rank("\n".join(lines)).by_row("cells", "Name") == NAMES[1:6]
