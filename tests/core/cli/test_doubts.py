"""What the command line and the library do while a doubt is open, and how they answer it."""

from pathlib import Path

import openpyxl
import pytest

import core
from core.intake.reloading import plan_reload, reread
from core.project import edits, storage
from tests.helpers import project

RULES = "order = ['s desc']"


def workbook(*hidden):
    book = openpyxl.Workbook()
    for row in [("name", "s"), ("Ada", 4), ("Ben", 9), ("Cai", 6), ("Dee", 7)]:
        book.active.append(row)
    for line in hidden:
        book.active.row_dimensions[line].hidden = True
    book.save("in.xlsx")
    Path("rules.toml").write_text(f"format = 1\n{RULES}\n")


@pytest.mark.parametrize("output", ["out.txt", "out.csv", "out.json", "out.html", "out.cutline"])
def test_nothing_is_written_while_a_doubt_is_open(rank, output):
    workbook(3)
    Path(output).write_text("last year's")
    assert "in.xlsx:3: " in rank(None, RULES, "-o", output, name="in.xlsx").doubt("row")
    assert Path(output).read_text() == "last year's"


def test_nothing_is_explained_either(rank):
    workbook(3)
    assert rank(None, RULES, "--row", 1, name="in.xlsx", command="explain").doubt("row")


@pytest.mark.parametrize(
    ("rules", "flags"), [(RULES, ["--accept", "row"]), (f"{RULES}\naccept = ['Row']", [])]
)
def test_an_accepted_doubt_gets_no_warning(rank, rules, flags):
    workbook(3)
    assert rank(None, rules, "--strict", *flags, name="in.xlsx").by_row("rank") == [4, 1, 3, 2]


def test_another_kind_accepts_nothing(rank):
    workbook(3)
    assert rank(None, RULES, "--accept", "scale", name="in.xlsx").doubt("row")


def test_an_unknown_kind_is_refused(rank):
    workbook()
    assert "“look_alike”?" in rank(None, f"{RULES}\naccept = ['alike']", name="in.xlsx").fault
    assert rank(None, RULES, "--accept", "alike", name="in.xlsx").code == 2
    with pytest.raises(core.CutlineError, match="look_alike"):
        core.load("in.xlsx", rules="rules.toml", accept=["alike"])


def test_a_saved_acceptance_covers_only_the_rows_that_it_was_about(rank, cutline):
    workbook(3)
    assert rank(None, RULES, "--accept", "row", "-o", "p.cutline", name="in.xlsx").code == 0
    assert cutline("rank", "p.cutline", "--strict").code == 0
    workbook(3, 5)
    saved = core.load("p.cutline")
    with pytest.raises(core.CutlineError) as refusal:
        core.rank(plan_reload(saved, reread(saved, saved.sources), {}).project)
    assert "Dee" in str(refusal.value) and "Ben" not in str(refusal.value)


@pytest.mark.parametrize(
    ("answer", "best"),
    [({"accept": ["row"]}, "Ben"), ({"keep": [3]}, "Ben"), ({"skip": "in:3-3"}, "Dee")],
)
def test_the_library_takes_the_same_answers(answer, best):
    workbook(3)
    with pytest.raises(core.CutlineError, match="--accept row"):
        core.rank(core.load("in.xlsx", rules="rules.toml"))
    text = core.to_text(core.rank(core.load("in.xlsx", rules="rules.toml", **answer)))
    assert best in text.splitlines()[1]


def test_a_question_of_the_window_is_to_be_answered_there(cutline):
    work = project("name,s\nAda,4\nBen,7\nCai,6\nDee,2\nEli,5\n")
    storage.save(edits.set_cells(work, {(4, "s"): "55"}), Path("p.cutline"))
    fault = cutline("rank", "p.cutline").fault
    assert "55 for Eli" in fault and "in the window" in fault and "--accept" not in fault
