"""How a report card fits its room."""

from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.cards import CardsPanel
from gui.publish.panels.file import FilePanel
from gui.publish.panels.template import TemplatePanel
from tests.core.export.word.templates import Document
from tests.gui.publish.test_cards import wide_roster
from tests.gui.publish.test_publishing import choose_publication, pages, publish

SKILLS = [
    *("Concentration", "Participation", "Organisation", "Independence", "Perseverance"),
    *("Collaboration", "Presentation", "Understanding", "Responsibility", "Communication"),
]


def open_skills(user):
    scores = [f"""{{ name = 'Maths {skill}', formula = "'good'" }}""" for skill in SKILLS]
    user.open("Name,Maths\nAda,70\n", f"order = ['Maths desc']\nscore = [{', '.join(scores)}]")


def four_to_a_page(user):
    user.do("publish")
    choose_publication(user, "Report cards")
    dialog = user.dialog()
    user.choose(dialog.options.panel(FilePanel).paper, "A4")
    user.choose(dialog.options.panel(CardsPanel).per_page, 4)
    user.wait()
    return dialog


def test_a_terms_name_is_whole_over_one_narrow_column(user):
    def add_comments(dialog):
        dialog.options.panel(CardExtrasPanel).comments.click()

    roster = "Name,Maths (autumn),Maths (summer),Maths comment\nAda,70,62,Works hard.\n"
    user.open(roster, "order = ['[Maths (autumn)] + [Maths (summer)] desc']")
    publish(user, "slips-pdf", "cards.pdf", add_comments)
    card = pages("cards.pdf")[0]
    assert "autumn summer" in card and "Works hard." in card


def test_a_table_that_is_too_wide_goes_on_below_with_its_titles_whole(user):
    open_skills(user)
    publish(user, "slips-pdf", "cards.pdf")
    words = pages("cards.pdf")[0].split()
    assert [word for word in words if word in SKILLS] == SKILLS
    assert words.count("good") == 10 and words.count("70") == 1
    assert words.count("Subject") > 1


def test_a_table_that_is_too_wide_for_word_goes_on_below(user):
    def choose(dialog):
        user.choose(dialog.options.panel(TemplatePanel).template, "card")

    open_skills(user)
    publish(user, "Letters", "out.docx", choose)
    lines = Document().lines()
    assert [line for line in lines if line in SKILLS] == SKILLS
    assert lines.count("Subject") > 1 and lines.count("good") == 10


def test_twenty_subjects_go_four_to_a_page(user):
    user.open(*wide_roster(20))
    assert four_to_a_page(user).warning.text() == ""
    user.press("Save…")
    user.pick("cards.pdf")
    (page,) = pages("cards.pdf")
    assert page.count(" 15") == 20 and "Signature" in page


def test_a_card_that_is_too_full_says_just_what_to_untick(user):
    roster = (
        f"Name,Maths,Attendance,Comment\nAda,70,90%,Good.\nBen,50,80%,{'Reads a lot. ' * 200}\n"
    )
    user.open(roster, "order = ['Maths desc']")
    dialog = four_to_a_page(user)
    extras = dialog.options.panel(CardExtrasPanel)
    extras.attendance.click()
    extras.comments.click()
    user.wait()
    assert "“Ben”" in dialog.warning.text() and not dialog.ok.isEnabled()
    assert dialog.warning.text().endswith("It fits if you untick “Add the teachers' comments”.")
    extras.comments.click()
    user.wait()
    assert dialog.ok.isEnabled()
    dialog.reject()
