"""What a decline does to the standings that are drawn from its own."""

from core.base import arrays
from core.explain.later_standings import effects_of_decline
from core.project import edits
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import declined, opened, teams

TOP = "order = ['s desc']\nteam = [{ name = 'A', size = 2 }, { name = 'B', size = 2 }]\n"
FINAL = """[[standing]]
name = 'Final'
where = "team() = 'A'"
order = ['f desc']
score = [{ name = 'share', formula = 'f / group_max(f)' }]
team = [{ name = 'Win', size = 1 }]
"""
SEATS = """[[standing]]
name = 'Schools'
per = ['school']
order = ['seats desc']
score = [{ name = 'seats', formula = "members(team() = 'A')" }]
team = [{ name = 'Cup', size = 1 }]
"""


def entered(rules, *final_marks):
    pupils = ["Ada,Elm,9", "Ben,Elm,8", "Cai,Oak,7", "Dee,Oak,6", "Eli,Oak,5"]
    rows = [f"{pupil},{mark}" for pupil, mark in zip(pupils, final_marks, strict=True)]
    return opened("blanks.means = 'skip'\n" + TOP + rules, "name,school,s,f", *rows)


def scores(work, name):
    standing = evaluate(work).standing(name)
    rows = arrays.indices(len(standing.frame))
    return standing.score_text(standing.rules.scores[0], rows).to_list()


def effects(work, index):
    result = evaluate(work)
    return list(map(str, effects_of_decline(result, result.standing("Ranking"), index)))


def test_whoever_moves_up_joins_the_final_and_the_decliner_s_seat_there_is_offered():
    work = declined(entered(FINAL, 10, 5, 2, 1, 1), 0, standing="Ranking")
    assert teams(work, "Final") == ["(declined)", "Win", "-"]
    assert scores(work, "Final") == ["1", "0.5", "0.2"]


def test_a_better_newcomer_wins_the_final_and_that_is_told_beforehand():
    work = entered(FINAL, 1, 5, 10, 1, 1)
    assert effects(work, 0) == [
        "This changes “Final”. Joining it: Cai. Losing a seat: Ben. "
        "With another rank or band: Ada, Ben."
    ]
    assert effects(work, 4) == []
    work = declined(work, 0, standing="Ranking")
    assert teams(work, "Final") == ["(declined)", "-", "Win"]
    assert scores(work, "Final") == ["0.2", "1", "2"]


def test_a_decliner_needs_no_mark_in_the_final_and_newcomers_alone_have_a_figure():
    work = declined(entered(FINAL, "", "", 8, 4, 1), 0, 1, standing="Ranking")
    assert evaluate(work).obstacle is None
    assert scores(work, "Final") == [None, None, "1", "0.5"]


def test_whoever_moves_up_takes_no_seat_in_the_lower_final():
    work = entered(FINAL.replace("'A'", "'B'"), 1, 1, 10, 5, 2)
    work = declined(work, 0, standing="Ranking")
    assert teams(work, "Final") == ["(moved up)", "Win", "-"]
    assert scores(work, "Final") == ["1", "0.5", "0.2"]


def test_a_decliner_does_not_join_a_round_of_those_without_a_seat():
    work = declined(entered(FINAL.replace("'A'", "''"), 9, 1, 1, 1, 2), 0, standing="Ranking")
    assert teams(work, "Final") == ["(moved up)"]


def test_a_count_of_seats_stays():
    work = entered(SEATS, 1, 1, 1, 1, 1)
    assert effects(work, 0) == []
    work = declined(work, 0, 1, standing="Ranking")
    assert scores(work, "Schools") == ["2", "0"] and teams(work, "Schools") == ["Cup", "-"]


def test_a_tie_that_was_open_before_a_decline_counts_once_it_is_decided():
    work = opened(TOP + SEATS, "name,school,s", "Ada,Elm,9", "Ben,Elm,8", "Cai,Oak,8", "Dee,Oak,1")
    work = declined(work, 3, standing="Ranking")
    work = edits.decide(work, evaluate(work).standing("Ranking").frame, "A", [2, 1], "Vote")
    assert scores(work, "Schools") == ["1", "1"]
