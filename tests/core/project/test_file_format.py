"""The project file's own records, and what older formats become."""

import json
import shutil
import zipfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

import core
from core.export.choosing.presets import PRESETS
from core.intake.reloading import plan_reload, reread
from core.project import edits, storage
from core.project.file import records
from core.project.log import appeals_in_force
from core.project.publish_options import Layout, Letterhead
from core.project.publishing import NamedPublication, Publishing
from core.readers.table import Differences, Lines, Unsettled
from tests.core.intake.test_reloading import rows
from tests.helpers import stored_text

FIXTURES = Path(__file__).parents[2] / "fixtures"
FORMAT_3 = FIXTURES / "format-3.cutline"
FORMAT_4 = FIXTURES / "format-4.cutline"
FORMAT_5 = FIXTURES / "format-5.cutline"
EDITED_2 = FIXTURES / "format-2-edited.cutline"


def manifest(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("project.json"))


def test_the_fixture_has_a_value_in_every_field_of_every_record():
    filled = defaultdict(set)

    def visit(value):
        if isinstance(value, records.Record):
            for name, part in msgspec.structs.asdict(value).items():
                filled[type(value)].update([name] if part else [])
                visit(part)
        elif isinstance(value, list | dict):
            for part in value.values() if isinstance(value, dict) else value:
                visit(part)

    visit(msgspec.convert(manifest(FORMAT_5), records.Manifest))
    kinds = records.Record.__subclasses__()
    assert dict(filled) == {kind: set(kind.__struct_fields__) for kind in kinds}


def test_format_5_is_written_as_it_was_read():
    shutil.copy(FORMAT_5, "here.cutline")
    storage.save(core.load("here.cutline"), Path("again.cutline"))
    assert manifest("again.cutline") == manifest(FORMAT_5)
    assert stored_text("again.cutline") == stored_text(FORMAT_5)


def test_format_4_has_declines_and_correct_answers():
    saved = core.load(FORMAT_4)
    assert [(d.standing, d.entrant.id, d.reason) for d in saved.declines] == [
        ("Schools", "oak", "No coach"),
        ("Ranking", 3, "Moved away"),
    ]
    assert saved.declines[0].members == (2,) and saved.decisions[0].after_declines == 1
    assert saved.declines[0].named_by == ("column:0:School",)
    assert saved.publishing.find("protocol").has_decline_reasons
    assert saved.tables[0].columns[4].answers == ("B",)


def test_each_formats_choices_in_format_4_become_a_publication():
    data = manifest(FORMAT_4)
    formats = data["publishing"]["formats"]
    pdf = formats["pdf"]
    for form in ("slips", "slips-pdf", "csv"):
        head = pdf["layout"]["letterhead"] | {"signers": [form]}
        formats[form] = pdf | {"layout": pdf["layout"] | {"letterhead": head}}
    formats["html"] = pdf | {"layout": None, "names": None}
    with zipfile.ZipFile(FORMAT_4) as old, zipfile.ZipFile("p.cutline", "w") as new:
        new.writestr("project.json", json.dumps(data))
        for name in old.namelist()[1:]:
            new.writestr(name, old.read(name))
    publications = core.load("p.cutline").publishing.publications
    assert [(p.id, p.form, p.names, p.layout.letterhead.signers) for p in publications] == [
        ("protocol", "pdf", "ids", ("Chair",)),
        ("1", "slips", "ids", ("slips",)),
        ("cards", "slips-pdf", "ids", ("slips-pdf",)),
        ("table", "csv", "ids", ("csv",)),
        ("web", "html", "masked", ()),
    ]
    assert all(publication.unticked == {"column:0:School"} for publication in publications)
    assert publications[-1].layout.sections == PRESETS["web"].layout.sections - {"withdrawn"}
    assert [p.id for p in publications if not p.is_published] == ["web"]


def test_format_3_keeps_opening_whole():
    saved = core.load(FORMAT_3)
    assert rows(saved)[1:] == [
        "Jon Ode,Elm,y,10,6,5",
        "Total,Oak,w,6,11,3",
        "Dee Poe,Elm,v,8,3,2",
        "-Fay Zed,Elm,t,3,4,1",
    ]
    assert saved.declines == () and saved.tables[0].columns[4].answers == ()
    assert saved.are_rules_guessed and saved.accepted == {"0123456789abcdef"}
    accepted = replace(saved, are_rules_guessed=False)
    assert core.to_text(core.rank(accepted)).splitlines()[1] == (
        "   1  Jon Ode  Elm        10        6     5  A"
    )
    marks, oral = saved.tables
    assert marks.differences == Differences(
        {"Maths": {1: "7"}}, {4: {"Name": "Eli Roe"}}, {"Medical": "Medical"}
    )
    art = marks.columns[4]
    assert (art.id, art.header, art.file_header, art.purpose) == (
        "Art",
        "Drawing",
        "Art",
        "private",
    )
    assert (art.aliases, art.out_of, art.weight) == (("Term 1 Art",), "20", "1")
    assert marks.unsettled == (Unsettled("merged", "down", 5, ("School", "6")),)
    assert marks.columns[2].is_hidden and marks.origin.known_sheets == ("7A", "Plan")
    assert marks.origin.options.skip == (Lines(8, 8, "7A", "Test Pupil\taebeee2194033e47"),)
    assert oral.partners == {"John Ode": "Jon Ode"} and oral.origin.options.is_sideways
    assert [(d.standing, d.reason, d.seed) for d in saved.decisions] == [("Schools", "Lots", "42")]
    [appeal] = appeals_in_force(saved.log, edits.roster_of(saved))
    assert (appeal.index, appeal.column, appeal.entry.old) == (1, "Maths", "7")
    assert saved.draft == "order = [" and saved.placement.needs_mending
    head = Letterhead("Hill School", b"logo", "Hilltown", "3 May", ("Chair",), "Finals")
    layout = Layout(";", "Letter", head, True, 4, {"rank"}, "0:School", True)
    layout = replace(layout, sections=layout.sections - {"withdrawn"})
    protocol = NamedPublication(
        "protocol",
        "protocol",
        "pdf",
        layout=layout,
        unticked={"column:0:School"},
        ticked={"column:1:Oral"},
        ticked_though_private={"column:0:Art"},
        names="ids",
        has_own_names=True,
        has_reasons=True,
        is_published=True,
    )
    cards = saved.publishing.find("cards")
    assert (cards.names, cards.unticked) == ("masked", {"column:0:School"})
    assert saved.publishing == Publishing(
        hidden={"column:0:School"},
        out_of_view={"team:"},
        known={"standing:Schools"},
        names="masked",
        letterhead=head,
        publications=(protocol, cards, saved.publishing.find("web")),
    )


