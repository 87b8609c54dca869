"""Last term's set-up on next term's file."""

import sys
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from core.base.purposes import Purpose
from core.export.choosing.hiding import up_to_date
from core.project import column_edits
from core.project.publish_options import Layout, Letterhead
from core.project.publishing import NamedPublication
from core.project.seeds import stored_seed
from gui.commands.set_up_dialog import ADD_EMPTY, LEAVE_OUT, UNCHOSEN, SetUpDialog
from tests.helpers import stored_text

RULES = """format = 1
title = "term-1"
order = ["Average desc"]
blanks = { means = "skip", empty = "error", marks = ["abs", "exempt"] }

[[score]]
name = "Average"
decimals = 2
weights = [
    {of = "Maths", out_of = 100, weight = 2},
    {of = "Science", out_of = 80, weight = 1},
    {of = "PE", out_of = 20, weight = 1},
]

[[score]]
name = "Rank in Sheet"
rank_by = ["Average desc"]
within = ["Sheet"]

[[score]]
name = "{it} rank"
for_each = ["Maths", "Science", "PE"]
rank_by = ["it desc"]
within = []

[[score]]
name = "{it} grade"
for_each = ["Maths", "Science", "PE"]
formula = "step(percent(it), 90, 'A', 70, 'B', 'C')"

[[standing]]
name = "By Sheet"
per = ["Sheet"]
order = ["[Average mean] desc", "[Maths mean] desc"]
score = [
    {name = "Average mean", formula = "mean(each(Average))", decimals = 2},
    {name = "{it} mean", for_each = ["Maths", "Science", "PE"], formula = "mean(each(it))"},
]

[[standing]]
name = "Top"
where = "[Rank in Sheet] <= 1"
group_by = ["Sheet"]
order = ["[Rank in Sheet] asc"]
"""
PUPILS = {"7A": ["Ada Lee", "Ben Orr", "Cai Fox"], "7B": ["Dee Kim", "Eli Roy", "Fay Tan"]}
MATHS, SCIENCE = (100, [90, 50, 70, 60, 100, 40]), (80, [72, 40, 56, 48, "abs", 32])
TERM = {"Maths": MATHS, "Science": SCIENCE, "PE": (20, ["exempt", 10, 14, 12, 20, 8])}
NEXT = {**TERM, "PE": (20, [2, 20, "exempt", 12, 20, 8])}


def write_term(path, subjects, title="Term 2", notes="Notes"):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, (name, pupils) in enumerate(PUPILS.items()):
        sheet = book.create_sheet(name)
        sheet.append(["Pupil", title, *[None] * (len(subjects) - 1), notes])
        sheet.append([None, *subjects])
        sheet.merge_cells(start_row=1, end_row=1, start_column=2, end_column=len(subjects) + 1)
        sheet.append(["Max marks", *(most for most, _ in subjects.values())])
        for row, pupil in enumerate(pupils, 3 * number):
            sheet.append([pupil, *(marks[row] for _, marks in subjects.values()), "see me"])
    book.save(path)
    return path


def open_files(user, *names):
    user.window.opening.open_files(list(names))
    user.wait()
    if user.dialog():
        user.press("Open")


def set_up_first_term(user):
    Path("year.toml").write_text(RULES)
    open_files(user, write_term("term-1.xlsx", TERM, "Term 1"), "year.toml")
    assert not user.session.result.error


def save(user, name="term-1.cutline"):
    user.do("save")
    user.pick(name)


def open_next(user, subjects, **options):
    user.do("open")
    user.clicks += 2  # Open, and the file
    user.pick(write_term("term-2.xlsx", subjects, **options))
    user.press("Open")


@pytest.fixture
def teacher(start):
    """At the welcome page, a term after saving a project."""
    before = start()
    set_up_first_term(before)
    save(before)
    return start()


def averages(user):
    assert not user.session.result.error and not user.asked()
    assert list(user.session.result.standings) == ["Ranking", "By Sheet", "Top"]
    return user.cells("ranking", "Pupil", "Average")


