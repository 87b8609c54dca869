from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog

from core.base import limits
from core.base.progress import checkpoint
from core.project import edits
from gui.pages.charts import close_calls
from gui.publish.paper.flow import Flow

ROSTER = "name,a,b\nAda,20,10\nBen,10,10\nCai,10,9\nDee,10,7\n"
RULES = """order = ["total desc"]
score = [{ name = "total", formula = "a + b" }]
band = [{ name = "Gold", top = 2, ties = "none" }]
"""
BEN_FALLS = "2|Ben (row 2)|a (10), b (10)|down by 1|Out of Gold: Ben"


def show(user):
    charts = user.tab("charts")
    charts.show_view("close_calls")
    user.wait()
    return charts.view


def rows(model):
    return ["|".join(cells) for cells in model.fetch(0, model.rowCount())]


def click(user, view, row, mark):
    point = view.table.places_of_marks(row)[mark].center()
    user.qtbot.mouseClick(view.table.viewport(), Qt.MouseButton.LeftButton, pos=point)
    user.wait()


def set_cell(user, row, column, text):
    user.session.apply("edit", lambda project: edits.set_cells(project, {(row, column): text}))


@pytest.fixture
def searches(monkeypatch):
    """The `within` of each search that is begun."""
    begun, search = [], close_calls.find_margins
    monkeypatch.setattr(
        close_calls, "find_margins", lambda *args: begun.append(args[1]) or search(*args)
    )
    return begun


def test_the_list_follows_the_steps_edits_and_undo_and_is_made_only_when_seen(user, searches):
    user.open(ROSTER, RULES)
    user.tab("charts")
    assert searches == []
    view = show(user)
    assert rows(view.marks)[0] == BEN_FALLS and len(rows(view.marks)) == 2
    assert "4 marks" in view.summary.text()
    view.within.setValue(3)
    user.wait()
    assert rows(view.marks)[-1] == "4|Dee (row 4)|a (10), b (7)|up by 3|Out of Gold: Ben"
    with user.holding():
        set_cell(user, 1, "a", "18")
        assert view.marks.rowCount() == 0 and view.summary.text() == ""
    assert rows(view.marks) == [] and "no single mark" in view.table.placeholder
    user.tab("ranking")
    user.do("undo")
    assert searches == [1, 3, 3]
    assert rows(show(user).marks)[0] == BEN_FALLS


def test_it_is_offered_only_for_bands_or_teams_from_the_top(user):
    user.open(ROSTER, "order = ['a desc']")
    assert not user.tab("charts").names.isVisible()


def test_a_click_goes_to_the_cell_though_it_is_filtered_away_and_hidden(user, searches):
    user.open(ROSTER, RULES)
    user.column_menu("candidates", "b", "Hide")
    table = user.tab("candidates")
    table.sort_by(2)
    table.search.setText("Ada")
    table.invalidate()
    click(user, show(user), 1, mark=1)
    assert user.space.tabs.currentWidget() is table
    current = table.table.currentIndex()
    assert (table.model.columns[current.column()].name, current.data()) == ("b", "9")
    assert len(rows(show(user).marks)) == 2 and searches == [1]
    click(user, show(user), 1, mark=0)
    assert table.model.columns[table.table.currentIndex().column()].name == "a"


def test_many_marks_take_more_lines_and_each_can_be_clicked(user):
    titles = [f"problem {number}" for number in range(1, 8)]
    roster = f"name,{','.join(titles)}\nAda{',2' * 7}\nBen{',1' * 7}\n"
    total = "sum([problem 1]:[problem 7])"
    user.open(roster, f"order = ['{total} desc']\nband = [{{ name = 'Gold', line = 14 }}]")
    view = show(user)
    cell = view.table.visualRect(view.marks.index(0, 2))
    places = view.table.places_of_marks(0)
    assert all(map(cell.contains, places)) and places[-1].top() > places[0].top()
    click(user, view, 0, mark=6)
    table = user.tab("candidates")
    assert table.model.columns[table.table.currentIndex().column()].name == "problem 7"


def test_cancel_leaves_no_list_and_a_button_that_starts_again(user):
    user.open(ROSTER, RULES)
    view = show(user)
    with user.holding():
        set_cell(user, 0, "a", "21")
        user.session.worker.cancel()
    assert view.marks.rowCount() == 0 and "cancelled" in view.table.placeholder
    user.press("Start again")
    assert rows(view.marks)[0] == BEN_FALLS


