"""Seeded comparisons of teams under quotas with trying every subset."""

import random

import pytest

from tests import reference
from tests.helpers import table


def quota_text(quotas, is_minimum):
    items = [
        f"{{ count = {count}"
        + f", per = '{per}'" * bool(per)
        + f", where = \"{where} = 'y'\"" * bool(where)
        + " }"
        for minimum, count, per, where in quotas
        if minimum == is_minimum
    ]
    return f"[{', '.join(items)}]"


def random_selection(rng, count, scores):
    rows = [
        {
            "row": at + 1,
            "s": rng.randrange(scores),
            "p": rng.choice("ABCD"),
            "q": rng.choice("EFG"),
            "u": rng.choice("yn"),
            "v": rng.choice("yn"),
        }
        for at in range(count)
    ]
    kinds = [
        (False, rng.randint(1, 2), "p", None),
        (False, rng.randint(1, 2), "q", None),
        (False, rng.randint(0, 2), None, "u"),
        (False, 1, "q", "v"),
        (True, rng.randint(1, 2), None, "u"),
        (True, rng.randint(1, 2), None, "v"),
        (True, 1, "q", None),
    ]
    quotas, size = rng.sample(kinds, rng.randint(0, 4)), rng.randint(1, 5)
    rules = (
        f"order = ['s desc']\n[[team]]\nname = 'A'\nsize = {size}\n"
        f"at_most = {quota_text(quotas, False)}\nat_least = {quota_text(quotas, True)}"
    )
    return rows, size, quotas, rules


def outcome(run):
    ids = [int(one) for one in run.by_row("cells", "row")]
    members = {one for one, team in zip(ids, run.by_row("team"), strict=True) if team}
    return members, {ids[row - 1] for tie in run.json["undecided"] for row in tie["rows"]}


@pytest.mark.parametrize("seed", range(300))
def test_selection_matches_trying_every_subset(rank, seed, monkeypatch):
    monkeypatch.setattr("core.ways.top.solver._SHORTLISTED", 1 + seed % 4)
    rng = random.Random(seed)
    rows, size, quotas, rules = random_selection(rng, rng.randint(1, 11), rng.choice([5, 1000]))
    guests = rng.sample(range(1, 12), rng.randint(0, 2))
    rules = f"ranked = '{' and '.join(f'row <> {row}' for row in [0, *guests])}'\n{rules}"
    pool = [row for row in rows if row["row"] not in guests]
    expected, run = reference.select(pool, size, quotas), rank(table(rows), rules)
    if expected is None:
        assert "“A”" in run.fault
    else:
        assert outcome(run) == expected
        assert run.code == (3 if expected[1] else 0)


@pytest.mark.parametrize("seed", range(150))
def test_each_search_for_a_team_matches_trying_every_subset(rank, seed, monkeypatch):
    """Without the dive, the questions go to backtracking, or past its size to branch and bound."""
    monkeypatch.setattr("core.ways.top.solver._MOST_DIVES", 0)
    monkeypatch.setattr("core.ways.top.backtracking._MOST_SEATS", [9, 9, 1][seed % 3])
    rng = random.Random(seed)
    rows, *_ = random_selection(rng, 13, rng.choice([9, 1000]))
    for row in rows:
        row["r"] = rng.choice("HIJK")
    quotas = [(False, rng.choice([1, 1, 2]), "p", None), (False, rng.choice([1, 1, 2]), "r", None)]
    quotas.append(rng.choice([(True, 1, "q", None), (False, 2, "q", None), (False, 1, "q", "v")]))
    quotas.append((rng.choice([True, False]), 2, None, "u"))
    size = rng.randint(3, 5)
    rules = (
        f"order = ['s desc']\n[[team]]\nname = 'A'\nsize = {size}\n"
        f"at_most = {quota_text(quotas, False)}\nat_least = {quota_text(quotas, True)}"
    )
    expected, run = reference.select(rows, size, quotas), rank(table(rows), rules)
    if expected is None:
        assert "“A”" in run.fault
    else:
        assert outcome(run) == expected


@pytest.mark.parametrize("seed", range(12))
def test_a_long_pool_gives_the_team_that_every_subset_does(rank, seed, monkeypatch):
    """Long enough for the engine to try the top of the pool first, and to drop the hopeless."""
    monkeypatch.setattr("core.ways.top.solver._SHORTLISTED", 1 + seed % 4)
    rng = random.Random(seed)
    rows, *_ = random_selection(rng, 110, 400)
    for row in rows:
        row["u"] = "y" if row["s"] < 30 else "n"
    quotas = [(False, 1, "p", None), (True, 1, None, rng.choice("uv"))]
    rules = (
        "order = ['s desc']\n"
        "[[team]]\n"
        "name = 'A'\n"
        "size = 2\n"
        f"at_most = {quota_text(quotas, False)}\n"
        f"at_least = {quota_text(quotas, True)}"
    )
    assert outcome(rank(table(rows), rules)) == reference.select(rows, 2, quotas)


@pytest.mark.parametrize("seed", range(30))
def test_shuffling_changes_no_rank_and_no_team(rank, seed):
    rng = random.Random(seed)
    rows, _, _, rules = random_selection(rng, 90, 60)
    answers = []
    for _ in range(2):
        rng.shuffle(rows)
        run = rank(table(rows), rules)
        ranks = run.code != 1 and dict(
            zip(run.by_row("cells", "row"), run.by_row("rank"), strict=True)
        )
        answers.append((run.code, ranks, ranks and outcome(run)))
    assert answers[0] == answers[1]
