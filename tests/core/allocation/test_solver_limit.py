import random
from pathlib import Path

import highspy
import pytest

import core
from core.base import limits
from core.base.cache import Cache
from core.standings.evaluate import evaluate

CAPS = ", ".join(f"{{ count = 1, per = '{name}' }}" for name in "abc")
WISHES = """order = ['s desc']
choices = { columns = ['a'], by = 'wishes' }
team = [{ name = 'v0', size = 1 }, { name = 'v1', size = 1 }]"""


def crossing(count, values, groups=1):
    rng = random.Random(1)
    cells = [",".join(f"v{rng.randrange(values)}" for _ in "abc") for _ in range(count)]
    rows = [f"{at},g{group},{row}" for group in range(groups) for at, row in enumerate(cells)]
    return "\n".join(["s,g,a,b,c", *rows])


def team_of(size):
    return f"order = ['s desc']\nteam = [{{ name = 'A', size = {size}, at_most = [{CAPS}] }}]"


def test_a_search_past_the_limit_is_refused_and_not_called_impossible(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 3_000)
    fault = rank(crossing(1000, 100), team_of(100)).fault
    assert "team: the search for the best teams reached its limit of 3,000 steps" in fault
    assert "not known whether these rules can be met. Relax or drop a quota" in fault


def test_quotas_that_leave_almost_no_choice_take_a_small_part_of_the_limit(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 50_000)
    assert rank(crossing(800, 40), team_of(40)).by_row("team").count("A") == 40


def test_the_seconds_stop_a_run_that_the_steps_do_not(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_SECONDS", 0)
    assert "reached its limit" in rank(crossing(1000, 100), team_of(100)).fault


def test_the_limit_is_for_all_groups_together(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 2_000)
    rules = "group_by = ['g']\n" + team_of(8)
    assert rank(crossing(60, 8), rules).code == 0
    assert "reached its limit" in rank(crossing(60, 8, groups=100), rules).fault


def test_placing_by_wishes_has_the_limit(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 1)
    fault = rank(crossing(9, 2), WISHES).fault
    assert "choices: the search" in fault and "Give the teams more seats" in fault


def test_a_split_has_the_limit(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 1)
    rules = "order = ['s desc']\nsplit = { into = 2, apart = 'tags' }"
    fault = rank("s,tags\n1,x;y\n2,y;z\n3,z;x\n4,", rules).fault
    assert "split: the search" in fault and "Keep fewer apart" in fault


@pytest.mark.parametrize(("steps", "is_refused"), [(50, True), (100_000, False)])
def test_a_search_is_not_run_again_for_the_same_question(monkeypatch, steps, is_refused):
    monkeypatch.setattr(limits, "SOLVER_STEPS", steps)
    Path("in.csv").write_text(crossing(150, 15))
    Path("rules.toml").write_text("format = 1\n" + team_of(15))
    cache = Cache()
    first = evaluate(core.load("in.csv", rules="rules.toml"), cache)
    monkeypatch.setattr(highspy.Highs, "run", lambda _: pytest.fail("it ran again"))
    second = evaluate(core.load("in.csv", rules="rules.toml"), cache)
    assert str(second.error) == str(first.error)
    assert ("reached its limit" in str(first.error)) == is_refused


def test_close_calls_do_not_take_a_refused_trial_for_no_change(rank, monkeypatch):
    """The first three fit together by counting. Once Dee ties with them, the solver is asked."""
    roster = "name,s,a,b,c\nAda,90,p,p,p\nBo,90,q,q,q\nCy,90,r,r,r\nDee,89,p,q,r"
    assert rank(roster, team_of(3), command="margins").code == 0
    monkeypatch.setattr(limits, "SOLVER_STEPS", 0)
    assert rank(roster, team_of(3)).code == 0
    assert "reached its limit" in rank(roster, team_of(3), command="margins").fault
