"""What is published of a quiz."""

import re
from pathlib import Path

import pytest

from core.project.publish_options import Layout, PublishOptions
from tests.core.export.test_formats import everything
from tests.core.frames.projects import opened

FORM = """Name,Class,q1,Plato's school,Group of neon
Ada Oak,7A,A,Academy,Noble
Ben Hazel,7A,A,Lyceum,Noble
Cai Rowan,7A,B,Academy,Halogen
Dee Elm,7A,B,Lyceum,Halogen
Eve Ash,7A,A,Lyceum,Noble
"""
SCORE = "name = 'Marks', answers = 'q1:[Group of neon]', key = ['A', 'Academy', 'Noble']"
OWN = f"order = ['Marks desc']\nscore = [{{ {SCORE} }}]"
DERIVED = f"order = ['Name asc']\n[[standing]]\nname = 'Quiz'\nwhere = \"Class = '7A'\"\n{OWN}"


@pytest.mark.parametrize("rules", [OWN, DERIVED], ids=["own", "derived"])
def test_answers_that_look_like_a_group_are_not_published_unasked(rank, rules):
    rank(FORM, rules, "-o", "page.html")
    text = Path("page.html").read_text("utf-8")
    assert "Ada Oak" in text
    assert "Academy" not in text and "Noble" not in text


def test_a_card_has_what_the_quiz_is_out_of_and_its_mean():
    amended = OWN.replace(" }]", ", right = 2, amended = [{ question = 'q1', counts = 'out' }] }]")
    options = PublishOptions(layout=Layout(figures=frozenset({"out_of", "mean"})))
    card = everything(opened(amended, FORM), "slips", options)["7A - Ben Hazel.html"]
    words = " ".join(re.sub("<[^>]+>", " ", card).split())
    assert "Out of Mean of all Marks 2 4 2.0" in words
    assert words.count("Marks 2") == 1
