"""The web page on paper and on a phone, and its sections."""

import io
import math
import re

import pytest
from pypdf import PdfReader

import core
from core.base import resources
from core.project import edits
from core.project.publish_options import Layout, PublishOptions
from core.standings import declines
from core.standings.evaluate import evaluate
from tests.core.export.test_addresses import RULES, page_of
from tests.core.export.test_formats import Page, everything

NAME = "Maximiliana Featherstonehaugh-Cholmondeley of Northumberland"
AWARDS = "band = [{ name = 'Gold', top = 3 }]\nteam = [{ name = 'Final', size = 2 }]\n"
OLYMPIAD = """format = 1
key = 'ID'
order = ['Total desc']
group_by = ['Year']
score = [{ name = 'Total', formula = 'sum(P1:P6)' }]
band = [{ name = 'Gold', top = 2 }, { name = 'Bronze', top = 5 }]
team = [{ name = 'City team', size = 4 }]
standing = [{ name = 'Schools', per = ['School'], order = ['sum_highest(3, each(Total)) desc'] }]
"""
A4_WIDTH = 703
"""In pixels, within the margins."""
BROKEN_WORDS = """cells => cells.flatMap((cell) => {
  const text = (cell.querySelector("a, span") || cell).firstChild;
  const words = [...(text?.data || "").matchAll(/\\w+/g)];
  const isBroken = (word) => {
    const range = document.createRange();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  };
  return words.filter(isBroken).map((word) => word[0]);
})"""


def wide_page(subject_count):
    """It has five columns beside the subjects."""
    subjects = [f"Literature{number}x" for number in range(subject_count)]
    rows = [f"{NAME} {row},{row}{',100' * (subject_count - 1)}\n" for row in range(60)]
    total = f"score = [{{ name = 's', formula = 'sum({subjects[0]}:{subjects[-1]})' }}]"
    return page_of(f"name,{','.join(subjects)}\n{''.join(rows)}", RULES + AWARDS + total), subjects


def pieces_of(sheet):
    """Each piece of text on a sheet, with its size in points and its distance from the left."""
    pieces = []

    def note(text, user, matrix, font, size):
        scale = math.hypot(user[0], user[1]) * math.hypot(matrix[0], matrix[1])
        if text.strip():
            pieces.append((text, size * scale, matrix[4] * user[0] + matrix[5] * user[2] + user[4]))

    sheet.extract_text(visitor_text=note)
    return pieces


@pytest.mark.parametrize(("subject_count", "landscape"), [(20, False), (20, True), (9, False)])
def test_print_is_at_least_8_pt_with_every_title_on_each_sheet(visit, subject_count, landscape):
    html, subjects = wide_page(subject_count)
    sheets = PdfReader(io.BytesIO(visit(html).pdf(format="A4", landscape=landscape))).pages
    pieces = [pieces_of(sheet) for sheet in sheets]
    assert 8 <= min(size for sheet in pieces for _, size, _ in sheet) < 10
    assert max(left for sheet in pieces for _, _, left in sheet) < sheets[0].mediabox.width - 34
    texts = ["".join("".join(text for text, _, _ in sheet).split()) for sheet in pieces]
    of_ranking = [text for text in texts if "Notselected" in text]
    assert len(of_ranking) > 1
    for text in of_ranking:
        assert [title for title in ("Rank", "Team", *subjects) if title not in text] == []
    assert "".join(texts).count("100") >= 60 * (subject_count - 1)


def olympiad_page():
    """With years, medals, a team, a standing of schools, a withdrawal and a decline."""
    names = ["Daniel Chen", "Maria-Alexandra Konstantinopoulou-Featherstonehaugh", "Elif Khan"]
    schools = ["School 108", "St Mary's Gymnasium of Mathematics & Natural Sciences"]
    rows = [
        f"C{1000 + row},{names[row % 3]},{schools[row % 2]},{9 + row // 8},{row},7,7,7,7,7\n"
        for row in range(16)
    ]
    page_of("ID,Name,School,Year,P1,P2,P3,P4,P5,P6\n" + "".join(rows), OLYMPIAD)
    work = edits.set_withdrawn(core.load("in.csv", rules="rules.toml"), [0], True)
    work = declines.decline(work, evaluate(work).default, 7, "Ill")
    return everything(work, "html", PublishOptions())[""]


def test_an_ordinary_ranking_prints_as_a_plain_table_with_whole_words(visit):
    page = visit(olympiad_page(), width=A4_WIDTH)
    page.emulate_media(media="print")
    cells = page.locator(".r1 tbody tr").first.locator("> *").all()
    assert len({cell.bounding_box()["y"] for cell in cells}) == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= A4_WIDTH
    title = page.locator(".r1 thead span", has_text="P1").first
    assert title.evaluate("it => getComputedStyle(it).writingMode") == "horizontal-tb"
    assert page.locator(".bands th").evaluate_all(BROKEN_WORDS) == []


def test_no_id_is_broken_in_teams_that_print_side_by_side(visit):
    roster = (resources.ROOT / "samples" / "admissions.csv").read_text("utf-8")
    rules = (resources.ROOT / "rules" / "admissions.toml").read_text("utf-8")
    page = visit(page_of(roster, rules), width=A4_WIDTH)
    page.emulate_media(media="print")
    assert page.locator("th, td").evaluate_all(BROKEN_WORDS) == []


