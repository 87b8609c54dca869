"""Files with no header, with candidates in columns, and with lists side by side."""

from pathlib import Path

import pytest

import core
from core.intake.reloading import plan_reload, reread
from core.project import edits, storage
from core.standings.evaluate import evaluate
from tests.core.readers.books import workbook

BARE = "Ada,7A,61\nBen,7B,75\nCai,7A,68\n"
TURNED = "Name,Ada,Ben,Cai\nClass,7A,7B,7A\ns,61,75,68\n"
BLOCKS = "7A,,,7B,\nname,s,,name,s\nAda,5,,Dee,9\nBen,7,,Eli,1\nCai,6,,,\n"


@pytest.fixture(params=["csv", "xlsx"])
def read(request, rank):
    """Ranks the same cells as text and as a workbook."""

    def run(text, rules="order = ['s desc']", *more):
        if request.param == "csv":
            return rank(text, rules, *more)
        return rank(None, rules, *more, name=workbook({"Marks": text}))

    return run


def in_book(rank, sheets, rules, *more, **settings):
    return rank(None, rules, *more, name=workbook(sheets, **settings))


def reloaded(path="in.csv", answer="add"):
    """The saved project after a reload of its file."""
    project = core.load("saved.cutline")
    files = reread(project, [str(Path(path).absolute())])
    questions = plan_reload(project, files, {}).questions
    return plan_reload(project, files, {question.id: answer for question in questions}).project


def column(project, name):
    return edits.roster_of(project).text(name).to_list()


def test_with_no_header_the_columns_are_letters_or_the_declared_ones(read):
    run = read(BARE, "order = ['C desc']", "--no-header", "--strict")
    assert run.by_row("cells", "A") == ["Ada", "Ben", "Cai"] and run.by_row("rank") == [3, 1, 2]
    rules = "order = ['s desc']\ncolumn = [{ name = 'who' }, { name = 'class' }, { name = 's' }]"
    assert read(BARE, rules, "--no-header").by_row("cells", "who") == ["Ada", "Ben", "Cai"]


def test_letters_and_lines_are_the_files_own(read):
    text = ",,,\n,Ada,,61\n,Ben,,7O\n,Cai,,5\n"
    assert ":3: D: " in read(text, "order = ['D desc']", "--no-header").fault


def test_a_stray_separator_makes_no_column(rank):
    fault = rank("Ada,8\nBen,7,5\nCai,9\n", "order = ['B desc']", "--no-header").fault
    assert fault.startswith("in.csv:2: “5” stands beyond")


@pytest.mark.parametrize("separator", [";", "\t", "|"])
@pytest.mark.parametrize("marks", ["7,5 5,9 6,2", "75 59 62", "7,5 5 7,2"])
def test_with_no_header_commas_in_names_and_marks_are_no_separators(rank, separator, marks):
    rows = zip(["Lee, Ada", "Fox, Ben", "Wu, Cai"], marks.split(), strict=True)
    run = rank("\n".join(map(separator.join, rows)), "order = ['B desc']", "--no-header")
    assert run.by_row("cells", "B") == marks.split() and run.by_row("rank") == [1, 3, 2]


@pytest.mark.parametrize("separator", [",", ", "])
def test_with_no_header_a_list_in_a_cell_is_not_split(rank, separator):
    text = "Ada,70,art;judo\nBen,80,art;chess\n".replace(",", separator)
    assert rank(text, "order = ['B desc']", "--no-header").by_row("rank") == [2, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lis\nBen Kot\nCai Wu\nDee Ray\n",
        "Ada Lis,York\nBen Kot,Leeds\nCai Wu,Hull\nDee Ray,Bath\n",
        "Ada Lis,York\nBen Kot,Leeds\nCai Wu,Leeds\nDee Ray,Bath\n",
        "Ada\nBen\nCai\nDee\n",
        "김민준\n이서연\n박지호\n최수아\n",
    ],
)
def test_a_list_of_names_with_no_header_is_a_doubt(read, text):
    assert "--no-header" in read(text, "order = ['lot() asc']").doubt("header")
    assert len(read(text, "order = ['lot() asc']", "--no-header").by_row("rank")) == 4


@pytest.mark.parametrize(
    "top", ["Full Name", "Team Name", "Players", "Nimi", "Nama siswa", "Nama Siswa,Kota"]
)
def test_a_header_over_a_list_of_names_is_no_doubt(read, top):
    rows = ["Ada Lis,York", "Ben Kot,Hull", "Cai Wu,York", "Dee Ray,Hull"]
    lines = rows if "," in top else [row.partition(",")[0] for row in rows]
    run = read("\n".join([top, *lines]), "order = ['lot() asc']", "--strict")
    assert len(run.by_row("rank")) == 4


