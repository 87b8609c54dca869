"""A moved line: what is shown while it moves is what the rules then give, in every group."""

from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import core
from core.explain.band_ties import band_ties
from core.explain.distribution import charted, distribution
from core.explain.empty_bands import why_empty
from core.explain.lines import Lines
from core.export.charts.labels import place_labels
from core.export.charts.svg import Chart, cut_label
from core.jobs.line_moves import movable, move_line, settle_tie, why_fixed
from core.project.edits import set_cells
from core.standings.evaluate import evaluate

YEARS = "name,year,s\n" + "".join(f"P{n},{9 + n % 2},{10 * (n // 2)}\n" for n in range(10))
"""Each year has 0, 10, 20, 30 and 40."""


def opened(roster, bands, order="s desc", more="group_by = ['year']"):
    listed = ", ".join(f"{{ name = 'B{n}', {keys} }}" for n, keys in enumerate(bands))
    Path("in.csv").write_text(roster)
    Path("r.toml").write_text(f"format = 1\norder = ['{order}']\n{more}\nband = [{listed}]\n")
    return core.load("in.csv", rules="r.toml")


def ranked(project):
    result = evaluate(project)
    assert not result.error, str(result.error)
    return result.standings["Ranking"]


def holders(lines):
    return {number: rows.to_list() for number, rows in lines.holders().items()}


def actual_holders(standing, group):
    listed = Lines(standing, group).listed
    numbers = range(len(standing.rules.bands))
    return {n: [index for index in listed if standing.bands[index] == n] for n in numbers}


BANDS = [
    "top = '30%'",
    "top = 2, ties = 'none'",
    "top = 3, line = 2",
    "line = 2.5",
    "top = { 9 = 2, 10 = 'any' }, line = { 9 = 'any', 10 = 2 }",
    "line = 1, when = 't > 0'",
    "when = 's >= 3'",
    "when = 's > 1'",
    "when = 's <= 2'",
    "when = 'rank() <= 2'",
    "when = 'rank() <= 50% * entrants()'",
    "when = 't = 1'",
]
MARKS = st.sampled_from(["0", "1", "1.5", "2", "3", "4", ""])


@settings(max_examples=60)
@given(
    rows=st.lists(st.tuples(MARKS, st.integers(0, 1)), min_size=6, max_size=14),
    bands=st.lists(st.sampled_from(BANDS), min_size=1, max_size=3),
    order=st.sampled_from(["s desc", "s asc", "s desc', 't desc"]),
    steps=st.integers(0, 5),
    turn=st.integers(0, 2),
)
def test_a_move_gives_what_was_shown_and_spares_the_other_group(rows, bands, order, steps, turn):
    cells = enumerate([("2", 0), ("2", 1), *rows])
    roster = "name,year,s,t\n" + "".join(f"P{n},{9 + n % 2},{s},{t}\n" for n, (s, t) in cells)
    project = opened(roster, bands, order, "group_by = ['year']\nblanks.means = 'skip'")
    before = ranked(project)
    lines = Lines(before, 0)
    assert holders(lines) == actual_holders(before, 0)
    numbers = movable(lines)
    if not numbers:
        return
    number = numbers[turn % len(numbers)]
    moved = lines.moved(number, steps)
    if moved is lines:
        return
    changed = move_line(moved, number, project)
    after = ranked(changed)
    assert actual_holders(after, 0) == holders(moved)
    assert actual_holders(after, 1) == actual_holders(before, 1)
    correction = {(before.frame.ids[1], "s"): "1.25"}
    as_it_was, as_it_is = (ranked(set_cells(each, correction)) for each in (project, changed))
    assert actual_holders(as_it_is, 1) == actual_holders(as_it_was, 1)


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        ("top = '20%'", 'top = {9 = "any", 10 = "20%"}'),
        ("top = '20%'", 'line = {9 = 20, 10 = "any"}'),
        ("top = '20%', line = 5", "line = {9 = 20, 10 = 5}"),
        ("top = { 9 = 1, 10 = 1, 11 = 1 }", 'line = {9 = 20, 10 = "any", 11 = "any"}'),
        ("line = 35", "line = {9 = 20, 10 = 35}"),
        ("line = { 9 = 35, 10 = 5, 11 = 7 }", "line = {9 = 20, 10 = 5, 11 = 7}"),
        ("when = 's >= 35'", "line = {9 = 20, 10 = 35}"),
    ],
)
def test_what_a_move_writes(keys, written):
    project = opened(YEARS, [keys])
    rules = move_line(Lines(ranked(project), 0).moved(0, 3), 0, project).rules
    assert written in rules.source and not rules.top.bands[0].when


