"""Every job opens as it was left, and changes nothing unless the user does."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QTableWidget

from core.jobs.ranks import Rank
from core.jobs.summary import Figure
from gui.commands.jobs.registry import JOBS

ROSTER = "id,Pupil,Class,Sex,Maths,Art,PE,Choice 1,Choice 2\n" + "".join(
    f"{101 + n},Pupil {chr(65 + n)},7{'AB'[n // 4]},{'FM'[n % 2]},{40 + 7 * n},"
    f"{'abs' if n == 2 else 90 - 3 * n},{50 + n},{'Band,Chess' if n % 3 else 'Chess,Band'}\n"
    for n in range(8)
)
BY_MATHS = "order = ['Maths desc']\nblanks = { marks = ['abs'], means = 'skip' }"


def set_up_average(dialog):
    dialog.name.setText("Term mark")
    dialog.rows["PE"].tick.setChecked(False)
    dialog.rows["Art"].weight.setText("2.5")
    dialog.rows["Maths"].out_of.setText("120")
    dialog.missing.boxes["abs"].setCurrentIndex(1)


def set_up_ranks(dialog):
    dialog.ticks[Rank("PE", "")].setChecked(False)
    dialog.ticks[Rank("Art", "Sex")].setChecked(True)


def set_up_scale(dialog):
    dialog.lines[0][0].setText("87.5")
    dialog.lines[1][1].setText("B's")
    dialog.last.setText("")
    dialog.ticks["PE"].setChecked(False)


def set_up_summary(dialog):
    dialog.ticks[Figure.SUM_LOWEST].click()
    dialog.best.setValue(2)
    dialog.each_subject.setChecked(True)


def set_up_top(dialog):
    dialog.count.setValue(2)
    dialog.group.setCurrentIndex(dialog.group.findData("Sex"))


def set_up_lines(dialog):
    dialog.rows[0].for_all.figure.setText("12.5")
    dialog.rows[0].for_all.minimum.setText("60")
    dialog.rows[1].for_all.kind.setCurrentIndex(dialog.rows[1].for_all.kind.findData("mark"))
    dialog.apart.setCurrentIndex(dialog.apart.findData("Class"))


def set_up_choices(dialog):
    dialog.table.item(0, 1).setText("3")
    dialog.ways.ties.setCurrentIndex(dialog.ways.ties.findData("lot"))
    dialog.ways.merit.setCurrentIndex(dialog.ways.merit.findData("PE"))


def set_up_split(dialog):
    dialog.into.setText("Red, Blue")
    dialog.lists["balance"].options.actions()[6].trigger()


def set_up_readings(dialog):
    dialog.applicant.setCurrentText("Pupil")
    dialog.reader.setCurrentText("Class")
    dialog.criteria.options.actions()[2].trigger()
    dialog.awards.setValue(2)


def set_up_answer_key(dialog):
    for name in ("Class", "Sex"):
        row = dialog.table.columns.index(name)
        dialog.table.item(row, 0).setCheckState(Qt.CheckState.Checked)
    dialog.whole_key.setPlainText("7A; F|M")
    dialog.wrong.setText("-0.25")
    dialog.table.item(row, 2).setText("3")


SET_UPS = {
    "answer_key": set_up_answer_key,
    "readings": set_up_readings,
    "average": set_up_average,
    "ranks": set_up_ranks,
    "scale": set_up_scale,
    "summary": set_up_summary,
    "top": set_up_top,
    "lines": set_up_lines,
    "choices": set_up_choices,
    "split": set_up_split,
}


def inputs_of(dialog):
    """What every input shows, but for those that only a reopened dialog has."""
    shown = [edit.text() for edit in dialog.findChildren(QLineEdit) if edit.isVisible()]
    for box in dialog.findChildren(QComboBox):
        if box.isVisible() and box is not getattr(dialog, "which", None):
            shown.append(box.currentText())
    for button in dialog.findChildren(QAbstractButton):
        is_extra_row = button.text() == "Term mark"
        if button.isVisible() and button is not dialog.ok and not is_extra_row:
            shown.append((button.text(), button.isChecked()))
    return shown + [table.typed() for table in dialog.findChildren(QTableWidget)]


def press_ok(user):
    assert user.dialog().ok.isEnabled()
    user.dialog().ok.click()
    user.wait()
    assert user.dialog() is None


@pytest.mark.parametrize("languages", [("en", "en"), ("ko", "ko"), ("ko", "en")])
@pytest.mark.parametrize("job", JOBS)
def test_a_job_reopens_as_it_was_left(user, job, languages):
    user.do(f"language-{languages[0]}")
    user.open(ROSTER, BY_MATHS)
    before = user.session.project.rules.source
    user.do(job)
    SET_UPS[job](user.dialog())
    user.wait()
    as_left = inputs_of(user.dialog())
    press_ok(user)
    source = user.session.project.rules.source
    assert source != before and not user.session.result.error

    user.do("save")
    user.pick("p.cutline")
    user.do(f"language-{languages[1]}")
    user.window.opening.open_files(["p.cutline"])
    user.wait()
    user.do(job)
    if languages[0] == languages[1]:
        assert inputs_of(user.dialog()) == as_left
    press_ok(user)
    assert user.session.project.rules.source == source
    assert not user.session.undo_stack.canUndo()


TYPED = """# Agreed in May
format = 1
order = ["mark desc", "maths desc"]  # then by Maths

