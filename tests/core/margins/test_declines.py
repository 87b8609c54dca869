"""Close calls go by the seats as they are after the declines."""

from fractions import Fraction

from core.margins.search import find_margins
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import declined, opened
from tests.core.margins import reference
from tests.core.margins.test_property import mark_calls, weight_calls

RULES = """order = ['total desc']
score = [{ name = 'total', weights = [{ of = 'a', weight = 1 }, { of = 'b', weight = 1 }] }]
team = [{ name = 'A', size = 1 }]"""


def test_the_close_calls_are_between_those_who_are_left():
    result = evaluate(declined(opened(RULES, "name,a,b", "Ada,9,9", "Ben,6,2", "Cai,2,5"), 0))
    margins = find_margins(result)
    calls = mark_calls(margins)
    assert {index for index, _, _ in calls} == {1, 2}
    assert calls == reference.mark_calls(result, dict.fromkeys("ab", Fraction(1)), 1)
    assert weight_calls(margins) == reference.weight_calls(result) != {}
