"""The built-in rules."""

from collections import Counter
from pathlib import Path

import pytest

from core.rules.gallery import builtin_names, sample_path


@pytest.mark.parametrize("name", builtin_names())
def test_each_built_in_rule_ranks_its_sample_without_a_warning(cutline, name):
    run = cutline("rank", sample_path(name), "--rules", name, "--strict", "--format", "json")
    assert run.code == 0 and (1 in run.by_row("rank") or all(run.by_row("team")))


def builtin(cutline, name, roster):
    Path("in.csv").write_text(roster)
    return cutline("rank", "in.csv", "--rules", name, "--format", "json")


@pytest.mark.parametrize(
    ("levels", "count", "tie", "sizes"),
    [
        (5, 178, (0, 0), [18, 43, 56, 43, 18]),
        (5, 25, (0, 0), [3, 6, 8, 6, 2]),
        (9, 33, (0, 0), [1, 3, 4, 5, 7, 5, 4, 3, 1]),
        (9, 20, (0, 0), [1]),
        (9, 100, (0, 7), [7]),
        (9, 100, (0, 8), [0, 11]),
        (9, 96, (0, 7), [0, 11]),
        (5, 96, (0, 19), [0, 33]),
        (5, 120, (1, 16), [16]),
    ],
)
def test_korean_school_grades(cutline, levels, count, tie, sizes):
    marks = [500 - (tie[0] if tie[0] <= at < tie[1] else at) for at in range(count)]
    run = builtin(
        cutline, f"korean-grades-{levels}", "name,score\n" + "".join(f"A,{m}\n" for m in marks)
    )
    found = Counter(run.by_row("band"))
    assert [found[str(level + 1)] for level in range(len(sizes))] == sizes


def test_ioi_medals_never_split_a_tie(cutline):
    marks = [9, 9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 0]
    run = builtin(cutline, "ioi-medals", "name,day1,day2\n" + "".join(f"A,{m},0\n" for m in marks))
    assert run.by_row("band") == ["Gold"] * 2 + ["Silver"] + ["Bronze"] * 4 + [None] * 5


def test_the_gradebook_drops_by_percentage_and_skips_the_excused(cutline):
    roster = (
        "name,quiz1,quiz2,quiz3,project,exam\n"
        "A,9,10,25,50,100\n"
        "B,EX,10,20,50,100\n"
        "C,EX,EX,EX,25,50\n"
    )
    assert builtin(cutline, "gradebook", roster).by_row("scores", "overall") == [
        "98.5",
        "94.0",
        "50.0",
    ]


def test_sailing_scores_a_dnf_and_breaks_ties(cutline):
    roster = "boat,r1,r2,r3,r4,r5,r6\nA,1,2,1,2,DNF,DNF\nB,2,1,2,1,DNF,3\n"
    run = builtin(cutline, "sailing-series", roster)
    assert run.by_row("scores", "net") == ["9", "9"] and run.by_row("rank") == [2, 1]
    assert builtin(cutline, "sailing-series", roster.replace(",DNF,3", ",4,3")).by_row("rank") == [
        1,
        2,
    ]


def test_the_gradebook_takes_any_number_of_quizzes(cutline):
    head = "name,Quiz 1,Quiz 2,Quiz 3,Quiz 4,project,exam\n"
    run = builtin(cutline, "gradebook", head + "Max marks,50,10,10,8,50,100\nA,40,9,1,8,50,100\n")
    assert run.by_row("scores", "quizzes") == ["90"]
    assert "“quiz4” is out of" in builtin(cutline, "gradebook", head + "A,4,9,1,8,50,100\n").fault
    run = builtin(cutline, "gradebook", "name,quiz1,project,exam\nA,5,50,100\n")
    assert run.by_row("scores", "overall") == ["85.0"]


def test_sailing_takes_any_number_of_races_and_the_last_breaks_a_tie(cutline):
    run = builtin(cutline, "sailing-series", "boat,R1,R2,R3\nA,1,9,2\nB,2,3,1\n")
    assert (run.by_row("scores", "net"), run.by_row("rank")) == (["3", "3"], [2, 1])


def test_a_newer_built_in_rule_takes_no_file_from_an_older_one(cutline):
    Path("in.csv").write_text("name,school,points,day1,day2\nAda,North,1,2,3\n")
    assert cutline("rank", "in.csv", "--format", "json").json["standings"] == ["Ranking"]
