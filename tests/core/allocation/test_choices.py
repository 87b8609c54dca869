"""Placing by choice, held against trying every assignment."""

from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import core
from core.project import removing
from tests.helpers import withdraw

TEAMS = "XYZ"
PEOPLE = st.lists(
    st.tuples(st.integers(0, 3), st.integers(0, 3), st.lists(st.sampled_from(TEAMS), unique=True)),
    min_size=1,
    max_size=6,
)
SIZES = st.tuples(*[st.integers(0, 2)] * 3)


def place(rank, people, sizes, choices, order=None, more=("", "", "")):
    """Y goes by the second mark, and Z takes only those with a first mark above 0."""
    lines = [f"P{n},{a},{b},{';'.join(wishes)}" for n, (a, b, wishes) in enumerate(people)]
    teams = [
        f"[[team]]\nname = '{t}'\nsize = {s}\n{m}\n"
        for t, s, m in zip(TEAMS, sizes, more, strict=True)
    ]
    teams[1] += "" if "wishes" in choices else "order = ['b desc']\n"
    rules = f"key = 'id'\norder = ['a desc']\nchoices = {{ columns = ['c'], {choices} }}\n"
    lines = [lines[at] for at in order or range(len(lines))]
    run = rank("\n".join(["id,a,b,c", *lines]), rules + "".join(teams) + "eligible = 'a > 0'")
    found = dict(zip(run.by_row("cells", "id"), run.by_row("team"), strict=True))
    return run, [found[f"P{n}"] for n in range(len(people))]


def open_to(person):
    return [team for team in person[2] if team != "Z" or person[0] > 0]


def mark(person, team):
    return person[team == "Y"]


def by_lowest_cut_offs(people, sizes, ties):
    def fits(marks, size):
        return (
            len(marks) <= size
            if ties == "none"
            else not marks or sum(m > min(marks) for m in marks) < size
        )

    def seats(cuts):
        return [
            next((t for t in open_to(p) if mark(p, t) >= cuts[TEAMS.index(t)]), None)
            for p in people
        ]

    fitting = [
        cuts
        for cuts in product(range(5), repeat=3)
        if all(
            fits(
                [
                    mark(p, team)
                    for p, seat in zip(people, seats(cuts), strict=True)
                    if seat == team
                ],
                size,
            )
            for team, size in zip(TEAMS, sizes, strict=True)
        )
    ]
    lowest = tuple(map(min, zip(*fitting, strict=True)))
    assert lowest in fitting
    return seats(lowest)


@settings(max_examples=70)
@given(people=PEOPLE, sizes=SIZES, data=st.data())
def test_merit_gives_the_lowest_cut_offs_in_any_row_order(rank, people, sizes, data):
    order = data.draw(st.permutations(range(len(people))))
    expected = {ties: by_lowest_cut_offs(people, sizes, ties) for ties in ("all", "none")}
    for ties, seats in expected.items():
        assert place(rank, people, sizes, f"ties = '{ties}'", order)[1] == seats
        for person, seat in zip(people, seats, strict=True):  # stable: no one weaker has their wish
            for team in open_to(person)[: open_to(person).index(seat) if seat else None]:
                holders = [p for p, held in zip(people, seats, strict=True) if held == team]
                assert all(mark(holder, team) > mark(person, team) for holder in holders)
    run, seats = place(rank, people, sizes, "ties = 'ask'", order)
    over = [t for t, size in zip(TEAMS, sizes, strict=True) if expected["all"].count(t) > size]
    assert [tie["team"] for tie in run.json["undecided"]] == over
    both = zip(expected["all"], expected["none"], strict=True)
    assert seats == [one if one == other or not over else None for one, other in both]


@settings(max_examples=60)
@given(people=PEOPLE, sizes=SIZES, data=st.data())
def test_wishes_give_the_least_total_in_any_row_order(rank, people, sizes, data):
    def cost(seats):
        placed = [p[2].index(seat) for p, seat in zip(people, seats, strict=True) if seat]
        return -len(placed), sum(placed)

    every = product(*([*open_to(person), None] for person in people))
    valid = [s for s in every if all(s.count(t) <= n for t, n in zip(TEAMS, sizes, strict=True))]
    _, seats = place(rank, people, sizes, "by = 'wishes'")
    assert tuple(seats) in valid and cost(seats) == min(map(cost, valid))
    order = data.draw(st.permutations(range(len(people))))
    assert place(rank, people, sizes, "by = 'wishes'", order)[1] == seats


def test_reserved_seats_come_after_the_open_ones_and_need_a_strict_order(rank):
    people = [(9, 1, "X"), (8, 0, "XZ"), (7, 0, "XZ"), (6, 1, "X"), (5, 1, "X")]
    more = ("reserved = [{ count = 1, where = 'b = 1' }, { count = 1, where = 'b = 5' }]", "", "")
    assert place(rank, people, (3, 0, 1), "by = 'merit'", more=more)[1] == [
        "X",
        "X",
        "Z",
        "X",
        None,
    ]
    Path("in.csv").write_text(Path("in.csv").read_text().replace("P4,5", "P4,6"))
    fault = rank(None, Path("rules.toml").read_text().partition("\n")[2]).fault
    assert "lot(" in fault and "P3" in fault and "P4" in fault


