"""Placing by choice and splitting, by mouse, from the file to the PDF."""

import re

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication

from core.project import edits
from gui.ways.split.lane import ID

ELECTIVES = """Pupil,Average,Choice 1,Choice 2
Ada,90,Art,Band
Ben,84.5,art,Band
Cai,81,Art,Band
Dee,70,Band,Art
Eli,70,Band,
"""
YEAR = "id,name,sex,maths,friend\n" + "".join(
    f"{n + 1},Pupil {chr(65 + n)},{'FM'[n % 2]},{40 + 5 * n},{'Pupil B' * (n == 0)}\n"
    for n in range(8)
)


def pdf_text(user):
    user.do("publish")
    user.press("Save…")
    user.pick("out.pdf")
    text = " ".join(page.extract_text() for page in PdfReader("out.pdf").pages)
    return " ".join(text.split())


def test_placing_by_choice(user):
    user.open(ELECTIVES)
    user.press("Place by choice…")
    QGuiApplication.clipboard().setText("Team\tSeats\nband\t2\nArt\t2\n")
    user.press("Paste seats")
    user.press("Fill the teams")
    user.press("Decide…")
    user.press("Take none of them")
    user.press("Decide")
    demand = user.space.teams.view
    assert demand.model.rows == [
        ["Art", "3", "4", "2 of 2", "84.5", "2"],
        ["Band", "2", "5", "1 of 2", "81", "2"],
    ]
    assert demand.chart.bars == [("Choice 1", 2), ("Choice 2", 1), ("No seat", 2)]
    assert user.cells("teams", "Team", "Pupil") == [
        "Art Ada",
        "Art Ben",
        "Waiting list Cai",
        "Waiting list Dee",
    ]
    user.select("ranking", 2, "Pupil")
    assert "Art: full. Its cut-off was 84.5, and you had 81." in user.space.why.text.toPlainText()
    user.select("ranking", 0, "Pupil")
    user.do("withdraw")
    assert "Cai moves from “Band” to “Art”." in user.told()
    assert "Band 2 pupils Rank Pupil Average Choice 3 Dee 70 1 3 Eli 70 1" in pdf_text(user)


def test_a_fault_leaves_the_last_teams_in_sight(user):
    user.open(ELECTIVES)
    user.do("choices")
    user.press("By wishes alone, as early as can be for all")
    user.press("Fill the teams")
    before = user.cells("teams", "Pupil")
    user.edit("candidates", 0, "Choice 1", "Artt")
    assert (
        "Ada" in user.space.problems.list.item(0).text() and user.cells("teams", "Pupil") == before
    )
    assert user.session.project.placement.teams


@pytest.fixture
def board(user):
    user.open(YEAR)
    user.press("Split into balanced teams…")
    user.dialog().into.setText("Red, Blue")
    user.dialog().seed.setText("1")
    user.press("Split")
    return user.space.teams.view


def teams(board):
    return [
        [lane.names.item(at).data(ID) for at in range(lane.names.count())] for lane in board.lanes
    ]


def test_a_board_that_outlasts_its_split_changes_nothing(user, board):
    source = "format = 1\norder = ['missing desc']\n"
    user.session.apply("", lambda project: edits.change_rules(project, source))
    user.wait()
    project = user.session.project
    board.lanes[0].names.setCurrentRow(0)
    board.move_to(1)
    assert user.session.project is project and "from earlier rules" in user.told()


