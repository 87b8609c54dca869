"""A template runs nothing, publishes only what it names, and never harms a file."""

import io
import random
import zipfile
from pathlib import Path

import pytest

import core
from core.base import limits
from core.base.problems import CutlineError
from core.base.roles import Role
from core.export import exporting
from core.export.formats import FORMATS
from core.project.publish_options import Layout, PublishOptions
from core.standings.evaluate import evaluate
from tests.core.export.word.templates import (
    ROSTER,
    RULES,
    Document,
    field,
    link,
    paragraph,
    relationships,
    section,
    write_template,
)
from tests.core.export.word.test_repeating import IN_LIST, LISTS, NOTE_MARK, NOTES


def written(roster=ROSTER, rules=RULES, has_file_each=False, **choices):
    Path("in.csv").write_text(roster, "utf-8")
    Path("rules.toml").write_text(f"format = 1\n{rules}", "utf-8")
    options = PublishOptions(
        layout=Layout(template="t.docx", has_file_each=has_file_each), **choices
    )
    stream = io.BytesIO()
    result = evaluate(core.load("in.csv", rules="rules.toml"))
    exporting.write(result, FORMATS["docx"], stream, options)
    return stream.getvalue()


def test_naming_a_column_publishes_it_and_no_other(fill):
    write_template(paragraph("{phone}"))
    assert fill().code == 0
    assert Document().lines() == ["010-1234-5678", "010-2345-6789"]
    assert not [
        text for text in ("Ada", "Hill", "2010-05", "40.5") if text in Document().everything
    ]


@pytest.mark.parametrize(
    ("names", "shown"), [("masked", "A**"), ("ids", "1"), ("initials", "Oak A.")]
)
def test_hidden_names_are_hidden_in_a_template(names, shown):
    roster = "First name,Last name,Round 1\nAda,Oak,5\n"
    write_template(paragraph("{Name}|{Last name}{First name}"))
    assert Document(written(roster, names=names)).lines() == [f"{shown}|{shown}"]
    with zipfile.ZipFile(io.BytesIO(written(roster, has_file_each=True, names=names))) as archive:
        assert not any("Ada" in name for name in archive.namelist())


@pytest.mark.parametrize("names", ["masked", "ids"])
def test_what_would_undo_a_mask_is_a_fault_even_in_a_condition(names):
    write_template(paragraph(field('IF {phone} = "010-1*" "a" "b"')))
    with pytest.raises(CutlineError, match="“phone” tells who is meant"):
        written(names=names)


def test_an_unticked_id_does_not_stand_in_for_a_name():
    write_template(paragraph("{Name}"))
    roster = "Student id,name,Round 1\nS-77,Ada Oak,5\nS-78,Ben Elm,6\n"
    assert Document(written(roster, names="ids")).lines() == ["S-77", "S-78"]
    left_out = frozenset({(Role.CELL, "Student id")})
    assert Document(written(roster, names="ids", left_out=left_out)).lines() == ["1", "2"]


@pytest.mark.parametrize("names", ["names", "initials"])
def test_the_whole_name_lacks_a_part_that_is_unticked(names):
    write_template(paragraph("{Name}"))
    roster = "First name,Last name,Round 1\nAda,Oak,5\n"
    left_out = frozenset({(Role.CELL, "Last name")})
    (line,) = Document(written(roster, names=names, left_out=left_out)).lines()
    assert line.startswith("A") and "O" not in line


def test_an_open_seat_stops_the_window_too():
    write_template(paragraph("{Team}"))
    rules = 'order = ["s desc"]\nteam = [{ name = "A", size = 1 }]'
    with pytest.raises(CutlineError, match="still undecided"):
        written("name,s\nAl,1\nBo,1\n", rules)


def test_nothing_of_an_earlier_merge_and_nothing_that_fetches_is_left(fill):
    source = link("s", "mailMergeSource", "SECRET.xlsx", is_external=True)
    write_template(
        paragraph(field("MERGEFIELD Name", shown="SECRET"), field("DDEAUTO SECRET", shown=" kept")),
        settings='<w:mailMerge><w:query w:val="SECRET"/></w:mailMerge><w:updateFields/>',
        comments=f'<w:comment w:id="0">{paragraph("SECRET")}</w:comment>',
        members={"word/_rels/settings.xml.rels": relationships(source), "stray.xml": "<SECRET/>"},
    )
    assert fill().code == 0
    assert Document().lines() == ["Ada Oak kept", "Ben Elm kept"]
    assert "SECRET" not in Document().everything
    assert Document().find("/*/*", "settings") == []