[blanks]
marks = ["abs"]
means = "skip"

[[score]]
name = "mark"
weights = [
  { of = "maths", weight = 2 },  # a double subject
  { of = "max(Art, PE)", out_of = 100 },
]

[[score]]
for_each = "Maths:PE"
name = "{it} place"
rank_by = ["it desc"]
within = ["class"]

[[score]]
name = "place"
rank_by = ["mark desc"]
within = ["Class"]

[[score]]
name = "letter"
formula = '=STEP(mark, 75, "good", 60.5, "fair", "weak")'

[[standing]]
name = "Forms"
per = ["class"]
where = "Sex = 'F'"
order = ["spread asc"]
score = [
  { name = "girls", formula = "members()" },
  { name = "spread", formula = "max(each(mark)) - min(each(mark))" },
]

[[standing]]
name = "Prizes"
where = "place<=1"
group_by = ["Class"]
order = ["place asc"]
"""
PLACED = """
[choices]
columns = "[Choice 1]:[Choice 2]"

[[team]]
name = "chess"  # in the library
size = 5
eligible = "Maths > 10"

[[team]]
name = "Band"
size = 4
"""
SPLIT = '\n[split]\ninto = ["Red, dark", "Blue"]\nbalance = "Maths:PE"  # all\n'
PANEL = """
[[score]]
name = "kind"
formula = "leniency(maths, sex, class)"

[[score]]
name = "fair"
formula = "maths-kind"