def test_two_moves_before_a_new_result_both_hold():
    project = opened(YEARS, ["when = 's >= 35'"])
    standing = ranked(project)
    for group in (0, 1):
        project = move_line(Lines(standing, group).moved(0, 2 + group), 0, project)
    assert "line = {9 = 30, 10 = 20}" in project.rules.source


def test_a_line_stops_at_its_neighbours_and_at_its_minimum_mark():
    lines = Lines(ranked(opened(YEARS, ["top = 1", "top = 2", "top = 3, line = 10"])), 0)
    assert [lines.moved(1, steps).line(1).reach for steps in (0, 5)] == [1, 3]
    assert lines.moved(2, 5).line(2).reach == 4


def test_groups_by_two_columns_keep_their_lines():
    standing = ranked(opened(YEARS, ["top = 1"], more="group_by = ['year', 's']"))
    assert "cannot be moved" in str(why_fixed(Lines(standing, 0)))


def test_a_tie_is_settled_for_one_group_and_can_be_settled_back():
    roster = "name,year,s\n" + "".join(f"P{n},{9 + n % 2},{min(n // 2, 1)}\n" for n in range(8))
    project = opened(roster, ["top = 2"])
    [tie, _] = band_ties(ranked(project))
    assert (tie.is_taken_in, tie.count_with, tie.count_without) == (True, 3, 0)
    settled = settle_tie(ranked(project), 0, 0, "none", project)
    assert [tie.is_taken_in for tie in band_ties(ranked(settled))] == [False, True]
    assert "ties" not in settle_tie(ranked(settled), 0, 0, "all", settled).rules.source


def test_a_tie_under_the_minimum_mark_is_none():
    roster = "name,year,s\nA,9,5\nB,9,1\nC,9,1\n"
    assert not band_ties(ranked(opened(roster, ["top = 2, line = 3"])))


def chart_of(standing, position=0):
    return distribution(standing, charted(standing)[position], 0)


def labels(histogram):
    return [cut_label(cut, histogram) for cut in histogram.cuts]


def test_times_are_charted_and_written_as_times():
    roster = "name,s\nA,4:05\nB,4:30.5\nC,5:10\nD,9:00\n"
    project = opened(roster, ["line = '4:10'"], "s asc", "")
    histogram = chart_of(ranked(project))
    assert labels(histogram) == ["B0: ≤ 4:10.0"]
    assert ">4:00<" in Chart("s", histogram, "athletes").svg()
    moved = histogram.lines.moved(0, histogram.steps_to(Fraction(275)))
    assert move_line(moved, 0, project).rules.top.bands[0].line.for_all.text == "4:30.5"


def test_a_dragged_share_is_a_mark_that_an_appeal_takes_from_nobody():
    project = opened(YEARS, ["top = '20%'"])
    histogram = chart_of(ranked(project))
    assert labels(histogram) == ["B0: top 20%, now 40"]
    project = move_line(histogram.lines.moved(0, 2), 0, project)
    appealed = ranked(set_cells(project, {(ranked(project).frame.ids[0], "s"): "35"}))
    assert labels(chart_of(appealed)) == ["B0: ≥ 30"]
    assert actual_holders(appealed, 0) == {0: [8, 0, 6]}


