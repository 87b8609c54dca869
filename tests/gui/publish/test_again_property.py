"""Publish all again gives a file only what was last saved to that very file, or less."""

import random
import re
from pathlib import Path

import docx
import pytest

import core
from core.project import edits
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.template import TemplatePanel
from tests.gui.publish.test_again import again, change_rules
from tests.gui.publish.test_hiding import filter_to, rename_score, text_of, tick
from tests.gui.publish.test_named import show_names
from tests.gui.publish.test_picking import picking
from tests.gui.publish.test_publishing import choose_publication, publish

ROSTER = """name,class,email,s
Adaline Oak,7A,ada@example.org,90
Benedict Elm,7B,ben@example.org,80
Caius Ash,7B,cai@example.org,70
"""
RULES = "order = ['s desc']\nscore = [{ name = 'bonus', formula = 's * 1001' }]"
TELLING = r"Adaline|Benedict|Caius|[ABC]\*\*|7[AB]|\w+@example|80080|asthma\d+|Место"
SUFFIXES = {"Web page": "html", "Table": "csv"}


def told(name):
    """Whom and what a file tells of, and whether it is in Russian."""
    return set(re.findall(TELLING, text_of(name)))


def tick_column(user, title, is_on=True):
    tick(user.dialog().options.panel(ColumnsPanel).columns, title, is_on)
    user.wait()


def add_column(user, title, text):
    user.session.apply("", lambda project: edits.add_column(project, title))
    user.wait()
    user.edit("candidates", 0, title, text)


def cautions(user):
    """By each publication that Publish all again leaves unticked, what it says."""
    lines = user.dialog().lines
    return {line.tick.text(): line.caution.text() for line in lines if not line.tick.isChecked()}


def replace_what_is_ticked(user):
    user.dialog().ok.click()
    user.wait()
    user.dialog().reject()
    user.wait()


@pytest.mark.parametrize("seed", range(3))
def test_no_file_gains_anything_in_any_order_of_steps(start, monkeypatch, seed):
    rng, user = random.Random(seed), start()
    monkeypatch.setattr("gui.publish.dialog.ask_and_print", lambda *_: True)
    user.open(ROSTER, RULES)
    last_saved = {}

    def try_things(title):
        choose_publication(user, title)
        show_names(user, rng.choice(["names", "masked"]))
        if not user.dialog().picker.shown and rng.random() < 0.4:
            picking(user, "everyone")(user.dialog())
            picking(user, "people", rng.choice(["Adaline", "Caius"]))(user.dialog())
        for column in ("class", "email", "bonus"):
            tick_column(user, column, rng.random() < 0.5)

    def save(suffix):
        name = f"{rng.choice('ab')}.{suffix}"
        Path(name).unlink(missing_ok=True)
        user.press("Save…")
        user.pick(name)
        last_saved[name] = told(name)

    def look_around_and_save():
        user.do("publish")
        titles = rng.sample(list(SUFFIXES), 2)
        for title in titles:
            try_things(title)
        save(SUFFIXES[titles[-1]])

    def save_a_one_off():
        filter_to(user, "ranking", "name", "Benedict")
        user.do("publish")
        user.press("Only those shown: 1")
        title = rng.choice(list(SUFFIXES))
        try_things(title)
        save(SUFFIXES[title])
        reopen()

    def print_the_protocol():
        user.do("publish")
        try_things(rng.choice(list(SUFFIXES)))
        choose_publication(user, "Protocol")
        user.press("Print…")

    def go_on_from_the_dialog():
        user.do("publish")
        try_things(rng.choice(list(SUFFIXES)))
        user.press("Publish all again…")
        rng.choice([replace_what_is_ticked, lambda user: user.press("Cancel")])(user)
        for name in last_saved:  # what was unticked there is gone for good
            assert told(name) <= last_saved[name]
            last_saved[name] = told(name)

    def add_a_column():
        add_column(user, "Medical", "asthma1")

    def reopen():
        nonlocal user
        Path("work.cutline").unlink(missing_ok=True)
        user.do("save-as")
        user.pick("work.cutline")
        user = start("work.cutline")

    steps = [look_around_and_save, save_a_one_off, print_the_protocol, go_on_from_the_dialog]
    steps += [add_a_column]
    rng.shuffle(steps)
    for step in [look_around_and_save, look_around_and_save, *steps]:
        step()
        user.do("publish-again")
        if user.dialog():
            replace_what_is_ticked(user)
        assert {name: told(name) for name in last_saved} == last_saved, step.__name__


