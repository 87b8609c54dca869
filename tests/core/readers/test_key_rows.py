"""A quiz's own row of correct answers."""

import openpyxl
import pytest

RULES = "order = ['marks desc']\nscore = [{ name = 'marks', answers = 'q1:q3' }]"
TYPED = RULES.replace(" }", ", key = ['A', 'C', 'B'] }")
PUPILS = ["Ada,A,C,B", "Ben,A,,D", "Cai,B,A,D"]
LABELS = ["KEY", "Key", "Answer key", "Correct answer", "정답", "Ключ", "Ответы", "*KEY*"]
LABELS += ["Answer\u00a0key", "Correct  answers"]


def sheet(*rows, header="name,q1,q2,q3"):
    return "\n".join([header, *rows]) + "\n"


@pytest.mark.parametrize("position", [0, 3])
@pytest.mark.parametrize("label", LABELS)
def test_the_row_is_the_key_and_no_candidate(rank, label, position):
    rows = [*PUPILS[:position], f"{label},A,C,B", *PUPILS[position:]]
    run = rank(sheet(*rows), RULES)
    assert run.by_row("scores", "marks") == ["3", "1", "0"]
    assert "correct answers" in run.err


def test_it_is_read_from_a_workbook_and_kept_in_a_project(rank, cutline):
    book = openpyxl.Workbook()
    rows = [("id", "name", "q1", "q2", "q3"), (None, "KEY", 1, 2.5, "B")]
    for row in [*rows, (11, "Ada", 1, 2.5, "B"), (12, "Ben", 2, 2.5, "C")]:
        book.active.append(row)
    book.save("quiz.xlsx")
    rank(None, RULES, "-o", "p.cutline", name="quiz.xlsx")
    assert cutline("rank", "p.cutline", "--format", "json").by_row("scores", "marks") == ["3", "1"]


def test_the_teacher_may_fill_in_the_form_among_the_pupils(rank):
    rows = ["1,Ada,Key,A,C,B", "2,Answer,Key,A,C,D", "3,Ben,Ode,A,C,D"]
    run = rank(sheet(*rows, header="id,First name,Last name,q1,q2,q3"), RULES)
    assert run.by_row("scores", "marks") == ["2", "3"]


@pytest.mark.parametrize(
    "roster",
    [
        "name,s\nKey,5\nAda,4\nBen,3\n",
        "name,art,music,s\nKey,A,B,5\nAda,B,B,4\nBen,C,A,3\n",
        "name,q1,q2,s\nAda,2,2,4\nBen,1,2,3\nKey,2,3,5\n",
        "name,What opens a lock?,Why?,s\nAda,Key,x,4\nBen,KEY,y,3\nCai,Pin,z,5\n",
    ],
)
def test_someone_called_key_stays_a_candidate(rank, roster):
    run = rank(roster)
    assert len(run.json["candidates"]) == 3 and run.err == ""


def test_beside_a_sure_key_a_pupil_may_be_called_key(rank):
    run = rank(sheet("KEY,A,C,B", *PUPILS, "Key,A,C,D"), RULES)
    assert run.by_row("scores", "marks") == ["3", "1", "0", "2"]


def test_what_is_ambiguous_is_asked(rank):
    roster = sheet(PUPILS[0], "Key,A,C,B", *PUPILS[1:])
    assert "may be the answer key" in rank(roster, RULES).doubt("row")
    assert rank(roster, RULES, "--skip", 3).by_row("scores", "marks") == ["3", "1", "0"]
    assert "no answer key" in rank(roster, RULES, "--keep", 3).fault


@pytest.mark.parametrize("name", ["Keya", "keya", "KEYA", "Ключа", "Claved"])
@pytest.mark.parametrize("rules", [RULES, TYPED, "order = ['q1 asc']\naccept = ['text_order']"])
def test_a_name_that_begins_like_a_label_is_a_name(rank, name, rules):
    run = rank(sheet("KEY,A,C,B", *PUPILS, f"{name},D,D,C"), rules)
    assert name in run.by_row("cells", "name")
    if rules == RULES:
        assert "no answer key" in rank(sheet(*PUPILS, f"{name},D,D,C"), rules).fault


@pytest.mark.parametrize("name", ["Answers", "Answer Key", "Master Key", "KEY", "정답"])
@pytest.mark.parametrize("header", ["name,1,2,s", "name,Q1,Q2,s", "name,art,music,s"])
def test_without_a_quiz_or_a_key_any_name_is_a_candidates(rank, header, name):
    run = rank(sheet("Ada,1,2,3", f"{name},2,3,5", "Ben,1,1,2", header=header))
    assert len(run.json["candidates"]) == 3 and run.err == ""


@pytest.mark.parametrize("name", ["Your full name", "What is your name?", "First and last name"])
@pytest.mark.parametrize("rules", [RULES, TYPED])
def test_a_username_does_not_hide_the_column_of_names(rank, name, rules):
    rows = ["ANSWER KEY,A,C,B", *PUPILS]
    rows = [f"2026/10/05 9:0{n}:00,p{n}@example.org,{row}" for n, row in enumerate(rows)]
    run = rank(sheet(*rows, header=f"Timestamp,Username,{name},q1,q2,q3"), rules)
    assert run.by_row("scores", "marks") == ["3", "1", "0"]
    assert "“ANSWER KEY” is skipped" in run.err


@pytest.mark.parametrize("header", ["Class", "Comment", "Wie heißt du?"])
@pytest.mark.parametrize("label", ["Answer key", "KEY"])
def test_a_label_in_any_column_that_is_no_question_is_asked_about(rank, header, label):
    rows = [f"{row},other {n}" for n, row in enumerate(PUPILS)]
    roster = sheet(f"Ms Oak,A,C,B,{label}", *rows, header=f"name,q1,q2,q3,{header}")
    assert f"“{label}” (line 2)" in rank(roster, TYPED).doubt("row")
    assert rank(roster, RULES, "--skip", 2).by_row("scores", "marks") == ["3", "1", "0"]
    assert len(rank(roster, TYPED, "--keep", 2).json["candidates"]) == 4


def test_key_as_an_answer_or_correct_as_a_remark_is_not_asked_about(rank):
    rules = "order = ['m desc']\nscore = [{ name = 'm', answers = ['Opener'], key = ['key'] }]"
    run = rank("id,Opener,Remark\n11,KEY,Correct\n12,Pin,Late\n13,Card,Late\n", rules)
    assert run.by_row("scores", "m") == ["1", "0", "0"] and run.err == ""


def test_a_spreadsheets_error_is_no_key(rank):
    assert "“q2” is a spreadsheet's error" in rank(sheet("KEY,A,#REF!,B", *PUPILS), RULES).fault


def test_of_two_keys_that_differ_none_is_used(rank):
    assert "keys that differ" in rank(sheet("KEY,A,C,B", "KEY,B,C,A", *PUPILS), RULES).fault
    run = rank(sheet("KEY,A,C,B", *PUPILS, "KEY,A,C,B"), RULES)
    assert run.by_row("scores", "marks") == ["3", "1", "0"]
