"""Reading a changed file again. Every name and mark here is made up."""

import zipfile
from pathlib import Path

import openpyxl
import pytest

import core
from core.base.purposes import Purpose
from core.intake.opening import open_without_asking
from core.intake.reload_preview import preview_reload
from core.intake.reloading import reread
from core.project import column_edits, edits, removing, storage
from core.project.log import appeals_in_force
from core.readers.source import Source
from core.readers.table import Lines, ReadOptions
from core.rules.gallery import load_rules
from core.standings.evaluate import evaluate
from core.ways.split import edits as split_edits
from tests.helpers import decide, project

RULES = "format = 1\norder = ['s desc']\nblanks.means = 'skip'\n"


def preview(work, text=None, answers=None, name="in.csv"):
    """Through a saved project, as a week has passed."""
    storage.save(work, Path("saved.cutline"))
    work = core.load("saved.cutline")
    if text is not None:
        Path(name).write_text(text, "utf-8")
    files = reread(work, [str(Path(name).absolute())])
    first = preview_reload(evaluate(work), files, {})
    if answers is None:
        return first
    given = {}
    for question, wanted in zip(first.reload.questions, answers, strict=True):
        given[question.id] = next(o.value for o in question.options if wanted in str(o.text))
    return preview_reload(first.before, files, given)


def reloaded(work, text=None, *answers, name="in.csv"):
    """It fails unless there are just as many questions as answers."""
    reload = preview(work, text, answers, name).reload
    assert reload.is_settled
    return reload.project


def rows(work):
    """Each candidate's cells, after a minus if they are withdrawn."""
    result = evaluate(work)
    roster = result.roster
    return [
        "-" * (roster.ids[at] in result.withdrawn)
        + ",".join(roster.cell(at, name) for name in roster.columns)
        for at in range(len(roster))
    ]


def withdrawn(text, row, rules=RULES):
    return edits.set_withdrawn(project(text, rules), [row], True)


def appeals(work):
    roster = edits.roster_of(work)
    return [(one.index, one.column, one.entry.reason) for one in appeals_in_force(work.log, roster)]


@pytest.mark.parametrize(
    ("before", "after", "out"),
    [
        ("ID,s 101,5 102,6 103,7", "ID,s 100,1 101,2 102,3 103,4", "-102,3"),
        ("No,name,s 1,Ada,5 2,Ben,6 3,Cai,7", "No,name,s 1,Abe,1 2,Ada,2 3,Ben,3", "-3,Ben,3"),
        ("ID,name,s 71,Ada,5 72,Ben,6", "ID,name,s 71,Abe,1 72,Ada,2 73,Ben,3", "-73,Ben,3"),
        ("ID,name,s 71,Ada,5 72,Jonathon,6", "ID,name,s 72,Jonathan,3 71,Ada,2", "-72,Jonathan,3"),
        ("name,s Ada,5 Ben,6", "s,name 1,BEN 2,Ada", "-1,BEN"),
        ("name,s Kim,1 Kim,2 Ada,3", "name,s Ada,4 Kim,2 Kim,9", "-Kim,2"),
        ("name,class,s Kim,7A,1 Kim,7B,2", "name,class,s Kim,7B,1 Kim,7A,2", "-Kim,7B,1"),
        (
            "name,race,s Ada,hill,1 Ada,road,2 Ben,hill,3",
            "name,race,s Ben,road,9 Ada,road,1 Ada,hill,2 Ben,hill,3",
            "-Ada,road,1",
        ),
        ("email,s a@x.org,5 b@x.org,6", "email,s b@x.org,1 c@x.org,6 a@x.org,5", "-b@x.org,1"),
        ("a,s 8,1 4,2 6,7", "a,s 6,7 9,9 4,2", "-4,2"),
        ("a,s 8, 4, 6,", "a,s 6,7 8,9 4,2", "-4,2"),
    ],
)
def test_a_withdrawal_stays_with_its_person_unasked(before, after, out):
    work = withdrawn(before.replace(" ", "\n"), 1)
    assert [row for row in rows(reloaded(work, after.replace(" ", "\n"))) if "-" in row] == [out]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("s 1 2 7", "s 1 5 7"),
        ("No,s 1,5 2,6 3,7", "No,s 1,1 2,2 3,3 4,4"),
        ("ID,s 1,5 2,6 3,7", "ID,s 1,6 2,8 3,9"),
        ("name,s Kim,1 Kim,2", "name,s Kim,3 Kim,4"),
        ("name,s Kim,1 Kim,1 Ada,2", "name,s Kim,1 Kim,1 Ada,3"),
        ("name,s Ada,1 Maria,2", "name,s Ada,1 Mario,2"),
        ("email,s a@x.org,5 b@x.org,6", "email,s a@x.org,5 d@x.org,6"),
        ("name,born,s Ada,2010-02-02,6 Kim,2010-01-01,5", "name,born,s Kim,2008-05-05,5"),
        ("ID,name,s 71,Ada,5 72,Ben,6", "ID,name,s 71,Ada,5 72,Dee,6"),
        ("ID,name,s 71,Ada,5 92,Ben,6", "ID,name,s 71,Ada,5 95,Ben,6"),
    ],
)
def test_position_or_likeness_alone_hands_nothing_over(before, after):
    work = withdrawn(before.replace(" ", "\n"), 1)
    reload = preview(work, after.replace(" ", "\n")).reload
    assert not reload.is_settled and not reload.project.withdrawn
    assert ["You withdrew" in str(question.text) for question in reload.questions] == [True]


