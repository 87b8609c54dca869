"""What declines do to the teams, and what is said of them."""

from pathlib import Path

from core.base import arrays
from core.explain.explanation import explanation_data, explanation_text, needed_sentence
from core.explain.needed import needed
from core.explain.outcome import seat_words
from core.explain.teams import row_sentences
from core.explain.values import Person
from core.project import storage
from core.standings import declines
from core.standings.evaluate import evaluate
from core.tables.listing import listed_columns
from core.ways.split.edits import split_again
from tests.helpers import decide, project

TWO_TEAMS = "order = ['s desc']\nteam = [{ name = 'A', size = 2 }, { name = 'B', size = 2 }]"
ONE_SEAT = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]"
CLUBS = "team = [{ name = 'Art', size = 1 }, { name = 'Chess', size = 1 }]"


def opened(rules, *lines):
    return project("\n".join([*lines, ""]), f"format = 1\n{rules}\n")


def declined(work, *indices, standing=None):
    for index in indices:
        result = evaluate(work)
        work = declines.decline(result.with_placement(), result.standing(standing), index, "Away")
    return work


def taken_back(work, position, standing=None):
    shown = evaluate(work).standing(standing)
    return declines.take_back(work, shown, shown.allocation.decliners[position])


def teams(work, standing=None):
    """The Team column, by row."""
    shown = evaluate(work).standing(standing)
    column = next(column for column in listed_columns(shown) if str(column.title) == "Team")
    return column.text(arrays.indices(len(shown.frame))).fill_null("-").to_list()


def warnings(work):
    return "\n".join(map(str, evaluate(work).warnings))


def why(work, index):
    result = evaluate(work)
    return explanation_text(result, result.default, index, None, None)


def test_everyone_below_moves_up_and_is_told_why(cutline):
    work = opened(TWO_TEAMS, "name,s", "Ada,9", "Ben,8", "Cai,7", "Dee,6", "Eli,5", "Fay,4")
    work = declined(work, 0)
    assert teams(work) == ["(declined)", "A", "A", "B", "B", "-"]
    assert "Declined a seat in “A”, and is offered no other. Reason: Away" in why(work, 0)
    assert "Moved up: Cai to “A”, Eli to “B”." in why(work, 0)
    assert "Moved up to “B” after Ada declined." in why(work, 4)
    assert "decline" not in why(work, 3)
    storage.save(work, Path("p.cutline"))
    explained = cutline("explain", "p.cutline", "--row", "1", "--format", "json").json
    assert explained["rank"] == 1
    assert [team["outcome"] for team in explained["teams"]] == ["declined", "declined"]
    moved_up = [{"row": 3, "team": "A"}, {"row": 5, "team": "B"}]
    run = cutline("rank", "p.cutline", "--format", "json")
    assert run.json["declined"] == [{"row": 1, "team": "A", "moved_up": moved_up}]
    assert run.by_row("team")[0] is None


def test_crossing_quotas_displace_nobody():
    """Filled anew without Ada, the team would be Ben and Dee."""
    caps = "at_most = [{ count = 1, per = 'school' }, { count = 1, per = 'year' }]"
    rules = f"order = ['s desc']\nteam = [{{ name = 'A', size = 2, {caps} }}]"
    people = ["Ada,9,Elm,1", "Ben,8,Elm,2", "Cai,7,Oak,2", "Dee,6,Ash,3"]
    work = declined(opened(rules, "name,s,school,year", *people), 0)
    assert teams(work) == ["(declined)", "-", "A", "A"]
    assert "Those who had a seat before a decline keep it." in why(work, 1)


def test_a_tie_that_opens_in_the_first_team_leaves_the_second_its_members(cutline):
    work = declined(opened(TWO_TEAMS, "name,s", "Ada,9", "Ben,8", "Cai,7", "Dee,7", "Eli,5"), 0)
    assert teams(work) == ["(declined)", "A", "B; A (undecided)", "B; A (undecided)", "-"]
    assert seat_words(evaluate(work).default, arrays.indices(5)).to_list()[2:] == [
        "Selected for “B”",
        "Selected for “B”",
        "Not settled yet",
    ]
    assert "tied with others on seats 1 to 2 of 2" in why(work, 3)
    storage.save(work, Path("p.cutline"))
    assert cutline("rank", "p.cutline").code == 3
    work = decide(work, "A", [3, 2], "Vote")
    assert teams(work) == ["(declined)", "A", "B", "A", "B"]
    assert "Moved up to “A” after Ada declined." in why(work, 3) and not warnings(work)
    assert "has lapsed" in warnings(taken_back(work, 0))


