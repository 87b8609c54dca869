"""What a publication that was never published takes from the others."""

import json
import zipfile
from pathlib import Path

import pytest

from gui.publish.panels.letterhead import LetterheadPanel
from gui.publish.shelf import Shelf
from tests.gui.commands.test_set_ups import save
from tests.gui.publish.test_again import again
from tests.gui.publish.test_again_property import tick_column
from tests.gui.publish.test_hiding import text_of, untick
from tests.gui.publish.test_named import ROSTER, RULES, rename, show_names, ticked
from tests.gui.publish.test_publishing import choose_publication, publish

FORMAT_4 = Path(__file__).parents[2] / "fixtures" / "format-4.cutline"


def look_at(user, title):
    choose_publication(user, title)
    return user.dialog().draft.publication


def test_lists_inherit_hidden_names_and_say_so_but_documents_for_one_person_do_not(user):
    user.open(ROSTER, RULES)
    publish(user, "Notice board", "list.pdf", lambda _: show_names(user, "initials"))
    user.do("publish")
    for title, names, is_told in (
        ("Protocol", "initials", True),
        ("Notice board", "initials", False),
        ("Report cards", "names", False),
        ("Diplomas", "names", False),
        ("Letters", "names", False),
    ):
        assert look_at(user, title).names == names
        assert user.dialog().inherited.isVisible() == is_told


def test_a_card_has_the_name_that_a_list_unticked(user):
    user.open(ROSTER, RULES)
    publish(user, "Table", "table.csv", untick("name"))
    user.do("publish")
    assert "name" not in ticked(user)
    choose_publication(user, "Report cards")
    assert "name" in ticked(user)


def test_none_is_not_inherited(user):
    def from_none(dialog):
        user.press("None")
        tick_column(user, "name")

    user.open(ROSTER, RULES)
    publish(user, "Table", "table.csv", from_none)
    user.do("publish")
    assert "Total" in ticked(user) and not user.dialog().inherited.isVisible()


def test_only_a_tick_where_it_was_unticked_ends_the_inheritance(user):
    user.open(ROSTER, RULES)
    publish(user, "Table", "table.csv", untick("class"))
    publish(user, "Web page", "page.html", lambda _: tick_column(user, "class"))
    user.do("publish")
    assert "class" not in ticked(user) and user.dialog().inherited.isVisible()
    user.press("Cancel")
    publish(user, "Table", "again.csv", lambda _: tick_column(user, "class"))
    user.do("publish")
    assert "class" in ticked(user) and not user.dialog().inherited.isVisible()


