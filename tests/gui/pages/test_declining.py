"""Declining by mouse, in each view that has seats."""

import re
from functools import partial
from pathlib import Path

from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from core.project import edits
from core.ways.choices.demand import choices_granted
from gui.widgets.notices import Banner
from tests.gui.pages.test_team_jobs import pdf_text

ROSTER = "name,s,school\nAda,9,Elm\nBen,8,Oak\nCai,7,Oak\nDee,7,Ash\nEli,5,Ash\n"
RULES = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }, { name = 'B', size = 3 }]"


def give_reason(user, reason="Away"):
    dialog = user.dialog()
    assert not dialog.ok.isEnabled()
    dialog.reason.setText(reason)
    user.press("Decline")


def decline(user, tab, row, reason="Away", title="name"):
    user.select(tab, row, title)
    user.press("Decline…")
    give_reason(user, reason)


def banners(user):
    found = user.tab("teams").findChildren(Banner)
    return [banner.text.text() for banner in found if banner.isVisible()]


def dialog_text(user):
    return " ".join(label.text() for label in user.dialog().findChildren(QLabel))


def buttons(user):
    return [b.text() for b in user.window.findChildren(QAbstractButton) if b.isVisible()]


def test_it_tells_who_moved_up_and_is_one_step(user):
    user.open(ROSTER, RULES)
    decline(user, "teams", 0, "<b>Away</b>")
    assert user.cells("teams", "Team", "name") == [
        "A Ben", "Declined Ada", "B Cai", "B Dee", "B Eli",
    ]  # fmt: skip
    assert banners(user) == ["Ada declined a seat in “A”. Moved up: Ben to “A”, Eli to “B”."]
    assert "Entered “A”: Ben." in user.told()
    assert "Reason: <b>Away</b>" in user.space.why.text.toPlainText()
    assert user.cells("teams", "Why")[0].startswith("Moved up to “A” after Ada declined.")
    assert user.cells("ranking", "Rank", "Team")[0] == "1 (declined)"
    user.do("undo")
    assert user.cells("ranking", "Team")[0] == "A" and banners(user) == []
    user.do("redo")
    user.select("ranking", 0, "name")
    user.press("Take back the decline")
    assert user.cells("ranking", "Team")[0] == "A" and "Decline…" in buttons(user)


def test_the_context_menu_reaches_the_right_row_of_a_sorted_table(user):
    user.open(ROSTER, RULES)
    user.select("ranking", 0, "s")
    user.do("sort")
    for tab in ("teams", "ranking"):
        table = user.select(tab, 1, "name")
        assert table.contextMenuPolicy() == Qt.ContextMenuPolicy.ActionsContextMenu
        assert user.window.menus.actions["decline"] in table.actions()
    name = user.cells("ranking", "name")[1]
    user.do("decline")
    give_reason(user)
    assert f"{name} (declined)" in user.cells("ranking", "name", "Team")


def test_a_tie_is_decided_and_an_earlier_decline_is_taken_back_after_reopening(user):
    user.open(ROSTER, RULES)
    decline(user, "ranking", 0, "First")
    decline(user, "ranking", 1, "Second")
    user.tab("teams")
    user.press("Decide…")
    user.dialog().reason.setText("Vote")
    user.press("Move down")
    user.press("Decide")
    assert user.cells("ranking", "name", "Team")[2:4] == ["Cai B", "Dee A"]
    user.do("save")
    user.pick("p.cutline")
    user.do("close")
    user.do("open")
    user.pick("p.cutline")
    user.tab("teams")
    assert "Take back" not in buttons(user)
    user.press("All declines…")
    user.dialog().list.setCurrentRow(0)
    user.press("Take back the decline")
    assert user.cells("ranking", "Team") == ["A", "(declined)", "B", "B", "B"]


