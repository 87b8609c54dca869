"""Bands by a count, a share and a line."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

YEARS = "name,year,s\nAda,9,46\nBen,9,45\nCai,10,41\nDee,10,40\n"
TIED = "name,s\nAda,95\nBen,90\nCai,90\nDee,80\n"


def band(keys, order="s desc", more=""):
    return f"order = ['{order}']\n{more}\nband = [{{ name = 'W', {keys} }}]"


def by_year(keys, more=""):
    return band(keys, more=f"group_by = ['year']\n{more}")


def winners(run):
    return [row for row, name in enumerate(run.by_row("band"), 1) if name]


@settings(max_examples=25)
@given(
    rows=st.lists(st.tuples(st.sampled_from([9, 10]), st.integers(0, 4)), min_size=1, max_size=14),
    share=st.sampled_from(["0", "12.5", "29", "50", "100"]),
    ties=st.sampled_from(["all", "none"]),
    line=st.integers(0, 3),
)
def test_a_share_and_a_line_agree_with_counting(rank, rows, share, ties, line):
    roster = "name,year,s\n" + "".join(f"P{n},{year},{s}\n" for n, (year, s) in enumerate(rows))
    expected = []
    for row, (year, mark) in enumerate(rows, 1):
        peers = [s for peer_year, s in rows if peer_year == year]
        first = 1 + sum(s > mark for s in peers)
        last = sum(s >= mark for s in peers)
        place = first if ties == "all" else last
        if place <= Fraction(share) * len(peers) / 100 and mark >= line:
            expected.append(row)
    rules = by_year(f"top = '{share}%', ties = '{ties}', line = {line}")
    assert winners(rank(roster, rules)) == expected


def test_a_share_is_exact(rank):
    roster = "name,s\n" + "".join(f"P{n},{n}\n" for n in range(100))
    assert len(winners(rank(roster, band("top = '29%'")))) == 29  # 0.29 * 100 is 28.999… in floats


def test_a_count_and_its_ties_may_differ_by_group(rank):
    roster = "name,year,s\nA,9,5\nB,9,5\nC,10,5\nD,10,5\nE,11,5\nF,11,4\n"
    rules = by_year("top = { 9 = 1, 10 = '50%', 11 = 2 }, ties = { 10 = 'none' }")
    assert winners(rank(roster, rules)) == [1, 2, 5, 6]


@pytest.mark.parametrize(
    ("cells", "table", "more"),
    [
        (("7a", "7B"), "7A = 46, 7b = 41", ""),
        (("09", "10.0"), "9 = 46, 10 = 41", ""),
        (("9", "10"), "'9.0' = 46, 010 = 41", ""),
        (("Nine", "Ten"), "IX = 46, Ten = 41", "same = [['Nine', 'IX']]"),
    ],
)
def test_a_group_is_known_by_any_spelling(rank, cells, table, more):
    roster = YEARS.replace(",9,", f",{cells[0]},").replace(",10,", f",{cells[1]},")
    assert winners(rank(roster, by_year(f"line = {{ {table} }}", more))) == [1, 3]


@pytest.mark.parametrize(
    ("cells", "order", "line"),
    [
        (("4:30", "4:30.1"), "s asc", "'4:30'"),
        (("85%", "84.9%"), "s desc", "'85%'"),
        (("0.3", "0.2"), "s - 0.1 desc", "0.2"),
        (("0", ""), "s asc", "5"),
    ],
)
def test_a_line_on_times_percentages_formulas_and_blanks(rank, cells, order, line):
    roster = f"name,s\nAda,{cells[0]}\nBen,{cells[1]}\n"
    rules = band(f"line = {line}", order, "blanks = { means = 'skip' }")
    assert winners(rank(roster, rules)) == [1]


def test_a_derived_standing_has_lines_too(rank):
    rules = (
        "[[standing]]\nname = 'Years'\nper = ['year']\norder = ['sum(each(s)) desc']\n"
        "band = [{ name = 'W', top = 2, line = 90 }]"
    )
    assert [entrant["band"] for entrant in rank(YEARS, rules).json["candidates"]] == ["W", None]


@pytest.mark.parametrize(
    ("roster", "rules", "fault"),
    [
        (YEARS, by_year("line = { 9 = 46 }"), "“W” has no line for year 10"),
        (YEARS, by_year("top = { 10 = 1 }"), "“W” has no line for year 9"),
        (YEARS, by_year("line = { a = 1, A = 2 }"), "used twice"),
        (YEARS, band("line = { 9 = 46 }"), "exactly one column"),
        (YEARS, band("line = 4", "name asc"), "“name” is not a number"),
        ("name,s\nAda,2009-07-01\n", band("line = 4"), "“s” is not a number"),
        ("name,s\nAda,85%\n", band("line = 80"), "Write the line as 80%"),
        (YEARS, band("line = '50%'"), "is a percentage, but “s” is not"),
        (YEARS, band("line = 'high'"), "must be a number such as 46"),
        (YEARS, band("top = '101%'"), "a count of places"),
        (YEARS, band("top = 0.08"), "a count of places"),
        (YEARS, band("line = 4, ties = 'none'"), "only a band with “top”"),
        (YEARS, "order = ['s desc']\nband = [{ name = 'W' }]", "a band needs"),
        (YEARS, "band = [{ name = 'W', top = 1 }]", "no order"),
        (YEARS, band("when = '12% >= rank()'"), 'top = "12%"'),
    ],
)
def test_faults(rank, roster, rules, fault):
    assert fault in rank(roster, rules).fault


def test_a_rank_may_be_compared_with_a_share_of_the_entrants(rank):
    assert winners(rank(YEARS, band("when = 'rank() <= 50% * entrants()'"))) == [1, 2]


@pytest.mark.parametrize(
    ("keys", "row", "why"),
    [
        ("top = '50%'", 1, "“W”, as place 1 is within the top 50% (2 places of 4)."),
        (
            "top = 2",
            3,
            "places 2 to 3 runs past the top 2 places, and the rules take such a tie in",
        ),
        ("top = 2, ties = 'none'", 3, "Not “W”: the tie for places 2 to 3 runs past"),
        ("top = 2", 4, "Not “W”: place 4 is outside the top 2 places."),
        ("top = 4, line = 85", 4, "Not “W”: s is 80, and must be at least 85."),
        ("line = 80, when = 's > 85'", 4, "Not “W”: the rules require s > 85, but s is 80."),
        ("line = 80, when = 's > 85'", 2, "must be at least 80; s > 85: s is 90."),
    ],
)
def test_why(rank, cutline, keys, row, why):
    rank(TIED, band(keys))
    assert why in cutline("explain", "in.csv", "--rules", "rules.toml", "--row", row).out
