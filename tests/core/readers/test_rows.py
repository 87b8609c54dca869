"""No candidate is lost, nobody who is no candidate is ranked, and a clean roster is not asked."""

import random
from pathlib import Path

import pytest

from tests.core.readers.random_rosters import (
    as_csv,
    clean_matches,
    clean_roster,
    dressed_rows,
    read_rows,
)

BOTH = "order = ['a + b desc']\nblanks.means = 'skip'"
FOUR = "name,a,b\nAda,61,48\nBen,87,35\nCai,42,73\nDee,55,59\n"


def names(run):
    return " ".join(run.by_row("cells", "name"))


def test_clean_rosters_lose_nobody_and_are_seldom_asked():
    rng = random.Random(20)
    asked = 0
    for turn in range(3_000):
        roster = clean_roster(rng)
        rows = clean_matches(rng) if turn % 6 == 0 else [roster.header, *roster.rows]
        table = read_rows(rows)
        assert len(table) == len(rows) - 1, as_csv(rows)
        asked += bool(table.unsettled)
    assert asked < 3_000 / 500


def test_a_dressed_roster_gives_its_candidates_or_a_doubt():
    rng = random.Random(21)
    settled = 0
    for _ in range(1_000):
        roster = clean_roster(rng, fewest=5, scales=(20, 50, 100))
        rows = [roster.header, *dressed_rows(rng, roster)]
        table = read_rows(rows)
        pupils = {line for line, row in enumerate(rows, 1) if any(row is r for r in roster.rows)}
        in_doubt = {one.line for one in table.unsettled}
        assert pupils <= set(table.lines), as_csv(rows)
        assert set(table.lines) - pupils <= in_doubt, as_csv(rows)
        settled += not in_doubt
    assert settled > 400


@pytest.mark.parametrize(
    ("roster", "line", "words"),
    [
        (FOUR + "Razem,245,215\n", 6, "looks like a total"),
        (FOUR + "Keskiarvo,61.25,53.75\n", 6, "looks like a summary"),
        (FOUR.replace("Ada", "Max,100,100\nAda"), 2, "highest possible marks"),
        (FOUR.replace("Cai", "Total,5,6\nCai"), 4, "does not add up"),
        (FOUR.replace("Cai", ",50,51\nCai"), 4, "has no name"),
    ],
)
def test_a_row_in_doubt_is_answered_either_way(rank, roster, line, words):
    question = rank(roster, BOTH).doubt("row")
    assert question.startswith(f"in.csv:{line}:") and words in question
    assert names(rank(roster, BOTH, "--skip", line, "--strict")) == "Ada Ben Cai Dee"
    assert len(rank(roster, BOTH, "--keep", line, "--strict").by_row("rank")) == 5


def test_a_surname_that_is_a_label_is_asked_about(rank):
    assert "“Mean”" in rank("surname,first,s\nKim,A,5\nLee,B,7\nMean,Sok,95").doubt("row")


def test_a_nameless_total_takes_nobody_along(rank):
    run = rank(FOUR + ",245,215\nEli,70,71\nFay,30,31\n", BOTH)
    assert names(run) == "Ada Ben Cai Dee Eli Fay"


def test_a_blank_mark_and_a_digit_in_a_name_are_no_signs(rank):
    run = rank(FOUR + "Kim Minjun 2,,\n", BOTH)
    assert names(run) == "Ada Ben Cai Dee Kim Minjun 2"


@pytest.mark.parametrize(
    "rows",
    [
        FOUR + "合计,245,215\n",
        FOUR + "Total,245,215\nSpread,45,38\nAverage,61.25,53.75\n",
        FOUR + "```\n",
        FOUR.replace("Ada", "Grand total for the year,245,215\nAda"),
        FOUR.replace("Ada", "Out of,100,100\nFirst Name,,\nAda"),
    ],
)
def test_rows_that_are_nobody_are_never_ranked_unasked(rank, rows):
    run = rank(rows, BOTH)
    assert run.doubt("row") if run.code else names(run) == "Ada Ben Cai Dee"


def test_an_answer_names_the_file_among_several(rank):
    Path("b.csv").write_text(FOUR + "Razem,245,215\n")
    run = rank("name,a,b\nEli,1,2\n", BOTH, "b.csv")
    assert "--skip b.csv:6" in run.doubt("row")
    assert len(rank(None, BOTH, "b.csv", "--skip", "b.csv:6").by_row("rank")) == 5
