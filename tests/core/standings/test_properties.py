"""Seeded comparisons of the engine with `tests.reference`."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

import core
from core.project import edits, storage
from tests import reference
from tests.helpers import table


@pytest.mark.parametrize("is_as_for_millions", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_students_sort_as_python_sorts_them(cutline, monkeypatch, seed, is_as_for_millions):
    if is_as_for_millions:
        monkeypatch.setattr("core.base.sorting._ROWS_FOR_A_QUERY", 0)
        monkeypatch.setattr("core.tables.listing._BATCH", 700)
    rng = random.Random(seed)
    top = rng.choice([2, 100])
    rows = [
        (
            "Annabel"[: rng.choice([0, 7])] + "".join(rng.choices("abZz", k=rng.randint(1, 3))),
            *(rng.randint(1, top) for _ in range(3)),
        )
        for _ in range(rng.choice([1, 2, 50, 3000]))
    ]
    text = f"{len(rows)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)
    rows.sort(key=lambda row: (-row[1], row[2], -row[3], row[0]))
    assert cutline("rank", "-", stdin=text.encode()).out == "".join(row[0] + "\n" for row in rows)


@pytest.mark.parametrize("seed", range(10))
def test_jupiter_picks_the_best_four_twice(cutline, seed):
    rng = random.Random(seed)
    totals = rng.sample(range(1500), rng.randint(16, 60))
    grades = [rng.choice([9, 11]) if at > 7 else 8 for at in range(len(totals))]
    lines = [[g, *((t + k) // 5 for k in range(5))] for g, t in zip(grades, totals, strict=True)]
    text = f"{len(lines)}\n" + "".join(" ".join(map(str, line)) + "\n" for line in lines)
    order = sorted(range(len(totals)), key=lambda at: -totals[at])
    teams = [order[:4], [at for at in order[4:] if grades[at] != 11][:4]]
    expected = "".join(" ".join(str(at + 1) for at in sorted(team)) + "\n" for team in teams)
    assert cutline("rank", "-", stdin=text.encode()).out == expected


@pytest.mark.parametrize("seed", range(200))
def test_scores_ranks_and_bands_match_fractions(cutline, seed):
    rng = random.Random(seed)
    cells = ["", "abs", "0", "1", "-2.5", "0.05", "3", "8.1", "8.2"][rng.choice([0, 0, 1, 2]) :]
    cells += rng.choice([[], ["123456789012.123456789"], ["0.000000000000000000000123"]])
    rows = [
        {
            "g": rng.choice("xy"),
            **{name: rng.choice(cells) for name in "abc"},
            "name": "n",
            "guest": rng.choice(["no", "no", "no", "yes"]),
        }
        for _ in range(rng.randint(1, 9))
    ]
    text, formula = reference.random_formula(rng, 3)
    decimals, style = rng.choice([0, 2, 12]), rng.choice(["1224", "1223", "1334", "2.5"])
    means, empty, of_c = rng.choices(["skip", "zero", "unranked", "error"], [4, 2, 2, 1], k=3)
    withdrawn = {at for at in range(len(rows)) if rng.random() < 0.15}
    Path("in.csv").write_text(table(rows))
    Path("rules.toml").write_text(
        "format = 1\n"
        f"order = ['t desc', 'countback(a:c) asc']\ngroup_by = ['g']\n"
        f"rank_style = '{style}'\nranked = \"guest = 'no'\"\n"
        f"blanks = {{ marks = ['abs'], means = '{means}', empty = '{empty}' }}\n"
        f"column = [{{ name = 'c', blank = '{of_c}' }}]\n"
        f"score = [{{ name = 't', formula = '{text}', decimals = {decimals} }}]\n"
        "band = [{ name = 'Top', when = 'rank() + tied() - 1 <= entrants() / 2' },"
        "{ name = 'Last', when = 'rank() = entrants() or rank() > candidates() - 2' }]"
    )
    project = edits.set_withdrawn(core.load("in.csv", rules="rules.toml"), withdrawn, True)
    storage.save(project, Path("p.cutline"))
    run = cutline("rank", "p.cutline", "--format", "json")

    general = {"abs": means, "": empty}
    policies = {"a": general, "b": general, "c": {"abs": of_c, "": of_c}}
    values = [reference.read_row(row, policies, at in withdrawn) for at, row in enumerate(rows)]
    if any(row["is_faulty"] for row in values):
        assert "a blank is not a zero" in run.fault
        return
    groups = {g: [row for row in values if row["g"] == g and row["is_ranked"]] for g in "xy"}
    for row in values:
        row["t"] = reference.rounded(formula(row, groups[row["g"]]), decimals)
    if any(reference.digits(row["t"] or 0) > 30 for row in values):
        assert "30 digits" in run.fault
        return
    assert [t and Fraction(t) for t in run.by_row("scores", "t")] == [row["t"] for row in values]
    for name, group in groups.items():
        keys = [
            (
                row["t"] is None,
                -(row["t"] or 0),
                *sorted((row[n] is None, row[n] or 0) for n in "abc"),
            )
            for row in group
        ]
        size = sum(row["g"] == name for row in values)
        shown, firsts, lasts = (reference.ranks(keys, one) for one in (style, "1224", "1334"))
        for row, place, first, last in zip(group, shown, firsts, lasts, strict=True):
            is_last = first == len(group) or first > size - 2
            row["rank"] = place
            row["band"] = "Top" if 2 * last <= len(group) else "Last" if is_last else None
    for key in ("rank", "band"):
        assert run.by_row(key) == [row.get(key) for row in values]
