"""A sheet or a file for each term: the same pupils, under the same headers."""

from functools import partial
from pathlib import Path

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QPushButton

from core.base.purposes import MEANINGS, Purpose
from core.intake.set_up.carrying import carry_over, propose
from core.intake.set_up.model import set_up_of
from core.rules.gallery import builtin_rules
from core.standings.evaluate import evaluate
from gui.commands.using_rules import use_rules
from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.columns import ColumnsPanel
from gui.state.session import prepare_work
from tests.gui.publish.test_publishing import pages, publish

PUPILS = {101: "Ann Lee", 102: "Bob Ray", 103: "Cy Dunn"}
MERGED = "key = 'ID'\norder = ['History desc']\n"


def term_rows(term, subjects=("History", "Art")):
    rows = [["ID", "Name", *subjects, "Days absent", "Comment"]]
    for number, name in PUPILS.items():
        marks = [10 * term + number % 100 * 7 + offset for offset in range(len(subjects))]
        rows.append([number, name, *marks, term, f"Did well in term {term}"])
    return rows


def as_csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def open_terms(user, terms=2, **headers):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for term in range(1, terms + 1):
        sheet = book.create_sheet(f"Term {term}")
        for row in term_rows(term, **headers):
            sheet.append(row)
    book.save("terms.xlsx")
    user.do("open")
    user.pick("terms.xlsx")
    user.press("All sheets")
    user.press("Open")


def add_file(user, name, text):
    Path(name).write_text(text)
    user.do("add-files")
    user.pick(name)
    user.press("Add")


def first_pupil(user, *names):
    return [user.session.result.roster.cell(0, name) for name in names]


def problems(user):
    return list(map(str, user.space.problems.problems))


def test_terms_stay_apart_when_an_average_declares_their_maxima(user):
    open_terms(user, terms=3)
    user.press("Weighted average…")
    user.press("Add")
    assert problems(user) == []
    assert first_pupil(user, "History", "History Term 2", "History Term 3") == ["17", "27", "37"]
    assert user.cells("ranking", "Name", "Average")[-1] == "Ann Lee 27.50"


def test_each_term_keeps_its_comment_and_absences_to_itself(user):
    open_terms(user)
    assert problems(user) == []
    assert first_pupil(user, "Days absent", "Days absent Term 2") == ["1", "2"]
    assert first_pupil(user, "Comment Term 2") == ["Did well in term 2"]
    roster = user.session.result.roster
    assert roster.purpose("Comment Term 2") == "comment"
    assert roster.purpose("Days absent Term 2") == "other"
    assert roster.used.isdisjoint(["Days absent", "Days absent Term 2"]), "or they are published"


@pytest.mark.parametrize(
    ("name", "comment", "columns"),
    [
        ("art.csv", "Kind", ["Comment"]),
        ("art.csv", "Neat", ["Comment", "Comment art"]),
        ("term 2.csv", "Kind", ["Comment", "Comment term 2"]),
    ],
)
def test_a_comment_that_is_only_copied_stays_one_column(user, name, comment, columns):
    user.open("Name,Maths,Comment\nAda,9,Kind\nBen,4,Calm\n")
    add_file(user, name, f"Name,Art,Comment\nAda,2,{comment}\nBen,7,Calm\n")
    assert user.session.result.roster.columns_for("comment") == columns


def test_term_files_added_one_after_the_other_stay_apart(user):
    user.open(as_csv(term_rows(1)), name="autumn.csv")
    add_file(user, "spring.csv", as_csv(term_rows(2)))
    user.press("Weighted average…")
    user.press("Add")
    add_file(user, "summer.csv", as_csv(term_rows(3)))
    assert problems(user) == []
    assert first_pupil(user, "Art", "Art spring", "Art summer") == ["18", "28", "38"]
    assert first_pupil(user, "Days absent summer") == ["3"]


def test_a_card_has_a_file_with_no_terms_name_beside_the_later_term(user):
    user.open(as_csv(term_rows(1)), name="7A.csv")
    add_file(user, "spring.csv", as_csv(term_rows(2)))
    user.press("Weighted average…")
    user.press("Add")
    publish(user, "slips-pdf", "cards.pdf")
    card = pages("cards.pdf")[0]
    assert card.count("History") == 1
    assert card.index("Earlier") < card.index("spring")


def test_a_term_stays_apart_from_several_classes(user):
    header, *pupils = term_rows(1)
    user.open(as_csv([header, *pupils[:2]]), name="7A.csv")
    add_file(user, "7B.csv", as_csv([header, *pupils[2:]]))
    add_file(user, "spring.csv", as_csv(term_rows(2)))
    user.press("Weighted average…")
    user.press("Add")
    assert not user.session.result.error
    assert user.cells("candidates", "History", "History spring") == ["17 27", "24 34", "31 41"]