def test_a_column_of_numbers_is_no_counted_text(rank):
    assert rank("2\n9\n4\n", "order = ['A desc']", "--no-header").by_row("rank") == [3, 1, 2]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (BARE, "order = ['[61] desc']"),
        (BARE, "order = ['s desc']"),
        ("Ada,abs,abs\nBen,7,5\nCai,3,9\nDee,4,4\n", "order = ['s desc']"),
        ("Ada,3,4\nBen,ill,ill\nCai,3,9\nDee,4,4\n", "order = ['s desc']"),
        ("Ada,Chess\nBen,Art\nCai,Chess\n", "order = ['s asc']"),
        ("Ada,Judo\nBen,Art\nCai,Chess\n", "order = ['B asc']"),
    ],
)
def test_a_missing_header_is_a_doubt_that_names_the_flag(read, text, rules):
    assert "--no-header" in read(text, rules).doubt("header")


def test_a_header_that_is_named_or_accepted_is_no_doubt(read):
    for flags in (["--header", "1"], ["--accept", "header"]):
        assert read(BARE, "order = ['[61] desc']", *flags, "--strict").by_row("rank") == [1, 2]


def test_sideways(read):
    run = read(f"Marks of year 7,,,\n{TURNED}", "order = ['s desc']", "--sideways", "--strict")
    assert run.by_row("cells") == [
        {"Name": "Ada", "Class": "7A", "s": "61"},
        {"Name": "Ben", "Class": "7B", "s": "75"},
        {"Name": "Cai", "Class": "7A", "s": "68"},
    ]
    assert run.by_row("rank") == [3, 1, 2]


def test_sideways_with_no_labels(read):
    text = "Ada,Ben,Cai\n61,75,68\n"
    assert "--no-header" in read(text, "order = ['s desc']", "--sideways").doubt("header")
    run = read(text, "order = ['B desc']", "--sideways", "--no-header")
    assert run.by_row("cells", "A") == ["Ada", "Ben", "Cai"]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (TURNED, "order = ['s desc']"),
        (TURNED, "order = ['Name asc']"),
        ("Name,Ada,Ben\ns,1,2\nt,4,3\n", "order = ['s desc']"),
        ("Name,Ada,Ben\ns,1,2\nt,4,3\n", "order = ['s + t desc']"),
        ("id,101,102,103\ns,5,2,3\nt,4,3,8\n", "order = ['s desc']"),
        ("Name,Ada,Ben\nt,4,3\nMedal,Gold,Iron\nu,1,1\n", "order = ['Medal asc']"),
    ],
)
def test_candidates_in_columns_are_never_ranked_as_rows(read, text, rules):
    assert "--sideways" in read(text, rules).fault


def test_a_sideways_place_is_the_columns_letter(read):
    text = TURNED.replace("68", "6B")
    assert ":D: s: " in read(text, "order = ['s desc']", "--sideways").fault
    assert read(text, "order = ['s desc']", "--sideways", "--skip", "4").by_row("rank") == [2, 1]


def test_sideways_keeps_what_is_hidden_merged_and_a_number(rank):
    def change(sheet):
        sheet.column_dimensions["D"].hidden = True
        sheet.row_dimensions[4].hidden = True
        sheet.merge_cells("B2:C2")
        sheet["B3"], sheet["C3"], sheet["D3"] = 1.234, 1.5, 1.25

    sheets = {"Marks": "Name,Ada,Ben,Cai\nClass,7A,,7B\ns,,,\nphone,x,y,z"}
    rules = "order = ['s desc']\ndecimal_mark = ','"
    doubt = in_book(rank, sheets, rules, "--sideways", change=change).doubt("row")
    assert doubt.startswith("in.xlsx:D: ") and "Cai" in doubt
    flags = ["--sideways", "--keep", "4"]
    run = rank(None, rules, *flags, name="in.xlsx")
    assert run.by_row("cells", "Class") == ["7A", "7A", "7B"] and run.by_row("rank") == [3, 1, 2]
    rank(None, rules, *flags, "-o", "saved.cutline", name="in.xlsx")
    columns = core.load("saved.cutline").tables[0].columns
    assert [cells.header for cells in columns if cells.is_hidden] == ["phone"]


def test_blocks_are_appended_under_their_headings(read):
    run = read(BLOCKS)
    assert run.by_row("cells", "name") == ["Ada", "Ben", "Cai", "Dee", "Eli"]
    assert run.by_row("cells", "Sheet") == ["7A", "7A", "7A", "7B", "7B"]
    assert run.by_row("rank") == [4, 2, 3, 1, 5]
    [warning] = run.json["warnings"]
    assert "side by side are read as one: 7A, 7B." in warning


