"""Balanced teams: the firm rules against trying every assignment, and the stored split."""

import random
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import mean, pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import core
from core.project import edits

TAGS = st.sampled_from(["", "", "", "a", "b", "a;b"])
PEOPLE = st.lists(
    st.tuples(TAGS, TAGS, st.sampled_from(["", "", "", "1", "2"])), min_size=2, max_size=7
)
FIRM = "apart = 'apart', together = 'with', pin = 'pin'"


def holds(people, seats, teams):
    sizes = [seats.count(str(team + 1)) for team in range(teams)]
    for tag in "ab":
        apart, joined = (
            [s for p, s in zip(people, seats, strict=True) if tag in p[at]] for at in (0, 1)
        )
        if len(set(apart)) < len(apart) or len(set(joined)) > 1:
            return False
    pinned = all(p[2] in ("", seat) for p, seat in zip(people, seats, strict=True))
    return pinned and max(sizes) - min(sizes) <= 1


def by_id(run):
    return dict(zip(run.by_row("cells", "id"), run.by_row("team"), strict=True))


@settings(max_examples=120)
@given(people=PEOPLE, teams=st.integers(2, 3), data=st.data())
def test_the_firm_rules_hold_whenever_they_can_in_any_row_order(rank, people, teams, data):
    lines = [f"P{n},{n * n},{','.join(person)}" for n, person in enumerate(people)]
    rules = f"key = 'id'\nsplit = {{ into = {teams}, balance = ['s'], {FIRM} }}"
    run = rank("\n".join(["id,s,apart,with,pin", *lines]), rules)
    if not any(holds(people, seats, teams) for seats in product("123"[:teams], repeat=len(people))):
        assert "rules.toml:3: split" in run.fault and ("“" in run.fault or "P" in run.fault)
        return
    assert holds(people, run.by_row("team"), teams)
    shuffled = data.draw(st.permutations(lines))
    assert by_id(rank("\n".join(["id,s,apart,with,pin", *shuffled]), rules)) == by_id(run)


def year(count, has_friends=False):
    pick, lines = random.Random(3), ["id,s,sex,old,friends"]
    for n in range(count):
        friends = ";".join(f"P{one}" for one in pick.sample(range(count), 3) * has_friends)
        lines.append(
            f"P{n},{pick.randint(20, 99)},{pick.choice('FM')},{pick.choice('ABC')},{friends}"
        )
    return "\n".join(lines) + "\n"


YEAR = "key = 'id'\n[split]\ninto = 4\nbalance = 's'\nspread = 'sex:old'\nfriends = 'friends'"


@pytest.mark.parametrize(
    ("count", "teams", "has_friends"), [(50, 4, False), (50, 4, True), (250, 10, True)]
)
def test_the_aims_are_met(rank, count, teams, has_friends):
    run = rank(year(count, has_friends), YEAR.replace("into = 4", f"into = {teams}"))
    cells, seats, names = run.by_row("cells"), by_id(run), list(map(str, range(1, teams + 1)))
    for column, value in {(name, one[name]) for one in cells for name in ("sex", "old")}:
        counts = Counter(seats[one["id"]] for one in cells if one[column] == value)
        assert max(counts.values()) - min(counts[name] for name in names) <= 1
    for one in cells if has_friends else ():
        assert seats[one["id"]] in [seats[f] for f in one["friends"].split(";") if f != one["id"]]
    means = [mean(int(one["s"]) for one in cells if seats[one["id"]] == name) for name in names]
    assert max(means) - min(means) < 0.1 * pstdev(int(one["s"]) for one in cells)


def test_a_hidden_conflict_names_only_the_tags_in_it(rank):
    roster = "id,apart\nA,x;z\nB,x;y\nC,y;z\nD,free\nE,free\nF,\n"
    fault = rank(roster, "split = { into = 2, apart = 'apart' }").fault
    assert "“x”, “y”, “z”" in fault and "free" not in fault


def test_what_falls_short_is_warned_of(rank):
    roster = "name,s,sex,pin,f\nAda,9,F,1,Cai\nBen,8,F,1,Nobody\nCai,1,M,2,\nDee,,M,2,\n"
    run = rank(
        roster,
        "split = { into = 2, balance = ['s'], spread = ['sex'], pin = 'pin', friends = 'f' }",
    )
    for says in ("sex “F” is uneven", "Ada is with none", "called “Nobody”", "from 1 to 8.5"):
        assert says in run.err


def test_a_stored_split_outlasts_a_corrected_mark_and_takes_in_a_newcomer(rank, cutline):
    rank(year(22), YEAR, "-o", "p.cutline")
    before = by_id(cutline("rank", "p.cutline", "--format", "json"))
    corrected = edits.set_cells(core.load("p.cutline"), {(0, "s"): "1000"})
    assert core.rank(corrected).with_placement().placement.teams == corrected.placement.teams
    Path("new.csv").write_text("id,s,sex,old,friends\nNew,50,F,A,\n")
    after = by_id(cutline("rank", "p.cutline", "new.csv", "--format", "json"))
    assert sorted(Counter(after.values()).values()) == [5, 6, 6, 6]
    assert after.pop("New") and after == before


@pytest.mark.parametrize("form", ["text", "csv", "html"])
def test_tags_and_friends_are_private(rank, form):
    roster = (
        "name,rivals,twins,pals\nAda,secret1,,Ben\nBen,,secret2,\nCai,secret1,secret2,\nDee,,,\n"
    )
    rules = "split = { into = 2, apart = 'rivals', together = 'twins', friends = ['pals'] }"
    out = rank(roster, rules, "--format", form).out
    assert "Ada" in out and not any(word in out for word in ("secret", "rivals", "twins", "pals"))
    assert rank(None, rules).by_row("cells", "rivals")[0] == "secret1"
