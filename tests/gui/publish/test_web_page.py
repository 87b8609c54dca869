"""The web page, published from the window before and after an appeal."""

from pathlib import Path

import pytest

import core
from core.export import exporting
from core.export.formats import FORMATS
from core.project import edits, storage
from core.standings.evaluate import evaluate
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.sections import SectionsPanel
from tests.core.export.test_addresses import by_last_cell
from tests.gui.publish.test_hiding import made
from tests.gui.publish.test_picking import add_candidate


def appeal(user):
    user.session.apply("", lambda project: edits.correct(project, 0, "s", "9", "Added up wrongly"))
    user.wait()


def test_masked_namesakes_keep_their_addresses_after_an_appeal_and_in_the_saved_project(user):
    def mask(dialog):
        user.choose(dialog.options.panel(NamesPanel).names, "masked")

    user.open("name,s\nKai Oak,1\nKim Elm,2\n", "order = ['s desc']")
    page = made(user, "html", mask)
    before = by_last_cell(page)
    assert user.session.project.publishing.find("web").address_key not in page
    appeal(user)
    expected = {"9": before["1"], "2": before["2"]}
    Path("out.html").unlink()
    assert by_last_cell(made(user, "html")) == expected
    storage.save(user.session.project, Path("work.cutline"))
    exporting.save(evaluate(core.load("work.cutline")), FORMATS["html"], Path("again.html"))
    assert by_last_cell(Path("again.html").read_text("utf-8")) == expected


def addresses_made_anew(user):
    Path("out.html").unlink(missing_ok=True)
    return by_last_cell(made(user, "html"))


def test_no_address_passes_to_a_namesake_in_a_reload_or_after_an_undo(user):
    user.open("name,s\nAnn Lee,90\nAnn Lee,80\nAnn Lee,70\nBob Ray,60\n", "order = ['s desc']")
    before = addresses_made_anew(user)
    Path("in.csv").write_text("name,s\nAnn Lee,70\nBob Ray,60\nAnn Lee,80\n")
    user.do("reload")
    user.press("Reload")
    add_candidate(user, "Ann Lee")
    after = addresses_made_anew(user)
    undone = after.pop("5")
    assert after == {mark: before[mark] for mark in ("80", "70", "60")}
    user.do("undo")
    add_candidate(user, "Ann Lee")
    assert addresses_made_anew(user)["5"] not in (undone, before["90"])


def test_appeals_are_on_the_page_only_if_they_are_ticked(user):
    def tick_appeals(dialog):
        dialog.options.panel(SectionsPanel).ticks["appeals"].click()

    user.open("name,s\nKai Oak,1\nKim Elm,2\n", "order = ['s desc']")
    appeal(user)
    exporting.save(user.session.result, FORMATS["html"], Path("plain.html"))
    assert "was changed" not in Path("plain.html").read_text("utf-8") + made(user, "html")
    Path("out.html").unlink()
    assert "Kai Oak: s was changed from 1 to 9." in made(user, "html", tick_appeals)


@pytest.mark.parametrize(
    ("key", "ids"),
    [("key = 'ID'", "S11 S12 S13"), ("key = 'ID'", "1 2 3"), ("", "S11 S12 S13"), ("", "31 17 45")],
)
def test_no_address_passes_to_a_namesake_with_another_id(user, key, ids):
    stays, leaves, arrives = ids.split()
    roster = f"ID,name,class,s\n{stays},Bob Ray,7A,60\n{{}},Ann Lee,7A,90\n"
    user.open(roster.format(leaves), f"order = ['s desc']\n{key}")
    before = addresses_made_anew(user)
    Path("in.csv").write_text(roster.format(arrives))
    user.do("reload")
    user.press("Reload")
    after = addresses_made_anew(user)
    assert after["60"] == before["60"] and after["90"] != before["90"]


def test_an_address_outlasts_the_renumbering_of_a_column_that_counts_the_rows(user):
    user.open("No.,name,s\n1,Ann Lee,90\n2,Bob Ray,60\n3,Cai Wu,50\n", "order = ['s desc']")
    before = addresses_made_anew(user)
    Path("in.csv").write_text("No.,name,s\n1,Bob Ray,60\n2,Cai Wu,50\n")
    user.do("reload")
    user.press("Reload")
    assert addresses_made_anew(user) == {mark: before[mark] for mark in ("60", "50")}
