"""Electives in a timetable, by mouse, from a form's export to a list for each option."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QInputDialog,
    QLabel,
    QSpinBox,
    QTableWidgetSelectionRange,
)

from gui.commands.jobs.seats_table import FAULT, MINIMUM, SEATS, SLOT
from gui.widgets.inputs import NamesButton
from tests.gui.pages import test_rules_form as rules_form
from tests.gui.publish.test_publishing import pages

CLASS_LIST = "Email,Pupil,Class\n" + "".join(
    f"{name.lower()}@school.example,{name},7{'AB'[number % 2]}\n"
    for number, name in enumerate(["Ada", "Ben", "Cai", "Dee", "Eli", "Fay"])
)
QUESTIONS = "Monday – 1st choice,Monday – 2nd choice,Friday – 1st choice,Friday – 2nd choice"
FORM = f"""Timestamp,Email,{QUESTIONS}
2026-09-07 15:01:00,ada@school.example,Oil,Wood,Latin,Drama
2026-09-07 15:02:00,ben@school.example,Oil,Clay,Drama,Latin
2026-09-07 15:03:00,cai@school.example,Clay,Oil,Drama,
2026-09-07 15:04:00,dee@school.example,Clay,Wood,Drama,
2026-09-07 15:05:00,eli@school.example,Wood,Oil,Drama,
"""
OPTIONS = "Option\tTeacher\tMin\tMax\nOil\tKim\t\t2\nClay\tLee\t\t2\nWood\tOrr\t\t2\n"
OPTIONS += "Drama\tRoy\t2\t6\nLatin\tFox\t4\t6\n"
MARKED = "name,mark,Choice 1,Choice 2\nAda,9,Oil,Clay\nBen,8,Oil,Wood\nCai,7,Clay,Wood\n"
TYPED = """order = ["mark desc"]

[choices]
columns = "[Choice 1]:[Choice 2]"
by = "wishes"
take = 2  # agreed in May
leftover = "fill"
caps = [
  { teams = ["oil", "Clay"], size = 3 },  # the art room
  { teams = ["Wood"], size = 2 },  # the workshop
]

[[team]]
name = "Oil"
size = 2
minimum = 2  # or it is too dear
slot = "Monday"
eligible = "mark > 7"

[[team]]
name = "Clay"
size = 2
minimum = 0

