"""Adding files to a roster: what is proposed, and what the user is told afterwards."""

from pathlib import Path

import openpyxl
import pytest

from core.rules.gallery import builtin_rules
from gui.commands.using_rules import use_rules

IDS = range(4101, 4221)


def add(user, **files):
    for name, text in files.items():
        Path(f"{name}.csv").write_text(text)
    user.window.opening.add_files([f"{name}.csv" for name in files])
    user.wait()


def open_classes(user, zero=""):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, letter in enumerate("ABCD"):
        sheet = book.create_sheet(f"9{letter}")
        sheet.append(["ID", "Maths"])
        for pupil in IDS[30 * number : 30 * number + 30]:
            sheet.append([f"{zero}{pupil}", pupil % 50])
    book.save("year.xlsx")
    user.do("open")
    user.pick("year.xlsx")
    user.press("Open")


def attendance(ids, zero=""):
    return "Student ID,Days absent\n" + "".join(
        f"{pupil and f'{zero}{pupil}'},3\n" for pupil in ids
    )


def test_two_files_added_at_once_both_reach_the_total(user):
    user.open("name,Maths\nAda,90\nBen,10\n")
    add(user, art="name,Art\nAda,100\nBen,20\n", music="name,Music\nAda,84\nBen,30\n")
    user.press("Add")
    user.press("Add")
    assert "New columns: Art, Music." in user.told()
    user.press("Add them to the total")
    assert user.cells("ranking", "total") == ["274", "60"]


def test_the_offer_of_a_total_goes_when_its_file_is_undone(user):
    user.open("name,Maths\nAda,90\nBen,10\n")
    add(user, art="name,Art\nAda,100\nBen,20\n")
    user.press("Add")
    user.do("undo")
    assert "New columns" not in user.told()


@pytest.mark.parametrize("subject", ["Art", "Maths"])
def test_the_notice_of_new_columns_goes_once_they_count(user, subject):
    user.open("name,Maths\nAda,90\nBen,10\n")
    add(user, spring=f"name,{subject},Comment\nAda,100,Kind\nBen,20,Calm\n")
    user.press("Add")
    assert "New columns" in user.told()
    user.press("Weighted average…")
    user.press("Add")
    assert "New columns" not in user.told()


@pytest.mark.parametrize("strays", [[9001, 9002], [4200, 4201], ["", ""]])
def test_nearly_all_ids_matching_proposes_merging(user, strays):
    open_classes(user)
    add(user, attendance=attendance([*strays, *IDS[2:]]))
    assert user.dialog().combining.keys() == ("ID", "Student ID")
    assert user.dialog().combining.outcome.text().startswith("118 matched, 2 only in the roster")


def test_a_pupil_is_not_missed_in_the_other_classes(user):
    open_classes(user)
    add(user, attendance=attendance(IDS[2:]))
    user.press("Add")
    warnings = [str(warning) for warning in user.session.result.warnings]
    assert len(warnings) == 2 and all("attendance.csv" in warning for warning in warnings)


@pytest.mark.parametrize("zeros", [("0", ""), ("", "0")])
def test_ids_that_differ_in_leading_zeros_are_pointed_out(user, zeros):
    open_classes(user, zeros[0])
    add(user, attendance=attendance(IDS, zeros[1]))
    assert user.dialog().combining.keys() == ("ID", "Student ID")
    assert user.dialog().combining.outcome.text() == (
        "0 matched, 120 only in the roster, 120 only in attendance.csv. 120 pairs differ only "
        f"in leading zeros, such as “{zeros[0]}4101” and “{zeros[1]}4101”. "
        "After adding, “Match candidates…” can join them."
    )
    user.press("Add")
    assert len(user.session.result.roster) == 240
    user.press("Match candidates…")
    user.press("Match all as suggested")
    assert len(user.session.result.roster) == 120


def test_the_dialog_counts_the_matches_that_adding_makes(user):
    book = openpyxl.Workbook()
    for row in [("ID", "Maths"), (7, 1), ("08", 2), ("Ab", 3), ("x1", 4), ("y2", 5)]:
        book.active.append(row)
    book.active["A2"].number_format = "000"
    book.save("year.xlsx")
    user.do("open")
    user.pick("year.xlsx")
    if user.dialog():
        user.press("Open")
    add(user, art="ID,Art\n7,1\n8,2\nAB,3\nab,3\nX1,4\ny2,5\n")
    outcome = user.dialog().combining.outcome.text()
    assert outcome.startswith("3 matched, 2 only in year.xlsx, 3 only in art.csv. 1 pair differs")
    user.press("Add")
    assert len(user.session.result.roster) == 3 + 2 + 3


def test_the_notice_of_unmatched_candidates_goes_once_all_are_matched(user):
    user.open("name,a\nAda Lee,1\nBen Orr,2\nJon Smith,3\n")
    add(user, second="name,b\nAda Lee,1\nBen Orr,2\nJohn Smith,3\n")
    user.press("Add")
    user.edit("candidates", 0, "a", "5")
    assert "in only one file" in user.told()
    user.edit("candidates", 2, "name", "John Smith")
    assert "in only one file" not in user.told()


def test_the_dialog_that_matches_columns_is_not_clipped(user):
    headers = ",".join(f"A rather long header, number {n}".replace(",", "") for n in range(4))
    user.open(f"{headers}\n1,2,3,4\n2,3,4,1\n")
    use_rules(user.window, user.session, builtin_rules("jupiter-teams"))
    user.wait()
    matches = user.dialog().matches
    assert not matches.horizontalScrollBar().maximum() and not matches.verticalScrollBar().maximum()


@pytest.mark.parametrize(("header", "asked"), [("r2", []), ("second", ["id", "r1", "r2"])])
def test_keyed_files_are_asked_only_about_a_column_that_none_has(user, header, asked):
    Path("a.csv").write_text("id,name,r1\n1,Ada,3\n2,Ben,4\n")
    Path("b.csv").write_text(f"id,{header}\n1,5\n2,1\n")
    Path("rules.toml").write_text("format = 1\nkey = 'id'\norder = ['r1 + r2 desc']\n")
    user.window.opening.open_files(["a.csv", "b.csv", "rules.toml"])
    user.wait()
    if asked:
        assert sorted(user.dialog().matches.boxes) == asked
    else:
        assert not user.dialog() and user.cells("ranking", "name") == ["Ada", "Ben"]
