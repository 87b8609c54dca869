"""Close calls where a team takes its seats from a column."""

from fractions import Fraction

from core.margins.search import find_margins
from core.margins.zones import find_zones
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import declined, opened
from tests.core.margins import reference
from tests.core.margins.test_property import mark_calls

RULES = """order = ['s desc']
team = [{ name = 'A', size = 'seats' }, { name = 'B', size = 2 }]"""


def test_a_team_with_no_seats_leaves_the_next_teams_close_calls_after_a_decline():
    marks = [30, 25, 19, 18, 5]
    rows = [f"N{number},0,{mark}" for number, mark in enumerate(marks)]
    result = evaluate(declined(opened(RULES, "name,seats,s", *rows), 0))
    calls = mark_calls(find_margins(result))
    assert {index for index, _, _ in calls} == {2, 3}
    assert calls == reference.mark_calls(result, {"s": Fraction(1)}, 1)


def test_a_team_with_no_seats_does_not_hide_where_the_next_teams_cut_was(monkeypatch):
    """Each spot is tried on its own from B's cut before the decline, as if there were no A."""
    found = []

    def find_and_note(*arguments):
        found[-1].append(zones := find_zones(*arguments))
        return zones

    monkeypatch.setattr("core.margins.seats.find_zones", find_and_note)
    rows = [f"N{number},0,{mark}" for number, mark in enumerate([30, 25, 19, 18, 5])]
    for rules in (RULES, RULES.replace("{ name = 'A', size = 'seats' }, ", "")):
        found.append([])
        find_margins(evaluate(declined(opened(rules, "name,seats,s", *rows), 0)))
    behind_a, alone = (today for today, *_ in found)
    assert behind_a.tops.tolist() == alone.tops.tolist()
    assert behind_a.tops[0] < behind_a.depths[0]
