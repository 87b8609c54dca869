"""Draws: what their seeds and tickets are, and that row order decides nothing."""

import hashlib

import pytest

NAMES = ["Ada Oak", "Ben Elm", "Cai Ash", "Dee Fir", "Eli Yew", "Fay Box", "Gus Bay", "Hal Fig"]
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
        ([*NAMES[:7], "Ada Oak"], "", list("12345678"), "by row"),
    ],
)
def test_a_lot_with_no_seed_takes_it_from_the_tickets(rank, names, key, tickets, words):
    seed = seed_of(tickets)
    assert rank(level(names), f"{key}\n{LOT}").by_row("rank") == places(tickets, seed)
    page = rank(None, f"{key}\n{LOT}", "--format", "html").out
    assert f"a draw {words} with seed {seed}" in page


def test_a_lot_with_a_seed_goes_by_row(rank):
    run = rank(level(NAMES), """order = ["lot('7') asc"]""")
    assert run.by_row("rank") == places(list("12345678"), "7")
