"""The address of each entrant on the web page."""

import re
from pathlib import Path

import polars as pl
import pytest

import core
from core.base.roles import Role
from core.project import removing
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


def test_an_address_is_the_name_and_a_code():
    addresses = by_last_cell(page_of(NAMESAKES.format(10)))
    assert len(set(addresses.values())) == 5
    assert re.fullmatch("who-pia-o-neil_[0-9a-f]{12}", addresses["40"])
    assert addresses["5"].startswith("who-김민서_")


@pytest.mark.parametrize("names", ["names", "masked", "initials", "ids"])
def test_with_nothing_stored_no_address_ever_passes_to_someone_else(names):
    """Each edition has some of three namesakes, in some order, and the marks that they then had."""
    editions = [
        {"a": 50},
        {"a": 50, "b": 40},
        {"a": 50, "b": 40, "c": 30},
        {"b": 40, "c": 30},
        {"c": 30, "b": 41},
        {"b": 40},
        {"a": 45, "b": 50},
        {"c": 30, "b": 30, "a": 20},
    ]
    owners = {}
    for marks in editions:
        roster = "name,class,s\n" + "".join(f"Ann Lee,7A,{mark}\n" for mark in marks.values())
        addresses = re.findall(r'<tr id="([^"]*)"', page_of(roster, names=names))
        ranked = sorted(marks, key=marks.get, reverse=True)
        for address, person in zip(addresses, ranked, strict=True):
            assert owners.setdefault(address, person) == person, marks


def test_with_nothing_stored_an_address_outlasts_what_happens_to_other_names():
    before = by_last_cell(page_of("name,s\nAnn Lee,5\nBob Ray,4\nCai Wu,3\n"))
    after = by_last_cell(page_of("name,s\nDee Fox,9\nBob Ray,7\nAnn Lee,5\n"))
    assert before["5"] == after["5"]


def test_with_nothing_stored_an_address_stays_in_its_group_though_only_a_heading_names_it():
    rules = RULES + "group_by = ['year']"
    ninth = by_last_cell(page_of("name,year,s\nAnn Lee,9,5\nBo Wu,10,4\n", rules))
    tenth = by_last_cell(page_of("name,year,s\nAnn Lee,10,5\nBo Wu,9,4\n", rules))
    assert ninth["5"] != tenth["5"]


def test_the_key_of_the_rules_makes_an_address_last_but_only_if_it_is_published():
    rules = RULES + "key = 'id'\n"
    before = by_last_cell(page_of("id,name,s\nS1,Ann Lee,1\nS2,Ann Lee,2\n", rules))
    assert by_last_cell(page_of("id,name,s\nS2,Ann Lee,9\n", rules)) == {"9": before["2"]}
    hidden = frozenset({(Role.CELL, "id")})
    first = page_of("id,name,s\nS1,Ann Lee,1\n", rules, left_out=hidden)
    second = page_of("id,name,s\nS2,Ann Lee,1\n", rules, left_out=hidden)
    assert by_last_cell(first) == by_last_cell(second)


@pytest.mark.parametrize("names", ["names", "masked", "initials", "ids"])
def test_with_a_secret_namesakes_keep_their_addresses_when_the_first_is_removed(names):
    options = PublishOptions(names=names, address_key="secret")
    page_of("name,class,s\nAnn Lee,7A,90\nAnn Lee,7A,80\nAnn Lee,7A,70\n")
    work = core.load("in.csv", rules="rules.toml")
    before = by_last_cell(everything(work, "html", options)[""])
    work = removing.remove_candidates(work, [0])
    after = by_last_cell(everything(work, "html", options)[""])
    assert after == {"80": before["80"], "70": before["70"]}


def test_with_a_secret_a_name_that_is_typed_over_takes_no_address_along():
    first = page_of("name,s\nKai Oak,1\n", names="masked", address_key="secret")
    second = page_of("name,s\nKim Elm,1\n", names="masked", address_key="secret")
    assert by_last_cell(first) != by_last_cell(second)


