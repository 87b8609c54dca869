"""The job that draws the lines, and an olympiad's way to it."""

from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit

ROSTER = "name,year,s,oral\n" + "".join(f"P{n},{9 + n % 2},{n // 2},{n % 3}\n" for n in range(20))
FIRST_NAMES = ["Ada", "Ben", "Cai", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jon"]
SURNAMES = ["Oak", "Larch", "Rowan", "Hazel", "Birch", "Willow", "Cedar", "Maple"]
OPENING_A_LIST_AND_PICKING = 2


def write_day(name, headers, marks):
    rows = [
        f"{101 + n},{FIRST_NAMES[n % 10]} {SURNAMES[n // 10]},{9 + n % 3},{marks(n // 3)}\n"
        for n in range(75)
    ]
    Path(name).write_text(f"ID,Name,Year,{headers}\n" + "".join(rows))


def pick_files(user, *names):
    """A click on each file, and one on Open."""
    dialog = user.dialog(QFileDialog)
    dialog.setDirectory(str(Path.cwd()))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(" ".join(f'"{name}"' for name in names))
    dialog.accept()
    user.clicks += len(names) + 1
    user.wait()


@pytest.mark.parametrize(("second_day", "is_at_once"), [("P3,P4", True), ("P1,P2", False)])
def test_two_days_become_prizes_in_three_years_within_20_clicks(user, second_day, is_at_once):
    write_day("day1.csv", "P1,P2", lambda n: f"{n % 5},{n % 2}")
    write_day("day2.csv", second_day, lambda n: f"{n // 5 * 5},{1 - n % 2}")  # the total is n + 1
    user.press("Open a file…")
    if is_at_once:
        pick_files(user, "day1.csv", "day2.csv")
    else:
        pick_files(user, "day1.csv")
        user.press("Add files")
        pick_files(user, "day2.csv")
    user.press("Add")
    user.press("Draw the lines…")
    assert user.dialog().uncounted.isVisible()  # a jury that forgets the second day is told
    user.press("Cancel")
    user.press("Add them to the total")
    user.press("Draw the lines…")
    assert not user.dialog().uncounted.isVisible()
    user.choose(user.dialog().apart, "Year")
    user.clicks += OPENING_A_LIST_AND_PICKING
    user.press("Add")

    assert user.clicks <= 20
    assert user.space.charts.isVisible() and len(user.space.charts.view.chart.handles) == 2
    assert not (user.session.result.error or user.session.result.doubts)
    awarded = Counter(row for row in user.cells("ranking", "total", "Band") if " " in row)
    winners = ["25 Winner", "24 Winner"]
    prize_winners = [f"{total} Prize-winner" for total in (23, 22, 21, 20)]
    assert awarded == dict.fromkeys(winners + prize_winners, 3)


def open_dialog(user, rules=""):
    user.open(ROSTER, f"order = ['s desc']\n{rules}")
    user.do("lines")
    return user.dialog()


@pytest.mark.parametrize(
    ("preset", "bands"),
    [
        (1, {"Gold": 2, "Silver": 4, "Bronze": 4}),
        (2, {"Gold": 2, "Bronze": 2}),
        (3, {"Pass": 10}),
    ],
)
def test_presets(user, preset, bands):
    open_dialog(user).which.setCurrentIndex(preset)
    user.press("Add")
    assert Counter(filter(None, user.cells("ranking", "Band"))) == bands


def test_a_wrong_figure_cannot_be_added_and_a_useless_one_is_pointed_out(user):
    dialog = open_dialog(user)
    dialog.rows[1].for_all.figure.setText("120")
    assert not dialog.ok.isEnabled() and "from 0 to 100" in dialog.refusal.text()
    dialog.rows[1].for_all.figure.setText("5")
    assert dialog.ok.isEnabled() and "Nobody can get “Prize-winner”" in dialog.refusal.text()


DRAWN = """group_by = ['year']
[[band]]
name = "A"
top = { 9 = 1, 10 = "20%" }  # as agreed
[[band]]
name = "B"
top = 4
ties = "none"
when = "oral > 0"
[[band]]
name = "C"
when = "oral = 2"
"""


def test_what_the_dialog_cannot_say_is_left_alone(user):
    dialog = open_dialog(user, DRAWN)
    before = user.session.project.rules.source
    dialog.rows[1].for_all.figure.setText("5")
    dialog.rows[2].name.setText("Mention")
    user.press("OK")
    wanted = before.replace("top = 4", "top = 5").replace('"C"', '"Mention"')
    assert user.session.project.rules.source == wanted


def test_bands_are_removed_and_added_in_one_step(user):
    dialog = open_dialog(user, DRAWN)
    user.press("Remove", nth=0)
    dialog.rows[0].for_all.kind.setCurrentIndex(dialog.rows[0].for_all.kind.findData("mark"))
    user.press("Add a band")
    user.choose(dialog.apart, "(everyone together)")
    user.press("OK")
    rules = user.session.project.rules.top
    assert [band.name for band in rules.bands] == ["B", "C", "Band"] and not rules.group_by
    assert rules.bands[0].when and rules.bands[0].line and not rules.bands[0].top


def test_lines_for_each_group_are_not_lost_by_changing_the_groups(user):
    dialog = open_dialog(user, DRAWN)
    user.choose(dialog.apart, "(everyone together)")
    user.press("OK")
    assert "has a line for each of the present groups" in dialog.refusal.text()
    assert not user.session.undo_stack.canUndo()


def shown_counts(user, dialog):
    user.wait()
    return [prize_row.for_all.count.text() for prize_row in dialog.rows]


def test_the_counts_follow_what_is_typed_and_an_empty_band_says_why(user):
    dialog = open_dialog(user)
    assert shown_counts(user, dialog) == ["2", "4"]
    dialog.rows[0].for_all.minimum.setText("3527")
    assert shown_counts(user, dialog) == ["0", "6"]
    assert "at least 3527, and the best is 9" in dialog.rows[0].why_empty.text()
    dialog.rows[0].for_all.minimum.clear()
    user.choose(dialog.apart, "year")
    assert shown_counts(user, dialog) == ["0", "4"]
    assert "Year 9: Nobody gets “Winner”: 8% of 10" in dialog.rows[0].why_empty.text()


DRAGGED = """group_by = ['year']
band = [{ name = "A", top = { 9 = "any", 10 = "50%" }, line = { 9 = 6, 10 = "any" } }]
"""


@pytest.mark.parametrize(("minimum", "marks"), [("3", ["6", "3"]), ("8", ["8", "8"])])
def test_a_minimum_holds_in_every_group_after_a_drag(user, qtbot, minimum, marks):
    qtbot.keyClicks(open_dialog(user, DRAGGED).rows[0].for_all.minimum, minimum)
    user.press("OK")
    [band] = user.session.project.rules.top.bands
    assert [mark.text for mark in band.line.values()] == marks
    assert [top.text for top in band.top.values()] == ["50%"]


def test_each_groups_figure_is_edited(user):
    groups = open_dialog(user, DRAGGED).rows[0].groups
    assert [inputs.figure.text() for inputs in groups.values()] == ["6", "50"]
    user.choose(groups[0].kind, "count")
    user.wait()
    assert [inputs.count.text() for inputs in groups.values()] == ["6", "5"]
    user.press("OK")
    [band] = user.session.project.rules.top.bands
    assert [top.text for top in band.top.values()] == ["6", "50%"] and band.line is None


@pytest.mark.parametrize(("times", "is_asked"), [("4:17 4:54", True), ("0:04.2 0:04.6", False)])
def test_a_time_with_a_point_is_asked_about_unless_it_suits_as_seconds(user, times, is_asked):
    user.open("name,t\nAda,{}\nBen,{}\n".format(*times.split()), "order = ['t asc']")
    user.do("lines")
    dialog = user.dialog()
    dialog.which.setCurrentIndex(3)
    dialog.rows[0].for_all.figure.setText("4.30")
    assert dialog.ok.isEnabled() != is_asked
    if is_asked:
        user.press("Make it 4:30")
    assert shown_counts(user, dialog) == ["1"]


BY_YEAR = """order = ["s desc"]
[[standing]]
name = "Years"
per = ["year"]
score = [{ name = "total", formula = "sum(each(s))" }]
order = ["total desc"]
"""


@pytest.mark.parametrize("is_from_menu", [True, False])
def test_lines_are_drawn_on_the_standing_that_is_shown(user, is_from_menu):
    user.open(ROSTER, BY_YEAR)
    user.space.show_standing("Years")
    if is_from_menu:
        user.do("lines")
    else:
        user.tab("charts")
        user.press("Draw the lines…")
    texts = [label.text() for label in user.dialog().findChildren(QLabel)]
    assert any(text.startswith("The lines of “Years”") for text in texts)
    user.press("Add")
    assert [len(rules.bands) for rules in user.session.project.rules.standings] == [0, 2]
