"""A standing needs no file, and everything that presents one takes any of several."""

import io
from dataclasses import FrozenInstanceError, replace
from fractions import Fraction

import polars as pl
import pytest

from core.base.cache import Cache
from core.exact.ratio import Ratio
from core.explain.explanation import explanation_text
from core.export import exporting
from core.export.formats import FORMATS
from core.frames.findings import FindingsLog
from core.frames.frame import Frame, Typed
from core.jobs.starter import empty_project
from core.project.model import Project
from core.rules.parse import parse_rules
from core.standings.evaluate import evaluate, rank_frame
from core.standings.planning import make_plans
from core.tables.listing import listed_columns
from core.values.number import NUMBER


def standing(name, rules, **points):
    value = Ratio.of([Fraction(figure) for figure in points.values()])
    frame = Frame(
        name=name,
        ids=pl.Series([who.lower() for who in points]),
        columns={"name": pl.Series(list(points)), "points": value.text(2)},
        typed={"points": Typed(NUMBER, value.rounded(9))},
    )
    rules, log = parse_rules(f"format = 1\nname = '{name}'\n{rules}", "rules"), FindingsLog()
    plans = make_plans(frame, rules, log)
    return rank_frame(frame, rules, plans, log, Cache(), Project(rules))[name]


@pytest.fixture
def result():
    pupils = standing("Pupils", "order = ['points desc']", Ada="1/3", Ben="0.33")
    rules = "order = ['points asc']\nteam = [{ name = 'Cup', size = 1 }]"
    schools = standing("Schools", rules, North=9, South=7)
    return replace(evaluate(empty_project()), standings={"Pupils": pupils, "Schools": schools})


@pytest.mark.parametrize(
    ("name", "top", "why", "other"),
    [
        ("Pupils", ["1", "Ada", "0.33"], "Ahead of Ben: 0.333333333 against 0.33", "North"),
        ("Schools", ["1", "South", "7", "Cup"], "Behind South: 9 against 7", "Ada"),
    ],
)
def test_each_gets_its_table_explanation_and_export(result, name, top, why, other):
    chosen = result.standing(name.upper())
    assert [column.text(chosen.ranking.order)[0] for column in listed_columns(chosen)] == top
    assert why in explanation_text(result, chosen, 0, None, None)
    for form in ("text", "json", "csv"):
        exporting.write(result, FORMATS[form], stream := io.BytesIO(), standing=name)
        assert top[1] in stream.getvalue().decode() and other not in stream.getvalue().decode()


def test_a_standing_cannot_be_changed(result):
    with pytest.raises(FrozenInstanceError):
        result.standing("Pupils").bands = None
    with pytest.raises(TypeError):
        result.standing("Pupils").scores["more"] = None