def test_a_school_declines_in_its_own_standing(user):
    schools = "name = 'Schools'\nper = ['school']\norder = ['sum(each(s)) desc']"
    user.open(ROSTER, f"{RULES}\n[[standing]]\n{schools}\nteam = [{{ name = 'Cup', size = 1 }}]")
    user.space.show_standing("Schools")
    decline(user, "ranking", 0, title="school")
    assert user.cells("ranking", "school", "Team") == ["Oak (declined)", "Ash Cup", "Elm"]
    user.space.show_standing("Ranking")
    assert user.cells("ranking", "Team") == ["A", "B", "B", "B", ""]


def test_a_waiting_list_by_wishes_is_drawn_once(user):
    clubs = "choices = { columns = ['c'], by = 'wishes' }\nteam = [{ name = 'Art', size = 1 }]"
    user.open("name,c\nAda,Art\nBen,Art\nCai,Art\nDee,Art\n", clubs)
    decline(user, "teams", 0)
    assert user.cells("teams", "Team") == ["Undecided", "Undecided", "Undecided", "Declined"]
    user.press("Decide…")
    dialog = user.dialog()
    assert not dialog.take_all.isVisible() and not dialog.by_rule.isVisible()
    assert dialog.by_lot.isChecked()
    dialog.reason.setText("Lots")
    user.press("Decide")
    decline(user, "teams", 0)
    assert user.cells("teams", "Team") == ["Art", "Waiting list", "Declined", "Declined"]
    assert choices_granted(user.session.standing, 0) == [1, 1]


def test_on_the_board_of_a_split(user):
    user.open(ROSTER, "split = { into = 2, balance = ['s'] }")
    board = user.tab("teams").view
    assert user.window.menus.actions["decline"] in board.actions()
    assert board.contextMenuPolicy() == Qt.ContextMenuPolicy.ActionsContextMenu
    larger = max(board.lanes, key=lambda lane: lane.names.count())
    larger.names.setCurrentRow(0)
    user.press("Decline…")
    give_reason(user)
    assert [lane.names.count() for lane in board.lanes] == [2, 2]
    user.press("All declines…")
    user.press("Take back the decline")
    assert larger.names.count() == 3


def test_the_protocol_lists_it(user):
    user.open(ROSTER, RULES)
    decline(user, "ranking", 0)
    told = "this frees a seat in “A” and moves Ben to “A”, Eli to “B”."
    text = pdf_text(user)
    assert told in text and "Away" not in text


def test_a_later_appeal_does_not_put_another_move_under_the_decline_s_date(user):
    one_seat = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]"
    user.open("name,s\nAda,9\nBen,7\nCai,5\n", one_seat)
    decline(user, "ranking", 0)
    user.select("candidates", 2, "s")
    user.do("correct")
    user.dialog().value.setText("8")
    user.dialog().reason.setText("Marked again")
    user.press("Correct")
    text = pdf_text(user)
    day = r"\d+ [A-Z][a-z]+ \d{4}"
    now = "As the results now stand, this frees a seat in “A” and moves Cai"
    assert re.search(rf"Ada declined on {day}\. {now}", text)
    assert re.search(rf"{day}, Cai: s was changed", text)


def test_its_reason_is_published_by_a_tick_for_one_format(user):
    user.open(ROSTER, RULES)
    decline(user, "ranking", 0)
    user.do("publish")
    user.press("Give the reasons for declines")
    user.press("Save…")
    user.pick("ticked.pdf")
    assert "Away" in "".join(page.extract_text() for page in PdfReader("ticked.pdf").pages)
    assert [saved.id for saved in user.session.project.publishing.publications] == ["protocol"]
    user.select("ranking", 1, "name")
    user.press("Decline…")
    assert "The reason will be published" in dialog_text(user)


def test_the_dialog_tells_namesakes_apart_and_says_what_changes_in_a_final(user):
    final = "name = 'Final'\nwhere = \"team() = 'A'\"\norder = ['s desc']"
    user.open("id,name,s\nS1,Pam,9\nS2,Pam,8\n", f"{RULES}\n[[standing]]\n{final}")
    user.space.show_standing("Ranking")
    user.select("ranking", 0, "name")
    user.press("Decline…")
    text = dialog_text(user)
    assert "Pam (S1)" in text and "Only those who open this project see the reason." in text
    assert "This changes “Final”. Joining it: Pam (S2)." in text
    give_reason(user)
    assert banners(user)[0].startswith("Pam (S1) declined a seat in “A”. Moved up: Pam (S2) to")