def test_a_one_off_keeps_nothing_and_gets_a_name_of_its_own(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    choose_publication(user, "Web page")
    assert user.dialog()._suggested_name() == "in-web-page.html"
    user.press("Cancel")
    publish(user, "html", "in-web-page.html", lambda _: show_names(user, "masked"))
    before = user.session.project.publishing

    def for_one(dialog):
        user.press("Only those shown: 1")
        show_names(user, "names")
        tick_column(user, "email")
        assert dialog._suggested_name() == "in-web-page-selection.html"

    filter_to(user, "ranking", "name", "Adaline")
    publish(user, "html", "ada.html", for_one)
    assert user.session.project.publishing == before and "ada@example" in told("ada.html")


def test_choices_whose_file_could_not_be_written_do_not_reach_the_old_one(user):
    user.open(ROSTER, RULES)
    publish(user, "csv", "public.csv", lambda _: show_names(user, "masked"))
    publish(user, "csv", "in.csv", lambda _: show_names(user, "names"))
    assert user.session.project.publishing.find("table").saved_to == ""


def test_one_card_that_is_printed_or_tried_does_not_replace_all(user, monkeypatch):
    monkeypatch.setattr("gui.publish.dialog.ask_and_print", lambda *_: True)
    user.open(ROSTER, RULES)
    publish(user, "Report cards", "all.pdf")
    before = user.session.project.publishing
    for button in ("Print…", "Publish all again…"):
        user.do("publish")
        choose_publication(user, "Report cards")
        picking(user, "people", "Benedict")(user.dialog())
        user.wait()
        user.press(button)
    assert cautions(user) == {"Report cards": "It would be for other people."}
    user.press("Cancel")
    assert user.session.project.publishing == before


def test_a_new_column_needs_a_tick_once_and_never_reaches_a_table_made_from_none(user):
    def from_none(dialog):
        user.press("None")
        tick_column(user, "name")

    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv", from_none)
    publish(user, "xlsx", "book.xlsx")
    add_column(user, "Medical", "asthma1")
    user.do("publish-again")
    assert cautions(user) == {"Workbook": "It would gain columns: Medical."}
    user.press("Workbook")
    replace_what_is_ticked(user)
    assert "asthma1" in told("book.xlsx")
    assert told("table.csv") == {"Adaline", "Benedict", "Caius"}
    assert "The files are written." in again(user)


def test_a_new_standing_needs_a_tick(user):
    user.open(ROSTER, RULES)
    publish(user, "html", "page.html")
    standing = "\n[[standing]]\nname = 'Classes'\nper = ['class']\norder = ['sum(each(s)) desc']"
    change_rules(user, RULES + standing)
    user.do("publish-again")
    assert "It would gain standings: Classes." in cautions(user)["Web page"]


def test_a_field_that_is_added_to_the_template_needs_a_tick(user):
    def write_template(text):
        document = docx.Document()
        document.add_paragraph(text)
        document.save("own.docx")

    write_template("Dear {Name}")
    user.open(ROSTER, RULES)
    publish(
        user,
        "Letters",
        "letters.docx",
        lambda d: d.options.panel(TemplatePanel).change_layout(template="own.docx"),
    )
    write_template("Hello {Name}, {Date}")
    user.do("publish-again")
    assert cautions(user) == {}
    write_template("Dear {Name}, {email}")
    user.press("Replace these files")
    assert "email" in user.dialog().lines[0].failure.text()
    user.press("Close")
    user.do("publish-again")
    assert cautions(user) == {"Letters": "It would gain columns: email."}
    assert "ada@example" not in text_of("letters.docx")


def test_another_language_needs_a_tick(user):
    user.open(ROSTER, RULES)
    publish(user, "html", "page.html")
    user.do("language-ru")
    user.wait()
    user.do("publish-again")
    [caution] = cautions(user).values()
    assert "English → Русский" in caution and not user.dialog().ok.isEnabled()


def test_a_renamed_score_keeps_its_tick_and_needs_no_new_one(user):
    user.open(ROSTER, RULES)
    publish(user, "Notice board", "list.pdf", lambda _: tick_column(user, "bonus"))
    rename_score(user, "extra")
    assert "The files are written." in again(user)
    assert "extra" in text_of("list.pdf") and "80080" in text_of("list.pdf")


def test_the_command_keeps_a_place_inside_the_projects_folder(user, cutline):
    user.open(ROSTER, RULES)
    publish(user, "csv", "table.csv")
    user.do("save")
    user.pick("work.cutline")
    cutline("rank", "work.cutline", "-o", "copy.cutline")
    Path("moved").mkdir()
    moved = core.load(Path("copy.cutline").rename("moved/copy.cutline"))
    assert moved.publishing.find("table").saved_to == str(Path("moved/table.csv").absolute())