[[standing]]
name = "Read"
per = ["Class"]
reader = "sex"
order = ["m desc"]
score = [{ name = "m", formula = "AVERAGE(each(fair))" }]
"""
QUIZ = """
[[score]]
name = "quiz"
answers = "class:sex"  # two questions
key = ["7a", ""]
right = [2, 2]
"""
TYPED_FOR = {
    "answer_key": QUIZ,
    "readings": PANEL,
    **dict.fromkeys(["average", "ranks", "scale", "summary", "top"], ""),
    "choices": PLACED,
    "split": SPLIT,
    "lines": '\n[[band]]\nname = "Prize"\ntop = "12.50 %"  # an eighth\nline = 60.0\n',
}
"""What each job needs beyond `TYPED`, so that the rules already have it."""


def open_typed(user, more=""):
    Path("in.csv").write_text(ROSTER)
    Path("rules.toml").write_text(TYPED + more)
    user.window.opening.open_files(["in.csv", "rules.toml"])
    user.wait()
    assert not user.session.result.error


@pytest.mark.parametrize("job", JOBS)
def test_rules_that_were_typed_reopen_and_stay_as_typed(user, job):
    more = TYPED_FOR[job]
    open_typed(user, more)
    user.do(job)
    press_ok(user)
    assert user.session.project.rules.source == TYPED + more
    assert not user.session.undo_stack.canUndo()


def changed_lines(user, before):
    after = user.session.project.rules.source.splitlines()
    assert len(after) == len(before.splitlines()) and not user.session.result.error
    return [new for old, new in zip(before.splitlines(), after, strict=True) if old != new]


@pytest.mark.parametrize(
    ("job", "change", "lines"),
    [
        (
            "average",
            lambda dialog: dialog.rows["Maths"].weight.setText("3"),
            ['  { of = "maths", weight = 3 },  # a double subject'],
        ),
        (
            "ranks",
            lambda dialog: dialog.ticks[Rank("Art", "Class")].setChecked(False),
            ['for_each = ["Maths", "PE"]'],
        ),
        (
            "scale",
            lambda dialog: dialog.lines[0][0].setText("80"),
            ["formula = \"step(mark, 80, 'good', 60.5, 'fair', 'weak')\""],
        ),
        ("summary", lambda dialog: dialog.name.setText("Girls"), ['name = "Girls"']),
        ("top", lambda dialog: dialog.count.setValue(2), ['where = "place <= 2"']),
        ("choices", lambda dialog: dialog.table.item(0, 1).setText("6"), ["size = 6"]),
    ],
)
def test_a_change_touches_only_its_own_line(user, job, change, lines):
    more = TYPED_FOR[job]
    open_typed(user, more)
    user.do(job)
    change(user.dialog())
    press_ok(user)
    assert changed_lines(user, TYPED + more) == lines
    user.do("undo")
    assert user.session.project.rules.source == TYPED + more


def test_a_grid_of_choices_stays_a_grid(user):
    rules = "order = ['s desc']\nchoices = { grid = true }\n"
    teams = "team = [{ name = 'Art', size = 1 }, { name = 'Band', size = 1 }]"
    user.open("name,s,Art,Band\nAda,9,1,2\nBen,8,1,\nCai,7,2,1\n", rules + teams)
    user.do("choices")
    assert user.dialog().table.typed() == {"Art": "1", "Band": "1"}
    assert user.dialog().table.item(1, 4).text() == "2"
    user.dialog().table.item(0, 1).setText("2")
    press_ok(user)
    assert user.cells("ranking", "name", "Team") == ["Ada Art", "Ben Art", "Cai Band"]


def test_a_misspelt_choice_gets_no_seats_and_can_be_corrected(user):
    user.open(ROSTER.replace("50,Chess,Band", "50,Chess,Bnad"), BY_MATHS)
    user.do("choices")
    assert user.dialog().table.typed() == {"Band": "4", "Bnad": "", "Chess": "4"}
    user.press("“Bnad” looks misspelt. Correct it to “Band”")
    press_ok(user)
    assert user.session.result.roster.cell(0, "Choice 2") == "Band"
    assert not user.session.result.error
    user.do("undo")
    assert user.session.result.roster.cell(0, "Choice 2") == "Bnad"


def test_teams_that_differ_by_a_letter_or_a_number_are_no_slips(user):
    cells = ["Group A"] * 4 + ["Group B", "Art 11", "Art 11", "Art 12"]
    rows = "".join(f"Pupil {chr(65 + n)},{n},{cell}\n" for n, cell in enumerate(cells))
    user.open("name,s,Choice 1\n" + rows, "order = ['s desc']")
    user.do("choices")
    assert all(user.dialog().table.typed().values()) and not user.dialog().correction_ticks
