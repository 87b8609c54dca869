"""No candidate is lost, nobody who is no candidate is ranked, and a clean roster is not asked."""

import random
from pathlib import Path

import pytest

from tests.core.readers.random_rosters import (
    SHAPES,
    as_csv,
    clean_matches,
    clean_roster,
    dressed_rows,
    everyday_rows,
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


def test_everyday_lists_lose_nobody_and_are_seldom_asked():
    """Skewed votes are often the sum of all the rows above, which is always asked about."""
    rng = random.Random(22)
    asked = 0
    for turn, shape in enumerate(SHAPES * 80):
        rows = everyday_rows(rng, shape, is_sorted=turn % 2)
        table = read_rows(rows)
        assert len(table) == len(rows) - 1, as_csv(rows)
        asked += bool(table.unsettled) and "votes" not in shape
    assert asked <= 2


@pytest.mark.parametrize(
    "roster",
    [
        "name,s,note/Lions,80,a/Bears,70,b/T1,55,c/T2,47,d/Owls,60,e",
        "name,email,s/A,a@x,4/B,b@x,3/C,c@x,6/D,d@x,5/Tom Kot,,18/E,e@x,15/F,f@x,19/G,g@x,17",
        "id,name,s/,Zoe New,95/101,Ada,82/105,Ben,71/103,Cai,62",
        "id,name,a,s/,Zoe New,45,55/101,Ada,70,61/102,Ben,55,80/103,Cai,62,47",
        "title,s/An average day,81/Blue,55/Rain,62/Home,70/Sky,40",
        "surname,first,class,s/Lee,Ada,7A,70/Weight,Tom,,95/Fox,Ben,7A,55/Wu,Cai,7B,62",
        "name,s/Ada,70/Ben,55/Mean,81/Cai,62/Dee,81",
        "name,class,s/Ada,7A,70/Ben,7A,55/Kim Minjun 2,,/Cai,7B,62/Dee,7B,81",
        "name,s/Ada,70/Ben,55/Kim Minjun (2-3),/Cai,62/Dee,81",
    ],
)
def test_a_candidate_with_one_odd_sign_is_not_lost(rank, roster):
    run = rank(roster.replace("/", "\n"), "order = ['s desc']\nblanks.means = 'zero'")
    assert run.doubt("row") if run.code else len(run.by_row("rank")) == roster.count("/")


@pytest.mark.parametrize(
    "roster",
    [
        "name,club,s/Eli Ash,East,83/Mia Kot,,80/Ada Ng,North,75/Tom Kot,Hill,39/Tom Hay,East,39",
        "name,g/Ada,A/Ben,B/Cai,A+/Dee,",
    ],
)
def test_an_empty_cell_alone_is_not_asked_about(roster):
    table = read_rows([line.split(",") for line in roster.split("/")])
    assert (len(table), table.unsettled) == (roster.count("/"), ())


@pytest.mark.parametrize(
    ("roster", "line"),
    [
        ("name,a,s/Maks. punktów,20,50/Ada,17,31/Ben,15,40/Cai,12,47/Dee,18,33", 2),
        ("name,a,s/Höchstpunktzahl,100,100/Ada,97,91/Ben,85,70/Cai,62,47/Dee,18,33", 2),
        ("name,a,s/满分,100,100/张一,70,61/李二,55,80/王三,62,47/赵四,81,33", 2),
        ("No,name,a,s/,Pisteet,95,75/1,Ada,61,48/2,Ben,87,35/3,Cai,42,73/4,Dee,55,59", 2),
        ("No,name,a,s/,Pisteet,95,/1,Ada,61,48/2,Ben,87,35/3,Cai,42,73/4,Dee,55,59", 2),
        ("name,a,s/Ada,70,61/Ben,55,80/Cai,62,47/Razem,187,188", 5),
        ("name,s/Ada,$70/Ben,$55/Cai,$62/Dee,$81/Razem,$268", 6),
        ("name,s/Ada,1:10/Ben,2:05/Cai,1:30/Dee,3:00/Razem,7:45", 6),
    ],
)
def test_maxima_and_totals_in_an_unknown_language_are_asked_about(rank, roster, line):
    run = rank(roster.replace("/", "\n"), "order = ['s desc']\nblanks.means = 'zero'")
    assert run.doubt("row").startswith(f"in.csv:{line}:")


def test_a_number_too_large_for_a_float_is_a_fault_at_its_cell(rank):
    assert rank(f"name,s\nAda,{'9' * 310}\nBen,1\nCy,2\n").fault.startswith("in.csv:2:")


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
        (FOUR + "Razem,235,215\n", 6, "looks like a summary"),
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
