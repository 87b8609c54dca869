"""What blanks mean, and when one is asked about."""

import pytest

SKIP = "blanks = { marks = ['abs', 'DNF'], means = 'skip' }\n"
TEAM = "team = [{ name = 'T', size = 2 }]\n"
LEGS = "name,a,b\nAda,20,21\nBen,22,23\nCai,30,DNF\nDee,DNF,DNF\n"


def test_a_column_s_own_blank_covers_marks_and_empty_cells(rank):
    rules = (
        "order = ['s desc', 'age asc']\ncolumn = [{ name = 'age', blank = 'skip' }]\n"
        "blanks = { marks = ['abs'], means = 'unranked', empty = 'error' }"
    )
    roster = "name,s,age\nAda,5,\nBen,abs,9\nCai,7,abs\n"
    assert rank(roster, rules).by_row("rank") == [2, None, 1]
    assert "in.csv:5: s: the cell is blank" in rank(roster + "Dee,,8\n", rules).fault


def test_only_those_whom_an_empty_cell_alone_takes_out_are_named(rank):
    rules = (
        "order = ['a + b desc']\nranked = \"guest = ''\"\n"
        "blanks = { marks = ['abs'], means = 'unranked' }"
    )
    run = rank("name,guest,a,b\nAda,,1,2\nBen,,,\nCai,,abs,\nDee,yes,,4\nEli,,3,4\n", rules)
    assert run.json["warnings"] == ["in.csv:3: a: Ben: the cell is empty, so they are not ranked."]


@pytest.mark.parametrize(
    "roster", ["name,s\nAda,9\nBen,abs\n", "name,s\nAda,9\nBen,abs\nCai,abs\n"]
)
def test_a_blank_that_gets_or_contends_for_a_seat_is_asked_about(rank, roster):
    rules = f"order = ['s desc']\n{SKIP}{TEAM}"
    assert "in.csv:3: s: A seat could go to Ben" in rank(roster, rules).doubt("blank")
    assert rank(roster, rules, "--accept", "blank").json["warnings"] == []


def test_a_blank_that_wins_nothing_is_only_named(rank):
    roster = "name,g,s\nAda,x,9\nBen,x,abs\nCai,x,3\nDee,y,1\nEli,y,2\n"
    run = rank(roster, f"order = ['s desc']\ngroup_by = ['g']\n{SKIP}{TEAM}")
    assert run.json["warnings"] == ["in.csv:3: Ben: “s” is blank, so they are ranked last."]


def test_a_team_s_own_order_says_whether_a_blank_wins_its_seat(rank):
    rules = (
        f"order = ['s desc']\n{SKIP}choices = {{ columns = ['wish'], by = 'merit' }}\n"
        "team = [{ name = 'Art', size = 2, order = ['art desc'] }]"
    )
    roster = "name,wish,s,art\nAda,Art,abs,5\nBen,Art,4,{}\n"
    assert rank(roster.format(6), rules).by_row("team") == ["Art", "Art"]
    assert "to Ben, with no result in “art”" in rank(roster.format("abs"), rules).doubt("blank")


def test_a_split_gives_no_seat_to_win(rank):
    rules = f"order = ['s desc']\n{SKIP}split = {{ into = 2 }}"
    assert sorted(rank("name,s\nAda,9\nBen,abs\n", rules).by_row("team")) == ["1", "2"]


@pytest.mark.parametrize(
    "rules",
    [
        "order = ['sum(a:b) asc']",
        "order = ['sum_lowest(2, a:b) asc']",
        "order = ['sum_highest(2, a:b) asc']",
        "order = ['sum_lowest(count(a:b), a:b) asc']",
        "order = ['100 - sum(a:b) desc']",
        "order = ['-sum(a:b) desc']",
        "order = ['u asc']\nscore = [{ name = 't', formula = 'sum(a:b)' },"
        " { name = 'u', formula = 'round(t / 2, 1) + a' }]",
        "order = ['a desc']\nscore = [{ name = 'place', rank_by = ['sum(a:b) asc'] }]",
        "order = ['isblank(a) asc', 'sum(a:b) asc']",
        "score = [{ name = 't', formula = 'sum(a:b)' }]\n"
        "standing = [{ name = 'Again', order = ['t asc'] }]",
        "score = [{ name = 't', formula = 'sum(a:b)' }]\n"
        "standing = [{ name = 'Up', per = ['name'], order = ['min(each(t)) asc'] }]",
        "standing = [{ name = 'Up', per = ['name'], order = ['min(each(sum(a:b))) asc'] }]",
    ],
)
def test_a_short_sum_is_asked_about_where_the_lowest_wins(rank, rules):
    assert "For Cai, results are missing" in rank(LEGS, SKIP + rules).doubt("blank")
    assert "Cai" not in rank(LEGS, SKIP + rules, "--accept", "blank").err


