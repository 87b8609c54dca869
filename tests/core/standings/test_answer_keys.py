"""Scores by an answer key."""

import csv
import io
import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.project.publish_options import Layout, PublishOptions
from tests.core.export.test_privacy import everything
from tests.core.frames.projects import opened

QUIZ = "name,q1,q2,q3\nAda,A,C,B\nBen,a,,D\nCai,B,A,D\n"


def keyed(more="", answers="q1:q3"):
    return f"order = ['marks desc']\n[[score]]\nname = 'marks'\nanswers = '{answers}'\n{more}"


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def marks(run):
    return [Fraction(str(value)) for value in run.by_row("scores", "marks")]


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("B|D", ["b", "D"], ["B,D", "BD", "A"]),
        ("A,C", ["c; a", "A;C;", "A, C"], ["A", "A,C,D", "AC", "A,A,C"]),
        ("A,B|C", ["B,A", "C"], ["A", "A,C"]),
        ("Paris, France", ["paris,  France"], ["Paris", "Paris, Texas"]),
        ("1,5", ["1,5", "1.50", "1;5"], ["15", "1", "5"]),
        ("1\\,5", ["1,5", "1.5"], ["5,1"]),
        ("0.5", ["0,5", ".50", "50%", '="0.5"'], ["-0.5", "5", "half"]),
        ("1000", ["1,000", "1 000", "1000.0"], ["1", "1.000"]),
        ("1", ["1.000", "01"], ["1,000", "1,1"]),
        ("a\\|b", ["A|B"], ["a", "b"]),
        ("|x|", ["|x|"], ["x"]),
        ("\\*", ["*"], ["+"]),
        (";", [";"], [","]),
    ],
)
def test_what_a_key_takes(rank, key, right, wrong):
    rows = [(f"Pupil {chr(65 + n)}", answer) for n, answer in enumerate(right + wrong)]
    run = rank(table(("name", "q1"), *rows), keyed(f"key = [{json.dumps(key)}]", "q1"))
    assert marks(run) == [1] * len(right) + [0] * len(wrong)
    assert run.err == ""


@pytest.mark.parametrize(
    ("key", "answers", "said"),
    [("a|b", ["a|b", "a"], "“a”"), ("1,5", ["5,1", "5,1"], "“5,1”"), ("*", ["*", "+"], "\\*")],
)
def test_a_key_with_two_readings_is_never_silent(rank, key, answers, said):
    roster = table(("name", "q1"), *zip(["Ada", "Ben"], answers, strict=True))
    run = rank(roster, keyed(f"key = ['{key}']", "q1"))
    assert marks(run) == [1, 1] and said in run.err


@settings(max_examples=25)
@given(
    st.lists(
        st.lists(st.sampled_from(["A", "b", "B", "", "-"]), min_size=3, max_size=3), min_size=1
    ),
    st.lists(st.sampled_from(["A", "B", "A|B", "*", ""]), min_size=3, max_size=3),
    st.lists(st.sampled_from(["0", "1", "2.5", "-0.333"]), min_size=6, max_size=6),
)
def test_the_marks_are_those_of_marking_by_hand(rank, sheets, key, points):
    def by_hand(answer, entry, right, wrong):
        if entry == "*" or (answer and answer.upper() in entry.split("|")):
            return Fraction(right)
        return Fraction(wrong if entry and answer not in ("", "-") else 0)

    rows = [(101 + number, *sheet) for number, sheet in enumerate(sheets)]
    more = f"key = {key}\nright = [{', '.join(points[:3])}]\nwrong = [{', '.join(points[3:])}]"
    rules = "blanks = { marks = ['-'] }\n" + keyed(more)
    run = rank(table(("id", "q1", "q2", "q3"), *rows), rules, "--accept", "row")
    assert marks(run) == [sum(map(by_hand, sheet, key, points[:3], points[3:])) for sheet in sheets]


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("", "no answer key"),
        ("key = ['A', 'B']", "key is 2, but that of the questions is 3"),
        (
            "key = ['A', 'B', 'C']\nwrong = [1, 2, 3, 4]",
            "list is 4, but that of the questions is 3",
        ),
        ("key = [true]", "must be a list of texts"),
        ("key = ['A', 'B', 'C']\namended = [{ question = 'name' }]", "not one of the questions"),
        ("key = ['A', 'B', 'C']\nwithin = ['name']", "unknown key"),
    ],
)
def test_faults(rank, more, said):
    assert said in rank(QUIZ, keyed(more)).fault