def test_the_same_columns_need_no_dialog(teacher):
    open_next(teacher, NEXT)
    assert "The set-up of “term-1.cutline” fits this file." in teacher.told()
    assert teacher.session.project.are_rules_guessed
    teacher.press("Use this set-up")
    assert not teacher.dialog() and teacher.clicks == 4
    assert teacher.space.tabs.currentWidget() is teacher.space.ranking
    assert averages(teacher)[:3] == ["Eli Roy 100.00", "Ada Lee 70.00", "Cai Fox 70.00"]
    assert teacher.session.project.rules.source == RULES.replace("term-1", "term-2")
    assert "set-up" not in teacher.told()


def test_a_file_that_differs_in_every_way_takes_one_choice_and_one_undo(teacher):
    science = (40, [36, "ill", 28, None, 40, 16])
    open_next(teacher, {"Art": (50, [9, 8, 7, 6, 5, 4]), "Mathematics": MATHS, "Science": science})
    guessed = teacher.session.project.rules.source
    teacher.press("Use this set-up")
    dialog = teacher.dialog(SetUpDialog)
    chosen = {name: box.currentData() for name, box in dialog.partners.items()}
    assert chosen == {"Maths": "Mathematics", "PE": UNCHOSEN}
    teacher.choose(dialog.partners["PE"], LEAVE_OUT)
    assert [(f.column, f.before, n.text()) for f, n in dialog.figures.items()] == [
        ("Science", 80, "40")
    ]
    assert list(dialog.new_marks) == ["Art"]
    teacher.press("Use this set-up")
    assert teacher.clicks <= 5
    assert averages(teacher)[:2] == ["Eli Roy 100.00", "Ada Lee 90.00"]
    assert teacher.cells("ranking", "Mathematics rank", "Science grade")[1] == "2 A"
    source = teacher.session.project.rules.source
    assert "[Mathematics mean] desc" in source and "PE" not in source and "Art" not in source
    teacher.do("undo")
    assert not teacher.session.undo_stack.canUndo()
    assert teacher.session.project.rules.source == guessed and "fits this file" in teacher.told()
    teacher.do("redo")
    assert averages(teacher)[0] == "Eli Roy 100.00" and "fits this file" not in teacher.told()


def test_a_ticked_subject_counts_and_is_ranked_and_graded(teacher):
    open_next(teacher, {**NEXT, "Art": (50, [50, 25, 35, 30, 0, 20])})
    teacher.press("Use this set-up")
    teacher.press("Count it")
    weight = teacher.dialog().new_marks["Art"].weight
    weight.setText("")
    assert not teacher.dialog().ok.isEnabled()
    weight.setText("3")
    teacher.press("Use this set-up")
    assert averages(teacher)[0] == "Ada Lee 82.86"
    assert teacher.cells("ranking", "Art rank", "Art grade")[0] == "1 A"


def test_a_subject_in_anothers_place_is_not_its_partner_until_the_user_says_so(teacher):
    open_next(teacher, {"Maths": MATHS, "Science": SCIENCE, "Music": (25, [5, 6, 7, 8, 9, 25])})
    teacher.press("Use this set-up")
    teacher.press("Cancel")
    teacher.press("Use this set-up")
    dialog = teacher.dialog()
    assert not dialog.ok.isEnabled() and dialog.complaint.text() == "Choose what became of “PE”."
    teacher.choose(dialog.partners["PE"], "Music")
    [maximum] = dialog.figures.values()
    assert dialog.ok.isEnabled() and maximum.text() == "25"
    teacher.choose(dialog.partners["PE"], LEAVE_OUT)
    assert not maximum.isVisible() and dialog.new_marks["Music"].isVisible()
    teacher.press("Use this set-up")
    assert averages(teacher)[1] == "Ada Lee 90.00"


