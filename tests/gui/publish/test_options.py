"""The window and the publications where each candidate has several options."""

from pathlib import Path

import openpyxl

from core.project import edits
from core.standings import declines
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.file import FilePanel
from tests.core.export.test_several_seats import ROSTER, RULES
from tests.core.export.word.templates import Document
from tests.gui.publish.test_hiding import filter_to, tick, untick
from tests.gui.publish.test_picking import picking
from tests.gui.publish.test_publishing import choose_publication, pages, publish

ONE_SEAT = """choices = { columns = 'first:second', by = 'wishes' }
team = [
  { name = 'Oil', size = 2 },
  { name = 'Wood', size = 2 },
  { name = 'Clay', size = 2 },
  { name = 'Latin', size = 2 },
]"""


def printed(user, title, before=lambda dialog: None):
    publish(user, title, "out.pdf", before)
    return pages("out.pdf")


def with_choice(dialog):
    tick(dialog.options.panel(ColumnsPanel).columns, "Choice", True)


def titles(user):
    entries = user.dialog().publications.entries
    return [entries.item(row).text() for row in range(entries.count())]


def test_publish_opens_on_a_page_for_each_option_that_tells_of_no_choices(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    user.press("Save…")
    user.pick("out.pdf")
    oil, wood, clay = pages("out.pdf")
    assert "Oil · Monday 2 candidates name class Ada 7B Ben 7A" in oil
    assert "Wood · Monday 2 candidates name class Cai 7A Dee 7B" in wood
    assert "Clay · Friday 4 candidates name class Ada 7B Ben 7A Cai 7A Dee 7B" in clay
    assert "Latin · Friday Does not run: it needs at least 5 members." in clay


def test_choice_in_a_list_is_what_that_option_was_to_each(user):
    user.open(ROSTER, RULES)
    clay = printed(user, "Option lists", with_choice)[2]
    assert "Ada 7B 1 Ben 7A 2 Cai 7A not chosen Dee 7B 2" in clay


def test_a_pick_of_one_option_has_all_its_members_and_no_part_of_another_list(user):
    user.open(ROSTER, RULES)
    [page] = printed(user, "Option lists", picking(user, "teams", "Oil (2)"))
    assert "Oil · Monday name class Ada 7B Ben 7A" in page and "Clay" not in page


def test_a_workbook_has_a_sheet_for_each_option(user):
    def as_workbook(dialog):
        user.choose(dialog.options.panel(FilePanel).form, "xlsx")

    user.open(ROSTER, RULES)
    publish(user, "Option lists", "out.xlsx", as_workbook)
    book = openpyxl.load_workbook("out.xlsx")
    assert list(book["Oil · Monday"].values) == [
        ("Team", "Slot", "name", "class"),
        ("Oil", "Monday", "Ada", "7B"),
        ("Oil", "Monday", "Ben", "7A"),
    ]
    assert book["Latin · Friday"]["C2"].value.startswith("Does not run")


def test_each_class_has_its_options_by_slot(user):
    user.open(ROSTER, RULES)
    first, second = printed(user, "Options by class")
    assert "Class: 7A name Monday Friday Ben Oil Clay Cai Wood Clay" in first
    assert "Class: 7B name Monday Friday Ada Oil Clay Dee Wood Clay" in second


def test_those_with_no_class_come_last(user):
    user.open(ROSTER + "Eve,,Oil,\n", RULES)
    assert "Class: not given name Monday Friday Eve" in printed(user, "Options by class")[-1]


def test_one_with_no_seat_and_an_empty_slot_are_no_blanks(user):
    user.open(ROSTER + "Eve,7A,,\n", RULES.replace(", leftover = 'fill'", ""))
    assert "Cai Wood — Eve Not placed" in printed(user, "Options by class")[0]


def test_the_protocol_tells_of_choices_only_while_they_are_ticked(user):
    user.open(ROSTER, RULES)
    text = " ".join(printed(user, "Protocol"))
    assert "Seats that were not chosen: 1" in text and "Wood (2) Clay (not chosen)" in text
    assert "Latin Friday 5 0 1 Does not run" in text
    text = " ".join(printed(user, "Protocol", untick("Choice")))
    assert "not chosen" not in text and "(2)" not in text


def test_without_choice_the_order_of_the_teams_tells_no_preference(user):
    user.open(ROSTER, RULES)
    publish(user, "Table", "out.csv", untick("Choice"))
    assert Path("out.csv").read_text("utf-8").splitlines()[1].endswith("Oil; Clay")


def test_cards_and_letters_name_every_option_with_its_slot(user):
    user.open(ROSTER, RULES)
    assert "Placed in “Oil” (Monday) and “Clay” (Friday)." in printed(user, "Report cards")[0]
    publish(user, "Letters", "out.docx")
    sentence = "You have been placed in “Wood” (Monday) and “Clay” (Friday)."
    assert " ".join(Document("out.docx").lines()).count(sentence) == 2


def test_the_lists_are_offered_only_for_a_timetable_but_a_saved_one_stays(user):
    user.open(ROSTER, RULES)
    printed(user, "Option lists")
    user.session.apply("", lambda project: edits.change_rules(project, f"format = 1\n{ONE_SEAT}"))
    user.wait()
    user.do("publish")
    assert titles(user)[0] == "Protocol" and titles(user)[-2:] == ["Table", "Option lists"]
    choose_publication(user, "Option lists")
    user.press("Delete")
    user.press("Delete")
    assert titles(user)[-1] == "Table"


def test_a_filter_by_team_finds_second_teams(user):
    user.open(ROSTER, RULES)
    filter_to(user, "ranking", "Team", "Oil")
    assert user.cells("ranking", "name", "Team") == ["Ada Clay; Oil", "Ben Oil; Clay"]


def test_an_edit_names_only_the_team_that_changed(user):
    user.open(ROSTER, RULES)
    user.edit("candidates", 3, "first", "Oil")
    assert "Dee moves from “Wood” to “Oil”." in user.told()


def test_the_teams_tab_gives_the_choice_that_the_shown_team_was(user):
    user.open(ROSTER, RULES)
    assert sorted(user.cells("teams", "name", "Choice")) == ["Ada 2", "Ben 1"]


def test_one_who_declined_is_listed_under_each_team_that_they_left(user):
    user.open(ROSTER, RULES)
    standing = user.session.standing
    user.session.apply("", lambda project: declines.decline(project, standing, 0, "Away"))
    user.wait()
    assert "Declined Ada" in user.cells("teams", "Team", "name")