def test_with_a_secret_a_number_that_is_given_to_someone_else_takes_no_address_along():
    rules = RULES + "key = 'id'\n"
    first = page_of("id,name,s\n1,Kai Oak,1\n", rules, names="masked", address_key="secret")
    second = page_of("id,name,s\n1,Kim Oak,1\n", rules, names="masked", address_key="secret")
    assert by_last_cell(first) != by_last_cell(second)


@pytest.mark.parametrize("secret", ["", "secret"])
def test_a_link_does_not_open_on_whoever_is_given_that_number(visit, secret):
    rules = RULES + "key = 'id'\n"
    address = by_last_cell(page_of("id,name,s\n1,Kai Oak,1\n", rules, address_key=secret))["1"]
    later = page_of("id,name,s\n1,Bob Ray,1\n", rules, address_key=secret)
    assert "out of date" in visit(later, fragment="#" + address).inner_text("#count")


def test_with_a_secret_and_an_id_an_address_outlasts_a_corrected_name_and_mark(visit):
    roster = "id,name,s\nS11,{},{}\nS12,Bob Ray,2\n"
    address = by_last_cell(page_of(roster.format("An Lee", 1), address_key="secret"))["1"]
    page = visit(page_of(roster.format("Ann Lee", 9), address_key="secret"), fragment="#" + address)
    assert page.inner_text(".entrant h2").startswith("Ann Lee")


def test_with_nothing_stored_an_address_tells_nothing_of_a_namesake_who_is_left_out():
    only = pl.Series([1], dtype=pl.UInt32)
    beside_namesake = page_of("name,s\nAnn Lee,1\nAnn Lee,2\n", only=only)
    assert by_last_cell(beside_namesake) == by_last_cell(page_of("name,s\nAnn Lee,2\n"))


@pytest.mark.parametrize("names", ["names", "masked"])
def test_a_page_of_winners_tells_nothing_of_the_others_or_of_marks_that_it_leaves_out(names):
    rules = RULES + "score = [{ name = 's', formula = 'a + b' }]\nband = [{ name = 'A', top = 1 }]"
    options = {"names": names, "layout": Layout(sections=frozenset({"outcome"}))}
    first = by_last_cell(page_of("name,a,b\nAnn Lee,4,5\nAnn Lee,1,1\n", rules, **options))
    second = by_last_cell(page_of("name,a,b\nAnn Lee,7,2\nAnn Lee,3,0\n", rules, **options))
    assert len(first) == 1 and first == second


def test_behind_a_mask_it_depends_on_neither_the_name_nor_the_row():
    first = by_last_cell(page_of("name,s\nKai Oak,1\nKim Elm,2\nKit Ash,3\n", names="masked"))
    second = by_last_cell(page_of("name,s\nKurt,2\nKeith,1\nKarl,3\n", names="masked"))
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
        assert any(each.startswith("who-search_") for each in ids)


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


@pytest.mark.parametrize(
    ("fragment", "near"), [("#who-ann-lee_0123456789ab", 3), ("#who-%E0%A4%A", 0)]
)
def test_an_address_that_is_out_of_date_says_so_and_offers_the_namesakes(visit, fragment, near):
    page = visit(page_of(NAMESAKES.format(10)), fragment=fragment)
    assert "out of date" in page.inner_text("#count")
    assert page.locator("#found tbody tr").count() == near


def test_without_scripts_an_address_scrolls_to_the_row_and_outlines_it(visit):
    from playwright.sync_api import expect

    roster = "name,s\n" + "".join(f"Pupil {number},{number}\n" for number in range(700))
    html = page_of(roster)
    fragment = "#" + by_last_cell(html)["77"]
    page = visit(html, 360, fragment=fragment, java_script_enabled=False)
    expect(page.locator(fragment)).to_be_in_viewport()
    expect(page.locator(fragment)).to_have_css("outline-style", "solid")