def test_only_the_set_up_comes_along(start):
    user = start()
    Path("year.toml").write_text(
        RULES.replace('["Average desc"]\nblanks', '["Average desc", "lot(\'77\') asc"]\nblanks')
        .replace("format = 1", "format = 1\nsame = [['Ada Lee', 'Ada Leigh']]")
    )  # fmt: skip
    open_files(user, write_term("term-1.xlsx", TERM, "Term 1"), "year.toml")
    user.edit("candidates", 1, "Maths", "55")
    user.select("candidates", 2, "Pupil")
    user.do("withdraw")
    user.session.apply("", lambda p: column_edits.set_purpose(p, "Notes", Purpose.PRIVATE))
    user.session.apply("", lambda p: column_edits.rename_column(p, "Sheet", "Class"))
    user.wait()
    layout = Layout(letterhead=Letterhead("Riverside", date="1 May"), class_column="0:Sheet")
    publishing = replace(
        user.session.project.publishing,
        hidden=frozenset({"column:0:Notes", "score:Maths rank"}),
        publications=(NamedPublication("cards", "cards", "slips-pdf", layout=layout),),
    )
    user.session.keep_publishing(publishing)
    save(user)
    saved = Path("term-1.cutline").read_bytes()
    open_next(user, {"Math": MATHS, "Science": SCIENCE, "PE": NEXT["PE"]}, notes="Remarks")
    user.press("Use this set-up")
    assert [box.currentData() for box in user.dialog().partners.values()] == ["Math", "Remarks"]
    user.press("Use this set-up")
    project, roster = user.session.project, user.session.result.roster
    assert len(averages(user)) == 6 and not project.withdrawn
    assert "Class" in roster.columns and roster.purpose("Remarks") is Purpose.PRIVATE
    assert project.publishing.hidden == {"column:0:Remarks", "column:1:Remarks", "score:Math rank"}
    assert project.publishing.find("cards").layout == replace(
        layout, letterhead=Letterhead("Riverside")
    )
    assert "lot('" in project.rules.source and "lot('77')" not in project.rules.source
    assert [entry.action for entry in project.log] == ["rules"]
    save(user, "term-2.cutline")
    assert Path("term-1.cutline").read_bytes() == saved
    assert "Leigh" not in stored_text("term-2.cutline")


def test_saving_never_proposes_last_terms_project(teacher):
    open_files(teacher, write_term("term-1.xlsx", NEXT))
    teacher.press("Use this set-up")
    teacher.do("save")
    name = teacher.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text()
    assert name == "term-1 (2).cutline"


def test_the_set_up_that_was_open_is_offered_though_it_was_never_saved(user):
    user.open("name,a,b\nAda,1,5\nBen,2,1\n", name="one.csv")
    user.column_menu("ranking", "a", "Rank by this", "highest first")
    user.open("name,a,b\nCai,1,9\nDee,2,1\n", name="two.csv")
    user.press("Don't save")
    assert "“one.csv” fits" in user.told()
    user.press("Use this set-up")
    assert user.cells("ranking", "name") == ["Dee", "Cai"]


def test_saved_rules_are_offered_and_a_higher_mark_is_pointed_out(start):
    before = start()
    weights = "{ of = 'a', out_of = 10 }, { of = 'b', out_of = 10 }"
    before.open(
        "name,a,b\nAda,1,5\n", f"order=['m desc']\nscore=[{{name='m',weights=[{weights}]}}]"
    )
    before.do("save-rules")
    before.pick("mine.toml")
    user = start()
    user.open("name,a,b\nCai,18,1\nDee,2,10\n", name="two.csv")
    assert "“mine.toml” fits" in user.told()
    user.press("Use this set-up")
    [maximum] = user.dialog().figures.values()
    for too_low in ("10", "17.9"):
        maximum.setText(too_low)
        assert not user.dialog().ok.isEnabled() and "a mark of 18" in user.dialog().complaint.text()
    maximum.setText("20")
    user.press("Use this set-up")
    assert user.cells("ranking", "name", "m") == ["Dee 55", "Cai 50"]