def test_each_answer_about_someone_in_doubt():
    work = edits.set_cells(withdrawn("name,s\nAda,1\nBen,2\n", 1), {(1, "s"): "7"})
    text = "name,s\nBenjamin,2\nAda,1\n"
    assert rows(reloaded(work, text, "Benjamin")) == ["-Benjamin,7", "Ada,1"]
    assert rows(reloaded(work, text, "left the file")) == ["Benjamin,2", "Ada,1"]
    kept = reloaded(work, text, "keep them here")
    assert rows(kept) == rows(reloaded(kept, text)) == ["Benjamin,2", "Ada,1", "-Ben,7"]


def test_one_row_cannot_be_two_candidates():
    work = edits.set_withdrawn(project("name,s\nAda,1\nBen,2\n", RULES), [0, 1], True)
    assert not preview(work, "name,s\nCai,3\n", ["Cai", "Cai"]).reload.is_settled


def test_a_decided_seat_stays_with_its_person():
    work = decide(project("ID,s\n101,9\n102,8\n103,8\n"), "A", [2, 1], "Play-off")
    after = reloaded(work, "ID,s\n100,1\n103,7\n101,8\n102,7\n")
    assert core.to_text(core.rank(after)) == "3 2\n"
    said = preview(work, "ID,s\n100,7\n103,7\n101,8\n102,7\n").report.sentences
    assert "lapses" in str(said[-1])


def test_a_correction_stays_until_the_file_changes_the_same_cell():
    work = edits.correct(project("name,s\nAda,1\nBen,2\n", RULES), 1, "s", "5", "Marked again")
    kept = reloaded(work, "name,s\nBen,2\nAda,3\n")
    assert rows(kept) == ["Ben,5", "Ada,3"] and appeals(kept) == [(0, "s", "Marked again")]
    followed = reloaded(kept, "name,s\nBen,5\nAda,3\n")
    assert appeals(followed) == appeals(kept)
    assert appeals(reloaded(followed, "name,s\nBen,6\nAda,3\n")) == []
    mine = reloaded(kept, "name,s\nBen,4\nAda,3\n", "Keep mine")
    assert rows(reloaded(mine, "name,s\nBen,4\nAda,0\n")) == ["Ben,5", "Ada,0"]
    theirs = reloaded(kept, "name,s\nBen,4\nAda,3\n", "Take the file's")
    assert rows(theirs) == ["Ben,4", "Ada,3"]
    assert appeals(reloaded(theirs, "name,s\nBen,5\nAda,3\n")) == []


def test_an_appeal_ends_with_retyping_or_with_its_column_and_outlasts_a_rename():
    work = edits.correct(project("name,t,s\nAda,1,1\n", RULES), 0, "t", "5", "Marked again")
    assert appeals(column_edits.rename_column(work, "t", "u")) == [(0, "u", "Marked again")]
    retyped = edits.set_cells(edits.set_cells(work, {(0, "t"): "6"}), {(0, "t"): "5"})
    anew = edits.add_column(removing.remove_column(work, "t"), "t")
    assert appeals(retyped) == appeals(edits.set_cells(anew, {(0, "t"): "5"})) == []