def test_a_decision_goes_on_ordering_its_contenders():
    work = opened(ONE_SEAT, "name,s", "Ada,7", "Ben,7", "Cai,7", "Dee,7")
    work = declined(decide(work, "A", [1, 3, 2, 0], "Vote"), 3)
    assert teams(work) == ["-", "A", "-", "(declined)"]
    work = declined(work, 1)
    assert teams(work) == ["-", "(declined)", "A", "(declined)"] and not warnings(work)


def test_a_decision_for_a_later_team_orders_them_for_an_earlier_one():
    rules = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }, { name = 'B', size = 1 }]"
    work = decide(opened(rules, "name,s", "Ada,9", "Ben,7", "Cai,7"), "B", [2, 1], "Vote")
    assert teams(declined(work, 0)) == ["(declined)", "B", "A"]


def test_a_decision_outlives_the_taking_back_of_an_earlier_decline():
    work = declined(opened(ONE_SEAT, "name,s", "Ada,9", "Ben,7", "Cai,7", "Dee,1"), 3, 0)
    work = taken_back(decide(work, "A", [2, 1], "Vote"), 0)
    assert teams(work) == ["(declined)", "-", "A", "-"] and not warnings(work)
    assert [decision.after_declines for decision in work.decisions] == [1]


def test_a_decision_does_not_reach_back_to_an_earlier_tie_of_the_same_people():
    caps = "at_most = [{ count = 1, per = 'school' }, { count = 1, per = 'year' }]"
    rules = f"order = ['s desc']\nteam = [{{ name = 'A', size = 3, {caps} }}]"
    seated = ["Ada,9,Elm,1", "Ben,8,Oak,2", "Cai,7,Ash,3"]
    waiting = ["Dee,6,Oak,4", "Eli,5,Fir,2", "Fay,4,Yew,5", "Gus,4,Box,6"]
    work = declined(opened(rules, "name,s,school,year", *seated, *waiting), 0, 1, 2)
    work = decide(work, "A", [6, 5], "Vote")
    assert teams(work)[3:] == ["A", "A", "-", "A"]
    assert "after Ben declined" in why(work, 4) and "after Cai declined" in why(work, 6)


def test_a_seat_is_kept_or_bettered_while_a_placement_has_a_tie_of_its_own():
    clubs = CLUBS.replace("]", ", { name = 'Band', size = 1 }, { name = 'Drama', size = 1 }]")
    rules = f"order = ['s desc']\nchoices = {{ columns = ['c'], by = 'merit' }}\n{clubs}"
    seated = ["Ada,9,Art", "Ben,7,Art;Chess;Band", "Cai,8,Chess"]
    tied = ["Dee,7,Art", "Eli,5,Drama", "Fay,5,Drama"]
    work = opened(rules, "name,s,c", *seated, *tied)
    assert teams(declined(work, 0))[1] == "Band; Art (undecided)"
    assert teams(declined(work, 0, 2))[1] == "Chess; Art (undecided)"
    assert teams(declined(work, 0, 2, 3, 4))[1::4] == ["Art", "Drama"]


def test_a_decline_can_end_a_tie():
    work = opened(TWO_TEAMS, "name,s", "Ada,9", "Ben,7", "Cai,7", "Dee,1")
    work = declined(work, 1)
    assert teams(work) == ["A", "(declined)", "A", "B"]
    assert warnings(work).count("“B” has 1 member instead of 2") == 1


MINIMUMS = """order = ['s desc']
[[team]]
name = 'A'
size = 2
at_least = [{ count = 1, where = "sex = 'F'" }, { count = 1, where = "region = 'North'" }]"""