def test_winners_who_are_folded_away_on_a_screen_are_printed(visit):
    roster = "name,s\n" + "".join(f"Pupil {number},{number}\n" for number in range(40))
    page = visit(page_of(roster, RULES + "band = [{ name = 'Gold', top = 13 }]"))
    assert not page.locator(".outcomes details a").first.is_visible()
    page.emulate_media(media="print")
    assert page.locator(".outcomes details a:visible").count() == 13


def test_a_decline_stands_in_its_row_and_in_a_list_that_fits_a_phone(visit):
    page = visit(olympiad_page(), width=390)
    outcomes = page.locator("#g1-1 + .block tbody .team").all_text_contents()
    assert outcomes[0] == "Declined a seat in “City team”"
    assert outcomes[1:] == [*["City team"] * 4, *["Not selected"] * 2, "Withdrawn"]
    assert "Remark" not in page.text_content(".r1 thead")
    [decline] = page.locator("#declined1 + ul li").all()
    assert "frees a seat in “City team” and moves Daniel Chen" in decline.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("group_count", [6, 40])
def test_on_a_phone_no_link_of_the_contents_is_cut_and_many_are_folded(visit, group_count):
    rows = [f"Pupil {row},Northern district {row},1\n" for row in range(group_count)]
    page = visit(page_of("name,area,s\n" + "".join(rows), RULES + "group_by = ['area']"), 390)
    assert page.locator("nav").evaluate("it => it.scrollHeight <= it.clientHeight")
    assert page.locator("nav").bounding_box()["height"] < 350
    if group_count > 6:
        page.click("nav summary")
    assert page.locator("nav a[href^='#g']:visible").count() == group_count


@pytest.mark.parametrize("fragment", ["", "#find=pupil"])
def test_a_long_list_and_a_search_print_whole_with_one_header_a_sheet(visit, fragment):
    roster = "name,s\n" + "".join(f"Pupil {number},{number}\n" for number in range(260))
    layout = Layout(sections=frozenset({"ranking"}))
    page = visit(page_of(roster, layout=layout), fragment=fragment)
    texts = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages]
    assert "".join(texts).count("Pupil") == 260
    assert {len(re.findall(r"Rank\b", text)) for text in texts} == {1}
    blocks = page.locator("#found .block" if fragment else "#all .block").all()
    assert all(block.is_visible() and block.locator("tbody").count() == 1 for block in blocks)


@pytest.mark.parametrize("subject_count", [3, 20])
def test_no_screen_gets_small_text_or_a_page_wider_than_itself(visit, subject_count):
    page = visit(wide_page(subject_count)[0], fragment="#r1")
    for width, height in [(844, 390), (667, 375), (320, 568), (768, 1024), (1280, 700)]:
        page.set_viewport_size({"width": width, "height": height})
        cell = page.locator(".r1 td").last
        cell.scroll_into_view_if_needed()
        assert cell.evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)") >= 13
        box = cell.bounding_box()
        assert box["x"] + box["width"] <= width
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_turned_title_reads_upwards_unless_its_letters_stay_upright():
    page = page_of("name,과학탐구실험,Mathematics,s\nAda,1,2,3\n")
    styles = dict(re.findall(r"\.r1 thead th:nth-child\((\d)\) span\{(.*?)\}", page))
    assert "rotate" not in styles["3"] and "rotate(180deg)" in styles["4"]


def test_each_section_is_there_only_if_the_layout_has_it():
    marks = {
        "outcome": "Entered:\u00a04",
        "teams": 'id="t1"',
        "ranking": 'id="r1"',
        "charts": "<svg",
        "rules": "are ranked by",
    }
    for section in marks:
        layout = Layout(sections=frozenset({section}))
        page = page_of("name,s\nAda,4\nBen,3\nCai,2\nDee,1\n", RULES + AWARDS, layout=layout)
        assert [name for name, mark in marks.items() if mark in page] == [section]


def test_the_withdrawn_and_who_counted_for_a_club_are_shown():
    clubs = (
        "standing = [{ name = 'Clubs', per = ['club'], order = ['sum_highest(1, each(s)) desc'] }]"
    )
    page_of("name,club,s\nAda,Oak,4\nBen,Oak,3\nCai,Elm,2\nDee,Elm,1\n", RULES + clubs)
    work = edits.set_withdrawn(core.load("in.csv", rules="rules.toml"), [2], True)
    page = everything(work, "html", PublishOptions())[""]
    assert "<li>Cai" in page
    assert Page(page).rows[-2:] == [["1", "Oak", "Ada"], ["2", "Elm", "Dee"]]
    without = PublishOptions(layout=Layout(sections=Layout().sections - {"withdrawn"}))
    assert not re.search(r"\bcai\b", everything(work, "html", without)[""].lower())


def test_a_page_without_the_ranking_finds_its_winners_and_names_nobody_else(visit):
    layout = Layout(sections=frozenset({"outcome"}))
    html = page_of("name,s\nAda,4\nBen,3\nCai,2\nDeirdre,1\n", RULES + AWARDS, layout=layout)
    assert "deirdre" not in html.lower()
    page = visit(html, fragment="#find=final")
    assert page.locator("#found tbody .who > a").all_text_contents() == ["Ada", "Ben"]
