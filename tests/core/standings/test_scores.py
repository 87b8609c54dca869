"""Weights, ranks as columns, scores for each of many columns, and their functions."""

import hashlib

import pytest

SKIP = "blanks = { marks = ['abs'], means = 'skip' }\n"


def scored(rank, roster, *scores, more=SKIP):
    rules = f"order = ['row() asc']\n{more}\nscore = [{', '.join(scores)}]"
    return rank(roster, rules)


def test_a_blank_part_is_left_out_with_its_weight(rank):
    parts = "[{ of = 'a', out_of = 20, weight = 3 }, { of = 'b * 2' }]"
    run = scored(rank, "n,a,b\nA,10,40\nB,abs,40\nC,,abs\n", f"{{ name = 't', weights = {parts} }}")
    assert run.by_row("scores", "t") == ["57.5", "80", None]


@pytest.mark.parametrize(
    ("formula", "values"),
    [
        ("median(a:c)", ["2", "6.5"]),
        ("trimmed_mean(1, a:c)", ["2", None]),
        ("mod(-a, 3)", ["2", "1"]),
        ("points_for(b, 9, 7)", ["7", "0"]),
        ("step(b, 2, 'Top', 'low')", ["Top", None]),
        ("step(a, 6, 1, 5, 2, 3)", ["3", "2"]),
        ('=if(OR(n in (\\"x\\", \'ada\'), a > 9), \\"It\'s\\", n)', ["It's", "Ben"]),
        ("if(a not in (1, 2), AVERAGE(a, c), 0)", ["0", "6.5"]),
        ("group_count(n) + group_count(b) / 10", ["2.1", "2.1"]),
        ("years(d, '2027-02-28') + years(d, '2027-03-01') / 100", ["14.15", "15.15"]),
    ],
)
def test_functions(rank, formula, values):
    roster = "n,a,b,c,d\nAda,1,2,9,2012-02-29\nBen,5,abs,8,2012-02-28\n"
    run = scored(rank, roster, f'{{ name = "t", formula = "{formula}" }}')
    assert run.by_row("scores", "t") == values


@pytest.mark.parametrize(
    ("score", "says"),
    [
        ("formula = 'step(a, 1, 2, 5, 3, 4)'", "must descend"),
        ("formula = 'step(a, 5, 1, 2, 3)'", "below all lines"),
        ("formula = 'points_for(a / 2, 5)'", "not a whole number"),
        ("formula = 'mod(a, 0)'", "divides by zero"),
        ("formula = 'percent(a)'", "out of"),
        ("formula = 'VLOOKUP(a, 1)'", "[[lookup]]"),
        ("formula = 'COUNTIFS(a, 1)'", "use countif()"),
        ("formula = 'SUMIF(a, 1)'", "group_sum()"),
        ("formula = 'sum(each(a))'", "drawn from another"),
        ("formula = 'a', rank_by = ['a desc']", "one of"),
        ("formula = 'it', for_each = ['a']", "{it}"),
        ("weights = [{ of = 'a', out_of = 0 }]", "above 0"),
    ],
)
def test_faults(rank, score, says):
    assert says in scored(rank, "n,a\nAda,1\n", f"{{ name = 't', {score} }}").fault


def test_scores_for_each_can_be_used_later_and_can_make_groups(rank):
    rules = """
    group_by = ['half']
    order = ['[b 2] desc']
    score = [{ for_each = 'a:b', name = '{it} 2', formula = 'it * 2' },
             { name = 'place', rank_by = ['[a 2] desc'], within = [] },
             { name = 'half', formula = "step(place, 3, 'Lower', 'Upper')" }]
    """
    run = rank("a,b\n1,1\n2,2\n3,4\n4,3\n", rules)
    assert run.by_row("scores", "half") == ["Lower", "Lower", "Upper", "Upper"]
    assert run.by_row("rank") == [2, 1, 1, 2]
    assert "cannot depend on “half”" in rank(None, rules.replace(", within = []", "")).fault


def test_a_lottery_goes_by_the_key(rank):
    run = rank("id\nA\nB\nC\nD\n", "key = 'id'\norder = [\"lot('7') asc\"]")
    drawn = sorted("ABCD", key=lambda one: hashlib.sha256(f"7:{one}".encode()).digest())
    assert [one["cells"]["id"] for one in run.json["candidates"]] == drawn


def test_a_time_is_text_in_a_table_and_seconds_in_json(rank):
    rules = "order = ['t asc']\nscore = [{ name = 't', formula = 'a * 2', show = 'time' }]"
    assert rank("a\n31:00\n", rules, "--format", "csv").out.endswith("1,31:00,1:02:00\n")
    assert rank(None, rules).by_row("scores", "t") == ["3720"]


def test_a_short_sum_counts_as_it_is_and_an_empty_one_comes_last(rank):
    rules = SKIP + "order = ['sum_lowest(2, a:b) asc']"
    run = rank("name,a,b\nAda,1,2\nBen,1,abs\nCai,abs,abs\nDee,2,2\n", rules, "--accept", "blank")
    assert run.by_row("rank") == [2, 1, 4, 3]


def test_group_by_means_the_score_and_not_the_column_of_its_name(rank):
    rules = """order = ['s desc']
group_by = ['level']
score = [{ name = 'level', formula = "if(s > 5, 'high', 'low')" }]"""
    assert rank("name,level,s\nAda,x,9\nBen,x,3\nCai,x,7\n", rules).by_row("rank") == [1, 1, 2]


def test_a_standings_own_score_inside_members_is_called_that(rank):
    rules = """[[standing]]
name = 'Clubs'
per = ['club']
order = ['n desc']
score = [{ name = 't', formula = 'sum(each(s))' }, { name = 'n', formula = 'members(t > 5)' }]"""
    assert "“t” is a score of this standing" in rank("name,club,s\nAda,x,9\n", rules).fault
    assert rank("name,club,s,t\nAda,x,9,1\n", rules).by_row("scores", "n") == ["0"]


CLASSES = "name,class,a,b\nAda,X,9,1\nBen,X,5,5\nCai,Y,2,9\nDee,X,1,9\nEli,Y,7,2\n"
FOLLOWING = """
[[score]]
name = 'place'
rank_by = 'order'
within = ['class']
[[score]]
name = 'points'
formula = 'points_for(place, 10, 5)'
[[score]]
name = 'later'
formula = 'b'
"""


def test_a_rank_by_order_follows_the_order(rank):
    by_a = rank(CLASSES, "order = ['a desc']" + FOLLOWING)
    assert by_a.by_row("scores", "place") == ["1", "2", "2", "3", "1"]
    by_later = rank(CLASSES, "order = ['later desc']" + FOLLOWING)
    assert by_later.by_row("scores", "points") == ["0", "5", "10", "10", "5"]
    in_style = FOLLOWING.replace("within", "rank_style = '1334'\nwithin")
    tied = rank(CLASSES, "order = ['a + b desc']" + in_style)
    assert tied.by_row("scores", "place") == ["3", "3", "1", "3", "2"]


def test_the_order_cannot_use_a_rank_that_follows_it(rank):
    assert "cannot use “points”" in rank(CLASSES, "order = ['points desc']" + FOLLOWING).fault
    no_order = FOLLOWING + "[[standing]]\nname = 'S'\norder = ['a desc']"
    assert "has no order to rank by" in rank(CLASSES, no_order).fault
