"""What a publication says of the lines, and what it keeps to itself."""

import html
from pathlib import Path

import core
from core.base.roles import BAND, Role
from core.project.publish_options import PublishOptions
from tests.core.export.test_formats import Page, everything

ROSTER = "name,year,s\nAda,9,9731\nBen,9,8642\nCai,9,8642\nDee,9,1\nEli,10,9731\nFay,10,3\n"
RULES = """order = ['s desc']
group_by = ['year']
band = [{ name = 'Winner', top = '50%' }, { name = 'Prize', line = { 9 = 5317, 10 = 2 } }]
"""


def page(*left_out):
    Path("in.csv").write_text(ROSTER)
    Path("rules.toml").write_text(f"format = 1\n{RULES}")
    project = core.load("in.csv", rules="rules.toml")
    return html.unescape(everything(project, "html", PublishOptions(frozenset(left_out)))[""])


def test_the_page_gives_the_rules_the_counts_the_ties_and_the_lines():
    text = page()
    assert "“Winner” is given where the rank is within the top 50%." in text
    assert "s is at least 5317 for year 9, at least 2 for year 10." in text
    assert ["Winner", "the top 50%", "8642", "3", "75%"] in Page(text).rows
    assert "(2 places of 4). It is taken in, so “Winner” goes to 3 instead of 1." in text
    assert "Winner: top 50%, now 8642" in text


def test_a_workbook_gives_the_counts_as_sentences(rank):
    rank(ROSTER, RULES)
    sheets = everything(core.load("in.csv", rules="rules.toml"), "xlsx", PublishOptions())
    sentence = "Year 9: “Winner” goes to 3 of 4 (75%). The last of them has 8642."
    assert sentence in "".join(sheets.values())


def test_a_score_that_is_not_published_shows_in_no_line():
    text = page((Role.CELL, "s"))
    assert ["Winner", "the top 50%", "3", "75%"] in Page(text).rows
    assert not any(figure in text for figure in ("8642", "9731", "5317"))


def test_bands_and_groups_that_are_not_published_are_not_told_of():
    assert "Winner" not in page(BAND)
    text = page((Role.CELL, "year"))
    assert "Outcome · Group 1" in text and "year 9" not in text.lower()


def test_seats_and_lines_name_their_groups():
    Path("in.csv").write_text("name,학년,s\nA,1,5\nB,2,4\n", "utf-8")
    rules = """format = 1
order = ["s desc"]
group_by = ["학년"]
band = [{ name = "W", top = { 1 = 1, 2 = "any" }, line = { 1 = "any", 2 = 4 } }]
team = [{ name = "Final", size = 3 }]"""
    Path("rules.toml").write_text(rules, "utf-8")
    text = everything(core.load("in.csv", rules="rules.toml"), "html", PublishOptions())[""]
    assert "“Final” has 3 seats in each 학년." in text
    assert "2학년: “W” is given where s is at least 4." in text


def test_groups_that_go_by_a_mark_and_by_a_share_each_have_a_sentence(rank):
    tables = "top = { 9 = 'any', 10 = '50%' }, line = { 9 = 8642, 10 = 'any' }"
    rules = f"order = ['s desc']\ngroup_by = ['year']\nband = [{{ name = 'Winner', {tables} }}]"
    text = html.unescape(rank(ROSTER, rules, "--format", "html").out).lower()
    assert "year 9: “winner” is given where s is at least 8642." in text
    assert "year 10: “winner” is given where the rank is within the top 50%." in text
