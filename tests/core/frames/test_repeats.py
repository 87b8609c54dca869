"""Rows that come twice: `unique`, `repeats`, and the doubt `twice`."""

from pathlib import Path

import pytest

from core.project import column_edits, edits
from core.standings.evaluate import evaluate
from tests.core.frames.projects import opened
from tests.core.intake.test_reloading import reloaded, rows

ORDER = "order = ['s desc']\n"
UNIQUE = ORDER + "unique = ['entry', 'judge']\n"
MARKS = "entry,judge,s\nA,Jo,6\nB,Jo,7\nA,Li,8\na,JO,9\n"
LATEST = ORDER + "key = 'id'\nrepeats = 'try desc'\n"
TRIES = "id,try,s\nS1,1,50\nS2,1,60\nS1,3,70\nS1,2,55\n"


class TestUnique:
    def test_the_fault_gives_both_lines(self, rank):
        assert "in.csv:5: entry: line 2 has the same entry, judge" in rank(MARKS, UNIQUE).fault

    def test_it_holds_across_appended_files(self, rank):
        Path("b.csv").write_text("entry,judge,s\nA,Jo,1\n")
        assert "b.csv:2: entry: line 2 of in.csv" in rank(MARKS[:-7], UNIQUE, "b.csv").fault

    def test_a_withdrawn_row_or_an_empty_cell_repeats_nothing(self, rank):
        assert not evaluate(edits.set_withdrawn(opened(UNIQUE, MARKS), [0], True)).error
        assert rank("entry,judge,s\nA,,1\nA,,2\nB,Jo,8\n", UNIQUE).code == 0

    def test_repeats_keeps_one(self, rank):
        run = rank(MARKS, UNIQUE + "repeats = 'row() desc'")
        assert run.by_row("cells", "s") == ["9", "7", "8"]
        assert run.json["warnings"] == [
            "in.csv:2: this row is left out, as line 5 is kept for “a”, “JO”."
        ]


class TestRepeats:
    @pytest.mark.parametrize(
        ("earlier", "later"),
        [
            ("9", "10"),
            ("9/30/2026 9:00:00", "10/2/2026 7:30:12"),
            ("58:02", "1:04:10"),
            ("draft", "Final"),
        ],
    )
    def test_the_column_is_compared_as_what_it_is(self, rank, earlier, later):
        roster = f"id,try,s\nS1,{later},1\nS2,{earlier},2\nS1,{earlier},3\nS1,,4\n"
        assert rank(roster, LATEST).by_row("cells", "s") == ["1", "2"]
        assert rank(roster, LATEST.replace("try desc", "try asc")).by_row("cells", "s")[0] == "3"

    def test_a_row_that_is_left_out_fills_no_blank_and_has_no_fault(self, rank):
        run = rank("id,try,s,note\nS1,1,oops,old\nS1,2,5,\nS2,1,8,\nS3,1,7,\n", LATEST)
        assert run.by_row("cells")[0] == {"id": "S1", "try": "2", "s": "5", "note": ""}

    def test_only_two_that_come_first_together_are_a_fault(self, rank):
        assert rank(TRIES + "S1,2,56\n", LATEST).code == 0
        fault = rank(TRIES + "S1,3,75\n", LATEST).fault
        assert "in.csv:6: id: “S1” is also on line 4. Neither comes first by “try”" in fault

    def test_an_unreadable_cell_is_a_fault_only_in_a_repeat(self, rank):
        assert rank(TRIES + "S3,x,1\n", LATEST).code == 0
        fault = rank(TRIES + "S1,x,1\n", LATEST).fault
        assert "in.csv:6: try: “x”" in fault and "also on line" not in fault

    def test_each_of_two_merged_files_has_its_own(self, rank):
        Path("b.csv").write_text("id,try,t\nS2,1,1\nS1,7,2\nS2,4,3\n")
        run = rank(TRIES, LATEST, "b.csv")
        assert (run.by_row("cells", "s"), run.by_row("cells", "t")) == (["70", "60"], ["2", "3"])

    def test_a_withdrawal_outlives_a_new_repeat(self):
        project = edits.set_withdrawn(opened(LATEST, TRIES), [1], True)
        project = reloaded(project, TRIES + "S2,2,99\n", name="a.csv")
        assert rows(project) == ["S1,3,70", "-S2,2,99"]

    def test_a_row_that_gets_another_key_in_the_file_is_a_candidate(self):
        tries = TRIES.replace("S1,2", "S3,2")
        project = reloaded(opened(LATEST, TRIES), tries, name="a.csv")
        assert rows(project) == ["S1,3,70", "S2,1,60", "S3,2,55"]

    def test_the_columns_follow_a_rename(self):
        project = opened(UNIQUE + "repeats = 's desc'", MARKS)
        project = column_edits.rename_column(project, "judge", "Who")
        project = column_edits.rename_column(project, "s", "The mark")
        assert project.rules.unique == ("entry", "Who")
        assert rows(project) == ["a,JO,9", "B,Jo,7", "A,Li,8"]


