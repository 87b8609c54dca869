"""Evening out a panel's readers, against least squares worked out another way."""

import random
from fractions import Fraction

import pytest

from core.base import limits
from core.standings.evaluate import evaluate
from tests.helpers import project

HEAD = "applicant,reader,mark\n"
SCORE = "score = [{ name = 'l', formula = 'leniency(mark, reader, applicant)', decimals = 12 }]"
RULES = f"order = ['mark desc']\n{SCORE}"
PAIR = "Ada,Kim,9\nAda,Lee,7\n"


def leniencies(rows):
    result = evaluate(
        project(HEAD + "".join(f"{a},{r},{m}\n" for a, r, m in rows), "format = 1\n" + RULES)
    )
    assert not result.error, result.error
    return dict(zip((row[1] for row in rows), result.default.scores["l"].fractions(), strict=True))


def least_squares(rows):
    """Gauss-Jordan on the normal equations, with an unknown for every applicant and reader."""
    readers = sorted({reader for _, reader, _ in rows})
    unknowns = sorted({applicant for applicant, _, _ in rows}) + readers
    equations = [[Fraction(0)] * (len(unknowns) + 1) for _ in unknowns]
    for applicant, reader, mark in rows:
        pair = [unknowns.index(applicant), unknowns.index(reader)]
        for first in pair:
            equations[first][-1] += Fraction(mark)
            for second in pair:
                equations[first][second] += 1
    # One equation follows from the others. The centring takes its place.
    equations[-1] = [Fraction(sum(row[1] == name for row in rows)) for name in [*unknowns, ""]]
    for turn in range(len(unknowns)):
        pivot = [value / equations[turn][turn] for value in equations[turn]]
        equations = [
            [value - row[turn] * step for value, step in zip(row, pivot, strict=True)]
            for row in equations
        ]
        equations[turn] = pivot
    return {reader: rounded(equations[unknowns.index(reader)][-1]) for reader in readers}


def rounded(value):
    size = Fraction(int(abs(value) * 10**12 + Fraction(1, 2)), 10**12)
    return size if value > 0 else -size


@pytest.mark.parametrize("seed", range(30))
def test_it_is_the_exact_least_squares_fit_in_any_row_order(seed):
    draw = random.Random(seed)
    readers = [f"R{number}" for number in range(draw.randint(2, 7))]
    piles = [readers[start : start + 2] for start in range(len(readers) - 1)]
    piles += [draw.sample(readers, draw.randint(1, len(readers))) for _ in range(8)]
    size = draw.choice([10, 1000, 10**16])
    rows = [
        (f"A{number}", reader, f"{draw.randint(-size, size)}.{draw.randint(0, 99)}")
        for number, pile in enumerate(piles)
        for reader in pile
    ]
    expected = least_squares(rows)
    assert leniencies(rows) == expected
    draw.shuffle(rows)
    assert leniencies(rows) == expected


@pytest.mark.parametrize("sign", [1, -1])
def test_an_exact_half_rounds_away_from_zero(sign):
    """The readers differ by two thirds of the last decimal, which no binary fraction reaches."""
    rows = [("A", "Kim", f"{sign * 2e-12:.12f}"), ("A", "Lee", 0)]
    rows += [(name, reader, 0) for name in "BC" for reader in ("Kim", "Lee")]
    rows += [(name, "Lee", 0) for name in "DEFGHI"]
    assert leniencies(rows) == {"Kim": Fraction(sign, 10**12), "Lee": 0}


def test_it_recovers_a_harsh_reader_who_has_the_strong_pile():
    """Readers work in fixed pairs along a chain. The harshest has the highest mean of all."""
    planted = {"R0": -6, "R1": 1, "R2": -1, "R3": 6}
    rows = []
    for pair, level in enumerate([90, 60, 30]):
        for number in range(4):
            for reader in (f"R{pair}", f"R{pair + 1}"):
                rows.append((f"A{pair}{number}", reader, level + number + planted[reader]))
    assert leniencies(rows) == planted == least_squares(rows)


def test_blank_and_unranked_readings_are_left_out(rank):
    rules = RULES + "\nblanks.means = 'skip'\nranked = \"applicant <> 'Guest'\""
    roster = HEAD + PAIR + "Ben,Kim,\nBen,Lee,1\nGuest,Kim,0\nGuest,Lee,10\nAda,Roy,\n"
    values = rank(roster, rules).by_row("scores", "l")
    assert [value and value[:5] for value in values] == [*["1.333", "-0.66"] * 3, None]


def test_each_group_is_a_panel_of_its_own(rank):
    roster = "applicant,reader,mark,year\nA,Kim,9,1\nA,Lee,7,1\nA,Kim,1,2\nA,Lee,7,2\n"
    values = rank(roster, RULES + "\ngroup_by = ['year']").by_row("scores", "l")
    assert list(map(Fraction, values)) == [1, -1, -3, 3]


def test_a_reader_who_shares_no_applicant_is_named_with_their_place(rank):
    fault = rank(HEAD + PAIR + "Ben,Roy,5\nCai,Roy,6\n", RULES).fault
    assert fault.startswith("in.csv:4: reader: “Roy” shares no applicant")
    assert len(fault.splitlines()) == 1


def test_sub_panels_are_compared_only_within_themselves_and_only_if_asked(rank):
    roster = HEAD + PAIR + "Ben,Roy,1\nBen,Sam,5\nCai,Tom,3\n"
    assert "in.csv:4: reader: “Roy”, “Sam” share no applicant with “Kim”, “Lee”" in (
        rank(roster, RULES).fault
    )
    values = rank(roster, RULES.replace("leniency", "sub_panel_leniency")).by_row("scores", "l")
    assert list(map(Fraction, values)) == [1, -1, -2, 2, 0]


def test_a_reading_needs_its_reader(rank):
    assert rank(HEAD + PAIR + "Ada,,5\n", RULES).fault.startswith("in.csv:4: reader: the cell is")
    assert "by name" in rank(HEAD + PAIR, RULES.replace("reader,", "1 + 1,")).fault


def test_past_the_limit_it_is_refused(rank):
    many = range(limits.READERS + 1)
    readers = "".join(f"A{number // 2},R{number},5\n" for number in many)
    assert "more than 1000 readers" in rank(HEAD + readers, RULES).fault
    assert "more than 1000 readings" in rank(HEAD + PAIR * 501, RULES).fault


def test_the_limit_is_for_each_group(rank):
    roster = "applicant,reader,mark,year\n" + "".join(
        f"A,R{reader},{year * (reader % 2)},{year}\n" for year in range(40) for reader in range(30)
    )
    values = rank(roster, RULES + "\ngroup_by = ['year']").by_row("scores", "l")
    halves = [Fraction(sign * year, 2) for year in range(40) for sign in [-1, 1] * 15]
    assert list(map(Fraction, values)) == halves
