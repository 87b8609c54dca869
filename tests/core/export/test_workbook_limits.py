import zipfile
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest

ROSTER = "name,s\nAda,2\nBen,1\n"


def with_standings(names):
    tables = (f'[[standing]]\nname = "{name}"\norder = ["s desc"]\n' for name in names)
    return "order = ['s desc']\n" + "".join(tables)


def written(rank, roster, rules):
    run = rank(roster, rules, "-o", "out.xlsx")
    assert run.code == 0, run.err
    with zipfile.ZipFile("out.xlsx") as archive:
        for part in archive.namelist():
            ElementTree.fromstring(archive.read(part))
    return openpyxl.load_workbook("out.xlsx")


def test_long_names_of_standings_keep_their_ends(rank):
    names = [f"Regional championship of 2026 U{age}" for age in (10, 12, 14)]
    sheets = written(rank, ROSTER, with_standings(names)).sheetnames[1:4]
    assert sheets == [f"Regional champi…hip of 2026 U{age}" for age in (10, 12, 14)]


@pytest.mark.parametrize(
    "names",
    [
        ["🏆" * 20, "🏆" * 21, "Cup " + "🏆" * 14],
        ["a" * 20 + middle + "b" * 20 for middle in "xyz"],
        ["History", "Rules", "'a/b'", "a b", "x\\uFFFEy"],
    ],
)
def test_every_standing_gets_a_sheet_that_excel_accepts(rank, names):
    sheets = written(rank, ROSTER, with_standings(names)).sheetnames
    assert len({name.casefold() for name in sheets} - {"history"}) == len(names) + 2
    assert max(len(name.encode("utf-16-le")) for name in sheets) <= 62


def test_characters_that_xml_refuses_do_not_damage_the_file(rank):
    roster = "name,s\nA\ufffeda,2\nB\uffffen,1\n"
    book = written(rank, roster, 'title = "Cup\\uFFFE\\u0001"\norder = ["s desc"]')
    assert book.worksheets[0]["B2"].value.endswith("da")


def test_the_longest_cell_is_counted_as_excel_counts_it(rank):
    longest = "😀" * 16_383 + "!"
    book = written(rank, f"name,note,s\nAda,x,2\nBen,{longest},1\n", "order = ['s desc']")
    assert book.worksheets[0]["C3"].value == longest
    before = Path("out.xlsx").read_bytes()
    run = rank(f"name,note,s\nAda,x,2\nBen,{longest}!,1\n", "order = ['s desc']", "-o", "out.xlsx")
    assert "cell C3 of the sheet “Ranking”" in run.fault
    assert Path("out.xlsx").read_bytes() == before


def test_a_long_rule_goes_on_in_the_next_rows(rank):
    titles = [f"c{number:03}" + "x" * 100 for number in range(340)]
    roster = f"name,{','.join(titles)}\nAda{',1' * 340}\nBen{',2' * 340}\n"
    formula = f"sum({titles[0]}:{titles[-1]})"
    book = written(
        rank, roster, f"order = ['t desc']\nscore = [{{name = 't', formula = '{formula}'}}]"
    )
    rules = " ".join(cell.value or "" for cell in book["Rules"]["A"])
    assert ", ".join(titles) in rules


def test_a_sheet_too_large_for_a_plain_zip_is_written(rank, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 500)
    assert written(rank, ROSTER, "order = ['s desc']").worksheets[0]["B2"].value == "Ada"