def test_the_menu_takes_any_project_and_a_needed_column_cannot_be_left_out(teacher):
    teacher.open("Pupil,Test\nAda,1\nBen,2\n")
    assert "set-up" not in teacher.told()
    teacher.do("set-up")
    teacher.pick("term-1.cutline")
    box = teacher.dialog().partners["Sheet"]
    assert box.currentData() == ADD_EMPTY and box.findData(LEAVE_OUT) < 0
    teacher.choose(teacher.dialog().partners["Science"], "Test")
    teacher.choose(teacher.dialog().partners["Maths"], "Test")
    assert teacher.dialog().complaint.text() == "One column is chosen twice."
    teacher.choose(teacher.dialog().partners["Science"], LEAVE_OUT)
    teacher.choose(teacher.dialog().partners["PE"], LEAVE_OUT)
    teacher.press("Use this set-up")
    assert list(teacher.session.result.roster.columns) == ["Pupil", "Test", "Sheet"]
    for row in range(2):
        teacher.edit("candidates", row, "Sheet", "7A")
    assert averages(teacher) == ["Ben 2.00", "Ada 1.00"]


def test_a_sum_loses_and_gains_a_round(user):
    rules = "order=['total desc','r2 desc']\nscore=[{name='total',formula='sum(r1, r2)'}]"
    user.open("name,r1,r2\nAda,1,5\nBen,2,1\n", rules)
    user.open("name,final,r1\nCai,1,3\nDee,7,1\n", name="two.csv")
    user.press("Use this set-up")
    user.choose(user.dialog().partners["r2"], LEAVE_OUT)
    user.press("Count it")
    user.press("Use this set-up")
    assert user.cells("ranking", "name", "total") == ["Dee 8", "Cai 4"]


def test_a_damaged_project_is_passed_over(teacher):
    Path("term-1.cutline").write_bytes(b"PK")
    open_next(teacher, NEXT)
    assert teacher.told() == "The set-up of “year.toml” fits this file."
    teacher.do("set-up")
    teacher.pick("term-1.cutline")
    assert "damaged" in teacher.told()


def test_the_offer_outlasts_a_change_of_language(teacher):
    open_next(teacher, {"Math": MATHS, "Science": SCIENCE, "PE": NEXT["PE"]})
    teacher.do("language-ko")
    teacher.wait()
    teacher.press("이 설정 사용")
    teacher.press("이 설정 사용")
    assert not teacher.session.result.error and len(teacher.session.result.standings) == 3


def test_the_two_problems_look_for_nothing(teacher, monkeypatch):
    monkeypatch.setitem(sys.modules, "core.intake.set_up.finding", None)
    teacher.open("2\nAda 1 2 3\nBen 4 5 6\n", name="in.txt")
    assert teacher.cells("ranking", "name") == ["Ben", "Ada"] and not teacher.told()


def next_file(user, text):
    """Save the open work, open another table, and ask for the set-up that is offered."""
    name = f"{user.session.openings}.cutline"
    save(user, name)
    user.open(text, name="two.csv")
    assert f"“{name}” fits" in user.told()
    user.press("Use this set-up")
    return user.dialog()


def test_a_project_is_offered_before_the_rule_file_that_it_grew_from(user):
    user.open("name,Support,Maths,Art\nAda,dyslexia,9,3\nBen,none,8,4\n", "order=['Maths desc']")
    user.column_menu("candidates", "Support", "Hide")
    do_jobs(user, "average")
    next_file(user, "name,Support,Maths,Arts\nCai,dyslexia,9,3\nDee,none,8,4\n")
    user.press("Use this set-up")
    assert user.session.project.publishing.out_of_view == {"column:0:Support"}