class TestTwice:
    @pytest.mark.parametrize(
        ("header", "first", "other", "again"),
        [
            ("id", "11", "12", "11"),
            ("Matrikel", "204811", "204907", "204811"),
            ("Código", "AB-17", "AB-90", "ab-17"),
            ("Posta", "ada@x.example", "ben@x.example", "Ada@x.example"),
        ],
    )
    def test_the_same_name_and_id(self, rank, header, first, other, again):
        roster = f"name,{header},s\nAda Oak,{first},5\nBen Elm,{other},6\nADA OAK,{again},7\n"
        assert rank(roster).doubt("twice").startswith(f"in.csv:4: {header}: ")
        assert rank(roster, ORDER, "--accept", "twice", "--strict").by_row("rank") == [3, 2, 1]

    @pytest.mark.parametrize(
        ("roster", "rules"),
        [
            ("name,email,s\nAda Oak,oak@x.example,5\nBen Oak,oak@x.example,6\n", ""),
            ("name,id,s\nAda Oak,,5\nAda Oak,,6\nBen Elm,4,1\n", ""),
            ("name,id,s\nAda Oak,-,5\nAda Oak,-,6\nBen Elm,4,1\n", ""),
            ("name,id,s\nAda Oak,7,5\nAda Oak,7,6\n", "ranked = 's > 5'"),
            ("class,no,name,s\n7A,1,Kim,5\n7A,2,Lee,6\n7B,1,Kim,7\n7B,2,Pak,8\n", ""),
            (
                "name,id,s\nAda Oak,7,5\nAda Oak,7,6\n",
                "standing = [{ name = 'S', per = ['id'], order = ['members() desc'] }]",
            ),
        ],
    )
    def test_these_are_no_doubt(self, rank, roster, rules):
        assert "--accept twice" not in rank(roster, ORDER + rules).err

    def test_two_rows_with_one_address_and_nobody_else(self, rank):
        assert rank("name,email,s\nAda,a@x.example,5\nAda,a@x.example,6\n").doubt("twice")

    def test_a_number_within_the_class(self, rank):
        roster = "class,no,name,s\n7A,1,Kim,5\n7A,2,Lee,6\n7B,1,Cho,7\n7B,2,Pak,8\n7A,1,Kim,9\n"
        assert "Kim (rows 1, 5)" in rank(roster).doubt("twice")

    def test_a_copy_in_another_order_is_one_question(self, rank):
        Path("b.csv").write_text("s,id,name\n6,9,Ben\n5,7,Ada\n")
        [asked] = rank("id,name,s\n7,Ada,5\n9,Ben,6\n", ORDER, "b.csv").fault.splitlines()
        assert "b.csv has the same rows as in.csv" in asked

    def test_files_that_differ_in_a_mark_are_no_copies(self, rank):
        Path("b.csv").write_text("name,s\nAda,6\nBen,5\n")
        assert rank("name,s\nAda,5\nBen,6\n", ORDER, "b.csv").err == ""

    def test_counted_text_has_no_doubts(self, cutline):
        Path("a.txt").write_text("1\nAda 1 2 3\n")
        Path("b.txt").write_text("1\nAda 1 2 3\n")
        assert cutline("rank", "a.txt", "b.txt").out == "Ada\nAda\n"


@pytest.mark.parametrize(
    ("best", "other", "more"),
    [
        ("A", "B", "words = { A = 4, B = 3 }"),
        ("85%", "60", "column = [{ name = 'try', percent = 'points' }]"),
        ("T10", "T2", ""),
    ],
)
def test_repeats_go_by_the_order_that_a_ranking_has(rank, best, other, more):
    run = rank(f"id,try,s\nS1,{other},1\nS1,{best},2\nS2,{other},3\n", LATEST + more)
    assert run.by_row("cells", "try") == [best, other]


@pytest.mark.parametrize(("first", "second"), [("85%", "60"), ("+0:05", "1:00:00")])
def test_repeats_on_two_scales_are_a_fault(rank, first, second):
    fault = rank(f"id,try,s\nS1,{first},1\nS1,{second},2\n", LATEST).fault
    assert "in.csv:2: try:" in fault and "not written as the others" in fault


def test_an_accent_does_not_make_two_of_one_address(rank):
    roster = "name,email,s\nJosé Oak,j@x.example,5\nJose Oak,j@x.example,6\nBen,b@x.example,1\n"
    assert rank(roster).doubt("twice")
