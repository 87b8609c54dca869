"""Draws: what their seeds and tickets are, and that row order decides nothing."""

import hashlib
import random
from pathlib import Path

import pytest

import core
from core.project import edits, storage
from core.project.seeds import stored_seed

NAMES = ["Ada Oak", "Ben Elm", "Cai Ash", "Dee Fir", "Eli Yew", "Fay Box", "Gus Bay", "Hal Fig"]
LAST_NAMES = ["Oak", "Hazel", "Rowan", "Larch", "Cedar"]
LOT = "order = ['s desc', 'lot() asc']"


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def seed_of(tickets):
    return digest("\n".join(sorted(tickets)))[:8]


def places(tickets, seed):
    drawn = sorted(tickets, key=lambda ticket: digest(f"{seed}:{ticket}"))
    return [drawn.index(ticket) + 1 for ticket in tickets]


def level(names):
    return "id,name,s\n" + "".join(f"{70 + n},{name},5\n" for n, name in enumerate(names))


@pytest.mark.parametrize(
    ("names", "key", "tickets", "words"),
    [
        (NAMES, "", NAMES, "by name"),
        (NAMES, "key = 'id'", [str(70 + n) for n in range(8)], "by key"),
        ([*NAMES[:7], "Ada Oak"], "", [str(70 + n) for n in range(8)], "by id"),
        ([name.replace(" ", "\u00a0") for name in NAMES], "", NAMES, "by name"),
    ],
)
def test_a_lot_with_no_seed_takes_it_from_the_tickets(rank, names, key, tickets, words):
    seed = seed_of(tickets)
    assert rank(level(names), f"{key}\n{LOT}").by_row("rank") == places(tickets, seed)
    page = rank(None, f"{key}\n{LOT}", "--format", "html").out
    assert f"a draw {words} with seed {seed}" in page


def test_only_namesakes_with_no_ids_draw_by_row(rank):
    run = rank("name,s\nAda,5\nBen,5\nAda,5\n", LOT)
    assert run.by_row("rank") == places(list("123"), seed_of("123"))


def test_a_corrected_name_does_not_redraw_a_lottery(rank, cutline):
    rank(level(NAMES) + "99,Zoe Yew,1\n", LOT, "-o", "p.cutline")
    before = cutline("rank", "p.cutline", "--format", "json").by_row("rank")
    storage.save(edits.set_cells(core.load("p.cutline"), {(8, "name"): "Zoë"}), Path("p.cutline"))
    assert cutline("rank", "p.cutline", "--format", "json").by_row("rank") == before


def test_a_lot_with_a_seed_goes_by_row(rank):
    run = rank(level(NAMES), """order = ["lot('7') asc"]""")
    assert run.by_row("rank") == places(list("12345678"), "7")


TEAMS = "team = [{ name = 'Art', size = 2 }, { name = 'Band', size = 2 }]"
WISHES = "choices = { columns = 'first:second', by = 'wishes' }\n" + TEAMS
SPLIT = "split = { into = 3, balance = ['s'], spread = ['sex'], friends = ['friend'] }"
WAYS = {
    "lot": f"{LOT}\nteam = [{{ name = 'A', size = 3 }}]",
    "merit": f"{LOT}\nchoices.columns = 'first:second'\n{TEAMS}",
    "wishes": WISHES,
    "wishes with a seed": WISHES.replace("by =", "seed = '5', by ="),
    "split": SPLIT,
    "split with pairs": SPLIT.replace("into", "apart_from = ['avoid'], into"),
    "split with a seed": SPLIT.replace("into", "seed = '5', into"),
}
HEADER = "name,year,s,sex,first,second,friend,avoid"


def pupils(pick, count=14):
    names = [f"{first} {last}" for first in ("Ada", "Ben", "Cai", "Dee") for last in LAST_NAMES]
    names = pick.sample(names, count)
    lines = []
    for n, name in enumerate(names):
        first, second = pick.sample(["Art", "Band"], 2)
        cells = [
            name,
            pick.choice(["7A", "7B"]),
            pick.choice("45"),
            pick.choice("FM"),
            first,
            second,
        ]
        lines.append(",".join([*cells, pick.choice(names), names[n - 1] * (n % 3 == 0)]))
    return lines


def seats(run):
    return dict(zip(run.by_row("cells", "name"), run.by_row("team"), strict=True))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("groups", ["", "group_by = ['year']"])
def test_shuffling_rows_whose_names_differ_changes_no_seat(rank, way, groups):
    pick, rules = random.Random(way), f"{groups}\n{WAYS[way]}"
    for _ in range(4):
        lines = pupils(pick)
        before = seats(rank("\n".join([HEADER, *lines]), rules))
        pick.shuffle(lines)
        assert seats(rank("\n".join([HEADER, *lines]), rules)) == before


@pytest.mark.parametrize("way", ["lot", "merit", "wishes", "split"])
def test_an_explanation_gives_the_seed(rank, way):
    lines = pupils(random.Random(1))
    run = rank(
        "\n".join([HEADER, *lines]), WAYS[way], "--row", "1", "--format", "text", command="explain"
    )
    seed = seed_of([line.partition(",")[0] for line in lines])
    assert f"a draw by name with seed {seed}" in run.out


@pytest.mark.parametrize("rules", [WISHES, SPLIT])
def test_a_newcomer_or_a_corrected_name_moves_nobody_in_a_project(rank, cutline, rules):
    lines = pupils(random.Random(2))
    rank("\n".join([HEADER, *lines]), rules, "-o", "p.cutline")
    before = cutline("rank", "p.cutline", "--format", "json").by_row("team")
    corrected = edits.set_cells(core.load("p.cutline"), {(0, "name"): "Zoe Yew"})
    storage.save(corrected, Path("p.cutline"))
    Path("new.csv").write_text(f"{HEADER}\nUma Box,7A,4,F,Art,Band,,\n")
    cutline("rank", "p.cutline", "new.csv", "-o", "q.cutline")
    assert cutline("rank", "q.cutline", "--format", "json").by_row("team")[:-1] == before
    seed = seed_of([line.partition(",")[0] for line in lines])
    assert stored_seed(core.load("q.cutline").placement) == seed


def test_a_form_with_no_names_draws_by_its_times_in_any_row_order(rank):
    rows = [f"2026/09/0{day} 9:00:01 AM GMT+1,5\n" for day in range(1, 7)]

    def drawn(rows):
        run = rank("Timestamp,s\n" + "".join(rows), "order = ['s desc', 'lot() asc']")
        return [candidate["cells"]["Timestamp"] for candidate in run.json["candidates"]]

    assert drawn(rows) == drawn(reversed(rows))
