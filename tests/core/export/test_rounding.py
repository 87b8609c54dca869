"""Pages round long numbers for reading, but never onto or across a line. Data stays exact."""

import pytest

from core.export.publication import text_rows
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.evaluate import evaluate
from tests.helpers import project


def published(header, cell, rules):
    made = project(f"Name;{header}\nAda;{cell}\n", f"format = 1\n{rules}")
    return make_publication([evaluate(made).standing(None)], PublishOptions())


def last_cell(columns, publication):
    columns = [column for column in columns if column.name]
    return next(text_rows(columns, publication.rows))[-1]


@pytest.mark.parametrize(
    ("header", "cell", "condition", "shown"),
    [
        ("Attendance", "90.8333333333333%", "> 0", "90.8%"),
        ("Attendance", "90,8333333333333%", "> 0", "90,8%"),
        ("Attendance", "0.908333333333333", "> 0", "90.8%"),
        ("Attendance", "89.96%", ">= 90%", "89.96%"),
        ("Unauthorised absence (%)", "0.8", "> 0", "0.8"),
        ("Attendance bonus", "0.25", "> 0", "0.25"),
        ("Attendance", "0.8996", ">= 0.9", "89.96%"),
        ("Attendance", "89.9999999999999%", ">= 90%", "89.999999%"),
        ("Attendance", "99.96%", "> 0", "99.96%"),
        ("Attendance", "99.9666666666667%", "> 0", "99.97%"),
        ("Attendance", "86.6666666666667", "> 0", "86.7"),
        ("Absences", "0.75", "> 0", "0.75"),
        ("Mark", "14.9999999999", "/ 30 >= 0.5", "14.999999"),
        ("Mark", "15.0033333333", "/ 30 > 0.5", "15.003"),
        ("Mark", "0.30000000000000004", ">= 50", "0.3"),
        ("Absences", "0.5", "> 0", "0.5"),
        ("Mark", "66.6666666666667", ">= 50", "66.67"),
        ("Mark", "-66.6666666666667", ">= 50", "-66.67"),
        ("Mark", "49.9966666666667", ">= 50", "49.997"),
        ("Mark", "50.0033333333333", "> 50", "50.003"),
        ("Mark", "0.000123456789", ">= 50", "0.00012"),
        ("Mark", "14.2335", ">= 50", "14.2335"),
    ],
)
def test_a_cell(header, cell, condition, shown):
    rules = (
        f"order = ['[{header}] desc']\nband = [{{ name = 'A', when = '[{header}] {condition}' }}]"
    )
    publication = published(header, cell, rules)
    assert last_cell(publication.page_columns, publication) == shown
    assert last_cell(publication.columns, publication) == cell


@pytest.mark.parametrize("band", ["when = 't >= 50'", "line = 50"])
@pytest.mark.parametrize(("mark", "shown"), [("49.96", "49.96"), ("48.96", "49.0"), ("50", "50.0")])
def test_a_score_with_few_decimals_shown(band, mark, shown):
    rules = f"""order = ['t desc']
score = [{{ name = 't', formula = 's', shown_decimals = 1 }}]
band = [{{ name = 'Pass', {band} }}]"""
    publication = published("s", mark, rules)
    assert last_cell(publication.page_columns, publication) == shown


@pytest.mark.parametrize(("mark", "shown"), [("200", "66.67"), ("149.99", "49.997")])
def test_a_score_on_a_card(mark, shown):
    rules = """order = ['t desc']
score = [{ name = 't', formula = 's / 3' }, { name = 'g', formula = "step(t, 50, 'P', 'F')" }]"""
    [card] = published("s", mark, rules).slips()
    assert card.figures[0] == ("t", shown)


@pytest.mark.parametrize("key", ["GPA", "t"])
def test_those_whom_the_order_tells_apart_are_shown_apart(key):
    roster = "Name,GPA\nAda,3.66833333333333\nBen,3.66666666666667\nCai,3.33333333333333\n"
    rules = f"format = 1\norder = ['{key} desc']\nscore = [{{ name = 't', formula = 'GPA' }}]"
    standing = evaluate(project(roster, rules)).standing(None)
    cards = make_publication([standing], PublishOptions()).slips()
    shown = [{"GPA": card.subjects[0].rows[0].cells[1], **dict(card.figures)} for card in cards]
    assert [texts[key] for texts in shown] == ["3.668", "3.667", "3.33"]


def test_a_line_is_found_through_another_score():
    rules = """order = ['u desc']
score = [{ name = 't', formula = 's', shown_decimals = 1 }, { name = 'u', formula = 'max(t, 0)' }]
band = [{ name = 'Pass', when = 'u >= 50' }]"""
    [card] = published("s", "49.96", rules).slips()
    assert card.figures[0] == ("t", "49.96")
