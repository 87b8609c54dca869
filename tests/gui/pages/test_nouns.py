"""The window calls entrants and groups what they are, and the Rules tab corrects it."""

from pathlib import Path

import pytest

from core.rules.gallery import sample_path

ROSTER = "Pupil,School,year,s\nAda,North,9,5\nBen,North,9,4\nCy,South,10,3\nDee,East,9,1\n"
RULES = """order = ['s desc']
group_by = ['year']
[[standing]]
name = 'All'
per = ['School']
score = [{ name = 'total', formula = 'sum(each(s))' }]
order = ['total desc']"""
OF_SCHOOLS = ("standing", 0, "entrants")


def count(user, standing):
    user.space.show_standing(standing)
    user.wait()
    return user.tab("ranking").count.text()


def call_them(user, path, noun):
    user.choose(user.tab("rules").form.inputs[path], noun)
    user.session.finish_typing.emit()
    user.wait()


def test_tables_notices_and_why_follow_the_standing(user):
    user.open(ROSTER, RULES)
    assert user.tab("candidates").count.text() == count(user, "Ranking") == "4 pupils"
    assert user.tab("ranking").table.headings.texts == {0: "Year 9", 3: "Year 10"}
    assert user.tab("charts").view.group.itemText(0) == "Year 9"
    assert count(user, "All") == "3 schools"
    assert "Select a row" in user.space.why.text.toPlainText()
    user.edit("candidates", 3, "s", "20")
    assert "3 pupils changed rank." in user.told() and "3 schools changed rank." in user.told()
    user.tab("ranking").search.setText("North")
    user.qtbot.waitUntil(lambda: user.tab("ranking").count.text() == "1 of 3 schools")


def test_a_correction_is_saved_undone_and_the_same_in_every_language(user, start):
    user.open(ROSTER, RULES)
    user.do("language-ko")
    assert count(user, "All") == "학교 3곳"
    call_them(user, OF_SCHOOLS, "clubs")
    assert 'entrants = "clubs"' in user.session.project.rules.source
    assert (count(user, "Ranking"), count(user, "All")) == ("학생 4명", "클럽 3개")
    user.do("language-ru")
    assert count(user, "All") == "3 клуба"
    assert user.tab("rules").form.inputs[OF_SCHOOLS].currentText() == "Клубы"
    user.do("language-en")
    user.do("undo")
    assert count(user, "All") == "3 schools"
    user.do("redo")
    user.do("save")
    user.pick("work.cutline")
    call_them(user, OF_SCHOOLS, "")
    assert "entrants" not in user.session.project.rules.source
    assert count(start(str(Path("work.cutline").absolute())), "All") == "3 clubs"


@pytest.mark.parametrize(("size", "text"), [(1, "1 школа"), (5, "5 школ"), (22, "22 школы")])
def test_russian_plurals(user, size, text):
    rows = "".join(f"School {number},{number}\n" for number in range(size))
    user.open("Школа,s\n" + rows, "order = ['s desc']")
    user.do("language-ru")
    assert user.tab("ranking").count.text() == text


@pytest.mark.parametrize("name", ["korean-english-math", "jupiter-teams"])
def test_the_two_problems_show_nothing_new(user, name):
    user.open(sample_path(name).read_bytes(), name="in.txt")
    assert user.tab("ranking").count.text().endswith(" candidates")
    assert "Select a candidate" in user.space.why.text.toPlainText()
    assert ("entrants",) not in user.tab("rules").form.inputs
