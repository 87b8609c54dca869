"""The templates that Cutline makes, and filled documents as LibreOffice lays them out."""

import shutil
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfReader

from core.export.formats import STARTERS
from tests.core.export.word.templates import (
    Document,
    field,
    paragraph,
    section,
    write_template,
)
from tests.core.export.word.test_repeating import IN_LIST, LISTS, NOTE_MARK, NOTES

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_names_only_what_is_published(fill, starter):
    assert fill(template=starter).code == 0
    text = "\n".join(Document().lines())
    assert all(shown in text for shown in ("Ada Oak", "Ben Elm", "Gold", "2469.13"))
    assert not [secret for secret in ("010-", "2010-05", "kind") if secret in Document().everything]


def test_a_diploma_says_in_which_group_the_rank_is(fill):
    inputs = {
        "roster": "name,year,s\nAda,9,5\n",
        "rules": 'order = ["s desc"]\ngroup_by = ["year"]',
    }
    assert fill(template="diploma", **inputs).code == 0
    assert {"Year: 9", "Rank: 1"} <= set(Document().lines())


def test_a_diploma_has_a_worked_out_group_and_the_place_in_it_large(fill):
    rules = """order = ["s desc"]
score = [
    { name = "age group", formula = "if(age < 20, 'Junior', 'Senior')" },
    { name = "group place", rank_by = ["s desc"], within = ["age group"] },
    { name = "age rank", rank_by = ["age desc"], within = ["age group"] },
]"""
    inputs = {"roster": "name,age,s\nAda,30,9\nBen,12,5\n", "rules": rules, "template": "diploma"}
    assert fill("--only", "age < 20", **inputs).code == 0
    document = Document()
    assert {"Age group: Junior", "Overall rank: 2"} <= set(document.lines())
    [large] = document.find("//w:p[w:pPr/w:pStyle/@w:val='Award']")
    assert "".join(large.itertext()) == "Group place: 1"
    assert "Age rank" not in document.everything


@pytest.mark.parametrize(
    ("second", "way", "sentences"),
    [
        ("Waiting list", "", ["selected for “Art”", "on the waiting list", "not been selected"]),
        ("Nature reserve", "", ["selected for", "selected for “Nature reserve”", "sorry"]),
        (
            "Law",
            "choices = { columns = ['wish'] }",
            ["offer you a place in “Art”", "“Law”", "cannot"],
        ),
    ],
)
def test_a_letter_tells_each_reader_their_own_outcome(fill, second, way, sentences):
    teams = f"team = [{{ name = 'Art', size = 1 }}, {{ name = '{second}', size = 1 }}]"
    roster = "name,wish,s\nAda,Art,9\nBen,Law,8\nCai,Art,7\n"
    assert (
        fill(roster=roster, rules=f"order = ['s desc']\n{way}\n{teams}", template="letter").code
        == 0
    )
    letters = " ".join(Document().lines()).split("Dear ")[1:]
    for letter, sentence in zip(letters, sentences, strict=True):
        assert sentence in letter
    assert "Position in the ranking: 2" in letters[1]


def test_a_band_that_is_only_a_number_gets_its_title(fill):
    rules = 'order = ["[Round 1] desc"]\nband = [{ name = "1", when = "rank() = 1" }]'
    assert fill(template="diploma", rules=rules).code == 0
    assert Document().lines().count("Band: 1") == 1


def test_a_card_has_the_columns_that_are_asked_for(fill):
    roster = "name,s,attendance,Comment\nAda,5,90.8333333333333%,Works hard\nBen,4,100%,Is late\n"
    inputs = {"roster": roster, "rules": 'order = ["s desc"]', "template": "card"}
    assert fill("--columns", "attendance,Comment", **inputs).code == 0
    assert {"90.8%", "100%", "Works hard", "Is late"} <= set(Document().lines())


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_suits_any_headers(fill, starter):
    headers = [
        "Name",
        "Date",
        "Document date",
        "Rank",
        "a {b}",
        '"c ""d"" \\"',
        "row()",
        "[e]",
        "f_g",
    ]
    roster = ",".join(headers) + "\nAda,11,12,13,14,15,16,17,18\nBen,1,2,3,4,5,6,7,8\n"
    outcome = fill(roster=roster, rules='order = ["sum(Date:f_g) desc"]', template=starter)
    assert outcome.code == 0, outcome.err
    if starter == "card":
        assert set(map(str, range(11, 19))) <= set(" ".join(Document().lines()).split())
        assert "a {b}" in Document().lines()


def test_the_card_has_the_figures_of_the_other_cards(fill):
    roster = """Name,Class,Art T1,Art T2,Attendance
Ada,7A,50,60,74.96%
Ben,7A,40,50,80%
Cai,7A,30,43,80%
Dee,7B,21,22,80%
Eve,7B,12,13,80%
"""
    rules = """order = ["[Art T2] desc"]
group_by = ["Class"]
score = [{ name = "usual", formula = "group_mean([Art T2])" }]
band = [{ name = "Admitted", when = "Attendance >= 0.75" }]"""
    inputs = {"roster": roster, "rules": rules, "template": "card"}
    assert fill("--columns", "Art T1,Attendance", **inputs).code == 0
    document = Document()
    rows = [["".join(cell.itertext()) for cell in row] for row in document.find("//w:tr")]
    rows = [list(filter(None, row)) for row in rows]
    assert ["T1", "T2"] in rows and ["Art", "50", "40.0", "60", "51.0"] in rows
    assert {"74.96%", "Comment"} <= set(document.lines())
    assert not [line for line in document.lines() if "17.5" in line]


def test_a_letter_has_no_figure_of_a_group_of_two(fill):
    rules = 'order = ["gap desc"]\nscore = [{ name = "gap", formula = "s - group_mean(s)" }]'
    assert fill(roster="name,s\nAda,50\nBen,15\n", rules=rules, template="letter").code == 0
    assert "17.5" not in "".join(Document().lines())


def pages(tmp_path, *names):
    """The text of each file's pages."""
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", "--headless", profile, "--convert-to", "pdf", *names]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    readers = (PdfReader(Path(name).with_suffix(".pdf")) for name in names)
    return [[" ".join(page.extract_text().split()) for page in pdf.pages] for pdf in readers]


@needs_libreoffice
def test_libreoffice_gives_each_entrant_their_own_page(fill, tmp_path):
    body = paragraph("To {Name}", NOTE_MARK) + paragraph("step", properties=IN_LIST) * 2
    footer = paragraph("page ", field("PAGE", shown="9"))
    parts = {"header1": paragraph("for {Name}"), "numbering": LISTS, "footnotes": NOTES}
    write_template(body + section("header1", "footer1"), footer1=footer, **parts)
    assert fill().code == 0
    for starter in STARTERS:
        assert fill(template=starter, output=f"{starter}.docx").code == 0
    own, *started = pages(tmp_path, "out.docx", *(f"{starter}.docx" for starter in STARTERS))
    for texts in [own, *started]:
        assert [("Ada" in text, "Ben" in text) for text in texts] == [(True, False), (False, True)]
    squeezed = own[1].replace(" ", "")
    assert all(part in squeezed for part in ("forBen", "3.step4.step", "ofRiverside", "page1"))
