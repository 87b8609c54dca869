"""How a report card fits its room."""

from gui.publish.panels.card_extras import CardExtrasPanel
from gui.publish.panels.template import TemplatePanel
from tests.core.export.word.templates import Document
from tests.gui.publish.test_publishing import pages, publish

SKILLS = [
    *("Concentration", "Participation", "Organisation", "Independence", "Perseverance"),
    *("Collaboration", "Presentation", "Understanding", "Responsibility", "Communication"),
]


def open_skills(user):
    scores = [f"""{{ name = 'Maths {skill}', formula = "'good'" }}""" for skill in SKILLS]
    user.open("Name,Maths\nAda,70\n", f"order = ['Maths desc']\nscore = [{', '.join(scores)}]")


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
