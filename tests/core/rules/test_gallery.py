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
    Path("in.csv").write_text(roster, encoding="utf-8")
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


def test_swiss_has_byes_and_forfeits(cutline):
    games = (
        "round,white,black,result\n"
        "1,Ada,Ben,+/-\n1,Cai,Dee,1-0\n1,Eli,BYE,1-0\n"
        "2,Ada,Cai,½-½\n2,Ben,Dee,- - +\n2,Eli,not paired,½-0\n"
        "3,Dee,Ada,-/-\n3,Cai,bye,1-0\n3,Ben,Fay,\n"
    )
    run = builtin(cutline, "swiss", games)
    assert run.json["warnings"] == []
    assert [(one["cells"]["side"], *one["scores"].values()) for one in run.json["candidates"]] == [
        ("Cai", "2.5", "2.5", "2.5", "1.75"),
        ("Ada", "1.5", "3.5", "3.5", "1.25"),
        ("Eli", "1.5", "0.0", "0.0", "0.00"),
        ("Dee", "1.0", "4.0", "4.0", "0.00"),
        ("Ben", "0.0", "2.5", "1.5", "0.00"),
        ("Fay", "0.0", "0.0", "0.0", "0.00"),
    ]
    assert "both its sides" in builtin(cutline, "swiss", games + "4,Ada,,1-0\n").fault


def test_a_rest_day_in_a_league_is_no_club(cutline):
    run = builtin(cutline, "league-matches", "home,away,result\nOak,Elm,2-1\nAsh,Bye,-\n")
    assert run.by_row("cells", "side") == ["Oak", "Elm", "Ash"]
    assert run.by_row("scores", "played") == ["1", "1", "0"]


@pytest.mark.parametrize(
    ("name", "roster", "mark"),
    [
        ("end-of-term", "name,class,Maths,English,Science\nAda,7A,9,8,7\nBen,7A,{},5,6\n", "abs"),
        ("gradebook", "name,quiz1,quiz2,project,exam\nAda,9,9,40,90\nBen,{},9,30,80\n", "EX"),
        ("points-series", "event,name,place\nMay,Ada,1\nMay,Ben,{}\n", "DNF"),
        ("race", "name,time,age,sex,club\nAda,35:10,30,F,X\nBen,{},32,M,X\n", "DSQ"),
        ("sailing-series", "boat,R1,R2\nAuk,1,1\nTern,{},2\n", "DNC"),
    ],
)
def test_a_declared_mark_is_passed_over_and_an_empty_cell_is_not(cutline, name, roster, mark):
    assert builtin(cutline, name, roster.format(mark)).by_row("rank")[0] == 1
    fault = builtin(cutline, name, roster.format("")).fault
    assert fault.startswith("in.csv:3:") and "a blank is not a zero" in fault


def test_only_a_quiz_can_be_excused_in_the_gradebook(cutline):
    roster = "name,quiz1,project,exam\nAda,9,40,90\nBen,9,30,EX\n"
    assert builtin(cutline, "gradebook", roster).fault.startswith("in.csv:3: exam")


def test_an_empty_age_sex_or_club_takes_nobody_out_of_a_race(cutline):
    roster = (
        "name,time,age,sex,club\n"
        "Ada,35:10,,F,X\nBen,36:43,32,,X\nCai,38:00,41,M,\nDov,39:00,45,M,X\nEli,DNF,50,M,X\n"
    )
    run = builtin(cutline, "race", roster)
    assert (run.by_row("rank"), run.json["warnings"]) == ([1, 2, 3, 4, None], [])
    assert run.by_row("scores", "group place") == [None, None, "1", "2", None]
    clubs = cutline("rank", "in.csv", "--rules", "race", "--standing", "Clubs", "--format", "json")
    assert clubs.by_row("scores") == [{"runners": "3", "points": "7"}]
    fault = builtin(cutline, "race", roster.replace(",41,", ",about 62,")).fault
    assert fault.startswith("in.csv:4: age: “about 62”") and len(fault.splitlines()) == 1


@pytest.mark.parametrize(
    ("name", "roster"),
    [
        ("judged-contest", "entry,judge,mark\nAda,J1,6\nAda,J2,7\nAda,J2,9\nAda,J3,8\n"),
        ("points-series", "event,name,place\nMay,Ada,1\nMay,Ben,2\nMay,Ben,2\nJune,Ben,1\n"),
    ],
)
def test_a_result_that_is_entered_twice_is_a_fault(cutline, name, roster):
    assert "in.csv:4:" in builtin(cutline, name, roster).fault


def test_the_programmes_lottery_follows_the_applicants_and_not_their_rows(cutline):
    def seats(names):
        rows = [f"{name},no,70,10,Science,,\n" for name in names]
        head = "name,local,exam,portfolio,first,second,third\n"
        run = builtin(cutline, "programmes", head + "".join(rows))
        return dict(zip(run.by_row("cells", "name"), run.by_row("team"), strict=True))

    names = "Ada Ben Cai Dee Eli Fay Gus Hal Ida Jon Kit Lea".split()
    assert seats(names) == seats(names[::-1])
    last_year, this_year = seats([*names, "Mia"]), seats([*names, "Ned"])
    assert sum(last_year[name] != this_year[name] for name in names) > 2


EXPORT = """\
"Sailed: 4, Discards: 2, To count: 2, Entries: 3"
Rank,Class,SailNo,Boat,PY,{races},Total,Nett
1st,Solo,5400,Auk,1142,1.0,(3.0),1.0,(4.0 DNC),9.0,2.0
2nd,Laser,15401,Gull,1100,(4.0 DNF),2.0,(3.0),1.0,10.0,3.0
3rd,Solo,5401,Tern,1142,(2.0),1.0,(2.0),2.0,7.0,3.0
"""


@pytest.mark.parametrize(
    "races",
    [
        "R1,R2,R3,R4",
        "14/06/2025,21/06/2025,28/06/2025,05/07/2025",
        "14 Jun,Sat 21st June,Jun 28 am,Jun 28 pm",
        "R1 14/06,R2 14/06,R3,R4 Jun 28",
        "2025-06-14 - 1,2025-06-14 - 2,6월 21일,28 июня",
    ],
)
def test_sailing_reads_a_scoring_programs_export(cutline, races):
    run = builtin(cutline, "sailing-series", EXPORT.format(races=races))
    assert run.by_row("scores", "net") == ["2", "3", "3"]
    assert run.by_row("rank") == [1, 2, 3]  # by the last race, as no discard breaks a tie
    assert run.json["warnings"] == []


def test_sailing_refuses_brackets_that_are_not_on_the_worst_races(cutline):
    roster = EXPORT.format(races="R1,R2,R3,R4").replace("(3.0),1.0,10.0", "(3.0),4.0 DNE,10.0")
    fault = builtin(cutline, "sailing-series", roster).fault
    assert fault.startswith("in.csv:4:") and "in brackets is better than one that is kept" in fault


def test_sailing_discards_nothing_from_one_race(cutline):
    run = builtin(cutline, "sailing-series", "boat,R1\nAuk,2\nTern,1\nGull,UFD\n")
    assert run.by_row("scores", "net") == ["2", "1", "4"]
