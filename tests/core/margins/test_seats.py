"""Close calls where a team takes its seats from a column."""

from fractions import Fraction

from core.margins.search import find_margins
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
