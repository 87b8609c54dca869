"""Where the gestures begin. Most end in a dialog that chance alone would seldom open."""

import random

from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from gui.pages.rules.fields import FormulaField
from tests.gui.gestures import made_up
from tests.gui.publish.test_publishing import choose_publication, publish

STARTS = {}


def start(function):
    STARTS[function.__name__] = function
    return function


def _sample(user, name):
    user.window.opening.open_sample(name)
    user.wait()


def _open(user, *names):
    user.window.opening.open_files(names)
    user.wait()


def _pick_for(user, action, name):
    user.do(action)
    user.pick(name)


def _chart(user, name):
    user.tab("charts").show_view(name)
    user.wait()


@start
def welcome(user):
    """Nothing is open."""


@start
def admissions(user):
    _sample(user, "admissions")
    _chart(user, "close_calls")


@start
def school_standings(user):
    _sample(user, "school-standings")
    user.column_menu("candidates", "school", "Filter…")


@start
def end_of_term(user):
    _sample(user, "end-of-term")
    user.column_menu("candidates", "Maths", "Highest possible mark…")


@start
def electives(user):
    _sample(user, "electives")
    user.do("choices")


@start
def timetable(user):
    """Each takes 2, with slots, minimums, a shared room and leftover seats."""
    _open(user, "wishes.csv", "timetable.toml")
    assert user.session.standing.allocation.further_seats


@start
def timetable_dialog(user):
    timetable(user)
    user.do("choices")


@start
def timetable_from_a_form(user):
    _open(user, "wishes.csv")
    user.do("choices")


@start
def class_split(user):
    _sample(user, "class-split")


@start
def olympiad(user):
    _sample(user, "olympiad")
    user.do("publish")
    user.choose(user.dialog().picker.kind, "people")


@start
def quiz(user):
    _sample(user, "quiz")
    _chart(user, "questions")


@start
def panel(user):
    _sample(user, "panel")
    _chart(user, "readers")


@start
def workbook(user):
    _pick_for(user, "open", "marks.xlsx")
    user.press("Use the sheet's formulas…")


@start
def findings(user):
    workbook(user)
    user.dialog().ok.click()
    user.wait()


@start
def column_from_a_sheet(user):
    _open(user, "term.csv", "bonus.toml")
    user.edit("candidates", 0, "Maths", "91")


@start
def look_up_table(user):
    _open(user, "term.csv", "rooms.csv", "rooms.toml")
    user.do("lookups")


@start
def second_term(user):
    _open(user, "term.csv", "term.toml")
    _pick_for(user, "add-files", "second-term.csv")


@start
def names_spelt_otherwise(user):
    second_term(user)
    user.press("Add")
    user.do("partners")


@start
def changed_roster(user):
    _open(user, "term.csv", "term.toml")
    user.edit("candidates", 1, "Maths", "86")
    made_up.change_files(random.Random(0))
    user.do("reload")


@start
def next_year(user):
    _open(user, "term.csv", "term.toml")
    _pick_for(user, "save", "last-year.cutline")
    _open(user, "next-year.csv")
    _pick_for(user, "set-up", "last-year.cutline")


@start
def rules_for_other_columns(user):
    _open(user, "next-year.csv")
    _pick_for(user, "open-rules", "term.toml")


@start
def tie(user):
    _open(user, "term.csv", "tied.toml")
    user.tab("teams")
    user.press("Decide…")


@start
def no_teams(user):
    _open(user, "term.csv")
    user.tab("teams")
    user.press("Add a team…")


@start
def declining(user):
    _open(user, "term.csv", "term.toml")
    user.select("teams", 0, "name")
    user.do("decline")


@start
def declined(user):
    declining(user)
    user.dialog().reason.setText("Away")
    user.press("Decline")
    user.press("All declines…")


@start
def appeal(user):
    _open(user, "term.csv", "term.toml")
    user.select("ranking", 2, "Art")
    user.do("correct")


@start
def nobody_ranked(user):
    _open(user, "term.csv", "term.toml")
    user.select("candidates", 0, "name", last_row=5)
    user.do("withdraw")
    user.do("publish")


@start
def grades(user):
    _open(user, "grades.csv", "grades.toml")
    user.answer("Put them in order…")


@start
def namesakes(user):
    _open(user, "readings.csv")
    user.do("readings")
    user.dialog().ok.click()
    user.wait()
    user.answer("Two people: tell them apart…")


@start
def formula(user):
    _open(user, "term.csv", "term.toml")
    field = next(one for one in user.tab("rules").findChildren(FormulaField) if one.isVisible())
    QApplication.sendEvent(
        field, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint())
    )
    menu = QApplication.activePopupWidget()
    menu.close()
    menu.actions()[-1].trigger()


@start
def word_letters(user):
    _open(user, "term.csv", "term.toml")
    user.do("publish")
    choose_publication(user, "Letters")
    user.press("Use my own Word file…")
    user.pick("t.docx")


@start
def published(user):
    _open(user, "term.csv", "term.toml")
    publish(user, "csv", "table.csv")
    publish(user, "Diplomas", "diplomas.docx")
    user.edit("candidates", 4, "Maths", "99")
    user.do("publish-again")
