"""What is ignored wherever letter case is."""

import random
from dataclasses import replace

import polars as pl
import pytest

from core.base.entrants import EntrantRef
from core.base.names import PLAIN_FORMS, fold
from core.project.model import Decision, Placement
from core.standings.evaluate import evaluate
from core.values.text import folded
from tests.core.frames.projects import opened

SERIES = "standing = [{ name = 'Series', per = ['name'], order = ['sum(each(s)) desc'] }]"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("St Mary's", "ST MARY’S"),
        ("O`Hara", "O'Hara"),
        ("Ada Oak-Elm", "Ada Oak–Elm"),
        ("Ada Oak", "Ada   Oak"),
        ("Ada Oak", "Ada\u00a0Oak"),
        ("Team A1", "Ｔｅａｍ\u3000Ａ１"),
        ("ガク", "ｶﾞｸ"),
    ],
)
def test_these_are_one_entrant(rank, first, second):
    run = rank(f"name,s\n{first},5\nBen Ode,7\n{second},4\n", SERIES, "--strict")
    assert run.by_row("cells", "name") == [first, "Ben Ode"]
    assert run.by_row("rank") == [1, 2]


@pytest.mark.parametrize(("first", "second"), [("Set 12", "Set 1²"), ("Set 1", "Set ①")])
def test_these_are_two(rank, first, second):
    assert rank(f"name,s\n{first},5\n{second},4\n", SERIES).by_row("rank") == [1, 2]


def test_a_header_matches_with_another_apostrophe(rank):
    run = rank("name,Judge’s mark\nAda,1\nBen,2\n", 'order = ["[judge\'s mark] desc"]')
    assert run.by_row("rank") == [2, 1]


@pytest.mark.parametrize(
    "letters", ["aB `'-\t\n  ", "aBΣσẞİıéЁe\u0301\u00a0\u3000 가²", "".join(PLAIN_FORMS) + " " * 40]
)
def test_a_name_and_a_column_are_folded_alike(letters):
    chance = random.Random(1)
    for _ in range(300):
        texts = ["".join(chance.choices(letters, k=chance.randrange(7))) for _ in range(2)]
        assert folded(pl.Series(texts)).to_list() == [fold(text) for text in texts]


def test_a_stored_decision_finds_an_entrant_whose_id_has_a_curly_apostrophe():
    rules = (
        "[[standing]]\nname = 'Clubs'\nper = ['club', 'town']\norder = ['sum(each(s)) desc']\n"
        "team = [{ name = 'Final', size = 1 }]"
    )
    project = opened(rules, "club,town,s\nHill,Ayr,5\nSt Mary’s,Ely,5\n")
    order = (EntrantRef("Clubs", "st mary’s\x1fely"), EntrantRef("Clubs", "hill\x1fayr"))
    result = evaluate(replace(project, decisions=(Decision("Final", order, "Play-off"),)))
    assert result.standing().members(0, 0).to_list() == [1]
    assert not result.warnings


def test_a_stored_split_stands_though_its_column_has_wide_brackets():
    rules = "split = { into = ['A', 'B'], balance = ['数学（前）'] }"
    project = opened(rules, "name,数学（前）\nAda,1\nBen,2\nCai,8\nDee,9\n")
    basis = project.rules.top.basis_of_teams("1").replace("(", "\\uff08").replace(")", "\\uff09")
    stored = Placement(basis, {0: "A", 1: "A", 2: "B", 3: "B"})
    result = evaluate(replace(project, placement=stored))
    assert result.standing().members(0, 0).to_list() == [0, 1]
