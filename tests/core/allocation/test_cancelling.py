import random
import threading
from pathlib import Path

import highspy
import pytest

import core
from core.base.progress import Cancelled, watched_by


def test_cancel_stops_the_solver_in_the_middle_of_a_hard_question(monkeypatch):
    monkeypatch.setattr("core.ways.top.solver._MOST_AHEAD", 0)  # so that the first one is hard
    rng = random.Random(1)
    rows = [",".join(map(str, [at, *rng.choices(range(100), k=3)])) for at in range(1000)]
    Path("in.csv").write_text("\n".join(["s,a,b,c", *rows]))
    caps = ", ".join(f"{{ count = 1, per = '{name}' }}" for name in "abc")
    Path("rules.toml").write_text(
        f"format = 1\norder = ['s desc']\nteam = [{{ name = 'A', size = 100, at_most = [{caps}] }}]"
    )
    began, ended, statuses, run = threading.Event(), threading.Event(), [], highspy.Highs.run

    def spy(solver):
        is_whole = len(solver.getLp().integrality_) > 0
        if is_whole:
            began.set()
        run(solver)
        if is_whole:
            statuses.append(solver.getModelStatus())
            ended.set()

    def cancel_once_it_runs(*_):
        if began.is_set():
            raise Cancelled

    monkeypatch.setattr(highspy.Highs, "run", spy)
    with watched_by(cancel_once_it_runs), pytest.raises(Cancelled):
        core.rank(core.load("in.csv", rules="rules.toml"))
    assert ended.wait(120) and statuses == [highspy.HighsModelStatus.kInterrupt]
