from pathlib import Path

import pytest

from core.rules.renaming import with_score_name
from tests.helpers import ROSTER, score


@pytest.mark.parametrize(
    ("rules", "start", "piece"),
    [
        ("order = ['a desc']\noder = 1", "rules.toml:3: oder:", "“order”"),
        ("order = ['a']", "rules.toml:2: order:", "desc"),
        ("order = [\n'a desc',\n'nme asc']", "rules.toml:4: order:", "“name”"),
        ("order = ['a desc'", "rules.toml:3:", "TOML"),
        ("order = [“a desc”]", "rules.toml:2:", "curly quotes"),
        ("order\u00a0= ['a desc']", "rules.toml:2:", "no-break space"),
        ("order = ['[Quiz [10] |1] desc']", "rules.toml:2:", "]]"),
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


def test_format_1_of_the_rule_file_keeps_opening(cutline):
    fixtures = Path(__file__).parents[2] / "fixtures"
    run = cutline("rank", fixtures / "format-1.csv", "--rules", fixtures / "format-1.toml")
    assert run.out == "Team: Ada (Gold) + Cai ()\nReserve: Ben (Gold)\n"


def test_a_new_name_follows_a_score_into_every_standing():
    source = """format = 1
score = [{ name = "t", formula = "a" }, { name = "r", rank_by = ["t desc"] }]
[[standing]]
name = "S"
per = ["t"]
order = ["t + sum(each(t)) desc"]
[[standing]]
name = "Own"
per = ["a"]
score = [{ name = "t", formula = "sum(each(t))" }]
order = ["t asc"]
"""
    renamed = with_score_name(source, ("score", 0), "all in")
    assert '"[all in] + sum(each([all in])) desc"' in renamed and 'per = ["all in"]' in renamed
    assert '["[all in] desc"]' in renamed
    assert '"t", formula = "sum(each([all in]))" }]\norder = ["t asc"]' in renamed
