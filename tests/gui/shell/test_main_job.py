import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog

from core.base.progress import checkpoint
from core.rules.gallery import builtin_names
from gui.platform import settings
from gui.shell.log import LogModel
from gui.widgets.gallery_list import NAME
from gui.widgets.look import LOOK

STUDENTS = "3\r\nbo 80 60 50\r\nZed 80 60 50\r\nCy 90 70 100"
JUPITER = "10\n" + "".join(f"{11 if at in (4, 5) else 9} {100 - at} 0 0 0 0\n" for at in range(10))


def test_one_problem_after_the_other_from_open_to_the_exported_bytes(user):
    user.open(STUDENTS, name="class")
    assert user.cells("ranking") == ["1 3 Cy 90 70 100", "2 2 Zed 80 60 50", "3 1 bo 80 60 50"]
    assert user.cells("candidates", "name") == ["bo", "Zed", "Cy"]
    assert user.cells("output") == ["Cy", "Zed", "bo"]
    assert "korean-english-math" in user.window.toolbar.rules_button.text()
    user.do("export")
    assert Path(user.dialog(QFileDialog).selectedFiles()[0]).name == "class-result.txt"
    user.pick("out.txt")
    assert Path("out.txt").read_bytes() == b"Cy\nZed\nbo\n"

    user.open(JUPITER, name="rounds.in")
    assert "jupiter-teams" in user.window.toolbar.rules_button.text()
    assert user.cells("teams", "Team", "No.")[3:] == [
        "First team 4",
        *(f"Second team {number}" for number in (7, 8, 9, 10)),
        "Passed over 5",
        "Passed over 6",
    ]
    assert "Not eligible" in user.cells("teams", "Why")[8]
    model = user.tab("ranking").model
    assert [row for row in range(10) if model.index(row, 0).data(LOOK).is_cut] == [3, 9]
    user.do("export")
    user.pick("out.txt")
    assert Path("out.txt").read_bytes() == b"1 2 3 4\n7 8 9 10\n"


@pytest.mark.parametrize("name", ["candidates", "ranking", "teams", "output"])
def test_each_model_passes_the_model_tester(user, qtmodeltester, name):
    user.open(JUPITER, name="in.txt")
    assert user.tab(name).model.rowCount() > 1
    qtmodeltester.check(user.tab(name).model)


def test_the_log_model_passes_the_model_tester(user, qtmodeltester):
    user.open(JUPITER, name="in.txt")
    user.edit("candidates", 0, "r2", "5")
    qtmodeltester.check(LogModel(user.window, user.session.project.log))


def test_a_file_can_be_named_dropped_or_recent(start):
    Path("a.txt").write_text(STUDENTS)
    Path("b.txt").write_text(JUPITER)
    user = start("a.txt")
    assert len(user.cells("ranking")) == 3
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(Path("b.txt").absolute()))])
    user.window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    user.wait()
    assert len(user.cells("ranking")) == 10
    user.window.resize(790, 555)
    user.window.close()
    again = start()
    assert (again.window.height(), settings.folder()) == (555, Path.cwd())
    again.window.content.welcome.recent.itemActivated.emit(
        again.window.content.welcome.recent.item(1)
    )
    again.wait()
    assert again.cells("output") == ["Cy", "Zed", "bo"]


def test_every_sample_opens_ranked(user):
    samples = user.window.content.welcome.samples
    items = [item for at in range(samples.count()) if (item := samples.item(at)).flags()]
    items = [item for item in items if item.data(NAME) != "own-formulas"]
    assert sorted(item.data(NAME) for item in items) == builtin_names()
    for item in items:
        samples.itemActivated.emit(item)
        user.wait()
        assert len(user.cells("ranking")) > 2 and not user.space.problems.problems


@pytest.mark.parametrize(
    ("data", "piece"),
    [(b"5\nBo 1 1 1\n", "bad.txt:1:"), (b"", "empty"), (bytes(range(256)), "neither text")],
)
def test_an_unreadable_file_leaves_the_window_as_it_was(user, data, piece):
    user.open(STUDENTS, name="in.txt")
    user.open(data, name="bad.txt")
    assert piece in user.told()
    assert user.cells("output") == ["Cy", "Zed", "bo"]


