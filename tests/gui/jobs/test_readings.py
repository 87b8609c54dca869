"""A panel's readings become awards, and the jury looks at its readers."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from core.explain.explanation import explanation_text
from core.explain.namesakes import distinct_label
from core.export.choosing.saved_choices import default_options
from core.export.formats import FORMATS
from core.export.publishing import make_publication
from core.jobs import readings
from core.jobs.context import context_of
from core.jobs.removing import remove_column
from core.project import column_edits
from core.rules.gallery import sample_path
from tests.gui.pages.test_declining import decline
from tests.gui.publish.test_picking import change_rules

SAMPLE = sample_path("panel").read_text("utf-8")
WITH_IDS = """\
ID,Name,School,Reviewer,Essay,Interview,Comment
A1,Ada Fox,North,Kim,5,4,Very clear aims here
A1,Ada Fox,North,Lee,3,4,A little thin overall
A2,Ada Fox,South,Kim,3,3,Would like to hear more
A2,Ada Fox,South,Lee,2,2,Not this year at least
A3,Ben Ito,North,Lee,3,3,Sound and well argued
A3,Ben Ito,North,Roy,4,3,Good use of the sources
A3,Ben Ito,North,Kim,4,4,Strong letters of support
"""


def click_and_type(user, box, text):
    user.qtbot.mouseClick(box.lineEdit(), Qt.MouseButton.LeftButton)
    user.qtbot.keyClicks(box, text)


def combine(user, text, *, evens_out=True, awards=1, waiting=0):
    user.open(text)
    user.press("Combine the readings…")
    if evens_out:
        user.press("Even out the readers")
    for box, count in ((user.dialog().awards, awards), (user.dialog().waiting, waiting)):
        user.clicks += 1
        click_and_type(user, box, str(count))
    user.press("Add")


def readers_view(user):
    charts = user.tab("charts")
    titles = [charts.names.tabText(number) for number in range(charts.names.count())]
    charts.names.setCurrentIndex(titles.index("Readers"))
    user.wait()
    return charts.view


def rows_of(table):
    model = table.model()
    return [list(model.texts(row)) for row in range(model.rowCount())]


def form(user):
    return readings.read(context_of(user.session.project, user.session.result, ""))


def test_180_readings_become_ten_awards_and_a_waiting_list_in_15_clicks(user):
    user.clicks += 3  # Open, the file, and the file dialog's button
    combine(user, SAMPLE, awards=10, waiting=5)
    result = user.session.result
    assert len(result.roster) == 180 and user.clicks <= 15
    assert not result.obstacle and not result.warnings
    assert user.space.tabs.currentWidget() is user.space.ranking
    ticked = [name for name, offer in user.space.job_bar.buttons.items() if "✓" in offer.text()]
    assert ticked == ["readings"]
    assert user.cells("ranking", "Team") == ["Award"] * 10 + ["Waiting list"] * 5 + [""] * 45

    made = user.cells("ranking", "applicant", "Mean mark")
    user.do("undo")
    assert user.session.project.are_rules_guessed
    user.session.close()
    user.window.opening.open_sample("panel")
    user.wait()
    assert user.cells("ranking", "applicant", "mean mark") == made


def test_a_declined_award_goes_to_the_waiting_list_and_changes_no_mark(user):
    combine(user, SAMPLE, awards=10, waiting=5)
    marks = user.cells("ranking", "applicant", "Rank", "Mean mark")
    bars = readers_view(user).chart.lines
    decline(user, "ranking", 0, "Funded elsewhere", "applicant")
    assert user.cells("ranking", "applicant", "Rank", "Mean mark") == marks
    teams = ["(declined)", *["Award"] * 10, *["Waiting list"] * 5, ""]
    assert user.cells("ranking", "Team")[:17] == teams
    view = readers_view(user)
    flagged = {row[0] for row in rows_of(view.gaps) if row[1]}
    assert view.chart.lines == bars and flagged == set(user.cells("ranking", "applicant")[8:19])
    readers_view(user)
    user.press("Even out the readers")
    assert user.cells("ranking", "Team")[0] == "(declined)"


def test_namesakes_stay_apart_and_only_what_agrees_is_kept(user):
    combine(user, WITH_IDS, evens_out=False)
    assert not user.session.result.obstacle
    assert list(user.session.standing.frame.columns) == ["ID", "Name", "School"]
    assert user.cells("ranking", "Name", "Times read", "Mean mark") == [
        "Ada Fox 2 8.00",
        "Ben Ito 3 7.00",
        "Ada Fox 2 5.00",
    ]


def test_the_view_shows_the_readers_before_the_tick_and_who_moves(user):
    combine(user, SAMPLE, evens_out=False, awards=10, waiting=5)
    as_marked = user.cells("ranking", "applicant", "Rank")
    source = user.session.project.rules.source
    view = readers_view(user)
    lines = view.chart.lines
    assert (lines[0].name, lines[-1].name) == ("Dr Adler", "Mr Chen")
    assert sum(int(line.shared) for line in lines) == 180
    assert "would change" in view.summary.text()
    name, ranks, outcomes = rows_of(view.moves)[0]
    before, after = ranks.split(" → ")
    assert f"{name} {before}" in as_marked and outcomes.endswith("→ Award")
    flagged = {row[0] for row in rows_of(view.gaps) if row[1]}
    assert flagged == {cells.rpartition(" ")[0] for cells in as_marked[7:19]}  # two tie at 15

    user.press("Even out the readers")
    assert view.chart.lines == lines and "has changed" in view.summary.text()
    assert f"{name} {after}" in user.cells("ranking", "applicant", "Rank")
    user.session.pick_standing(0)
    assert readers_view(user).evens_out.isChecked()
    user.press("Even out the readers")
    assert user.session.project.rules.source.split() == source.split()
    user.do("undo")
    assert view.evens_out.isChecked()


def test_a_click_on_a_disagreement_goes_to_the_reading(user):
    combine(user, WITH_IDS)
    gaps = readers_view(user).gaps
    assert rows_of(gaps)[0] == ["Ada Fox (A1)", "⚑", "2", "0.00", "Lee: 7", "Kim: 9"]
    place = gaps.visualRect(gaps.model().index(0, 5)).center()
    user.qtbot.mouseClick(gaps.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.wait()
    assert user.space.tabs.currentWidget() is user.space.candidates
    current = user.space.candidates.table.currentIndex()
    assert (current.row(), current.data()) == (0, "5")


@pytest.mark.parametrize(
    "fix", ["Do not even out the readers", "Even out only those who share applicants"]
)
def test_a_reader_who_is_alone_is_named_and_a_button_leads_back(user, fix):
    combine(user, WITH_IDS + "A4,Cai Moss,South,Sam,5,4,Read by nobody else\n")
    [problem] = user.space.problems.problems
    assert "“Sam” shares no applicant" in problem.local() and problem.place.line == 9
    user.press(fix)
    assert user.cells("ranking", "Name", "Mean mark")[0] == "Cai Moss 9.00"
    assert readers_view(user).chart.lines[-1].name == "Sam shares no applicant"
    assert readers_view(user).evens_out.isChecked() == fix.startswith("Even")
    source = user.session.project.rules.source
    user.do("readings")
    user.press("OK")
    assert user.session.project.rules.source == source


def test_a_withdrawn_reading_is_left_out_of_the_comparison(user):
    combine(user, WITH_IDS + "A2,Ada Fox,South,Roy,9,9,Surely a slip of the hand\n")
    user.select("candidates", 7, "Essay")
    user.do("withdraw")
    user.session.pick_standing(1)
    assert user.cells("ranking", "Mean mark") == ["8.00", "7.00", "5.00"]


def test_the_dialog_changes_the_criteria_and_the_seats(user):
    combine(user, WITH_IDS, waiting=1)
    for criteria in (("Essay",), ("Essay", "Interview")):
        user.do("readings")
        user.dialog().criteria.options.actions()[1].trigger()
        user.dialog().waiting.setValue(len(criteria) - 1)
        user.press("OK")
        assert (form(user).criteria, form(user).waiting) == (criteria, len(criteria) - 1)
        assert form(user).evenness.name == "WHOLE_PANEL" and not user.session.result.obstacle
    user.do("readings")
    user.choose(user.dialog().applicant, "Reviewer")
    user.press("OK")
    assert "a column each" in user.dialog().refusal.text()
    user.choose(user.dialog().reader, "ID")
    user.press("OK")
    assert user.cells("ranking", "Reviewer") == ["Kim", "Roy", "Lee"]


def test_a_weighted_average_that_was_set_up_first_is_the_mark(user):
    user.open(WITH_IDS)
    user.press("Weighted average…")
    for name in ("Essay", "Interview"):
        user.dialog().rows[name].out_of.setText("5")
    user.press("Add")
    user.press("Combine the readings…")
    user.press("Add")
    assert user.cells("ranking", "Mean mark") == ["80.00", "70.00", "50.00"]
    assert user.session.result.default.name == "Applicants"


def test_a_weighted_average_that_is_set_up_later_can_be_ticked(user):
    combine(user, WITH_IDS)
    user.press("Weighted average…")
    for name in ("Essay", "Interview"):
        user.dialog().rows[name].out_of.setText("5")
    user.press("Add")
    user.do("readings")
    for action in user.dialog().criteria.options.actions():
        action.trigger()
    user.press("OK")
    assert user.cells("ranking", "Mean mark") == ["80.00", "70.00", "50.00"]
    assert user.session.result.default.name == "Applicants"


def test_a_name_that_differs_under_one_id_is_a_fault_and_is_not_dropped(user):
    more = "A4,Cai Moss,South,Kim,1,1,\nA4,Cai Mass,South,Lee,2,1,\n"
    combine(user, WITH_IDS + more)
    assert "“Cai Mass” differs from “Cai Moss”" in str(user.session.result.error)
    assert "“keep”" not in str(user.session.result.error)


def test_it_follows_columns_that_are_renamed_and_removed(user):
    combine(user, SAMPLE.replace("comment", "town").replace("\n", ",Leeds\n"))
    assert "Leeds" in user.session.standing.frame.columns
    for old, new in (("reader", "Read by"), ("applicant", "Who")):
        user.session.apply("", lambda p, o=old, n=new: column_edits.rename_column(p, o, n))
    for name in ("plan", "Leeds"):
        user.session.apply("", lambda project, name=name: remove_column(project, name)[0])
    user.wait()
    assert not user.session.result.obstacle
    assert (form(user).applicant, form(user).reader) == ("Who", "Read by")
    assert form(user).criteria == ("merit", "impact")


def test_next_years_file_takes_the_same_set_up(user):
    combine(user, WITH_IDS)
    last_year = form(user)
    user.do("save")
    user.pick("last.cutline")
    user.open(WITH_IDS.replace("Kim", "Pat").replace("Ben Ito", "Dee Park"), name="next.csv")
    user.press("Use this set-up")
    assert form(user) == last_year and not user.session.result.obstacle


def test_with_the_lowest_first_a_reader_who_marks_high_is_harsh(user):
    combine(user, WITH_IDS)
    user.do("readings")
    user.choose(user.dialog().direction, False)
    user.press("OK")
    assert user.cells("ranking", "ID") == ["A2", "A3", "A1"]
    assert "Kim gave 9, and is harsh by" in explanation_text(
        user.session.result, user.session.standing, 0, None, None
    )
    assert readers_view(user).chart.sides == ("more lenient", "harsher")
    user.do("readings")
    assert user.dialog().direction.currentText() == "lowest first"


def test_typing_after_one_click_replaces_a_count(user):
    combine(user, WITH_IDS, awards=2)
    user.do("readings")
    box = user.dialog().awards
    user.dialog().activateWindow()
    user.qtbot.waitUntil(user.dialog().isActiveWindow)
    box.setFocus(Qt.FocusReason.MouseFocusReason)
    user.qtbot.mouseClick(box.lineEdit(), Qt.MouseButton.LeftButton)
    user.qtbot.waitUntil(box.lineEdit().hasSelectedText)
    user.qtbot.keyClicks(box, "10")
    assert box.value() == 10


def test_a_reload_names_a_newcomer_once_and_accounts_for_every_move(user):
    head = "Applicant,Reader,Essay\n"
    rows = {"Ada Fox": 9, "Ben Ito": 7, "Cai Moss": 7, "Dee Park": 2}

    def table(marks):
        return head + "".join(
            f"{name},{reader},{mark + turn}\n"
            for name, mark in marks.items()
            for turn, reader in enumerate(["Kim", "Lee", "Roy"])
        )

    combine(user, table(rows), awards=2)
    Path("in.csv").write_text(table({**rows, "Cai Moss": 6, "Eli Tran": 3}))
    user.do("reload")
    told = " ".join(label.text() for label in user.dialog().findChildren(QLabel))
    assert "3 rows added: Eli Tran." in told
    assert "Changes of rank: 2. Changes of only a band or a team: 1." in told
    assert user.dialog().lists.tabText(1) == "Who moves: 3"
    user.dialog().ok.click()
    user.wait()
    assert user.cells("ranking", "Applicant", "Mean mark", "Team") == [
        "Ada Fox 10.00 Award",
        "Ben Ito 8.00 Award",
        "Cai Moss 7.00",
        "Eli Tran 4.00",
        "Dee Park 3.00",
    ]


def test_the_lists_of_awards_have_each_applicants_id(user):
    combine(user, WITH_IDS, awards=3)
    assert user.cells("teams", "ID", "Name") == ["A1 Ada Fox", "A3 Ben Ito", "A2 Ada Fox"]
    result = user.session.result
    assert str(distinct_label(result.default.frame, 1)) == "Ada Fox (A2)"
    options = default_options(result, FORMATS["html"])
    publication = make_publication([result.default], options)
    assert {"ID", "Name"} <= {column.name for column in publication.team_columns}


@pytest.mark.parametrize("share_a_reader", [False, True])
def test_namesakes_are_told_apart_by_mouse_and_stay_so_after_a_reload(user, share_a_reader):
    piles = {}
    for line in SAMPLE.splitlines()[1:]:
        applicant, reader, *_ = line.split(",")
        piles.setdefault(applicant, set()).add(reader)
    name, *others = piles
    other = next(other for other in others if bool(piles[other] & piles[name]) == share_a_reader)
    merged = SAMPLE.replace(other, name)
    combine(user, merged, awards=10)
    [doubt] = user.session.result.doubts
    assert f"“{name}” has 6 readings" in doubt.local()

    user.press("Two people: tell them apart…")
    dialog = user.dialog()
    assert not dialog.ok.isEnabled()
    for position in (3, 4, 5):
        dialog.list.item(position).setCheckState(Qt.CheckState.Checked)
    user.press("Tell them apart")
    Path("in.csv").write_text(merged + "Zed Quill,Dr Adler,1,1,1,\nZed Quill,Mr Chen,1,1,1,\n")
    user.do("reload")
    user.dialog().ok.click()
    user.wait()
    assert not user.session.result.obstacle
    listed = user.cells("ranking", "applicant", "Times read")
    assert {f"{name} 3", f"{name} (2) 3", "Zed Quill 2"} <= set(listed) and len(listed) == 61

    late = "".join(f"{name},{reader},2,2,2,\n" for reader in ("Dr New", "Ms Late"))
    Path("in.csv").write_text(Path("in.csv").read_text() + late)
    user.do("reload")
    user.dialog().ok.click()
    user.wait()
    assert "Whose reading is this?" in user.asked()[0] and "Dr New" in user.asked()[0]
    user.answer(f"“{name} (2)”")
    assert "Ms Late" in user.asked()[0]
    user.answer(f"“{name}”")
    assert not user.session.result.obstacle
    assert {f"{name} 4", f"{name} (2) 4"} <= set(user.cells("ranking", "applicant", "Times read"))


def test_seats_from_a_column_are_shown_so_and_stay_until_a_number_is_typed(user):
    combine(
        user,
        "applicant,reader,merit\nAda,Kim,5\nAda,Lee,4\nBen,Kim,3\nBen,Lee,2\n",
        evens_out=False,
    )
    change_rules(user, "size = 1", 'size = "Readings"')
    user.do("readings")
    assert (user.dialog().awards.text(), user.dialog().waiting.text()) == (
        "from “Readings”",
        "none",
    )
    user.dialog().waiting.setValue(3)
    user.dialog().accept()
    user.wait()
    assert 'size = "Readings"' in user.session.project.rules.source
    user.do("readings")
    user.dialog().awards.setValue(1)
    user.dialog().accept()
    user.wait()
    assert [team.size for team in user.session.standing.rules.teams] == [1, 3]
