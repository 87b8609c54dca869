"""Fields that repeat a filled passage never keep what they showed last."""

import pytest

from tests.core.export.word.templates import (
    Document,
    field,
    link,
    paragraph,
    run,
    section,
    write_template,
)

LAST_YEAR = "Zoe Lastyear"
NAME = field("MERGEFIELD Name", shown=LAST_YEAR)
HEADING = '<w:pStyle w:val="H1"/>'
STYLES = '<w:style w:type="paragraph" w:styleId="H1"><w:name w:val="heading 1"/></w:style>'


def marked(*parts, name="pupil"):
    key = len(name)
    start = f'<w:bookmarkStart w:id="{key}" w:name="{name}"/>'
    return start + "".join(parts) + f'<w:bookmarkEnd w:id="{key}"/>'


def stale(*code):
    return field(*code, shown=LAST_YEAR)


@pytest.mark.parametrize(
    "source",
    [
        marked(NAME),
        marked(run("{Na"), run("me}")),
        NAME.replace(run(LAST_YEAR), marked(run(LAST_YEAR))),
    ],
)
@pytest.mark.parametrize("code", [r"REF pupil \h", "Pupil", 'STYLEREF "제목 1"'])
def test_a_repeated_name_is_the_entrants_own(fill, source, code):
    body = paragraph("To ", stale(code)) + paragraph(source, properties=HEADING)
    header = paragraph(field(code + r" \* Upper", shown="{Name}"))
    write_template(body + section("header1"), header1=header, styles=STYLES)
    assert fill().code == 0
    assert Document().lines() == ["To Ada Oak", "Ada Oak", "To Ben Elm", "Ben Elm"]
    assert Document().margin_texts("header") == ["ADA OAK", "BEN ELM"]
    assert "Zoe" not in Document().everything


@pytest.mark.parametrize(
    "body",
    [
        paragraph(stale("REF deleted")),
        paragraph(stale("deleted")),
        paragraph(stale('IF pupil = "Ada Oak" "a" "b"')),
        paragraph(stale("IF ", field("PAGE"), ' = 1 "', stale("REF pupil"), '"')),
        paragraph(stale("REF second"), marked(stale("REF pupil"), name="second")),
        paragraph(stale(r'TOC \o "1-3"')),
        paragraph(stale("STYLEREF 1")) + paragraph("{school}", properties=HEADING),
        f"<w:tbl><w:tr><w:tc>{paragraph('{total}', stale('=SUM(ABOVE)'))}</w:tc></w:tr></w:tbl>",
    ],
)
def test_what_word_would_work_out_from_a_field_is_a_fault(fill, body):
    write_template(paragraph(marked(NAME), properties=HEADING) + body, styles=STYLES)
    assert "cannot fill the field" in fill().fault


def test_fields_that_are_the_same_for_everyone_stay_words_own(fill):
    codes = ["REF terms", "STYLEREF 1", "TOC", r"REF who \p", "PAGEREF who", "=2*3", "DATE"]
    body = paragraph(marked(run("Terms"), name="terms"), properties=HEADING)
    write_template(body + paragraph(marked(NAME, name="who"), *map(field, codes)), styles=STYLES)
    assert fill().code == 0
    assert len(Document().find("//w:instrText")) == 2 * len(codes)


def test_a_field_in_the_address_of_a_link_is_a_fault(fill):
    def linked(address):
        body = paragraph(f'<w:hyperlink r:id="web">{run("{Name}")}</w:hyperlink>')
        write_template(body, link("web", "hyperlink", address, is_external=True))
        return fill()

    assert linked("https://example.org/?d=%7B0A1B2C3D-0000-1111-2222-333344445555%7D").code == 0
    assert (
        "“https://example.org/?who={Name}”" in linked("https://example.org/?who=%7bName%7d").fault
    )


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (marked(field("MERGEFIELD note", shown=LAST_YEAR)), ["kind", ""]),
        (field("MERGEFIELD note", shown="").replace(run(""), marked()), ["kind", ""]),
        (marked() + run("{note}"), ["", ""]),
        (marked(run("")), ["", ""]),
        (marked(run("the "), run("pupil")), ["the pupil", "the pupil"]),
    ],
    ids=["blank now", "blank last time", "typed over", "emptied", "reworded"],
)
def test_a_reference_never_shows_what_its_bookmark_no_longer_holds(fill, source, shown):
    reference = stale("REF pupil").replace(run(LAST_YEAR), run("Zoe ") + run("Lastyear"))
    write_template(paragraph(reference) + paragraph(source))
    assert fill().code == 0
    assert Document().lines()[::2] == shown
    assert "Lastyear" not in Document().everything


def test_a_reference_repeats_a_report_card(fill):
    write_template(paragraph(marked(run("{Report card}"))) + paragraph(stale("REF pupil")))
    assert fill().code == 0
    assert Document().lines().count("2469.13") == 2


def test_a_reference_to_last_years_text_in_a_reference_is_not_kept(fill):
    second = marked(stale("REF pupil"), name="second")
    write_template(paragraph(stale("REF second")) + paragraph(second) + paragraph(marked()))
    assert fill().code == 0
    assert "Zoe" not in Document().everything
