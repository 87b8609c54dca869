from fractions import Fraction

import pytest

import core
from core.base import limits
from core.base.progress import Cancelled, watched_by
from core.margins.routes import Route, route_of
from core.margins.search import find_margins
from tests.core.margins import reference
from tests.core.margins.test_property import mark_calls

ONE_SEAT = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]\n"
PAIR = "name,s\nAda,9\nBen,8\n"


@pytest.fixture
def margins(rank):
    return lambda roster, rules, *more: rank(roster, rules, *more, command="margins")


def moves(run):
    return [tuple(mark.values()) for mark in run.json["marks"]]


def result_of(folder, roster, rules, **options):
    (folder / "in.csv").write_text(roster)
    (folder / "rules.toml").write_text(f"format = 1\n{rules}")
    return core.rank(core.load("in.csv", rules="rules.toml", **options))


def test_the_text_has_each_candidates_marks_together_closest_first(margins):
    rules = "order = ['a + 2 * b desc']\nband = [{ name = 'Gold', top = 1, ties = 'none' }]"
    run = margins("name,a,b\nAda,4,4\nBen,0,5\nCai,0,0\n", rules, "--within", 2, "--format", "text")
    assert run.out.splitlines()[:8] == [
        "Within 2 steps, 4 marks would change a band or a seat. Scripts to look at: 2.",
        "",
        "Ada (row 1), rank 1",
        "  b (4) down by 1, to 3",
        "    Out of Gold: Ada",
        "  a (4) down by 2, to 2",
        "    Out of Gold: Ada",
        "",
    ]


@pytest.mark.parametrize(
    ("cells", "value", "shown"),
    [
        (("85%", "84%"), "0.84", "(85%) down by 1%, to 84%"),
        (("1:05", "1:04"), "64", "(1:05) down by 0:01, to 1:04"),
        (("4:17.1", "4:17.0"), "257", "(4:17.1) down by 0:00.1, to 4:17.0\n"),
        (('"8,5"', '"8,4"'), "8.4", "(8,5) down by 0,1, to 8,4"),
        (("0.00000002", "0.00000001"), "0.00000001", "by 0.00000001, to 0.00000001"),
        (("9" * 30, "9" * 29 + "8"), "9" * 29 + "8", "9) down by 1, to 9"),
    ],
)
def test_json_has_plain_values_and_the_text_has_them_as_typed(margins, cells, value, shown):
    roster = "name,s\nAda,{}\nBen,{}\n".format(*cells)
    assert moves(margins(roster, ONE_SEAT))[0] == (1, "s", value, None)
    assert shown in margins(roster, ONE_SEAT, "--format", "text").out


def test_a_mark_goes_below_zero_only_where_the_column_does(margins):
    rules = "order = ['s desc']\nband = [{ name = 'Pass', line = 0 }]"
    assert moves(margins("name,s\nAda,0\nBen,5\n", rules)) == []
    assert moves(margins("name,s\nAda,0\nBen,-5\n", rules)) == [(1, "s", "-1", None)]


def test_nobody_ranked_and_no_number_column_give_empty_lists(margins):
    assert moves(margins(PAIR, "ranked = 's > 50'\n" + ONE_SEAT)) == []
    assert moves(margins(PAIR, ONE_SEAT.replace("s desc", "name asc"))) == []


def test_a_project_keeps_its_rules(rank, cutline):
    rank(PAIR, ONE_SEAT, "-o", "work.cutline")
    run = cutline("margins", "work.cutline", "--format", "json")
    assert moves(run) == [(1, "s", "8", None), (2, "s", None, "9")]
    assert run.err == ""


def test_faults_and_doubts_stop_it_as_they_stop_rank(margins):
    assert "in.csv:3: s" in margins("name,s\nAda,9\nBen,8x\n", ONE_SEAT).fault
    doubtful = "name,s\nAda,9\nBen,8\nCai,5\nDee,4\nRazem,26\n"
    kind = margins(doubtful, ONE_SEAT).fault.split("--accept ")[1].split(".")[0]
    assert margins(doubtful, ONE_SEAT, "--accept", kind).code == 0


def test_rules_with_nothing_to_win_or_another_way_are_refused(margins):
    assert "have neither" in margins(PAIR, "order = ['s desc']").fault
    assert "[split]" in margins(PAIR, "split = { into = 2, balance = ['s'] }").fault