def test_the_last_share_to_be_dragged_takes_top_and_ties_away():
    project = opened(YEARS, ["top = 1, ties = 'none'"])
    for group in (0, 1):
        project = move_line(Lines(ranked(project), group).moved(0, 2), 0, project)
    assert "top" not in project.rules.source and "ties" not in project.rules.source


def test_a_group_that_is_freed_of_everything_has_no_line():
    project = opened(YEARS, ["top = { 9 = 'any', 10 = 1 }, line = { 9 = 'any', 10 = 1 }"])
    [problem] = evaluate(project).error.problems
    assert "no line for year 9" in str(problem)


def test_a_line_that_no_mark_can_keep_for_other_groups_is_fixed():
    condition = "s > 25"
    lines = Lines(ranked(opened(YEARS, [f"when = '{condition}'"])), 0)
    assert not movable(lines) and condition in str(why_fixed(lines))
    assert movable(Lines(ranked(opened(YEARS, [f"when = '{condition}'"], more="")), 0))


@pytest.mark.parametrize("names", [("1.1", "1.10"), ("01", "1")])
def test_a_name_that_is_one_groups_is_no_others_as_a_number(names):
    roster = "name,year,s\nZ,2a,1\n" + "".join(f"P{n},{names[n % 2]},5\n" for n in range(4))
    project = opened(roster, ["top = 1"])
    settled = settle_tie(ranked(project), 0, 0, "none", project)
    assert [tie.is_taken_in for tie in band_ties(ranked(settled))] == [False, True]


@pytest.mark.parametrize(
    ("bands", "label", "why"),
    [
        (["top = 2, line = 3527"], "B0: ≥ 3527, nobody", "at least 3527, and the best is 40"),
        (["top = '8%'"], "B0: top 8%, nobody", "8% of 5 is less than one place"),
        (["top = 2", "line = 40"], "B1: ≥ 40", "have an earlier band"),
    ],
)
def test_an_empty_band_says_why(bands, label, why):
    histogram = chart_of(ranked(opened(YEARS, bands)))
    [reason] = why_empty(histogram.lines).values()
    assert labels(histogram)[-1] == label and why in str(reason)


@pytest.mark.parametrize(("best", "written"), [("0:00.5", "0:00.4"), ("0:00", "top = 0")])
def test_a_line_past_the_best_time_is_never_negative(best, written):
    project = opened(f"name,s\nA,{best}\nB,0:20\n", ["line = '0:10'"], "s asc", "")
    project = move_line(Lines(ranked(project), 0).moved(0, 0), 0, project)
    assert written in project.rules.source and actual_holders(ranked(project), 0) == {0: []}


def test_whole_scores_over_a_small_range_get_a_bar_each():
    counts = chart_of(ranked(opened(YEARS, ["top = 1"]))).counts
    assert counts == [int(score % 10 == 0) for score in range(41)]


def test_only_a_line_on_a_score_is_drawn_on_it():
    roster = "name,a,b\nA,7,7\nB,7,1\nC,3,3\nD,1,1\n"
    bands = ["top = 1", "when = 'max(a, b) = 7'", "when = 'half >= 1.5'", "when = '1 = 1'"]
    more = "score = [{ name = 'half', formula = 'b / 2' }]"
    standing = ranked(opened(roster, bands, "a + b desc", more))
    assert labels(chart_of(standing)) == ["B0: top 1, now 14"]
    assert labels(chart_of(standing, 1)) == ["B2: ≥ 1.5"]


@pytest.mark.parametrize("xs", [[500, 520, 560, 630], [20, 30, 90, 300], [300, 300, 300, 310]])
def test_no_line_runs_through_a_label(xs):
    placed = place_labels(xs, [100] * len(xs), 640)
    for label in placed:
        assert 0 <= label.left <= 540
        for x, other in zip(xs, placed, strict=True):
            is_over_it = label.left < x < label.left + 100 or abs(other.left - label.left) < 100
            rises_to_it = other.row > label.row and label.left < x < label.left + 100
            assert other is label or not (rises_to_it or (is_over_it and other.row == label.row))