def test_amendments_leave_the_key_and_are_told_without_it(rank):
    more = (
        "key = ['A', 'C', 'Bx']\namended = [{ question = 'q1', counts = 'everyone' }, "
        "{ question = 'q2', counts = 'out' }, { question = 'q3', also = ['D'] }]"
    )
    assert marks(rank(QUIZ, keyed(more))) == [1, 2, 2]
    rank(QUIZ.replace("Ada,A", "Ada,Zq"), keyed(more), "-o", "page.html")
    page = Path("page.html").read_text("utf-8")
    assert "nobody: q2." in page and "marks for: q1." in page and "accepted for: q3." in page
    assert "Bx" not in page and "Zq" not in page


def test_a_slip_says_which_answers_were_wrong_but_not_the_key():
    project = opened(keyed("key = ['A', 'C', 'Bx']"), QUIZ)
    options = PublishOptions(layout=Layout(has_working=True))
    slips = "".join(everything(project, "slips", options).values())
    assert "Wrong: q3." in slips and "Bx" not in slips


def test_why_tells_which_answers_were_right_wrong_and_blank(rank):
    run = rank(
        QUIZ, keyed("key = ['A', 'C', 'B']"), "--row", 2, "--format", "text", command="explain"
    )
    assert "marks = 1 out of 3: 1 right, 1 wrong, 1 blank." in run.out
    assert "Right: q1." in run.out and "q3: “D” (key “B”)" in run.out
    assert "Wrong: q3." in run.out and "Not answered: q2." in run.out


def test_long_questions_are_numbered_in_why_and_whole_on_a_page(rank):
    first = "Which of these cities, all of them on large rivers, is the capital of France?"
    second = "Which gas do we breathe out more of than we breathe in?"
    roster = table(("name", "q1", first, second), ("Ada", "A", "Lyon", "Argon"))
    rules = keyed("key = ['A', 'Paris', 'Neon']", f"q1:[{second}]")
    why = rank(roster, rules, "--row", 1, "--format", "text", command="explain").out
    assert "Wrong: no. 2, no. 3." in why
    assert f"no. 3, “{second}”: “Argon” (key “Neon”)." in " ".join(why.split())
    rank(
        roster, rules + f"\namended = [{{ question = '{first}', counts = 'out' }}]", "-o", "p.html"
    )
    assert f"nobody: “{first}”." in Path("p.html").read_text("utf-8")


def test_it_counts_in_an_average_and_in_a_derived_standing(rank):
    rules = keyed("key = ['A', 'C', 'B']\nright = 2") + (
        "\n[[score]]\nname = 'share'\nweights = [{ of = 'marks' }]\ndecimals = 0\n"
        "[[standing]]\nname = 'Rest'\nwhere = 'marks < 6'\norder = ['again desc']\n"
        "score = [{ name = 'again', answers = ['q3'], key = ['D'] }]"
    )
    assert rank(QUIZ, rules).by_row("scores", "share") == ["100", "33", "0"]
    assert rank(QUIZ, rules, "--standing", "Rest").by_row("scores", "again") == ["1", "1"]


def two_versions(cutline, more="", second_key="KEY,B,B,B\n"):
    Path("a.csv").write_text("name,q1,q2,q3\nKEY,A,A,A\nAda,A,A,B\n")
    Path("b.csv").write_text(f"name,q1,q2,q3\n{second_key}Ben,B,B,B\nCai,A,A,B\n")
    Path("r.toml").write_text("format = 1\n" + keyed(more))
    return cutline("rank", "a.csv", "b.csv", "--rules", "r.toml", "--format", "json")


def test_each_version_is_marked_by_its_own_key(cutline):
    assert marks(two_versions(cutline)) == [2, 3, 1]
    change = "amended = [{ question = 'q1', counts = 'out', version = 'b.csv' }]"
    assert marks(two_versions(cutline, change)) == [2, 2, 1]


def test_versions_refuse_what_would_reach_them_all(cutline):
    assert "different rows of keys" in two_versions(cutline, "key = ['A', 'A', 'A']").fault
    change = "amended = [{ question = 'q1', also = ['C'] }]"
    assert "just one version" in two_versions(cutline, change).fault


def test_a_borrowed_or_overruled_key_is_reported(cutline):
    run = two_versions(cutline, second_key="")
    assert marks(run) == [2, 0, 2] and "“b.csv” has no key" in run.err
    assert "differs in: q2." in two_versions(cutline, "key = ['A', 'C', 'A']", "").err
