"""What formulas work out."""

import random
import tracemalloc
from fractions import Fraction

import pytest

from tests import reference
from tests.helpers import ROSTER, score


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 1 * abs(" * 100 + "a" + ")" * 100, ["101", "103"]),
        (" + ".join(["a"] * 1500), ["1500", "4500"]),
        ("if(b = 0, 0, a / b) + 50%", ["1", "0.5"]),
        ("round(a * 15, -1) - row()", ["19", "48"]),
        ("(a - group_mean(a)) / group_stdev(a * 2)", ["-0.5", "0.5"]),
        ("if(d >= '2009-07-01' and not name = ' ADA', 1, 0)", ["0", "1"]),
        ("a + if(a = '3', 1, 0)", ["1", "4"]),
        ("sum_highest(count(a:b) - 1, a:b)", ["2", "3"]),
    ],
    ids=lambda value: value[:30],
)
def test_formulas(rank, formula, expected):
    assert rank(ROSTER, score(formula)).by_row("scores", "t") == expected


def test_the_widest_table_allowed_can_be_summed_and_counted_back(rank):
    header, ones = ",".join(f"c{n}" for n in range(2000)), ",".join(["1"] * 1998)
    rules = "order = ['sum(c0:c1999) desc', 'countback(c0:c1999) desc']\ntext.candidate = '{row()}'"
    assert rank(f"{header}\n{ones},1,1\n{ones},0,2\n", rules, "--format", "text").out == "2\n1\n"


def test_a_mean_with_a_huge_denominator_is_exact_in_little_memory(rank, monkeypatch):
    monkeypatch.setattr("core.standings.rows.BATCH_BITS", 2**22)
    rng = random.Random(1)
    rows = [(rng.randrange(10**6), rng.randrange(10**6)) for _ in range(3000)]
    roster = "a,b\n" + "".join(f"{a},{b}\n" for a, b in rows)
    rank("a,b\n1,1\n", score("a + 1"))  # so that loading modules is not counted
    tracemalloc.start()
    run = rank(roster, score("b - group_mean(b / (a + 1))"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    mean = sum(Fraction(b, a + 1) for a, b in rows) / len(rows)
    assert list(map(Fraction, run.by_row("scores", "t"))) == [
        reference.rounded(b - mean, 6) for _, b in rows
    ]
    assert peak < 10 * 2**20
    monkeypatch.setattr("core.standings.rows.NESTED_BITS", 2**22)
    nested = score("group_max(b - group_mean(b / (a + 1)))")
    assert "a score of its own" in rank(roster, nested).fault


def test_a_calculated_sort_key_is_rounded_to_six_decimals(rank):
    roster = "a\n1.0000001\n1.0000004\n1.0000005\n"
    assert rank(roster, "order = ['a + 0 desc']").by_row("rank") == [2, 2, 1]
    assert rank(roster, "order = ['a desc']").by_row("rank") == [3, 2, 1]


def test_a_condition_ignores_the_time_of_day(rank):
    rules = "order = ['d asc']\nband = [{ name = 'In time', when = \"d <= '2026-03-01'\" }]"
    run = rank("name,d\nA,2026-03-01 23:59\nB,2026-03-02 00:00\nC,2026-03-01 08:00\n", rules)
    assert (run.by_row("band"), run.by_row("rank")) == (["In time", None, "In time"], [2, 3, 1])
