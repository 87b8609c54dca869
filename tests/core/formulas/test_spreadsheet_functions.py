"""The functions that spreadsheets taught: countif, large, power and their kin. Made-up marks."""

import random
from decimal import ROUND_HALF_UP, Context, Decimal

import pytest

SKIP = "blanks = { marks = ['abs'], means = 'skip' }"
MARKS = "name,a,b,c,k\nAnn,3,8,8,2\nBob,abs,0.5,-2,1\nCat,,,7,3\n"
LETTERS = "name,a,b,c,k\nAnn,A,a,B,b\nBob,abs,C,,\nCat,<5,B,x.y,<5\n"


def ranked(rank, roster, formula, more=SKIP):
    score = f"{{ name = 't', formula = \"{formula}\", rounding = 'none' }}"
    return rank(roster, f"order = ['row() asc']\n{more}\nscore = [{score}]")


def values(rank, roster, formula, more=SKIP):
    return ranked(rank, roster, formula, more).by_row("scores", "t")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("countif(a:c, '<8')", ["1", "2", "1"]),
        ("countif(a:c, '<>8')", ["1", "2", "1"]),
        ("countif(a, b, c, 8)", ["2", "0", "0"]),
        ("countif(a:c, '8.0')", ["2", "0", "0"]),
        ("countif(a:c, ' >= 50 %')", ["3", "1", "1"]),
        ("countif(a:c, '<=-2')", ["0", "1", "0"]),
        ("countif(a:c, max(a:c))", ["2", "1", "1"]),
        ("countif(a:c, 'abs') + 0 * max(a:c)", ["0", "1", "0"]),
        ("countif(a:c, '<>')", ["3", "2", "1"]),
        ("large(a:c, 2)", ["8", "-2", None]),
        ("small(a:c, k)", ["8", "-2", None]),
        ("large(a:b, c / 4, 1)", ["8", "0.5", "1.75"]),
        ("rounddown(c / 3, 1)", ["2.6", "-0.6", "2.3"]),
        ("roundup(c / 3)", ["3", "-1", "3"]),
        ("roundup(c * 5, -1)", ["40", "-10", "40"]),
        ("power(c, k)", ["64", "-2", "343"]),
        ("power(a, -1) * 3", ["1", None, None]),
        ("power(c, -100) * power(c, 100)", ["1", "1", "1"]),
        ("power(-1, 100 + k)", ["1", "-1", "-1"]),
        ("power(0.5, 100000000000 * k)", ["0", "0", "0"]),
        ("if(c > 0, sqrt(c * c), 0)", ["8", "0", "7"]),
    ],
)
def test_on_numbers(rank, formula, expected):
    assert values(rank, MARKS, formula) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("countif(a:c, 'a')", ["2", "0", "0"]),
        ("countif(a:c, '<>A')", ["1", "1", "3"]),
        ("countif(a:c, k)", ["1", "0", "1"]),
        ("if(contains(c, '.'), 1, 0)", ["0", "0", "1"]),
        ("if(contains(name, 'N'), 1, 0)", ["1", "0", "0"]),
        ("if(contains('ab <5', k), 1, 0)", ["1", "0", "1"]),
    ],
)
def test_on_text(rank, formula, expected):
    assert values(rank, LETTERS, formula) == expected


def test_countif_takes_times_and_dates(rank):
    roster = "name,lap,day\nAnn,1:29,2020-05-01\nBob,1:31,2021-05-01\n"
    formula = "countif(lap, '<1:30') + 10 * countif(day, '>2020-12-31')"
    assert values(rank, roster, formula) == ["1", "10"]


def test_they_take_the_members_of_a_standing(rank):
    rules = """
    [[standing]]
    name = 'Schools'
    per = ['school']
    order = ['school asc']
    score = [{ name = 'passed', formula = "countif(each(s), '>=5')" },
             { name = 'second', formula = 'large(each(s), 2)' },
             { name = 'level', formula = 'countif(each(s), second)' }]
    """
    run = rank("name,school,s\nAnn,N,9\nBob,N,5\nCat,N,5\nDan,S,4\n", rules)
    assert [entrant["scores"] for entrant in run.json["candidates"]] == [
        {"passed": "3", "second": "5", "level": "2"},
        {"passed": "0", "second": None, "level": "0"},
    ]


