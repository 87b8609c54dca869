"""Each function's help is true, and the manual has all of it."""

import tomllib

import pytest

from core.formulas import syntax as fx
from core.formulas.function import functions
from core.formulas.grammar import parse_formula
from tools import function_reference

NAMES = sorted(functions().keys() - {"+", "-"})


@pytest.mark.parametrize("name", NAMES)
def test_a_function_has_help_that_is_about_it(name):
    entry = functions()[name].help
    assert entry, f"{name}() needs help and an example"
    assert str(entry.call).startswith(f"{name}(") and str(entry.text).endswith(".")
    assert any(fx.is_call_of(node, name) for node in fx.walk(parse_formula(entry.example.formula)))


@pytest.mark.parametrize("name", NAMES)
def test_an_example_gives_its_results(rank, name):
    example = functions()[name].help.example
    setting = example.setting
    rules = setting.rules.replace("FORMULA", example.formula)
    standings = tomllib.loads(rules).get("standing")
    shown = ["--standing", standings[-1]["name"]] if standings else []
    run = rank("\n".join(example.roster), rules, *shown)
    results = {}
    for entrant in run.json["candidates"]:
        label = next(iter(entrant["cells"].values()))
        outcome = {**entrant, **entrant["scores"]}[setting.outcome]
        results[label] = "" if outcome is None else str(outcome)
    assert (results, run.err) == (example.results, "")


def test_the_manual_is_current():
    page = function_reference.PAGE.read_text("utf-8")
    assert page == function_reference.text(), "run python -m tools.function_reference"