def test_a_move_is_one_step_that_stays_as_a_pin(user, board):
    before, figures = teams(board), board.lanes[1].figures.text()
    assert [len(team) for team in before] == [4, 4] and "maths  57.50" in figures
    board.lanes[0].names.setCurrentRow(3)
    mover, data = before[0][3], QMimeData()
    drop = QDropEvent(
        QPointF(9, 9),
        Qt.DropAction.MoveAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    board.lanes[1].names.dropEvent(drop)
    user.wait()
    user.wait()
    assert teams(board) == [before[0][:3], sorted([*before[1], mover])]
    assert board.lanes[1].figures.text() != figures and "⚠" in board.lanes[1].title.text()
    user.do("undo")
    assert teams(board) == before
    board.lanes[0].names.setCurrentRow(3)
    user.qtbot.keyClick(board.lanes[0].names, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    user.wait()
    for button in ("Mend", "Split again"):
        user.press(button)
        assert mover in teams(board)[1] and len(teams(board)[1]) == 4


def test_keeping_apart_needs_no_tags_and_stays_private(user, board, cutline):
    before = teams(board)
    for at in (2, 3):
        board.lanes[0].names.item(at).setSelected(True)
    user.press("Keep apart")
    after = teams(board)
    assert len(set(before[0][2:]) & set(after[0])) == 1 and len(set(before[0]) & set(after[0])) == 3
    user.edit("candidates", 0, "maths", "75")
    user.tab("teams")
    assert teams(board) == after
    text = pdf_text(user)
    assert (
        "Red" in text
        and "Pupil H" in text
        and "Apart" not in text
        and "friend " not in text.split("Rules")[0]
    )
    user.do("save")
    user.pick("p.cutline")
    saved = cutline("rank", "p.cutline", "--format", "json").by_row("team")
    assert [at for at, team in enumerate(saved) if team == "Red"] == after[0]


LEVEL = ["Ada,Oak", "Ben,Elm", "Cai,Ash", "Dee,Fir", "Eli,Yew", "Fay,Box"]


def level(header):
    """Six who are level, for two seats. The header says whether a name has one column or two."""
    names = LEVEL if "," in header else [name.replace(",", " ") for name in LEVEL]
    return [f"{header},Mark,Choice 1", *(f"{name},5,Art" for name in names)]


def open_choices(user):
    user.do("choices")
    user.dialog().table.item(0, 1).setText("2")
    return user.dialog()


def seated(run):
    pupils = zip(run.by_row("cells"), run.by_row("team"), strict=True)
    return sorted(str(cells) for cells, team in pupils if team)


@pytest.mark.parametrize("header", ["Name", "First name,Surname"])
@pytest.mark.parametrize("way", ["lot", "wishes", "decide"])
def test_a_draw_shows_its_seed_and_goes_by_name_and_is_not_redrawn(user, rank, header, way):
    lines = level(header)
    user.open("\n".join(lines))
    dialog = open_choices(user)
    field = dialog.ways.wishes_seed if way == "wishes" else dialog.ways.lot_seed
    if way == "wishes":
        dialog.ways.by_wishes.click()
    elif way == "lot":
        user.choose(dialog.ways.ties, "lot")
    else:
        user.press("Fill the teams")
        user.press("Decide…")
        user.press("Draw lots, with this seed:")
        field = user.dialog().seed
    seed = field.text()
    assert field.isVisible() and len(seed) >= 6
    user.press("Decide" if way == "decide" else "Fill the teams")
    assert user.tab("teams").seed.text() == f"Seed: {seed}"
    source, members = user.session.project.rules.source, user.cells("teams")
    open_choices(user)
    user.press("Fill the teams")
    assert user.tab("teams").seed.text() == f"Seed: {seed}" and user.cells("teams") == members
    assert user.session.project.rules.key is None
    rules = re.sub(r"format = 1\n", "", source)
    turned = [lines[0], *lines[2:], lines[1]]
    assert seated(rank("\n".join(turned), rules)) == seated(rank("\n".join(lines), rules))


def test_each_new_lottery_placement_and_split_gets_a_seed_of_its_own(user):
    user.open("\n".join(level("Name")))
    seeds = set()
    for _ in range(3):
        dialog = open_choices(user)
        seeds |= {dialog.ways.lot_seed.text(), dialog.ways.wishes_seed.text()}
        user.press("Cancel")
        user.do("split")
        seeds.add(user.dialog().seed.text())
        user.press("Cancel")
    assert len(seeds) >= 8


def test_reopening_the_split_moves_nobody_and_splitting_again_takes_a_new_seed(user, board):
    for at in (2, 3):
        board.lanes[0].names.item(at).setSelected(True)
    user.press("Keep apart")
    before = teams(board)
    user.do("split")
    user.press("Split")
    assert teams(board) == before and board.seed.text() == "Seed: 1"
    user.press("Split again")
    assert re.fullmatch(r"Seed: \d{6}", board.seed.text())


@pytest.mark.parametrize("header", ["Keep apart", "Notes"])
def test_the_split_dialog_reads_a_column_of_names_as_names(user, header):
    user.open(f"Name,Mark,{header}\nAda Oak,90,Dee Fir\nBen Elm,80,\nCai Ash,60,\nDee Fir,50,\n")
    user.do("split")
    if header == "Notes":
        user.choose(user.dialog().boxes["apart"], header)
    user.press("Split")
    split = user.session.project.rules.top.way
    assert [column.source for column in split.apart_from] == [header] and not split.apart
    assert not user.asked() and all({0, 3} - set(team) for team in teams(user.tab("teams").view))


@pytest.mark.parametrize(("places", "seats"), [("333", 3), ("331", 2)])
def test_seats_from_a_column_become_their_number_or_else_an_equal_share(user, places, seats):
    lines = ["Ada,A,9,Art,Band", "Ben,A,8,Art,Band", "Cai,B,7,Band,Art"]
    roster = "".join(f"{line},{count}\n" for line, count in zip(lines, places, strict=True))
    teams = "team = [{ name = 'Art', size = 'places' }, { name = 'Band', size = 1 }]"
    rules = f"order = ['s desc']\ngroup_by = ['class']\n{teams}"
    user.open(f"name,class,s,Choice 1,Choice 2,places\n{roster}", rules)
    user.do("choices")
    assert {row.name: row.seats for row in user.dialog().table.rows} == {
        "Art": str(seats),
        "Band": "1",
    }
    user.press("Fill the teams")
    assert [team.size for team in user.session.standing.rules.teams] == [seats, 1]


def test_the_split_dialog_sets_named_pairs_and_shows_them_again(user):
    rows = ["Ada Oak,90,Dee Fir,", "Ben Elm,80,,Ada Oak", "Cai Ash,60,,", "Dee Fir,50,,"]
    user.open("\n".join(["Name,Mark,Note 1,Note 2", *rows]) + "\n")

    def tick(key, column):
        actions = user.dialog().lists[key].options.actions()
        next(action for action in actions if action.text() == column).trigger()

    def shown():
        return [user.dialog().lists[key].text() for key in ("apart_from", "together_with")]

    def classes():
        return sorted(map(sorted, teams(user.tab("teams").view)))

    user.do("split")
    assert shown() == ["(none)", "(none)"]
    tick("apart_from", "Note 1")
    tick("together_with", "Note 2")
    user.press("Split")
    assert classes() == [[0, 1], [2, 3]] and not user.asked()

    user.do("split")
    assert shown() == ["Note 1", "Note 2"]
    tick("together_with", "Note 2")
    user.press("Split")
    assert classes() == [[0, 2], [1, 3]]

    user.do("split")
    assert shown() == ["Note 1", "(none)"]
