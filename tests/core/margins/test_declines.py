"""Close calls go by the seats as they are after the declines."""

from fractions import Fraction

import pytest

from core.base import limits
from core.base.problems import CutlineError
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


CAPPED = "name = 'A', size = 1, at_most = [{ count = 1, per = 'school' }]"


def test_a_tie_that_a_decline_has_put_off_still_counts():
    """Dee and Eli tie for B, which now waits for A. With a mark more, either would have kept B."""
    teams = f"team = [{{ {CAPPED} }}, {{ name = 'B', size = 1, eligible = 's < 5' }}]"
    roster = ("name,school,s", "Ada,P,20", "Ben,P,12", "Cai,Q,12", "Dee,Q,3", "Eli,P,3")
    result = evaluate(declined(opened(f"order = ['s desc']\n{teams}", *roster), 0))
    calls = mark_calls(find_margins(result))
    assert (3, "s", 1) in calls and calls == reference.mark_calls(result, {"s": Fraction(1)}, 1)


def test_moves_below_all_who_were_reached_need_no_ranking(monkeypatch):
    roster = ["name,school,s", *(f"N{number},P,{number}" for number in range(200))]
    result = evaluate(
        declined(opened(f"order = ['s desc']\nteam = [{{ {CAPPED} }}]", *roster), 199)
    )
    monkeypatch.setattr(limits, "CLOSE_CALL_WORK", 300_000)
    assert {index for index, _, _ in mark_calls(find_margins(result))} == {197, 198}


def test_each_decline_adds_to_the_cost_of_a_trial(monkeypatch):
    rules = "order = ['s - group_mean(s) desc']\nteam = [{ name = 'A', size = 1 }]"
    project = opened(rules, "name,s", *(f"N{number},{number + 1}" for number in range(6)))
    monkeypatch.setattr(limits, "CLOSE_CALL_WORK", 400_000)
    assert len(find_margins(evaluate(declined(project, 5))).marks)
    with pytest.raises(CutlineError, match="too long"):
        find_margins(evaluate(declined(project, 5, 4, 3, 2)))