ART = "order = ['s desc']\nteam = [{ name = 'Art', size = 1 }, { name = 'Band', size = 1 }]\n"


def test_each_group_is_placed_by_itself(rank):
    rules = ART + "group_by = ['g']\nchoices.columns = 'c1:c2'\nblanks.marks = ['-']"
    run = rank("g,s,c1,c2\nA,1,art,Band\nA,2,-,Art\nB,0,Art,Art\n", rules)
    assert (run.by_row("team"), run.by_row("choice")) == (["Band", "Art", "Art"], [2, 1, 1])
    assert "in.csv:4: c2: warning: “Art” is chosen twice" in run.err


RESERVED = """order = ['s desc']
group_by = ['g']
choices.columns = ['c']
blanks.means = 'unranked'
[[team]]
name = 'Band'
size = 2
[[team]]
name = 'Art'
size = 2
reserved = [{ count = 1, where = "local = 'yes'" }]"""


def test_each_group_has_its_reserved_seats_and_the_unranked_take_none(rank, cutline):
    roster = "g,s,local,c\n"
    for group in "ABC":
        for cells in ("9,no", "8,", "7,yes", "6,yes", ",yes"):
            roster += f"{group},{cells},Art;Band\n"
    usual = ["Art", "Band", "Art", "Band", None]
    assert rank(roster, RESERVED).by_row("team") == usual * 3
    seats = cutline("rank", withdraw(8, 13, 14), "--format", "json").by_row("team")
    assert seats[:5] == usual
    assert seats[5:10] == ["Art", "Band", None, "Art", None]  # to the next local
    assert seats[10:] == ["Art", "Art", None, None, None]  # no local is left


def test_the_seed_decides_between_equal_wishes_in_each_group(rank, cutline):
    """In each group three want the one seat, one has no wish, and one is withdrawn."""
    roster = "id,g,c\n"
    for group in "AB":
        for number, wish in enumerate(["Art", "Art", "Art", "", "Art"], 1):
            roster += f"{group}{number},{group},{wish}\n"

    def winners(seed):
        rules = "key = 'id'\ngroup_by = ['g']\nteam = [{ name = 'Art', size = 1 }]\n"
        rank(roster, rules + f"choices = {{ columns = ['c'], by = 'wishes', seed = '{seed}' }}")
        run = cutline("rank", withdraw(5, 10), "--format", "json")
        return [one["cells"]["id"] for one in run.json["candidates"] if one["team"]]

    draws = [winners(seed) for seed in range(12)]
    assert {first for first, _ in draws} == {"A1", "A2", "A3"}
    assert {second for _, second in draws} == {"B1", "B2", "B3"}
    assert [winners(seed) for seed in range(3)] == draws[:3]


@pytest.mark.parametrize(
    ("roster", "choices", "says"),
    [
        (
            "s,c\n1,Art\n2,Band; Artt\n",
            "columns = ['c']",
            "in.csv:3: c: there is no team “Artt”. Did",
        ),
        ("s,Art,Band\n1,1,2\n2,1,1\n", "grid = true", "in.csv:3: Band: “Art” has the same number"),
        ("s,Art,Band\n1,1,2\n2,yes,1\n", "grid = true", "in.csv:3: Art: a grid of choices holds"),
        ("s,c\n1,Art\n", "by = 'wishes'", "give either"),
    ],
)
def test_faults(rank, roster, choices, says):
    assert says in rank(roster, ART + f"choices = {{ {choices} }}").fault


def test_the_explanation_goes_through_the_choices(rank):
    roster, rules = "s,c\n84.5,Art\n81,Art;Band\n", ART + "choices.columns = ['c']"
    text = rank(roster, rules, "--row", "2", "--format", "text", command="explain").out
    assert "Art: full. Its cut-off was 84.5, and you had 81.\n  Band: placed, as choice 2." in text
    run = rank(None, rules, "--row", "2", "--team", "Art", "--vary", "s", command="explain")
    assert run.json["needed"] == "84.6"


def test_after_an_edit_a_stored_placement_moves_nobody_needlessly(rank):
    roster = "\n".join(["name,c", *(f"P{n},Art;Band" for n in range(12))])
    rules = (
        ART.replace("1 }", "6 }").partition("\n")[2]
        + "choices = { columns = ['c'], by = 'wishes' }"
    )
    rank(roster, rules, "-o", "p.cutline")
    project = core.load("p.cutline")
    leaver = next(one for one, team in project.placement.teams.items() if team == "Band")
    after = (
        core.rank(removing.remove_candidates(project, [leaver])).with_placement().placement.teams
    )
    assert after == {one: team for one, team in project.placement.teams.items() if one != leaver}
