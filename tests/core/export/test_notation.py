"""Pages have one decimal mark throughout, and a date in words."""

import re
from datetime import date

from core.export.notation.dates import written_date
from core.export.publication import text_rows
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.evaluate import evaluate
from tests.helpers import project

ROSTER = "Name;Class;a;b\nAda;10.1;6,5;7\nBen;10.1;5;4,5\nCai;10.1;2;1\n"
RULES = """format = 1
order = ['Total desc']
group_by = ['Class']
score = [{ name = 'Total', formula = 'a + b' }]
band = [{ name = 'Prize', line = 10.5 }]"""


def published(roster=ROSTER):
    return make_publication([evaluate(project(roster, RULES)).standing(None)], PublishOptions())


def test_a_page_has_the_rosters_comma_and_data_keeps_the_point():
    publication = published()
    row = next(text_rows(publication.page_columns, publication.rows))
    assert row[2:5] == ("6,5", "7", "13,5")
    assert [title for title, _ in publication.groups()] == ["Class: 10.1"]
    assert next(text_rows(publication.columns, publication.rows))[5] == "13.5"
    [outcome] = publication.outcomes()
    [band] = outcome.bands
    assert (band.line, band.last_score, band.share) == ("≥ 10,5", "13,5", "33,3%")
    assert "10,5" in " ".join(publication.rules)
    assert "(33,3%). The last of them has 13,5." in next(publication.line_notes())
    assert "≥ 10,5" in next(publication.charts())(640, 270)


def test_a_card_has_the_rosters_comma_and_keeps_the_name_of_a_class():
    card = next(published().slips())
    assert card.subjects[0].rows[0].cells == ("a", "6,5", "4,5")
    assert card.figures == [("Total", "13,5")]
    assert card.outcome[0] == "Rank 1 of 3 in 10.1."


def test_semicolons_alone_make_no_commas():
    card = next(published(ROSTER.replace(",5", "")).slips())
    assert card.subjects[0].rows[0].cells == ("a", "6", "4.3")


def test_the_date_is_in_words():
    assert written_date(date(2031, 5, 7)) == "7 May 2031"
    assert re.fullmatch(r"\d\d? [A-Z][a-z]+ \d{4}", published().date)