def test_starting_without_the_suggested_rules_keeps_the_terms_merged(user):
    open_terms(user, subjects=("국어", "영어", "수학"))
    user.answer("Start without them")
    assert problems(user) == []
    assert user.cells("candidates", "국어", "국어 Term 2") == ["17 27", "24 34", "31 41"]
    assert "no rules yet" in user.asked()[0]


def test_a_built_in_rule_keeps_the_files_merged(user):
    user.open("ID,name,Korean,English,Math\n7,Ada,1,2,3\n9,Ben,4,5,6\n")
    add_file(user, "spring.csv", "Pupil no,name,Math\n9,Ben,60\n7,Ada,30\n")
    use_rules(user.window, user.session, builtin_rules("korean-english-math"))
    user.wait()
    assert problems(user) == []
    assert user.cells("candidates", "math", "Math spring") == ["3 30", "6 60"]


@pytest.mark.parametrize(
    "declared",
    [
        "",
        "column = [{name = 'History'}, {name = 'History spring', file = 2, aliases = ['History']}]",
    ],
)
def test_keep_both_parts_the_columns_in_which_files_differ(user, declared):
    Path("rules.toml").write_text(f"format = 1\n{MERGED}{declared}")
    for term, name in enumerate(["autumn.csv", "spring.csv"], 1):
        Path(name).write_text(as_csv(term_rows(term)))
    user.window.opening.open_files(["autumn.csv", "spring.csv", "rules.toml"])
    user.wait()
    assert user.session.result.error
    user.press("Keep both")
    assert problems(user) == []
    assert first_pupil(user, "History", "History spring", "Days absent spring") == ["17", "27", "2"]
    user.do("undo")
    assert user.session.result.error


@pytest.mark.parametrize("earlier_terms", [1, 2])
def test_an_earlier_set_up_keeps_the_terms_as_they_are(user, earlier_terms):
    if earlier_terms == 1:
        user.open(as_csv(term_rows(1)))
    else:
        open_terms(user)
    user.press("Weighted average…")
    user.press("Add")
    user.do("save")
    user.pick("earlier.cutline")
    set_up = set_up_of("earlier", user.session.project)
    open_terms(user)
    proposal = propose(user.session.project, set_up)
    result = evaluate(carry_over(proposal.comparison, proposal.settlement, user.session.project))
    assert not result.error and not result.warnings
    names = ["History", "History Term 2", "Days absent", "Days absent Term 2"]
    assert [result.roster.cell(0, name) for name in names] == ["17", "27", "1", "2"]


def open_merged(user, rules=MERGED, **files):
    Path("rules.toml").write_text(f"format = 1\n{rules}")
    for name, text in files.items():
        Path(f"{name}.csv").write_text(text)
    user.window.opening.open_files([*(f"{name}.csv" for name in files), "rules.toml"])
    user.wait()


def is_offered(user, title):
    buttons = user.space.problems.findChildren(QPushButton)
    return any(button.text() == title and button.isVisible() for button in buttons)


@pytest.mark.parametrize("order", ["History", "Art"])
def test_two_classes_with_a_pupil_in_common_are_not_kept_apart(user, order):
    first = "ID,History,Art\n1,50,5\n2,60,6\n3,70,7\n"
    second = "ID,History,Art\n3,75,7\n4,80,8\n5,90,9\n"
    open_merged(user, f"key = 'ID'\norder = ['{order} desc']", a=first, b=second)
    assert any("“75” differs from “70”" in problem for problem in problems(user))
    assert not is_offered(user, "Keep both")


@pytest.mark.parametrize("earlier_row", ["", "3,\n"])
def test_keep_both_takes_nobodys_only_mark_from_the_rules(user, earlier_row):
    autumn = f"ID,History\n1,50\n2,60\n{earlier_row}"
    open_merged(user, autumn=autumn, spring="ID,History\n1,55\n2,65\n3,75\n")
    assert "“55” differs from “50”" in problems(user)[0]
    assert not is_offered(user, "Keep both")


def test_keep_both_parts_a_term_from_classes_that_share_a_pupil(user):
    first = "ID,History\n1,50\n2,60\n3,70\n"
    second = "ID,History\n3,70\n4,80\n5,90\n"
    open_merged(user, a=first, b=second, spring="ID,History\n1,1\n2,2\n3,3\n4,4\n5,5\n")
    user.press("Keep both")
    assert user.cells("ranking", "History", "History spring")[:2] == ["90 5", "80 4"]


def test_keep_both_parts_comments_that_only_a_later_term_has_for_some(user):
    autumn = "ID,History,Comment\n1,50,Kind\n2,60,\n"
    open_merged(user, autumn=autumn, spring="ID,Comment\n1,Neat\n2,Calm\n")
    user.press("Keep both")
    assert first_pupil(user, "Comment", "Comment spring") == ["Kind", "Neat"]


