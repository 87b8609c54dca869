"""Each entrant's file in a ZIP has a name that is safe, distinct and made of published text."""

import csv
import io
import unicodedata

import polars as pl

from core.base.roles import RANK, Role
from core.export.naming.file_names import file_names
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.evaluate import evaluate
from tests.helpers import project

RULES = "format = 1\norder = ['Maths desc']\n"
NAMESAKES = """Id,Name,Class,Maths,Comment
1041,Kim Min,7B,50,Works hard and reads a lot.
1042,Kim Min,7B,87,Should ask for help sooner.
1043,Kim Min,7A,60,A good term all round.
1044,Ada Obi,7A,10,Has settled in well.
"""


def names_of(roster, **options):
    standing = evaluate(project(roster, RULES)).standing(None)
    return file_names(make_publication([standing], PublishOptions(**options)), "pdf")


def names_for(*people):
    roster = io.StringIO()
    csv.writer(roster).writerows([["Name", "Maths"], *([name, 5] for name in people)])
    names = names_of(roster.getvalue())
    return [names[index] for index in range(len(people))]


def test_files_come_by_class_and_name_and_namesakes_get_their_ids():
    assert list(names_of(NAMESAKES).items()) == [
        (3, "7A - Ada Obi.pdf"),
        (2, "7A - Kim Min.pdf"),
        (0, "7B - Kim Min (Id 1041).pdf"),
        (1, "7B - Kim Min (Id 1042).pdf"),
    ]


def test_only_what_is_published_tells_namesakes_apart():
    hidden = frozenset({(Role.CELL, "Id"), (Role.CELL, "Class")})
    assert names_of(NAMESAKES, left_out=hidden)[1] == "Kim Min (Maths 87).pdf"
    names = names_of(NAMESAKES, left_out=hidden | {(Role.CELL, "Maths"), RANK})
    assert list(names.values())[1:] == [f"Kim Min ({number}).pdf" for number in (1, 2, 3)]


def test_a_namesake_who_is_written_alone_is_still_told_apart():
    only = pl.Series([1], dtype=pl.UInt32)
    assert names_of(NAMESAKES, only=only) == {1: "7B - Kim Min (Id 1042).pdf"}


def test_names_are_safe_on_every_system():
    assert names_for("Ann Lee", "../../x", "CON", "nul.txt", "a\\b:c?", "...", "Bo\u202eb.") == [
        "Ann Lee.pdf",
        "_.._x.pdf",
        "_CON.pdf",
        "_nul.txt.pdf",
        "a_b_c_.pdf",
        "No name.pdf",
        "Bob.pdf",
    ]


def test_names_that_a_system_takes_for_the_same_are_made_distinct():
    people = ["Zoë", "Zoe\u0308", "ZOË", "Zoë (1)", "a/b", "a:b", "김" * 99, "김" * 99 + "수"]
    names = names_for(*people)
    assert len({unicodedata.normalize("NFC", name).casefold() for name in names}) == len(people)
    assert max(len(name.encode()) for name in names) < 110