def test_added_and_removed_candidates_and_columns_stay_so():
    work = project("name,notes,t,s\nAda,x,1,1\nBen,y,2,2\nCai,z,3,3\n", RULES)
    work = removing.remove_candidates(removing.remove_column(work, "notes"), [1])
    work = column_edits.set_purpose(column_edits.rename_column(work, "t", "u"), "u", Purpose.GROUP)
    work = edits.add_candidates(edits.add_column(work, "oral"))
    work = edits.set_cells(work, {(3, "name"): "Dee", (3, "s"): "8", (2, "oral"): "6"})
    text = "name,notes,t,s,late\nCai,q,4,4,a\nBen,r,5,5,b\nAda,p,6,6,c\n"
    for _ in range(2):
        work = reloaded(work, text)
        assert rows(work) == ["Cai,4,4,a,6", "Ada,6,6,c,", "Dee,,8,,"]
    roster = edits.roster_of(work)
    assert list(roster.columns) == ["name", "u", "s", "late", "oral"]
    assert roster.purpose("u") == "group"


def test_what_the_user_added_becomes_one_with_what_the_file_gains():
    work = edits.add_candidates(edits.add_column(project("name,s\nAda,1\n", RULES), "oral"))
    work = edits.set_cells(work, {(1, "name"): "Dee", (1, "s"): "8", (0, "oral"): "6"})
    work = edits.set_withdrawn(work, [1], True)
    after = reloaded(work, "name,s,Oral\nDee,,4\nAda,1,7\n", "Keep mine")
    assert rows(after) == ["-Dee,8,4", "Ada,1,6"]


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ("name,s Kim,1 Kim,2 Ada,3", "name,s Ada,4 Kim,2 Kim,1", ["Ada,4", "Kim,1"]),
        ("name,class,s Kim,7A,1 Kim,7B,2", "name,class,s Kim,7B,5 Kim,7A,6", ["Kim,7A,6"]),
        ("a,s 8,1 4,2 6,7", "a,s 6,7 4,2 8,1", ["6,7", "8,1"]),
    ],
)
def test_a_removed_candidate_with_no_name_of_their_own_stays_removed(before, after, left):
    work = removing.remove_candidates(project(before.replace(" ", "\n"), RULES), [1])
    assert rows(reloaded(work, after.replace(" ", "\n"))) == left


def test_a_removed_candidate_stays_out_after_a_week_away_from_the_file():
    work = removing.remove_candidates(project("name,s\nAda,5\nBen,6\nCai,7\n", RULES), [1])
    work = reloaded(work, "name,s\nAda,5\nCai,7\n")
    assert rows(reloaded(work, "name,s\nAda,5\nBen,6\nCai,7\n")) == ["Ada,5", "Cai,7"]


def test_an_id_that_someone_else_has_now_is_not_suggested():
    work = withdrawn("ID,name,s\n71,Ada,5\n72,Ben,6\n", 1)
    [question] = preview(work, "ID,name,s\n71,Ada,5\n72,Dee,6\n").reload.questions
    assert question.suggested is None


def test_columns_with_one_header_are_not_told_apart_by_their_order():
    work = project("name,s,Q,Q\nAda,1,2,3\nBen,4,5,6\n", RULES)
    work = edits.set_cells(work, {(0, "Q (2)"): "9"})
    assert not preview(work, "name,s,Q,Q,Q\nAda,1,3,2,3\nBen,4,0,5,6\n").reload.is_settled


def test_a_column_that_the_file_renames_keeps_its_work():
    work = removing.remove_column(project("name,medical,s\nAda,x,1\nBen,y,2\n", RULES), "medical")
    work = edits.set_cells(work, {(0, "s"): "9"})
    after = reloaded(work, "name,health,mark\nAda,x,1\nBen,y,3\n", "“mark”", "“health”")
    assert rows(after) == ["Ada,9", "Ben,3"] and not evaluate(after).error
    assert rows(reloaded(after, "name,health,mark\nAda,x,1\nBen,y,4\n")) == ["Ada,9", "Ben,4"]


