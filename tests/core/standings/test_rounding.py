"""A score's ways of rounding. All names and marks are made up."""

import decimal
from decimal import Decimal
from fractions import Fraction

import pytest

from core.exact.ratio import Ratio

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


NEAR = "name,a,b\nAnn,2699,30\nBob,2700,30\nCat,200,3\nDan,2000001,30000\nEve,100,3\n"
EXACT = """
order = ['mark desc']
band = [{ name = 'Gold', line = 90 }, { name = 'Pass', top = 4 }]
team = [{ name = 'Team', size = 3 }]
score = [{ name = 'mark', formula = 'a / b', decimals = 1, rounding = 'none' }]
"""


def why(rank, roster, rules, row):
    return rank(roster, rules, "--row", row, "--format", "text", command="explain").out


@pytest.mark.parametrize("form", ["text", "csv", "html"])
def test_an_unrounded_score_is_never_shown_on_a_line_that_it_missed(rank, form):
    written = rank(NEAR, EXACT, "--format", form).out
    assert "89.97" in written
    assert "33.3" in written
    assert "33.33" not in written
    assert "66.66" not in written


def test_it_stays_unrounded_in_a_standing_that_ranks_the_members_again(rank):
    again = """
[[standing]]
name = 'Again'
order = ['mark desc']
band = [{ name = 'A', when = 'mark >= 90' }]
"""
    assert "89.97" in rank(NEAR, EXACT + again, "--standing", "Again", "--format", "text").out


def test_json_does_not_round_it_onto_a_line_either(rank):
    run = rank(f"name,a,b\nAnn,{27 * 10**15 - 1},{3 * 10**14}\n", EXACT)
    assert run.by_row("scores", "mark") == ["89.999999999999997"]


def test_a_scale_in_a_later_score_is_a_line_too(rank):
    rules = """
    order = ['mark desc']
    text.candidate = '{mark} {grade}'
    score = [{ name = 'mark', formula = 'a / b', decimals = 0, rounding = 'none' },
             { name = 'grade', formula = "step(mark, 90, 'A', 'B')" }]
    """
    lines = rank(NEAR, rules, "--format", "text").out.splitlines()
    assert lines == ["90 A", "89.97 B", "67 B", "67 B", "33 B"]


def test_why_parts_two_who_differ_only_beyond_the_shown_decimals(rank):
    told = why(rank, NEAR, EXACT, 3)
    assert "66.7, with all its further decimals counting" in told
    assert "66.66667 against 66.66670" in told
    assert "The distance to the cut is 0.000033." in told
    assert "mark is 89.97, and must be at least 90" in why(rank, NEAR, EXACT, 1)


@pytest.mark.parametrize(
    ("way", "told"),
    [
        ("down", "2.2, rounded down to 1 decimal"),
        ("up", "2.3, rounded up to 1 decimal"),
        ("half_even", "2.2, rounded to 1 decimal with a half going to the even digit"),
    ],
)
@pytest.mark.parametrize("keys", ["formula = 'a'", "weights = [{ of = 'a' }]"])
def test_why_and_the_rules_in_words_tell_of_the_way(rank, way, told, keys):
    score = f"{{ name = 's', {keys}, decimals = 1, rounding = '{way}' }}"
    rules = f"order = ['s desc']\nscore = [{score}]"
    assert told in why(rank, "name,a\nAnn,2.25\n", rules, 1)
    assert told[3:] in rank(None, rules, "--format", "html").out


LONG = """
order = ['lead desc']
[[score]]
name = 'lead'
formula = '1 / t - group_mean(1 / t) + tiny * power(10, -70) / t'
rounding = 'none'
"""
TIMES = "name,t,tiny\nAnn,2,0\nBob,2,1\n" + "".join(f"P{n},{n // 2},0\n" for n in range(600, 800))


def test_an_unrounded_score_with_very_long_fractions_is_ranked_exactly(rank):
    assert rank(TIMES, LONG).by_row("rank")[:6] == [2, 1, 3, 3, 5, 5]
    assert rank(TIMES.replace("Bob,2,1", "Bob,2,0"), LONG).by_row("rank")[:4] == [1, 1, 3, 3]


def test_one_that_would_fill_the_memory_is_a_fault(rank, monkeypatch):
    monkeypatch.setattr("core.standings.scoring.EXACT_BITS", 1000)
    assert "too many digits to stay unrounded" in rank(TIMES, LONG).fault


def test_long_fractions_that_cancel_are_no_fault(rank, monkeypatch):
    monkeypatch.setattr("core.standings.scoring.EXACT_BITS", 1000)
    rules = LONG.replace("tiny * power(10, -70) / t", "group_mean(1 / t)")
    assert rank(TIMES, rules).by_row("scores", "lead")[:2] == ["0.5", "0.5"]


def test_long_fractions_that_do_not_cancel_are_not_reduced_row_by_row():
    prime = 2**1279 - 1
    long = Ratio.of([Fraction(n, prime) for n in range(prime - 100, prime)])
    assert long.simplified() is long
