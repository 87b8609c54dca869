"""Each export is read back with a reader that shares no code with its writer."""

import csv
import io
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import openpyxl
import pytest

import core
from core.export import exporting
from core.export.formats import FORMATS
from core.project.publish_options import Layout, PublishOptions
from core.standings.evaluate import evaluate
from tests.helpers import decide

NAMES = ["=2+3", "<b>Ann</b>", "{row()}", "<r>x</r>", '김, "민"']
ROSTER = "id;name;Total;s\n" + "".join(
    f'00{at};"{name.replace(chr(34), chr(34) * 2)}";x;{mark}\n'
    for at, (name, mark) in enumerate(zip(NAMES, ["8,5", "7", "1", "-4", "-5"], strict=True))
)
RULES = """title = '<u>Finals</u>'
order = ['total desc']
score = [{ name = 'total', formula = 's * 2', decimals = 1 }]
band = [{ name = '@Top', when = 'rank() = 1' }]
team = [{ name = 'A', size = 1 }]"""
HEADER = ["Rank", "id", "name", "Total (as given)", "s", "total", "Band", "Team"]


def test_csv(rank):
    data = rank(ROSTER, RULES, "--format", "csv").data
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbfRank,") and rows[0] == HEADER
    assert rows[1] == ["1", "000", "'=2+3", "x", "8.5", "17.0", "'@Top", "A"]
    assert [row[2] for row in rows[2:]] == NAMES[1:] and rows[4][4:6] == ["-4", "-8.0"]


def test_xlsx(rank):
    rank(ROSTER, RULES, "-o", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    sheet = book.worksheets[0]
    rows = [[cell.value for cell in row] for row in sheet]
    assert book.sheetnames == ["Ranking", "Teams", "Rules"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:H6")
    assert rows[:2] == [HEADER, [1, "000", "=2+3", "x", 8.5, 17, "@Top", "A"]]
    assert [row[2] for row in rows[1:]] == NAMES and sheet["C2"].data_type == "s"
    assert [cell.value for cell in book["Teams"][2]] == ["A", 1, "=2+3", 17]
    assert rank(None, RULES, name="out.xlsx").by_row("cells", "name") == NAMES


def test_excels_row_limit_points_to_csv(rank, monkeypatch):
    monkeypatch.setattr("core.export.writers.xlsx._MOST_ROWS", 5)
    assert "Use CSV" in rank(ROSTER, RULES, "-o", "out.xlsx").fault
    assert not Path("out.xlsx").exists()


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts, self.rows, self.links = [], [], [], []
        self._is_in_cell = False
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self._is_in_cell = True

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self._is_in_cell = False

    def handle_data(self, data):
        self.texts.append(data)
        if self._is_in_cell and data.strip():
            self.rows[-1].append(data)


def test_html(rank):
    page = Page(rank(ROSTER, RULES, "--format", "html", "--columns", "id,Total (as given)").out)
    assert page.rows[-6] == HEADER and [row[2] for row in page.rows[-5:]] == NAMES
    assert "<u>Finals</u>" in page.texts and "svg" in page.tags
    assert (
        not {"b", "u", "r"} & set(page.tags)
        and page.tags.count("script") == 1
        and {link[0] for link in page.links} == {"#"}
    )


PRIVATE = (
    "name,surname,school,secret,s\n"
    "Annika,Quill,Northgate,4711,9\n"
    "Bertil,Rusk,Northgate,4712,9\n"
    "Cosima,Sedge,Southby,4713,1\n"
)
PRIVATE_RULES = """format = 1
# Annika's rules
order = ['s desc', 'secret * 0 asc']
score = [{ name = 'more', formula = 's + floor(secret / 10000)' }]
[[team]]
name = 'A'
size = 2
eligible = "name <> 'Bertil Junior' and secret <> 47120"
at_most = [{ count = 1, per = 'school' }]"""


@pytest.fixture
def tied():
    Path("in.csv").write_text(PRIVATE)
    Path("rules.toml").write_text(PRIVATE_RULES)
    return core.load("in.csv", rules="rules.toml")


EVERYTHING = PublishOptions(layout=Layout(has_working=True), has_reasons=True)


def everything(project, form, options=None):
    stream = io.BytesIO()
    exporting.write(evaluate(project), FORMATS[form], stream, options or EVERYTHING)
    if not zipfile.is_zipfile(stream):
        return {"": stream.getvalue().decode()}
    with zipfile.ZipFile(stream) as archive:
        return {name: name + archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize("form", ["csv", "xlsx", "html", "slips", "docx"])
@pytest.mark.parametrize("names", ["ids", "masked"])
def test_what_is_left_out_is_nowhere_in_the_file(tied, form, names):
    project = decide(tied, "A", [1, 0], "Bertil of Northgate won")
    hidden = ["Annika", "Bertil", "Cosima", "Quill", "Northgate", "4712"]
    full = "".join(everything(project, form).values())
    assert all(word in full for word in hidden)
    options = PublishOptions(frozenset({("cell", "school"), ("cell", "secret")}), names)
    text = "".join(everything(project, form, options).values())
    assert [word for word in hidden if word in text] == []
    assert ("B**" in text) == (names == "masked")


def test_a_slip_names_nobody_else(tied):
    slips = everything(decide(tied, "A", [1, 0], "Bertil won"), "slips")
    assert len(slips) == 3
    mine = slips["Northgate - Annika Quill.html"]
    assert "at most 1 per school" in mine and "Bertil" not in mine and "Cosima" not in mine


@pytest.mark.parametrize("form", ["csv", "xlsx", "html", "slips"])
def test_an_undecided_seat_is_marked_provisional(tied, form):
    assert "rovisional" in "".join(everything(tied, form).values()).replace(
        ".provisional", ""
    ).replace('"provisional"', "")


def test_semicolons_come_with_decimal_commas(rank):
    rank(ROSTER, RULES)
    text = everything(
        core.load("in.csv", rules="rules.toml"), "csv", PublishOptions(layout=Layout(separator=";"))
    )[""]
    assert text.splitlines()[1] == "1;000;'=2+3;x;8,5;17,0;'@Top;A"


@pytest.mark.parametrize(
    "header", ["Athlete,Club", "Pupil name,Country", "Vorname,Nachname", "Student,Ф.И.О."]
)
def test_names_are_masked_whatever_their_header(rank, header):
    second = "Annika" if header[-1] in "e." else "Rovers"
    rank(f"{header},s\nAnnika,{second},1\n")
    text = everything(
        core.load("in.csv", rules="rules.toml"), "csv", PublishOptions(names="masked")
    )[""]
    assert "Annika" not in text and "A**" in text


def test_a_slip_keeps_a_neighbours_tie_break_private(rank):
    roster = "name,s,born\nAnn,1,2009-04-17\nBob,1,2009-03-01\nCai,0,2009-01-02\n"
    rank(roster, "order = ['s desc', 'born desc']")
    slip = everything(core.load("in.csv", rules="rules.toml"), "slips")["Bob.html"]
    assert "decided by born" in slip and "2009-04-17" not in slip