@pytest.mark.parametrize("change", [{"names": None}, {"masks": "masked"}])
def test_a_field_that_is_missing_or_unknown_is_damage(cutline, change):
    data = manifest(FORMAT_3)
    data["publishing"] = {k: v for k, v in (data["publishing"] | change).items() if v is not None}
    with zipfile.ZipFile(FORMAT_3) as old, zipfile.ZipFile("p.cutline", "w") as new:
        new.writestr("project.json", json.dumps(data))
        for name in old.namelist()[1:]:
            new.writestr(name, old.read(name))
    assert "damaged" in cutline("rank", "p.cutline").fault


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("format-[12]*.cutline")), ids=lambda p: p.stem
)
def test_an_older_project_is_the_same_once_saved_in_format_5(cutline, path):
    assert cutline("rank", path, "-o", "new.cutline").code == 0
    assert manifest("new.cutline")["format"] == 5
    before, after = (cutline("rank", one, "--format", "json").json for one in (path, "new.cutline"))
    assert after == before


def test_the_work_in_a_format_2_project_outlives_a_reload():
    saved = core.load(EDITED_2)
    [table] = saved.tables
    saved = replace(saved, tables=(replace(table, origin=replace(table.origin, path="in.csv")),))
    Path("in.csv").write_text(
        "name,medical,born,Mat,s\nDee,none,2011-09-10,4,1\nTest Pupil,measles,2011-01-01,9,9\n"
        "Cai,none,2011-07-08,30,7\nBen,epilepsy,2011-05-06,2,8\nAda,asthma,2011-03-04,1,2\n"
    )
    reload = plan_reload(saved, reread(saved, ["in.csv"]), {})
    assert not reload.questions
    assert rows(reload.project) == [
        "-Dee,2011-09-10,44,1,",
        "Cai,2011-07-08,30,17,",
        "Ada,2011-03-04,1,2,3",
        "Eli,,,5,",
    ]
    [appeal] = appeals_in_force(reload.project.log, edits.roster_of(reload.project))
    assert (appeal.index, appeal.column) == (1, "s")


@pytest.mark.parametrize("keep_summaries", [False, True])
def test_a_format_2_project_that_kept_summaries_keeps_them_on_a_reload(keep_summaries):
    data = manifest(EDITED_2)
    data["tables"][0]["origin"]["path"] = "in.csv"
    data["tables"][0]["origin"]["options"]["keep_summaries"] = keep_summaries
    with zipfile.ZipFile(EDITED_2) as old, zipfile.ZipFile("p.cutline", "w") as new:
        new.writestr("project.json", json.dumps(data))
        for name in old.namelist()[1:]:
            new.writestr(name, old.read(name))
    Path("in.csv").write_text(
        "name,medical,born,Mat,s\nDee,none,2011-09-10,4,1\nCai,none,2011-07-08,30,7\n"
        "Ada,asthma,2011-03-04,1,2\nTotal,,,35,10\n"
    )
    saved = core.load("p.cutline")
    reload = plan_reload(saved, reread(saved, ["in.csv"]), {})
    assert ("Total,,35,10," in rows(reload.project)) == keep_summaries


def test_a_format_2_log_without_names_is_followed_by_its_row_numbers():
    """102's mark was corrected to the mark that 103 has, and then the row above was removed."""
    saved = core.load(FIXTURES / "format-2-nameless.cutline")
    [table] = saved.tables
    saved = replace(saved, tables=(replace(table, origin=replace(table.origin, path="in.csv")),))
    Path("in.csv").write_text("ID,s\n103,8\n102,3\n101,5\n")
    reload = plan_reload(saved, reread(saved, ["in.csv"]), {})
    assert not reload.questions and rows(reload.project) == ["103,8,", "102,7,"]


def test_a_format_2_project_lets_go_of_what_was_removed():
    removed = ["epilepsy", "asthma", "hay fever", "measles", "2011-05-06", '"88"']
    assert all(text in stored_text(EDITED_2) for text in removed)
    storage.save(core.load(EDITED_2), Path("new.cutline"))
    assert [text for text in removed if text in stored_text("new.cutline")] == []


def test_a_format_2_project_keeps_hiding_what_it_hid(cutline):
    publishing = core.load(EDITED_2).publishing
    assert (publishing.hidden, publishing.names) == ({"column:0:Mat"}, "masked")
    assert publishing.find("cards").layout.class_column == "0:oral"
    page = cutline("rank", EDITED_2, "--format", "html").out
    assert "A**" in page and "oral" in page
    assert [text for text in ("Ada", "Maths", "2011-") if text in page] == []
