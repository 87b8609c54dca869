import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QPushButton

CLASS = (
    "Name,School,Exam,Essay\nAda,North,92,80\nBen,North,84,92\nCai,North,85,85\nDee,South,80,85\n"
)


def type_in(user, path, text):
    field = user.space.rules.form.inputs[path]
    field.selectAll()
    user.qtbot.keyClicks(field, text)
    user.session.finish_typing.emit()
    user.wait()
    return field


def test_a_weighted_score_a_tie_break_and_a_quota_through_the_form_alone(user):
    user.open(CLASS)
    assert "no rules yet" in user.asked()[0]
    rules = user.tab("rules")
    type_in(user, ("score", 0, "formula"), "Exam * 60% + Essay * 40%")
    user.press("Add a tie-break")
    type_in(user, ("order", 1), "Essay")
    user.press("Add a team")
    type_in(user, ("team", 0, "size"), "3")
    user.press("Add a cap")
    user.choose(rules.form.inputs["team", 0, "at_most", 0, "per"], "School")
    assert user.cells("ranking", "Name", "total", "Team") == [
        "Ben 87.2 Team",
        "Ada 87.2 Team",
        "Cai 85",
        "Dee 82 Team",
    ]
    assert rules.toml.toPlainText().startswith("format = 1")

    user.do("save-rules")
    user.pick("mine.toml")
    user.open("Essay;Exam;School;Name\n1;2;A;Gus\n9;9;B;Hal\n", name="next.csv")
    user.press("Don't save")
    user.do("open-rules")
    user.pick("mine.toml")
    assert user.cells("ranking", "Name", "total") == ["Hal 9", "Gus 1.6"]


def test_rows_move_and_go_and_undo_brings_them_back(user):
    user.open(
        CLASS,
        "order = ['Exam desc', 'Essay desc']  # why\n[[band]]\nname = 'A'\nwhen = 'Exam > "
        "90'\n[[band]]\nname = 'B'\nwhen = 'Exam > 1'",
    )
    rules = user.tab("rules")
    user.press("Move down", rules)
    user.press("Move down", rules, 2)
    data = tomllib.loads(rules.toml.toPlainText())
    assert (data["order"][0], data["band"][0]["name"]) == ("Essay desc", "B")
    for _ in range(2):
        user.press("Remove", rules, -1)
    assert "band" not in rules.toml.toPlainText() and "# why" in rules.toml.toPlainText()
    for _ in range(4):
        user.do("undo")
    assert rules.toml.toPlainText() == Path("rules.toml").read_text()
    assert rules.form.inputs["order", 0].text() == "Exam"


def test_faults_show_as_they_are_typed_and_the_toml_leads_the_form(user):
    user.open(CLASS, "order = ['Exam desc']")
    rules = user.tab("rules")
    type_in(user, ("order", 0), "Exam +")
    assert "not complete" in rules.form.complaints["order", 0].text()
    assert "last valid" not in user.told() and not rules.complaint.isVisible()
    user.tab("ranking")
    assert "last valid" in user.told()
    user.tab("rules")
    type_in(user, ("order", 0), "Exan")
    assert "Did you mean “Exam”" in rules.form.complaints["order", 0].text()
    rules.toml.setPlainText("format = 1\norder = ['Essay asc']\n")
    user.qtbot.waitUntil(lambda: rules.form.inputs["order", 0].text() == "Essay")
    user.wait()
    assert user.cells("ranking", "Name")[0] == "Ada" and "last valid" not in user.told()


def test_column_names_are_completed(user, qtbot):
    user.open("name,Round 1,x\nAda,1,2\n", "order = ['x desc']")
    field = user.tab("rules").form.inputs["order", 0]
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    field.end(False)
    qtbot.keyClicks(field, " + rou")
    popup = field.suggestions.popup()
    qtbot.keyClick(popup, Qt.Key.Key_Tab)
    assert field.text() == "x + [Round 1]"


def test_renaming_a_score_carries_its_uses_along(user):
    user.open("No.,Name,Exam,Essay\n1,Ada,1,2\n2,Ben,5,1\n")
    rules = user.tab("rules")
    type_in(user, ("score", 0, "name"), "Exam total")
    assert rules.form.inputs["order", 0].text() == "[Exam total]"
    user.press("Add a tie-break")
    assert rules.form.inputs["order", 1].text() == "Exam"
    assert user.cells("ranking", "#", "Exam total") == ["2 6", "1 3"]


