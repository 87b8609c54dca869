"""What a screen reader and a keyboard get of the web page."""

import re
from itertools import pairwise

import pytest

from tests.core.export.test_addresses import RULES, page_of

ROSTER = "name,class,Mathematics,Literature,s\n" + "".join(
    f"Pupil {number},7{'AB'[number > 201]},,5,{number}\n" for number in range(205)
)
GROUPED = RULES + "group_by = ['class']\nband = [{ name = 'Gold', line = 200 }]"


def accessibility_tree(page):
    """Chromium's own, and not what Playwright infers from the markup."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return [node for node in nodes if not node["ignored"]]


def named(tree, role):
    return [node["name"]["value"] for node in tree if node["role"]["value"] == role]


@pytest.mark.parametrize("width", [360, 1280])
def test_tables_have_names_and_headers_also_as_cards_and_in_blocks(visit, width):
    tree = accessibility_tree(visit(page_of(ROSTER, GROUPED), width))
    assert sorted(named(tree, "table"))[2:] == [
        "Ranking · Class: 7A, 1–200",
        "Ranking · Class: 7A, 201–202",
        "Ranking · Class: 7B",
    ]
    assert named(tree, "columnheader").count("Mathematics") == 3
    assert {f"Pupil {number}" for number in range(205)} <= set(named(tree, "rowheader"))
    assert named(tree, "cell").count("") >= 205 and "7B" not in named(tree, "cell")
    assert [len(named(tree, role)) for role in ("banner", "main", "search")] == [1, 1, 1]
    assert named(tree, "navigation") == ["Contents"]
    charts = [node for node in tree if node["role"]["value"] == "image"]
    assert named(charts, "image") == ["s · Class: 7A"]
    assert "Gold ≥ 200; 0–10: 10 candidates" in charts[0]["description"]["value"]


def test_headings_skip_no_level():
    levels = [int(level) for level in re.findall(r"<h(\d)", page_of(ROSTER, GROUPED))]
    assert levels.count(1) == 1
    assert all(after <= before + 1 for before, after in pairwise(levels))


def test_the_first_tab_offers_to_skip_to_the_results(visit):
    page = visit(page_of(ROSTER, GROUPED))
    page.keyboard.press("Tab")
    assert page.locator(".skip:focus").bounding_box()["y"] >= 0
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert (
        page.locator("#all :focus").evaluate("it => getComputedStyle(it).outlineStyle") == "solid"
    )


def luminance(colour):
    """As WCAG defines it."""
    digits = colour if len(colour) == 6 else "".join(digit * 2 for digit in colour)
    shares = [value / 255 for value in bytes.fromhex(digits)]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_each_ink_has_enough_contrast_on_each_ground_in_both_themes():
    light, dark = re.findall(r":root\{(.*?)\}", page_of("name,s\nAda,1\n"))
    for theme in (light, dark):
        colours = dict(re.findall(r"--(\w+):#(\w+)", theme))
        for ink in ("ink", "soft", "accent"):
            for ground in ("paper", "stripe", "warn"):
                darker, lighter = sorted(luminance(colours[name]) for name in (ink, ground))
                assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, ground)