def test_a_faulty_cell_is_marked_linked_and_mended(user):
    user.open("2\nBo 1 2 3\nAl 9 200 3\n", name="in.txt")
    assert user.tab("candidates").model.index(1, 3).data(LOOK).is_faulty
    user.do("export")
    assert "in.txt:3: english" in user.told() and not user.dialog()
    user.tab("ranking")
    user.do("problem")
    current = user.space.candidates.table.currentIndex()
    assert user.space.candidates.isVisible() and current.data() == "200"
    user.edit("candidates", 1, "english", "20")
    assert user.cells("output") == ["Al", "Bo"]


def test_a_failed_export_leaves_the_old_file_whole(user, monkeypatch):
    user.open(STUDENTS, name="in.txt")
    user.do("export")
    user.pick("in.txt")
    assert "input" in user.told() and Path("in.txt").read_bytes() == STUDENTS.encode()

    def full(_):
        raise OSError(28, "No space left on device")

    Path("out.txt").write_text("last year")
    user.do("export")
    monkeypatch.setattr("core.base.files.os.fsync", full)
    user.pick("out.txt")
    assert "the disk is full" in user.told() and Path("out.txt").read_text() == "last year"


def test_search_sort_and_copy_change_no_result(user, qtbot):
    user.open(STUDENTS, name="in.txt")
    tab = user.tab("ranking")
    tab.sort_by(1)
    qtbot.keyClicks(tab.search, "60")
    qtbot.waitUntil(lambda: tab.model.rowCount() == 2)
    user.do("search")
    tab.table.selectAll()
    user.do("copy")
    assert QGuiApplication.clipboard().text() == "3\t1\tbo\t80\t60\t50\n2\t2\tZed\t80\t60\t50\n"
    user.press("Copy all", user.tab("output"))
    assert QGuiApplication.clipboard().text() == "Cy\nZed\nbo\n"


def test_loading_runs_off_the_windows_thread_and_can_be_cancelled(user, qtbot, monkeypatch):
    user.open(STUDENTS, name="in.txt")
    threads = []

    def endless(*_, **__):
        threads.append(threading.current_thread())
        while not threading.Event().wait(0.01):
            checkpoint()

    monkeypatch.setattr("core.intake.opening.begin", endless)
    user.window.opening.open_files(["in.txt"])
    qtbot.waitUntil(user.window.progress.isVisible)
    user.press("Cancel")
    assert threads != [threading.main_thread()] and not user.window.progress.isVisible()
    user.do("export")
    user.pick("out.txt")
    assert Path("out.txt").read_text() == "Cy\nZed\nbo\n"


def test_a_header_sorts_up_then_down_then_as_ranked(user):
    user.open("3\nBo 1 1 1\nCy 9 1 1\nAl 5 1 1\n", name="in.txt")
    for expected in ("Al Bo Cy", "Cy Bo Al", "Cy Al Bo"):
        user.tab("ranking").table.header.sectionClicked.emit(2)
        assert " ".join(user.cells("ranking", "name")) == expected


def test_a_long_rosters_view_is_made_by_the_worker(user):
    user.open("20001\n" + "Bo 9 1 1\n" * 20_000 + "Al 1 1 1\n", name="in.txt")
    tab = user.tab("ranking")
    with user.holding():
        tab.table.header.sectionClicked.emit(2)
        assert tab.model.index(0, 2).data() == "Bo"
    assert tab.model.index(0, 2).data() == "Al"


def test_a_line_closes_each_part_of_a_long_list_of_teams(user):
    roster = "name,s\n" + "".join(f"N{number},{number}\n" for number in range(70))
    teams = "team = [{ name = 'A', size = 64 }, { name = 'B', size = 6 }]"
    user.open(roster, f"order = ['s desc']\n{teams}")
    model = user.tab("teams").model
    closed = [row for row in range(model.height) if model.index(row, 0).data(LOOK).is_cut]
    assert closed == [63, 69]


def test_a_click_on_a_heading_among_the_samples_opens_nothing(user):
    samples = user.window.content.welcome.samples
    point = samples.visualItemRect(samples.item(0)).center()
    user.qtbot.mouseClick(samples.viewport(), Qt.MouseButton.LeftButton, pos=point)
    user.wait()
    assert not user.crashes and user.session.project is None
