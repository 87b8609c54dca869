"""Times in the first sort key that can hardly be meant."""

import pytest

TIMES = "name,race,time\nAda,long,52:10\nBen,long,1:05\nCai,long,58:10\n"
ORDER = "order = ['time asc']"


def test_a_time_far_from_the_median_is_asked_about(rank):
    assert rank(TIMES, ORDER).doubt("scale").startswith("in.csv:3: time:")
    assert "“55:10:00” (Ben)" in rank(TIMES.replace("1:05", "55:10:00"), ORDER).doubt("scale")
    assert rank(TIMES, ORDER, "--accept", "scale", "--strict").by_row("rank") == [2, 1, 3]


@pytest.mark.parametrize(
    ("roster", "rules"),
    [
        (TIMES.replace("1:05", "0:00"), ORDER),
        (TIMES.replace("1:05", "59.80"), ORDER),
        (TIMES.replace("Ben,long", "Ben,short"), "group_by = ['race']\n" + ORDER),
        (TIMES, "ranked = \"name <> 'Ben'\"\n" + ORDER),
        (TIMES, "order = ['name asc', 'time asc']"),
    ],
)
def test_other_short_times_are_not(rank, roster, rules):
    assert rank(roster, rules).code == 0


def test_a_leg_is_asked_about_but_a_penalty_is_not(rank):
    roster = "name,a,b,fine\nAda,52:10,40:00,2:00\nBen,55:00,41:00,0:05\nCai,58:10,39:00,3:00\n"
    rules = "order = ['t asc']\nscore = [{ name = 't', formula = 'a + b + fine' }]"
    assert rank(roster, rules).by_row("rank") == [1, 2, 3]
    assert rank(roster.replace("55:00", "1:05"), rules).doubt("scale").startswith("in.csv:3: a:")


def test_a_finish_after_midnight_is_asked_about_once(rank):
    roster = "name,start,end\nAda,23:10:00,23:52:00\nBen,23:20:00,23:58:30\nCai,23:40:00,00:20:00\n"
    rules = "order = ['t asc']\nscore = [{ name = 't', formula = 'end - start', show = 'time' }]"
    run = rank(roster, rules)
    assert "negative time for Cai" in run.doubt("scale") and run.fault.count("--accept") == 1
    assert rank(roster.replace("00:20:00", "24:20:00"), rules).by_row("rank") == [3, 1, 2]
