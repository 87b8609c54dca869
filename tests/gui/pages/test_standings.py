"""Several standings in the window."""

from pathlib import Path

from gui.widgets.inputs import NamesButton

SCHOOLS = """
name = 'Pupils'
order = ['s desc']
[[standing]]
name = 'Schools'
per = ['school']
order = ['best desc']
score = [{ name = 'best', formula = 'sum_highest(2, each(s))' }]
team = [{ name = 'Cup', size = 1 }]
"""
ROSTER = "name,school,s\nAda,North,9\nBen,South,8\nCai,North,3\nDee,South,5\nEli,South,1\n"


def test_an_edit_reaches_every_standing_in_one_step(user):
    user.open(ROSTER, SCHOOLS)
    user.edit("ranking", 3, "s", "7")
    assert "Pupils: 2 candidates changed rank." in user.told()
    assert "Schools: Entered “Cup”: North. Left “Cup”: South." in user.told()
    user.choose(user.space.picker, 1)
    assert user.cells("ranking", "school", "best") == ["North 16", "South 13"]
    user.do("undo")
    assert user.cells("ranking", "school", "best") == ["South 13", "North 12"]
    user.select("ranking", 0, "school")
    user.do("clear")
    assert user.cells("ranking", "school") == ["South", "North"]
    user.do("export")
    user.pick("out.txt")
    assert Path("out.txt").read_text().splitlines()[1].split() == ["1", "South", "13", "Cup"]


def test_a_school_leads_to_its_members(user):
    user.open(ROSTER, SCHOOLS)
    user.choose(user.space.picker, 1)
    user.select("ranking", 0, "school")
    pane = user.space.ranking.members
    rows = [(pane.model.text(row, 0), pane.model.text(row, 3)) for row in range(3)]
    assert rows == [("✓", "Ben"), ("✓", "Dee"), ("", "Eli")]
    assert "Not counted: Eli (1)" in user.space.why.text.toPlainText()
    pane.table.activated.emit(pane.model.index(1, 0))
    user.wait()
    assert user.session.standing_name == "Pupils"
    assert user.space.why.text.toPlainText().startswith("Dee")


def test_a_schools_tie_is_decided_saved_and_follows_its_name(user, cutline):
    user.open(ROSTER.replace("Cai,North,3", "Cai,North,4"), SCHOOLS)
    user.press("Show in Teams")
    user.press("Decide…")
    user.press("Move down")
    user.dialog().reason.setText("Play-off")
    user.press("Decide")
    name = user.tab("rules").form.inputs["standing", 0, "name"]
    user.qtbot.keyClicks(name, "Big ")
    user.do("save")
    user.pick("p.cutline")
    run = cutline("rank", "p.cutline", "--standing", "Big Schools", "--format", "json")
    assert (run.code, run.by_row("team")) == (0, [None, "Cup"])


def test_a_fault_hides_only_the_standings_that_depend_on_it(user):
    rules = SCHOOLS + "[[standing]]\nname = 'All'\nper = ['school']\nkeep = ['s']\n"
    user.open(ROSTER, rules + "[[standing]]\nname = 'Last'\nfrom = 'All'")
    assert list(user.session.result.standings) == ["Pupils", "Schools"]
    assert "keeps one value" in user.space.problems.list.item(0).text()


def test_the_form_makes_a_table_from_matches(user):
    user.open("host,guest,goals\nA,B,2-1\nA,C,0-1\nB,C,\n", "order = ['row() asc']")
    user.tab("rules")
    user.press("Add a standing")

    def tick(key, *names):
        field = user.space.rules.form.inputs["standing", 0, key]
        assert isinstance(field, NamesButton)
        for name in [*field.names, *names]:
            next(one for one in field.options.actions() if one.text() == name).trigger()

    tick("per")
    tick("sides", "host", "guest")
    tick("scored", "goals")
    user.session.finish_typing.emit()
    user.wait()
    assert user.cells("ranking", "Rank", "side") == ["1 A", "2 B", "2 C"]


def test_why_shows_the_table_behind_a_head_to_head(user):
    user.open("home,away,result\nA,B,0-1\nA,C,9-0\nB,D,\n")
    assert user.cells("ranking", "side")[:2] == ["B", "A"]
    user.select("ranking", 1, "side")
    lines = user.space.why.text.toPlainText().split()
    start = lines.index("level:") + 1
    assert lines[start : start + 11] == "points difference goals B 3 1 1 A 0 -1 0".split()
