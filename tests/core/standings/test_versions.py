"""Versions of a test that share one sheet."""

from pathlib import Path

import pytest

RULES = "order = ['marks desc']\n[[score]]\nname = 'marks'\nanswers = 'q1:q3'\n"
TYPED = RULES + "key = ['A', 'A', 'A']"
KEYS = ["KEY,A,A,A,A", "KEY,B,B,B,B"]
PUPILS = ["Ada,A,A,A,B", "Ben,b,B,B,B", "Cai,B,A,A,B"]


def sheet(*rows, column="Version"):
    return "\n".join([f"name,{column},q1,q2,q3", *rows]) + "\n"


def marks(run):
    return [int(mark) for mark in run.by_row("scores", "marks")]


@pytest.mark.parametrize(
    "column", ["Version", "Key Version", "Form", "Set", "Вариант", "문제 유형"]
)
@pytest.mark.parametrize("keys", [KEYS, ["KEY A,,A,A,A", "Answer key (version B),,B,B,B"]])
def test_each_pupil_is_marked_by_the_key_of_their_version(rank, column, keys):
    assert marks(rank(sheet(*keys, *PUPILS, column=column), RULES)) == [2, 3, 1]


def test_the_versions_are_kept_in_a_project_and_named_in_why(rank, cutline):
    rank(sheet(*KEYS, *PUPILS, "Dee,,,,"), RULES, "-o", "p.cutline")
    assert marks(cutline("rank", "p.cutline", "--format", "json")) == [2, 3, 1, 0]
    assert "“Version B”" in cutline("explain", "p.cutline", "--row", 2).out
    assert cutline("explain", "p.cutline", "--row", 4).code == 0


def test_a_change_reaches_only_its_version(rank):
    change = "amended = [{ question = 'q3', counts = 'out', version = 'Version B' }]"
    assert marks(rank(sheet(*KEYS, *PUPILS), RULES + change)) == [2, 2, 0]


@pytest.mark.parametrize(
    ("second_keys", "expected"), [([], [2, 0]), (["KEY,A,C,C,C", "KEY,B,A,A,C"], [0, 3])]
)
def test_another_file_shares_the_keys_unless_it_has_its_own(cutline, second_keys, expected):
    Path("a.csv").write_text(sheet(*KEYS, *PUPILS))
    Path("b.csv").write_text(sheet(*second_keys, "Dee,A,A,A,D", "Eli,B,A,A,C"))
    Path("r.toml").write_text("format = 1\n" + RULES)
    run = cutline("rank", "a.csv", "b.csv", "--rules", "r.toml", "--format", "json")
    assert marks(run) == [2, 3, 1, *expected]


@pytest.mark.parametrize(
    ("rows", "rules", "said"),
    [
        ([*KEYS, *PUPILS, "Dee,C,A,A,A"], RULES, "7: Version: there is no key for the version “C”"),
        ([*KEYS, *PUPILS, "Dee,,A,A,A"], RULES, "7: Version: the version is missing"),
        ([KEYS[0], *PUPILS], RULES, "no key for the version “B”"),
        ([*KEYS, "KEY,B,C,C,C", *PUPILS], RULES, "keys that differ"),
        ([*KEYS, *PUPILS], TYPED, "one key cannot mark them all"),
    ],
)
def test_whoever_has_no_key_of_their_own_is_a_fault(rank, rows, rules, said):
    assert said in rank(sheet(*rows), rules).fault


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ([], TYPED),
        (KEYS[:1], TYPED),
        (["KEY,,A,A,A"], RULES),
        (["KEY,,A,A,A", "KEY,,B,B,B"], TYPED),
    ],
)
def test_one_key_for_several_versions_is_asked_about(rank, keys, rules):
    roster = sheet(*keys, *PUPILS)
    assert "one key" in rank(roster, rules).doubt("version")
    assert marks(rank(roster, rules, "--accept", "version")) == [2, 0, 2]


def test_classes_and_a_single_version_are_not_asked_about(rank):
    classes = sheet("KEY,7A,A,A,A", "Ada,7A,A,A,B", "Ben,7B,B,B,B", column="Form")
    assert marks(rank(classes, RULES)) == [2, 0]
    assert marks(rank(sheet("Ada,A,A,A,B", "Ben,A,B,B,B"), TYPED)) == [2, 0]
