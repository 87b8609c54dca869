"""A score's ways of rounding. All names and marks are made up."""

import decimal
from decimal import Decimal

import pytest

WAYS = {
    "half_up": decimal.ROUND_HALF_UP,
    "half_even": decimal.ROUND_HALF_EVEN,
    "down": decimal.ROUND_DOWN,
    "up": decimal.ROUND_UP,
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("decimals", [0, 1, 2])
def test_each_way_agrees_with_decimal_arithmetic(rank, way, decimals):
    pairs = [(a, b) for a in range(-30, 31) for b in (1, 2, 3, 8, 20, -40)]
    roster = "name,a,b\n" + "".join(f"P{n},{a},{b}\n" for n, (a, b) in enumerate(pairs))
    score = f"{{ name = 's', formula = 'a / b', decimals = {decimals}, rounding = '{way}' }}"
    found = rank(roster, f"order = ['s desc']\nscore = [{score}]").by_row("scores", "s")
    step = Decimal(1).scaleb(-decimals)
    assert list(map(Decimal, found)) == [
        (Decimal(a) / b).quantize(step, WAYS[way]) for a, b in pairs
    ]


def test_weights_are_rounded_once_and_that_value_is_ranked(rank):
    rules = """
    order = ['mark desc']
    [[score]]
    name = 'mark'
    weights = [{ of = 'a' }, { of = 'b' }]
    decimals = 0
    rounding = 'half_even'
    """
    run = rank("name,a,b\nAnn,62,63\nBob,61,62\nCat,63,64\n", rules)
    assert run.by_row("scores", "mark") == ["62", "62", "64"]
    assert run.by_row("rank") == [2, 2, 1]


def test_an_unrounded_score_stays_exact_for_formulas_ranks_and_lines(rank):
    rules = """
    order = ['third desc']
    band = [{ name = 'Pass', line = 7 }]
    score = [{ name = 'third', formula = 'a / b', decimals = 0, rounding = 'none' },
             { name = 'back', formula = 'third * b', decimals = 12 }]
    """
    run = rank("name,a,b\nAnn,20,3\nBob,21,3\nCat,22,3\nDan,44,6\n", rules)
    assert run.by_row("scores", "third")[:2] == ["6.666666666667", "7"]
    assert list(map(Decimal, run.by_row("scores", "back"))) == [20, 21, 22, 44]
    assert run.by_row("rank") == [4, 3, 1, 1]
    assert run.by_row("band") == [None, "Pass", "Pass", "Pass"]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("formula = 's', rounding = 'nearest'", '"half_even"'),
        ("rank_by = ['s desc'], rounding = 'up'", "a rank is never rounded"),
    ],
)
def test_a_wrong_way_of_rounding_is_a_fault_at_its_line(rank, keys, told):
    fault = rank("name,s\nAnn,1\n", f"order = ['s desc']\nscore = [{{ name = 't', {keys} }}]").fault
    assert "rules.toml:3" in fault
    assert told in fault
