"""Balanced teams: the firm rules against trying every assignment, and the stored split."""

import math
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import mean, pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import core
from core.project import edits, storage
from core.project.model import Placement
from core.standings.evaluate import evaluate
from tests.helpers import project, withdraw

APART = st.sampled_from(["", "", "", "a", "b", "a;b"])
TOGETHER = st.sampled_from(["", "", "", "x", "y", "x;y"])
PINS = st.sampled_from(["", "", "", "1", "2"])
PEOPLE = st.lists(st.tuples(APART, TOGETHER, PINS), min_size=2, max_size=7)
FIRM = "apart = 'apart', together = 'with', pin = 'pin'"


def holds(people, seats, teams):
    sizes = [seats.count(str(team + 1)) for team in range(teams)]
    for apart_tag, together_tag in ("ax", "by"):
        apart = [s for p, s in zip(people, seats, strict=True) if apart_tag in p[0]]
        joined = [s for p, s in zip(people, seats, strict=True) if together_tag in p[1]]
        if len(set(apart)) < len(apart) or len(set(joined)) > 1:
            return False
    pinned = all(p[2] in ("", seat) for p, seat in zip(people, seats, strict=True))
    return pinned and max(sizes) - min(sizes) <= 1


def can_hold(people, teams):
    every = product("123"[:teams], repeat=len(people))
    return any(holds(people, seats, teams) for seats in every)


def only(people, named):
    """The people with no rules but the named tags, and the pins of the named people."""
    found = []
    for n, (apart, together, pin) in enumerate(people):
        own_apart = [tag for tag in apart.split(";") if tag in named]
        own_together = [tag for tag in together.split(";") if tag in named]
        found.append((own_apart, own_together, pin if f"P{n}" in named else ""))
    return found


def check_conflict(line, people, teams):
    """What a line of a fault says is true of the roster, and is enough to rule out every split."""
    tags = set(re.findall(r"“([ab])”", line))
    tags |= set(re.findall(r"\b[xy]\b", line))
    names = set(re.findall(r"P\d", line))
    who = [people[int(name[1:])] for name in names]
    rivals = {f"P{n}" for n, person in enumerate(people) if tags & set(person[0].split(";"))}
    pins = [pin for _, _, pin in who if pin]
    are_together = all(tags & set(together.split(";")) for _, together, _ in who)
    size = math.ceil(len(people) / teams)
    key = re.match(r"rules.toml:4: split\.(\w+): ", line)[1]
    if "cannot keep all of these" in line:
        assert key == "into"
        for one in tags | names:
            assert can_hold(only(people, (tags | names) - {one}), teams), f"{one} is not needed"
    elif f"but a team holds at most {size}." in line:
        assert key == "together" and are_together and len(who) > size
    elif "but are pinned to different teams" in line:
        assert key == "pin" and are_together and len(pins) == len(who) and len(set(pins)) > 1
    elif "but some of them stay together" in line:
        assert key == "apart" and names == rivals
        names = set()  # their pins play no part
    elif "more than there are teams" in line:
        assert key == "apart" and names == rivals and len(who) > teams
    elif "but two are pinned to one team" in line:
        assert key == "apart" and names == rivals and len(set(pins)) < len(pins)
    else:
        team = re.search(f"are pinned to “(.)”, which holds at most {size}", line)[1]
        assert key == "pin" and pins.count(team) == len(who) > size
    assert not can_hold(only(people, tags | names), teams)


def by_id(run):
    return dict(zip(run.by_row("cells", "id"), run.by_row("team"), strict=True))


@settings(max_examples=120)
@given(people=PEOPLE, teams=st.integers(2, 3), data=st.data())
def test_the_firm_rules_hold_whenever_they_can_in_any_row_order(rank, people, teams, data):
    lines = [f"P{n},{n * n},{','.join(person)}" for n, person in enumerate(people)]
    rules = f"key = 'id'\naccept = ['tag']\nsplit = {{ into = {teams}, balance = ['s'], {FIRM} }}"
    run = rank("\n".join(["id,s,apart,with,pin", *lines]), rules)
    if not can_hold(people, teams):
        assert run.fault
        for line in run.fault.splitlines():
            check_conflict(line, people, teams)
        return
    assert holds(people, run.by_row("team"), teams)
    shuffled = data.draw(st.permutations(lines))
    assert by_id(rank("\n".join(["id,s,apart,with,pin", *shuffled]), rules)) == by_id(run)


