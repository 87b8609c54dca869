"""The lines on the chart, by mouse and by keyboard, and a band's card."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QLabel

from core.base.problems import CutlineError
from core.explain.bands import band_sentences
from core.explain.values import Person
from core.jobs.context import context_of
from core.jobs.order import rank_by
from core.project.column_edits import rename_column
from gui.widgets.cell_text import PAD

LEFT = Qt.MouseButton.LeftButton
ROSTER = "name,year,s\n" + "".join(f"P{n},{9 + n % 2},{n // 2}\n" for n in range(20))
"""Each year has the marks 0 to 9."""
TIED = "name,year,s\nAda,9,9\nBen,9,8\nCai,9,8\nDee,9,1\nEli,10,9\nFay,10,8\nGus,10,8\n"
BANDS = "{ name = 'Winner', top = '20%' }, { name = 'Prize', line = 5 }"


def open_chart(user, bands=BANDS, roster=ROSTER):
    user.open(roster, f"order = ['s desc']\ngroup_by = ['year']\nband = [{bands}]")
    return user.tab("charts").view


def counts(user):
    """How many have each band in year 9, and then in year 10."""
    rows = user.session.standing
    pairs = list(zip(rows.groups.codes, rows.bands, strict=True))
    return [pairs.count((group, n)) for group in (0, 1) for n in range(len(rows.rules.bands))]


def table(view):
    model = view.scores
    return [
        " ".join(model.index(row, column).data() for column in range(model.width)).strip()
        for row in range(model.height)
    ]


def drag(qtbot, view, band, score):
    """Leaves the button held."""
    chart = view.chart.chart()
    start = view.chart.handles[band].geometry().center()
    x = min(range(view.chart.width()), key=lambda x: abs(chart.value_at(x) - score))
    qtbot.mousePress(view.chart, LEFT, pos=start)
    for point in (start + QPoint(8, 0), QPoint(x, start.y())):
        qtbot.mouseMove(view.chart, point)


def test_the_table_has_every_score_and_marks_the_lines(user):
    view = open_chart(user, roster=TIED)
    assert table(view) == ["9 1 1 25%", "8 2 3 75% Prize", "1 1 4 100%"]


def test_all_follows_a_drag_and_its_release_is_one_undo_step(user, qtbot):
    view = open_chart(user)
    drag(qtbot, view, 0, 6)
    listed = [view.near.item(row).text() for row in range(5)]
    assert listed[0] == "Winner ≥ 6\n4 of 10 (40%)"
    assert listed[3:] == ["  ✓  6  P12 (rank 4)", "  ✗  5  P10 (rank 5)"]
    assert table(view)[3] == "6 1 4 40% Winner"
    assert not user.session.undo_stack.canUndo()
    qtbot.mouseRelease(view.chart, LEFT)
    user.wait()
    assert counts(user) == [4, 1, 2, 3]
    user.do("undo")
    assert counts(user) == [2, 3, 2, 3] and not user.session.undo_stack.canUndo()
    assert view.chart.handles[0].accessibleName() == "Line: Winner: top 20%, now 8"


def test_escape_abandons_a_drag_and_a_click_moves_nothing(user, qtbot):
    view = open_chart(user)
    drag(qtbot, view, 1, 2)
    qtbot.keyClick(view.chart.handles[1], Qt.Key.Key_Escape)
    qtbot.mouseRelease(view.chart, LEFT)
    qtbot.mouseClick(view.chart, LEFT, pos=view.chart.handles[1].geometry().center())
    user.wait()
    assert table(view)[4].endswith("Prize") and not user.session.undo_stack.canUndo()


def test_keys_move_a_line_even_before_the_last_result_is_in(user, qtbot):
    view = open_chart(user)
    with user.holding():
        for _ in range(2):
            qtbot.keyClick(view.chart.handles[1], Qt.Key.Key_Left)
        qtbot.keyClick(view.chart.handles[0], Qt.Key.Key_Right)
    assert counts(user) == [1, 6, 2, 3]
    assert view.chart.handles[1].accessibleName() == "Line: Prize ≥ 3"
    for _ in range(3):
        qtbot.keyClick(view.chart.handles[0], Qt.Key.Key_PageDown)
    user.wait()
    assert counts(user) == [7, 0, 2, 3]  # it stopped at the other line


def test_a_tie_is_offered_both_ways(user):
    view = open_chart(user, "{ name = 'Winner', top = 2 }", TIED)
    assert "the tie for places 2 to 3 runs past" in view.ties.banners[0].text.text()
    assert view.group.itemText(1) == "Year 10 (a tie)"
    user.press("Leave them out (“Winner” for 1)")
    assert counts(user) == [1, 3]
    user.press("Take them in (“Winner” for 3)")
    assert counts(user) == [3, 3]


def test_the_chart_says_why_a_band_is_empty(user):
    view = open_chart(user, "{ name = 'Winner', top = 2, line = 3527 }")
    assert "needs at least 3527, and the best is 9" in view.ties.banners[0].text.text()


def test_the_table_fits_a_lines_row_and_starts_at_the_top_for_another_group(user):
    roster = "name,year,s\n" + "".join(f"P{n},{9 + n % 2},{n // 2}\n" for n in range(1400))
    view = open_chart(user, "{ name = 'Prize-winner', line = 100 }", roster)
    bold = view.font()
    bold.setBold(True)
    for column in range(view.scores.width):
        text = view.scores.index(599, column).data()
        room = view.table.columnWidth(column) - 2 * PAD
        assert QFontMetrics(bold).horizontalAdvance(text) <= room
    view.table.scrollToBottom()
    view.group.setCurrentIndex(1)
    user.wait()
    assert view.table.verticalScrollBar().value() == 0


def test_times_keep_their_tenths(user):
    user.open("name,t\nAda,4:17.0\nBen,4:17.7\n", "order = ['t asc']")
    assert table(user.tab("charts").view) == ["4:17.0 1 1 50%", "4:17.7 1 2 100%"]


def test_a_group_with_no_line_is_given_one_by_a_button(user):
    open_chart(user, "{ name = 'Winner', line = { 9 = 7 } }")
    assert "year 10" in str(user.session.result.error)
    user.press("Draw it at 7")
    assert counts(user) == [3, 3] and not user.session.result.error


@pytest.mark.parametrize(("button", "winners"), [("Take the top 20%", 2), ("Draw it at 7", 3)])
def test_one_button_gives_a_new_group_the_share_or_the_mark_alone(user, button, winners):
    tables = "top = { 8 = '20%', 9 = 'any' }, line = { 8 = 'any', 9 = 7 }"
    view = open_chart(user, f"{{ name = 'Winner', {tables} }}")
    assert len(user.session.result.error.problems) == 1
    user.choose(view.group, 1)
    notes = [note.text() for note in view.ties.findChildren(QLabel)]
    assert any("no line for this group" in note for note in notes)
    user.press(button)
    assert counts(user) == [3, winners] and not user.session.result.error


def test_a_rank_that_is_compared_with_a_share_is_mended_by_a_button(user):
    open_chart(user, "{ name = 'Winner', when = 'rank() <= 20%' }")
    user.press("Take the top 20%")
    assert counts(user) == [2, 2]


def test_a_mark_is_not_carried_over_to_another_sort_key(user):
    open_chart(user)
    with pytest.raises(CutlineError, match="“Prize” has a mark to reach on “s”"):
        rank_by(context_of(user.session.project, user.session.result, "Ranking"), "s", False)


def test_lines_for_each_group_outlast_renaming_and_saving(user, qtbot):
    qtbot.keyClick(open_chart(user).chart.handles[1], Qt.Key.Key_Left)
    user.wait()
    for old, new in (("year", "Form"), ("s", "Marks")):
        user.session.apply("", partial(rename_column, name=old, new=new))
        user.wait()
    user.do("save")
    user.pick("p.cutline")
    user.window.opening.open_files(["p.cutline"])
    user.wait()
    assert user.session.standing.rules.group_by == ("Form",)
    assert counts(user) == [2, 4, 2, 3]


def test_next_terms_set_up_says_which_lines_were_moved_last_time(user, qtbot):
    qtbot.keyClick(open_chart(user).chart.handles[0], Qt.Key.Key_Left)
    user.wait()
    user.do("save")
    user.pick("p.cutline")
    user.open(ROSTER, name="next.csv")
    user.press("Use this set-up")
    assert "set for each group last time: Winner." in user.told()
    assert counts(user) == [3, 2, 2, 3]


@pytest.mark.parametrize("is_builtin", [False, True])
def test_lines_are_offered_but_not_under_a_built_in_rule(user, is_builtin):
    if is_builtin:
        user.window.opening.open_sample("korean-english-math")
        user.wait()
    else:
        user.open(ROSTER, "order = ['s desc']")
    buttons = user.tab("charts").view.findChildren(QAbstractButton)
    offered = [button.text() for button in buttons if button.isVisible()]
    assert ("Draw the lines…" in offered) != is_builtin


def retype(user, qtbot, path, text):
    field = user.tab("rules").form.inputs[path]
    field.selectAll()
    qtbot.keyClick(field, Qt.Key.Key_Delete)
    qtbot.keyClicks(field, text)
    user.session.finish_typing.emit()
    user.wait()


def test_the_card_edits_a_share_a_line_and_a_groups_line(user, qtbot):
    open_chart(
        user, "{ name = 'W', top = 1, ties = 'none' }, { name = 'P', line = { 9 = 5, 10 = 5 } }"
    )
    retype(user, qtbot, ("band", 0, "top"), "30%")
    retype(user, qtbot, ("band", 1, "line", "10"), "2,5")
    assert counts(user) == [3, 2, 3, 4]
    retype(user, qtbot, ("band", 0, "line"), "9")
    retype(user, qtbot, ("band", 0, "top"), "")
    assert counts(user) == [1, 4, 1, 6] and user.session.project.draft is None


def test_a_first_name_and_a_surname_are_picked_by_mouse(user):
    user.open("Code,Family,Given,s\nx1,Chen,Denis,9\nx2,Chen,Irina,7\n", "order = ['s desc']")
    for name in ("Given", "Family"):
        menu = user.tab("rules").form.inputs["label",].options
        next(action for action in menu.actions() if action.text() == name).trigger()
        user.session.finish_typing.emit()
        user.wait()
    assert str(user.session.standing.frame.label(1)) == "Irina Chen"


def test_why_and_the_card_follow_a_share_that_was_dragged(user, qtbot):
    qtbot.keyClick(open_chart(user).chart.handles[0], Qt.Key.Key_Left)
    user.wait()
    standing = user.session.standing
    reasons = [str(band_sentences(Person(standing, index))[0].text) for index in (18, 19)]
    assert reasons[0] == "“Winner”, as s is 9, and must be at least 7."
    assert reasons[1] == "“Winner”, as place 1 is within the top 20% (2 places of 10)."
    retype(user, qtbot, ("band", 0, "line", "10"), "9")
    assert counts(user) == [3, 2, 1, 4]
    retype(user, qtbot, ("band", 0, "line", "10"), "any")
    assert counts(user) == [3, 2, 2, 3]
