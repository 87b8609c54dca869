"""The web page where each candidate has several options, in Chromium."""

import pytest

from core.project.publish_options import Layout
from tests.core.export.test_addresses import page_of
from tests.core.export.test_several_seats import ROSTER, RULES
from tests.core.export.test_web_search import names_found

LAYOUTS = [Layout(), Layout(sections=frozenset({"teams"}))]


@pytest.fixture(params=LAYOUTS, ids=["whole", "lists"])
def page(visit, request):
    return visit(page_of(ROSTER, f"format = 1\n{RULES}", layout=request.param))


def test_a_search_for_an_option_finds_all_its_members(page):
    assert sorted(names_found(page, "clay")) == ["Ada", "Ben", "Cai", "Dee"]


def test_an_entry_has_each_option_and_leads_to_its_members(page):
    page.fill("#search", "Cai")
    page.click("#found .who > a")
    page.wait_for_selector(".entrant")
    options = page.locator(".entrant .option")
    assert options.all_text_contents() == ["MondayWood (2)", "FridayClay (not chosen)"]
    options.last.locator("a").click()
    page.wait_for_selector("#count:has-text('Clay')")
    assert page.locator("#found > :first-child tbody .who > a").count() == 4
