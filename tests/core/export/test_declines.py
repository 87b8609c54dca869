"""What a protocol says of a decline."""

import re
from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest

from core.base.roles import TEAM, Role
from core.project import storage
from core.project.publish_options import Layout, PublishOptions
from core.standings import declines
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import ONE_SEAT, opened
from tests.core.export.test_formats import everything

FORMS = ["html", "xlsx"]
NOW = "As the results now stand, this"


@pytest.fixture
def work():
    loaded = opened(ONE_SEAT, "id,name,s", "K1,Annika,9", "K2,Bertil,7", "K3,Cosima,5")
    work = declines.decline(loaded, evaluate(loaded).default, 0, "Measles <b>")
    return replace(work, declines=(replace(work.declines[0], time="2026-05-03T10:00:00"),))


def published(work, form, **options):
    return "".join(everything(work, form, PublishOptions(**options)).values())


@pytest.mark.parametrize("form", FORMS)
def test_the_reason_is_given_only_by_a_tick_of_its_own(work, form):
    told = f"Annika declined on 3 May 2026. {NOW} frees a seat in “A” and moves Bertil to “A”."
    assert f"{told} Reason: Measles &lt;b&gt;" in published(work, form, has_decline_reasons=True)
    without = published(work, form, has_reasons=True)
    assert told in without and "Measles" not in without
    assert {"html": "Declined", "xlsx": "(declined)"}[form] in without


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("names", "who"), [("masked", "A**"), ("ids", "K1")])
def test_masks_and_ids_hide_the_names_and_the_reason(work, form, names, who):
    text = published(work, form, names=names, has_decline_reasons=True)
    assert f"{who} declined on" in text
    assert [word for word in ("Annika", "Bertil", "Measles") if word in text] == []


@pytest.mark.parametrize("form", [*FORMS, "csv", "slips"])
def test_it_goes_with_the_teams(work, form):
    options = {"left_out": frozenset({TEAM}), "layout": Layout(has_working=True)}
    assert "eclined" not in published(work, form, **options)


def test_a_workbook_lists_it_only_with_the_decisions(work):
    sections = Layout().sections - {"decisions"}
    assert "declined on" not in published(work, "xlsx", layout=Layout(sections=sections))


def test_a_filter_leaves_out_those_who_are_not_written(work):
    of_annika, of_bertil = (
        published(work, "html", only=pl.Series([index], dtype=pl.UInt32)) for index in (0, 1)
    )
    assert "Annika declined" in of_annika and "Bertil" not in of_annika
    assert "Annika" not in of_bertil


@pytest.mark.parametrize(
    ("condition", "declined"),
    [
        ("s > 5", [{"row": 1, "team": "A", "moved_up": [{"row": 2, "team": "A"}]}]),
        ("s = 9", [{"row": 1, "team": "A", "moved_up": []}]),
        ("s < 9", []),
    ],
)
def test_json_tells_only_of_the_declines_of_those_written(work, cutline, condition, declined):
    storage.save(work, Path("work.cutline"))
    run = cutline("rank", "work.cutline", "--format", "json", "--only", condition)
    assert run.json["declined"] == declined


def test_a_card_names_nobody_else_and_gives_no_reason(work):
    options = PublishOptions(layout=Layout(has_working=True), has_decline_reasons=True)
    annika, bertil, _ = everything(work, "slips", options).values()
    assert (
        "Declined a seat in “A”." in annika and "Bertil" not in annika and "Measles" not in annika
    )
    assert "Moved up to “A” after another declined." in bertil and "Annika" not in bertil


@pytest.mark.parametrize("form", ["html", "csv", "json", "text"])
def test_the_command_line_gives_no_reason(work, cutline, form):
    storage.save(work, Path("p.cutline"))
    cutline("rank", "p.cutline", "--format", form, "-o", "out")
    written = Path("out").read_text(encoding="utf-8")
    assert "Bertil" in written and "Measles" not in written


@pytest.mark.parametrize(
    ("names", "has_id", "who", "next_in_line"),
    [
        ("names", True, "Pam Oak (K1)", "Pam Oak (K2)"),
        ("names", False, "Pam Oak (row 1)", "Pam Oak (row 2)"),
        ("masked", True, "P** (K1)", "P** (K2)"),
        ("masked", False, "P**", "P**"),
    ],
)
def test_namesakes_are_told_apart_by_what_may_be_shown(names, has_id, who, next_in_line):
    work = opened(ONE_SEAT, "id,name,s", "K1,Pam Oak,9", "K2,Pam Oak,7", "K3,Cosima,5")
    work = declines.decline(work, evaluate(work).default, 0, "Away")
    left_out = frozenset() if has_id else frozenset({(Role.CELL, "id")})
    text = published(work, "html", names=names, left_out=left_out)
    assert f">{who} declined on" in text and f"moves {next_in_line} to “A”." in text
    without_digest = re.sub("sha256-[^']+", "", text)  # which may hold any two letters
    assert ("K1" in without_digest) == has_id
