"""The web page, published from the window before and after an appeal."""

from pathlib import Path

import core
from core.export import exporting
from core.export.formats import FORMATS
from core.project import edits, storage
from core.standings.evaluate import evaluate
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.sections import SectionsPanel
from tests.core.export.test_addresses import by_last_cell
from tests.gui.publish.test_hiding import made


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


def test_appeals_are_on_the_page_only_if_they_are_ticked(user):
    def tick_appeals(dialog):
        dialog.options.panel(SectionsPanel).ticks["appeals"].click()

    user.open("name,s\nKai Oak,1\nKim Elm,2\n", "order = ['s desc']")
    appeal(user)
    exporting.save(user.session.result, FORMATS["html"], Path("plain.html"))
    assert "was changed" not in Path("plain.html").read_text("utf-8") + made(user, "html")
    Path("out.html").unlink()
    assert "Kai Oak: s was changed from 1 to 9." in made(user, "html", tick_appeals)