@pytest.mark.parametrize(
    "rules",
    [
        "order = ['sum(a:b) desc']",
        "order = ['mean(a:b) asc']",
        "order = ['sum(a:b) / count(a:b) asc']",
        "order = ['sum_lowest(1, a:b) asc']",
        "order = ['if(count(a:b) = 2, sum(a:b), 999) asc']",
        "order = ['sum(a:b) asc']\nranked = 'count(a:b) = 2'",
        "order = ['a asc', 'sum(a:b) asc']",
        "order = ['a asc']\nlist_ties_by = ['sum(a:b) asc']",
    ],
)
def test_a_short_sum_that_wins_nothing_is_no_doubt(rank, rules):
    assert rank(LEGS, SKIP + rules).code == 0


@pytest.mark.parametrize(
    ("means", "rows"),
    [("skip", "Ben,DNF\n"), ("unranked", "Ben,DNF\n"), ("skip", "Cai,7\nCai,8\n")],
)
def test_a_rider_who_lacks_a_stage_is_asked_about(rank, means, rows):
    rules = (
        f"blanks = {{ marks = ['DNF'], means = '{means}' }}\n"
        "standing = [{ name = 'Tour', per = ['name'], order = ['sum(each(t)) asc'] }]"
    )
    assert "For Ben, results" in rank(f"name,t\nAda,5\nBen,9\nAda,6\n{rows}", rules).doubt("blank")


def test_a_club_with_no_values_is_blank_and_no_doubt(rank):
    rules = (
        f"{SKIP}standing = [{{ name = 'Clubs', per = ['club'], order = ['p asc'],"
        " score = [{ name = 'p', formula = 'sum(each(s))' }] }]"
    )
    run = rank("club,s\nOak,5\nElm,abs\nOak,7\nAsh,3\nAsh,1\n", rules)
    assert run.by_row("scores", "p") == ["12", None, "4"]


def test_a_blank_score_that_groups_is_not_called_a_cell(rank):
    rules = (
        "order = ['s desc']\ngroup_by = ['class']\nblanks.means = 'skip'\n"
        "score = [{ name = 'class', formula = \"step(age, 40, 'Old', 'Young')\" }]"
    )
    fault = rank("name,age,s\nAda,,1\nBen,45,2\n", rules).fault
    assert "class: this score is blank" in fault and "(age)" in fault


def test_a_faulty_cell_is_not_also_called_an_empty_group(rank):
    rules = (
        "order = ['s desc']\nscore = [{ name = 'class', formula = \"step(age, 40, 'O', 'Y')\" },"
        " { name = 'place', rank_by = ['s desc'], within = ['class'] }]"
    )
    [line] = rank("name,age,s\nAda,31,1\nBen,about 62,2\nCai,50,3\n", rules).fault.splitlines()
    assert "age: “about 62”" in line


def test_counted_text_is_never_asked(rank):
    rules = f"order = ['s desc']\ncolumn = [{{ name = 'name' }}, {{ name = 's' }}]\n{SKIP}{TEAM}"
    run = rank("2\nAda 9\nBen abs\n", rules, name="in.txt")
    assert run.by_row("team") == ["T", "T"] and "Ben: “s” is blank" in run.err


def test_a_missed_stage_is_asked_about_however_many_missed_one(rank):
    roster = "name,stage,s\nAda,1,5\nAda,2,5\nBen,1,6\nDee,2,7\n"
    rules = "standing = [{ name = 'All', per = ['name'], order = ['sum(each(s)) asc'] }]"
    assert "Ben, Dee" in rank(roster, rules).doubt("blank")


def test_each_mark_may_have_a_meaning_of_its_own(rank):
    rules = (
        "order = ['m desc']\nscore = [{ name = 'm', formula = 'mean(a, b)' }]\n"
        "[blanks]\nmarks = ['abs']\nmeans = 'unranked'\nempty = 'error'\n"
        "meanings = { exempt = 'skip', cheated = 'zero' }"
    )
    roster = "name,a,b\nAda,8,Exempt\nBen,9,abs\nCai,10,cheated\nDee,6,6\n"
    run = rank(roster, rules)
    assert run.by_row("rank") == [1, None, 3, 2]
    assert run.by_row("scores", "m")[2] == "5"
    assert "in.csv:6: b: the cell is blank" in rank(roster + "Eli,4,\n", rules).fault
    assert "must be one of" in rank(roster, rules.replace("'zero'", "'nil'")).fault
