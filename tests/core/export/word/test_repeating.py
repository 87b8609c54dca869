"""A template repeated in one document, and as a file for each entrant."""

import zipfile

import pytest

from tests.core.export.word.templates import (
    Document,
    field,
    link,
    paragraph,
    relationships,
    run,
    section,
    write_template,
)

NAMES = ["Ada Oak", "Ben Elm"]
LISTS = """<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="3"/>
<w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""
IN_LIST = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
LIST_STYLE = f'<w:style w:type="paragraph" w:styleId="Steps"><w:pPr>{IN_LIST}</w:pPr></w:style>'
NOTE_MARK = '<w:r><w:footnoteReference w:id="1"/></w:r>'
NOTES = (
    f'<w:footnote w:type="separator" w:id="0">{paragraph()}</w:footnote>'
    f'<w:footnote w:id="1">{paragraph("of {school}")}</w:footnote>'
)


@pytest.fixture
def made(fill):
    def document(body, **parts):
        write_template(body, **parts)
        outcome = fill()
        assert outcome.code == 0, outcome.err
        return Document()

    return document


def test_each_entrant_has_their_own_headers_and_footers(made):
    document = made(
        paragraph("x") + section("header1", "header2 first", "footer1 even", "footer2"),
        header1=paragraph("{Name}"),
        header2=paragraph("first {Name}"),
        footer1=paragraph(field("MERGEFIELD Rank")),
        footer2=paragraph("the same"),
        members={
            "word/_rels/header1.xml.rels": relationships(link("logo", "image", "logo.png")),
            "word/logo.png": "a picture",
        },
    )
    assert document.margin_texts("header") == NAMES
    assert document.margin_texts("header", "first") == ["first Ada Oak", "first Ben Elm"]
    assert document.margin_texts("footer", "even") == ["1", "2"]
    assert document.margins("footer") == ["footer2", "footer2"]
    for header in document.margins("header"):
        assert b"logo.png" in document.members[f"word/_rels/{header}.xml.rels"]
        assert f"/word/{header}.xml".encode() in document.members["[Content_Types].xml"]


def test_a_first_section_without_a_header_does_not_take_another_entrants(made):
    continuous = '<w:type w:val="continuous"/>'
    first = paragraph("cover", properties=section(more=continuous))
    body = first + paragraph("inside") + section("header1", more=continuous)
    document = made(body, header1=paragraph("{Name}"))
    assert document.margin_texts("header") == ["", "Ada Oak", "", "Ben Elm"]
    starts = [len(holder.findall("{*}type")) for holder in document.find("//w:sectPr")]
    assert starts == [0, 1, 0, 1]


def test_no_paragraph_or_page_break_is_left_between_copies(made):
    document = made(paragraph("{Name}", '<w:r><w:br w:type="page"/></w:r>') + paragraph())
    assert document.lines() == NAMES
    assert len(document.find("/*/w:body/w:p[1]/w:pPr/w:sectPr | /*/w:body/w:sectPr")) == 2


def test_text_boxes_and_tables_are_filled_and_ids_stay_unique(made):
    box = f"<w:txbxContent>{paragraph('{Name}')}</w:txbxContent>"
    drawing = (
        f'<w:r><mc:AlternateContent><mc:Choice><w:drawing><wp:docPr id="1"/>{box}</w:drawing>'
        f'</mc:Choice><mc:Fallback><v:rect id="Box">{box}</v:rect></mc:Fallback>'
        "</mc:AlternateContent></w:r>"
    )
    marked = '<w:bookmarkStart w:id="1" w:name="top"/><w:bookmarkEnd w:id="1"/>'
    links = f'<w:hyperlink w:anchor="top">{run("up")}</w:hyperlink>' + field("PAGEREF t", "op")
    table = f'<w:tbl><w:tr w14:paraId="1A"><w:tc>{paragraph("{total}")}</w:tc></w:tr></w:tbl>'
    document = made(paragraph(marked, drawing, links) + table)
    assert document.find("//mc:Choice//w:t/text()") == NAMES
    assert document.find("//mc:Fallback//w:t/text()") == NAMES
    assert document.find("//w:tc//w:t/text()") == ["81", "2469.13"]
    for path in ("wp:docPr/@id", "v:rect/@id", "w:bookmarkStart/@w:id", "w:bookmarkStart/@w:name"):
        assert len(set(document.find(f"//{path}"))) == 2
    bookmarks = document.find("//w:bookmarkStart/@w:name")
    assert document.find("//w:hyperlink/@w:anchor") == bookmarks
    assert document.find("//w:instrText/text()") == [f"PAGEREF {name}" for name in bookmarks]
    assert document.find("//w:bookmarkEnd/@w:id") == document.find("//w:bookmarkStart/@w:id")
    assert document.find("//@w14:paraId") == []


@pytest.mark.parametrize("properties", [IN_LIST, '<w:pStyle w:val="Steps"/>'])
def test_a_numbered_list_starts_again(made, properties):
    document = made(paragraph("a", properties=properties) * 2, numbering=LISTS, styles=LIST_STYLE)
    assert document.find("//w:numId/@w:val") == ["1", "1", "2", "2"]
    assert document.find("//w:num[@w:numId=2]//w:startOverride/@w:val", "numbering") == ["3"]


def test_each_entrant_has_their_own_footnotes(made):
    document = made(paragraph("x", NOTE_MARK), footnotes=NOTES)
    assert document.lines("footnotes") == ["", "of Hill & Dale", "of Riverside"]
    assert document.find("//w:footnote/@w:id", "footnotes") == ["0", "1", "2"]
    assert document.find("//w:footnoteReference/@w:id") == ["1", "2"]


def test_each_copy_counts_its_own_pages(made):
    footer = paragraph(field("PAGE", shown="1"), field("NUMPAGES", shown="1"))
    document = made(paragraph("x") + section("footer1"), footer1=footer)
    assert document.find("//w:pgNumType/@w:start") == ["1", "1"]
    assert document.find("//w:instrText/text()", "footer1") == ["PAGE", "SECTIONPAGES"]


def test_endnotes_need_a_file_for_each(fill):
    body = paragraph("x", NOTE_MARK.replace("footnote", "endnote"))
    write_template(body, endnotes=NOTES.replace("footnote", "endnote"))
    assert "endnotes cannot be repeated in one document" in fill().fault
    assert fill(output="out.zip").code == 0
    with zipfile.ZipFile("out.zip") as archive:
        assert Document(archive.read(archive.namelist()[1])).lines("endnotes")[1] == "of Riverside"


def test_a_file_for_each_holds_nobody_else(fill):
    write_template(paragraph("{Name}") + section("header1"), header1=paragraph("{Rank}"))
    assert fill(output="out.zip", rules='order = ["[Round 1] desc"]').code == 0
    with zipfile.ZipFile("out.zip") as archive:
        documents = {name: Document(archive.read(name)) for name in archive.namelist()}
    for name, rank, (file_name, document) in zip(NAMES, "21", documents.items(), strict=True):
        assert file_name.endswith(f"{name}.docx")
        assert (document.lines(), document.margin_texts("header")) == ([name], [rank])


def test_only_those_picked_are_written_in_listing_order(fill):
    write_template(paragraph("{Rank} {name}"))
    inputs = {"roster": "name,s\nAl,1\nBo,2\nCy,3\n", "rules": 'order = ["s desc"]'}
    assert fill("--only", "s <> 2", **inputs).code == 0
    assert Document().lines() == ["1 Cy", "3 Al"]
    assert "nobody to fill" in fill("--only", "s > 5", **inputs).fault


def test_each_copy_starts_on_an_odd_page_if_the_template_does(made):
    document = made(paragraph("{Name}") + section(more='<w:type w:val="oddPage"/>'))
    assert document.find("//w:sectPr/w:type/@w:val") == ["oddPage", "oddPage"]


def test_pages_are_counted_for_each_copy_inside_other_fields_too(made):
    is_last = field("IF ", field("PAGE"), " < ", field("NUMPAGES"), ' "over" "end"')
    document = made(paragraph("{Name}", is_last, field("=", field("PAGE"), "+1")))
    assert document.find("//w:pgNumType/@w:start") == ["1", "1"]
    codes = document.find("//w:instrText/text()")
    assert (codes.count("SECTIONPAGES"), codes.count("NUMPAGES"), codes.count("+1")) == (2, 0, 2)


def test_linked_text_boxes_flow_within_their_copy(made):
    boxes = (
        '<w:r><w:drawing><wps:txbx id="7"/><wps:linkedTxbx id="7" seq="1"/></w:drawing><w:pict>'
        '<v:textbox style="mso-next-textbox:#Box 2"/><v:shape id="Box 2"/></w:pict></w:r>'
    )
    document = made(paragraph(boxes))
    assert document.find("//wps:txbx/@id") == document.find("//wps:linkedTxbx/@id") == ["1", "2"]
    followers = [style.partition("#")[2] for style in document.find("//v:textbox/@style")]
    assert followers == document.find("//v:shape/@id")


def test_a_signature_that_was_drawn_by_hand_stays(fill):
    drawing = '<w:r><w:drawing><w14:contentPart r:id="ink"/></w:drawing></w:r>'
    links = link("ink", "customXml", "sign.ink") + link("data", "customXml", "data.xml")
    members = {"word/sign.ink": "<ink/>", "word/data.xml": "<last>Zoe</last>"}
    write_template(paragraph(drawing), links, members)
    assert fill().code == 0
    assert "word/sign.ink" in Document().members
    assert "Zoe" not in Document().everything