def test_other_work_never_waits_behind_a_search(user, monkeypatch):
    user.open(ROSTER, RULES)
    view = show(user)
    order, search = [], close_calls.find_margins

    def endless_at_first(*args):
        order.append("search")
        while "edit" not in order:
            checkpoint()
        return search(*args)

    monkeypatch.setattr(close_calls, "find_margins", endless_at_first)
    view.within.setValue(2)
    user.qtbot.waitUntil(lambda: order == ["search"])
    user.session.apply_slowly("edit", lambda project: order.append("edit") or project)
    user.wait()
    assert order == ["search", "edit", "search"] and rows(view.marks)[0] == BEN_FALLS


def test_a_fault_or_too_much_work_leaves_no_list(user, monkeypatch):
    user.open(ROSTER, RULES)
    view = show(user)
    set_cell(user, 0, "a", "x")
    user.wait()
    assert view.marks.rowCount() == 0 and "faults" in view.table.placeholder
    monkeypatch.setattr(limits, "CLOSE_CALL_WORK", 3)
    user.do("undo")
    assert view.marks.rowCount() == 0 and "too long" in view.table.placeholder


def test_weights_are_shown_under_the_marks(user):
    weights = '[{ of = "a", weight = 3 }, { of = "b", weight = 1 }]'
    user.open(
        "name,a,b\nAda,80,60\nBen,60,80\n",
        f'order = ["mean desc"]\nscore = [{{ name = "mean", weights = {weights} }}]\n'
        'team = [{ name = "A", size = 1 }]',
    )
    view = show(user)
    assert view.weights_table.isVisible()
    assert rows(view.weights)[:2] == [
        "mean|a|3|1|From A to the tie for A: Ada; Into the tie for A: Ben",
        "mean|a|3|higher: no change|",
    ]


@pytest.mark.qt_log_ignore("non-native printers", extend=True)  # Windows with no printer
def test_the_list_is_copied_saved_and_printed(user, monkeypatch):
    user.open(ROSTER, RULES)
    view = show(user)
    user.press("Copy all")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert len(lines) == 3 and lines[0].startswith("Rank\tCandidate\tIf any")
    view.table.selectRow(0)
    user.do("copy")
    assert QGuiApplication.clipboard().text().splitlines() == [BEN_FALLS.replace("|", "\t")]
    user.press("Save as PDF…")
    user.pick("calls.pdf")
    assert Path("calls.pdf").read_bytes().startswith(b"%PDF")

    def into_a_file(dialog):
        dialog.printer().setOutputFileName("printed.pdf")
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", into_a_file)
    user.press("Print…")
    assert Path("printed.pdf").read_bytes().startswith(b"%PDF")


def test_paper_leaves_out_what_is_hidden(user, monkeypatch):
    user.open(ROSTER, RULES)
    user.column_menu("candidates", "name", "Hide")
    user.column_menu("candidates", "b", "Hide")
    user.column_menu("ranking", "Rank", "Hide")
    user.column_menu("ranking", "Band", "Hide")
    texts, put = [], Flow.put
    monkeypatch.setattr(Flow, "put", lambda *a, **k: texts.append(a[1]) or put(*a, **k))
    show(user)
    user.press("Save as PDF…")
    user.pick("calls.pdf")
    assert {"No. 2", "a (10), b", "Band changes: No. 2"} <= set(texts) and "Rank" not in texts
    assert not any("Ben" in text or "Gold" in text for text in texts)


def test_paper_names_each_script_once(user, monkeypatch):
    user.open("code,name,a,b\nC1,Ada,9,9\nC2,Ben,9,9\nC3,Cai,1,1\n", RULES.replace("2", "1"))
    texts, put = [], Flow.put
    monkeypatch.setattr(Flow, "put", lambda *a, **k: texts.append(a[1]) or put(*a, **k))
    assert [row.split("|")[1] for row in rows(show(user).marks)].count("Ada (C1)") == 2
    user.press("Save as PDF…")
    user.pick("calls.pdf")
    assert texts.count("Ada (C1)") == 1 and texts.count("a (9), b (9)") == 4


def test_nothing_goes_out_while_a_question_is_open(user):
    user.open(ROSTER + "Razem,50,36\n", RULES)
    assert user.asked()
    show(user)
    QGuiApplication.clipboard().setText("before")
    for title in ("Copy all", "Print…", "Save as PDF…"):
        user.press(title)
        assert user.dialog() is None
    assert QGuiApplication.clipboard().text() == "before"
