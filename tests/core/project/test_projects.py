import hashlib
import json
import zipfile
from pathlib import Path

import pytest

import core
from core.export import exporting
from core.export.formats import FORMATS
from core.jobs.starter import empty_project
from core.project import edits, removing
from core.rules.editing import with_source
from core.rules.gallery import builtin_names, builtin_rules, sample_path
from core.standings.evaluate import evaluate
from tests.helpers import ONE_SEAT, decide, project

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1.cutline"


def test_format_1_keeps_opening_whole(cutline):
    run = cutline("rank", FIXTURE, "--format", "json")
    assert "round2.csv:6: warning: the row “Total”" in run.err
    assert run.by_row("cells", "id") == ["0071", "71", "72", "73"]
    assert run.by_row("scores", "total") == ["11.234", "9.5", "9.5", "20"]
    assert run.by_row("rank") == [1, 2, 2, None]
    assert run.by_row("team") == ["A", None, "A", None]
    saved = core.load(FIXTURE)
    assert [(entry.action, entry.old, entry.new) for entry in saved.log[:2]] == [
        ("cell", "1", "2,5"),
        ("withdraw", "", ""),
    ]
    assert "# A comment" in saved.rules.source
    assert "seed 42. Reason: Lots" in cutline("explain", FIXTURE, "--row", "3").out


def test_format_2_keeps_opening_whole(cutline):
    path = FIXTURE.with_name("format-2.cutline")
    run = cutline("rank", path, "--format", "json")
    assert run.by_row("cells", "Maths") == ["9", "7", "6", "8"]
    assert run.by_row("team") == ["B", "A", "B", "A"]
    saved = core.load(path)
    assert saved.tables[0].columns[2].out_of == "10" and saved.placement
    assert [(d.standing, d.reason) for d in saved.decisions] == [("Schools", "Lots")]
    assert [(e.candidate, e.reason) for e in saved.log if e.reason] == [(1, "Marked again")]
    layout = saved.publishing.find("protocol").layout
    assert saved.publishing.hidden == {"column:0:School"} and layout.per_page == 4
    assert layout.letterhead.logo == b"logo" and layout.letterhead.signers == ("Chair",)


def test_a_project_may_be_saved_over_itself_with_other_rules(rank, cutline):
    rank("name,s\nAda,1\nBen,2\n", "order = ['s desc']", "-o", "p.cutline")
    Path("in.csv").unlink()
    assert rank(None, "order = ['s asc']", "-o", "p.cutline", name="p.cutline").code == 0
    assert cutline("rank", "p.cutline", "--format", "json").by_row("rank") == [1, 2]
    [entry] = core.load("p.cutline").log
    assert (entry.action, entry.old, entry.new) == (
        "rules",
        "order = ['s desc']",
        "order = ['s asc']",
    )
    assert "input" in cutline("rank", "p.cutline", "--format", "text", "-o", "p.cutline").fault


@pytest.mark.parametrize("share", [0.1, 0.5, 0.7, 0.99])
def test_a_damaged_project_is_refused(cutline, share):
    data = FIXTURE.read_bytes()
    at = int(len(data) * share)
    for damaged in (data[:at], data[:at] + bytes(40) + data[at + 40 :]):
        Path("p.cutline").write_bytes(damaged)
        assert "damaged" in cutline("rank", "p.cutline").fault


def test_a_newer_project_is_refused_as_such(cutline):
    with zipfile.ZipFile("p.cutline", "w") as archive:
        archive.writestr("project.json", json.dumps({"format": 99}))
    assert "format 99, which is newer" in cutline("rank", "p.cutline").fault


@pytest.mark.parametrize("quota", ["", ", at_most = [{ count = 2, per = 'name' }]"])
def test_a_decision_holds_until_its_contenders_change(quota):
    tied = project(
        "name,s\nAda,9\nBen,8\nCai,8\nDee,7\n", ONE_SEAT.replace("size = 2", f"size = 2{quota}")
    )
    decided = decide(tied, "A", [2, 1], "Play-off")
    assert core.to_text(evaluate(decided)) == "1 3\n"
    assert core.to_text(evaluate(removing.remove_candidates(decided, [3]))) == "1 3\n"
    result = evaluate(edits.set_cells(decided, {(3, "s"): "8"}))
    assert (
        len(result.standing().undecided[0].contenders) == 3
        and "lapsed" in core.list_warnings(result)[0]
    )