def test_a_split_with_its_pins_and_tags_moves_nobody():
    names = ["Ada", "Ben", "Cai", "Dee", "Eli", "Fay"]
    text = "name,s\n" + "".join(f"{name},{at}\n" for at, name in enumerate(names))
    work = project(text, "format = 1\nsplit = { into = 2, balance = ['s'] }")
    work = split_edits.tag(split_edits.pin(work, [0], "2"), [1, 2], "apart")
    work = evaluate(work).with_placement()

    def teams(one):
        return sorted(line.split()[::-1][:1] + line.split()[:1] for line in lines(one))

    def lines(one):
        return core.to_text(core.rank(one)).splitlines()[1:]

    after = reloaded(work, "name,s\n" + "".join(f"{name},3\n" for name in reversed(names)))
    assert teams(after) == teams(work)
    assert rows(after)[3:] == ["Cai,3,,#1", "Ben,3,,#1", "Ada,3,2,"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name.lstrip("_"))
        for line in text.split():
            sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save("in.xlsx")


def classes():
    workbook(_7A="name,notes,s Ada,x,1 Ben,y,2", _7B="name,notes,s Cai,z,3 Dee,w,4")
    Path("rules.toml").write_text(RULES + "group_by = ['Sheet']")
    sources = [Source.of("in.xlsx")]
    work = open_without_asking(sources, load_rules("rules.toml"), ReadOptions(all_sheets=True))
    work = column_edits.rename_column(removing.remove_column(work, "notes"), "Sheet", "Class")
    return edits.set_cells(edits.set_withdrawn(work, [1], True), {(1, "s"): "9"})


def test_a_new_sheet_is_asked_about_once_and_gets_the_others_columns():
    work = classes()
    workbook(
        _7A="name,notes,s Ada,x,1 Ben,y,2",
        _7B="name,notes,s Cai,z,3 Dee,w,4",
        _7C="name,notes,s Eli,v,5",
        Plan="week,topic 1,sums",
    )
    assert "Plan" in str(preview(work, name="in.xlsx").report.sentences[0])
    added = reloaded(work, None, "Add it", name="in.xlsx")
    assert rows(added) == ["Ada,1,7A", "-Ben,9,7A", "Cai,3,7B", "Dee,4,7B", "Eli,5,7C"]
    assert not evaluate(added).error and rows(reloaded(added, name="in.xlsx")) == rows(added)
    left_out = reloaded(work, None, "Leave it out", name="in.xlsx")
    assert rows(reloaded(left_out, name="in.xlsx")) == rows(work)


def test_work_follows_a_pupil_to_another_sheet_and_a_sheet_to_another_name():
    work = classes()
    workbook(_7A="name,notes,s Ada,x,1", _8B="name,notes,s Ben,y,2 Cai,z,3 Dee,w,4")
    after = reloaded(work, None, "Now Ben", name="in.xlsx")
    assert rows(after) == ["Ada,1,7A", "-Ben,9,8B", "Cai,3,8B", "Dee,4,8B"]


def test_a_deleted_sheet_takes_its_rows_along():
    work = classes()
    workbook(_7A="name,notes,s Ada,x,1 Ben,y,2")
    after = reloaded(work, name="in.xlsx")
    assert rows(after) == rows(reloaded(after, name="in.xlsx")) == ["Ada,1,7A", "-Ben,9,7A"]


def two_rounds():
    Path("a.csv").write_text("name,a\nAda Li,1\nJon Smith,9\n")
    Path("b.csv").write_text("name,b\nAda Li,2\nJohn Smith,9\n")
    rules = "format = 1\nkey = 'name'\norder = ['a + b desc']\nblanks.means = 'skip'"
    Path("rules.toml").write_text(rules)
    work = core.load("a.csv", "b.csv", rules="rules.toml")
    return edits.set_withdrawn(edits.correct(work, 3, "b", "8", "Marked again"), [3], True)