@pytest.mark.parametrize("reason", ["condition", "blank", "withdrawal"])
def test_the_unranked_get_no_team_and_take_no_room_in_any_group(rank, cutline, reason):
    """P3, P4 and P7 are out. With them, the tag could not hold and the pin would be kept."""
    mark = "" if reason == "blank" else "0"
    roster = (
        "id,g,s,apart,pin\n"
        f"P1,A,5,t,1\nP2,A,6,t,\nP3,A,{mark},t,\nP4,A,{mark},,2\n"
        f"P5,B,7,,2\nP6,B,8,,\nP7,B,{mark},,\n"
    )
    rules = "key = 'id'\norder = ['s desc']\ngroup_by = ['g']\nblanks.means = 'unranked'\n"
    rules += "split = { into = 2, balance = ['s'], apart = 'apart', pin = 'pin' }\n"
    if reason == "condition":
        rules += "ranked = 's > 0'"
    run = rank(roster, rules)
    if reason == "withdrawal":
        run = cutline("rank", withdraw(3, 4, 7), "--format", "json")
    assert run.by_row("team") == ["1", "2", None, None, "2", "1", None]


def test_a_withdrawal_leaves_a_stored_split_and_moves_nobody_else(rank, cutline):
    rank(year(10), YEAR, "-o", "p.cutline")
    before = by_id(cutline("rank", "p.cutline", "--format", "json"))
    storage.save(edits.set_withdrawn(core.load("p.cutline"), [3], True), Path("p.cutline"))
    assert by_id(cutline("rank", "p.cutline", "--format", "json")) == before | {"P3": None}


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


def test_those_who_stay_together_cannot_be_pinned_apart(rank):
    roster = "name,with,pin\nAda,x,1\nBen,x,2\nCai,,\nDee,,\n"
    fault = rank(roster, "split = { into = 2, together = 'with', pin = 'pin' }").fault
    assert fault.splitlines() == [
        "rules.toml:2: split.pin: Ada, Ben stay together by x, but are pinned to different teams."
    ]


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
    corrected = edits.set_cells(core.load("p.cutline"), {(0, "s"): "99"})
    assert core.rank(corrected).with_placement().placement.teams == corrected.placement.teams
    Path("new.csv").write_text("id,s,sex,old,friends\nNew,50,F,A,\n")
    after = by_id(cutline("rank", "p.cutline", "new.csv", "--format", "json"))
    assert sorted(Counter(after.values()).values()) == [5, 6, 6, 6]
    assert after.pop("New") and after == before


def test_newcomers_with_friends_join_teams_that_were_left_unequal():
    roster = "name,s,apart,friend\nAda,3,x,\nBen,5,x,\nCai,5,,\nDee,8,,\nEli,1,,Fay\n"
    rules = "split = { into = 3, balance = ['s'], apart = 'apart', friends = ['friend'] }"
    work = project(f"{roster}Fay,8,x,Ada\nGus,7,,\n", f"format = 1\nkey = 'name'\n{rules}")
    stored = dict(enumerate("23122"))
    work = replace(work, placement=Placement(work.rules.top.basis_of_teams("1"), stored))
    teams = evaluate(work).with_placement().placement.teams
    assert teams.items() >= stored.items()
    assert (teams[5], teams[6]) == ("1", "3")


@pytest.mark.parametrize("form", ["text", "csv", "html"])
def test_tags_and_friends_are_private(rank, form):
    roster = (
        "name,rivals,twins,pals\nAda,secret1,,Ben\nBen,,secret2,\nCai,secret1,secret2,\nDee,,,\n"
    )
    rules = "split = { into = 2, apart = 'rivals', together = 'twins', friends = ['pals'] }"
    out = rank(roster, rules, "--format", form).out
    assert "Ada" in out and not any(word in out for word in ("secret", "rivals", "twins", "pals"))
    assert rank(None, rules).by_row("cells", "rivals")[0] == "secret1"