def test_those_of_a_standing_that_is_gone_are_taken_back_from_the_problem_bar(user):
    schools = "name = 'Schools'\nper = ['school']\norder = ['sum(each(s)) desc']"
    user.open(ROSTER, f"{RULES}\n[[standing]]\n{schools}\nteam = [{{ name = 'Cup', size = 1 }}]")
    user.space.show_standing("Schools")
    decline(user, "ranking", 0, title="school")
    user.session.apply("Rules", partial(edits.change_rules, source=f"format = 1\n{RULES}"))
    user.tab("ranking")
    user.press("Take them back")
    assert user.session.project.declines == () and "Take them back" not in buttons(user)


def test_it_says_what_it_needs(user):
    user.open(ROSTER, RULES)
    user.select("ranking", 0, "name", last_row=1)
    user.press("Decline…")
    assert "one at a time" in user.told() and user.dialog() is None
    user.open(ROSTER, "order = ['s desc']")
    user.select("ranking", 0, "name")
    assert "Decline…" not in buttons(user)
    user.do("decline")
    assert "no seat to decline" in user.told()


def test_a_problem_file_shows_no_button(user):
    user.open((Path(__file__).parents[3] / "resources/samples/jupiter-teams.txt").read_bytes())
    for tab in ("ranking", "teams"):
        assert user.cells(tab, "Team") and "Decline…" not in buttons(user)


def test_nobody_declines_in_a_list_that_does_not_show_them(user):
    user.open(ROSTER, "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]")
    user.select("ranking", 4, "name")
    teams = user.tab("teams")
    assert "Eli" not in user.cells("teams", "name")
    button = next(b for b in teams.findChildren(QAbstractButton) if b.text() == "Decline…")
    assert not button.isEnabled()
    user.do("decline")
    assert user.dialog() is None
    user.select("teams", 0, "name")
    assert button.isEnabled()


def test_a_final_with_no_teams_shows_who_declined_also_after_it_was_a_roll_up(user):
    final = "[[standing]]\nname = 'Final'\nwhere = \"team() = 'A'\"\n"
    user.open(ROSTER, f"{RULES}\n{final}per = ['school']")
    user.space.show_standing("Final")
    user.select("ranking", 0, "school")
    source = f"format = 1\n{RULES}\n{final}order = ['s desc']\n"
    user.session.apply("", partial(edits.change_rules, source=source))
    user.wait()
    assert user.session.is_fresh and user.cells("ranking", "name") == ["Ada"]
    user.space.show_standing("Ranking")
    decline(user, "ranking", 0)
    user.space.show_standing("Final")
    assert user.cells("ranking", "name", "Team") == ["Ada (declined)", "Ben"]
    assert "".join(pdf_text(user).split()).count("(declined)") == 2


def test_a_tie_break_is_not_chosen_unasked_where_it_could_change_prizes(user):
    roster = "name,s,t\nAda,9,1\nBen,9,2\nCai,5,3\n"
    rules = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]\n"
    user.open(roster, rules + "band = [{ name = 'Winner', top = 1 }]")
    user.press("Decide…", user.tab("teams"))
    assert user.dialog().by_hand.isChecked()


def test_one_who_declined_is_compared_with_one_who_moved_up(user):
    user.open(ROSTER, RULES)
    decline(user, "ranking", 0)
    user.select("ranking", 0, "name", last_row=1)
    lines = user.space.why.text.toPlainText().splitlines()
    assert lines[0] == "Ada · Ben"
    assert lines[lines.index("Team", -8) + 1].startswith("Ada: Declined")
    assert lines[lines.index("After a decline") + 1].startswith("Ben: Moved up")