def test_a_minimum_that_cannot_be_met_is_approached_and_named():
    people = ["Ada,9,F,North", "Ben,8,M,South", "Cai,7,M,South", "Dan,6,M,North", "Eva,5,F,South"]
    work = declined(opened(MINIMUMS, "name,s,sex,region", *people), 0)
    assert teams(work) == ["(declined)", "A", "-", "A", "-"]
    assert "“A” no longer has at least 1 where sex = 'F'" in warnings(work)
    assert "North" not in warnings(work)
    work = declined(work, 1)
    assert teams(work) == ["(declined)", "(declined)", "-", "A", "A"] and not warnings(work)
    assert teams(declined(work, 3, 4))[2] == "A"


def test_a_minimum_for_each_value_warns_when_its_last_holder_declines():
    quota = "at_least = [{ count = 1, per = 'region' }]"
    rules = f"order = ['s desc']\nteam = [{{ name = 'A', size = 2, {quota} }}]"
    work = declined(opened(rules, "name,s,region", "Ada,9,S", "Ben,8,S", "Cai,1,N"), 2)
    assert teams(work) == ["A", "A", "(declined)"]
    assert "no longer has at least 1 per region" in warnings(work)


def test_a_seat_for_a_tie_on_a_waiting_list_is_decided_and_then_passed_on():
    rules = f"order = ['s desc']\nchoices = {{ columns = ['c'], by = 'merit' }}\n{CLUBS}"
    work = opened(rules, "name,s,c", "Ada,9,Art", "Ben,7,Art;Chess", "Cai,7,Art", "Dee,5,Chess")
    standing = evaluate(work).default
    [_, place] = row_sentences(Person(standing, 2), 0)
    assert str(place.text) == "Tied on places 1 to 2 of its waiting list."
    work = declined(work, 0)
    assert teams(work) == ["(declined)", "Chess; Art (undecided)", "Art (undecided)", "-"]
    assert "Chess: placed, as choice 2." in why(work, 1)
    assert "Chess: not settled" in why(work, 3)
    assert evaluate(work).default.allocation.waiting(1, 0).tolist() == [3]
    work = decide(work, "Art", [1, 2], "Vote")
    assert teams(work) == ["(declined)", "Art", "-", "Chess"]
    assert "A tie was decided by the jury. Reason: Vote" in why(work, 2)
    assert evaluate(declined(work, 2)).default.allocation.waiting(0, 0).tolist() == []


def test_by_wishes_with_no_order_all_who_wait_are_tied():
    rules = f"choices = {{ columns = ['c'], by = 'wishes' }}\n{CLUBS}"
    work = opened(rules, "name,c", "Ada,Art", "Ben,Art", "Cai,Art")
    after = teams(declined(work, teams(work).index("Art")))
    assert sorted(after) == ["(declined)", "Art (undecided)", "Art (undecided)"]


def test_a_split_stays_and_a_new_one_leaves_the_decliner_out():
    people = [f"N{number},{number}" for number in range(7)]
    work = opened("split = { into = 2, balance = ['s'] }", "name,s", *people)
    before = teams(work)
    leaver = before.index(min(set(before), key=before.count))
    work = declined(work, leaver)
    assert teams(work) == [*before[:leaver], "(declined)", *before[leaver + 1 :]]
    assert teams(taken_back(evaluate(work).with_placement(), 0)) == before
    assert sorted(teams(split_again(work))) == ["(declined)", *"111222"]


def test_what_it_would_take_goes_by_the_seats_after_the_declines():
    work = opened(ONE_SEAT, "name,s", "Ada,9", "Ben,7", "Cai,2")
    result = evaluate(declined(work, 0))
    assert [needed(result, index, 0, "s") for index in range(3)] == [None, "7", "8"]
    assert str(needed_sentence(result, 0, 0, "s")) == "Declined, and so is offered no seat."
    assert explanation_data(result, result.default, 0, "A", "s")["needed"] is None


def test_a_seat_is_earned_if_it_no_longer_rests_on_a_decision():
    work = decide(opened(ONE_SEAT, "name,s", "Ada,7", "Ben,7", "Cai,7"), "A", [0, 1, 2], "Vote")
    assert needed(evaluate(declined(work, 0)), 1, 0, "s") == "8"
    assert needed(evaluate(declined(work, 0, 2)), 1, 0, "s") == "7"
