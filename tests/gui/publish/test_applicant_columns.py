"""What all of an applicant's readings share can be published, whether or not the rules keep it."""

from pathlib import Path

import pytest

from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.names import NamesPanel
from tests.core.export.word.templates import Document, paragraph, write_template
from tests.gui.jobs.test_readings import combine
from tests.gui.publish.test_again import again
from tests.gui.publish.test_hiding import made, text_of, tick
from tests.gui.publish.test_panel_filter import READINGS, RULES
from tests.gui.publish.test_picking import opened, whom
from tests.gui.publish.test_publishing import publish


def by_ids(user):
    return lambda dialog: user.choose(dialog.options.panel(NamesPanel).names, "ids")


@pytest.mark.parametrize("is_by_job", [True, False])
def test_results_are_published_by_application_id(user, is_by_job):
    if is_by_job:
        combine(user, READINGS)
    else:
        user.open(READINGS, RULES)
    for form in ("pdf", "html", "csv"):
        text = made(user, form, by_ids(user))
        assert all(code in text for code in ("A-31", "A-47", "A-52"))
        assert not whom(text) and "example.org" not in text and "Kim" not in text
    warning = opened(user, "Protocol").warning.text()
    assert "Taken for names" in warning and "row numbers" not in warning


@pytest.mark.parametrize("title", ["Notice board", "Report cards"])
def test_a_short_list_and_cards_go_by_the_id_too(user, title):
    user.open(READINGS, RULES)
    publish(user, title, "out.pdf", by_ids(user))
    text = text_of("out.pdf")
    assert "A-31" in text and not whom(text) and "example.org" not in text


def test_a_page_shows_a_shared_column_only_once_it_is_ticked(user):
    user.open(READINGS, RULES)
    page = made(user, "html")
    assert "Ada" in page and not any(text in page for text in ("A-31", "example.org", "North"))
    made(user, "html", lambda dialog: tick(dialog.options.panel(ColumnsPanel).columns, "ID", True))
    Path("out.html").unlink()
    again(user)
    assert "A-31" in text_of("out.html") and "example.org" not in text_of("out.html")


def test_a_letter_can_name_the_id_and_the_e_mail(user, cutline):
    user.open(READINGS, RULES)
    write_template(paragraph("{Name}, {ID}, {E-mail}"))
    opened(user, "Letters")
    user.press("Use my own Word file…")
    user.pick("t.docx")
    user.press("Save…")
    user.pick("out.docx")
    assert "Ada Oak, A-31, ada@example.org" in Document("out.docx").lines()
    cutline("rank", "in.csv", "--rules", "rules.toml", "--template", "t.docx", "-o", "all.docx")
    assert Document("all.docx").lines() == Document("out.docx").lines()


def test_what_differs_or_tells_of_one_reading_is_no_column_of_the_applicants(user):
    user.open(READINGS.replace("ada@", "other@", 1), RULES)
    header = made(user, "csv").splitlines()[0]
    assert header.endswith("Rank,Name,ID,School,result,Team")


def test_the_commands_table_has_only_what_the_rules_keep(cutline):
    Path("in.csv").write_text(READINGS)
    Path("rules.toml").write_text("format = 1\n" + RULES)
    cutline("rank", "in.csv", "--rules", "rules.toml", "-o", "out.csv")
    assert text_of("out.csv").splitlines()[0].endswith("Rank,Name,result,Team")
