import random
import tracemalloc
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from core.rules.gallery import builtin_names, sample_path
from tests import reference

ROSTER = "name,a,b,d\nAda,1,2,2009-01-01\nBen,3,0,2010-01-01\n"


def score(formula):
    return f'order = ["t desc"]\n[[score]]\nname = "t"\nformula = "{formula}"'


@pytest.mark.parametrize(
    ("rules", "start", "piece"),
    [
        ("order = ['a desc']\noder = 1", "rules.toml:3: oder:", "“order”"),
        ("order = ['a']", "rules.toml:2: order:", "desc"),
        ("order = [\n'a desc',\n'nme asc']", "rules.toml:4: order:", "“name”"),
        ("order = ['a desc'", "rules.toml:3:", "TOML"),
        ("title = 'x'", "rules.toml: order:", "missing"),
        (score("summ(a)"), "rules.toml:5: score.formula:", "“sum”"),
        (score("a +"), "rules.toml:5:", "not complete"),
        (score("__import__('os')"), "rules.toml:5:", "no function"),
        (score("a:b"), "rules.toml:5:", "range"),
        (score("rank()"), "rules.toml:5:", "not known yet"),
        (score("countback(a:b)"), "rules.toml:5:", "sort key"),
        (score("a > 1"), "rules.toml:5:", "a number is needed"),
        (score("(" * 101 + "a" + ")" * 101), "rules.toml:5:", "100 levels"),
        (score("-" * 5000 + "a"), "rules.toml:5:", "100 levels"),
        (score("a / b"), "in.csv:3: t:", "for Ben: it divides by zero"),
        (score("a * 1" + "0" * 29 + " * 10"), "in.csv:2: t:", "30 digits"),
        ("ranked = 't > 0'\n" + score("group_max(a)"), "rules.toml:2: ranked:", "group function"),
        ("order = ['a desc']\nranked = \"a > '2'\"", "rules.toml:3:", "without quotes"),
        (
            "order = ['a desc']\n[[team]]\nname = 'A'\nsize = 1\n[[team]]\nname = 'B'\nsize = 0",
            "rules.toml:8: team.size:",
            "whole",
        ),
        (
            "order = ['a desc']\n[[team]]\nname = 'A'\nsize = 1\nties = 'all'\nat_most = [{ "
            "count = 1, per = 'name' }]",
            "rules.toml:6:",
            "ask",
        ),
        (
            "order = ['d asc']\ncolumn = [{ name = 'd', type = 'date', blank = 'zero' }]",
            "rules.toml:3:",
            "zero",
        ),
        ("order = ['a desc']\ntext.candidate = '{nam}'", "rules.toml:3:", "“name”"),
        ("order = ['a desc']\n#" + "x" * 2**20, "rules.toml:", "1 MiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_in_the_rules_has_its_line(rank, rules, start, piece):
    fault = rank(ROSTER, rules).fault
    assert fault.startswith(start) and piece in fault, fault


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


def test_blanks_are_spared_where_the_rules_expect_them(rank):
    roster = "name,s,u,guest\nAda,,,yes\nBen,1,,\nCai,1,5,\n"
    guests = "ranked = \"guest <> 'yes'\"\n"
    assert rank(roster, guests + score("s + if(isblank(u), 9, u)")).by_row("rank") == [None, 1, 2]
    listed = rank(roster, guests + "order = ['s desc']\nlist_ties_by = ['u asc']").json[
        "candidates"
    ]
    assert [one["row"] for one in listed] == [3, 2, 1]
    assert rank(roster, guests + "order = ['s + u desc']").fault.startswith("in.csv:3: u:")


def test_groups_of_numbers_are_listed_as_numbers_and_may_not_be_empty(rank):
    rules = "order = ['s desc']\ngroup_by = ['g']"
    assert [one["row"] for one in rank("g,s\n10,1\n9,1\n", rules).json["candidates"]] == [2, 1]
    assert rank("g,s\n10,1\n,1\n", rules).fault.startswith("in.csv:3: g:")


def test_dictionary_order_ties_only_identical_text(rank):
    run = rank("name\nŁuk\nMa\nLz\nла\nЙод\nИя\nma\nMa\n", "order = ['name asc']")
    assert run.by_row("rank") == [1, 4, 2, 8, 7, 6, 3, 4]


def test_the_sheets_own_total_is_checked_to_its_own_rounding(rank):
    run = rank("name,a,T\nAda,2,0.67\nBen,2,0.666666666666667\nCai,2,0.6\n", score("a / 3"))
    assert [warning[:12] for warning in run.json["warnings"]] == ["in.csv:4: T:"]


def test_the_text(rank):
    roster = 'name,g,s\n"김\n민",x,1.50\nBo,y,2\n'
    rules = (
        "order = ['s desc']\ngroup_by = ['g']\nteam = [{ name = 'A', size = 1, eligible = 's < "
        "2' }]\n"
    )
    assert rank(roster, rules, "--format", "text").out == (
        "Rank  name   g     s  Team\n   1  김 민  x  1.50  A\n   1  Bo     y     2\n"
    )
    teams = rules + "text.team = '{{{g}}} {team()}: {members}'"
    assert rank(roster, teams, "--format", "text").out == "{x} A: 1\n{y} A: \n"


@pytest.mark.parametrize("name", builtin_names())
def test_each_built_in_rule_ranks_its_sample_without_a_warning(cutline, name):
    run = cutline("rank", sample_path(name), "--rules", name, "--strict", "--format", "json")
    assert run.code == 0 and 1 in run.by_row("rank")


def builtin(cutline, name, roster):
    Path("in.csv").write_text(roster)
    return cutline("rank", "in.csv", "--rules", name, "--format", "json")


@pytest.mark.parametrize(
    ("levels", "count", "tie", "sizes"),
    [
        (5, 178, (0, 0), [18, 43, 56, 43, 18]),
        (5, 25, (0, 0), [3, 6, 8, 6, 2]),
        (9, 33, (0, 0), [1, 3, 4, 5, 7, 5, 4, 3, 1]),
        (9, 20, (0, 0), [1]),
        (9, 100, (0, 7), [7]),
        (9, 100, (0, 8), [0, 11]),
        (9, 96, (0, 7), [0, 11]),
        (5, 96, (0, 19), [0, 33]),
        (5, 120, (1, 16), [16]),
    ],
)
def test_korean_school_grades(cutline, levels, count, tie, sizes):
    marks = [500 - (tie[0] if tie[0] <= at < tie[1] else at) for at in range(count)]
    run = builtin(
        cutline, f"korean-grades-{levels}", "name,score\n" + "".join(f"A,{m}\n" for m in marks)
    )
    found = Counter(run.by_row("band"))
    assert [found[str(level + 1)] for level in range(len(sizes))] == sizes


def test_ioi_medals_never_split_a_tie(cutline):
    marks = [9, 9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 0]
    run = builtin(cutline, "ioi-medals", "name,day1,day2\n" + "".join(f"A,{m},0\n" for m in marks))
    assert run.by_row("band") == ["Gold"] * 2 + ["Silver"] + ["Bronze"] * 4 + [None] * 5


def test_the_gradebook_drops_by_percentage_and_skips_the_excused(cutline):
    roster = (
        "name,quiz1,quiz2,quiz3,project,exam\n"
        "A,9,10,25,50,100\n"
        "B,EX,10,20,50,100\n"
        "C,EX,EX,EX,25,50\n"
    )
    assert builtin(cutline, "gradebook", roster).by_row("scores", "overall") == [
        "98.5",
        "94.0",
        "50.0",
    ]


def test_sailing_scores_a_dnf_and_breaks_ties(cutline):
    roster = "boat,r1,r2,r3,r4,r5,r6\nA,1,2,1,2,DNF,DNF\nB,2,1,2,1,DNF,3\n"
    run = builtin(cutline, "sailing-series", roster)
    assert run.by_row("scores", "net") == ["9", "9"] and run.by_row("rank") == [2, 1]
    assert builtin(cutline, "sailing-series", roster.replace(",DNF,3", ",4,3")).by_row("rank") == [
        1,
        2,
    ]


def test_format_1_of_the_rule_file_keeps_opening(cutline):
    fixtures = Path(__file__).parents[1] / "fixtures"
    run = cutline("rank", fixtures / "format-1.csv", "--rules", fixtures / "format-1.toml")
    assert run.out == "Team: Ada (Gold) + Cai ()\nReserve: Ben (Gold)\n"


def test_the_widest_table_allowed_can_be_summed_and_counted_back(rank):
    header, ones = ",".join(f"c{n}" for n in range(2000)), ",".join(["1"] * 1998)
    rules = "order = ['sum(c0:c1999) desc', 'countback(c0:c1999) desc']\ntext.candidate = '{row()}'"
    assert rank(f"{header}\n{ones},1,1\n{ones},0,2\n", rules, "--format", "text").out == "2\n1\n"


def test_one_huge_cell_widens_only_its_own_line(rank):
    lines = rank(f"name,s\n{'x' * 5000},2\nBo,1\n", "order = ['s desc']", "--format", "text").out
    assert lines.splitlines() == ["Rank  name  s", f"   1  {'x' * 5000}  2", "   2  Bo    1"]


def test_a_mean_with_a_huge_denominator_is_exact_in_little_memory(rank, monkeypatch):
    monkeypatch.setattr("core.formulas.calculating.BATCH_BITS", 2**22)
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
    monkeypatch.setattr("core.formulas.calculating.NESTED_BITS", 2**22)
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