def test_powers_and_roots_have_every_digit_right(rank):
    chance = random.Random(4)
    pairs = [
        (Decimal(chance.randint(1, 10**6)) / 1000, Decimal(chance.randint(-500, 500) * 2 + 1) / 200)
        for _ in range(300)
    ]
    roster = "name,x,y\n" + "".join(f"P{n},{x},{y}\n" for n, (x, y) in enumerate(pairs))
    fine = Context(prec=90, rounding=ROUND_HALF_UP)
    step = Decimal("1e-12")
    point = "decimal_mark = '.'"
    found = list(map(Decimal, values(rank, roster, "power(x, y)", point)))
    assert found == [fine.quantize(fine.power(x, y), step) for x, y in pairs]
    found = list(map(Decimal, values(rank, roster, "sqrt(x)", point)))
    assert found == [fine.quantize(fine.sqrt(x), step) for x, _ in pairs]


@pytest.mark.parametrize("root", ["sqrt(SQUARE)", "power(SQUARE, 0.5)"])
def test_a_root_just_on_a_half_goes_up_and_one_just_below_it_down(rank, root):
    formula = root.replace("SQUARE", "power(1.0000000000005, 2) - x * power(10, -90)")
    assert values(rank, "name,x\nAnn,0\nBob,1\n", formula) == ["1.000000000001", "1"]


@pytest.mark.parametrize(
    ("formula", "told"),
    [
        ("sqrt(c)", "in.csv:3: t: “sqrt(c)” cannot be worked out for Bob"),
        ("power(c, 0.5)", "whole power"),
        ("power(k - 1, -1)", "divides by zero"),
        ("power(c, 1000000000000)", "too many digits"),
        ("power(power(power(c, 100), 100), 100)", "too many digits"),
        (" * ".join(3 * ["power(power(c, 100), 20)"]), "30 digits"),
        ("large(a:c, 0)", "whole number above 0"),
        ("small(a:c, k / 2)", "whole number from 1"),
        ("large(k, a:c)", "a range can only stand"),
        ("roundup(c, k)", "decimals of roundup()"),
        ("countif(a:c, '')", "isblank()"),
        ("countif(a:c, countif(a:c, 1))", "Make it a score"),
        ("countif(a:c, '<4O')", "is a number"),
        ("c^2", "power(x, 2)"),
    ],
)
def test_faults(rank, formula, told):
    assert told in ranked(rank, MARKS, formula).fault


def test_columns_may_have_their_names(rank):
    roster = "name,power,large,contains\nAnn,3,10,x\n"
    formula = "power(power, 2) + large(power:large, 1) + if(contains(contains, 'X'), 100, 0)"
    assert values(rank, roster, formula) == ["119"]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("countif(a:c, '>= 50%')", "how many of a, b, c are at least 50%"),
        ("large(a:c, 2)", "number 2 from the highest of a, b, c"),
        ("roundup(k, 1)", "k, rounded up to 1 decimal."),
        ("rounddown(k, 2)", "k, rounded down to 2 decimals."),
        ("power(k, 2)", "k to the power of 2"),
    ],
)
def test_a_page_has_them_in_words(rank, formula, words):
    rules = f"order = ['t desc']\n{SKIP}\nscore = [{{ name = 't', formula = \"{formula}\" }}]"
    assert words in rank(MARKS.replace("Cat,,", "Cat,1,1"), rules, "--format", "html").out


def test_why_fills_a_count_in(rank):
    rules = (
        f"order = ['t desc']\n{SKIP}\nscore = [{{ name = 't', formula = \"countif(a:c, '<8')\" }}]"
    )
    told = rank(MARKS, rules, "--row", 1, "--format", "text", command="explain").out
    assert "= countif(3, 8, 8, '<8') = 1" in told