@pytest.mark.parametrize(
    ("then", "now", "chosen"),
    [
        ("Term 1 Maths,Term 1 Art", "Term 2 Art,Term 2 Maths", ["Term 2 Maths", "Term 2 Art"]),
        ("Autumn Maths,Autumn Art", "Spring Art,Spring Maths", ["Spring Maths", "Spring Art"]),
        ("PE,History", "Physical education,Chemistry", ["Physical education", UNCHOSEN]),
        ("Autumn term Art,Physics", "Autumn term Music,Physical education", [UNCHOSEN, UNCHOSEN]),
    ],
)
def test_only_names_that_are_alike_are_paired_unasked(user, then, now, chosen):
    first, second = then.split(",")
    rules = f"order=['[{first}] desc','[{second}] desc','Class asc']"
    user.open(f"name,Class,{then}\nAda,A,1,5\nBen,A,2,1\n", rules)
    save(user, "one.cutline")
    user.open(f"name,Form,{now}\nCai,A,1,5\nDee,A,2,1\n", name="two.csv")
    user.do("set-up")
    user.pick("one.cutline")
    assert [box.currentData() for box in user.dialog().partners.values()] == [*chosen, "Form"]


def out_of_view(user):
    """The scores that the window hides."""
    tags = up_to_date(user.session.project.publishing, user.session.result).out_of_view
    return sorted(tag.removeprefix("score:") for tag in tags if tag.startswith("score:"))


def test_a_new_subject_does_not_take_over_the_hiding_of_one_that_is_left_out(user):
    set_up_first_term(user)
    user.column_menu("ranking", "PE rank", "Hide")
    save(user)
    open_next(user, {"Maths": MATHS, "Science": SCIENCE, "Music": (25, [5, 6, 7, 8, 9, 25])})
    user.press("Use this set-up")
    user.choose(user.dialog().partners["PE"], LEAVE_OUT)
    user.press("Count it")
    user.press("Use this set-up")
    assert user.cells("ranking", "Music rank") and out_of_view(user) == []


def do_jobs(user, *jobs):
    for job in jobs:
        user.do(job)
        user.dialog().ok.click()
        user.wait()


def test_a_file_of_percentages_is_pointed_out_and_then_ranked_and_graded(user):
    user.open("name,Maths,Art\nMax marks,100,20\nAda,90,10\nBen,50,20\n")
    do_jobs(user, "average", "scale")
    percentages = "name,Maths,Art\nCai,90%,80%\nDee,50%,100%\n"
    dialog = next_file(user, percentages)
    assert [number.text() for number in dialog.figures.values()] == ["100", "100"]
    user.press("Use this set-up")
    assert not user.session.result.error and not user.asked()
    assert user.cells("ranking", "Average", "Art grade") == ["85.00 B", "75.00 A"]
    assert next_file(user, percentages) is None and not user.asked()
    assert user.cells("ranking", "Average", "Art grade") == ["85.00 B", "75.00 A"]
    dialog = next_file(user, "name,Maths,Art\nEli,90,16\nFay,50,20\n")
    list(dialog.figures.values())[1].setText("20")
    user.press("Use this set-up")
    assert user.cells("ranking", "Average", "Art grade") == ["85.00 B", "75.00 A"]


TWO_SUBJECTS = "name,Maths,Art\nAda,90,90\nBen,80,80\n"
WITH_MUSIC = "name,Maths,Music,Art\nAda,90,0,90\nBen,80,100,80\n"
AVERAGE = "{name='m', weights=[{of='Maths'}, {of='Art'}]}"
RANKS = "{name='{it} rank', for_each='Maths:Art', rank_by=['it desc']}"
POINTS = "{name='{it} p', for_each='Maths:Art', formula='it'}"
SUM = "{name='m', formula='sum(Maths:Art)'}"


@pytest.mark.parametrize(
    ("rules", "counts_already"),
    [
        (f"score=[{AVERAGE}, {RANKS}]", False),
        (f"score=[{SUM}]", True),
        (f"score=[{SUM}]\ncolumn=[{{name='Maths'}}, {{name='Art'}}]", False),
        (f"score=[{POINTS}, {{name='m', formula='sum([Maths p]:[Art p])'}}]", True),
    ],
)
def test_a_column_counts_already_only_in_a_range_that_is_ranked_by(user, rules, counts_already):
    user.open(TWO_SUBJECTS, f"order=['m desc']\n{rules}")
    dialog = next_file(user, WITH_MUSIC)
    assert list(dialog.new_marks) == ([] if counts_already else ["Music"])
    if not counts_already:
        user.press("Count it")
    user.press("Use this set-up")
    assert user.cells("ranking", "name") == ["Ben", "Ada"]


