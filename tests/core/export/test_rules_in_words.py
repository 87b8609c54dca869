import html
import re
from pathlib import Path

import pytest

PUPILS = "name,s,friend 1,friend 2,apart\nAda,9,Ben,Cai,x\nBen,7,Ada,,\nCai,5,Dee,,x\nDee,3,Cai,,\n"


def published(rank, roster, rules, *more):
    run = rank(roster, rules, "-o", "out.html", *more)
    assert run.code == 0, run.err
    return html.unescape(Path("out.html").read_text("utf-8"))


@pytest.mark.parametrize(
    "shape", ["if(s = {n}, {n}, {rest})", "if(s > {n}, {rest}, {n})", "max({rest}, {n})"]
)
def test_deeply_nested_rules_are_published(rank, shape):
    """If each level were worded twice, this would never end."""
    formula = "s"
    for number in range(100, 140):
        formula = shape.format(n=number, rest=formula)
    rules = f"order = ['t desc']\nscore = [{{ name = 't', formula = '{formula}' }}]"
    sentence = re.search("“t” is .*?</li>", published(rank, PUPILS, rules))[0]
    assert {str(number) for number in range(100, 140)} == set(re.findall(r"\d+", sentence))


def test_a_split_is_told_without_its_private_columns(rank):
    rules = (
        "[split]\ninto = 2\nbalance = ['s']\napart = 'apart'\n"
        "friends = ['[friend 1]', '[friend 2]']"
    )
    page = published(rank, PUPILS, rules)
    assert "Some are kept apart." in page and "gets a friend whom they named." in page
    assert "not published" not in page and "friend 1" not in page
    assert "The classes are balanced." in page
    assert "The classes are alike in s." in published(rank, PUPILS, rules, "--columns", "s")


def test_several_columns_that_are_not_published_are_said_once(rank):
    roster = "name,phone,email,s\nAda,555-010-1234,a@x.org,3\nBen,555-010-1234,a@x.org,2\n"
    score = "score = [{ name = 'place', rank_by = ['s desc'], within = ['phone', 'email'] }]"
    page = published(rank, roster, f"order = ['s desc']\n{score}")
    assert "within each (not published)." in page


def test_a_placement_names_the_seed_that_was_used(rank):
    roster = "name,wish\nAda,Art\nBen,Art\n"
    rules = (
        "team = [{ name = 'Art', size = 1 }, { name = 'Band', size = 1 }]\n"
        "[choices]\ncolumns = ['wish']\nby = 'wishes'"
    )
    assert re.search(r"A draw with seed \w+ decides", published(rank, roster, rules))