@pytest.mark.parametrize("steps", ["0", "101", "1.5", "many"])
def test_steps_out_of_range_are_wrong_usage(margins, steps):
    run = margins(PAIR, ONE_SEAT, "--within", steps)
    assert run.code == 2 and "from 1 to 100" in run.err


def test_hopeless_work_is_refused_before_it_is_begun(margins, monkeypatch):
    monkeypatch.setattr(limits, "CLOSE_CALL_WORK", 7)
    rules = "order = ['s desc']\nband = [{ name = 'Top', when = 's > group_mean(s)' }]"
    assert "too long" in margins(PAIR, rules).fault
    assert moves(margins(PAIR, rules.replace("group_mean(s)", "8")))


@pytest.mark.parametrize("condition", ["s > 8", "s > group_mean(s)"])
def test_progress_only_rises_and_the_search_can_be_cancelled(folder, condition):
    rules = f"order = ['s desc']\nband = [{{ name = 'Top', when = '{condition}' }}]"
    result = result_of(folder, PAIR, rules)
    shares = []
    with watched_by(lambda stage, done: done is None or shares.append(done)):
        find_margins(result, 20)
    assert shares == sorted(shares) and len(set(shares)) > 3 and shares[-1] == 1

    def cancel_midway(stage, done):
        if done:
            raise Cancelled

    with watched_by(cancel_midway), pytest.raises(Cancelled):
        find_margins(result, 20)


def test_a_weight_of_a_score_that_is_only_shown_changes_nothing(margins):
    score = "score = [{ name = 'm', weights = [{ of = 's', weight = 0 }, { of = 's * 2' }] }]"
    assert margins(PAIR, ONE_SEAT + score).json["weights"] == [
        {"score": "m", "of": "s", "weight": "0", "down": None, "up": None},
        {"score": "m", "of": "s * 2", "weight": "1", "down": None, "up": None},
    ]


def test_a_winners_time_carries_the_gaps_behind_it(margins):
    rules = "order = ['t asc']\nband = [{ name = 'Fast', when = 't <= 65' }]"
    run = margins("name,t\nAda,1:00\nBen,+0:05\n", rules)
    assert moves(run) == [(1, "t", None, "61"), (2, "t", None, "66")]


READINGS = "who,by,s\nAda,P,8\nAda,Q,6\nBen,P,7\nBen,R,7\nCai,Q,5\nCai,R,6\n"
UNUSUAL = {
    "the best of two tries": (
        "id,s\nA,7\nA,8\nB,7\nC,3\n",
        "key = 'id'\nrepeats = 's desc'\n" + ONE_SEAT,
        Route.EDITING,
    ),
    "marks that must differ": (PAIR, "unique = ['s']\n" + ONE_SEAT, Route.EDITING),
    "readers who are evened out": (
        READINGS,
        "order = ['fair desc']\nscore = [{ name = 'fair', formula = 's - leniency(s, by, who)' }]\n"
        "team = [{ name = 'A', size = 2 }]",
        Route.COPIES_OF_GROUP,
    ),
    "an answer key beside a mark": (
        "name,q1,q2,s\nAda,A,B,3\nBen,A,C,3\nCai,C,C,2\n",
        "order = ['q + s desc']\nscore = [{ name = 'q', answers = 'q1:q2', key = ['A', 'B'] }]"
        "\nteam = [{ name = 'A', size = 1 }]",
        Route.MOVERS,
    ),
    "a percent line on a share": (
        "name,s\nAda,10\nBen,9\nCai,5\n",
        "order = ['s / 5 desc']\nband = [{ name = 'Sole', line = '100%', when = 'tied() = 1' }]",
        Route.MOVERS,
    ),
    "a rank that is only shown": (
        PAIR,
        ONE_SEAT + "score = [{ name = 'place', rank_by = ['s desc'] }]",
        Route.MOVERS,
    ),
    "a shown score that can fail": (
        PAIR,
        ONE_SEAT + "score = [{ name = 'z', formula = 's / group_stdev(s)' }]",
        Route.COPIES_OF_GROUP,
    ),
}


@pytest.mark.parametrize("name", UNUSUAL)
def test_unusual_rules_agree_with_typing_every_value(folder, name):
    roster, rules, route = UNUSUAL[name]
    result = result_of(folder, roster, rules)
    assert route_of(result.standing(), result.roster, "s") is route
    expected = reference.mark_calls(result, {"s": Fraction(1)}, 2)
    assert expected and mark_calls(find_margins(result, 2)) == expected