def test_a_draft_with_a_fault_outlasts_a_change_of_language_and_closing(user, start):
    user.open(CLASS, "order = ['Exam desc']")
    user.tab("rules").toml.setPlainText(draft := "format = 1\norder = ['Essay +")
    user.do("language-ru")
    user.do("language-en")
    assert user.tab("rules").toml.toPlainText() == draft
    user.qtbot.waitUntil(lambda: any(user.desktop.autosave.folder().glob("*.cutline")))
    user.window.close()
    user.press("Save")
    user.pick("work.cutline")
    again = start("work.cutline")
    assert "last valid" in again.told() and again.tab("rules").toml.toPlainText() == draft
    assert again.tab("rules").toml.isVisible()
    assert again.cells("ranking", "Name")[0] == "Ada"


@pytest.mark.parametrize("text", ["order = [", "format = 1\norder = ['Exam desc']\nband = 3"])
@pytest.mark.parametrize("is_at_once", [True, False])
def test_the_form_leaves_a_text_that_it_cannot_change(user, text, is_at_once):
    user.open(CLASS, "order = ['Exam desc']")
    rules = user.tab("rules")
    rules.toml.setPlainText(text)
    if not is_at_once:
        user.session.finish_typing.emit()
    adders = [b for b in rules.findChildren(QPushButton) if b.text() == "Add a band"]
    adders[-1].click()
    user.wait()
    assert rules.toml.toPlainText() == user.session.project.draft == text


def test_tab_after_a_value_completes_nothing(user, qtbot):
    user.open("name,Sex,x\nAda,F,2\n", "order = ['x desc']")
    field = user.tab("rules").form.inputs["ranked",]
    user.press("Formula", field.parentWidget())
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    qtbot.keyClicks(field, "Sex = F")
    qtbot.keyClick(field.suggestions.popup(), Qt.Key.Key_Tab)
    assert field.text() == "Sex = F"


def test_a_condition_is_picked_from_lists(user):
    user.open(CLASS, "order = ['Exam desc']\nteam = [{ name = 'A', size = 2 }]")
    rules = user.tab("rules")
    assert not rules.toml.isVisible()
    picker = rules.form.inputs["team", 0, "eligible"].parentWidget()

    def box(name):
        return [b for b in picker.findChildren(QComboBox) if b.accessibleName() == name][-1]

    user.choose(box("Column"), "School")
    user.choose(box("Value"), "South")
    user.press("Add a condition", picker)
    user.choose(box("and"), "or")
    user.choose(box("Column"), "Essay")
    user.choose(box("Comparison"), ">")
    box("Value").setEditText("90,5")
    user.session.finish_typing.emit()
    user.wait()
    assert "School = 'South' or Essay > 90.5" in user.session.project.rules.source
    assert user.cells("ranking", "Name", "Team") == ["Ada", "Cai", "Ben A", "Dee A"]


def test_a_band_keeps_its_line_under_another_column_and_says_if_nobody_gets_it(user):
    bands = "band = [{ name = 'A', when = 'Exam >= 80' }, { name = 'B', when = 'Exam >= 90' }]"
    user.open(CLASS, f"order = ['Exam desc']\n{bands}")
    form = user.tab("rules").form
    assert "Nobody gets this band" in form.complaints["band", 1, "when"].text()
    user.choose(form.inputs["band", 0, "when"].parentWidget().findChild(QComboBox), "Essay")
    user.session.finish_typing.emit()
    user.wait()
    assert user.session.project.rules.top.bands[0].when.source == "Essay >= 80"


def test_built_in_rules_that_contradict_the_sheets_maxima_say_so(user):
    sheet = "name,quiz1,quiz2,project,exam\nMax marks,10,20,50,80\nAda,9,15,40,73\nBen,5,9,30,40\n"
    user.open(sheet)
    if user.dialog():
        user.press("Open")
    assert "Weighted gradebook" in user.asked()[0]
    user.press("Start without them")
    user.tab("rules")
    user.press("Add a weighted average")
    parts = user.session.project.rules.top.scores[-1].weights
    assert [part.out_of for part in parts] == [10, 20, 50, 80]
