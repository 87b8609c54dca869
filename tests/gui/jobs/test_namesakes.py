"""Two pupils of one name, or with one birthday, are no group."""

from core.jobs import job_columns, split
from core.jobs.context import context_of
from core.standings.evaluate import evaluate
from tests.helpers import project

ROSTER = """id,Name,Parent name,Tutor,Gender,Date of birth,s
1,Sam Lee,Jo Lee,Ms Orr,F,2014-03-10,7
2,Sam Lee,Al Lee,Ms Orr,M,2014-03-11,3
3,Ada Fox,Di Fox,Ms Orr,F,2014-03-12,9
4,Ben Fox,Di Fox,Mr Ash,M,2014-03-12,4
5,Cai Roy,Ed Roy,Mr Ash,F,2014-03-14,8
6,Dee Kim,Mo Kim,Mr Ash,M,2014-03-15,2
"""


def context():
    opened = project(ROSTER, "format = 1\norder = ['s desc']")
    return context_of(opened, evaluate(opened), "")


def test_names_are_not_offered_as_groups():
    groups = job_columns.group_columns(context().frame)
    assert groups == ["Tutor", "Gender", "Date of birth"]


def test_a_new_split_spreads_only_what_many_share():
    assert split.new(context()).columns["spread"] == ["Gender"]
