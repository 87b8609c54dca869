"""Report cards and the protocol, as a school would hand them out."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from gui.publish.panels.cards import CardsPanel
from gui.publish.panels.letterhead import LetterheadPanel
from gui.publish.panels.protocol import ProtocolPanel
from tests.gui.publish.test_publishing import pages, publish

ROSTER = """name,Class,Maths,Art,Notes
Ada,7A,90,20,
Ben,7A,60,10,broken arm
Cai,7A,80,15,
Dee,7B,30,5,
Eli,7B,50,18,
"""
RULES = """title = 'Autumn'
order = ['Total desc']
group_by = ['Class']
column = [{ name = 'Maths', max = 100 }, { name = 'Art', max = 20 }]
band = [{ name = 'Merit', when = 'rank() <= 1' }]
team = [{ name = 'Quiz', size = 2 }]
score = [
  { name = 'Total', formula = 'sum(Maths, Art)' },
  { name = 'Maths grade', formula = "step(Maths, 85, 'A', 'B')" },
  { name = 'Art rank', rank_by = ['Art desc'] },
]"""


@pytest.mark.parametrize(("per_page", "count"), [(1, 5), (2, 3), (4, 2)])
def test_a_card_has_the_subjects_and_the_outcome_and_no_formula(user, per_page, count):
    user.open(ROSTER, RULES)
    logo = QImage(40, 40, QImage.Format.Format_RGB32)
    logo.fill(Qt.GlobalColor.red)
    logo.save("logo.png")

    def choose(dialog):
        user.choose(dialog.options.panel(CardsPanel).per_page, per_page)
        dialog.options.setCurrentIndex(2)
        dialog.options.panel(LetterheadPanel).heading.setText("Hill School")
        user.press("Logo…")
        user.pick("logo.png")

    publish(user, "slips-pdf", "cards.pdf", choose)
    found = pages("cards.pdf")
    text = " ".join(found)
    assert len(found) == count and len(PdfReader("cards.pdf").pages[0].images) == 1
    assert "Subject Mark Out of Grade Rank in Class Class mean Maths 90 100 A – 76.7" in text
    assert "76.7 Art 20 20 – 1 of 3 15.0" in text
    assert "Rank 1 of 3 in 7A. Result: Merit. Selected for “Quiz”." in text
    assert "Rank 3 of 3 in 7A. Not selected." in text and text.count("Hill School") == 5
    assert "Maths 50 100 B – –" in text  # a mean of two would give Dee's mark away
    assert sorted(["Ada", "Ben", "Cai", "Dee", "Eli"], key=text.index)[1:] == [
        "Ben",
        "Cai",
        "Dee",
        "Eli",
    ]
    assert "(" not in text and "broken" not in text


def test_the_protocol_lists_appeals_and_the_project_remembers_its_choices(user, start):
    user.open(ROSTER, RULES)
    user.select("candidates", 1, "Maths")
    user.do("correct")
    user.dialog().value.setText("65")
    assert not user.dialog().ok.isEnabled()
    user.dialog().reason.setText("Page 2 was not marked")
    user.press("Correct")

    def choose(dialog):
        dialog.options.panel(ProtocolPanel).page_each.setChecked(True)
        dialog.options.panel(LetterheadPanel).place.setText("Hilltown")
        dialog.options.panel(LetterheadPanel).date.setText("3 May")
        dialog.options.panel(LetterheadPanel).signers.setPlainText("Chair\nSecretary")

    publish(user, "pdf", "first.pdf", choose)
    found = pages("first.pdf")
    assert "Hilltown, 3 May" in found[0] and "Chair Secretary" in found[0]
    assert "Ben" in found[2] and "Dee" not in found[2] and "Dee" in found[3]
    assert "Ben: Maths was changed from 60 to 65. Reason: Page 2 was not marked" in " ".join(found)
    assert "“Merit” is given where the rank is at most 1." in " ".join(found)
    user.do("column")
    user.dialog().name.setText("Allergy")
    user.dialog().accept()
    user.do("save")
    user.pick("work.cutline")
    publish(start("work.cutline"), "pdf", "second.pdf")
    assert pages("second.pdf") == found


def test_columns_that_do_not_fit_go_on_under_the_name(user):
    titles = [f"Question{n:02}" for n in range(25)]
    user.open(
        f"name,{','.join(titles)}\nAlexandrina{',5000.25' * 25}\n",
        "order = ['sum(Question00:Question24) desc']",
    )
    publish(user, "pdf", "wide.pdf")
    text = " ".join(pages("wide.pdf"))
    assert [title for title in titles if title not in text] == []
    assert text.count("1 Alexandrina 5") == text.count("further columns") + 1 > 1