ENTITY = '<!DOCTYPE a [<!ENTITY e SYSTEM "in.csv">]><a>&e;</a>'


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        ({"main_type": "application/vnd.ms-word.document.macroEnabled.main+xml"}, "no macros"),
        ({"links": link("o", "oleObject", "o.bin"), "members": {"word/o.bin": "x"}}, "no macros"),
        ({"links": link("i", "image", "logo.png", is_external=True)}, "links to “logo.png”"),
        ({"links": link("t", "theme", "t.xml"), "members": {"word/t.xml": ENTITY}}, "damaged"),
        ({"links": link("i", "image", "gone.png")}, "damaged"),
        ({"members": {"word/document.xml": "<w:document"}}, "damaged"),
        ({"members": {"word/document.xml": "<a/>"}}, "damaged"),
        ({"main_type": "application/xml"}, "not a Word document"),
        ({"header1": " " * limits.TEMPLATE_XML_BYTES}, "8 MiB or"),
        ({"header1": "<w:p/>" * limits.TEMPLATE_TAGS}, "200000 tags"),
        ({"header1": paragraph("{Rank}" * (limits.TEMPLATE_FIELDS + 1))}, "2000 fields"),
        ({"header1": paragraph(field("MERGEFIELD " + "a" * limits.FIELD_CHARS))}, "5000 char"),
        ({"header1": paragraph(f"<w:r><w:rPr>{'<w:b/>' * 1000}</w:rPr></w:r>")}, "5000 char"),
        ({"members": {"bomb.bin": bytes(limits.TEMPLATE_BYTES)}}, "may hold 50 MiB"),
        ({"members": dict.fromkeys(map(str, range(limits.TEMPLATE_PARTS)), "")}, "500 parts"),
    ],
)
def test_a_bad_template_is_refused_and_the_old_file_stays(fill, parts, told):
    write_template(paragraph("{Name}"), **parts)
    Path("out.docx").write_text("last year's")
    fault = fill().fault
    assert fault.startswith("t.docx: ") and told in fault
    assert Path("out.docx").read_text() == "last year's"


def test_a_template_that_lacks_any_piece_is_filled_or_refused():
    body = paragraph(field("MERGEFIELD Name"), NOTE_MARK, properties=IN_LIST) + section("header1")
    write_template(body, header1=paragraph("{Rank}"), numbering=LISTS, footnotes=NOTES)
    whole = Document("t.docx").members
    rng = random.Random(1)
    outcomes = set()
    for _ in range(60):
        name = rng.choice(list(whole))
        pieces = whole[name].replace(b"<", b"\0<").replace(b" w:", b"\0 w:").split(b"\0")
        del pieces[rng.randrange(len(pieces))]
        write_template("", members=whole | {name: b"".join(pieces)})
        try:
            outcomes.add(type(Document(written())))
        except CutlineError:
            outcomes.add(CutlineError)
    assert outcomes == {Document, CutlineError}


def test_the_template_is_an_input(fill):
    write_template(paragraph("{Name}"))
    before = Path("t.docx").read_bytes()
    assert "one of the input files" in fill(output="t.docx").fault
    assert Path("t.docx").read_bytes() == before
    assert "gone.docx: cannot be read" in fill(template="gone.docx").fault


def test_too_many_copies_for_one_document_are_refused(fill, monkeypatch):
    write_template(paragraph("{Name}"))
    monkeypatch.setattr(limits, "TEMPLATE_COPIES", 1)
    assert "Make a file for each" in fill().fault
    assert fill(output="out.zip").code == 0


def test_a_template_and_a_word_file_go_together(fill, cutline):
    assert "--template needs -o NAME.docx" in fill(output="out.csv").err
    assert "name one with --template" in cutline("rank", "in.csv", "-o", "out.docx").err