CLUBS = "team=[{name='Art', size=1}, {name='Band', size=1}, {name='Chess', size=1}]"


@pytest.mark.parametrize("columns", ["['Club 1', 'Club 2']", "'Club 1:Club 2'"])
def test_a_new_column_of_choices_is_pointed_out_and_counts(user, columns):
    rules = f"order=['s desc']\n{CLUBS}\nchoices.columns={columns}"
    user.open("name,s,Club 1,Club 2\nAda,9,Art,Band\nBen,8,Art,Chess\n", rules)
    rows = [f"{pupil},Art,Band,Chess\n" for pupil in ("Cai,9", "Dee,8", "Eli,7")]
    dialog = next_file(user, "name,s,Club 1,Club 2,Club 3\n" + "".join(rows))
    assert list(dialog.new_wishes) == ["Club 3"]
    user.press("Use this set-up")
    assert user.cells("ranking", "name", "Team") == ["Cai Art", "Dee Band", "Eli Chess"]


@pytest.mark.parametrize("friends", [["Friend", "Second friend"], ["Friend"]])
def test_a_new_column_of_friends_counts_unless_it_is_unticked(user, friends):
    user.open("name,Friend\nAda,Ben\nBen,Ada\n", "split={into=2, friends='Friend'}")
    next_file(user, "name,Friend,Second friend\nCai,Dee,Eli\nDee,Cai,\nEli,,Fay\nFay,Eli,\n")
    if "Second friend" not in friends:
        user.press("Count it")
    user.press("Use this set-up")
    assert not user.session.result.error
    assert [column.source for column in user.session.project.rules.top.way.friends] == friends


def test_a_rule_file_that_grades_marks_out_of_100_is_fitted_to_percentages(user):
    user.open("name,Maths,Art\nMax marks,100,100\nAda,90,10\nBen,50,20\n")
    do_jobs(user, "average", "scale")
    user.do("save-rules")
    user.pick("mine.toml")
    save(user)
    user.open("name,Maths,Art\nCai,90%,80%\nDee,50%,100%\n", name="two.csv")
    user.do("set-up")
    user.pick("mine.toml")
    user.press("Use this set-up")
    assert user.cells("ranking", "Average", "Art grade") == ["85.00 B", "75.00 A"]


def test_what_is_private_stays_so(user):
    user.open("name,s,t,Tutor\nAda,1,5,Orr\nBen,2,1,Fox\n", "order=['s desc']")
    user.column_menu("candidates", "Tutor", "Remove column")
    ticks = frozenset({"column:0:s", "column:0:t"})
    choices = NamedPublication("web", "web", "html", ticked=ticks, ticked_though_private=ticks)
    earlier = replace(user.session.project.publishing, names="masked", publications=(choices,))
    user.session.keep_publishing(earlier)
    save(user)
    user.open("name,s,t,Tutor\nCai,1,5,Orr\nDee,2,1,Fox\n", name="two.csv")
    user.column_menu("candidates", "t", "Hide")
    user.press("Use this set-up")
    publishing = user.session.project.publishing
    assert publishing.out_of_view == {"column:0:t", "column:0:Tutor"}
    assert publishing.find("web").ticked == {"column:0:s"}
    assert publishing.find("web").ticked_though_private == {"column:0:s"}
    assert publishing.names == "masked"


