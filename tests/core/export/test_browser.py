"""The web page in Chromium."""

import pytest

sync_api = pytest.importorskip("playwright.sync_api")

TITLES = [f"Problem{n}" for n in range(1, 13)]
NAMES = [*(f"Pupil {n}" for n in range(1500, 0, -1)), "Pía Rowan", "Sam O'Neil", "<b>Al</b>"]
ROSTER = f"name,class,{','.join(TITLES)}\n" + "".join(
    f"{name},7{'AB'[at % 2]},{2000 - at}{',7' * 11}\n" for at, name in enumerate(NAMES)
)
RULES = """order = ['total desc']
group_by = ['class']
score = [{ name = 'total', formula = 'sum(Problem1:Problem12)' }]
band = [{ name = 'Gold', when = 'total >= 1900' }]
team = [{ name = 'Final', size = 2 }]"""


@pytest.fixture
def html(rank):
    return rank(ROSTER, RULES, "--format", "html").out


def first_hit(page, query):
    page.fill("#search", query)
    return page.locator("#found tbody tr").first


@pytest.mark.parametrize("width", [360, 1280])
def test_a_parent_finds_their_child_on_the_first_screen(visit, html, width):
    page = visit(html, width)
    for query, name in [
        ("Pupil 123", "Pupil 123"),
        ("rowan, pia", "Pía Rowan"),
        ("O’Neil", "Sam O'Neil"),
        ("<b>al", "<b>Al</b>"),
    ]:
        hit = first_hit(page, query)
        assert hit.locator(".who > a").inner_text() == name
        outcome = hit.locator(".team")
        box = outcome.bounding_box()
        assert outcome.inner_text() == "Not selected"
        assert box["y"] < 700 and box["x"] + box["width"] <= width
    assert first_hit(page, "1500").locator(".team").inner_text() == "Final"
    assert "Found: 1" in page.inner_text("#count") and not page.locator("#t1").is_visible()
    page.fill("#search", "nobody at all")
    assert "Nobody matches" in page.inner_text("#count")
    page.fill("#search", "")
    assert page.locator("#t1").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_without_scripts_the_links_lead_to_groups_under_their_headings(visit, html):
    page = visit(html, java_script_enabled=False, color_scheme="dark")
    assert not page.locator("#search").is_visible()
    page.click("nav >> text=7B")
    page.mouse.wheel(0, 600)
    heading = page.locator("#g1-2 + .block th").first
    sync_api.expect(page.locator("#g1-2")).not_to_be_in_viewport()
    sync_api.expect(heading).to_be_in_viewport()
    sync_api.expect(page.locator("body")).to_have_css("background-color", "rgb(26, 29, 34)")
    assert "Gold ≥ 1900" in page.content()
