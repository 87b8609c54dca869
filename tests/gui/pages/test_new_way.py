"""A way of filling teams is two folders and one entry. These tests register `[deal]`."""

import subprocess
import sys
from pathlib import Path

import pytest

import core.ways
import gui.ways
from core.rules.way import WAY_KEYS
from tests.gui.pages.test_declining import decline

ROOT = Path(__file__).parents[3]
DEAL = ROOT / "tests" / "fixtures" / "deal"
ROSTER = "name,s\nAda,5\nBen,9\nCai,7\nDee,1\nEli,3\n"
RULES = "order = ['s desc']\n[deal]\ninto = ['Red', 'Blue']"


@pytest.fixture
def with_deal(monkeypatch):
    for package, folder in ((core.ways, "core"), (gui.ways, "gui")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(DEAL / folder)])
    WAY_KEYS.append("deal")
    yield
    WAY_KEYS.remove("deal")


def test_on_the_command_line(rank, with_deal):
    run = rank(ROSTER, RULES)
    assert run.by_row("team") == ["Red", "Red", "Blue", "Red", "Blue"]
    assert run.by_row("round") == [2, 1, 1, 3, 2]
    lines = rank(ROSTER, RULES, "--format", "csv").out.splitlines()
    assert lines[0].endswith("Team,Round") and lines[1].endswith("Red,1")
    assert "dealt out to the teams in turn" in rank(ROSTER, RULES, "--format", "html").out
    why = rank(ROSTER, RULES, "--row", "3", "--format", "text", command="explain")
    assert "On the team “Blue”." in why.out and "Dealt in round 1." in why.out


def test_its_faults(rank, with_deal):
    assert "unknown key “onto”" in rank(ROSTER, RULES.replace("into", "onto")).fault
    both = rank(ROSTER, f"{RULES}\n[split]\ninto = 2").fault
    assert "[split] and [deal] are two ways of filling teams" in both


def test_in_the_window(user, with_deal):
    user.open(ROSTER, RULES)
    dealt = ["Red Ben 1", "Red Ada 2", "Red Dee 3", "Blue Cai 1", "Blue Eli 2"]
    assert user.cells("teams", "Team", "name", "Round") == dealt
    user.select("ranking", 1, "name")
    assert "On the team “Blue”." in user.space.why.text.toPlainText()
    user.do("withdraw")
    assert "Ada moves from “Red” to “Blue”." in user.told()
    user.do("undo")

    field = user.tab("rules").form.inputs["deal", "into"]
    field.selectAll()
    user.qtbot.keyClicks(field, "3")
    user.qtbot.waitUntil(lambda: len(user.session.project.rules.top.teams) == 3)
    user.wait()
    assert user.cells("teams", "Team", "name") == ["1 Ben", "1 Eli", "2 Cai", "2 Dee", "3 Ada"]


def test_it_can_be_declined_with_nothing_more_written(user, with_deal):
    user.open(ROSTER, RULES)
    decline(user, "teams", 0)
    assert user.cells("teams", "Team", "name") == ["Red Ada", "Red Dee", "Blue Cai", "Blue Eli"]
    assert user.cells("ranking", "Team", "Round")[0] == "(declined)"


def test_the_job_of_another_way_replaces_it(user, with_deal):
    user.open(ROSTER, RULES)
    user.do("split")
    user.press("Split")
    assert user.session.project.rules.top.way.key == "split"
    user.do("undo")
    assert user.cells("teams", "Round") == list("12312")


def test_teams_from_the_top_load_no_other_way_and_no_solver(folder):
    Path("in.csv").write_text(ROSTER)
    Path("rules.toml").write_text("format = 1\norder = ['s desc']\nteam = [{name = 'A', size = 2}]")
    code = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
for name in ["numpy", "highspy", "core.ways.split", "core.ways.choices"]:
    sys.modules[name] = None
import gui.pages.teams.view, gui.ways.top.card, gui.ways.top.view
from core.cli.main import run
run()
"""
    arguments = ["explain", "in.csv", "--rules", "rules.toml", "--row", "1"]
    run = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