def test_the_publications_are_carried_but_not_where_they_were_saved(user):
    def keep(*publications):
        publishing = user.session.project.publishing
        user.session.keep_publishing(replace(publishing, publications=publications))

    user.open("name,s,t\nAda,1,5\nBen,2,1\n", "order=['s desc']")
    hall = NamedPublication("1", "notice-board", "pdf", "Hall", unticked=frozenset({"column:0:t"}))
    keep(replace(hall, saved_to=str(Path("hall.pdf").absolute())))
    save(user)
    user.open("name,s,t\nCai,1,5\nDee,2,1\n", name="two.csv")
    jury = NamedPublication("1", "protocol", "pdf", "Jury")
    keep(jury)
    user.press("Use this set-up")
    assert user.session.project.publishing.publications == (jury, replace(hall, id="2"))


WISHES = f"{CLUBS}\nchoices={{columns=['Club'], by='wishes'"


@pytest.mark.parametrize("rules", ["split={into=2, seed='77'}", WISHES + ", seed='77'}"])
def test_a_draw_of_teams_gets_a_new_seed(user, rules):
    Path("draw.toml").write_text(f"format = 1\n{rules}\n")
    user.open("name,Club\nAda,Art\nBen,Art\n")
    user.do("set-up")
    user.pick("draw.toml")
    assert user.session.project.rules.top.way.seed not in ("", "77")


@pytest.mark.parametrize("rules", ["order=['lot() asc']", "split={into=2}", WISHES + "}"])
def test_a_draw_that_names_no_seed_does_not_take_one_from_the_names(user, rules, monkeypatch):
    monkeypatch.setattr("core.intake.set_up.lots.random_seed", lambda: "424242")
    Path("draw.toml").write_text(f"format = 1\n{rules}\n")
    user.open("name,Club\nAda,Art\nBen,Art\n")
    user.do("set-up")
    user.pick("draw.toml")
    assert not user.session.result.error
    assert stored_seed(user.session.to_store().placement) == "424242"


@pytest.mark.parametrize("total", ["sum(Maths, Art)", "(sum(Maths, (Art)))"])
def test_a_new_subject_joins_the_total_and_not_the_tie_break(user, total):
    scores = f"score=[{{name='t', formula='{total}'}}, {AVERAGE}]"
    user.open(TWO_SUBJECTS, f"order=['t desc', 'm desc']\n{scores}")
    next_file(user, WITH_MUSIC)
    user.press("Count it")
    user.press("Use this set-up")
    assert user.cells("ranking", "name", "t", "m") == ["Ben 260 80", "Ada 180 90"]


def test_a_score_follows_its_subjects_name_whatever_stands_beside_that(user):
    rank = "{name='Art, место', rank_by=['Art desc']}"
    user.open(TWO_SUBJECTS, f"order=['Maths desc']\nscore=[{rank}]")
    user.column_menu("ranking", "Art, место", "Hide")
    next_file(user, TWO_SUBJECTS.replace("Art", "Arts"))
    user.press("Use this set-up")
    assert [score.name for score in user.session.project.rules.top.scores] == ["Arts, место"]
    assert out_of_view(user) == ["Arts, место"]


@pytest.mark.parametrize("steps", [1, 2])
def test_undo_and_redo_of_a_set_up_hide_no_more_scores(user, steps):
    user.open(TWO_SUBJECTS, f"order=['m desc']\nscore=[{AVERAGE}, {RANKS}]")
    user.column_menu("ranking", "Art rank", "Hide")
    save(user)
    user.open(TWO_SUBJECTS, name="two.csv")
    user.edit("candidates", 0, "Maths", "55")
    assert user.session.project.rules.top.scores
    user.press("Use this set-up")
    for action in ("undo", "redo", "undo", "redo"):
        for _ in range(steps):
            user.do(action)
            assert out_of_view(user) == ["Art rank"]


def test_a_score_that_is_hidden_after_a_set_up_stays_hidden_under_its_earlier_name(user):
    user.open(TWO_SUBJECTS, f"order=['m desc']\nscore=[{AVERAGE}, {RANKS}]")
    user.column_menu("ranking", "Art rank", "Hide")
    next_file(user, TWO_SUBJECTS)
    user.column_menu("ranking", "m", "Hide")
    user.do("undo")
    assert "total" in out_of_view(user)