AUTUMN = "ID,Name,History,Art,Comment\n1,Ada,50,11,Kind\n2,Ben,60,12,Calm\n"
SPRING = "ID,Name,History,Art,Comment\n1,Ada,55,7701,Rude\n2,Ben,65,7702,Loud\n"
SECRETS = {"Art": "7701", "Comment": "Rude"}
BY_BOTH = "order = ['History + Art desc']"


def add_spring(user, way):
    """Its columns are parted at once, or else when the user says so."""
    Path("spring.csv").write_text(SPRING)
    user.window.opening.add_files(["spring.csv"])
    user.wait()
    if way == "Keep both":
        user.press("More candidates")
    user.press("Add")
    if way == "Keep both":
        user.choose(user.tab("rules").form.inputs["key",], "ID")
        user.qtbot.waitUntil(lambda: user.session.project.rules.key == "ID")
        user.wait()
        user.press(way)
    assert problems(user) == []


def published(user, form):
    publish(user, form, f"out.{form}")
    text = Path(f"out.{form}").read_text("utf-8")
    assert "Ada" in text
    return text


def untick(name, dialog):
    tick_list = dialog.options.panel(ColumnsPanel).findChild(QListWidget)
    [item] = tick_list.findItems(name, Qt.MatchFlag.MatchStartsWith)
    item.setCheckState(Qt.CheckState.Unchecked)


@pytest.mark.parametrize("way", ["Keep both", "at once"])
@pytest.mark.parametrize("name", SECRETS)
def test_the_later_part_of_a_hidden_column_is_hidden(user, name, way):
    user.open(AUTUMN, BY_BOTH)
    user.column_menu("candidates", name, "Hide")
    add_spring(user, way)
    user.do("undo")
    user.do("redo")
    text = published(user, "csv")
    assert [other for other, cell in SECRETS.items() if cell not in text] == [name]


@pytest.mark.parametrize("way", ["Keep both", "at once"])
def test_the_later_part_of_an_unticked_column_is_unticked(user, way):
    user.open(AUTUMN, BY_BOTH)
    publish(user, "csv", "first.csv", partial(untick, "Art"))
    add_spring(user, way)
    assert "7701" not in published(user, "csv")
    assert "Art spring" not in published(user, "html")


def test_the_later_part_of_a_private_column_is_private(user):
    user.open(AUTUMN, BY_BOTH)
    user.column_menu("candidates", "Art", "This column holds", MEANINGS[Purpose.PRIVATE].local())
    add_spring(user, "at once")
    assert user.session.result.roster.purpose("Art spring") is Purpose.PRIVATE
    text = published(user, "html")
    assert "History spring" in text and "Art spring" not in text


@pytest.mark.parametrize("way", ["Keep both", "at once"])
def test_the_later_part_of_marks_that_need_a_tick_needs_one(user, way):
    user.open(AUTUMN, "order = ['History desc']")
    add_spring(user, way)
    text = published(user, "html")
    assert "History spring" in text and "Art spring" not in text


@pytest.mark.parametrize("way", ["Keep both", "at once"])
def test_the_later_part_of_a_column_that_its_sheet_hides_is_unticked(user, way):
    book = openpyxl.Workbook()
    for line in AUTUMN.splitlines():
        book.active.append(line.split(","))
    book.active.column_dimensions["E"].hidden = True
    book.save("autumn.xlsx")
    user.open(Path("autumn.xlsx").read_bytes(), BY_BOTH, "autumn.xlsx")
    add_spring(user, way)
    text = published(user, "csv")
    assert "7701" in text and "Rude" not in text


def test_a_term_can_be_hidden_alone_once_it_is_parted(user):
    user.open(AUTUMN, BY_BOTH)
    add_spring(user, "at once")
    user.column_menu("candidates", "Comment", "Hide")
    text = published(user, "csv")
    assert "Rude" in text and "Kind" not in text


def test_a_set_up_of_one_term_hides_its_column_in_every_term(user):
    user.open(as_csv(term_rows(1)))
    user.column_menu("candidates", "Comment", "Hide")
    user.do("save")
    user.pick("earlier.cutline")
    set_up = set_up_of("earlier", user.session.project)
    open_terms(user)
    proposal = propose(user.session.project, set_up)
    project = carry_over(proposal.comparison, proposal.settlement, user.session.project)
    user.session.open(prepare_work(project))
    publish(user, "csv", "out.csv")
    text = Path("out.csv").read_text("utf-8")
    assert "Days absent Term 2" in text and "Did well" not in text


def test_a_card_adds_every_term_of_the_marks_that_do_not_count(user):
    def add_marks(dialog):
        dialog.options.panel(CardExtrasPanel).marks.click()

    user.open(AUTUMN, "order = ['History desc']")
    add_spring(user, "at once")
    publish(user, "slips-pdf", "cards.pdf", add_marks)
    assert "7701" in " ".join(pages("cards.pdf"))
