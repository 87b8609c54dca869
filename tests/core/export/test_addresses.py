"""The address of each entrant on the web page."""

import re
from pathlib import Path

import polars as pl
import pytest

import core
from core.base.roles import Role
from core.project.publish_options import Layout, PublishOptions
from tests.core.export.test_formats import everything

RULES = "format = 1\norder = ['s desc']\n"
NAMESAKES = (
    "name,class,s\nAnn Lee,7A,{}\nAnn Lee,7B,20\nAnn Lee,7B,30\nPía O'Neil,7A,40\n김민서,7A,5\n"
)


def page_of(roster, rules=RULES, **options):
    Path("in.csv").write_text(roster, "utf-8")
    Path("rules.toml").write_text(rules, "utf-8")
    work = core.load("in.csv", rules="rules.toml")
    return everything(work, "html", PublishOptions(**options))[""]


def by_last_cell(page):
    rows = re.findall(r'<tr id="([^"]*)".*>([^<]*)</td></tr>', page)
    return {last_cell: address for address, last_cell in rows}


def test_an_address_is_the_name_and_only_namesakes_get_more():
    assert by_last_cell(page_of(NAMESAKES.format(10))) == {
        "10": "who-ann-lee_7a",
        "20": "who-ann-lee_7b_1",
        "30": "who-ann-lee_7b_2",
        "40": "who-pia-o-neil",
        "5": "who-김민서",
    }


def test_namesakes_keep_their_addresses_when_they_change_places_or_one_is_left_out():
    roster = "name,s\nAnn Lee,{}\nAnn Lee,20\n"
    assert by_last_cell(page_of(roster.format(10)))["20"] == "who-ann-lee_2"
    assert by_last_cell(page_of(roster.format(90)))["20"] == "who-ann-lee_2"
    only = pl.Series([1], dtype=pl.UInt32)
    assert by_last_cell(page_of(roster.format(10), only=only)) == {"20": "who-ann-lee_2"}


def test_an_id_or_a_class_tells_namesakes_apart_only_if_it_is_published():
    roster = "id,name,class,s\nS4711,Ann Lee,7Q,1\nS4712,Ann Lee,7Z,2\n"
    assert by_last_cell(page_of(roster))["1"] == "who-ann-lee_s4711"
    hidden = frozenset({(Role.CELL, "id"), (Role.CELL, "class")})
    assert by_last_cell(page_of(roster, left_out=hidden))["1"] == "who-ann-lee_1"


def test_behind_a_mask_it_depends_on_neither_the_name_nor_the_row_nor_the_rank():
    first = by_last_cell(page_of("name,s\nKai Oak,1\nKim Elm,2\nKit Ash,3\n", names="masked"))
    second = by_last_cell(page_of("name,s\nKurt,2\nKeith,1\nKarl,0\n", names="masked"))
    assert len(set(first.values())) == 3
    assert (first["1"], first["2"]) == (second["1"], second["2"])


def test_with_a_key_it_outlasts_a_new_mark_and_cannot_be_worked_out_without_the_key():
    roster = "name,s\nKai Oak,{}\nKim Elm,2\n"
    before = by_last_cell(page_of(roster.format(1), names="masked", address_key="first"))
    after = by_last_cell(page_of(roster.format(3), names="masked", address_key="first"))
    other = by_last_cell(page_of(roster.format(1), names="masked", address_key="second"))
    assert (before["1"], before["2"]) == (after["3"], after["2"])
    assert len({*before.values(), *other.values()}) == 4


def test_initials_leave_the_given_name_out_of_the_address():
    page = page_of("name,s\nDenis Chen,1\nDaria Chen,2\n", names="initials")
    assert len(set(by_last_cell(page).values())) == 2
    assert "denis" not in page.lower() and "daria" not in page.lower()


def test_every_link_has_one_target_whatever_the_names_and_the_sections():
    roster = "name,school,s\nsearch,Oak,9\n???,Oak,8\n!!!,Oak,7\nA-B,Oak,6\nA B,Elm,6\nZ,Elm,1\n"
    rules = RULES + (
        "band = [{ name = 'Gold', top = 2 }]\nteam = [{ name = 'Final', size = 2 }]\n"
        "standing = [{ name = 'U 10', order = ['s asc'] }, { name = 'U-10', order = ['s asc'] }]"
    )
    for sections in (Layout().sections, {"outcome"}, {"teams"}, {"outcome", "teams"}):
        page = page_of(roster, rules, layout=Layout(sections=frozenset(sections)))
        ids = re.findall(r' id="([^"]*)"', page)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r' href="#([^"]*)"', page)) <= set(ids)
        assert "who-search" in ids


def test_an_address_opens_on_one_person_and_outlasts_reload_and_back(visit):
    page = visit(page_of(NAMESAKES.format(10)), permissions=["clipboard-read"])
    page.fill("#search", "민서")
    page.click("#found .who a")
    page.wait_for_selector(".entrant")
    page.reload()
    assert "김민서" in page.inner_text(".entrant") and page.title().startswith("김민서")
    assert not page.locator("#r1").is_visible()
    page.click("text=Copy link")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.go_back()
    page.wait_for_selector("#found table")
    assert page.input_value("#search") == "민서"
    page.go_back()
    page.wait_for_selector("#r1")


@pytest.mark.parametrize(("fragment", "near"), [("#who-ann-lee_7b_9", 2), ("#who-%E0%A4%A", 0)])
def test_an_address_that_is_out_of_date_says_so_and_offers_the_namesakes(visit, fragment, near):
    page = visit(page_of(NAMESAKES.format(10)), fragment=fragment)
    assert "out of date" in page.inner_text("#count")
    assert page.locator("#found tbody tr").count() == near


def test_without_scripts_an_address_scrolls_to_the_row_and_outlines_it(visit):
    from playwright.sync_api import expect

    roster = "name,s\n" + "".join(f"Pupil {number},{number}\n" for number in range(700))
    page = visit(page_of(roster), 360, fragment="#who-pupil-77", java_script_enabled=False)
    expect(page.locator("#who-pupil-77")).to_be_in_viewport()
    expect(page.locator("#who-pupil-77")).to_have_css("outline-style", "solid")
