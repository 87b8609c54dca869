"""The line by which a list says whom it is for."""

import polars as pl
import pytest

import core
from core.base.roles import BAND
from core.export.choosing import pick_choices
from core.export.choosing.picking import picked_rows
from core.export.publishing import make_publication
from core.project.pick import EVERYONE, Pick
from core.project.publish_options import PublishOptions
from core.standings.evaluate import evaluate
from tests.core.export.test_only import ROSTER, RULES

BY_SCHOOL = Pick("groups", column="column:0:school")


@pytest.mark.parametrize(
    ("pick", "keys", "left_out", "line"),
    [
        (EVERYONE, [], [], ""),
        (BY_SCHOOL, ["Elm"], [], "Extract: 2 of 5 · school: Elm"),
        (BY_SCHOOL, ["Elm"], [("cell", "school")], "Extract: 2 of 5"),
        (Pick("bands"), ["Gold"], [], "Extract: 1 of 5 · Gold"),
        (Pick("bands"), ["Gold"], [BAND], "Extract: 1 of 5"),
        (Pick("teams"), ["Reserve"], [], "Extract: 2 of 5 · Reserve"),
        (Pick("ranks", last_rank=3), [], [], "Extract: 3 of 5 · Ranks up to 3"),
        (Pick("people"), [4], [], "Extract: 1 of 5"),
    ],
)
def test_the_line_names_only_what_is_published(rank, pick, keys, left_out, line):
    rank(ROSTER, RULES)
    standing = evaluate(core.load("in.csv", rules="rules.toml")).standing()
    if keys:
        pick = pick_choices.with_ticked(pick, standing, pl.Series(keys))
    options = PublishOptions(frozenset(left_out), only=picked_rows(pick, standing), pick=pick)
    assert make_publication([standing], options).extract == line
