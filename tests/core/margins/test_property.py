"""Holds close calls against trying every value. CUTLINE_SEEDS=30 tries more contests."""

import os

import pytest

from core.margins import search
from core.margins.routes import Route
from core.margins.search import find_margins
from tests.core.margins import reference
from tests.core.margins.contests import contest

SEEDS = int(os.environ.get("CUTLINE_SEEDS", "2"))


def in_and_out(margins, calls, call):
    changes = margins.changes_of(calls, call)
    coming = {(a.name, n, index) for c in changes for a, n in c.gained for index in c.indices}
    going = {(a.name, n, index) for c in changes for a, n in c.lost for index in c.indices}
    return coming, going


def mark_calls(margins):
    calls = {}
    for call in range(len(margins.marks)):
        index, column, steps = margins.mark(call)
        change = (column.value(index, steps), *in_and_out(margins, margins.marks, call))
        calls[index, column.name, 1 if steps > 0 else -1] = change
    assert len(calls) == len(margins.marks)
    return calls


def weight_calls(margins):
    calls = {}
    for number in range(len(margins.weights)):
        for direction in (-1, 1):
            if nearest := margins.weight_call(number, direction):
                call, value = nearest
                calls[number, direction] = (value, *in_and_out(margins, margins.weight_calls, call))
    return calls


@pytest.mark.parametrize("seed", range(SEEDS // 2))
@pytest.mark.parametrize(
    "kind",
    ["own", "quotas", "declines", "refilled", "shared", "decided", "lottery", "rounded", "sized"],
)
def test_the_marks_are_those_that_typing_every_value_finds(kind, seed):
    case = contest(seed, kind, 6 if kind == "lottery" else 8)
    result = case.result
    margins = find_margins(result, case.within)
    assert {column.name for column in margins.columns} == case.steps.keys()
    if kind == "lottery":
        assert search.route_of(result.standing(), result.roster, "id") is Route.EDITING
    assert mark_calls(margins) == reference.mark_calls(result, case.steps, case.within)


@pytest.mark.parametrize("seed", range(SEEDS // 2))
def test_the_weights_are_those_that_rewriting_the_rules_finds(seed):
    result = contest(seed, "weights").result
    assert weight_calls(find_margins(result)) == reference.weight_calls(result)


LARGER = [(kind, 24, seed) for kind in ("own", "quotas") for seed in range(7 * SEEDS)]
LARGER += [(kind, 16, seed) for kind in ("rounded", "sized") for seed in range(2 * SEEDS)]
LARGER += [("decided", 16, seed) for seed in range(SEEDS // 2)]
LARGER += [(kind, 10, seed) for kind in ("declines", "refilled") for seed in range(SEEDS // 2)]


@pytest.mark.parametrize(("kind", "count", "seed"), LARGER)
def test_the_quick_way_agrees_with_ranking_again_in_larger_contests(kind, count, seed, monkeypatch):
    """Only here are there enough candidates for many to share a stand-in."""
    case = contest(seed, kind, count)
    quick = mark_calls(find_margins(case.result, case.within))
    route_of = search.route_of

    def slower_route(*arguments):
        route = route_of(*arguments)
        return route if route is Route.EDITING else Route.COPIES_OF_ROSTER

    monkeypatch.setattr(search, "route_of", slower_route)
    assert quick == mark_calls(find_margins(case.result, case.within))
