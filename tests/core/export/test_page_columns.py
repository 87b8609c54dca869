"""What pages say otherwise than data files do: headers, titles, ids and the order of names."""

import io

import pytest
from python_calamine import CalamineWorkbook

from core.base import messages
from core.export import exporting
from core.export.choosing.saved_choices import default_options
from core.export.formats import FORMATS
from core.export.publication import text_rows
from core.export.publishing import make_publication
from core.project.publish_options import Layout
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import opened
from tests.core.export.test_outcomes import CLUBS, RUNNERS, olympiad, publication_of, ranking

BOARD = Layout(sections=frozenset({"teams", "ranking"}))
ALIASED = """title = '%s'
order = ['korean desc']
column = [{ name = 'name', aliases = ['이름'] }, { name = 'korean', aliases = ['국어'] }]
team = [{ name = 'A', size = 1 }]"""


def as_web_page(project):
    result = evaluate(project)
    return make_publication([result.default], default_options(result, FORMATS["html"]))


def class_list(publication):
    [team] = publication.teams()
    return list(text_rows(publication.team_columns, team.members))


def workbook_cells(project):
    stream = io.BytesIO()
    exporting.write(evaluate(project), FORMATS["xlsx"], stream)
    book = CalamineWorkbook.from_filelike(io.BytesIO(stream.getvalue()))
    return [book.get_sheet_by_name(name).to_python() for name in book.sheet_names]


def test_pages_have_the_sheet_s_headers_and_a_workbook_has_the_rules_names():
    project = opened(ALIASED % "Test", "이름,국어", "김민준,90")
    publication = publication_of(project)
    assert ranking(publication)[0] == ("Rank", "이름", "국어", "Team")
    assert publication.name_column in publication.team_columns
    assert "국어" in repr(next(publication.slips()))
    assert "국어" not in repr(workbook_cells(project)) and "이름" not in repr(
        workbook_cells(project)
    )


@pytest.mark.parametrize(
    ("title", "shown"), [("Korean, English, math", "KOREAN, ENGLISH, MATH"), ("Teams {", "Teams {")]
)
def test_only_a_built_in_rule_s_title_is_translated(title, shown, monkeypatch):
    project = opened(ALIASED % title, "이름,국어", "김민준,90")
    monkeypatch.setattr(messages, "_translator", lambda text, _: "{" not in text and text.upper())
    assert publication_of(project).title == shown
    assert workbook_cells(project)[-1][0] == [title]


def test_a_group_s_column_is_left_to_its_heading():
    assert "year" not in ranking(publication_of(olympiad()))[0]


def test_a_list_tells_of_no_decline_and_no_count_that_its_sections_leave_out():
    assert "(declined)" in repr(ranking(publication_of(olympiad())))
    board = publication_of(olympiad(), layout=BOARD)
    assert "eclined" not in repr([ranking(board), board.outcome(board.rows).to_list()])
    clubs = opened(CLUBS % "sum_highest(2, each(s))", "name,club,s", *RUNNERS)
    assert "ount" not in repr(list(map(ranking, publication_of(clubs, layout=BOARD).standings)))


@pytest.mark.parametrize("key", ["key = 'id'", ""])
def test_a_class_list_has_ids_only_for_namesakes(key):
    rules = f"{key}\n[split]\ninto = 1"
    assert class_list(as_web_page(opened(rules, "id,name", "P1,Bo", "P2,Al"))) == [("Al",), ("Bo",)]
    namesakes = as_web_page(opened(rules, "id,name", "P1,Bo", "P2,Al", "P3,Bo"))
    assert class_list(namesakes) == [("Al", ""), ("Bo", "P1"), ("Bo", "P3")]


@pytest.mark.parametrize(
    ("header", "rows", "listed"),
    [
        ("name,class", ["Bo,7A", "Al,7A", "Bo,7B"], [("Al", "7A"), ("Bo", "7A"), ("Bo", "7B")]),
        ("name,class", ["Bo,7A", "Al,7B", "Bo,7A"], [("Al", ""), ("Bo", "1"), ("Bo", "3")]),
        ("id,name", ["P1,Bo", "P2,Al", "P3,bo"], [("Al", ""), ("Bo", "P1"), ("bo", "P3")]),
    ],
)
def test_namesakes_in_a_class_get_an_id_or_their_old_class_or_else_their_row(header, rows, listed):
    publication = as_web_page(opened("[split]\ninto = 1", header, *rows))
    assert sorted(class_list(publication)) == listed


def test_any_ticked_column_that_tells_namesakes_apart_is_in_the_class_s_list():
    project = opened("[split]\ninto = 1", "name,Born", "Bo,2015-03-01", "Bo,2015-09-20")
    assert class_list(publication_of(project)) == [("Bo", "2015-03-01"), ("Bo", "2015-09-20")]
    assert class_list(as_web_page(project)) == [("Bo", "1"), ("Bo", "2")]


@pytest.mark.parametrize(("header", "is_shown"), [("Bib", True), ("배번", True), ("Roll", False)])
def test_a_start_number_is_published_unasked_and_another_id_is_not(header, is_shown):
    project = opened("order = ['s desc']", f"{header},name,s", "41,Al,9", "17,Bo,8")
    assert (header in ranking(as_web_page(project))[0]) == is_shown


def test_the_web_page_tells_namesakes_among_the_winners_apart():
    rows = ["Ann Lee,North,9", "Ann Lee,South,8", "Bo Ray,North,1"]
    project = opened("order = ['s desc']", "name,school,s", *rows)
    stream = io.BytesIO()
    exporting.write(evaluate(project), FORMATS["html"], stream)
    assert b"Ann Lee (North)" in stream.getvalue() and b"Ann Lee (South)" in stream.getvalue()


def test_numbered_classes_are_called_classes_but_in_a_workbook():
    project = opened("[split]\ninto = 2", "name", "Al", "Bo")
    publication = publication_of(project)
    assert [team.title for team in publication.teams()] == ["Class 1", "Class 2"]
    assert "Everyone is in one of 2 classes of equal size." in publication.rules
    assert [cells[0] for cells in workbook_cells(project)[1]] == ["Team", "1", "2"]


@pytest.mark.parametrize(
    ("header", "rows", "options", "first"),
    [
        ("First name,Surname", ["Al,Young", "Zoe,Adams"], {}, "Zoe Adams"),
        ("name", ["Al YOUNG", "Zoe ADAMS"], {}, "Zoe ADAMS"),
        ("name", ["Zoe Adams", "Al Young"], {}, "Al Young"),
        ("name", ["Al Young", "Zoe Adams"], {"layout": Layout(family_name="last")}, "Zoe Adams"),
        ("First name,Surname", ["Al,Young", "Zoe,Adams"], {"names": "masked"}, "A"),
        (
            "First name,Surname",
            ["Al,Young", "Zoe,Adams"],
            {"left_out": {("cell", "Surname")}},
            "Al",
        ),
    ],
)
def test_a_class_goes_by_the_family_name_where_it_is_known_and_shown(header, rows, options, first):
    publication = publication_of(opened("[split]\ninto = 1", header, *rows), **options)
    assert class_list(publication)[0][0].startswith(first)
