import random
from pathlib import Path

import highspy
import numpy as np
import pytest

import core
from core.allocation.effort import one_effort
from core.allocation.solving import Entries, choose_cheapest
from core.base import limits
from core.base.cache import Cache
from core.base.progress import Cancelled, watched_by
from core.standings.evaluate import evaluate

CAPS = ", ".join(f"{{ count = 1, per = '{name}' }}" for name in "abc")
WISHES = """order = ['s desc']
choices = { columns = ['a'], by = 'wishes' }
team = [{ name = 'v0', size = 1 }, { name = 'v1', size = 1 }]"""


def crossing(count, values, groups=1):
    rng = random.Random(1)
    rows = [
        ",".join([str(mark), f"g{group}", *(f"v{rng.randrange(values)}" for _ in "abc")])
        for group in range(groups)
        for mark in range(count)
    ]
    return "\n".join(["s,g,a,b,c", *rows])


def team_of(size):
    return f"order = ['s desc']\nteam = [{{ name = 'A', size = {size}, at_most = [{CAPS}] }}]"


def project_of(roster, rules):
    Path("in.csv").write_text(roster)
    Path("rules.toml").write_text("format = 1\n" + rules)
    return core.load("in.csv", rules="rules.toml")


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
    assert "choices: the search" in fault and "Lower any minimums" in fault


def test_a_split_has_the_limit(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 1)
    rules = "order = ['s desc']\nsplit = { into = 2, apart = 'tags' }"
    fault = rank("s,tags\n1,x;y\n2,y;z\n3,z;x\n4,", rules).fault
    assert "split: the search" in fault and "Keep fewer apart" in fault


@pytest.mark.parametrize(("steps", "is_refused"), [(50, True), (100_000, False)])
def test_a_search_is_not_run_again_for_the_same_question(monkeypatch, steps, is_refused):
    monkeypatch.setattr(limits, "SOLVER_STEPS", steps)
    cache = Cache()
    first = evaluate(project_of(crossing(150, 15), team_of(15)), cache)
    monkeypatch.setattr(highspy.Highs, "run", lambda _: pytest.fail("it ran again"))
    second = evaluate(project_of(crossing(150, 15), team_of(15)), cache)
    assert str(second.error) == str(first.error)
    assert ("reached its limit" in str(first.error)) == is_refused


def test_close_calls_do_not_take_a_refused_trial_for_no_change(rank, monkeypatch):
    """The first three fit together by counting. Once Dee ties with them, the solver is asked."""
    roster = "name,s,a,b,c\nAda,90,p,p,p\nBo,90,q,q,q\nCy,90,r,r,r\nDee,89,p,q,r"
    assert rank(roster, team_of(3), command="margins").code == 0
    monkeypatch.setattr(limits, "SOLVER_STEPS", 0)
    assert rank(roster, team_of(3)).code == 0
    assert "reached its limit" in rank(roster, team_of(3), command="margins").fault


def test_each_trial_of_close_calls_has_the_whole_limit(rank, monkeypatch):
    roster = crossing(30, 6)
    unlimited = rank(roster, team_of(6), command="margins")
    monkeypatch.setattr(limits, "SOLVER_STEPS", 300)
    limited = rank(roster, team_of(6), command="margins")
    assert (limited.code, limited.out) == (0, unlimited.out)


def test_a_question_that_is_asked_again_counts_once(rank, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 2_000)
    header, rows = crossing(60, 8).split("\n", 1)
    alike = [rows.replace("g0", f"g{group}") for group in range(100)]
    assert rank("\n".join([header, *alike]), "group_by = ['g']\n" + team_of(8)).code == 0


def test_remembered_answers_serve_no_other_marks_quotas_or_size():
    roster = crossing(50, 8)
    cache = Cache()
    for rules in (
        team_of(8),
        team_of(7),
        team_of(9),
        team_of(8).replace("desc", "asc"),
        team_of(17).replace("count = 1", "count = 2"),
    ):
        project = project_of(roster, rules)
        assert core.to_text(evaluate(project, cache)) == core.to_text(evaluate(project))


def test_a_remembered_answer_serves_no_other_costs():
    one_of_two = Entries(np.arange(2), np.zeros(2, int), np.ones(2)), np.ones(1), np.ones(1)
    with one_effort(Cache()):
        first = choose_cheapest(np.array([1, 2]), *one_of_two, is_network=False)
        second = choose_cheapest(np.array([2, 1]), *one_of_two, is_network=False)
    assert (first.tolist(), second.tolist()) == ([True, False], [False, True])


def test_a_refusal_for_want_of_steps_is_tried_again_once_more_are_left(monkeypatch):
    project = project_of(crossing(150, 15), team_of(15))
    cache = Cache()
    with monkeypatch.context() as lowered:
        lowered.setattr(limits, "SOLVER_STEPS", 50)
        assert "reached its limit" in str(evaluate(project, cache).error)
    assert core.to_text(evaluate(project, cache)) == core.to_text(evaluate(project))


def test_a_cancelled_search_is_not_remembered(monkeypatch):
    project = project_of(crossing(150, 15), team_of(15))
    cache = Cache()
    runs = []
    run = highspy.Highs.run
    monkeypatch.setattr(highspy.Highs, "run", lambda solver: runs.append(run(solver)))

    def cancel_while_solving(*_):
        if runs:
            raise Cancelled

    with watched_by(cancel_while_solving), pytest.raises(Cancelled):
        evaluate(project, cache)
    assert core.to_text(evaluate(project, cache)) == core.to_text(evaluate(project))
