import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QDialog, QLabel

from core.auditing.model import Audit, Finding, Move
from core.base.messages import msg
from core.readers.sheet_formulas.tree import Address
from gui.commands.formulas.findings import FindingsView
from gui.commands.formulas.findings_card import QuestionCard
from gui.widgets.basic import column


def typed(row, stored, exact, *, kind="typed", name="Total", sheet="7A", moves=()):
    message = msg("{text}", text=f"<b>{stored}</b> was typed over the formula.")
    return Finding(Address(sheet, row, 5), kind, name, message, row, "Ann", stored, exact, moves)


def audit_of(*findings, moved=()):
    return Audit("marks.xlsx", findings, moved, (), {}, 12, ranks=["Rank"], texts=["Grade"])


@pytest.fixture
def show(user):
    def make(audit):
        user.open("name,s\nAnn,1\n", 'order = ["s desc"]')
        dialog = QDialog(user.window)
        view = FindingsView(audit, user.session)
        dialog.setLayout(column(view))
        dialog.show()
        return view

    return make


def words(widget):
    return "\n".join(one.text() for one in widget.findChildren(QLabel) if one.isVisible())


def test_a_clean_sheet_is_said_to_be_so(show):
    view = show(audit_of())
    assert words(view).strip() == "Nothing wrong was found in the formulas that were checked."
    assert view.unanswered() == 0


def test_only_a_value_that_differs_is_asked_about(show):
    view = show(
        audit_of(
            typed(1, "80", "80.00"),
            typed(2, "", "70"),
            typed(3, "#REF!", "70", kind="other_formula"),
            typed(4, "65", "70", kind="other_formula"),
            typed(5, "2", "3", name="Rank"),
            typed(6, "A", "B", name="Grade"),
            typed(7, "absent", "0"),
        )
    )
    assert [card.cell.text() for card in view.cards] == ["F5", "F7", "F2", "F3", "F4", "F6", "F8"]
    assert [isinstance(card, QuestionCard) for card in view.cards] == [True] * 2 + [False] * 5
    assert view.unanswered() == 2
    assert "add a tie-break" in words(view.cards[-2])
    assert "withdraw them" in words(view.cards[-1])


def test_a_kept_value_needs_its_reason(show, user):
    view = show(audit_of(typed(1, "65", "70"), typed(2, "50", "60")))
    view.cards[0].keep.click()
    user.press("Use the formula's value for the rest")
    assert view.cards[1].use.isChecked()
    assert (view.unanswered(), view.corrections()) == (1, [])
    assert view.status.text() == "Give the reason for keeping F2."
    user.qtbot.keyClicks(view.cards[0].reason, " Late ")
    assert view.unanswered() == 0
    assert [(one.row, one.value, one.reason) for one in view.corrections()] == [(1, "65", "Late")]
    view.cards[0].use.click()
    assert (view.unanswered(), view.corrections()) == (0, [])


def test_thousands_are_shown_a_page_at_a_time_and_keep_their_answers(show, user):
    view = show(audit_of(*(typed(row, "1", "2") for row in range(1, 5001))))
    view.cards[0].keep.click()
    view.cards[0].reason.setText("Late")
    user.press("Next")
    assert "26–50 of 5000" in words(view)
    assert len(view.findChildren(QuestionCard)) == 25
    user.press("Use the formula's value for the rest")
    user.press("Previous")
    assert view.cards[0].keep.isChecked() and view.cards[0].reason.text() == "Late"
    assert (view.unanswered(), len(view.corrections())) == (0, 1)


def test_cells_have_their_sheets_and_the_ranks_that_they_changed(show):
    moves = [Move(1, "Ann", "3", "2"), Move(2, "", "2", "3")]
    view = show(audit_of(typed(1, "1", "2", moves=moves), typed(1, "1", "2", sheet="7B")))
    assert [card.cell.text() for card in view.cards] == ["7A!F2", "7B!F2"]
    assert "Ann 3 → 2, No. 2 2 → 3" in words(view)


def test_the_findings_are_saved_as_a_pdf_with_their_answers(show, user):
    moves = [Move(1, "Ann", "3", "2")]
    view = show(audit_of(typed(1, "65", "70", moves=moves), moved=moves))
    view.cards[0].keep.click()
    view.cards[0].reason.setText("<i>Late</i>")
    user.press("Save as PDF…")
    user.pick("found.pdf")
    text = " ".join(PdfReader("found.pdf").pages[0].extract_text().split())
    for part in ("Check of marks.xlsx", "F2", "<b>65</b>", "<i>Late</i>", "Ranks that change"):
        assert part in text
    assert view.outcome.text() == "Saved as found.pdf."