[[team]]
name = "Wood"
size = 3
"""


def source(user):
    return user.session.project.rules.source


def rows(dialog):
    return [" ".join(filter(None, [r.name, r.seats, r.minimum, r.slot])) for r in dialog.table.rows]


def said(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.press("Paste seats")


def type_in(dialog, name, column, text):
    dialog.table.item(list(dialog.table.typed()).index(name), column).setText(text)


def select(dialog, first, last, column=0):
    dialog.table.setRangeSelected(QTableWidgetSelectionRange(first, column, last, column), True)


def tick(button, name):
    next(action for action in button.options.actions() if action.text() == name).trigger()


def open_dialog(user, text, rules=None):
    user.open(text, rules)
    user.do("choices")
    return user.dialog()


def open_form(user, form=FORM):
    user.open(CLASS_LIST)
    Path("answers.csv").write_text(form, "utf-8")
    user.window.opening.add_files(["answers.csv"])
    user.wait()
    user.press("Add")
    user.press("Place by choice…")
    return user.dialog()


def test_from_a_forms_export_to_a_list_for_each_option(user):
    dialog = open_form(user)
    assert "The slots are taken from the headers: Monday, Friday." in said(dialog)
    assert dialog.columns.names[:2] == ["Monday – 1st choice", "Friday – 1st choice"]
    paste(user, OPTIONS)
    assert "Seats: 18 (Monday 6, Friday 12)" in said(dialog) and "Chose nothing: 1" in said(dialog)
    select(dialog, 0, 1)
    user.press("Share a room")
    dialog.rooms.findChild(QSpinBox).setValue(4)
    user.press("Give leftover seats to those who are short")
    user.press("Fill the teams")
    assert 'teams = ["Clay", "Oil"], size = 4' in source(user)

    view = user.space.teams.view
    assert view.model.titles[3:6] == ["Min. size", "Not chosen", "First in its slot"]
    assert view.model.rows[-2][:6] == ["Drama", "Friday", "6 of 6", "2", "1", "4"]
    assert view.model.rows[-1][:6] == ["Latin", "Friday", "Does not run", "4", "", "1"]
    assert "Not running: Latin" in said(view)
    assert [count for _, count in view.chart.bars] == [9, 1, 2, 0]
    user.window.resize(1280, 800)
    user.wait()
    assert view.table.horizontalScrollBar().maximum() == 0
    user.press("Seats not chosen: 2")
    assert user.cells("teams", "Team", "Pupil") == ["Wood Fay", "Drama Fay"]
    view.table.selectRow(0)
    user.wait()
    assert user.cells("teams", "Team", "Pupil") == ["Clay Cai", "Clay Dee"]

    user.do("publish")
    user.press("Save…")
    user.pick("out.pdf")
    clay, oil, wood, drama = pages("out.pdf")
    assert "Clay · Monday 2 pupils Pupil Class Cai 7A Dee 7B" in clay
    assert "Ada 7A Ben 7B" in oil and "Eli 7A Fay 7B" in wood
    assert "Drama · Friday 6 pupils" in drama and "Latin · Friday Does not run" in drama
    assert "@" not in drama


def test_the_teams_tab_lists_who_is_short_until_nobody_is(user):
    open_form(user)
    paste(user, OPTIONS)
    user.press("Fill the teams")
    assert user.space.teams.view.chart.bars[-1] == ("No seat", 2)
    user.press("Short of seats: 1")
    assert user.cells("teams", "Team", "Pupil") == ["Short of seats Fay"]
    assert user.cells("teams", "Why") != [""]
    user.press("Teams and seats…")
    user.press("Give leftover seats to those who are short")
    user.press("Fill the teams")
    user.qtbot.waitUntil(lambda: user.cells("teams", "Pupil") == ["Cai", "Dee"])
    assert not user.space.teams.view.short.isVisible()


SECOND = "2026-09-09 08:00:00,{address},Wood,Clay,Latin,Drama\n"


@pytest.mark.parametrize("address", ["ada@school.example", "Ada@School.example"])
@pytest.mark.parametrize(
    ("kept", "first"), [("Only the latest", "Wood"), ("Only the first", "Oil")]
)
def test_a_second_answer_is_settled_by_one_click(user, address, kept, first):
    heading, answers = FORM.split("\n", 1)
    open_form(user, f"{heading}\n{SECOND.format(address=address)}{answers}").reject()
    assert user.session.result.error
    user.press(kept)
    roster = user.session.result.roster
    assert not user.session.result.error and len(roster) == 6
    assert roster.cell(0, "Monday – 1st choice") == first
    assert "This file has no rules yet" in user.asked()[0]
    user.do("choices")
    user.press("Fill the teams")
    assert "order" not in source(user) and not user.asked()


def test_siblings_who_share_an_address_are_not_offered_as_one_pupil(user):
    rows = [
        "Timestamp,Email,Name,s",
        "2026-01-02 10:00:00,kim@x.example,Ann Kim,1",
        "2026-01-03 10:00:00,kim@x.example,Tom Kim,2",
        "2026-01-04 10:00:00,lee@x.example,Bo Lee,3",
    ]
    user.open("\n".join(rows), "key = 'Email'\norder = ['s desc']")
    offered = [each.text() for each in user.space.findChildren(QAbstractButton) if each.isVisible()]
    assert user.session.result.error and "Only the latest" not in offered


def test_the_latest_answer_goes_by_the_forms_time_and_not_by_another_date(user):
    rows = [
        "Born,Timestamp,Email,s",
        "2010-03-04,2026-01-03 10:00:00,kim@x.example,1",
        "2010-04-03,2026-01-02 10:00:00,kim@x.example,2",
        "2011-01-01,2026-01-04 10:00:00,lee@x.example,3",
    ]
    user.open("\n".join(rows), "order = ['s desc']")
    user.answer("Only the latest")
    assert user.session.standing.ranked.to_list() == [True, False, True]


def test_a_form_without_names_asks_about_a_second_answer(user):
    open_dialog(user, FORM + SECOND.format(address="Ada@school.example"))
    offered = [each.text() for each in user.space.findChildren(QAbstractButton) if each.isVisible()]
    assert "Place by choice…" in offered and "Score by an answer key…" not in offered
    user.press("Fill the teams")
    [question] = user.asked()
    assert "The same “Email” comes more than once: ada@school.example (rows 1, 6)" in question
    user.answer("Only the latest")
    assert not user.asked() and user.session.standing.ranked.to_list() == [False] + [True] * 5


@pytest.mark.parametrize("header", ["Choice 1", "first"])
def test_nobody_is_called_by_their_choice(user, header):
    rules = f"choices = {{ columns = ['{header}'], by = 'wishes', leftover = 'fill' }}\n"
    teams = "team = [{ name = 'Oil', size = 1 }, { name = 'Clay', size = 0 }]"
    user.open(f"id,{header}\n101,Oil\n102,Clay\n", rules + teams)
    assert "no seat for 102." in str(list(map(str, user.session.result.warnings)))
    assert "Not running: Clay" in said(user.tab("teams").view)


def test_merging_a_form_does_not_make_the_alphabet_a_merit(user):
    dialog = open_form(user, FORM.replace(QUESTIONS, "Choice 1,Choice 2,Choice 3,Choice 4"))
    assert dialog.ways.by_wishes.isChecked() and not dialog.ways.by_merit.isEnabled()


def test_the_proposed_slots_can_be_turned_down_and_taken_up_later(user):
    dialog = open_form(user)
    user.press("Do not use them")
    assert dialog.ways.take.value() == 1 and rows(dialog)[0] == "Clay 2"
    user.press("Fill the teams")
    assert "slot" not in source(user) and "take" not in source(user)
    user.do("choices")
    assert rows(user.dialog())[0] == "Clay 2"
    user.press("Use them")
    user.press("Fill the teams")
    assert source(user).count("\nslot = ") == 5 and "take = 2" in source(user)


@pytest.mark.parametrize(
    ("headers", "slots"),
    [
        ("Day 1 choice 1,Day 1 choice 2,Day 2 choice 1,Day 2 choice 2", "Day 1, Day 2"),
        (
            "Your first choice for Monday?,Your second choice for Monday?,"
            "Your first choice for Friday?,Your second choice for Friday?",
            "Monday, Friday",
        ),
        ("A [1st choice],A [2nd choice],B [1st choice],B [2nd choice]", "A, B"),
        ("월요일 1지망,월요일 2지망,금요일 1지망,금요일 2지망", "월요일, 금요일"),
        ("Первый выбор (пн),Второй выбор (пн),Первый выбор (пт),Второй выбор (пт)", "пн, пт"),
        ("First choice,Second choice,Third choice,Reserve choice", None),
        ("My first choice,Your second choice,The third choice,A fourth choice", None),
    ],
)  # fmt: skip
def test_slots_are_read_from_headers_of_many_kinds(user, headers, slots):
    dialog = open_dialog(user, FORM.replace(QUESTIONS, headers))
    names = headers.split(",")
    if slots:
        assert f"from the headers: {slots}." in said(dialog)
        assert dialog.columns.names == [names[0], names[2], names[1], names[3]]
    else:
        assert "slots" not in said(dialog) and dialog.columns.names == names


def test_an_option_of_both_slots_becomes_a_team_in_each(user):
    dialog = open_dialog(user, FORM.replace("Latin", "Wood"))
    assert "and so a team in each: Wood. Nobody gets one of those twice." in said(dialog)
    paste(user, "Wood\t7\n")
    assert [row for row in rows(dialog) if "Wood" in row] == [
        "Wood (Monday) 7 Monday",
        "Wood (Friday) 7 Friday",
    ]
    paste(user, "Club\tDay\tSeats\nWood\tMonday\t1\nWood\tFriday\t4\n")
    assert {"Wood (Monday) 1 Monday", "Wood (Friday) 4 Friday"} < set(rows(dialog))
    user.press("Fill the teams")
    assert user.session.result.roster.cell(0, "Friday – 1st choice") == "Wood (Friday)"
    assert not user.session.result.error
    user.edit("candidates", 2, "Friday – 2nd choice", "Wood")  # as a late answer would say
    assert not user.session.result.error
    user.do("choices")
    user.press("Fill the teams")
    assert source(user).count('subject = "Wood"') == 2 and "per_slot = true" in source(user)
    assert user.session.result.roster.cell(2, "Friday – 2nd choice") == "Wood (Friday)"
    assert len(user.session.project.rules.top.teams) == 5


def test_rankings_in_one_cell_and_no_reasons_are_taken_for_choices(user):
    lines = ["Name,Monday,Friday,Why is it your first choice?"]
    for name in ("Ada", "Ben", "Cai"):
        lines.append(f"{name},Oil;Clay;,Drama;Latin;,{name} has always liked it a lot")
    user.open("\n".join(lines))
    user.press("Place by choice…")
    dialog = user.dialog()
    assert rows(dialog) == ["Clay 2 Monday", "Oil 2 Monday", "Drama 2 Friday", "Latin 2 Friday"]


def test_a_forms_grid_gives_its_rows_as_teams(user):
    user.open("Name,Clubs [Oil],Clubs [Clay]\nAda,1,2\nBen,2,1\nCai,1,\n")
    user.press("Place by choice…")
    assert rows(user.dialog()) == ["Oil 2", "Clay 2"] and user.dialog().ways.is_by_wishes
    user.press("Fill the teams")
    assert user.cells("ranking", "Name", "Team") == ["Ada Oil", "Ben Clay", "Cai Oil"]
    user.do("undo")
    assert "Clubs [Oil]" in user.session.result.roster.columns


GRIDS = """Name,Rank for Monday [Oil],Rank for Monday [Chess],Rank for Friday [Chess],\
Rank for Friday [Judo],How sure are you? [Monday],How sure are you? [Friday]
Ada,2,1,1,,5,5
Ben,1,2,2,1,4,4
Cai,,1,1,2,3,3
"""


def test_a_grid_for_each_slot_is_a_timetable(user):
    dialog = open_dialog(user, GRIDS)
    assert rows(dialog) == [
        "Oil 2 Monday",
        "Chess (Monday) 2 Monday",
        "Chess (Friday) 2 Friday",
        "Judo 2 Friday",
    ]
    user.press("Fill the teams")
    assert user.cells("ranking", "Name", "Team", "Choice") == [
        "Ada Chess (Friday); Oil 1; 2",
        "Ben Oil; Judo 1; 1",
        "Cai Chess (Monday); Judo 1; 2",
    ]
    before = source(user)
    user.do("choices")
    user.press("Fill the teams")
    assert source(user) == before
    Path("in.csv").write_text(GRIDS + "Dee,,1,,,1,1\n", "utf-8")
    user.do("reload")
    user.press("Reload")
    assert user.cells("ranking", "Name", "Team")[3] == "Dee Chess (Monday)"
    user.do("publish")
    user.press("Save…")
    user.pick("out.pdf")
    assert "Chess (Monday) 2 " in pages("out.pdf")[1]


def test_by_merit_nothing_of_a_timetable_is_seen(user):
    dialog = open_dialog(user, MARKED)
    ways = dialog.ways
    extras = [ways.take, ways.fills_leftover, dialog.set_for_many, dialog.rooms]
    assert not any(widget.isVisible() for widget in extras)
    assert dialog.table.isColumnHidden(MINIMUM) and dialog.table.isColumnHidden(SLOT)


def test_one_value_for_all_or_for_the_selected_and_a_team_that_nobody_chose(user):
    dialog = open_dialog(user, MARKED)
    dialog.ways.by_wishes.click()
    setter = dialog.set_for_many
    setter.value.setText("1")
    user.qtbot.keyClick(setter.value, Qt.Key.Key_Return)
    select(dialog, 1, 2)
    user.choose(setter.term, "slot")
    setter.value.setText("Monday")
    user.press("Set")
    user.press("Add a team…")
    user.dialog(QInputDialog).setTextValue(" Study  hall ")
    user.dialog(QInputDialog).accept()
    assert rows(dialog) == ["Clay 1 1", "Oil 1 1 Monday", "Wood 1 1 Monday", "Study hall 1"]
    dialog.table.clearSelection()
    select(dialog, 0, 1, MINIMUM)
    user.qtbot.keyClick(dialog.table, Qt.Key.Key_Delete)
    dialog.table.setCurrentCell(2, SLOT)
    paste(user, "Block A\nBlock B\n")
    as_left = ["Clay 1", "Oil 1 Monday", "Wood 1 1 Block A", "Study hall 1 Block B"]
    assert rows(dialog) == as_left
    user.press("Fill the teams")
    user.do("language-ru")
    user.do("choices")
    assert rows(user.dialog()) == as_left


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("Team\tSeats\tMax\nOil\t1\t2\n", "“Max” says the same as another heading"),
        ("Oil\t1\noil\t2\n", "“oil” is named twice"),
    ],
)
def test_a_paste_that_says_a_thing_twice_is_refused(user, text, refusal):
    dialog = open_dialog(user, MARKED, TYPED)
    paste(user, text)
    assert refusal in said(dialog) and rows(dialog)[0] == "Oil 2 2 Monday"


def test_faults_are_said_at_their_rows_and_stop_the_placing(user):
    dialog = open_dialog(user, MARKED, TYPED)
    type_in(dialog, "Oil", MINIMUM, "3")
    assert dialog.table.item(0, FAULT).text() == "The minimum is above the seats."
    assert not dialog.ok.isEnabled() and not dialog.table.isColumnHidden(FAULT)
    type_in(dialog, "Oil", SEATS, "")
    assert "“Oil” has no seats. Give it some, or untick it." in said(dialog.rooms)
    assert not dialog.ok.isEnabled()
    user.wait()
    tick(dialog.rooms.findChild(NamesButton), "Oil")
    assert dialog.ok.isEnabled()
    dialog.ways.take.setValue(3)
    assert "more teams than there are" in said(dialog) and not dialog.ok.isEnabled()


def test_typed_rules_survive_a_look_at_merit_and_change_only_where_edited(user):
    dialog = open_dialog(user, MARKED, TYPED)
    before = source(user)
    dialog.ways.by_merit.click()
    dialog.ways.by_wishes.click()
    user.press("Fill the teams")
    assert source(user) == before and not user.session.undo_stack.canUndo()
    user.do("choices")
    type_in(user.dialog(), "Oil", MINIMUM, "1")
    user.dialog().rooms.findChild(QSpinBox).setValue(4)
    user.press("Remove", nth=1)
    user.press("Fill the teams")
    wanted = before.replace("minimum = 2", "minimum = 1").replace("size = 3 }", "size = 4 }")
    assert source(user) == wanted.replace('  { teams = ["Wood"], size = 2 },  # the workshop\n', "")


def test_going_by_merit_says_what_is_lost_and_can_be_undone(user):
    dialog = open_dialog(user, MARKED, TYPED)
    before = source(user)
    dialog.ways.by_merit.click()
    assert "The slots, minimums and shared rooms are removed." in said(dialog)
    user.press("Fill the teams")
    assert not user.session.result.error and 'eligible = "mark > 7"' in source(user)
    user.do("undo")
    assert source(user) == before


def test_rooms_can_be_added_to_rules_on_one_line(user):
    teams = "team = [{ name = 'Oil', size = 2 }, { name = 'Clay', size = 2 }]"
    rules = f"choices = {{ columns = ['Choice 1'], by = 'wishes' }}\n{teams}"
    dialog = open_dialog(user, MARKED, rules)
    select(dialog, 0, 1)
    user.press("Share a room")
    user.press("Share a room")
    type_in(dialog, "Oil", SLOT, "Monday")
    user.press("Fill the teams")
    assert [cap.size for cap in user.session.project.rules.top.way.caps] == [2, 2]
    assert user.session.project.rules.top.teams[0].slot == "Monday"


def test_the_rules_tab_sets_the_same_keys_and_keeps_the_teams_at_a_fault(user):
    user.open(MARKED, TYPED)
    form = user.tab("rules").form
    form.inputs["choices", "take"].setValue(1)
    rules_form.type_in(user, ("team", 1, "slot"), "Friday")
    rules = user.session.project.rules.top
    assert rules.way.take == 1 and rules.teams[1].slot == "Friday"
    members = user.cells("teams", "name")
    user.tab("rules")
    rules_form.type_in(user, ("team", 0, "minimum"), "5")
    assert "its minimum of 5 is above its size of 2" in said(user.space.rules)
    rules_form.type_in(user, ("team", 0, "minimum"), "2")
    assert user.cells("teams", "name") == members


def test_a_cap_follows_a_team_that_is_renamed_or_removed(user):
    teams = ", ".join(f"{{ name = '{name}', size = 2 }}" for name in ("Oil", "Clay", "Wood"))
    caps = "[{ teams = ['wood'], size = 1 }, { teams = ['Oil', 'Wood'], size = 3 }]"
    choices = f"choices = {{ columns = ['c'], by = 'wishes', caps = {caps} }}"
    user.open("name,c\nAda,Oil\n", f"team = [{teams}]\n{choices}")
    user.tab("rules")
    rules_form.type_in(user, ("team", 2, "name"), "Metal")
    rules = user.session.project.rules.top
    assert rules.teams[2].name == "Metal"
    assert [cap.teams for cap in rules.way.caps] == [(2,), (0, 2)]
    inputs = user.space.rules.form.inputs
    assert inputs["choices", "caps", 1, "teams"].text() == "Oil, Metal"
    buttons = inputs["team", 2, "name"].parentWidget().findChildren(QAbstractButton)
    [button for button in buttons if button.accessibleName() == "Remove"][2].click()
    user.wait()
    assert [(cap.teams, cap.size) for cap in user.session.project.rules.top.way.caps] == [((0,), 3)]


def test_the_rules_tab_offers_a_timetable_only_by_wishes(user):
    open_dialog(user, MARKED)
    user.press("Fill the teams")
    form = user.tab("rules").form
    assert ("team", 0, "slot") not in form.inputs
    user.choose(form.inputs["choices", "by"], "wishes")
    user.press("Share a room")
    assert ("team", 0, "slot") in user.space.rules.form.inputs
    assert user.session.project.rules.top.way.caps[0].teams == (0, 1)


def test_the_placing_waits_for_the_worker_and_not_the_window(user):
    open_form(user)
    with user.holding():
        user.press("Fill the teams")
        assert user.dialog() is None and not user.session.is_fresh
    assert user.session.standing.is_timetable
