"""Report cards on paper, as a teacher makes them."""

import io
import zipfile

from pypdf import PdfReader

from core.base.purposes import Purpose
from core.base.roles import Role
from core.project import column_edits
from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.cards import CardsPanel
from gui.publish.panels.letterhead import LetterheadPanel
from tests.gui.commands.test_terms import open_terms
from tests.gui.publish.test_publishing import choose_publication, pages, publish

ROSTER = """Id,Name,Class,Maths,Attendance,Comment
1041,Kim Min,7B,50,90.8333333333333%,Works hard and reads a lot.
1042,Kim Min,7B,87,95%,Should ask for help sooner.
1043,Ada Obi,7A,60,100%,
"""
RULES = "order = ['Maths desc']"
ATTENDING = "order = ['Maths desc', 'Attendance desc']"


def add_extras(dialog):
    extras = dialog.options.panel(CardExtrasPanel)
    for tick in (extras.comments, extras.attendance, extras.ids):
        assert tick.isVisible() and not tick.isChecked()
        tick.click()


def wide_roster(count):
    subjects = [f"Sub{chr(97 + number // 26)}{chr(97 + number % 26)}" for number in range(count)]
    roster = f"Name,{','.join(subjects)}\nAlexandrina{',15' * count}\n"
    return roster, f"order = ['sum({subjects[0]}:{subjects[-1]}) desc']"


def test_each_pupil_gets_a_file_with_their_own_comment(user):
    user.open(ROSTER, RULES)

    def choose(dialog):
        add_extras(dialog)
        panel = dialog.options.panel(CardsPanel)
        user.choose(panel.per_page, 4)
        panel.file_each.click()
        user.wait()
        assert dialog.preview.page_count.text() == "/ 3"

    publish(user, "slips-pdf", "cards.zip", choose)
    with zipfile.ZipFile("cards.zip") as archive:
        files = {name: PdfReader(io.BytesIO(archive.read(name))) for name in archive.namelist()}
    assert sorted(files) == [
        "7A - Ada Obi.pdf",
        "7B - Kim Min (Id 1041).pdf",
        "7B - Kim Min (Id 1042).pdf",
    ]
    card = files["7B - Kim Min (Id 1041).pdf"]
    [page] = card.pages
    text = " ".join(page.extract_text().split())
    assert "Comment Works hard and reads a lot." in text and "Attendance 90.8%" in text
    assert "help" not in text and "1042" not in text and "Ada" not in text
    assert card.metadata.title == "Kim Min – Report card"


def test_a_subject_is_not_taken_for_attendance_in_the_average(user):
    user.open(ROSTER.replace("Attendance", "Present Simple"))
    user.do("average")
    assert all(row.tick.isChecked() for row in user.dialog().rows.values())
    user.dialog().reject()


def test_attendance_starts_outside_the_average(user):
    user.open(ROSTER)
    user.do("average")
    ticks = {name: row.tick.isChecked() for name, row in user.dialog().rows.items()}
    assert ticks == {"Maths": True, "Attendance": False}
    user.dialog().reject()


def test_a_comment_longer_than_a_page_goes_on_under_the_name(user):
    words = [f"word{number}" for number in range(900)]
    user.open(ROSTER.replace("Should ask for help sooner.", " ".join(words)), RULES)
    publish(user, "slips-pdf", "cards.pdf", add_extras)
    texts = pages("cards.pdf")
    assert [word for word in " ".join(texts).split() if word.startswith("word")] == words
    assert any(text.startswith("Kim Min (continued)") for text in texts)


def test_a_card_takes_any_number_of_subjects(user):
    user.open(*wide_roster(70))
    publish(user, "slips-pdf", "cards.pdf")
    texts = pages("cards.pdf")
    assert " ".join(texts).count(" 15") == 70
    assert texts[1].startswith("Alexandrina (continued) Subject Mark")


def test_cards_that_would_be_too_small_to_read_are_refused(user):
    user.open(*wide_roster(35))
    user.do("publish")
    choose_publication(user, "Report cards")
    dialog = user.dialog()
    user.choose(dialog.options.panel(CardsPanel).per_page, 4)
    user.wait()
    assert "too full to be read at 4 to a page" in dialog.warning.text()
    assert "untick some subjects" in dialog.warning.text()
    assert not dialog.ok.isEnabled()
    assert dialog.fit_button.isVisible()
    dialog.fit_button.click()
    user.wait()
    assert dialog.ok.isEnabled() and not dialog.fit_button.isVisible()
    dialog.reject()


def test_a_long_note_of_attendance_is_whole(user):
    words = [f"word{number}" for number in range(400)]
    user.open(ROSTER.replace("95%", " ".join(words)).replace("Attendance", "Absent"), RULES)
    user.session.apply("", lambda made: column_edits.set_purpose(made, "Absent", Purpose.OTHER))
    user.wait()
    publish(user, "slips-pdf", "cards.pdf", add_extras)
    assert [word for word in " ".join(pages("cards.pdf")).split() if word in words] == words


def test_the_attendance_is_ticked_only_when_all_of_it_is(user):
    user.open("Name,Maths,Attendance,Days absent\nAda,5,90%,2\nBen,4,80%,4\n", ATTENDING)
    user.do("publish")
    choose_publication(user, "Report cards")
    dialog = user.dialog()
    tick = dialog.options.panel(CardExtrasPanel).attendance
    assert not tick.isChecked()
    tick.click()
    assert tick.isChecked() and (Role.CELL, "Days absent") not in dialog.draft.options.left_out
    dialog.reject()


def test_hidden_names_say_why_there_are_no_comments(user):
    user.open(ROSTER, RULES)
    user.do("publish")
    choose_publication(user, "Report cards")
    dialog = user.dialog()
    extras = dialog.options.panel(CardExtrasPanel)
    assert not extras.no_comments.isVisible()
    extras.change(dialog.draft.ticks.with_names("masked"))
    assert extras.no_comments.isVisible() and not extras.comments.isVisible()
    dialog.reject()


def test_each_terms_sheet_has_its_own_comment_and_absences(user):
    open_terms(user)
    user.press("Weighted average…")
    user.press("Add")

    def choose(dialog):
        extras = dialog.options.panel(CardExtrasPanel)
        extras.comments.setChecked(True)
        extras.attendance.setChecked(True)

    publish(user, "slips-pdf", "cards.pdf", choose)
    text = pages("cards.pdf")[0]
    assert "Days absent (Term 1) 1 Days absent (Term 2) 2" in text
    assert "Comment (Term 1) Did well in term 1 Comment (Term 2) Did well in term 2" in text


def test_a_card_says_what_it_is_unless_a_title_is_typed(user):
    user.open(ROSTER, f"title = 'Spring term'\n{RULES}")
    publish(user, "slips-pdf", "cards.pdf")
    assert pages("cards.pdf")[0].startswith("Report card Spring term")
    publish(user, "slips", "cards.zip")
    with zipfile.ZipFile("cards.zip") as archive:
        assert ">Report card</p><p>Spring term<" in archive.read("7A - Ada Obi.html").decode()

    def type_title(dialog):
        title = dialog.options.panel(LetterheadPanel).title
        user.qtbot.keyClicks(title, "Mock exams")
        title.editingFinished.emit()

    publish(user, "slips-pdf", "mocks.pdf", type_title)
    text = pages("mocks.pdf")[0]
    assert text.startswith("Mock exams") and "Report card" not in text and "Spring" not in text