def test_one_that_was_only_renamed_or_tried_follows_later_hiding(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    choose_publication(user, "Web page")
    rename(user, "Site")
    tick_column(user, "spare")
    choose_publication(user, "Table")
    show_names(user, "masked")
    tick_column(user, "class", False)
    assert look_at(user, "Site").names == "masked" and "class" not in ticked(user)
    choose_publication(user, "Table")
    user.press("Save…")
    user.pick("table.csv")
    publish(user, "Site", "page.html")
    assert "A**" in text_of("page.html") and "7A" not in text_of("page.html")


def typing(user, heading):
    return lambda _: user.dialog().options.panel(LetterheadPanel).heading.setText(heading)


def headings(user, *titles):
    return [look_at(user, title).layout.letterhead.heading for title in titles]


def test_a_saved_publication_keeps_its_letterhead_and_a_new_one_takes_the_latest(user):
    user.open(ROSTER, RULES)
    publish(user, "Notice board", "list.pdf")
    publish(user, "Protocol", "out.pdf", typing(user, "Hill School"))
    publish(user, "Web page", "page.html", typing(user, "Chess club"))
    publish(user, "Protocol", "out.pdf")
    assert "The files are written." in again(user)
    assert "Hill School" in text_of("out.pdf") and "Chess club" in text_of("page.html")
    user.do("publish")
    assert headings(user, "Notice board", "Diplomas") == ["", "Chess club"]
    typing(user, "Jury")(None)
    assert headings(user, "Letters") == ["Jury"]
    typing(user, "Office")(None)
    assert headings(user, "Diplomas", "Web page") == ["Jury", "Chess club"]
    user.press("Publish all again…")
    user.press("Replace these files")
    assert "Hill School" in text_of("out.pdf") and "Chess club" in text_of("page.html")


@pytest.mark.parametrize("heading", ["Chess club", ""])
def test_a_letterhead_for_every_publication_is_kept_by_saving_any_and_not_by_cancel(user, heading):
    def share(dialog):
        typing(user, heading)(dialog)
        dialog.options.panel(LetterheadPanel).share.click()

    user.open(ROSTER, RULES)
    publish(user, "Web page", "page.html", typing(user, "Hill School"))
    user.do("publish")
    share(user.dialog())
    user.press("Cancel")
    user.do("publish")
    assert headings(user, "Web page", "Letters") == ["Hill School"] * 2
    user.press("Cancel")
    publish(user, "Protocol", "out.pdf", share)
    user.do("publish")
    assert headings(user, "Protocol", "Web page", "Letters") == [heading] * 3
    assert user.session.project.publishing.find("web").saved_to


def open_format_4(start, **formats):
    with zipfile.ZipFile(FORMAT_4) as old, zipfile.ZipFile("p.cutline", "w") as new:
        data = json.loads(old.read("project.json"))
        data["are_rules_guessed"] = False
        chosen = data["publishing"]["formats"]
        chosen |= {form: chosen["pdf"] | choices for form, choices in formats.items()}
        new.writestr("project.json", json.dumps(data))
        for name in old.namelist()[1:]:
            new.writestr(name, old.read(name))
    return start("p.cutline")


def test_an_old_projects_cards_keep_their_masks_and_start_as_unused_ones_do(start, monkeypatch):
    monkeypatch.setattr("core.jobs.job_columns.class_column", lambda frame: "School")
    for formats in ({}, {"slips-pdf": {"layout": None, "names": None}}):
        session = open_format_4(start, **formats).session
        shelf = Shelf(session.result, session.publishing_now(), session.standing_name)
        cards, letters = shelf.find("cards"), shelf.find("letters")
        assert (cards.names, letters.names) == ("masked", "names")
        assert cards.layout.letterhead.heading == "Hill School"
        assert cards.layout.class_column == "0:School"


def test_an_old_projects_pages_do_not_say_who_withdrew(start):
    user = open_format_4(start)
    for title, name in (("Protocol", "out.pdf"), ("Web page", "out.html")):
        publish(user, title, name)
        assert "Withdr" not in text_of(name)
    saved = user.session.project.publishing.publications
    assert all("declines" in publication.layout.sections for publication in saved)


def test_next_term_starts_without_last_terms_title(user):
    def entitle(dialog):
        dialog.options.panel(LetterheadPanel).heading.setText("Hill School")
        dialog.options.panel(LetterheadPanel).title.setText("Autumn")

    user.open(ROSTER, RULES)
    publish(user, "Protocol", "autumn.pdf", entitle)
    save(user)
    user.open(ROSTER.replace("Ada", "Eve"), name="spring.csv")
    user.press("Use this set-up")
    publish(user, "Protocol", "spring.pdf")
    assert "Hill School" in text_of("spring.pdf") and "Autumn" not in text_of("spring.pdf")


def test_a_duplicate_follows_what_is_hidden_elsewhere_until_it_is_saved(user):
    user.open(ROSTER, RULES)
    publish(user, "Web page", "page.html")
    user.do("publish")
    choose_publication(user, "Web page")
    user.press("Duplicate")
    rename(user, "Site")
    user.press("Cancel")
    publish(user, "Table", "table.csv", untick("class"))
    publish(user, "Notice board", "list.pdf", lambda _: show_names(user, "masked"))
    publish(user, "Site", "site.html")
    assert "A**" in text_of("site.html") and "7A" not in text_of("site.html")


def test_a_duplicate_shows_no_more_than_its_original(user):
    user.open(ROSTER, RULES)
    publish(user, "Table", "table.csv", untick("class"))
    publish(user, "Web page", "page.html")
    publish(user, "Table", "table.csv", lambda _: tick_column(user, "class"))
    user.do("publish")
    choose_publication(user, "Web page")
    user.press("Duplicate")
    assert "class" not in ticked(user)