def test_blocks_with_no_headings_go_by_their_letters(read):
    run = read(f"Results,,,,\n{BLOCKS.partition(chr(10))[2]}")
    assert run.by_row("cells", "Sheet") == ["A-B"] * 3 + ["D-E"] * 2


def test_each_block_has_its_own_rows_and_places(read):
    assert " [7B]:4: s: " in read(BLOCKS.replace("Eli,1", "Eli,l")).fault
    run = read(BLOCKS, "order = ['s desc']", "--skip", "7B:3")
    assert run.by_row("cells", "name") == ["Ada", "Ben", "Cai", "Eli"]
    with_total = BLOCKS.replace("Cai,6,,,", "Cai,6,,Total,10\nTotal,18,,,")
    assert len(read(with_total).by_row("rank")) == 5


@pytest.mark.parametrize("labels", [("Total", "Average"), ("Razem", "Średnia")])
def test_footers_are_no_shared_names(read, labels):
    text = "name,s,,name,s\nAda,70,,Eli,40\nBen,55,,Fay,90\n{0},125,,{0},130\n{1},62.5,,{1},65\n"
    run = read(text.format(*labels), "order = ['s desc']", "--skip", "A-B:4-5,D-E:4-5")
    assert run.by_row("cells", "name") == ["Ada", "Ben", "Eli", "Fay"]


@pytest.mark.parametrize("top", ["7A,,,7B,", ",7A,,7B,"])
def test_blocks_may_share_a_column_that_numbers_their_rows(read, top):
    run = read(f"{top}\nno,name,s,name,s\n1,Ada,70,Eli,40\n2,Ben,55,Fay,90\n3,Cai,60,,\n")
    assert run.by_row("cells", "name") == ["Ada", "Ben", "Cai", "Eli", "Fay"]
    assert run.by_row("cells", "Sheet") == ["7A"] * 3 + ["7B"] * 2


@pytest.mark.parametrize("day", ["12 May", "12/05", "2026-05-12"])
def test_two_races_on_one_date_both_count(cutline, rank, day):
    text = f"Boat,{day},{day},26 May\nAuk,1,2,3\nTern,2,3,1\nSkua,3,1,4\n"
    assert "two columns match" in rank(text, f"order = ['[{day}] asc']").fault
    run = cutline("rank", "in.csv", "--rules", "sailing-series", "--format", "json", "--strict")
    assert run.by_row("scores", "total") == ["6", "6", "8"]
    assert run.by_row("rank") == [2, 1, 3]


def test_a_joined_name_reads_the_sheet_as_one_table(read):
    assert read(BLOCKS, "order = ['[7A s] desc']").by_row("rank") == [3, 1, 2]


def test_two_rounds_of_the_same_people_are_no_blocks(read):
    assert "two columns match" in read("name,s,name,s\nAda,1,Ben,2\nBen,3,Ada,4\n").fault


def test_a_heading_that_two_sheets_have_gains_the_sheets_name(rank):
    text = "Girls,,Boys,\nname,s,name,s\nAda{0},1,Ben{0},2\nCai{0},3,Dan{0},4"
    sheets = {"7A": text.format("h"), "7B": text.format("y")}
    flags = ["--all-sheets", "-o", "saved.cutline"]
    in_book(rank, sheets, "order = ['s desc']", *flags)
    expected = ["7A Girls", "7A Boys", "7B Girls", "7B Boys"]
    assert column(core.load("saved.cutline"), "Sheet")[::2] == expected
    assert column(reloaded("in.xlsx"), "Sheet")[::2] == expected


@pytest.mark.parametrize(
    ("text", "changed", "key", "flag"),
    [
        (BARE, f"Dee,7B,90\n{BARE}", "C", "--no-header"),
        (TURNED, "Name,Dee,Ada,Ben,Cai\nClass,7B,7A,7B,7A\ns,90,61,75,68\n", "s", "--sideways"),
    ],
)
def test_a_layout_outlives_saving_and_a_reload(rank, text, changed, key, flag):
    rank(text, f"order = ['{key} desc']", flag, "-o", "saved.cutline")
    Path("in.csv").write_text(changed)
    project = reloaded()
    assert column(project, key) == ["90", "61", "75", "68"]
    assert project.tables[0].ids.to_list() == [3, 0, 1, 2] and not evaluate(project).obstacle


