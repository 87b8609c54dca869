"""Splits in which everyone names friends. The pupils are made up."""

import random
from collections import Counter, defaultdict
from statistics import mean, pstdev

import pytest

from core.base.progress import Cancelled, watched_by
from core.standings.evaluate import evaluate
from core.ways.split.exchange import rounds
from tests.helpers import project

RULES = """key = 'id'
[split]
into = {teams}
balance = ['a', 'b', 'c']
spread = ['sex', 'old']
friends = ['friends']
apart = 'apart'
together = 'with'
pin = 'pin'
seed = '7'
"""


def year(count, *, seed=1, friends=3, bound=0, blank_share=0.0):
    """`bound` pairs are kept apart, as many are kept together, and as many pupils are pinned."""
    draw = random.Random(seed).random  # the one method that Python keeps stable
    pupils = []
    for n in range(count):
        ability = int(30 * draw())
        pupil = {"id": f"P{n}", "sex": "FM"[int(2 * draw())], "old": "ABCD"[int(4 * draw())]}
        for subject in "abc":
            pupil[subject] = "" if draw() < blank_share else str(35 + ability + int(30 * draw()))
        others = [(n + 1 + int((count - 1) * draw())) % count for _ in range(friends)]
        pupil["friends"] = ";".join(f"P{other}" for other in others)
        pupil["apart"] = f"x{n // 2}" if n < 2 * bound else ""
        pupil["with"] = f"y{n // 2}" if 2 * bound <= n < 4 * bound else ""
        pupil["pin"] = str(1 + n % 2) if 4 * bound <= n < 5 * bound else ""
        pupils.append(pupil)
    return pupils


def as_csv(pupils):
    return "\n".join(map(",".join, [pupils[0], *(pupil.values() for pupil in pupils)])) + "\n"


def split(rank, pupils, teams, rules=RULES):
    run = rank(as_csv(pupils), rules.format(teams=teams))
    return dict(zip(run.by_row("cells", "id"), run.by_row("team"), strict=True))


def teams_by_value(pupils, seats, column):
    found = defaultdict(list)
    for pupil in pupils:
        if pupil[column]:
            found[pupil[column]].append(seats[pupil["id"]])
    return found


def check_firm_rules(pupils, seats, teams):
    sizes = [list(seats.values()).count(str(team + 1)) for team in range(teams)]
    assert max(sizes) - min(sizes) <= 1
    assert all(one != other for one, other in teams_by_value(pupils, seats, "apart").values())
    assert all(one == other for one, other in teams_by_value(pupils, seats, "with").values())
    assert all(set(found) == {pin} for pin, found in teams_by_value(pupils, seats, "pin").items())


def gap_of_means(pupils, seats, subject):
    marks = defaultdict(list)
    for pupil in pupils:
        if pupil[subject]:
            marks[seats[pupil["id"]]].append(int(pupil[subject]))
    means = list(map(mean, marks.values()))
    return (max(means) - min(means)) / pstdev(mark for team in marks.values() for mark in team)


@pytest.mark.parametrize(
    ("pupils", "teams"),
    [(year(200), 8), (year(205, bound=6, blank_share=0.15), 8), (year(300, bound=6), 12)],
    ids=["plain", "with blanks and firm rules", "in many teams"],
)
def test_everyone_has_a_friend_and_the_means_are_even(rank, pupils, teams):
    seats = split(rank, pupils, teams)
    check_firm_rules(pupils, seats, teams)
    for column in ("sex", "old"):
        for found in teams_by_value(pupils, seats, column).values():
            counts = Counter(found).values()
            assert len(counts) == teams and max(counts) - min(counts) <= 1
    for pupil in pupils:
        assert seats[pupil["id"]] in [seats[friend] for friend in pupil["friends"].split(";")]
    assert max(gap_of_means(pupils, seats, subject) for subject in "abc") <= 0.1


@pytest.mark.parametrize(("count", "teams", "bound"), [(3, 5, 0), (10, 2, 2), (23, 7, 3)])
@pytest.mark.parametrize("left_out", ["", "balance", "spread"])
def test_the_firm_rules_hold_where_the_aims_cannot_be_met(rank, count, teams, bound, left_out):
    pupils = year(count, friends=1, bound=bound)
    rules = RULES.replace(f"\n{left_out} =", "\n#")
    check_firm_rules(pupils, split(rank, pupils, teams, rules), teams)


@pytest.mark.parametrize(
    ("count", "teams", "first_teams"),
    [
        (150, 6, "5 2 3 5 3 5 5 5 3 3 4 4 1 2 1 3 2 2 6 3 1 1 6 6 4 3 6 1 6 4"),
        (240, 12, "12 7 12 6 11 9 4 4 12 12 6 6 1 2 1 9 5 6 9 3 8 9 1 6 1 11 3 2 12 3"),
    ],
    ids=["by swaps", "by leanings"],
)
def test_a_seed_gives_the_same_teams_on_every_machine_in_any_row_order(
    rank, count, teams, first_teams
):
    """Only a change to the search may change these."""
    pupils = year(count, bound=3)
    seats = split(rank, pupils, teams)
    assert " ".join(seats[f"P{n}"] for n in range(30)) == first_teams
    assert split(rank, pupils[::-1], teams) == seats


def test_the_exchanges_show_progress_and_can_be_cancelled(monkeypatch):
    made = []
    shares = []
    search = rounds.helpful_cycles

    def counted(*arguments):
        made.append(search(*arguments))
        return made[-1]

    def watch(stage, done):
        if made:
            shares.append(done)
        if len(shares) == 3:
            raise Cancelled

    monkeypatch.setattr(rounds, "helpful_cycles", counted)
    work = project(as_csv(year(60, friends=1)), "format = 1\n" + RULES.format(teams=4))
    with watched_by(watch), pytest.raises(Cancelled):
        evaluate(work)
    assert len(made) == 3 and 0 < shares[0] < shares[1] < shares[2] < 1