@pytest.mark.parametrize(
    "join",
    [
        lambda work: edits.set_cells(work, {(1, "name"): "John Smith"}),
        lambda work: column_edits.match_candidates(work, {3: 1}),
        lambda work: reloaded(work, "name,a\nAda Li,1\nJohn Smith,9\n", "John", name="a.csv"),
    ],
)
def test_two_rows_that_become_one_keep_their_work(join):
    work = join(two_rounds())
    assert [row[0] + row[-4:] for row in rows(work)] == ["A,1,2", "-,9,8"]
    assert appeals(work) == [(1, "b", "Marked again")]
    assert not edits.set_withdrawn(work, [1], False).withdrawn


def test_a_match_outlasts_a_respelt_key_and_a_lost_row():
    work = column_edits.match_candidates(two_rounds(), {3: 1})
    respelt = reloaded(work, "name,a\nJohn Smith,7\nAda Li,1\n", "John", name="a.csv")
    assert rows(respelt) == ["-John Smith,7,8", "Ada Li,1,2"]
    assert rows(edits.set_cells(work, {(1, "name"): "John Smith"}))[1] == "-John Smith,9,8"
    lost = reloaded(work, "name,b\nAda Li,2\n", "left the file", name="b.csv")
    assert rows(lost) == ["Ada Li,1,2", "-Jon Smith,9,"]


def test_a_removed_candidate_does_not_come_back_through_another_file():
    work = removing.remove_candidates(two_rounds(), [1])
    text = "name,b\nAda Li,2\nJohn Smith,9\nJon Smith,5\n"
    assert rows(reloaded(work, text, name="b.csv")) == ["Ada Li,1,2", "-John Smith,,8"]


def test_counted_text_keeps_its_work():
    Path("in.csv").write_text("3\nAda 1 2 3\nBen 4 5 6\nCai 7 8 9\n")
    work = edits.set_cells(core.load("in.csv"), {(1, "math"): "50"})
    work = column_edits.rename_column(work, "korean", "mother tongue")
    assert rows(reloaded(work, "2\nBen 9 5 6\nAda 1 2 3\n")) == ["Ben,9,5,50", "Ada,1,2,3"]


def test_a_row_that_the_user_skipped_stays_skipped_and_is_not_stored():
    project("name,notes,s\nAda,x,1\nTest Pupil,has asthma,2\n", RULES)
    options = ReadOptions(skip=(Lines(3, 3),))
    work = open_without_asking([Source.of("in.csv")], load_rules("rules.toml"), options)
    assert rows(reloaded(work, "name,notes,s\nTest Pupil,has asthma,5\nAda,x,1\n")) == ["Ada,x,1"]
    assert b"asthma" not in zipfile.ZipFile("saved.cutline").read("project.json")


def test_the_report_says_who_came_and_went_which_cells_changed_and_who_moves():
    work = project("name,old,s\nAda,x,9\nBen,x,8\nCai,x,7\nDee,x,1\n")
    report = preview(work, "name,s,new\nEli,2,y\nCai,10,y\nBen,8,y\nAda,9,y\n", ["gone"]).report
    assert list(map(str, report.sentences)) == [
        "1 new candidate: Eli.",
        "1 has left: Dee.",
        "New columns: new. They count once the rules use them.",
        "These columns are gone, with any edits in them: old.",
        "Entered “A”: Cai.",
        "Left “A”: Ben.",
    ]
    assert [(str(c.who), c.column, c.old, c.new) for c in report.cells] == [("Cai", "s", "7", "10")]
    assert [(str(move.who), move.old, move.new) for move in report.moves] == [
        ("Cai", "3", "1 · A"),
        ("Ada", "1 · A", "2 · A"),
        ("Ben", "2 · A", "3"),
    ]


def test_new_results_of_a_withdrawn_runner_are_asked_about():
    rules = RULES + "[[standing]]\nname = 'P'\nper = ['name']\norder = ['sum(each(s)) desc']"
    work = project("name,race,s\nAda,hill,1\nBen,hill,2\nBen,road,3\n", rules)
    work = edits.set_withdrawn(work, [0, 1], True)
    text = "name,race,s\nAda,hill,1\nBen,hill,2\nBen,road,3\nADA,park,4\nBen,park,5\nCai,park,6\n"
    assert rows(reloaded(work, text, "Withdraw"))[3:] == ["-ADA,park,4", "Ben,park,5", "Cai,park,6"]
    assert rows(reloaded(work, text, "Count"))[3] == "ADA,park,4"