def test_blocks_are_followed_by_their_headings_through_a_reload(rank):
    rank(BLOCKS, "order = ['s desc']", "--skip", "7B:4", "-o", "saved.cutline")
    storage.save(edits.set_withdrawn(core.load("saved.cutline"), [3], True), Path("saved.cutline"))
    Path("in.csv").write_text(
        "6C,,7B,,7A,\nname,s,name,s,name,s\nFay,2,Dee,8,Ada,5\nGus,3,Eli,1,Ben,7\n,,,,Cai,6\n"
    )
    project = reloaded()
    assert column(project, "name") == ["Ada", "Ben", "Cai", "Dee", "Fay", "Gus"]
    assert column(project, "Sheet") == ["7A"] * 3 + ["7B", "6C", "6C"]
    assert project.tables[1].ids.to_list() == [3] and project.withdrawn == {3}
    Path("in.csv").write_text("name,s\nAda,5\nBen,7\n")
    assert column(reloaded(answer="gone"), "name")[:2] == ["Ada", "Ben"]


def test_a_sheet_that_was_saved_as_one_table_stays_one(rank):
    rank(BLOCKS, "order = ['[7A s] desc']", "-o", "saved.cutline")
    project = edits.change_rules(core.load("saved.cutline"), "format = 1\norder = ['row() asc']")
    storage.save(project, Path("saved.cutline"))
    assert column(reloaded(), "7B name") == ["Dee", "Eli", None]


CLASS = "name,Maths,Art\nAda,70,1\nBen,75,2"


@pytest.mark.parametrize(
    "spelt",
    ["Math", "Mahts", "Mathematics", "Maths (%)", "Maths (100)", "Math /100", "Maths out of 100"],
)
def test_a_class_that_spells_a_column_otherwise_is_a_doubt(rank, spelt):
    sheets = {"7A": CLASS, "7B": f"name,{spelt},Art\nCai,98,3\nDee,50,4"}
    rules = "order = ['Maths desc']"
    assert f"“7B” is left out, as it has “{spelt}”" in in_book(rank, sheets, rules).doubt("sheet")
    for flags in (["--sheet", "7A"], ["--accept", "sheet", "--all-sheets"]):
        assert rank(None, rules, *flags, "--strict", name="in.xlsx").by_row("rank") == [2, 1]
    rules += f"\ncolumn = [{{ name = 'Maths', aliases = ['{spelt}'] }}]"
    assert rank(None, rules, "--all-sheets", name="in.xlsx").by_row("rank") == [3, 2, 1, 4]


@pytest.mark.parametrize(
    "other",
    [
        "Notes\nMaths was marked twice",
        "class,Maths mean,Art mean\n7A,72,2",
        "name,Maths rank,Art\nAda,2,1\nBen,1,2",
        "name,phone\nAda,1\nBen,2",
        "name,Math,Art",
        "Figure,Value\nMean,72\nHighest,75\nLowest,70",
        "Subject,Mean\nMaths,72\nArt,2",
        "Grade,From\nA,90\nB,80\nC,70",
        "Pass mark,50\nYear,2026",
    ],
)
def test_other_sheets_are_passed_over_in_silence(rank, other):
    run = in_book(rank, {"7A": CLASS, "More": other}, "order = ['Maths desc']", "--all-sheets")
    assert run.by_row("rank") == [2, 1] and not run.err


@pytest.mark.parametrize(
    "other",
    [
        "Cai,98,3\nDee,50,4",
        "Oppilas,Laskento,Kuvis\nCai,98,3\nDee,50,4",
        "name,Cai,Dee\nMaths,98,50\nArt,3,4",
    ],
)
@pytest.mark.parametrize("order", ["Maths desc", "row() asc"])
def test_a_class_in_another_layout_is_reported_under_all_sheets(rank, other, order):
    run = in_book(rank, {"7A": CLASS, "7B": other}, f"order = ['{order}']", "--all-sheets")
    assert "the sheet “7B” is not read" in run.err


def test_another_round_is_no_misspelling(rank):
    sheets = {"1": "name,Round 1\nAda,1\nBen,2", "2": "name,Round 2\nCai,1\nDee,2"}
    assert not in_book(rank, sheets, "order = ['[Round 1] desc']").err
    run = rank(None, "order = ['[Round 1] desc']", "--all-sheets", name="in.xlsx")
    assert "the sheet “2” is not read, as it lacks: Round 1." in run.err


def test_a_hidden_sheet_is_a_doubt_unless_it_is_named(rank):
    sheets, rules = {"Notes": "See the office", "Old": CLASS}, "order = ['Maths desc']"
    assert "hidden sheet “Old”" in in_book(rank, sheets, rules, hidden=["Old"]).doubt("sheet")
    assert rank(None, rules, "--sheet", "Old", "--strict", name="in.xlsx").by_row("rank") == [2, 1]