def test_a_draw_is_as_the_manual_describes():
    expected = sorted(
        range(5), key=lambda row: hashlib.sha256(f"42:{row + 1}".encode()).hexdigest()
    )
    roster = edits.roster_of(project("name,s\n" + "A,1\n" * 5))
    assert edits.draw_lots(roster, [4, 2, 0, 1, 3], "42") == expected


def test_an_edit_reaches_someone_whom_a_merged_file_lacks():
    project(
        "id,a\nX,1\n",
        "format = 1\nkey = 'id'\norder = ['a + b desc']\ntext.candidate = '{row()} {id} {a}'",
    )
    Path("b.csv").write_text("id,b\nY,5\nX,1\n")
    merged = core.load("in.csv", "b.csv", rules="rules.toml")
    assert "blank" in str(evaluate(merged).error)
    mended = edits.set_cells(merged, {(edits.roster_of(merged).ids[1], "a"): "7"})
    exporting.save(evaluate(mended), FORMATS["cutline"], Path("p.cutline"))
    assert core.to_text(core.rank(core.load("p.cutline"))) == "2 Y 7\n1 X 1\n"


def test_a_decision_follows_its_team_through_a_renaming():
    decided = decide(project("name,s\nAda,9\nBen,8\nCai,8\n"), "A", [2, 1], "Play-off")
    renamed = edits.set_rules(decided, with_source(decided.rules, ONE_SEAT.replace("'A'", "'B'")))
    assert core.to_text(evaluate(renamed)) == "1 3\n"


@pytest.mark.parametrize("name", sorted(set(builtin_names()) - {"admissions"}))  # has minimums
def test_a_roster_with_nobody_in_it_ranks_saves_and_exports(cutline, name):
    full = core.load(sample_path(name), rules=name)
    emptied = removing.remove_candidates(full, edits.roster_of(full).ids)
    for nobody in (emptied, empty_project(builtin_rules(name))):
        exporting.save(evaluate(nobody), FORMATS["cutline"], Path("p.cutline"))
        assert cutline("rank", "p.cutline", "--format", "json").json["candidates"] == []
        for form in ("text", "csv", "html", "xlsx"):
            assert cutline("rank", "p.cutline", "--format", form, "-o", "out").code == 0


@pytest.mark.parametrize(
    "rules",
    [
        "group_by = ['name']\nband = [{ name = 'B', when = 'tied() < entrants() / candidates()' }]",
        "score = [{ name = 't', formula = 'group_stdev(s) + group_mean(1 / s)' }]",
        "team = [{ name = 'A', size = 1, at_most = [{ count = 1, per = 'name' }] }]",
    ],
)
def test_every_part_of_the_rules_takes_an_empty_roster(rules):
    one = project("name,s\nAda,1\n", f"format = 1\norder = ['s desc']\n{rules}")
    assert len(core.to_text(core.rank(removing.remove_candidates(one, [0]))).splitlines()) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"withdrawn": [True]},
        {"withdrawn": [-1]},
        {"withdrawn": [2**70]},
        {"next_id": 2**40},
        {"next_id": 1},
        {"tables": []},
        {"log": [{"time": 1, "action": "cell"}]},
        {"decisions": [{"team": "A", "order": [1.5], "reason": "", "seed": None, "time": ""}]},
    ],
)
def test_a_field_of_the_wrong_type_or_range_is_damage(cutline, change):
    with zipfile.ZipFile(FIXTURE) as old, zipfile.ZipFile("p.cutline", "w") as new:
        new.writestr("project.json", json.dumps(json.loads(old.read("project.json")) | change))
        for name in old.namelist()[1:]:
            new.writestr(name, old.read(name))
    assert "damaged" in cutline("rank", "p.cutline").fault


def test_a_decision_settles_only_its_own_teams_tie():
    decided = decide(project("name,s\nAda,9\nBen,8\nCai,8\n"), "B", [2, 1], "Play-off")
    assert evaluate(decided).standing().undecided[0].contenders.to_list() == [1, 2]
