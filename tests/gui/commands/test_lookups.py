"""Look-ups in the window. All names and marks are made up."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QInputDialog

from core.project import storage
from gui.commands.lookups.dialog import LookupDialog
from gui.commands.preview import PreviewDialog
from gui.commands.reload_dialog import ReloadDialog
from tests.core.frames.test_lookups import workbook

MARKS = "name,course,points\nAda,Algebra,9\nAda,Biology,6\nBen,algebra,7\nBen,Biology,10\n"
CREDITS = "course,credits\nBiology,3\nAlgebra,4\nLatin,2\n"
CLASSES = "name,class,s\nAda,7A,1\nBen,7A,2\nCai,7B,3\nDee,7B,4\n"
EARNED = "order = ['s desc']\nscore = [{ name = 's', formula = 'points * credits' }]\n"
RULES = EARNED + "lookup = [{ file = 'credits', on = ['course'] }]\n"


def add(user, name, text=None):
    if text is not None:
        Path(name).write_text(text, "utf-8")
    user.do("add-files")
    user.pick(name)
    return user.dialog(PreviewDialog)


def open_together(user, marks=MARKS, rules=RULES):
    Path("in.csv").write_text(marks)
    Path("credits.csv").write_text(CREDITS)
    Path("rules.toml").write_text(f"format = 1\n{rules}")
    user.window.opening.open_files(["credits.csv", "in.csv", "rules.toml"])
    user.wait()


@pytest.fixture
def registrar(user):
    open_together(user)
    return user


def credits(user, title="credits"):
    return user.cells("candidates", title)


def rows(dialog):
    model = dialog.model
    return [
        " ".join(model.index(row, at).data() for at in range(1, model.width)).strip()
        for row in range(model.height)
    ]


def type_in(user, row, section, text):
    table = user.dialog(LookupDialog).table
    table.setCurrentIndex(table.model().index(row, section))
    user.qtbot.keyClick(table, Qt.Key.Key_F2)
    editor = table.indexWidget(table.currentIndex())
    editor.setText(text)
    user.qtbot.keyClick(editor, Qt.Key.Key_Return)
    QApplication.processEvents()
    user.wait()


def remove_row(user, row):
    table = user.dialog(LookupDialog).table
    table.setCurrentIndex(table.model().index(row, 1))
    user.press("Remove rows")


def rename(user, name, new):
    user.column_menu("candidates", name, "Rename…")
    user.dialog(QInputDialog).setTextValue(new)
    user.dialog(QInputDialog).accept()
    user.wait()


def test_adding_such_a_table_proposes_a_look_up_which_counts_for_nothing_yet(user):
    user.open(MARKS + "Cai,Chess,5\n")
    ranking = user.cells("ranking", "Rank", "name")
    combining = add(user, "credits.csv", CREDITS).combining
    assert combining.lookup_on() == [("course", "course")]
    assert combining.outcome.text() == (
        "4 of 5 have a row in the table. There is none for “Chess”. They gain: credits."
    )
    user.press("Add")
    user.press("Leave blank where nothing matches")
    assert credits(user) == ["4", "3", "4", "3", ""]
    assert user.cells("ranking", "Rank", "name") == ranking
    user.do("average")
    assert user.dialog().context.subjects == ["points"]


@pytest.mark.parametrize(
    ("roster", "added", "on"),
    [
        ("name,grade\nAda,A\nBen,B\nCai,A\n", "letter,points\nA,4\nB,3\n", [("grade", "letter")]),
        (
            "name,sex,event,s\nAda,F,jump,4\nBen,M,jump,5\nCai,F,run,3\n",
            "event,sex,factor\njump,M,1\njump,F,2\nrun,M,3\nrun,F,4\n",
            [("event", "event"), ("sex", "sex")],
        ),
        ("name,maths\nAda,1\nBen,2\nCai,3\n", "name,art\nAda,4\nBen,5\nCai,6\n", ()),
        (
            "name,class,s\nAda,7A,1\nBen,7A,2\nCai,7B,3\n",
            "name,class,s,t\nDee,7A,4,1\nEli,7B,5,2\n",
            (),
        ),
        (CLASSES, "name,class,resit\nAda,7A,4\nCai,7B,5\n", ()),
        (CLASSES, "class,pupil,resit\n7A,Ada,4\n7B,Cai,5\n", ()),
        (CLASSES, "name,class,art\nEli,7A,4\nFay,7B,5\n", ()),
        (CLASSES, "class,name,bonus\n7A,Mr Hill,4\n7B,Ms Dale,5\n", [("class", "class")]),
        (MARKS, "name,course,resit\nAda,Biology,7\nBen,Algebra,8\n", ()),
    ],
)
def test_only_what_is_no_list_of_candidates_is_proposed(user, roster, added, on):
    user.open(roster)
    assert list(add(user, "added.csv", added).combining.lookup_on()) == list(on)


def test_the_user_may_choose_a_look_up_and_then_every_row_counts(user):
    user.open("name,work\nAda,Good\nBen,Average\nCai,Poor\nDee,Good\n")
    dialog = add(user, "scale.csv", "rating,points\nGood,3\nPoor,1\nAverage,2\n")
    user.press("More candidates")
    user.press("A look-up table, where")
    user.choose(dialog.combining.lookup.column, "work")
    assert dialog.summary.text() == "3 rows"
    user.press("Add")
    assert credits(user, "points") == ["3", "2", "1", "3"]


def test_another_sheet_of_the_open_workbook_is_proposed_and_reloaded_with_it(user):
    workbook("in.xlsx", Marks=MARKS, Notes="Made up", Credits=CREDITS)
    user.do("open")
    user.pick("in.xlsx")
    if user.dialog():
        user.press("Open")
    assert add(user, "in.xlsx").sheet.currentText() == "Credits"
    user.press("Add")
    workbook("in.xlsx", Marks=MARKS + "Cai,Latin,1", Notes="", Credits=CREDITS.replace("3", "5"))
    user.do("reload")
    user.press("Reload")
    assert credits(user) == ["4", "5", "4", "5", "2"]


def test_a_workbook_offers_its_table_until_it_is_added_or_other_work_is_opened(user):
    offer = "The sheet “Credits” seems to be a look-up table."
    workbook("in.xlsx", Marks=MARKS, Notes="Made up", Credits=CREDITS)
    user.do("open")
    user.pick("in.xlsx")
    user.press("Open")
    user.press("Add the table…")
    user.press("Add")
    assert credits(user) == ["4", "3", "4", "3"]
    assert offer not in user.told()
    user.do("undo")
    assert offer in user.told()
    workbook("other.xlsx", Marks=MARKS, Notes="Made up")
    user.do("open")
    user.pick("other.xlsx")
    if user.dialog(PreviewDialog):
        user.press("Open")
    assert user.session.project.tables[0].stem == "other"
    assert "look-up" not in user.told()


LETTERS = "name,class,maths,art\nAda,A,B+,a\nBen,B,A,C\nCai,A,C,B\n"
SCALE = "letter;points\nA;4,0\nB+;3,3\nB;3\nC;2\n"


def test_one_scale_gives_the_points_of_every_subject_and_a_newer_one_replaces_it(user):
    user.open(LETTERS)
    outcome = add(user, "scale.csv", SCALE).combining.outcome.text()
    assert outcome.startswith("maths, art become marks, in which A = 4.0, B+ = 3.3, B = 3, C = 2.")
    user.press("Add")
    assert user.asked() == ["This file has no rules yet. Is it to be ranked by “art”, best first?"]
    user.do("average")
    user.dialog().ok.click()
    user.wait()
    assert user.cells("ranking", "name", "Average") == ["Ada 91.25", "Ben 75.00", "Cai 62.50"]
    add(user, "scale.csv", SCALE.replace("C;2", "c;1"))
    user.press("Add")
    assert user.cells("ranking", "Average") == ["91.25", "62.50", "50.00"]


@pytest.mark.parametrize(
    "rules",
    [
        "order = ['art asc']",
        "order = ['art asc']\nwords = { a = 1, B = 2, C = 3 }",
        "order = ['art desc']\nwords = { a = 3, B = 2, C = 1 }",
    ],
)
def test_a_scale_leaves_the_best_letter_first(user, rules):
    user.open(LETTERS, rules)
    add(user, "scale.csv", SCALE)
    user.press("Add")
    assert user.cells("ranking", "art") == ["a", "B", "C"]
    assert user.session.project.rules.top.order[0].source == "art desc"


def test_seats_are_not_taken_for_the_points_of_two_choices(user):
    user.open("name,s,first,second\nAda,1,Law,Art\nBen,2,Art,Law\nCai,3,Law,Art\n")
    combining = add(user, "seats.csv", "programme,seats\nLaw,1\nArt,2\n").combining
    assert combining.lookup_on() == [("first", "programme")]


def test_two_files_opened_at_once_start_from_the_candidates(user):
    Path("marks.csv").write_text(MARKS)
    Path("credits.csv").write_text(CREDITS)
    user.window.opening.open_files(["credits.csv", "marks.csv"])
    user.wait()
    user.press("Add")
    assert credits(user) == ["4", "3", "4", "3"]


def test_rules_that_lack_their_table_ask_for_it_under_any_name(user):
    user.open(MARKS, RULES)
    Path("spring.csv").write_text(CREDITS)
    user.press("Add the table…")
    user.pick("spring.csv")
    user.press("Add")
    assert user.cells("ranking", "s") == ["36", "30", "28", "18"]
    assert [lookup.file for lookup in user.session.project.rules.lookups] == ["spring"]


def test_opened_rules_find_their_sheet_in_the_open_workbook(user):
    workbook("in.xlsx", Marks=MARKS, Credits=CREDITS)
    user.do("open")
    user.pick("in.xlsx")
    if user.dialog():
        user.press("Open")
    Path("rules.toml").write_text(f"format = 1\n{RULES}")
    user.do("open-rules")
    user.pick("rules.toml")
    assert user.cells("ranking", "s") == ["36", "30", "28", "18"]


def test_the_table_is_edited_with_undo_and_the_log(registrar):
    registrar.do("lookups")
    dialog = registrar.dialog(LookupDialog)
    type_in(registrar, 1, 2, "1")
    remove_row(registrar, 2)
    registrar.press("Add a row")
    type_in(registrar, 2, 1, "Chess")
    assert rows(dialog) == ["Biology 3", "Algebra 1", "Chess"]
    assert [(e.action, e.subject, e.old, e.new) for e in registrar.session.project.log[:2]] == [
        ("lookup cell", "credits.csv: Algebra", "4", "1"),
        ("lookup remove", "credits.csv: Latin", "", ""),
    ]
    for _ in range(3):
        registrar.press("Undo")
    assert rows(dialog) == ["Biology 3", "Algebra 1", "Latin 2"]
    registrar.press("Close")
    assert registrar.cells("ranking", "s") == ["30", "18", "9", "7"]


def paste_in(user, row, section, text):
    dialog = user.dialog(LookupDialog)
    dialog.activateWindow()
    user.qtbot.waitUntil(dialog.isActiveWindow)
    cell = dialog.table.visualRect(dialog.model.index(row, section))
    user.qtbot.mouseClick(dialog.table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    QApplication.clipboard().setText(text)
    user.qtbot.keyClick(dialog.table, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.wait()


def test_a_pasted_block_adds_rows_as_one_step_and_must_fit_the_columns(registrar):
    registrar.do("lookups")
    dialog = registrar.dialog(LookupDialog)
    paste_in(registrar, 1, 1, "Course\tCredits\nAlgebra\t1\nChess\t5\nArt\t6\n")
    assert rows(dialog) == ["Biology 3", "Algebra 1", "Chess 5", "Art 6"]
    registrar.press("Undo")
    paste_in(registrar, 0, 2, "Art\t6")
    assert "past the table's last column" in dialog.complaint.text()
    paste_in(registrar, 0, 2, "9\n")
    assert rows(dialog) == ["Biology 9", "Algebra 4", "Latin 2"]


def test_a_gained_column_is_changed_only_in_its_table(registrar):
    table = registrar.select("candidates", 0, "credits")
    assert not table.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable
    registrar.do("clear")
    assert "“credits” is looked up in credits.csv. Change it there" in registrar.told()
    assert credits(registrar)[0] == "4"
    registrar.column_menu("candidates", "credits", "Edit the look-up table…")
    assert rows(registrar.dialog(LookupDialog))[0] == "Biology 3"


def test_a_missing_match_is_mended_by_the_nearest_or_by_a_new_row(user):
    open_together(user, MARKS + "Cai,Biolgy,1\nDee,BIOLGY,1\nEli,Chess,1\n")
    user.press("Use “Biology”")
    assert user.cells("candidates", "course")[4:] == ["Biology", "Biology", "Chess"]
    user.press("Add a row to the table")
    current = user.dialog(LookupDialog).table.currentIndex()
    type_in(user, current.row(), current.column(), "5")
    user.press("Close")
    assert (user.session.result.error, credits(user)[-1]) == (None, "5")


def test_a_blank_that_is_left_gets_its_meaning_by_one_more_click(user):
    open_together(user, MARKS + "Eli,Chess,1\n")
    user.press("Leave blank where nothing matches")
    user.press("Count as 0")
    assert user.cells("ranking", "name", "s")[-1] == "Eli 0"


def test_one_who_is_withdrawn_needs_no_match(user):
    open_together(user, MARKS + "Eli,Chess,1\n")
    user.select("candidates", 4, "name")
    user.do("withdraw")
    assert user.session.result.error is None


def test_the_rules_tab_sets_a_missing_match_and_removes_the_look_up(user):
    user.open(MARKS)
    add(user, "credits.csv", CREDITS)
    user.press("Add")
    form = user.tab("rules").form
    user.choose(form.inputs["lookup", 0, "missing"], "blank")
    user.session.finish_typing.emit()
    user.wait()
    assert user.session.project.rules.lookups[0].missing == "blank"
    user.press("Edit the table…")
    user.press("Remove the look-up")
    project = user.session.project
    assert (user.dialog(), project.rules.lookups, project.lookup_tables) == (None, (), ())
    user.do("undo")
    assert credits(user)[0] == "4"


def test_edits_and_new_names_outlast_saving_and_a_changed_file(registrar):
    rename(registrar, "course", "Module")
    rename(registrar, "credits", "ECTS")
    registrar.do("lookups")
    type_in(registrar, 0, 2, "6")
    type_in(registrar, 1, 2, "7")
    remove_row(registrar, 2)
    registrar.press("Add a row")
    type_in(registrar, 2, 1, "Chess")
    registrar.press("Close")
    storage.save(registrar.session.project, Path("p.cutline"))
    registrar.window.opening.open_files(["p.cutline"])
    registrar.wait()
    registrar.press("Don't save")
    Path("credits.csv").write_text("course,credits\nArt,1\nLatin,9\nAlgebra,5\nBiology,3\n")
    registrar.space.watching.check()
    registrar.wait()
    registrar.press("Reload…")
    dialog = registrar.dialog(ReloadDialog)
    assert len(dialog.questions.boxes) == 1
    registrar.press("Take the suggested answers")
    registrar.press("Reload")
    assert registrar.session.project.rules.lookups[0].on == ("Module",)
    assert credits(registrar, "ECTS") == ["7", "6", "7", "6"]
    registrar.do("reload")
    registrar.press("Reload")
    registrar.do("lookups")
    assert rows(registrar.dialog(LookupDialog)) == ["Art 1", "Algebra 7", "Biology 6", "Chess"]


def test_next_term_gets_the_table_with_its_edits(registrar):
    rename(registrar, "credits", "ECTS")
    registrar.do("lookups")
    type_in(registrar, 2, 2, "8")
    registrar.press("Close")
    registrar.open("name,course,points\nCai,Latin,2\nDee,Algebra,3\n", name="spring.csv")
    registrar.press("Don't save")
    registrar.press("Use this set-up")
    assert registrar.cells("ranking", "name", "ECTS", "s") == ["Cai 8 16", "Dee 4 12"]


def test_next_terms_own_sheet_comes_before_last_terms(user):
    workbook("in.xlsx", Marks=MARKS, Credits=CREDITS)
    user.open(Path("in.xlsx").read_bytes(), RULES, "in.xlsx")
    workbook("spring.xlsx", Marks=MARKS, Credits=CREDITS.replace("4", "1"))
    user.do("open")
    user.pick("spring.xlsx")
    if user.dialog(PreviewDialog):
        user.press("Open")
    user.press("Use this set-up")
    assert credits(user) == ["1", "3", "1", "3"]
    assert {Path(path).name for path in user.session.project.sources} == {"spring.xlsx"}
    assert "look-up" not in user.told()


def test_last_terms_table_is_pointed_out_and_gives_way_to_a_sheet_of_another_name(user):
    workbook("in.xlsx", Marks=MARKS, Credits=CREDITS)
    user.open(Path("in.xlsx").read_bytes(), RULES, "in.xlsx")
    workbook("spring.xlsx", Marks=MARKS, Plan=CREDITS.replace("4", "1"))
    user.do("open")
    user.pick("spring.xlsx")
    user.press("Open")
    user.press("Use this set-up")
    assert "are from last time: in.xlsx [Credits]." in user.told()
    user.press("Add the table…")
    user.press("Add")
    assert credits(user) == ["1", "3", "1", "3"]
    assert "last time" not in user.told()


def test_why_tells_the_line_that_a_figure_came_from(registrar):
    registrar.select("ranking", 0, "name")
    why = registrar.space.why.text.toPlainText()
    assert "credits is 4, from line 3 of credits.csv, where course is Algebra." in why


def test_a_gpa_is_made_by_mouse_and_leaves_out_the_credits_of_an_excused_mark(user):
    rules = "order = ['points desc']\nblanks = { marks = ['abs'], means = 'skip' }"
    user.open(MARKS + "Ben,Latin,abs\n", rules)
    add(user, "credits.csv", CREDITS)
    user.press("Add")
    user.do("summary")
    user.choose(user.dialog().group, "name")
    user.press("The mean, weighted by")
    user.press("Add")
    assert user.cells("ranking", "name", "points weighted mean") == ["Ben 8.29", "Ada 7.71"]
    rename(user, "credits", "ECTS credits")
    before = user.session.project.rules.source
    user.do("summary")
    assert user.dialog().weight.currentText() == "ECTS credits"
    user.dialog().ok.click()
    user.wait()
    assert user.session.project.rules.source == before


@pytest.mark.parametrize("header", ["Студент", "Абитуриент", "Учащийся", "Обучающийся"])
def test_a_row_for_each_mark_is_named_by_its_student_and_not_by_its_course(user, header):
    marks = "Ким;Физика;5\nКим;Химия;4\nКим;Право;4\nЦой;История;3\nЦой;Логика;5\n"
    user.open(f"{header};Дисциплина;Оценка\n{marks}")
    assert user.session.result.roster.label_columns == (header,)


def test_more_candidates_are_added_without_the_columns_that_they_gain(registrar):
    add(registrar, "more.csv", "name,course,points\nCai,Latin,5\nDee,Biology,1\n")
    registrar.press("Add")
    assert credits(registrar)[4:] == ["2", "3"]


def test_a_newer_table_replaces_the_one_that_it_is_like(registrar):
    rename(registrar, "credits", "ECTS")
    combining = add(registrar, "newer.csv", CREDITS.replace("4", "1")).combining
    assert "They gain: ECTS. It replaces credits.csv" in combining.outcome.text()
    registrar.press("Add")
    assert registrar.cells("ranking", "s") == ["30", "18", "9", "7"]


def test_removing_the_column_to_match_is_a_fault_until_it_is_undone(registrar):
    registrar.column_menu("candidates", "course", "Remove column")
    assert "has no column “course”" in str(registrar.session.result.error)
    registrar.do("undo")
    assert registrar.session.result.error is None


def test_seats_by_programme_follow_an_edit_of_the_table(user):
    user.open("Name,Programme,Mark\nAda,Law,90\nBen,Law,80\nCai,Law,70\nDee,Art,60\nEli,Art,65\n")
    add(user, "places.csv", "Programme,Seats\nArt,1\nLaw,2\n")
    user.press("Add")
    rules = user.tab("rules")
    user.press("Rank in groups")
    user.press("Add a team")
    [box] = [b for b in rules.findChildren(QComboBox) if b.accessibleName() == "Seats from"]
    user.choose(box, "Seats")
    assert user.cells("teams", "Name") == ["Eli", "Ada", "Ben"]
    rename(user, "Seats", "Places")
    user.do("lookups")
    type_in(user, 1, 2, "1")
    user.press("Close")
    assert user.cells("teams", "Name") == ["Eli", "Ada"]
